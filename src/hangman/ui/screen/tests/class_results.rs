//! The menu's "Class results".

use super::support::{
    ANIMALS, DOWN, SMALL, USUAL, assert_shows, click, drawn, playing, press, with_app,
};
use crate::hangman::results::testing::{EARLY, FULL, result};
use crate::hangman::ui::screen::app::App;
use crate::i18n::{self, msg};
use crate::terminal::Input;

fn open(app: &mut App) {
    press(app, "\x1b");
    click(app, &msg!("hangman-menu-class"));
    click(app, &msg!("results-menu"));
}

fn paste(app: &mut App, text: &str) {
    app.handle(&Input::Paste(text.to_owned()));
}

#[test]
fn results_add_up_as_they_are_pasted_or_typed_or_named() {
    let (settings, folder) = playing(ANIMALS);
    let file = folder.path().join("cem.txt");
    std::fs::write(&file, result(2, "Cem", &["gato"], &[])).unwrap();
    with_app("en", settings, |app| {
        open(app);
        paste(app, EARLY);
        assert_shows(app, USUAL, ["week12: 1 pupil", "Ana García 1/5 (3 not played)"]);
        // As on Windows.
        press(app, &format!("Hello!\n...\n{FULL}{}", result(1, "Ben", &[], &["niño"]).trim()));
        assert_shows(app, USUAL, ["2 pupils", "Ana García 3/5 (1 with help) 5/5 2", "niño 2/2"]);
        press(app, &format!("{}\n", file.display()));
        assert_shows(app, USUAL, ["3 pupils", "Cem 1/5"]);
    });
}

#[test]
fn what_is_not_counted_is_said() {
    let (settings, _folder) = playing(ANIMALS);
    with_app("en", settings, |app| {
        open(app);
        press(app, "gone.csv\n");
        assert_shows(app, USUAL, ["\"gone.csv\" is no result, and no file or folder."]);
        press(app, &FULL[..FULL.find("Attempt").unwrap()]);
        assert_shows(app, USUAL, ["\"Ana García\" is not counted: its end was cut off"]);
        paste(app, &result(1, "Ben", &["gato"], &[]).replace("Ben", "Bea"));
        assert_shows(app, USUAL, ["its end was cut off", "\"Bea\" is not counted: it was changed"]);
        press(app, "\x1b");
        assert_shows(app, USUAL, ["Make homework"]);
    });
}

#[test]
fn both_files_are_saved_by_mouse_and_leaving_is_asked_first() {
    let (settings, folder) = playing("Word,Clue\nniño,boy\ngato,cat");
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    with_app("en", settings, |app| {
        open(app);
        paste(app, FULL);
        click(app, "save or leave");
        click(app, "Save the table");
        press(app, "words\n");
        assert_shows(app, USUAL, ["error: "]);
        press(app, "class\n");
        assert_shows(app, USUAL, ["Wrote the table"]);
        click(app, "save or leave");
        click(app, "Save the missed words");
        press(app, "friday\n\x1b\n\x1b");
        assert_shows(app, USUAL, ["Ana García", "Leave, and forget these results"]);
        click(app, "Leave, and forget");
        assert_shows(app, USUAL, ["Make homework"]);
    });
    assert!(read("class.csv").contains("Ana García") && read("words.csv").ends_with("cat"));
    assert!(read("friday.csv").contains(r#""niño","boy""#));
}

#[test]
fn the_smallest_screen_scrolls_to_the_last_word_in_every_language() {
    for code in i18n::languages() {
        let (settings, _folder) = playing(ANIMALS);
        with_app(code, settings, |app| {
            open(app);
            assert_shows(app, SMALL, [msg!("results-how")]);
            paste(app, FULL);
            assert!(!drawn(app, SMALL).contains("gato"));
            (0..40).for_each(|_| app.handle(&DOWN));
            assert_shows(app, SMALL, ["gato".to_owned(), msg!("results-key-done")]);
        });
    }
}
