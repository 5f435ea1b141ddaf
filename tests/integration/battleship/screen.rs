//! The full screen, in a real pseudo-terminal.

use super::{all_cells, battleship, story, sweep};

#[test]
fn a_seed_gives_the_same_game_as_in_line_mode_and_the_result_stays_behind() {
    let in_lines = sweep("--seed 7 -d hard");
    let story = story(&in_lines);
    let mut live = battleship("--seed 7 -d hard").in_terminal(80, 24);
    live.shows("Place your five ships.").press("*").shows("Your fleet is ready.");
    for (cell, lines) in all_cells().zip(story.chunks_exact(2)) {
        live.press(&format!("{cell}\r")).shows(lines[0]).shows(lines[1]);
    }
    live.shows("Play again? (y/n)").press("n").ends_cleanly().shows("You lost.");
}

#[test]
fn a_click_fires_and_a_resize_loses_nothing() {
    let mut live = battleship("--seed 7").in_terminal(80, 24);
    live.shows("Place your five ships.").press("*").shows("Your fleet is ready.");
    live.press("\x1b[<0;51;10M").shows("You fire at B7: ");
    live.resize(30, 8)
        .shows("too small")
        .resize(40, 12)
        .shows("Tab other sea")
        .shows("You fire at B7:");
    live.press("\x03").ends_cleanly();
}

#[test]
fn a_mistyped_cell_is_shown_and_refused_and_the_menu_asks_first() {
    let mut live = battleship("--seed 1").in_terminal(80, 24);
    live.shows("Place your five ships.").press("*").shows("Your fleet is ready.");
    live.press("c11").shows("Your shot: c11").press("\r").shows("\"c11\" is off the board.");
    live.press("\x1b")
        .shows("Game menu")
        .press("7\r")
        .shows("Do you want to quit?")
        .press("\r")
        .shows("Your shot:");
    live.press("stop\r").ends_cleanly();
}
