//! Pressing keys and reading whole frames, without a terminal.

use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;
use tempfile::TempDir;

use crate::hangman::session::Session;
use crate::hangman::settings::{Settings, WordChoice};
use crate::hangman::ui::screen::app::App;
use crate::i18n;
use crate::terminal::{Arrow, Input};

pub type Size = (u16, u16);

pub const SMALL: Size = (40, 12);
pub const USUAL: Size = (80, 24);
pub const LARGE: Size = (160, 48);
pub const ANIMALS: &str =
    "Word,Clue\nwalrus,It has two long teeth\notter,It swims\ngecko,A small lizard";
pub const DOWN: Input = Input::Arrow(Arrow::Down);

/// Settings that play `list` from the top. The folder holds the file.
pub fn playing(list: &str) -> (Settings, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("words.csv");
    std::fs::write(&file, list).unwrap();
    let words = WordChoice { file: Some(file), in_order: true, ..WordChoice::default() };
    (Settings { words, seed: Some(1), ..Settings::default() }, folder)
}

pub fn with_app(language: &str, settings: Settings, test: impl FnOnce(&mut App)) {
    let (mut session, events) = Session::start(settings).unwrap();
    i18n::in_language(language, || test(&mut App::new(&mut session, events)));
}

/// Presses keys, with a line break for Enter.
pub fn press(app: &mut App, keys: &str) {
    for key in keys.chars() {
        app.handle(&match key {
            '\n' => Input::Enter,
            '\x1b' => Input::Escape,
            key => Input::Char(key),
        });
    }
}

/// The screen once nothing moves any more.
pub fn drawn(app: &mut App, (width, height): Size) -> String {
    while app.is_animating() {
        app.next_frame();
    }
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    let frame = terminal.draw(|frame| app.draw(frame)).unwrap();
    let rows = frame.buffer.content.chunks(width.into());
    let rows = rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect::<String>());
    rows.map(|row| row.trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

pub fn snapshots(name: &str, app: &mut App) {
    for size in [SMALL, USUAL, LARGE] {
        snapshot(name, app, size);
    }
}

pub fn snapshot(name: &str, app: &mut App, (width, height): Size) {
    let screen = drawn(app, (width, height));
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(format!("{name}-{width}x{height}"), screen);
    });
}

/// Clicks on `text`, on a screen that is high enough for the whole menu.
pub fn click(app: &mut App, text: &str) {
    let screen = drawn(app, (110, 30));
    let place = (0..).zip(screen.lines()).find_map(|(y, row)| {
        Some(Position::new(row[..row.find(text)?].chars().count().try_into().unwrap(), y))
    });
    app.handle(&Input::Click(place.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))));
}

#[track_caller]
pub fn assert_shows(app: &mut App, size: Size, texts: impl IntoIterator<Item = impl AsRef<str>>) {
    let screen = drawn(app, size);
    for text in texts {
        assert_has(&screen, text.as_ref());
    }
}

/// The text may be wrapped, and may be a hint, which is drawn without its colon.
#[track_caller]
pub fn assert_has(screen: &str, text: &str) {
    let squeezed = |text: &str| text.replace([' ', '\u{a0}', '\n', '│', ':'], "");
    assert!(squeezed(screen).contains(&squeezed(text)), "no {text:?} in\n{screen}");
}
