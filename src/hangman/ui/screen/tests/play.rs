//! What the screens show, and what keys and clicks do.

use super::support::*;
use crate::hangman::game::{Mode, Rounds, TeamNames};
use crate::hangman::settings::{Picture, Settings};

#[test]
fn a_lesson_with_teams_at_each_size() {
    let (settings, _folder) = playing(ANIMALS);
    let teams = TeamNames::parse("Owls,Foxes").ok();
    with_app("en", Settings { rounds: Some(Rounds::Count(2)), teams, ..settings }, |app| {
        press(app, "a\ne\nt\no\nn\ni\nd\ns\n?\n");
        snapshots("round", app);
        press(app, "walrus\n");
        snapshots("rescue", app);
        press(app, "\nt\nstop\n");
        snapshots("summary", app);
    });
}

#[test]
fn the_smallest_screen_keeps_the_wrong_letters_and_a_long_alphabet() {
    let (mut settings, _folder) = playing(ANIMALS);
    let teams = TeamNames::parse("Owls,Foxes,Badgers,Hedgehogs").ok();
    with_app("en", Settings { rounds: Some(Rounds::Count(3)), teams, ..settings.clone() }, |app| {
        press(app, "z\nq\na\n");
        assert_shows(app, SMALL, ["Wrong: q, z"]);
    });
    settings.words.language = Some("de".to_owned());
    with_app("de", settings, |app| {
        press(app, "z\n");
        assert_shows(app, SMALL, ["-z-", "ü"]);
    });
}

#[test]
fn balloons_and_the_menu_at_each_size() {
    let settings =
        Settings { picture: Some(Picture::Balloons), lives: Some(3), ..Settings::default() };
    with_app("en", Settings { mode: Mode::Friend, ..settings }, |app| {
        press(app, "ice cream\n");
        snapshots("balloons", app);
        press(app, "c\n\x1b");
        snapshots("menu", app);
    });
}

#[test]
fn a_word_that_big_letters_cannot_show_is_in_ordinary_ones() {
    for (word, guess, shown) in [("кот", "о", "_ о _"), (&"ab".repeat(10), "a", "a _ a _ a _")]
    {
        with_app("en", Settings { mode: Mode::Friend, ..Settings::default() }, |app| {
            press(app, &format!("{word}\n{guess}\n"));
            assert!(drawn(app, LARGE).contains(shown));
        });
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size() {
    let teams =
        TeamNames::parse(&["a", "b", "c", "d", "e", "f"].map(|c| c.repeat(20)).join(",")).ok();
    let settings =
        Settings { mode: Mode::Friend, rounds: Some(Rounds::Count(1)), teams, ..<_>::default() };
    with_app("en", settings, |app| {
        let long = format!("{}: {}\n", "ab ".repeat(300), "clue ".repeat(300));
        for keys in ["", &long, "?\na\n", "stop\n", "\x1b"] {
            press(app, keys);
            for size in [SMALL, (40, 90), (250, 12), (76, 23), (119, 35), (120, 36), (250, 90)] {
                assert!(drawn(app, size).contains("Esc"), "{size:?}");
            }
        }
    });
}

#[test]
fn a_slip_after_a_round_leaves_the_result_on_the_screen() {
    let (settings, _folder) = playing(ANIMALS);
    with_app("en", settings, |app| {
        press(app, "walrus\n");
        let result = drawn(app, USUAL);
        press(app, "\n\n");
        assert_eq!(drawn(app, USUAL), result);
        press(app, "e\n");
        assert_shows(app, SMALL, ["You won!", "The word was \"walrus\".", "y or n"]);
    });
}

#[test]
fn a_mouse_alone_sets_up_a_match_and_plays_it() {
    let (settings, _folder) = playing("Word\nox");
    with_app("en", settings, |app| {
        for text in [
            "Esc menu",
            "Teach a",
            "Match",
            "3 teams",
            "Esc back",
            "Settings",
            "Lives",
            "2 ",
            "Show clues",
        ] {
            click(app, text);
        }
        assert_shows(app, USUAL, ["none of these words has a clue"]);
        for text in ["Back to the game", "o   p", "z  ", "x   y"] {
            click(app, text);
        }
        assert_shows(app, USUAL, ["You won!", "Lives: 1", "Points: Owls 1, Foxes 0, Bears 1"]);
        click(app, "n quit");
        click(app, "Yes, end it");
        assert_shows(app, USUAL, ["The word was \"ox\".", "Draw: Owls, Bears"]);
        click(app, "Enter leave");
        assert!(!app.is_running());
    });
}

#[test]
fn closing_the_menu_loses_nothing_and_another_mode_forgets_no_setting() {
    let (settings, _folder) = playing(ANIMALS);
    with_app("en", settings.clone(), |app| {
        press(app, "a\n?\n");
        let round = drawn(app, USUAL);
        for text in ["Esc menu", "Other ways", "your word"] {
            click(app, text);
        }
        assert_shows(app, USUAL, ["with the next round", "hangman --reverse --seed 1"]);
        for text in ["Other ways", "normal", "Esc back"] {
            click(app, text);
        }
        assert_eq!((drawn(app, USUAL), app.session.wanted()), (round, &settings));
        press(app, "walrus\ny\n?\n");
        assert_shows(app, USUAL, ["Clue: It swims"]);
    });
}

#[test]
fn choosing_the_same_list_again_reads_what_was_added() {
    let (settings, folder) = playing("ox");
    with_app("en", settings, |app| {
        std::fs::write(folder.path().join("words.csv"), "yak\nox").unwrap();
        for text in
            ["Esc menu", "Settings", "Word list", "words.csv", "Enter use", "Back to the game"]
        {
            click(app, text);
        }
        press(app, "yak\n");
        assert_shows(app, USUAL, ["You won!"]);
    });
}

#[test]
fn a_change_after_a_lesson_holds_for_the_practice() {
    let (settings, _folder) = playing("ox\nyak");
    with_app("en", Settings { rounds: Some(Rounds::All), lives: Some(1), ..settings }, |app| {
        press(app, "z\n\nz\n");
        for text in ["Esc menu", "Settings", "Lives", " 7", "Back to the game", "y practise"] {
            click(app, text);
        }
        assert_shows(app, USUAL, ["Lives: 7", "Round: 1 of 2"]);
        press(app, "ox\n\n");
        assert_shows(app, USUAL, ["Round: 2 of 2"]);
    });
}
