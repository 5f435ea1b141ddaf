//! Changing cells, adding rows and splitting columns, and that none of it is lost.

use std::fs;

use super::support::*;
use super::table::{RIGHT, entries, open_chooser, with_table};
use crate::hangman::settings::Settings;
use crate::hangman::ui::screen::app::App;
use crate::i18n::{self, msg};
use crate::terminal::{Arrow, Input};

const SLIPS: &str = "Word,Clue\ncat,A pet\n0tter,It swims\ngecko,A lizard";
const JOINED: &str = "Word,Topic\ncat~a pet~small,home\notter~it swims,river\nox,farm";
const PASTED: &str = "Word\tClue\nit swims\totter\nit pulls\tox\nit purrs\tcat";

/// With the text area open on `words`.
fn with_text(words: &str, test: impl FnOnce(&mut App)) {
    with_app("en", Settings::default(), |app| {
        open_chooser(app);
        click(app, "Type or paste words");
        app.handle(&Input::Paste(words.into()));
        test(app);
    });
}

/// Saves at the offer that is in view, and gives the file's text.
fn saved(app: &mut App, ending: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("kept");
    assert_shows(app, SMALL, ["not saved", "File name"]);
    press(app, &format!("{}\n", path.display()));
    fs::read_to_string(path.with_extension(ending)).unwrap()
}

#[test]
fn keys_mend_a_skipped_word_and_add_a_row() {
    with_table(SLIPS, |app, _| {
        press(app, "je");
        app.handle(&Input::Home);
        app.handle(&Input::Delete);
        press(app, "o");
        snapshot("cell", app, SMALL);
        press(app, "\nj");
        assert_shows(app, SMALL, ["No row is skipped", "3 words"]);
        press(app, "aox");
        app.handle(&Input::Tab);
        press(app, "It pulls\naant\x1b\n");
        let words = ["cat||A pet", "otter||It swims", "ox||It pulls", "gecko||A lizard"];
        assert_eq!(entries(app), words);
    });
}

#[test]
fn the_mouse_opens_a_cell_places_the_cursor_and_undoes() {
    with_table(SLIPS, |app, _| {
        click(app, "A pet");
        click(app, "A pet");
        click(app, "Ctrl-U clear");
        press(app, "It purrs");
        click(app, "purrs");
        press(app, "often ");
        click(app, "Enter done");
        click(app, "A add row");
        press(app, "ox\n");
        assert_shows(app, SMALL, ["3 words"]);
        click(app, "< undo");
        click(app, "Enter use");
        assert_eq!(entries(app), ["cat||It often purrs", "gecko||A lizard"]);
    });
}

#[test]
fn a_split_shows_at_once_and_the_other_columns_keep_their_roles() {
    with_table(JOINED, |app, _| {
        press(app, "x");
        snapshot("split", app, SMALL);
        snapshot("split", app, USUAL);
        press(app, "\x1b");
        assert_shows(app, USUAL, ["1 word"]);
        press(app, "x\n\n");
        assert_eq!(entries(app), ["cat|home|a pet~small", "otter|river|it swims", "ox|farm|"]);
    });
}

#[test]
fn a_column_is_split_at_each_sign_at_the_last_or_at_typed_text() {
    with_table(JOINED, |app, _| {
        click(app, "X split");
        click(app, "space");
        assert_shows(app, USUAL, ["[space]"]);
        click(app, " ~ ");
        click(app, "Tab at the first");
        press(app, "\n\n");
        assert_eq!(entries(app)[0], "cat|home|a pet");
    });
    with_table("Word\ngive up aufgeben\nsit sitzen", |app, _| {
        press(app, "x");
        (0..2).for_each(|_| app.handle(&Input::Tab));
        press(app, "\n\n");
        assert_eq!(entries(app), ["give up||aufgeben", "sit||sitzen"]);
    });
    with_table("Word\ncat means a pet\nox means a bull", |app, _| {
        press(app, "x means \n\n");
        assert_eq!(entries(app), ["cat||a pet", "ox||a bull"]);
    });
}

#[test]
fn a_split_fills_the_clues_that_a_list_with_two_separators_lacks() {
    with_table("Word,Clue\ncat,a pet\nox~a bull\nhen~a bird", |app, _| {
        press(app, "x\n\n");
        assert_eq!(entries(app), ["cat||a pet", "ox||a bull", "hen||a bird"]);
    });
}

#[test]
fn a_cell_of_several_words_is_split_into_rows_that_can_be_corrected() {
    with_table("Word,Topic\ncat+d0g+rat+,pets\nox,farm", |app, _| {
        press(app, "x");
        (0..3).for_each(|_| app.handle(&Input::Tab));
        press(app, "\nje");
        app.handle(&Input::Clear);
        press(app, "dog\n");
        app.handle(&DOWN);
        press(app, " \n");
        assert_eq!(entries(app), ["cat|pets|", "dog|pets|", "ox|farm|"]);
    });
}

#[test]
fn a_word_that_was_taken_for_a_heading_can_be_played() {
    with_table("London\n\ncat - a pet\nox - a bull\nhen - a bird", |app, _| {
        press(app, "   ");
        click(app, "[-] London");
        press(app, "\n");
        assert_eq!(entries(app)[..2], ["London||", "cat||a pet"]);
    });
}

#[test]
fn a_split_holds_for_sheets_that_differ_only_in_their_skipped_columns() {
    let file = r#"{"a": [{"word": "ox~1", "clue": "Pulls"}, {"word": "hen", "clue": "Lays"}],
        "b": [{"word": "eel~2", "clue": "Swims", "page": "7"}]}"#;
    with_table(file, |app, _| {
        press(app, "x\n\n");
        assert_eq!(entries(app), ["ox|a|Pulls", "hen|a|Lays", "eel|b|Swims"]);
    });
}

#[test]
fn a_plain_list_can_be_given_clues() {
    with_table("cat\nox", |app, _| {
        press(app, "e");
        app.handle(&Input::Tab);
        press(app, "a pet\n\n");
        assert_eq!(entries(app), ["cat||a pet", "ox||"]);
    });
}

#[test]
fn corrections_outlast_a_change_to_the_text_but_not_another_text() {
    with_text(PASTED, |app| {
        press(app, "\x1b\n");
        app.handle(&Input::Tab);
        click(app, "it pulls");
        press(app, "e hard\n");
        click(app, "[x] it purrs");
        press(app, "\x1bs");
        click(app, "it swims");
        press(app, "it hops\tfrog\n\x1b\n\n");
        let words = ["frog||it hops", "otter||it swims", "ox||it pulls hard"];
        assert_eq!(entries(app), words);

        click(app, "Word list");
        click(app, "Type or paste words");
        press(app, "\x1b\n\n");
        assert_eq!(entries(app), words);
    });
    with_text("a pet\tcat\na bull\tox", |app| {
        press(app, "\x1b\n ");
        app.handle(&Input::Tab);
        press(app, "\x1b");
        (0..30).for_each(|_| app.handle(&Input::Backspace));
        press(app, "hen\ta bird\nbee\tan insect\x1b\n\n");
        assert_eq!(entries(app), ["hen||a bird", "bee||an insect"]);
    });
}

#[test]
fn corrections_outlast_a_change_to_the_file() {
    with_table(SLIPS, |app, folder| {
        app.handle(&Input::End);
        app.handle(&RIGHT);
        press(app, "e too\n");
        app.handle(&Input::Arrow(Arrow::Up));
        press(app, " \n");
        let changed = SLIPS.replace("cat,", "hen,A bird\ncat,").replace("swims", "swims!");
        fs::write(folder.join("words.csv"), changed).unwrap();
        open_chooser(app);
        click(app, "words.csv");
        assert_shows(app, USUAL, ["(left out)"]);
        press(app, "\n");
        assert_eq!(entries(app), ["hen||A bird", "cat||A pet", "gecko||A lizard too"]);
    });
}

#[test]
fn no_number_of_ctrl_cs_loses_typed_words() {
    for keys in ["", "\x1b\n", "\x1b\n\n"] {
        with_text("otter\nr2d2", |app| {
            press(app, keys);
            (0..9).for_each(|_| app.handle(&Input::Interrupt));
            assert!(app.is_running());
            assert_eq!(app.typed_lines(), ["otter", "r2d2"]);
            assert_eq!(saved(app, "txt"), "otter\nr2d2");
        });
    }
}

#[test]
fn typed_words_are_offered_for_saving_on_quitting_and_for_another_list() {
    with_text("otter", |app| {
        press(app, "\x1b\n\n\x1b\x1botter\nno\n");
        assert_eq!(saved(app, "txt"), "otter");
        assert!(!app.is_running());
        assert!(app.last_results().last().unwrap().starts_with("Saved as"));
    });
    with_text("otter", |app| {
        press(app, "\x1b\n\n");
        click(app, "Word list");
        // The list of the working folder may be longer than the screen.
        app.handle(&Input::Arrow(Arrow::Up));
        press(app, "\n");
        assert_eq!(saved(app, "txt"), "otter");
        assert!(app.is_running() && app.session.file().is_none());
    });
}

#[test]
fn corrections_are_offered_for_saving_and_replace_no_file() {
    with_table(SLIPS, |app, folder| {
        press(app, "j \x1b");
        assert_shows(app, (200, 30), ["words-2.csv"]);
        click(app, "Go back");
        press(app, "\nstop\n\n\n");
        assert!(!app.is_running());
        assert_eq!(fs::read_to_string(folder.join("words.csv")).unwrap(), SLIPS);
        assert!(fs::read_to_string(folder.join("words-2.csv")).unwrap().contains("gecko"));
    });
    with_table(SLIPS, |app, folder| {
        fs::write(folder.join("other.txt"), "ant").unwrap();
        press(app, "j \n");
        open_chooser(app);
        click(app, "other.txt");
        press(app, "\n");
        click(app, "Throw them away");
        assert_eq!(entries(app), ["ant||"]);
        assert_eq!(fs::read_dir(folder).unwrap().count(), 2);
    });
}

#[test]
fn nothing_is_asked_about_a_list_that_is_saved_or_unchanged() {
    for keys in ["\n", "j u\n", "j c\n\n"] {
        with_table(SLIPS, |app, _| {
            press(app, &format!("{keys}stop\n\n"));
            assert!(!app.is_running(), "{keys:?}");
        });
    }
}

#[test]
fn the_rest_of_no_is_taken_before_the_program_ends() {
    for (language, no) in [("en", "no"), ("en", "Nope"), ("de", "nein"), ("fr", "non"), ("en", "n")]
    {
        for enter in [true, false] {
            let (settings, _folder) = playing(ANIMALS);
            with_app(language, settings, |app| {
                press(app, "walrus\n");
                for key in no.chars() {
                    app.handle(&Input::Char(key));
                    (0..10).for_each(|_| app.next_frame());
                    assert!(app.is_running(), "{no}");
                }
                if enter {
                    press(app, "\n");
                } else {
                    drawn(app, USUAL);
                }
                assert!(!app.is_running(), "{no}");
            });
        }
    }
}

#[test]
fn every_language_has_room_for_the_keys_that_correct() {
    let (settings, _folder) = playing(JOINED);
    for &language in i18n::languages() {
        with_app(language, settings.clone(), |app| {
            app.show_table();
            let keys = [
                msg!("hangman-edit-key-cell"),
                msg!("hangman-edit-key-add"),
                msg!("hangman-edit-key-split"),
                msg!("hangman-edit-key-undo"),
            ];
            assert_shows(app, SMALL, keys);
            assert_shows(app, USUAL, [msg!("hangman-edit-key-skipped")]);
            let (done, back) = (msg!("hangman-edit-key-done"), msg!("hangman-table-key-back"));
            press(app, "x");
            assert_shows(app, SMALL, [&msg!("hangman-split-key-first"), &done, &back]);
            press(app, "\ne");
            assert_shows(app, SMALL, [&msg!("hangman-edit-key-clear"), &done, &back]);
        });
    }
}
