//! The screen grows with the terminal, and nothing overflows in any language.

use super::support::TestScreen;
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::Side;
use crate::battleship::wording;
use crate::i18n::{self, msg};
use crate::terminal::{Input, Tone};

fn in_every_language_and_size(check: impl Fn(&mut TestScreen)) {
    for code in i18n::languages() {
        i18n::switch_to(code);
        for (width, height) in [(80, 24), (76, 23), (40, 12)] {
            check(&mut TestScreen::new(width, height));
        }
    }
}

#[track_caller]
fn shows_notices(screen: &mut TestScreen) {
    let notices = screen.ui.notices.clone();
    assert!(!notices.is_empty());
    for notice in notices {
        screen.shows_wrapped(&notice.text);
    }
}

#[track_caller]
fn shows_keys(screen: &mut TestScreen, hints: &[String]) {
    for (key, action) in hints.iter().map(|hint| hint.split_once(':').unwrap()) {
        screen.shows(&format!("{} {}", key.trim(), action.trim()));
    }
}

#[test]
fn the_seas_grow_with_the_terminal() {
    let sizes = [(40, 12), (80, 24), (120, 36), (200, 50), (300, 24), (80, 90)];
    let grids = sizes.map(|(width, height)| {
        let (_, grid) = TestScreen::new(width, height).ui.grids[0];
        (grid.width, grid.height)
    });
    assert_eq!(grids, [(20, 10), (30, 10), (50, 20), (70, 30), (30, 10), (30, 10)]);
}

#[test]
fn every_size_has_a_whole_sea_and_the_keys() {
    for width in (40..130).step_by(3) {
        for height in [12, 13, 22, 23, 24, 32, 33, 43] {
            let mut screen = TestScreen::new(width, height);
            screen.shows("Esc menu").shows("Place your five").shows("10 ");
            assert!(screen.ui.grids.iter().all(|(_, grid)| grid.right() <= width));
        }
    }
}

#[test]
fn every_message_of_a_game_fits() {
    let long = "x".repeat(40);
    let lines = [
        "h1".to_owned(),
        format!("remove {long}"),
        format!("place carrier {long} down"),
        format!("fire {long}"),
        long,
        "fire a1".to_owned(),
        "remove battleship".to_owned(),
        "a1".to_owned(),
        "b1".to_owned(),
        "place carrier a9 across".to_owned(),
        "random".to_owned(),
        "k11".to_owned(),
        "e2".to_owned(),
        "f2".to_owned(),
        "f2".to_owned(),
        "row 2".to_owned(),
        "row 0".to_owned(),
        "remove carrier".to_owned(),
    ];
    in_every_language_and_size(|screen| {
        screen.ui.notices.push(Tone::Accent.on(msg!("language-hint", code = "xx")));
        shows_notices(screen.input(&Input::Redraw));
        let keys = [msg!("battleship-key-place-rest"), msg!("battleship-key-turn")];
        shows_keys(screen, &[keys.to_vec(), vec![msg!("battleship-key-menu")]].concat());
        for line in &lines {
            shows_notices(screen.input(&Input::Paste(line.clone())).press("\r"));
        }
        let title = wording::sea(Side::Two, &screen.view());
        screen.press("a1").shows_wrapped(&title);
        shows_keys(screen, &[msg!("battleship-key-menu"), msg!("battleship-key-help")]);
    });
}

#[test]
fn the_help_and_the_menus_fit() {
    in_every_language_and_size(|screen| {
        screen.press("a1\r?");
        for line in msg!("battleship-screen-keys").lines() {
            screen.shows(line);
        }
        screen.press("\x1b\x1b9\r");
        shows_notices(screen);
        shows_keys(screen, &[msg!("battleship-key-choose"), msg!("battleship-key-back")]);
        for item in [
            msg!("battleship-menu-back"),
            msg!("battleship-menu-new-game"),
            msg!("battleship-menu-difficulty"),
            wording::level(screen.view().level),
            msg!("battleship-menu-two-players"),
            msg!("battleship-menu-language"),
            msg!("language-name"),
            msg!("battleship-menu-quit"),
            msg!("battleship-ask-choice"),
        ] {
            screen.shows(&item);
        }
        screen.press("2\r").shows_wrapped(&msg!("battleship-ask-new-game"));
        shows_notices(screen.press("xyz\r"));
        screen.press("n\r\x1b7\r").shows_wrapped(&msg!("battleship-ask-quit"));
    });
}

#[test]
fn the_end_of_a_game_fits() {
    in_every_language_and_size(|screen| {
        let summary = wording::summary(&screen.lose().view()).text;
        assert!(!screen.ui.grids.is_empty(), "the result hides the sea: {:#?}", screen.rows());
        for keys in ["", "\r", "xyz\r"] {
            screen.press(keys).shows_wrapped(&msg!("you-lost")).shows_wrapped(&summary);
            screen.shows_wrapped(&msg!("play-again"));
            shows_keys(screen, &[msg!("battleship-key-again"), msg!("battleship-key-quit")]);
        }
        shows_notices(screen);
    });
}

#[test]
fn every_step_of_a_game_for_two_fits() {
    for code in i18n::languages() {
        i18n::switch_to(code);
        for (width, height) in [(80, 24), (76, 23), (40, 12)] {
            let mut screen = TestScreen::against(Opponent::Human, width, height);
            for keys in ["", "!\r", "Maximiliane\r", "Bartholomew\r", "*", "\r", "*", "\r", "j10\r"]
            {
                let prompt = wording::prompt(&screen.press(keys).view());
                shows_notices(screen.shows_wrapped(&prompt));
            }
            screen.press("j10\r").finish();
            let [.., score, result] = &screen.ui.last_result.clone()[..] else { panic!() };
            screen.shows_wrapped(score).shows_wrapped(result).shows_wrapped(&msg!("play-again"));
        }
    }
}

#[test]
fn a_message_that_hides_the_sea_goes_at_the_next_key_or_click_which_plays_nothing() {
    for input in [Input::Enter, Input::Click((5, 5).into())] {
        let mut screen = TestScreen::new(40, 12);
        screen.ui.notices = vec![Tone::Caution.on("word ".repeat(60))];
        let flow = screen.input(&Input::Redraw).flow();
        shows_notices(&mut screen);
        assert!(screen.ui.grids.is_empty());
        assert_eq!(screen.input(&input).shows("A B C").flow(), flow);
    }
}
