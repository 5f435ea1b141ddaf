//! Playing by keys, by typing and by mouse.

use super::support::TestScreen;
use crate::battleship::flow::Phase;
use crate::battleship::level::Level;
use crate::battleship::rules::Side;
use crate::battleship::testing::cell;
use crate::terminal::{Arrow, Input};

#[test]
fn the_preview_follows_the_cursor_turns_and_warns_without_colour() {
    let mut screen = TestScreen::new(80, 24);
    screen.shows(" 1 [■] ■  ■  ■  ■  · ").shows("Carrier    >>>>>");
    screen.press("h1").shows("· [!] !  ! ║");
    screen.press("\r").shows("\"H1 across\" puts the Carrier off the board.");
    screen.press("/\r").shows("Carrier placed at H1 down.").shows("Battleship >>>>");
    screen.press("\r").shows("puts the Battleship on top of the Carrier");
    screen.press("a3/\r").shows("Battleship placed at A3 across.");
}

#[test]
fn arrows_stop_at_the_edges_and_make_no_move() {
    let mut screen = TestScreen::new(80, 24);
    for (arrows, end) in [([Arrow::Down, Arrow::Right], "j10"), ([Arrow::Up, Arrow::Left], "a1")] {
        for arrow in arrows.repeat(11) {
            screen.input(&Input::Arrow(arrow));
        }
        assert_eq!(screen.ui.aim.cell, cell(end));
    }
    screen.input(&Input::Paste("*".to_owned())).press("\x1b");
    assert_eq!(screen.flow(), TestScreen::new(80, 24).flow());
    screen.press("*").input(&Input::Arrow(Arrow::Down)).press(" ").shows("You fire at A2");
}

#[test]
fn ships_are_chosen_in_any_order_and_taken_back() {
    let mut screen = TestScreen::new(80, 24);
    screen.press("-").shows("Carrier is not on the board");
    screen
        .press("\t\t\t\tc10\r")
        .shows("Destroyer placed at C10 across.")
        .shows("Carrier    >>>>>");
    screen.press("a1\r\t\x08").shows("Carrier taken back.");
    screen.press("*").shows("Your fleet is ready.").press("-").shows("Submarine taken back.");
    screen.press("\rc10\r").shows("You fire at C10");
    screen.press("remove carrier\r").shows("cannot be moved after the first shot");
}

#[test]
fn undo_takes_back_the_newest_ship_by_key_or_by_word() {
    for undo in ["<", "-", "undo\r", "/undo\r"] {
        let mut screen = TestScreen::new(80, 24);
        screen.press("place destroyer a1 down\rplace carrier c1 down\r");
        screen.press(undo).shows("Carrier taken back.");
        screen.press("*b7\r").press(undo).shows("cannot be moved after the first shot");
    }
}

#[test]
fn y_needs_no_enter_and_what_follows_from_habit_does_no_harm() {
    for yes in ["y", "Y\r", "yes\r"] {
        let mut screen = TestScreen::new(80, 24);
        screen.lose().press(yes).shows("Place your five ships.");
        assert!(screen.ui.field.is_empty());
    }
}

#[test]
fn the_commands_of_line_mode_can_be_typed() {
    let mut screen = TestScreen::new(80, 24);
    screen.press("place cruiser b2 down\r").shows("Cruiser placed at B2 down.");
    screen.press("remove cruiser\r").shows("Cruiser taken back.").shows("Carrier    >>>>>");
    screen.press("\t").shows(" 1 [■] ■  ■  ■  · ");
    screen.press("random\r").shows("Your fleet is ready.");
    screen.press("fire 7b\r").shows("You fire at B7");
}

#[test]
fn the_mouse_places_rotates_picks_up_and_fires_at_any_size() {
    for (width, height) in [(80, 24), (64, 12), (200, 50)] {
        let mut screen = TestScreen::new(width, height);
        screen.mouse(Input::Hover, Side::One, "e4").mouse(Input::Hover, Side::Two, "a1");
        assert_eq!(screen.ui.aim.cell, cell("e4"));
        screen.mouse(Input::RightClick, Side::One, "j2").mouse(Input::Click, Side::One, "j2");
        screen.shows("J2 down").mouse(Input::Click, Side::One, "j6").shows("Carrier taken");
        screen.mouse(Input::Click, Side::Two, "b7").shows("Missing:");
        screen.press("*").input(&Input::Click((0, 0).into()));
        screen.mouse(Input::Click, Side::Two, "b7").shows("You fire at B7");
        assert_eq!(screen.view().turn(), 1);
    }
}

#[test]
fn a_mouse_alone_meets_no_dead_end() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut screen = TestScreen::new(width, height);
        screen.click("Destroyer").click("/ rotate").mouse(Input::Click, Side::One, "j9");
        screen.shows_wrapped("Destroyer placed at J9 down.");
        screen.click("Esc menu").click("Help").click("Sink all").click("* random");
        screen
            .click("? help")
            .click("Esc back")
            .click("Esc menu")
            .click("Difficulty")
            .shows("hard");
        assert_eq!(screen.view().level, Level::Hard);
        screen.click("New game").click("2 New game").shows("Place your five");
        screen.lose().click("Play again?").shows("Place your five");
        screen.lose().click("y play again").shows("Place your five");
        assert!(screen.lose().click("n quit").ui.finished);
    }
}

#[test]
fn the_menu_takes_numbers_arrows_and_commands() {
    let mut screen = TestScreen::new(80, 24);
    screen.press("*b7\r\x1b").shows("► 1 Back to the game").press("\r").shows("Your shot:");
    screen.press("\x1b9\r").shows("Please type a number from 1 to 7, not \"9\".");
    screen.press("4\r\r").shows("The difficulty is now easy.").press("\r").shows("now medium");
    screen.press("help\r").shows("Sink all five").press("\x1b\x1bboard\r").shows("Your shot:");
    screen.press("\x1b").input(&Input::Arrow(Arrow::Down)).press("\r").shows("Give up this game");
    screen.press("maybe\r").shows("Please type y or n");
    assert_eq!(screen.view().turn(), 1);
    screen.press("y\r").shows("Place your five ships.");
    assert!(screen.press("\x1bquit\r").ui.finished);
}

#[test]
fn the_menu_goes_round_the_languages_and_keeps_the_game() {
    let mut screen = TestScreen::new(80, 24);
    let flow = screen.press("place carrier a1 down\r\x1b").flow();
    screen.click("Language").shows("Sprache").shows("Deutsch").press("\r").shows("Español");
    assert_eq!(screen.press("\x1b").shows("Portaaviones").flow(), flow);
    screen.press("place acorazado b1 vertical\r").shows("Acorazado queda en B1 vertical.");
    screen.press("\x1b6\r").shows("Français").press("\r").shows("Italiano");
    screen.press("\r").shows("Português").press("\r").shows("English");
}

#[test]
fn the_smallest_screen_shows_one_sea_and_fires_only_at_one_in_view() {
    let mut screen = TestScreen::new(40, 12);
    screen.shows("Your sea").press("*\r").shows("Computer's sea").press("\t").shows("Your sea");
    screen.press("\r").shows("Computer's sea").press("board\r").shows("Your sea");
    assert_eq!(screen.view().turn(), 0);
    screen.press("b7\r").shows("You fire at B7").shows("Computer fires").shows("Esc menu");
}

#[test]
fn the_end_is_summed_up_and_stays_in_view_until_it_is_answered() {
    for (width, height) in [(80, 24), (76, 23), (40, 12)] {
        let mut screen = TestScreen::new(width, height);
        let view = screen.lose().view();
        let tallies = Side::ALL.map(|side| view.tally(side));
        let summary = format!(
            "You: {} shots, {} hits. Computer: {} shots, 17 hits.",
            tallies[0].shots, tallies[0].hits, tallies[1].shots
        );
        screen.shows("You lost.").shows_wrapped(&summary).shows("Play again?");
        screen.press("\r\r").shows_wrapped("Type y to play again, or n to quit.");
        screen.press("x\r").shows_wrapped("Please type y or n").shows("You lost.");
        assert_eq!(screen.view().phase, Phase::Over { winner: Side::Two });
        screen.press("y\r").shows("Place your five");
        assert!(screen.ui.last_result.ends_with(&[summary, "You lost.".to_owned()]));
    }
}
