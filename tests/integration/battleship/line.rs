//! Line mode, as a script sees it.

use super::{all_cells, battleship, story, sweep};

#[test]
fn a_seeded_game_is_the_same_on_every_system() {
    let ran = sweep("--seed 7 -d HARD");
    let story = story(&ran);
    assert_eq!(story[..2], ["You fire at A1: miss.", "Computer fires at E7: miss."]);
    assert_eq!(story[story.len() - 2..], ["Computer fires at B3: sunk Destroyer.", "You lost."]);
    ran.shows("You lost.\nPlay again? (y/n)").mentions("The game is over").ends_cleanly();
    assert!(ran.stdout.is_ascii() && !ran.stdout.contains('\x1b'));
}

#[test]
fn sinking_all_five_wins_and_another_game_is_offered() {
    let hulls = "b4 b5 b6 b7 e7 f7 g7 h8 h9 h10 b10 c10 d10 e10 f10 e2 f2".split(' ');
    let moves = ["random"].into_iter().chain(hulls).chain(["maybe", "", "y", "quit"]);
    let ran = battleship("--seed 7").typing(moves);
    ran.mentions("You: 17 shots, 17 hits. Computer: 16 shots, ");
    ran.shows("Type y to play again, or n to quit.");
    ran.shows("Enemy: all sunk").shows("You won!\nPlay again? (y/n)").mentions(": sunk Destroyer.");
    ran.mentions("Please type y or n, not \"maybe\".")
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
        (
            "place cruiser b1 down",
            "\"place cruiser b1 down\" puts the Cruiser on top of the Carrier.",
        ),
        ("remove cruiser", "Cruiser is not on the board"),
        (
            "b7",
            "Place every ship before you fire. Missing: Battleship, Cruiser, Submarine, Destroyer.",
        ),
        ("place canoe a1 down", "\"place canoe a1 down\" does not name a ship."),
        ("place cruiser", "\"place cruiser\" is not a placement."),
        ("remove carrier", "Carrier taken back."),
        ("random", "Your fleet is ready."),
        ("k11", "\"k11\" is off the board."),
        ("fire away", "\"fire away\" does not name a cell."),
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
fn stop_and_quit_leave_at_every_prompt() {
    for word in ["stop", "QUIT"] {
        for before in [0, 1, 101] {
            let moves = ["random".to_owned()].into_iter().chain(all_cells()).take(before);
            let ran = battleship("--seed 7").typing(moves.chain([word, "help"].map(String::from)));
            assert!(!ran.ends_cleanly().stdout.contains("Show both seas"), "{word} after {before}");
        }
    }
}

#[test]
fn a_screen_reader_gets_no_grid_and_board_describes_the_position() {
    let fleet = ["carrier a1", "battleship a2", "cruiser a3", "submarine a4", "destroyer a5"];
    let mut moves = fleet.map(|ship| format!("place {ship} across")).to_vec();
    moves.insert(1, "board".to_owned());
    moves.extend("board e2 f2 b4 a1 c1 j10 board help".split(' ').map(String::from));
    let ran = battleship("--seed 7 --screen-reader").typing(moves);
    ran.shows("Your sea:\nCarrier, from A1 to E1: not hit.\nTo place: Battleship (4), Cruiser (3), Submarine (3), Destroyer (2)");
    ran.shows("You have not fired yet.").mentions("The computer has missed ");
    ran.shows(
        "Computer's sea:
Enemy: Carrier (5), Battleship (4), Cruiser (3), Submarine (3)
Destroyer, from E2 to F2: sunk.
Your hits on ships that are still afloat: B4.
Your misses in row 1: A1, C1.
Your misses in row 10: J10.
Your shot:",
    );
    assert!(!ran.stdout.contains("A B C") && !ran.stdout.contains("is water"), "{}", ran.stdout);

    let moves = ["random".to_owned()].into_iter().chain(all_cells().take(26));
    let ran = battleship("--seed 7 -d hard --screen-reader").typing(moves.chain(["board".into()]));
    ran.mentions("Carrier, from F10 to J10: hit at F10, H10.").ends_cleanly();
}

#[test]
fn a_screen_reader_hears_which_ship_was_hit_and_can_ask_about_one_row() {
    let moves = ["random".to_owned()].into_iter().chain(all_cells().take(26));
    let rows = ["row 10", "row 2", "row 11"].map(String::from);
    let ran = battleship("--seed 7 -d hard --screen-reader").typing(moves.chain(rows));
    ran.shows("Computer fires at F10: hit.\nThat is your Carrier.");
    let hits =
        story(&ran).into_iter().filter(|line| line.starts_with('C') && line.ends_with("hit."));
    assert_eq!(ran.values("That is your ").len(), hits.count());
    ran.mentions("F10 Carrier hit, G10 Carrier, H10 Carrier hit");
    ran.shows("Computer's sea, row 10: nothing to see.");
    ran.mentions("Computer's sea, row 2: A2 miss, B2 miss, C2 miss, D2 miss, E2 Destroyer sunk,");
    ran.mentions("\"row 11\" does not name a row.");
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
        .mentions(".SS Opponent")
        .mentions("TYPED COMMANDS");
}
