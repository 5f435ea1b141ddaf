//! `--vs human` in line mode.

use super::{all_cells, battleship};

/// Places a ship in each of the first five rows.
fn stacked_fleet() -> Vec<String> {
    let ships = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];
    (1..).zip(ships).map(|(row, ship)| format!("place {ship} a{row} across")).collect()
}

/// Both place the same fleet and fire at the same cells, so whoever starts wins.
fn game() -> Vec<String> {
    let hulls = "a1 b1 c1 d1 e1 a2 b2 c2 d2 a3 b3 c3 a4 b4 c4 a5 b5".split(' ');
    let shots = hulls.flat_map(|cell| [cell.to_owned(), cell.to_owned()]).take(33).collect();
    [stacked_fleet(), stacked_fleet(), shots].concat()
}

#[test]
fn a_match_needs_no_extra_enter_keeps_the_score_and_lets_the_loser_start() {
    let names = ["Ann", "ann", "Bob"].map(String::from).to_vec();
    let ran = battleship("--vs human").typing([names, game(), vec!["y".into()], game()].concat());
    ran.shows("The name \"ann\" is taken. Choose another.");
    ran.shows("Bob, place your five ships. Ann, look away!")
        .shows("Bob fires at E1: sunk Carrier.");
    ran.shows("Ann: 17 shots, 17 hits. Bob: 16 shots, 16 hits.");
    ran.shows("Score: 1 for Ann, 0 for Bob\nAnn wins!\nPlay again? (y/n)");
    ran.shows("You can both look now. Bob fires first.")
        .shows("Score: 1 for Ann, 1 for Bob\nBob wins!");
    ran.never_shows("Computer").never_shows(" is not ").ends_cleanly();
}

#[test]
fn random_shows_nothing_of_either_fleet() {
    for options in ["--plain", "--screen-reader"] {
        let [one, other] = ["--seed 1", "--seed 2"].map(|seed| {
            let run = battleship("--vs human").args(options).args(seed);
            run.typing(["random", "board", "row 3", "random", "board", "row 3"])
        });
        assert_eq!(one.shows("Player 1, your shot:").stdout, other.stdout);
    }
}

#[test]
fn a_screen_reader_does_not_name_a_ship_that_is_hit_and_hidden() {
    let moves =
        [stacked_fleet(), stacked_fleet(), all_cells().take(2).collect(), vec!["board".into()]];
    let ran = battleship("--vs human --screen-reader").typing(moves.concat());
    ran.shows("Player 2 fires at B1: hit.\nPlayer 1, your shot:").never_shows("That is your");
    ran.shows("Hits on your ships that are still afloat: B1.").never_shows("from A1");
}

#[cfg(unix)]
#[test]
fn ships_placed_by_hand_go_with_their_page_and_the_lines_above_stay() {
    // Nothing scrolls out of so tall a window, so it shows all that a scrollback would hold.
    let mut game = battleship("--vs human --plain").in_terminal(80, 200);
    game.shows("Player 1");
    for next_prompt in ["Player 2, place", "your shot:"] {
        let mut fleet = stacked_fleet();
        let last = fleet.pop().unwrap();
        game.press(&(fleet.join("\r") + "\r")).shows("Submarine placed");
        assert!(game.pty().screen().alternate_screen());
        game.press(&(last + "\r")).shows(next_prompt);
        assert!(!game.pty().text().to_lowercase().contains("a1 across"), "{}", game.pty().text());
    }
    assert!(game.pty().text().starts_with("Battleship"), "{}", game.pty().text());
    game.press("quit\r").ends_cleanly();
}

#[cfg(unix)]
#[test]
fn the_page_is_closed_however_the_placing_ends() {
    for signal in ["INT", "TERM"] {
        let mut game = battleship("--vs human --plain").in_terminal(80, 200);
        game.shows("Player 1").press("place carrier a1 across\r").shows("Carrier placed");
        game.pty().signal(signal).unwrap().finish().unwrap();
        assert!(
            game.pty().is_restored() && !game.pty().text().to_lowercase().contains("a1 across"),
            "{signal}"
        );
    }
}
