//! The table screen and the text area, from the keys to the words that are played.

use std::fs;
use std::path::Path;

use super::support::*;
use crate::hangman::session::Session;
use crate::hangman::settings::{Settings, same_game};
use crate::hangman::ui::screen::app::App;
use crate::hangman::ui::screen::wordless::{Ending, WordlessList};
use crate::i18n::{self, msg};
use crate::terminal::{Arrow, Input};

pub const RIGHT: Input = Input::Arrow(Arrow::Right);
const LEVELS: &str =
    "Animal,How hard,About\ncat,low,A small pet\nwalrus,high,It has tusks\nr2d2,high,A robot";

/// Each entry of the session's list as `word|topic|clue`.
pub fn entries(app: &App) -> Vec<String> {
    let list = &app.session.file().unwrap().list;
    let entries = list.entries().iter();
    entries.map(|entry| [entry.word(), entry.topic(), entry.clue()].join("|")).collect()
}

/// With the table screen open on `list`, whether or not there is a note on it.
pub fn with_table(list: &str, test: impl FnOnce(&mut App, &Path)) {
    let (settings, folder) = playing(list);
    with_app("en", settings, |app| {
        app.show_table();
        test(app, folder.path());
    });
}

fn with_list(test: impl FnOnce(&mut App, &Path)) {
    let (settings, folder) = playing(ANIMALS);
    with_app("en", settings, |app| test(app, folder.path()));
}

pub fn open_chooser(app: &mut App) {
    press(app, "\x1b");
    click(app, "Settings");
    click(app, "Word list");
}

#[test]
fn a_clean_list_is_played_at_once_and_one_with_a_skipped_row_is_shown_first() {
    for (list, sign) in
        [(ANIMALS, "Your guess"), ("Word,Clue\nox,It pulls\nr2d2,A robot", "1 word")]
    {
        let (settings, _folder) = playing(list);
        with_app("en", settings, |app| assert_shows(app, USUAL, [sign]));
    }
}

/// The table of a list whose guess gives no word, if it has one.
fn wordless(settings: Settings) -> Option<WordlessList> {
    WordlessList::of(&Session::start(settings.clone()).err().unwrap(), settings)
}

#[test]
fn a_list_with_no_playable_word_is_put_right_before_the_game_starts() {
    let (settings, _folder) = playing("水,water\n火,fire");
    let mut list = wordless(settings).unwrap();
    assert!(list.handle(&Input::Enter).is_none() && list.handle(&Input::Tab).is_none());
    let Some(Ending::Started(mut session, events)) = list.handle(&Input::Enter) else { panic!() };
    assert!(session.wanted().words.in_order);
    assert!(same_game(session.wanted()).contains("--columns clue,word"));
    assert_eq!(entries(&App::without_table(&mut session, events)), ["water||水", "fire||火"]);
}

#[test]
fn a_list_with_no_playable_word_can_be_cancelled_but_not_before_an_offer_to_save() {
    let (settings, _folder) = playing("水,water\n火,fire");
    let mut list = wordless(settings.clone()).unwrap();
    assert!(matches!(list.handle(&Input::Escape), Some(Ending::Cancelled)));

    let mut list = wordless(settings).unwrap();
    let back_from_the_offer = [Input::Tab, Input::Char(' '), Input::Escape, Input::Escape];
    assert!(back_from_the_offer.iter().all(|key| list.handle(key).is_none()));
    assert!(matches!(list.handle(&Input::Enter), Some(Ending::Started(..))));
}

#[test]
fn a_file_with_no_rows_has_no_table() {
    for text in ["", "%PDF-1.7"] {
        let (settings, _folder) = playing(text);
        assert!(wordless(settings).is_none());
    }
}

#[test]
fn the_table_shows_the_rows_the_words_and_each_cause() {
    with_table(LEVELS, |app, _| {
        snapshot("table", app, SMALL);
        snapshot("table", app, USUAL);
        app.handle(&Input::End);
        assert_shows(app, SMALL, ["it contains \"2\", and only letters"]);
    });
}

#[test]
fn keys_set_the_header_and_the_columns_and_a_command_line_says_the_same() {
    with_table(LEVELS, |app, _| {
        press(app, "+");
        app.handle(&RIGHT);
        press(app, "3");
        app.handle(&RIGHT);
        press(app, "2\n");
        assert_eq!(entries(app), ["cat|low|A small pet", "walrus|high|It has tusks"]);
        let line = same_game(app.session.wanted());
        assert!(line.contains("--columns word,topic,clue --header-rows 1"), "{line}");
    });
}

#[test]
fn the_mouse_does_the_same() {
    with_table(LEVELS, |app, _| {
        click(app, "[x] Animal");
        click(app, "Skip▼");
        click(app, "Clue");
        click(app, "walrus");
        click(app, "Space leave out");
        assert_shows(app, USUAL, ["(left out)", "1 word"]);
        click(app, "[ ] walrus");
        click(app, "Enter use");
        assert_eq!(entries(app), ["cat||A small pet", "walrus||It has tusks"]);
        assert_eq!(same_game(app.session.wanted()), msg!("hangman-table-save-first"));
    });
}

#[test]
fn esc_keeps_the_words_that_were_played() {
    with_list(|app, folder| {
        fs::write(folder.join("other.txt"), "cat\ndog").unwrap();
        let before = entries(app);
        open_chooser(app);
        click(app, "other.txt");
        assert_shows(app, USUAL, ["2 words"]);
        press(app, "n");
        assert_shows(app, USUAL, ["Nothing is in doubt"]);
        press(app, "\n\x1b");
        assert_eq!(entries(app), before);
        click(app, "other.txt");
        press(app, "\n");
        assert_eq!(entries(app), ["cat||", "dog||"]);
    });
}

#[test]
fn a_list_with_no_word_yet_can_be_put_right() {
    with_list(|app, folder| {
        fs::write(folder.join("codes.csv"), "1st a,cat,it purrs\n2nd b,dog,it barks").unwrap();
        open_chooser(app);
        click(app, "codes.csv");
        press(app, "\nc");
        assert_shows(app, USUAL, ["0 words", "No word can be played yet"]);
        app.handle(&RIGHT);
        press(app, "1");
        app.handle(&RIGHT);
        press(app, "2\n");
        assert_eq!(entries(app), ["cat||it purrs", "dog||it barks"]);
    });
}

#[test]
fn the_separators_and_the_encoding_are_chosen_from_menus() {
    with_list(|app, folder| {
        fs::write(folder.join("cards.txt"), "cat~it purrs, a lot;café~a place").unwrap();
        open_chooser(app);
        click(app, "cards.txt");
        press(app, "m");
        click(app, "Rows end at");
        click(app, "semicolon");
        press(app, "s");
        click(app, "other text");
        press(app, "~\nm");
        click(app, "Encoding");
        click(app, "windows-1252");
        assert_shows(app, USUAL, ["cafÃ©"]);
        press(app, "m");
        click(app, "Encoding");
        click(app, "automatic");
        press(app, "\n");
        assert_eq!(entries(app), ["cat||it purrs, a lot", "café||a place"]);
    });
}

#[test]
fn header_rows_name_the_topics_of_a_grid() {
    with_table("Spring,\nWeek 1,Week 2\ncat,dog", |app, _| {
        press(app, "h");
        click(app, " 2");
        press(app, "5\n");
        assert_eq!(entries(app), ["cat|week 1|", "dog|week 2|"]);
    });
}

#[test]
fn each_sheet_can_be_corrected_left_out_or_chosen() {
    let file = r#"{"a": [["ox", "Pulls"]], "b": [["Long", "thin", "eel fish"]], "c": ["tag"]}"#;
    with_table(file, |app, _| {
        click(app, "eel fish");
        press(app, "1");
        click(app, "[x] Sheet c");
        press(app, "\n");
        assert_eq!(entries(app), ["ox|a|Pulls", "eel fish|b|thin"]);
    });
    with_table(file, |app, _| {
        press(app, "fc\n\n");
        assert_eq!(entries(app), ["tag|c|"]);
    });
}

#[test]
fn a_corrected_list_is_saved_beside_its_file_and_replaces_nothing() {
    with_table(LEVELS, |app, folder| {
        press(app, "+cwords\n");
        assert_shows(app, USUAL, ["exists already"]);
        press(app, "nowhere/clean\n");
        assert_shows(app, USUAL, ["Cannot save"]);
        press(app, "clean\n");
        assert_shows(app, USUAL, ["Saved as", "2 words"]);
        press(app, "\n");
        assert_eq!(fs::read_to_string(folder.join("words.csv")).unwrap(), LEVELS);
        let saved = fs::read_to_string(folder.join("clean.csv")).unwrap();
        assert_eq!(saved, "\u{feff}Word,Clue\r\n\"cat\",\"low\"\r\n\"walrus\",\"high\"\r\n");
        let words = &app.session.wanted().words;
        assert!(words.in_order && words.file == Some(folder.join("clean.csv")));
    });
}

#[test]
fn typed_and_pasted_words_go_through_the_table() {
    with_app("en", Settings::default(), |app| {
        open_chooser(app);
        click(app, "Type or paste words");
        app.handle(&Input::Paste("Dear parents,\n1. otter - It swims\n2. ox - It pulls\n".into()));
        press(app, "3. walruss");
        app.handle(&Input::Backspace);
        app.handle(&Input::Interrupt);
        click(app, "Keep typing");
        click(app, "swims");
        press(app, "often \x1b\n");
        assert_shows(app, USUAL, ["Typed words", "4 words"]);
        // Esc goes back to the text, which is not lost.
        press(app, "\x1b\x1b\n+m");
        click(app, "Borrow missing clues");
        press(app, "\n");
        let played = entries(app);
        assert_eq!(played[..2], ["otter||It often swims", "ox||It pulls"]);
        assert!(played[2].strip_prefix("walrus||").is_some_and(|clue| !clue.is_empty()));
        assert_shows(app, USUAL, ["Typed words", "save the list as CSV first"]);
    });
}

#[test]
fn too_long_a_paste_is_refused_and_text_can_be_thrown_away() {
    with_app("en", Settings::default(), |app| {
        open_chooser(app);
        click(app, "Type or paste words");
        press(app, "cat");
        app.handle(&Input::Paste("a".repeat(1 << 20)));
        assert_shows(app, SMALL, ["more than 1 MiB", "cat"]);
        press(app, "\x1b");
        click(app, "Throw them away");
        assert!(app.session.file().is_none());
        assert_shows(app, (110, 200), ["Type a path"]);
    });
}

#[test]
fn a_wide_and_long_table_scrolls_to_the_mark() {
    let row = |number: u8| {
        let name = char::from(b'a' + number);
        let cells: Vec<String> = (0..20).map(|column| format!("{name}{name} {column}")).collect();
        format!("word{name},{}\n", cells.join(","))
    };
    with_table(&(0..26).map(row).collect::<String>(), |app, _| {
        assert!(drawn(app, SMALL).contains('►'));
        (0..25).for_each(|_| app.handle(&RIGHT));
        (0..9).for_each(|_| app.handle(&Input::PageDown));
        assert_shows(app, SMALL, ["◄", "zz 19"]);
        (0..9).for_each(|_| app.handle(&Input::WheelUp));
        assert_shows(app, USUAL, ["aa 19"]);
    });
}

#[test]
fn the_chooser_shows_files_that_need_converting_and_hides_programs() {
    with_list(|app, folder| {
        let files = [
            ("tool", "\x7fELF\x02\x01\x01\0"),
            ("script", "#!/bin/sh"),
            ("plain", "cat"),
            ("sheet.pdf", "%PDF-1"),
        ];
        for (name, content) in files {
            fs::write(folder.join(name), content).unwrap();
        }
        open_chooser(app);
        let screen = drawn(app, USUAL);
        assert!(screen.contains("plain") && !screen.contains("tool") && !screen.contains("script"));
        click(app, "sheet.pdf");
        assert_shows(app, USUAL, ["copy the words"]);
    });
}

#[test]
fn every_language_has_room_for_the_main_keys() {
    let (settings, _folder) = playing("otter,it swims\nwalrus,it has tusks");
    for &language in i18n::languages() {
        with_app(language, settings.clone(), |app| {
            app.show_table();
            let main = [
                msg!("hangman-table-count", count = 2),
                msg!("hangman-table-key-use"),
                msg!("hangman-table-more"),
                msg!("hangman-table-key-cancel"),
            ];
            assert_shows(app, SMALL, &main);
            assert_shows(app, USUAL, &main);
            let others = [
                msg!("hangman-table-save"),
                msg!("hangman-table-every-cell"),
                msg!("hangman-table-key-swap"),
                msg!("hangman-table-separator"),
            ];
            assert_shows(app, USUAL, others);
        });
    }
}
