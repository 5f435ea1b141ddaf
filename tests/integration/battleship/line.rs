//! Line mode, as a script sees it.

use super::{battleship, story, sweep};

#[test]
fn a_seeded_game_is_the_same_on_every_system() {
    let ran = sweep("--seed 7 -d HARD");
    let story = story(&ran);
    assert_eq!(story[..2], ["You fire at A1: miss.", "Computer fires at F6: miss."]);
    assert_eq!(story[story.len() - 2..], ["Computer fires at G2: sunk Battleship.", "You lost."]);
    ran.shows("You lost.\nPlay again? (y/n)").mentions("The game is over").ends_cleanly();
    assert!(ran.stdout.is_ascii() && !ran.stdout.contains('\x1b'));
}

#[test]
fn sinking_all_five_wins_and_another_game_is_offered() {
    let hulls = "b4 b5 b6 b7 e7 f7 g7 h8 h9 h10 b10 c10 d10 e10 f10 e2 f2".split(' ');
    let moves = ["random"].into_iter().chain(hulls).chain(["maybe", "y", "quit"]);
    let ran = battleship("--seed 7").typing(moves);
    ran.shows("Enemy: all sunk").shows("You won!\nPlay again? (y/n)").mentions(": sunk Destroyer.");
    ran.mentions("\"maybe\" is no answer here.")
        .shows_times("Place your five ships.", 2)
        .ends_cleanly();
}

#[test]
fn the_board_shows_both_seas_and_no_enemy_ship() {
    battleship("")
        .typing(["place carrier a1 across", "place destroyer c2 down", "board"])
        .shows_times(
            "   Your sea                    Computer's sea
   A B C D E F G H I J         A B C D E F G H I J
 1 C C C C C . . . . .       1 . . . . . . . . . .
 2 . . D . . . . . . .       2 . . . . . . . . . .
 3 . . D . . . . . . .       3 . . . . . . . . . .",
            2,
        );
}

#[test]
fn each_refusal_has_its_own_message() {
    let dialogue = [
        ("place carrier g1 across", "\"place carrier g1 across\" puts the Carrier off the board."),
        ("place carrier a1 across", "Carrier placed at A1 across."),
        ("place carrier a2 across", "Carrier has already been placed on the board."),
        ("place cruiser b1 down", "\"place cruiser b1 down\" puts the Cruiser across the Carrier."),
        ("remove cruiser", "Cruiser is not on the board"),
        (
            "b7",
            "Place every ship before you fire. Missing: Battleship, Cruiser, Submarine, Destroyer.",
        ),
        ("place canoe a1 down", "\"place canoe a1 down\" names no ship."),
        ("place cruiser", "\"place cruiser\" is not a placement."),
        ("remove carrier", "Carrier taken back."),
        ("random", "Your fleet is ready."),
        ("k11", "\"k11\" is off the board."),
        ("fire away", "\"fire away\" names no cell."),
        ("\x1b[2J", "\"\u{fffd}[2J\" is not a command."),
        ("7b", "You fire at B7: "),
        ("fire b7", "You have already fired at B7."),
        ("remove carrier", "Ships cannot be moved after the first shot."),
        ("help", "b7, 7b or fire b7 "),
    ];
    let ran = battleship("").typing(dialogue.map(|(typed, _)| typed));
    let mut lines = ran.stdout.lines();
    for (typed, answer) in dialogue {
        assert!(lines.any(|line| line.starts_with(answer)), "{typed}:\n{}", ran.stdout);
    }
    assert_eq!(story(ran.ends_cleanly()).len(), 2);
}

#[test]
fn an_unknown_level_is_refused() {
    battleship("-d brutal").without_input().is_refused("easy, medium, hard");
}

#[test]
fn the_man_page_has_the_server_and_the_commands() {
    battleship("generate man")
        .without_input()
        .mentions("battleship serve")
        .mentions("TYPED COMMANDS");
}
