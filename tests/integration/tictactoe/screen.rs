//! The full screen, in a real pseudo-terminal.

use super::{Computer, tictactoe};
use crate::support::Live;

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const CLICK: u8 = 0;
const HOVER: u8 = 35;

/// Sends a mouse event to this many rows under the first character of `text`.
fn point(live: &mut Live, button: u8, text: &str, below: usize) {
    let rows: Vec<String> = live.shows(text).pty().screen().rows(0, 200).collect();
    let (row, before) =
        (1..).zip(&rows).find_map(|(row, line)| Some((row, line.split_once(text)?.0))).unwrap();
    live.press(&format!("\x1b[<{button};{};{}M", before.chars().count() + 1, row + below));
}

#[test]
fn arrows_typing_and_the_mouse_all_move_and_the_result_stays_behind() {
    let computer = Computer::with(&["Ada"]);
    let mut live = computer.game("ada").in_terminal(80, 24);
    live.shows("► X Ada").press(&[UP, UP, UP, LEFT, LEFT, "\r"].concat()).shows("► O Player 2");
    live.press("\r").shows("A1 is taken").press(&[RIGHT, DOWN, "\r"].concat()).shows("► X Ada");
    live.press("2\r").shows("Which column in row 2?").press("a\r").shows("► O Player 2");
    live.press("c3\r").shows("► X Ada");
    point(&mut live, CLICK, "A            B", 15);
    live.shows("Ada wins!").shows("Line: A1 A2 A3").press("\r").shows("Type 1 to play again");
    point(&mut live, CLICK, "Quit game", 0);
    assert!(live.ends_cleanly().pty().text().starts_with("Ada wins!\nWins: 1\n"));
}

#[test]
fn the_menus_take_numbers_arrows_and_the_mouse() {
    let mut live = tictactoe().in_terminal(80, 24);
    live.shows("▀▀█▀▀")
        .press(UP)
        .shows("► 4 Quick game for two guests")
        .press(&[DOWN, DOWN, "\r"].concat());
    live.shows("► 1 Start the game").press(&[DOWN, LEFT, "\r"].concat());
    live.shows("3   . | X | .").shows("X has won.").press("\r");
    point(&mut live, HOVER, "View win count", 0);
    live.press("\r").shows("Who is the opponent?").press("\x1b");
    point(&mut live, CLICK, "View win count", 0);
    live.shows("Player 1: 0 wins").press("\r1\r4\r5\ro\rJo\r");
    live.shows("O Jo").shows("Computer: unbeatable (hard) ─ 5x5").press("\x03").ends_cleanly();
}

#[test]
fn the_smallest_screen_has_room_for_everything() {
    let mut live = tictactoe().in_terminal(40, 12);
    live.shows("TIC-TAC-TOE")
        .press("2\r!\r")
        .shows("or digits.")
        .press(&["\r", DOWN, "\r2\r"].concat());
    live.shows("↑↓ scroll").press(&DOWN.repeat(60)).shows("5   . | . | . | . |[X]");
    live.press(&UP.repeat(60)).shows("Take turns").press("\r1\r1\r5\r\r\r\r");
    live.shows("A   B   C   D   E").press(UP).shows("> <").press("f9\r").shows("1 to 5.");
    live.press("a1\ra5\rb1\rb5\rc1\rc5\rd1\r").shows("1 [X]│[X]│[X]│[X]│").shows(" wins!");
    live.shows("4 Quit game").resize(30, 8).shows("too small").resize(80, 24).shows("▀▄▄▀");
    live.press("4\r").ends_cleanly();
}

#[test]
fn enter_starts_a_game_and_the_keys_of_the_other_games_work() {
    let mut live = tictactoe().args("--seed 1").in_terminal(80, 24);
    live.shows("►   Play now").press("\r").shows("Computer: casual (medium) ─ 3x3");
    live.press("a2\r").shows("Computer plays").press("<").shows("Taken back: A2");
    live.press("\x1b").shows("Back to the game").press("5\r").shows("Leave the game?");
    live.press("y").ends_cleanly();
}

#[test]
fn plain_mode_in_a_terminal_ends_on_ctrl_c() {
    let mut live = tictactoe().args("--plain").in_terminal(80, 24);
    live.shows("Choose 1-4:").press("\x03").ends_cleanly();
}
