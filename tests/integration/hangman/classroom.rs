//! Lessons, matches, the screen reader, and slips that must cost nothing, in line mode.

use std::fs;

use super::{hangman, pineapple};
use crate::support::Run;

const ANIMALS: &str = "Word,Clue,Topic\n\
    otter,It swims,rivers\nWalrus,\"=1+1, or \"\"two\"\" tusks\",seas\ngecko,,";

fn lesson(options: &str) -> Run {
    hangman().secret(ANIMALS).args("--in-order -l 1").args(options)
}

#[test]
fn a_lesson_runs_on_without_a_question_and_ends_with_a_score() {
    let ran = lesson("--rounds all").typing(["otter", "z", "z", "maybe", "y", "walrus", "gecko"]);
    ran.shows("Score: 1 of 3\nMissed: walrus, gecko\nPractise the missed words? (y/n)")
        .shows("Score: 2 of 2\nMissed: -")
        .never_shows("Play again")
        .ends_cleanly();
    assert_eq!(ran.values("Round: "), ["1 of 3", "2 of 3", "3 of 3", "1 of 2", "2 of 2"]);
}

#[test]
fn quitting_early_or_the_end_of_the_input_sums_up_what_was_played() {
    for last in [&["stop", "n"][..], &[]] {
        let ran = lesson("--rounds 1000").typing([&["otter", "z"], last].concat());
        ran.shows("Score: 1 of 2\nMissed: walrus").never_shows("Round: 4").ends_cleanly();
    }
}

#[test]
fn the_default_game_has_no_score() {
    let ran = pineapple().typing(["pineapple", "n"]);
    for label in ["Round:", "Score:", "Missed:", "Turn:", "Points:"] {
        ran.never_shows(label);
    }
}

#[test]
fn missed_words_are_saved_for_the_next_lesson() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missed.csv");
    let with_path = |mut run: Run| {
        run.command.arg(&path);
        run
    };
    let saving = || with_path(lesson("--rounds 3 --save-missed"));
    saving().typing(["otter", "walrus", "gecko"]).mentions("No words were missed").ends_cleanly();
    assert!(!path.exists());

    saving()
        .typing(["otter", "z", "z", "y", "walrus", "z"])
        .mentions("Saved 2 words")
        .ends_cleanly();
    let saved = fs::read_to_string(&path).unwrap();
    assert!(saved.contains("1+1") && !saved.contains(",=") && !saved.contains("\"="), "{saved}");
    let again =
        with_path(hangman().args("--in-order --rounds all --words")).typing(["walrus", "gecko"]);
    again.shows("Written: Walrus\nMeaning: =1+1, or \"two\" tusks").shows("Score: 2 of 2");
    assert_eq!(with_path(hangman().args("--list --words")).without_input().column(2), ["seas", ""]);

    saving().typing(["otter", "walrus", "gecko"]).mentions("is as it was").ends_cleanly();
    saving().typing(["z", "z", "stop", "n"]).mentions("Saved 2 words").ends_cleanly();
    assert_eq!(fs::read_to_string(&path).unwrap(), saved + "\"otter\",\"It swims\",\"rivers\"\r\n");

    for other in ["my essay", "Word,Clue\notter,\n"] {
        fs::write(&path, other).unwrap();
        saving().without_input().is_refused("must name the columns");
        assert_eq!(fs::read_to_string(&path).unwrap(), other);
    }
}

#[test]
fn a_missed_word_keeps_its_article_and_translation() {
    let folder = tempfile::tempdir().unwrap();
    let german = |arguments| {
        let mut run = hangman().args("--language de --interface en -l 1").args(arguments);
        run.command.arg(folder.path().join("again.csv"));
        run.typing(["q", "n"])
    };
    let first = german("-t animals --seed 1 --rounds 1 --save-missed");
    let again = german("--words");
    assert_eq!(again.stderr, "");
    for label in ["With its article: ", "Translation: "] {
        assert_eq!(first.values(label).len(), 1);
        assert_eq!(again.values(label), first.values(label));
    }
}

#[test]
fn the_file_of_missed_words_from_0_2_0_is_added_to() {
    let old = include_str!("../../fixtures/0.2.0/missed.csv");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("again.csv");
    fs::write(&path, old).unwrap();
    let mut run = lesson("--rounds 1 --save-missed");
    run.command.arg(&path);
    run.typing(["z", "n"]).mentions("Saved 1 word");
    let added = fs::read_to_string(&path).unwrap().strip_prefix(old).unwrap().to_owned();
    assert_eq!(added, "\"otter\",\"It swims\",\"rivers\"\r\n");
}

#[cfg(unix)]
#[test]
fn a_kill_leaves_no_empty_file_and_a_failed_write_is_told_at_once() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("lists");
    fs::create_dir(&inner).unwrap();
    let saving = || {
        let mut run = lesson("--picture none --rounds 3 --save-missed");
        run.command.arg(inner.join("again.csv"));
        run.in_terminal(200, 90)
    };
    saving().shows("Your guess:").pty().signal("KILL").unwrap().finish().unwrap();
    fs::remove_dir(&inner).expect("nothing is left in it");

    fs::create_dir(&inner).unwrap();
    let mut game = saving();
    game.shows("Your guess:");
    fs::remove_dir(&inner).unwrap();
    game.press("z\r").shows("error: cannot save the missed words");
    fs::create_dir(&inner).unwrap();
    game.press("z\rstop\rn\r").ends_cleanly().shows("Saved 2 words");
}

#[cfg(unix)]
#[test]
fn a_lesson_that_is_told_to_end_prints_its_score() {
    for mode in ["--picture none", ""] {
        let mut game = lesson("--rounds 3 --teams A,B").args(mode).in_terminal(80, 60);
        game.shows("Your guess:").press("otter\r").shows("You won!");
        assert!(game.pty().signal("TERM").unwrap().finish().unwrap().signal().is_some());
        game.shows("Score: 1 of 1").shows("Winner: A");
    }
}

#[test]
fn a_slip_in_a_match_is_mended_by_commands() {
    let folder = tempfile::tempdir().unwrap();
    let mut run = lesson("--rounds 2 --teams Owls,Foxes --save-missed");
    run.command.arg(folder.path().join("again.csv"));
    let moves =
        ["/undo", "z", "/undo", "/pass", "otter", "/points owls 12", "/points Bears 1", "walrus"];
    let ran = run.typing(moves);
    ran.mentions("no move to take back")
        .shows("The last move is taken back.")
        .mentions("like this: /points");
    ran.shows("Solved by: Foxes")
        .shows("Points: Owls 18, Foxes 5")
        .shows("Score: 2 of 2\nMissed: -");
    ran.mentions("No words were missed").ends_cleanly();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    pineapple().typing(["z", "/undo", "/pass"]).mentions("only in a lesson").mentions("no teams");
}

#[test]
fn two_friends_take_turns_in_a_lesson() {
    let ran =
        hangman().args("--friend --rounds 2 -l 1").typing(["otter", "otter", "yak", "z", "n"]);
    ran.shows("Round: 2 of 2\nPlayer 2 gives the word, and player 1 guesses.");
    ran.shows("Player 1: 0 of 1\nPlayer 2: 1 of 1\nScore: 1 of 2");
}

#[test]
fn a_screen_reader_is_told_what_help_costs_and_can_hear_it_all_again() {
    let ran = lesson("--screen-reader").typing(["t", "/help", "/board"]);
    ran.mentions("a free clue if there is one").never_shows("? for help").never_shows("Clue:");
    ran.mentions("tictactoe and battleship")
        .shows_times("Word: blank, t, t, blank, blank\nLives: 1", 2);
}

#[test]
fn a_clue_that_holds_its_word_has_a_blank_until_the_round_ends() {
    let uncle = || hangman().secret("Word,Clue\nuncle,My uncle is kind.");
    uncle()
        .typing(["?", "uncle"])
        .shows("Clue: My _____ is kind.")
        .shows("Meaning: My uncle is kind.");
    uncle().args("--list").without_input().mentions("My uncle is kind.");
}

#[test]
fn a_file_can_be_named_without_an_option() {
    let with_list = |options| hangman().file("a.txt", "yak").args(options);
    with_list("a.txt --in-order").typing(["yak"]).shows("You won!");
    with_list("--list a.txt").without_input().shows("yak\tmedium\t\t");
    with_list("a.txt --daily").without_input().is_refused("--daily");
    with_list("a.txt --words a.txt").without_input().is_refused("--words");
    with_list("setpu").without_input().is_refused("did you mean 'setup'");
}

#[test]
fn a_lesson_that_cannot_start_leaves_no_file() {
    lesson("--rounds 3 --save-missed nowhere/missed.csv").without_input().is_refused("cannot save");
    let folder = tempfile::tempdir().unwrap();
    let mut run = lesson("--rounds 3 --topic none --save-missed");
    run.command.arg(folder.path().join("missed.csv"));
    run.without_input().is_refused("no topic");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn teams_take_turns_share_the_lives_and_score_places() {
    let ran =
        pineapple().args("--teams Owls,Foxes").typing(["p", "p", "1", "e", "z", "pineapple", "n"]);
    assert_eq!(ran.values("Turn: "), ["Owls", "Foxes", "Owls", "Foxes"]);
    ran.shows("Lives: 9").shows("Points: Owls 3, Foxes 2").shows("Points: Owls 3, Foxes 6");
    ran.shows("Play again? (y/n)\nWinner: Foxes").never_shows("Score:").ends_cleanly();
}

#[test]
fn a_match_runs_through_a_lesson_and_may_be_a_draw() {
    let ran = lesson("--rounds 2 --teams A,B,C").typing(["otter", "w", "walrus"]);
    ran.shows("Points: A 5, B 1, C 5").shows("Score: 2 of 2\nMissed: -\nDraw: A, C").ends_cleanly();
}

#[test]
fn bad_lessons_and_matches_are_refused_with_the_reason() {
    for (options, reason) in [
        ("--rounds 0", "a number above 0"),
        ("--rounds -1", "a number above 0"),
        ("--rounds all --friend", "needs a number"),
        ("--rounds 2 --daily", "--daily"),
        ("--save-missed a.csv", "--rounds"),
        ("--teams Owls", "2 to 6 names"),
        ("--teams a,b,c,d,e,f,g", "2 to 6 names"),
        ("--teams Owls,", "has no name"),
        ("--teams Owls,owls", "two teams are called \"owls\""),
        ("--teams a,abcdefghijklmnopqrstu", "up to 20 characters"),
        ("--teams a,b --reverse", "--reverse"),
        ("--screen-reader --picture balloons", "draws no picture"),
    ] {
        hangman().args(options).without_input().is_refused(reason);
    }
    pineapple().args("--teams \x1b[2J,b").typing(["p"]).mentions("Points: ").never_shows("\x1b");
}

#[test]
fn a_screen_reader_hears_what_changed_and_no_art() {
    let ran = hangman().secret("ice tea").args("--screen-reader").typing(["e", "z"]);
    ran.shows("Yes, e is there twice.\nIt is at positions 3, 5.")
        .shows("Word: blank, blank, e, space, blank, e, blank\nLives: 10\nRight: e\nWrong: none")
        .shows("No, there is no z.\nYou lose a life.");
    assert!(!ran.stdout.contains(['|', '_', '\\', '=']));
}

#[test]
fn a_friend_is_asked_for_the_word_first_and_may_add_a_clue() {
    let ran = hangman().args("--friend").typing(["otter: it swims", "?", "otter"]);
    let (before, after) = ran.stdout.split_once("Secret word").unwrap();
    assert!(before.contains("Type a word") && !before.contains("Guess a letter"));
    assert!(after.contains("Guess a letter"));
    ran.shows("Clue: it swims")
        .shows("The word was \"otter\".\nMeaning: it swims")
        .never_shows("Lives: 9");
}

#[test]
fn the_price_of_help_is_told_before_it_is_paid() {
    let ran = lesson("").args("--seed 1").typing(["?"]);
    ran.shows("? shows a clue, for free.\nYour guess:\nClue: It swims\nYour guess:");
    pineapple().without_input().shows("? shows a letter, and costs one life.\nYour guess:");
}

#[test]
fn other_programs_commands_point_to_ours_unless_they_could_be_the_word() {
    for command in ["quit", "EXIT", "help"] {
        pineapple()
            .typing([command])
            .mentions("Type stop to quit, or ? for help")
            .never_shows("Lives: 9");
    }
    hangman().secret("pear").typing(["quit"]).shows("Lives: 9");
}

#[test]
fn a_wrong_argument_gets_a_useful_tip() {
    for (arguments, tip) in [
        ("help", "--help"),
        ("easy", "--difficulty easy"),
        ("--hard", "--difficulty hard"),
        ("beginner", "--vocabulary beginner"),
        ("animals", "--topic animals"),
        ("balloons", "--picture balloons"),
        ("spanish", "--language es"),
        ("--Deutsch", "--language de"),
        ("fr", "--language fr"),
        ("daily", "--daily"),
        ("words.txt", "--words words.txt"),
        ("-t animal", "animals"),
        ("--level easy", "--difficulty"),
        ("--level=easy", "--difficulty"),
        ("--hint", "--clues"),
        ("--revers", "--reverse"),
    ] {
        hangman()
            .args(arguments)
            .without_input()
            .is_refused(&format!("tip: did you mean '{tip}'?"));
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_up_one_word_of_a_lesson_and_a_second_ends_it() {
    let mut game = lesson("--rounds all --picture none").in_terminal(80, 60);
    game.shows("Your guess:").press("\x03").shows("Round: 2 of 3").press("walrus\r");
    game.shows("Round: 3 of 3").press("\x03").shows("Score: 1 of 3").press("y\r");
    game.shows("Round: 1 of 2").press("\x03").shows("Round: 2 of 2").press("\x03");
    game.shows("Score: 0 of 1\nMissed: otter\nPractise").press("\x03").ends_cleanly();
}
