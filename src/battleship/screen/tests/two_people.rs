//! Two people at one screen.

use super::support::TestScreen;
use crate::battleship::flow::Phase;
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::Side;
use crate::battleship::testing::cell;
use crate::terminal::Input;

/// Whether the cells of a sea have a ship's letter, or a cursor, in them.
fn shows_a_ship(screen: &TestScreen) -> bool {
    let rows = screen.rows();
    let mut cells = screen.ui.grids.iter().flat_map(|(_, grid)| grid.positions());
    cells.any(|at| {
        let sign = rows[usize::from(at.y)].chars().nth(at.x.into()).unwrap();
        "CBRSD■[>".contains(sign)
    })
}

#[test]
fn nothing_of_a_fleet_stays_on_the_screen_once_it_is_hidden() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut screen = TestScreen::against(Opponent::Human, width, height);
        screen.press("Ann\rBob\r").shows_wrapped("Ann, place your five ships. Bob, look away!");
        for _ in Side::ALL {
            screen.press("*-/j8\r").shows_wrapped("Your fleet is ready.");
            assert!(shows_a_ship(&screen));
            assert!(!shows_a_ship(screen.press("\r")));
            assert_eq!(screen.ui.aim.cell, cell("a1"));
        }
        screen.shows_wrapped("You can both look now. Ann fires first.");
        assert!(!shows_a_ship(screen.press("\t")));
    }
}

#[test]
fn each_person_finds_the_cursor_at_their_last_shot_and_one_enter_too_many_fires_nothing() {
    let mut screen = TestScreen::against(Opponent::Human, 80, 24);
    screen.press("\r\r*\r*\rc3\r").shows("Player 1 fires at C3: ");
    screen.press("h8\r\r").shows("Player 1, your shot:");
    assert_eq!((screen.ui.aim.cell, screen.view().turn()), (cell("c3"), 1));
}

#[test]
fn a_mouse_alone_starts_a_match_and_a_double_click_fires_once() {
    for (width, height) in [(80, 24), (40, 12)] {
        let mut screen = TestScreen::new(width, height);
        screen.click("Esc menu").click("Play with a friend");
        screen.click("Enter confirm").click("Enter confirm");
        screen.click("* random").click("Enter hide").click("* random").click("Enter hide");
        let click = Input::Click(screen.position(Side::Two, "e5"));
        screen.input(&click).input(&click).shows_wrapped("Player 1 fires at E5");
        assert_eq!(screen.view().log().count(), 1);
        screen.mouse(Input::Click, Side::One, "a1").shows_wrapped("Player 2 fires at A1");
        screen.click("Esc menu").click("Play the computer").click("2 Play the computer");
        let view = screen.view();
        assert_eq!((view.opponent, view.phase), (Opponent::Computer, Phase::Placing));
    }
}
