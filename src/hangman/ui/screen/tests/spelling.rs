//! `--spell` on the full screen.

use super::support::*;
use crate::hangman::game::Rounds;
use crate::hangman::settings::{Settings, WordChoice};
use crate::terminal::Input;

fn spelling(list: &str) -> (Settings, tempfile::TempDir) {
    let (settings, folder) = playing(list);
    (Settings { spell: true, rounds: Some(Rounds::All), ..settings }, folder)
}

#[test]
fn a_word_is_asked_missed_and_copied_at_each_size() {
    let (settings, _folder) = spelling("Word,Clue\nCafé,You drink coffee there\notter,It swims");
    with_app("en", settings, |app| {
        press(app, "cafe/e");
        snapshots("spelling-asked", app);
        press(app, "\ncafe\n");
        snapshots("spelling-missed", app);
        press(app, "cafe\n");
        assert_shows(app, SMALL, ["You wrote: caf[e]", "Should be: Caf[é]"]);
        assert_eq!(drawn(app, SMALL).matches("You wrote").count(), 1);
        press(app, "cafe/\n");
        assert_shows(app, USUAL, ["right, apart from the capital letters", "It swims"]);
        press(app, "otter\n");
        assert_shows(app, USUAL, ["Score: 1 of 2", "Missed: Café"]);
    });
}

#[test]
fn a_word_with_no_clue_is_covered_for_good_when_typing_starts() {
    let (settings, _folder) = spelling("walrus\notter");
    with_app("en", settings, |app| {
        assert_shows(app, SMALL, ["w a l r u s", "Look at the word."]);
        press(app, "w");
        app.handle(&Input::Backspace);
        assert!(!drawn(app, SMALL).replace(' ', "").contains("walrus"));
        press(app, "walrus\n\n");
        assert_shows(app, SMALL, ["o t t e r"]);
    });
}

#[test]
fn the_mouse_can_spell_a_word_with_its_accent() {
    let (settings, _folder) = spelling("Word,Clue\nyé,A cheer\nox,An animal");
    with_app("en", settings, |app| {
        for button in ["y   z", "z   é", "erase", "é   ", "check"] {
            click(app, button);
        }
        assert_shows(app, USUAL, ["You won!"]);
    });
}

#[test]
fn a_new_word_is_taught_with_its_article_and_is_gone_when_it_is_asked() {
    let (list, folder) = spelling("Word,Clue,Article,Translation\nBett,Darin schläfst du,das,bed");
    let words = WordChoice { language: Some("de".to_owned()), ..list.words.clone() };
    let progress = Some(folder.path().join("progress.csv"));
    with_app("en", Settings { words, progress, ..list }, |app| {
        for size in [SMALL, USUAL, LARGE] {
            assert_shows(app, size, ["New word: das Bett", "Darin schläfst du", "bed"]);
        }
        for keys in ["bett\n", "?Bett\n\n"] {
            press(app, keys);
            assert_shows(app, USUAL, ["Spell the word:"]);
            assert!(!drawn(app, USUAL).contains("Bett"), "{}", drawn(app, USUAL));
        }
    });
}
