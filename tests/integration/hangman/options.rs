//! The options beyond the numbered requirements.

use std::collections::BTreeSet;

use super::{MISSES, hangman, losing, pineapple};
use crate::support::THANKS;

const WITH_CLUE: &str = "Word,Clue\npineapple,A spiky fruit";

#[test]
fn stop_ends_the_program_and_is_never_a_wrong_guess() {
    let ran = hangman().secret("pear").typing(["Stop", "y"]);
    ran.mentions("? for help, or stop")
        .shows(&format!("GAME STOPPED\nThe word was \"pear\".\n{THANKS}"))
        .never_shows("Lives: 9");
    hangman().secret("stop").typing(["stop"]).shows("You won!").never_shows("GAME STOPPED");
}

#[test]
fn the_classic_game_has_eleven_attempts_and_names_body_parts() {
    let ran =
        pineapple().args("--classic").typing([&["pineapple"], &MISSES[..], &["z", "y"]].concat());
    ran.mentions("single letters only")
        .shows("Number of attempts: 11")
        .shows("No, there is no b.\nMouth");
    ran.shows("Right leg")
        .shows("You lost.")
        .never_shows("Lives:")
        .never_shows("Play again")
        .never_shows("\"\"\"");
}

#[test]
fn a_seed_fixes_the_words_on_every_system() {
    let list = "ant\nbee\ncat\ndog\neel\nfox";
    let words = |seed: &str| {
        hangman()
            .secret(list)
            .args("-l 1 --seed")
            .args(seed)
            .typing(["z", "y"].repeat(5))
            .words()
            .join(" ")
    };
    assert_eq!(words("7"), "ant bee eel cat fox dog");
    assert_ne!(words("7"), words("8"));
    hangman().args("--seed -1").without_input().is_refused("a seed is a whole number");
}

#[test]
fn no_word_comes_twice_until_all_have_come() {
    let ran = hangman().secret("ant\nbee\ncat\ndog\neel").args("-l 1").typing(["z", "y"].repeat(9));
    let passes: Vec<usize> =
        ran.words().chunks(5).map(|pass| BTreeSet::from_iter(pass).len()).collect();
    assert_eq!(passes, [5, 5]);
}

#[test]
fn colour_follows_the_option_and_then_the_environment() {
    let colored = |options, variable| {
        pineapple().args(options).env(variable, "1").typing(["z"]).stdout.contains("\x1b[38;5;196m")
    };
    assert!(colored("--color ALWAYS", "NO_COLOR") && colored("", "CLICOLOR_FORCE"));
    assert!(!colored("--color never", "CLICOLOR_FORCE") && !colored("", "UNRELATED"));
    pineapple().typing(["z"]).never_shows("\x1b");
}

#[test]
fn the_list_spans_all_levels_and_obeys_the_filters() {
    let all = hangman().args("--list").without_input();
    assert!(
        all.never_shows(THANKS).column(0).len() >= 5000
            && all.column(3).iter().all(|clue| !clue.is_empty())
    );
    assert_eq!(BTreeSet::from_iter(all.column(1)), ["easy", "hard", "medium"].into());
    assert!(BTreeSet::from_iter(all.column(2)).len() > 12);

    let some = hangman().args("--list -d easy -t Animals -M 3").without_input();
    let fitting = all
        .stdout
        .lines()
        .filter(|line| line.find("\teasy\tanimals\t").is_some_and(|length| length <= 3));
    assert_eq!(some.stdout.lines().collect::<Vec<_>>(), fitting.collect::<Vec<_>>());
    some.mentions("cat\teasy\tanimals\t");
}

#[test]
fn a_topic_spans_all_levels_unless_one_is_given() {
    let food = hangman().args("--list --topic food").without_input();
    let ran = hangman().args("-t food -l 1 --seed 1").typing(losing(30));
    let levels =
        ran.words().into_iter().map(|word| food.values(&format!("{word}\t"))[0].split('\t').next());
    assert_eq!(levels.collect::<BTreeSet<_>>().len(), 3);
    hangman()
        .args("-t dragons")
        .without_input()
        .is_refused("the topics are actions, animals, art, body");
    let in_german = || hangman().args("--language de --interface en --topic fod").without_input();
    in_german().is_refused("the topics are actions, animals, art, body");
    in_german().is_refused("food");
}

#[test]
fn help_is_a_free_clue_and_then_a_letter_for_a_life() {
    let ran = hangman().secret(WITH_CLUE).args("-l 2").typing(["?", "?", "?"]);
    ran.shows_times("Clue: A spiky fruit", 1).mentions("For one life").mentions("your last life");
    ran.shows("The word was \"pineapple\".\nMeaning: A spiky fruit");
    assert_eq!(ran.values("Lives: "), ["2", "1"]);
    pineapple().typing(["?"]).shows("Lives: 9").never_shows("Clue:").never_shows("Meaning:");
}

#[test]
fn clues_can_be_shown_from_the_start() {
    hangman()
        .secret(WITH_CLUE)
        .args("--clues")
        .typing(["?"])
        .shows("Wrong: -\nClue: A spiky fruit")
        .shows("Lives: 9");
}

#[test]
fn balloons_have_no_hanging_in_art_or_wording() {
    let ran = pineapple().args("--picture balloons").typing(MISSES);
    ran.mentions("(_)")
        .shows("You lost.")
        .never_shows("||")
        .never_shows("hang")
        .never_shows("Hang");
}

#[test]
fn without_a_picture_the_word_is_spelled_out() {
    let ran = hangman().secret("o'-a b").args("--picture none").typing(["o"]);
    ran.shows("Yes, o is there once.\nGuess: o\nWord: o ' - _ / _\nSpelled out: o, apostrophe, hyphen, blank, space, blank");
}

#[test]
fn an_option_that_would_have_no_effect_is_an_error() {
    for options in [
        "--classic --lives 3",
        "--classic --picture balloons",
        "--classic --evil",
        "--friend --reverse",
        "--friend --topic food",
        "--daily --seed 1",
        "--daily --words words.txt",
        "--evil --clues",
        "--reverse --difficulty hard",
        "--list --daily",
        "--instant",
        "--in-order",
    ] {
        hangman().args(options).without_input().fails(2, options.split(' ').next().unwrap());
    }
    pineapple().args("--clues").without_input().is_refused("none of these words has a clue");
}
