//! The menu's "Make a link".

use super::support::{ANIMALS, SMALL, USUAL, assert_shows, click, playing, press, with_app};
use crate::hangman::settings::{Settings, Site};
use crate::hangman::ui::screen::app::App;
use crate::i18n::{self, msg};

/// Goes as far as the question for a name, and gives the site.
fn open(app: &mut App) -> Site {
    press(app, "\x1b");
    click(app, &msg!("hangman-menu-class"));
    click(app, &msg!("link-menu"));
    Site::of_project().unwrap_or_else(|| {
        assert_shows(app, SMALL, [msg!("link-menu-ask-site")]);
        press(app, "school\n");
        assert_shows(app, USUAL, [msg!("link-bad-site")]);
        press(app, "https://school.example\n");
        Site::parse("https://school.example").unwrap()
    })
}

#[test]
fn a_link_is_shown_and_copied_and_stands_on_the_teachers_sheet() {
    for code in i18n::languages() {
        let (settings, folder) = playing(ANIMALS);
        with_app(code, settings, |app| {
            let site = open(app);
            press(app, "week12\n");
            let link = app.take_text_to_copy().unwrap();
            assert!(link.starts_with(&format!("{}#1.", site.player())), "{link}");
            assert_shows(app, USUAL, [&link]);
            let sheet = folder.path().join(format!("week12-{}.html", msg!("link-file-suffix")));
            assert!(std::fs::read_to_string(sheet).unwrap().contains(&link));
        });
    }
}

#[test]
fn a_link_can_be_made_again_and_no_sheet_is_replaced() {
    let (settings, folder) = playing(ANIMALS);
    let first = folder.path().join("week12-link.html");
    std::fs::write(&first, "mine").unwrap();
    with_app("en", settings, |app| {
        open(app);
        press(app, "week12\n");
        let link = app.take_text_to_copy().unwrap();
        let second = std::fs::read_to_string(folder.path().join("week12-link-2.html")).unwrap();
        assert!(second.contains(&link));
    });
    assert_eq!(std::fs::read_to_string(first).unwrap(), "mine");
}

#[test]
fn too_many_words_get_advice_that_names_no_option() {
    with_app("en", Settings::default(), |app| {
        open(app);
        assert_shows(app, USUAL, ["too many for a link"]);
        press(app, "all\n");
        assert_shows(app, USUAL, ["too many for a link. Choose a shorter Lesson"]);
        assert_eq!(app.take_text_to_copy(), None);
    });
}
