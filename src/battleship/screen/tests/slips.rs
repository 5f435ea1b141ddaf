//! A slip never plays a move, and never ends a game.

use super::support::TestScreen;
use crate::battleship::flow::Phase;
use crate::battleship::rules::Side;
use crate::terminal::Input;

/// A game in each of its stages: placing, before the first shot, under way and over.
fn stages() -> [TestScreen; 4] {
    let mut stages = [(); 4].map(|()| TestScreen::new(80, 24));
    stages[1].press("random\r");
    stages[2].press("*b7\r");
    stages[3].lose();
    stages
}

#[test]
fn a_cell_that_is_off_the_board_is_shown_and_refused() {
    for before in ["", "*"] {
        for typed in ["k5", "c11", "d0", "11c", "s5", "r10"] {
            let mut screen = TestScreen::new(80, 24);
            let flow = screen.press(before).flow();
            screen.press(typed).shows(&format!(": {typed}"));
            screen.press("\r").shows(&format!("\"{typed}\" is off the board."));
            assert_eq!(screen.press("\r").flow(), flow, "{typed}");
        }
    }
}

#[test]
fn no_letter_or_digit_but_an_answer_does_anything_before_enter() {
    for mut screen in stages() {
        let flow = screen.flow();
        let answers = if screen.view().phase.is_over() { "yn" } else { "" };
        let keys = ('a'..='z').chain('0'..='9').filter(|&key| !answers.contains(key));
        for key in keys.map(String::from) {
            assert_eq!(screen.press(&key).ui.field.text(), key);
            assert_eq!(screen.press("\x1b").flow(), flow, "{key}");
        }
    }
}

#[test]
fn a_word_is_never_taken_for_its_letters() {
    for word in ["stop", "QUIT", "help", "sotp", "rubbish", "submarine", "under", "sure", "a-*/"] {
        for mut screen in stages() {
            let flow = screen.flow();
            screen.press(word).shows(&format!(" {word}")).press("\r");
            assert_eq!(screen.flow(), flow, "{word}");
            assert_eq!(screen.ui.finished, ["stop", "QUIT"].contains(&word), "{word}");
            if word == "help" {
                screen.shows("Sink all five ships");
            }
        }
    }
}

#[test]
fn a_shortcut_can_be_followed_at_once_by_a_cell_a_command_or_another_shortcut() {
    TestScreen::new(80, 24).press("/a1\r").shows("Carrier placed at A1 down.");
    TestScreen::new(80, 24).press("//e5\r").shows("Carrier placed at E5 across.");
    assert!(TestScreen::new(80, 24).press("/*-stop\r").ui.finished);
    TestScreen::new(80, 24).press("*fire b7\r").shows("You fire at B7");
}

#[test]
fn quitting_a_game_from_the_menu_asks_first_and_only_a_yes_quits() {
    for mut screen in stages().into_iter().skip(1).take(2) {
        let flow = screen.flow();
        for stay in ["\r", "n", "n\r", "\x1b", "1\r"] {
            screen.press("\x1b7\r").shows("Do you want to quit? (y/n)");
            screen.press(stay).shows("Your sea");
        }
        assert_eq!((screen.flow(), screen.ui.finished), (flow, false));
        assert!(screen.press("\x1b7\ry").ui.finished);
    }
}

#[test]
fn one_key_too_many_plays_nothing() {
    for (keys, extra) in [
        ("*", "\r"),
        ("*b7\r", "\r"),
        ("a1\r", "\r"),
        ("a1\rb2\x08\x08", "\x08\x08"),
        ("*\r?\r", "\r"),
        ("*\r\x1b\r", "\r"),
        ("a1\ra2\ra3\ra4\ra5\r", "\r"),
    ] {
        let mut screen = TestScreen::new(80, 24);
        let flow = screen.press(keys).flow();
        assert_eq!(screen.press(extra).flow(), flow, "{keys:?}");
    }
    let mut screen = TestScreen::new(80, 24);
    let flow = screen.lose().press("y\r").flow();
    assert_eq!(screen.press("\r").flow(), flow);
}

#[test]
fn the_mouse_passing_by_does_not_change_what_enter_does() {
    let mut screen = TestScreen::new(80, 24);
    screen.press("*\r").mouse(Input::Hover, Side::Two, "e5").press("\r");
    screen.shows("You fire at A1").press("\x1b");
    for y in 0..24 {
        screen.input(&Input::Hover((22, y).into())).shows("► 1 Back to the game");
    }
}

#[test]
fn a_double_click_does_not_fire_at_the_sea_that_took_the_place_of_yours() {
    let mut screen = TestScreen::new(40, 12);
    let click = Input::Click(screen.press("a1\ra2\ra3\ra4\r").position(Side::One, "a9"));
    screen.input(&click).input(&click);
    assert_eq!((screen.view().phase, screen.view().turn()), (Phase::Firing, 0));
    screen.input(&click).shows("You fire at A9");
}
