//! Games, menus and options in line mode.

use super::{Computer, STARTER_WINS, tictactoe};
use crate::support::Run;

const LOGO_ROW: &str = r"  |_| |_|\___|   |_|\__,_|\___|    |_|\___/ \___|";

fn friends() -> Run {
    tictactoe().args("--vs human --first me")
}

#[test]
fn the_game_with_no_set_up_asks_for_a_move_at_once() {
    let ran = tictactoe().args("--vs random --first me").without_input();
    ran.ends_cleanly().never_shows(LOGO_ROW).shows("Player 1 (X), move:");
}

#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let ran = tictactoe().args("--vs UNBEATABLE --first me --seed 1").typing(["a1", "b1", "a2"]);
    assert_eq!(ran.values("Computer plays "), ["B2.", "C1.", "A3."]);
    ran.shows("Computer wins!").never_shows("Wins:").ends_cleanly();
    let ran = tictactoe().args("--vs random --board 5 --seed 7").typing(["a1", "e5", "c3"]);
    assert_eq!(ran.values("Computer plays "), ["E4.", "C5.", "B1.", "A4."]);
}

#[test]
fn each_difficulty_is_one_of_the_computers() {
    let game = |opponent: &str| {
        let run = tictactoe().args("--first me --seed 3").args(opponent);
        run.typing(["a1", "c3", "a3", "b3", "c1"]).stdout
    };
    let games = ["-d easy", "-d MEDIUM", "--difficulty hard"].map(game);
    assert_eq!(games, ["--vs random", "--vs casual", "--vs unbeatable"].map(game));
    assert!(games[0] != games[1] && games[1] != games[2]);
}

#[test]
fn stop_and_quit_leave_and_help_helps_at_every_question() {
    let answers =
        [&["2", "Ada", "n", "", "", "1", "1", "", "", "", "", "1"][..], &STARTER_WINS].concat();
    for (length, word) in (0..=answers.len()).zip(["stop", "Quit"].into_iter().cycle()) {
        let ran = tictactoe().typing([&answers[..length], &["help", word, "xyzzy"]].concat());
        ran.mentions("Take turns").never_shows("xyzzy").never_shows(" is not ").ends_cleanly();
    }
}

#[test]
fn enter_alone_gets_a_hint_and_board_shows_the_board_again() {
    let ran = friends().typing([&["", "board"][..], &STARTER_WINS, &["", "y"]].concat());
    ran.mentions("Type a move first, such as B2.").shows("Type 1 to play again, or 4 to quit.");
    ran.shows_times("    A   B   C", 8).never_shows(" is not ");
}

#[test]
fn a_screen_reader_gets_words_and_no_pictures() {
    let typed = ["a1", "b2", "board", "help", "a2", "b1", "a3", "2", "2"];
    let ran = friends().args("--screen-reader").typing(typed);
    ran.mentions("It has columns A to C and rows 1 to 3, and 3 in a row wins.").shows(
        "Row 1: A1 X, B1 free, C1 free.\nRow 2: A2 free, B2 O, C2 free.\n\
         Row 3: A3 free, B3 free, C3 free.\nThe last move was B2.\nPlayer 1 is X.\nPlayer 2 is O.",
    );
    ran.shows("Player 1 plays A1.\nPlayer 2 (O), move:");
    ran.shows("Player 1 wins!").shows("Game instructions").never_shows("|").never_shows("--");
}

#[test]
fn the_board_follows_every_move_and_the_winning_line_is_marked() {
    let ran = friends().typing(["A1", "1b", "a 2", "2", "b", "a3", "4"]);
    ran.shows_times("    A   B   C", 6).shows("Which column in row 2?").shows(
        "1  [X]| O | .\n   ---+---+---\n2  [X]| O | .\n   ---+---+---\n3  [X]| . | .\n\n\
         Line: A1 A2 A3\nPlayer 1 wins!\n\
         The game took 5 moves. Total wins: 1 for Player 1, 0 for Player 2.",
    );
    ran.shows("  1 Play again\n  2 Main menu\n  3 Start menu\n  4 Quit game").ends_cleanly();
    assert!(ran.stdout.is_ascii());
}

#[test]
fn the_large_board_takes_four_in_a_row_and_o_may_start() {
    let moves = ["a1", "a5", "b1", "b5", "c1", "c5", "d1"];
    let ran = friends().args("--board 5 --mark O").typing(moves);
    ran.shows("1  [O]|[O]|[O]|[O]| .").shows_times("Player 2 (X), move:", 3);
}

#[test]
fn two_guests_reach_the_board_in_two_answers_and_are_not_offered_to_log_out() {
    let ran = tictactoe().typing([&["4", "1", "c3", "undo"][..], &STARTER_WINS, &["3"]].concat());
    ran.shows("Taken back: C3.").mentions(" wins!").shows_times("  1 Log in", 2);
    ran.never_shows("Log out").never_shows("Logged out").ends_cleanly();
    let account = Computer::with(&["Ada"]).game("ada").typing([&STARTER_WINS[..], &["3"]].concat());
    account.shows("  3 Log out").shows("Logged out.");
}

#[test]
fn a_full_board_is_a_tie() {
    friends().typing("a1 b2 c3 b1 b3 a3 c1 c2 a2".split(' ')).shows("It's a tie.");
}

#[test]
fn a_refusal_says_why_and_the_same_player_goes_again() {
    let typed = ["c3", "c3", "0", "6", "f1", "ab", "\x1b[2J", "1", "!"];
    let ran = friends().args("--board 5").typing(typed);
    ran.shows("C3 is taken. Choose a free cell.")
        .shows("\"f1\" is off the board. The columns are A to E, and the rows 1 to 5.")
        .shows("\"ab\" is not a cell. Type a letter and a number, from A1 to E5.")
        .shows("\"!\" is not a column. Type a letter from A to E.")
        .shows_times("Player 2 (O), move:", 7)
        .never_shows("\x1b");
}

#[test]
fn each_menu_and_page_stands_under_the_logo() {
    let ran = tictactoe().typing(["", "2", "", "3", "", "9", "4", "3"]);
    ran.shows("  1 Log in\n  2 Create new account\n  3 Quit game")
        .shows("  1 Start the game\n  2 Read game instructions\n  3 View win count\n  4 Start menu")
        .shows("3   . | X | .")
        .shows("    A   B   C   D   E")
        .shows("Player 1: 0 wins (not saved)\nComputer: 0 wins (not saved)")
        .shows("\"9\" is not a choice. Type a number from 1 to 4.")
        .shows_times(LOGO_ROW, 7)
        .ends_cleanly();
}

#[test]
fn the_input_may_end_at_any_prompt_and_guests_store_nothing() {
    let answers = [&["", "1", "1", "", "", "Computer", "Jo", "jo", ""][..], &STARTER_WINS].concat();
    let computer = Computer::with(&[]);
    for length in 0..answers.len() {
        computer.run("").typing(&answers[..length]).ends_cleanly();
    }
    let ran = computer.run("").typing(&answers);
    ran.mentions("that is what the computer is called").mentions("Jo (").mentions(" wins!");
    assert!(!computer.store().exists());
}

#[test]
fn a_bad_option_is_refused() {
    for (arguments, cause) in [
        ("--board 4", "3, 5"),
        ("--vs expert", "human, random, casual, unbeatable"),
        ("--player ada", "no account has the username ada"),
        ("--player a.b", "not a username or an email address"),
        ("-d expert", "easy, medium, hard"),
        ("-d hard --vs human", "--vs"),
        ("--player a@b.org", "no account has the address a@b.org"),
        ("--player a@b.org --player A@b.org", "both players"),
        ("--player a@b.org --player b@b.org --player c@b.org", "once or twice"),
    ] {
        tictactoe().args(arguments).without_input().is_refused(cause);
    }
}

#[test]
fn the_manual_is_frank_about_passwords_and_google() {
    let page = tictactoe().args("generate man").without_input().stdout.replace('\n', " ");
    assert!(page.contains("It has no password") && page.contains("not been run against Google"));
    assert!(page.contains(".SS Players") && page.contains(".SS \"The game\""), "{page}");
    tictactoe().args("--help").without_input().mentions("such as b3").never_shows("Thanks");
}
