//! Every language can be chosen, and fits the two smaller screens.

use ratatui::layout::Position;

use super::support::*;
use crate::hangman::game::{Mode, Prompt, Rounds, TeamNames};
use crate::hangman::settings::{Settings, WordChoice};
use crate::hangman::ui::screen::app::App;
use crate::hangman::ui::screen::news;
use crate::hangman::wording;
use crate::i18n::{self, msg};
use crate::terminal::{Arrow, Input};

/// Everything that a state of the game has to say is on the screen, whole and without scrolling.
#[track_caller]
fn assert_game_fits(app: &mut App, size: Size) {
    let flow = app.session.flow();
    let notices =
        news::notices(&app.ui, app.session, size != SMALL).into_iter().map(|notice| notice.text);
    let prompt = flow.prompt().filter(|_| !app.ui.guesses_at_once(app.session));
    let lives = flow.view().board.filter(|_| flow.view().summary.is_empty() || size != SMALL);
    let lives = lives.map(|board| wording::lives(board, flow.rules().mode));
    let mut texts: Vec<String> = notices.chain(prompt.map(wording::prompt)).chain(lives).collect();
    texts.push(msg!("hangman-key-menu"));
    match flow.prompt() {
        Some(Prompt::PlayAgain) => {
            texts.extend([msg!("hangman-key-again"), msg!("hangman-key-not-again")]);
        }
        Some(Prompt::Practise) => {
            texts.extend([msg!("hangman-key-practise"), msg!("hangman-key-no")]);
        }
        _ => {}
    }
    texts.extend(flow.view().help.map(|_| "?".to_owned()));
    assert_shows(app, size, texts);
}

#[test]
fn the_hint_on_typing_is_for_the_round_in_play() {
    let words = WordChoice { language: Some("es".to_owned()), ..WordChoice::default() };
    with_app("en", Settings { words, seed: Some(1), ..Settings::default() }, |app| {
        press(app, "e\n");
        let events = app.session.change(Settings::default()).unwrap();
        app.ui.show_change(events, app.session);
        assert_shows(app, (80, 24), ["n~ = ñ"]);
    });
}

#[test]
fn no_translated_game_screen_overflows() {
    let (list, _folder) = playing(ANIMALS);
    let of_mode = |mode| Settings { mode, lives: Some(2), seed: Some(1), ..Settings::default() };
    let (rounds, teams) = (Some(Rounds::Count(2)), TeamNames::parse("Owls,Foxes").ok());
    let games = [
        (list.clone(), "a z z 1 cat quit ? ? walrus x y"),
        (
            Settings { rounds, teams, lives: Some(1), ..list.clone() },
            "a ? ? walrus x quit - z x y stop n",
        ),
        (Settings { mode: Mode::Classic, ..list.clone() }, "z cat w a l r u s"),
        (Settings { spell: true, ..list.clone() }, "1 walros walrus walros walrus y ?"),
        (Settings { instant: true, ..list.clone() }, "1"),
        (Settings { mode: Mode::Evil, ..list }, "?"),
        (of_mode(Mode::Daily), "?"),
        (of_mode(Mode::Friend), "r2 ox z q"),
        (of_mode(Mode::Reverse), "undo 1 25 ! 26 help no no x otter"),
    ];
    for &language in i18n::languages() {
        for (settings, moves) in &games {
            let mut settings = settings.clone();
            // Words of the same language bring its hint on typing its letters.
            settings.words.language = settings.words.file.is_some().then(|| language.to_owned());
            with_app(language, settings, |app| {
                for typed in moves.split(' ').map(Some).chain([None]) {
                    assert_game_fits(app, SMALL);
                    assert_game_fits(app, USUAL);
                    let enter = if app.session.display().is_instant { "" } else { "\n" };
                    typed.inspect(|typed| press(app, &(typed.replace('-', "") + enter)));
                }
            });
        }
    }
}

/// Moves the mark through a page. No row may be cut short, and the keys must stay.
fn assert_page_fits(app: &mut App, rows: usize) {
    for _ in 0..rows {
        for size in [SMALL, USUAL] {
            let screen = drawn(app, size);
            // The heading may be the path of a folder, of any length.
            let body = screen.lines().skip(1 + usize::from(size == USUAL)).collect::<String>();
            assert!(!body.contains('…'), "{screen}");
            assert_has(&screen, &msg!("hangman-key-back"));
        }
        app.handle(&DOWN);
    }
}

#[test]
fn no_translated_menu_page_overflows() {
    let (list, _folder) = playing(ANIMALS);
    let settings = Settings { rounds: Some(Rounds::All), ..list };
    for &language in i18n::languages() {
        let words = WordChoice { language: Some(language.to_owned()), ..WordChoice::default() };
        let built_in = Settings { words, ..settings.clone() };
        for settings in [&settings, &built_in] {
            with_app(language, settings.clone(), |app| {
                // Each row of the first page between "Back to the game" and "Quit".
                for first in 1..=5 {
                    open_page(app, &[first]);
                    assert_page_fits(app, 14);
                }
                // Learn words, Teach a class and Settings.
                for (first, rows) in [(2, 0..6), (3, 1..9), (4, 1..8)] {
                    for second in rows {
                        open_page(app, &[first, second]);
                        // Only the names in the list's folder are known.
                        if !drawn(app, LARGE).contains(&msg!("hangman-text-title")) {
                            assert_page_fits(app, 6);
                        }
                    }
                }
            });
        }
    }
}

/// Opens the menu afresh, and takes the row that is so far below the mark on each page.
fn open_page(app: &mut App, rows: &[usize]) {
    if !drawn(app, USUAL).contains(&msg!("hangman-key-menu").replace(" :", ":").replace(':', "")) {
        app.handle(&Input::Interrupt);
    }
    press(app, "\x1b");
    for &row in rows {
        (0..row).for_each(|_| app.handle(&DOWN));
        press(app, "\n");
    }
}

#[test]
fn the_menu_sets_the_language_to_learn_and_the_one_to_speak() {
    // Up from the top of the settings, past their last two rows, to a setting of language.
    let choose = |app: &mut App, rows_up, code| {
        open_page(app, &[4]);
        (0..rows_up).for_each(|_| app.handle(&Input::Arrow(Arrow::Up)));
        press(app, "\n");
        let row = i18n::languages().iter().position(|&known| known == code).unwrap();
        drawn(app, SMALL);
        app.handle(&Input::Click(Position::new(20, 1 + u16::try_from(row).unwrap())));
    };
    let words = WordChoice { topics: vec!["animals".to_owned()], ..WordChoice::default() };
    with_app("en", Settings { words, ..Settings::default() }, |app| {
        choose(app, 4, "es");
        assert_shows(app, USUAL, ["hangman --topic animals --language es --interface en"]);
        press(app, "\x1b\x1b?");
        assert_shows(app, USUAL, ["n ñ o", "n~", "Topic: ", "Translation: "]);
        choose(app, 3, "de");
        assert_shows(app, USUAL, ["Ich spreche", "--topic animals --language es --interface de"]);
    });
}
