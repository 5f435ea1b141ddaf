//! The menu's first page, and the ways from it for a learner and a teacher.

use std::path::Path;

use super::support::*;
use crate::hangman::game::{Mode, Rounds};
use crate::hangman::settings::{Settings, same_game};
use crate::hangman::ui::screen::app::App;
use crate::i18n::{self, msg};
use crate::terminal::Input;

/// Whether a word is being taught, with the progress in `folder`.
fn is_teaching(app: &mut App, folder: &Path) -> bool {
    let settings = app.session.wanted();
    assert!(settings.spell && settings.rounds == Some(Rounds::All));
    assert_eq!(settings.progress, Some(folder.join("progress.csv")));
    drawn(app, USUAL).contains("New word")
}

#[test]
fn the_first_page_fits_the_smallest_screen_in_every_language() {
    for &language in i18n::languages() {
        with_app(language, Settings::default(), |app| {
            press(app, "\x1b");
            let rows = [
                msg!("hangman-menu-resume"),
                msg!("hangman-menu-way"),
                msg!("hangman-menu-learn"),
                msg!("hangman-menu-class"),
                msg!("hangman-menu-settings"),
                msg!("hangman-menu-help"),
                msg!("hangman-menu-quit"),
            ];
            assert_shows(app, SMALL, [rows.concat()]);
        });
    }
}

#[test]
fn four_choices_lead_to_the_first_taught_word_even_after_a_guess() {
    let folder = tempfile::tempdir().unwrap();
    with_app("en", Settings { seed: Some(1), ..Settings::default() }, |app| {
        press(app, "e\n\x1b");
        for choice in ["Learn words", "Deutsch", "English"] {
            click(app, choice);
        }
        assert_shows(app, SMALL, ["► progress.csv"]);
        // The offered file is in the working folder, which a test must leave alone.
        click(app, "Type your own");
        press(app, &format!("{}\n", folder.path().join("progress").display()));
        assert!(is_teaching(app, folder.path()));
        let command = same_game(app.session.wanted());
        assert!(command.contains("--vocabulary beginner") && command.contains("--language de"));

        for choice in ["Esc menu", "Learn words", "Stop learning"] {
            click(app, choice);
        }
        assert_shows(app, USUAL, ["Your guess:"]);
        assert_eq!(app.session.wanted().progress, None);
    });
}

#[test]
fn a_players_own_list_is_learnt_with_a_file_beside_it() {
    let (settings, folder) = playing(ANIMALS);
    std::fs::write(folder.path().join("other.csv"), "Word,Clue\nyak,It is hairy").unwrap();
    with_app("en", Settings { mode: Mode::Evil, ..settings }, |app| {
        for choice in ["Esc menu", "Learn words", "My own list", "other.csv"] {
            click(app, choice);
        }
        press(app, "\n\n");
        assert!(is_teaching(app, folder.path()));
        assert_shows(app, USUAL, ["It is hairy"]);
    });
}

#[test]
fn leaving_learn_words_half_way_changes_nothing() {
    let settings = Settings { seed: Some(1), ..Settings::default() };
    with_app("en", settings.clone(), |app| {
        for choice in ["Esc menu", "Learn words", "Deutsch", "English", "Type your own"] {
            click(app, choice);
        }
        press(app, "no such folder/progress\n");
        assert_shows(app, USUAL, ["error:"]);
        app.handle(&Input::Interrupt);
        assert_eq!(app.session.wanted(), &settings);
    });
}

#[test]
fn a_teacher_has_one_page_and_letter_difficulty_is_not_beside_vocabulary() {
    with_app("en", Settings::default(), |app| {
        click(app, "Esc menu");
        click(app, "Teach a class");
        let rows = ["Word list", "Vocabulary", "Lesson", "Match", "Make homework"];
        assert_shows(app, USUAL, rows);
        assert_shows(app, USUAL, [msg!("hangman-spell-menu")]);
        assert!(!drawn(app, USUAL).contains("Letter difficulty"));
        click(app, "Esc back");
        click(app, "Settings");
        assert_shows(app, USUAL, ["Letter difficulty"]);
        assert!(!drawn(app, USUAL).contains("Vocabulary"));
    });
}

#[test]
fn the_classic_game_is_under_more_settings_and_not_in_tabs_list() {
    with_app("en", Settings::default(), |app| {
        app.handle(&Input::Tab);
        assert_shows(app, USUAL, ["evil"]);
        assert!(!drawn(app, USUAL).contains("classic"));
        for choice in ["Esc back", "Esc menu", "Settings", "More settings", "Classic game"] {
            click(app, choice);
        }
        assert_eq!(app.session.wanted().mode, Mode::Classic);
        click(app, "Classic game");
        assert_eq!(app.session.wanted().mode, Mode::Normal);
    });
}
