//! The 35 numbered requirements of docs/hangman.md.

use std::collections::BTreeSet;

use super::{MISSES, hangman, losing, pineapple};
use crate::support::{Ran, THANKS};

const THREE_LENGTHS: &str = "ox\ncat\nhorse";

/// The picture of each board: the rows from its feedback down to its state.
fn pictures(ran: &Ran) -> Vec<Vec<&str>> {
    let boards = ran.stdout.split("\nWord: ").filter_map(|before| {
        let rows: Vec<&str> = before.lines().filter(|row| !row.starts_with("Guess: ")).collect();
        rows.last()?.starts_with('"').then(|| rows[rows.len() - 8..].to_vec())
    });
    boards.collect()
}

#[test]
fn req_1_1_the_minimum_length_has_three_names_and_is_2_when_left_out() {
    for option in ["-m", "--min-length", "--minimum-length"] {
        let ran = hangman().secret(THREE_LENGTHS).args(option).args("5").without_input();
        assert_eq!(ran.words(), ["horse"]);
    }
    assert_eq!(hangman().secret(THREE_LENGTHS).args("--in-order").without_input().words(), ["ox"]);
}

#[test]
fn req_1_2_a_minimum_above_the_maximum_is_an_error() {
    hangman().args("-m 6 -M 5").without_input().is_refused("6, is above the maximum length, 5");
    hangman().args("-m 6 -M 6").without_input().shows("Word: _ _ _ _ _ _");
}

#[test]
fn req_1_3_a_given_minimum_must_be_an_integer_above_2() {
    for value in ["1", "0", "-4", "3.5", "four"] {
        hangman().args("-m").args(value).without_input().is_refused("an integer above 2");
    }
    hangman().args("-m 2").without_input().is_refused("leave the option out");
    hangman().args("-m 3").without_input().ends_cleanly();
}

#[test]
fn req_1_4_a_minimum_that_no_word_reaches_names_the_longest() {
    let longest = hangman()
        .args("--list")
        .without_input()
        .column(0)
        .iter()
        .map(|word| word.len())
        .max()
        .unwrap();
    for minimum in [(longest + 1).to_string(), "9".repeat(30)] {
        hangman()
            .args("-m")
            .args(&minimum)
            .without_input()
            .is_refused(&format!("the longest has {longest} letters"));
    }
}

#[test]
fn req_2_1_the_maximum_length_has_three_names_and_no_limit_when_left_out() {
    for option in ["-M", "--max-length", "--maximum-length"] {
        let ran = hangman().secret("horse\ncat").args(option).args("3 --in-order").without_input();
        assert_eq!(ran.words(), ["cat"]);
    }
    let longest = "ab".repeat(499) + "c";
    hangman().secret(&longest).typing([&longest]).shows("You won!");
}

#[test]
fn req_2_2_the_maximum_must_be_an_integer_above_2() {
    for value in ["2", "0", "-4", "3.5", "four"] {
        hangman().args("-M").args(value).without_input().is_refused("an integer above 2");
    }
}

#[test]
fn req_3_1_lives_are_10_unless_given() {
    hangman().without_input().shows("Lives: 10");
    hangman().args("-l 1").without_input().shows("Lives: 1");
    hangman().args("--lives 7").without_input().shows("Lives: 7");
}

#[test]
fn req_3_2_lives_must_be_an_integer_from_1_to_10() {
    for value in ["0", "11", "-1", "2.5", "many"] {
        hangman().args("-l").args(value).without_input().is_refused("from 1 to 10");
    }
}

#[test]
fn req_3_3_every_round_starts_with_the_same_lives() {
    let ran = pineapple().args("-l 2").typing(["b", "c", "y", "b", "pineapple", "y"]);
    assert_eq!(ran.values("Lives: "), ["2", "1", "0", "2", "1", "1", "2"]);
}

#[test]
fn req_4_1_the_difficulty_is_medium_unless_given() {
    let game = |options| hangman().args("--seed 5").args(options).without_input().stdout;
    assert_eq!(game(""), game("-d medium"));
    assert_eq!(game("--difficulty hard"), game("-d HARD"));
    assert_ne!(game(""), game("-d hard"));
}

#[test]
fn req_4_2_another_level_is_an_error() {
    hangman().args("-d brutal").without_input().is_refused("easy, medium, hard");
}

#[test]
fn req_4_3_a_level_with_no_word_within_the_lengths_names_those_it_has() {
    let list = "eat\ntree\nrat\npenguin\npineapple\nbanana\njazz\nquiz\njinx";
    hangman()
        .secret(list)
        .args("-d easy -m 6")
        .without_input()
        .is_refused("its words have 3 to 4 letters");
    hangman()
        .secret(list)
        .args("-d medium -M 5")
        .without_input()
        .is_refused("its words have 6 to 7, 9 letters");
    hangman()
        .args("-d medium -m 13 -M 13 -t weather")
        .without_input()
        .is_refused("level medium and topic \"weather\"");
}

#[test]
fn req_4_4_every_word_is_of_the_level_and_within_the_lengths() {
    for level in ["easy", "medium", "hard"] {
        let all = hangman().args("--list").without_input();
        let ran = hangman().args("-l 1 -m 5 -M 6 -d").args(level).typing(losing(30));
        assert!(ran.words().len() > 25);
        for word in ran.words() {
            assert!((5..=6).contains(&word.len()), "{word}");
            assert_eq!(all.values(&format!("{word}\t{level}\t")).len(), 1, "{word}");
        }
    }
}

#[test]
fn req_5_1_after_a_round_it_asks_to_play_again() {
    pineapple().typing(["pineapple"]).shows("The word was \"pineapple\".\nPlay again? (y/n)");
}

#[test]
fn req_5_2_any_other_answer_repeats_the_question() {
    pineapple()
        .typing(["pineapple", "yes", "", "stop", "N", "y"])
        .shows_times("Play again? (y/n)", 4)
        .ends_cleanly();
}

#[test]
fn req_5_3_the_end_of_input_at_the_question_means_no() {
    pineapple()
        .typing(["pineapple"])
        .shows_times("Lives: 10", 2)
        .shows(&format!("Play again? (y/n)\n{THANKS}"));
}

#[test]
fn req_5_4_y_starts_a_new_round() {
    let ran = hangman().secret("cat\nhorse").args("--in-order").typing(["z", "cat", "Y"]);
    ran.shows("Word: _ _ _ _ _\nLives: 10\nRight: -\nWrong: -");
}

#[test]
fn req_5_5_n_ends_the_program_cleanly() {
    pineapple().typing(["pineapple", "n", "y", "z"]).never_shows("Guess: z").ends_cleanly();
}

#[test]
fn req_6_1_it_shows_the_last_guess_the_word_and_the_picture() {
    let ran = pineapple().typing(["raspberry", "z", "p", "k"]);
    ran.shows("Guess: k\nWord: p _ _ _ _ p p _ _\nLives: 7\nRight: p\nWrong: k, z, raspberry");
    assert_eq!((ran.values("Guess:").len(), pictures(&ran).len()), (4, 5));
}

#[test]
fn req_6_2_each_number_of_lives_has_its_own_picture() {
    let ran = pineapple().typing(MISSES);
    assert_eq!(BTreeSet::from_iter(pictures(&ran)).len(), 11);
    assert_eq!(pictures(&pineapple().args("-l 3").without_input())[0], pictures(&ran)[7]);
}

#[test]
fn req_6_3_each_lost_life_adds_a_visible_part() {
    let ink = |picture: &Vec<&str>| -> BTreeSet<_> {
        let rows = picture.iter().enumerate();
        rows.flat_map(|(y, row)| {
            row.char_indices().filter(|(_, c)| *c != ' ').map(move |cell| (y, cell))
        })
        .collect()
    };
    let inks: Vec<_> = pictures(&pineapple().typing(MISSES)).iter().map(ink).collect();
    assert_eq!(inks.len(), 11);
    assert!(
        inks.windows(2).all(|pair| pair[0].is_subset(&pair[1]) && pair[0].len() < pair[1].len())
    );
}

#[test]
fn req_6_4_at_no_lives_the_picture_is_complete() {
    let complete = r#"   +=========+        \ | /
   || //     |        - O -
   ||//    (o.o)      / | \
   ||     __|#|__
   ||    /  |#|  \
   ||       / \      @
  /||\    _/   \_   \|/ \/
""""""""""""""""""""""""""""#;
    pineapple().typing(MISSES).shows_times(complete, 1);
    pineapple().args("-l 1").typing(["z"]).shows_times(complete, 1);
}

#[test]
fn req_7_1_a_right_letter_shows_everywhere_it_occurs() {
    pineapple().typing(["p"]).shows("Your guess:").shows("Word: p _ _ _ _ p p _ _\nLives: 10");
}

#[test]
fn req_7_2_anything_but_letters_is_refused_at_no_cost() {
    for typed in ["1234", "a!", "é", "", "pine apple", "-", "я"] {
        let refusal = format!("\"{typed}\" is not a guess. Use the letters a-z");
        pineapple().typing([typed, "z"]).mentions(&refusal).shows("Lives: 9\nRight: -\nWrong: z");
    }
}

#[test]
fn req_7_3_upper_case_counts_as_lower_case() {
    pineapple()
        .typing(["P", " PineApple "])
        .shows("Guess: p\nWord: p _ _ _ _ p p _ _")
        .shows("You won!");
}

#[test]
fn req_7_4_a_word_of_the_wrong_length_is_refused_at_no_cost() {
    pineapple()
        .typing(["pear", "pineapples"])
        .mentions("\"pear\" has 4 letters")
        .never_shows("Guess:");
}

#[test]
fn req_7_5_a_new_wrong_letter_costs_a_life() {
    pineapple().typing(["z"]).shows("Lives: 9\nRight: -\nWrong: z");
}

#[test]
fn req_7_6_a_new_wrong_word_costs_a_life() {
    pineapple()
        .typing(["raspberry"])
        .shows("Word: _ _ _ _ _ _ _ _ _\nLives: 9\nRight: -\nWrong: raspberry");
}

#[test]
fn req_7_7_a_repeat_costs_nothing() {
    let ran = pineapple().typing(["z", "p", "raspberry", "Z", "p", "raspberry"]);
    ran.shows_times("Lives: 8\nRight: p\nWrong: z, raspberry", 4).never_shows("Lives: 7");
    assert_eq!(ran.stdout.matches("is a repeat").count(), 3);
}

#[test]
fn req_7_8_the_end_of_input_at_a_guess_ends_the_round() {
    pineapple()
        .typing(["p"])
        .shows("The word was \"pineapple\".\nPlay again? (y/n)")
        .ends_cleanly();
}

#[test]
fn req_8_1_the_player_wins_by_letters_or_whole_with_a_life_left() {
    for win in [&["p", "i", "n", "e", "a", "l"][..], &["pineapple"]] {
        pineapple()
            .typing([&MISSES[..9], win].concat())
            .shows("Word: p i n e a p p l e\nLives: 1")
            .shows("You won!");
    }
}

#[test]
fn req_8_2_at_no_lives_the_player_has_lost() {
    pineapple()
        .typing(MISSES)
        .shows("You lost.\nThe word was \"pineapple\".")
        .never_shows("You won!");
    pineapple().typing(&MISSES[..9]).never_shows("You lost.");
}

#[test]
fn req_8_3_a_win_is_announced_with_the_word() {
    pineapple().typing(["pineapple"]).shows("You won!\nThe word was \"pineapple\".");
}

#[test]
fn req_8_4_a_win_or_a_loss_ends_the_round() {
    for ending in ["pineapple", "b"] {
        pineapple()
            .args("-l 1")
            .typing([ending, "z"])
            .never_shows("Guess: z")
            .shows_times("Play again? (y/n)", 2);
    }
}

#[test]
fn req_9_1_every_clean_exit_thanks_the_player() {
    for input in [&[][..], &["stop"], &["pineapple"], &["pineapple", "n"]] {
        pineapple().typing(input).shows_times(THANKS, 1).ends_cleanly();
    }
}
