//! Line mode in a real pseudo-terminal.

use super::{hangman, pineapple};

const CTRL_C: &str = "\x03";
const CTRL_D: &str = "\x04";

#[test]
fn req_7_8_ctrl_c_and_ctrl_d_at_a_guess_end_only_the_round() {
    for key in [CTRL_C, CTRL_D] {
        let mut game = pineapple().args("--plain").in_terminal(80, 99);
        game.shows("Your guess: ")
            .press(key)
            .shows("The word was \"pineapple\".\nPlay again? (y/n)");
        game.press("y\rpineapple\r")
            .shows("You won!\nThe word was \"pineapple\".\nPlay again? (y/n)")
            .press("n\r")
            .ends_cleanly();
    }
}

#[test]
fn req_5_3_ctrl_c_and_ctrl_d_at_the_question_mean_no() {
    for key in [CTRL_C, CTRL_D] {
        pineapple()
            .args("--plain")
            .in_terminal(80, 99)
            .press("pineapple\r")
            .shows("Play again? (y/n)")
            .press(key)
            .ends_cleanly();
    }
}

#[test]
fn a_dumb_terminal_and_no_picture_mean_line_mode() {
    for run in [pineapple().env("TERM", "dumb"), pineapple().args("--picture none")] {
        let mut game = run.in_terminal(80, 99);
        assert!(!game.shows("Word: _ _").pty().screen().alternate_screen());
        game.press("stop\r").ends_cleanly();
    }
}

#[test]
fn a_friends_word_is_typed_unseen() {
    let mut game = hangman().args("--friend --plain").in_terminal(80, 99);
    game.shows("Secret word").pty().signal("CONT").unwrap();
    game.press("walrus\r").shows("Your guess:").press("z\r").shows("Your guess: z");
    assert!(!game.pty().text().contains("walrus"));
    game.press("stop\r").ends_cleanly();
}

#[test]
fn sigterm_and_sighup_end_the_program_and_bring_the_echo_back() {
    for (signal, name) in [("TERM", "Terminated"), ("HUP", "Hangup")] {
        let mut game = hangman().args("--friend --plain").in_terminal(80, 99);
        let terminal = game.shows("Secret word").pty().signal(signal).unwrap();
        assert!(terminal.finish().unwrap().signal().unwrap().starts_with(name));
        assert!(terminal.is_restored());
    }
}
