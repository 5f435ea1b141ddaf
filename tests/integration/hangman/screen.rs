//! The full screen, in a real pseudo-terminal.

use testkit::Color;

use super::{MISSES, hangman, pineapple};
use crate::support::{Live, Run, THANKS};

const WITH_CLUE: &str =
    "Word,Clue\npineapple,A spiky tropical fruit with sweet yellow flesh and a crown of leaves";

fn started(run: Run) -> Live {
    let mut game = run.in_terminal(80, 24);
    game.shows("Lives: ");
    game
}

#[test]
fn a_whole_game_is_played_at_both_sizes_and_its_result_is_left_behind() {
    for (columns, rows) in [(80, 24), (40, 12)] {
        let mut game = hangman().secret(WITH_CLUE).in_terminal(columns, rows);
        game.shows("_ _ _ _ _ _ _ _ _")
            .shows("Enter guess")
            .press("P\r")
            .shows("p _ _ _ _ p p _ _")
            .shows("[p]");
        game.press("z\r")
            .shows("Lives: 9")
            .shows("-z-")
            .shows("Guess: z")
            .press("?\r")
            .shows("of leaves");
        game.press("z\r")
            .shows("is a repeat")
            .shows("Wrong: z")
            .press("12\r")
            .shows("is not a guess");
        game.press("raspberry\r").shows("Lives: 8").shows("Wrong: z, raspberry");
        game.press("pineapple\r")
            .shows("You won!")
            .shows("Meaning: A spiky")
            .press("maybe\r")
            .shows("type y or n");
        game.press("y\r")
            .shows("Lives: 10")
            .press(&MISSES.join("\r"))
            .press("\r")
            .shows("You lost.");
        let left = game.press("n\r").ends_cleanly().pty().text();
        assert!(left.starts_with("You lost.\nThe word was \"pineapple\".\nMeaning: "), "{left}");
    }
}

#[test]
fn the_same_seed_and_moves_give_the_same_game_in_both_modes() {
    let moves = ["?", "?", "e", "a", "t"];
    for options in ["--seed 3 -d hard", "--seed 3 --evil"] {
        let lines = hangman().args(options).typing(moves.iter().chain(&["stop"]));
        let mut game = started(hangman().args(options));
        game.press(&moves.join("\r")).press("\r").shows("Guess: t");
        for label in ["Word: ", "Lives: ", "Right: ", "Wrong: "] {
            let value = lines.values(label).pop().unwrap();
            game.shows(&format!("{}{value}", label.replace("Word: ", "")));
        }
        game.press("stop\r")
            .ends_cleanly()
            .shows(&format!("GAME STOPPED\nThe word was \"{}\".", lines.words()[0]));
    }
}

#[test]
fn a_terminal_that_is_too_small_says_so_and_loses_nothing() {
    let mut game = started(pineapple());
    game.press("p\rpine")
        .shows("Your guess: pine")
        .resize(40, 12)
        .shows("\nYour guess: pine\nEnter guess");
    for (columns, rows) in [(39, 12), (40, 11)] {
        game.resize(columns, rows).shows("too small").resize(40, 12).shows("p _ _ _ _ p p _ _");
    }
    game.resize(80, 24).shows("Hangman").press("apple\r").shows("You won!");
}

#[test]
fn keys_do_nothing_while_the_game_cannot_be_seen() {
    let mut game = pineapple().args("-l 1").in_terminal(30, 8);
    game.shows("too small").press("z\r\x03\x03").ends_cleanly().shows("Round ended.");
}

#[test]
fn arrows_function_keys_and_pastes_cost_no_life() {
    let keys =
        "\x1b[A\x1b[B\x1b[C\x1b[D\x1bOP\x1b[15~\x1b[3~\x1b[122;1:3u\x1bz\x1b[31m\x1b]0;zq\x07";
    let paste = "\x1b[200~\x1b[1mz\nq\r\x1b[201~";
    for (options, enter) in [("", "\r"), ("--instant", "")] {
        let mut game = started(pineapple().args(options));
        game.press(keys).press(paste).shows("Your guess: z q").press("\x15\x15p").press(enter);
        game.shows("Right: p").shows("Lives: 10").shows("Wrong: -");
    }
}

#[test]
fn instant_guesses_on_a_key_and_opens_a_field_on_enter() {
    let mut game = started(pineapple().args("--instant"));
    assert!(!game.shows("Esc menu").pty().text().contains("stop"));
    game.shows("Press a letter").press("p").shows("Right: p").press("\r").shows("Your guess:");
    game.press("\r")
        .shows("Press a letter")
        .press("\rx\x7fpineapple\r")
        .shows("You won!")
        .shows("y play again");
    game.press("y\r").shows("Right: -").press("\rstop\r").ends_cleanly();
}

#[test]
fn ctrl_c_and_ctrl_d_end_the_round_and_then_the_program() {
    for key in ["\x03", "\x04"] {
        started(pineapple())
            .press("abc")
            .press(key)
            .shows("Play again? (y/n)")
            .press(key)
            .ends_cleanly()
            .shows("pineapple");
    }
}

#[test]
fn sigterm_and_sighup_put_the_terminal_back() {
    for signal in ["TERM", "HUP"] {
        let mut game = started(pineapple());
        let terminal = game.press("pineapple\r").shows("You won!").pty();
        assert!(!terminal.is_restored());
        assert!(
            terminal.signal(signal).unwrap().finish().unwrap().signal().is_some()
                && terminal.is_restored()
        );
        game.shows(&format!("You won!\nThe word was \"pineapple\".\n{THANKS}"));
    }
}

#[test]
fn ctrl_z_puts_the_terminal_back_and_fg_redraws() {
    let script = "set -m; \"$0\" -w words.txt; echo suspended; read line; fg >/dev/null";
    let mut shell = Run::new("sh").file("words.txt", "pineapple");
    shell.command.args(["-c", script, env!("CARGO_BIN_EXE_hangman")]);
    let mut game = started(shell);
    assert!(
        game.press("p\r").shows("Right: p").press("\x1a").shows("suspended").pty().is_restored()
    );
    game.press("\r")
        .shows("p _ _ _ _ p p _ _")
        .press("\x0cz\r")
        .shows("Lives: 9")
        .press("stop\r")
        .ends_cleanly();
}

#[test]
fn colour_can_be_switched_off_and_forced_on() {
    let colored = |run: Run| {
        let mut game = started(run);
        let screen = game.shows("Enter guess").pty().screen();
        (0..24).any(|row| {
            (0..80).any(|column| screen.cell(row, column).unwrap().fgcolor() != Color::Default)
        })
    };
    assert!(
        colored(pineapple()) && colored(pineapple().args("--color always").env("NO_COLOR", "1"))
    );
    assert!(
        !colored(pineapple().args("--color never")) && !colored(pineapple().env("NO_COLOR", "1"))
    );
}

#[test]
fn a_word_of_999_letters_scrolls() {
    let mut game = hangman().secret("a".repeat(997) + "bc").in_terminal(40, 12);
    game.shows("scroll").press("c\r").shows("Right: c").press(&"\x1b[B".repeat(60)).shows("_ _ c");
    game.press("\x1b[Aa\r").shows("a a a a");
}

#[test]
fn a_game_of_one_round_stays_in_view_until_enter() {
    let mut game = hangman().secret("ox").args("--classic").in_terminal(80, 24);
    game.shows("Number of attempts: 11")
        .press("z\r")
        .shows("Mouth")
        .press("o\rx\r")
        .shows("Enter leave");
    game.press("q\r").ends_cleanly().shows("You won!");
    started(hangman().args("--daily"))
        .shows("word of the day")
        .press("\x03")
        .ends_cleanly()
        .shows("not solved");
}

#[test]
fn a_friends_word_stays_hidden() {
    let mut game = started(hangman().args("--friend --picture balloons"));
    game.shows("Balloons").press("walrus").shows("******").press("\r").shows("_ _ _ _ _ _");
    assert!(!game.pty().text().contains("walrus"));
}

#[test]
fn the_program_guesses_on_the_full_screen() {
    let mut game = started(hangman().args("--reverse -l 1"));
    game.press("20\r").shows("I guess: ").shows("8 9 0 1 2").press("no\r").shows("I lost.");
    game.shows("What was your word?").press("otter\r").shows("\"otter\" has 5 letters");
    game.shows("I lost.").shows("Play again?").press("\x03").ends_cleanly().shows("I lost.");
}

#[test]
fn notes_on_a_word_list_wait_in_the_scrollback() {
    let list = format!("Word,Clue\ncat,{}", "purr ".repeat(999));
    let mut game = hangman().secret(list).in_terminal(80, 24);
    game.shows("500 characters")
        .press("\r")
        .shows("Lives")
        .press("stop\r")
        .ends_cleanly()
        .shows("line 2");
}

#[test]
fn a_doubtful_list_is_shown_before_the_game_and_can_be_swapped_or_cancelled() {
    let previewed = || {
        let mut game = hangman().secret("dog,perro\nx,y").in_terminal(80, 24);
        game.shows("│ 1 word").shows("perro").shows("line 2").shows("Tab swap");
        game
    };
    let mut game = previewed();
    game.press("\t\r").shows("Lives").press("stop\r").shows("not saved").press("\x1b[B\r");
    game.ends_cleanly().shows("\"perro\"");
    assert!(!previewed().press("\x1b").ends_cleanly().pty().text().contains("The word was"));
}

#[test]
fn a_win_on_a_large_screen_plays_the_rescue_without_a_key() {
    let mut game = hangman().secret("ox").in_terminal(160, 48);
    game.shows("Esc menu").press("ox\r").shows("y play again");
    // Only the figure's feet, once it has landed, reach the rows just above the ground here.
    let has_landed = |screen: &testkit::Screen| {
        screen.rows(36, 8).skip(27).take(2).all(|row| !row.trim().is_empty())
    };
    game.pty().wait_until(has_landed).unwrap();
    game.press("n\r").ends_cleanly();
}

#[test]
fn a_click_on_a_letter_guesses_it() {
    let mut game = started(pineapple());
    let text = game.shows("Esc menu").pty().screen().rows(0, 80).collect::<Vec<_>>();
    let (row, line) = text.iter().enumerate().find(|(_, line)| line.contains("p   q")).unwrap();
    let column = line[..line.find("p   q").unwrap()].chars().count();
    game.press(&format!("\x1b[<0;{};{}M", column + 1, row + 1)).shows("Right: p");
}
