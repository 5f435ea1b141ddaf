//! What all three programs do to a real terminal: job control, signals and rough input.

use crate::hangman::pineapple;
use crate::support::{Live, PROGRAMS, Run};

const CTRL_Z: &str = "\x1a";

/// An interactive shell, in which `$GAME` is the program.
fn shell(game: &str) -> Live {
    let run = Run::new("bash").args("--norc --noprofile --noediting -i -b");
    let mut shell = run.env("PS1", "ready> ").env("GAME", game).in_terminal(100, 99);
    shell.shows("ready>");
    shell
}

fn wait_for_full_screen(game: &mut Live, on: bool) {
    game.pty().wait_until(|screen| screen.alternate_screen() == on).unwrap();
}

/// Ends job 1, which is the process `id`. bash reports that only at times, so the test asks.
fn kill_job(shell: &mut Live, id: u32) {
    let wait = format!("while kill -0 {id} 2>/dev/null; do sleep 0.01; done");
    shell.press(&format!("kill %1; {wait}; echo it is 'gone'\r")).shows("it is gone");
}

#[test]
fn kill_ends_a_game_that_ctrl_z_stopped() {
    for ((_, path), plain) in PROGRAMS.iter().flat_map(|game| [(game, false), (game, true)]) {
        let mut shell = shell(path);
        if plain {
            // Only what follows the command is the game's prompt: a shell may print a banner.
            let has_prompt = |screen: &testkit::Screen| {
                screen.contents().split_once("--plain").is_some_and(|(_, game)| game.contains(':'))
            };
            shell.press("\"$GAME\" --plain\r").pty().wait_until(has_prompt).unwrap();
        } else {
            wait_for_full_screen(shell.press("\"$GAME\"\r"), true);
        }
        let id = shell.pty().foreground_id().unwrap();
        kill_job(shell.press(CTRL_Z).shows("Stopped"), id);
        assert!(shell.pty().is_restored());
    }
}

#[test]
fn a_game_in_the_background_waits_for_fg_and_can_be_killed() {
    let mut shell = shell(PROGRAMS[0].1);
    shell.press("\"$GAME\" &\r").shows("Stopped").press("fg\r").shows("Your guess:");
    let id = shell.pty().foreground_id().unwrap();
    wait_for_full_screen(shell.press(CTRL_Z), false);
    let stops = |count| {
        move |screen: &testkit::Screen| screen.contents().matches("Stopped").count() == count
    };
    shell.pty().wait_until(stops(2)).unwrap().press("bg\r").unwrap().wait_until(stops(3)).unwrap();
    kill_job(&mut shell, id);
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_until_fg() {
    for (_, path) in PROGRAMS {
        let mut shell = shell(path);
        wait_for_full_screen(shell.press("\"$GAME\"\r"), true);
        let id = shell.pty().foreground_id().unwrap();
        testkit::send_signal("TSTP", id).unwrap();
        assert!(shell.shows("Stopped").pty().is_restored());
        wait_for_full_screen(shell.press("fg\r"), true);
        testkit::send_signal("TERM", id).unwrap();
        assert!(shell.shows("Terminated").pty().is_restored());
    }
}

#[test]
fn sigquit_puts_the_terminal_back() {
    for (_, path) in PROGRAMS {
        let mut game = Run::new(path).in_terminal(80, 24);
        wait_for_full_screen(&mut game, true);
        let terminal = game.pty().signal("QUIT").unwrap();
        assert!(terminal.finish().unwrap().signal().is_some() && terminal.is_restored());
    }
    let mut game = Run::new(PROGRAMS[0].1).args("--friend --plain").in_terminal(80, 24);
    let terminal = game.shows("Secret word").press("\x1c").pty();
    assert!(terminal.finish().unwrap().signal().is_some() && terminal.is_restored());
}

#[test]
fn a_signal_that_was_ignored_at_the_start_stays_ignored() {
    for (_, path) in PROGRAMS {
        let mut run = Run::new("sh");
        run.command.args(["-c", "trap '' HUP TERM; exec \"$0\"", path]);
        let mut game = run.in_terminal(80, 24);
        wait_for_full_screen(&mut game, true);
        // Signals are handled in turn, so either of the first two would end the game first.
        let terminal = game.pty().signal("HUP").unwrap().signal("TERM").unwrap();
        let status = terminal.signal("QUIT").unwrap().finish().unwrap();
        assert!(status.signal().is_some_and(|name| name.starts_with("Quit")), "{status}");
    }
}

#[cfg(feature = "battleship")]
#[test]
fn under_nohup_the_server_outlives_sighup() {
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    let mut run = Run::new("nohup");
    run.command.arg(env!("CARGO_BIN_EXE_battleship")).args(["serve", "--port", "0", "--no-open"]);
    run.command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = run.command.spawn().unwrap();
    let mut output = BufReader::new(server.stdout.take().unwrap()).lines();
    assert!(output.next().unwrap().unwrap().starts_with("Listening on"));
    // The server ends by the first signal that it hears.
    testkit::send_signal("HUP", server.id()).unwrap();
    testkit::send_signal("TERM", server.id()).unwrap();
    assert_eq!(testkit::wait_for_exit(&mut server).unwrap().signal(), Some(libc::SIGTERM));
}

#[test]
fn ctrl_l_with_a_nul_waiting_does_not_end_the_game() {
    let mut game = pineapple().in_terminal(80, 24);
    game.shows("Your guess:");
    for count in 1..=300 {
        game.press(&format!("\x15\x0c\0{count}x")).press("\0").shows(&format!("{count}x"));
    }
    game.press("\x15pineapple\r").shows("You won!");
}

#[test]
fn a_burst_of_keys_is_read_to_its_end() {
    let burst = "1".repeat(1100) + "\rpineapple\r";
    pineapple().in_terminal(80, 24).shows("Your guess:").press(&burst).shows("You won!");
}

#[test]
fn a_paste_that_never_ends_blocks_no_key() {
    let mut game = pineapple().in_terminal(80, 24);
    game.shows("Your guess:").press("\x1b[200~pineapp").shows("pineapp");
    game.press("le\r").shows("You won!").press("\x1b[200~abc\x03").ends_cleanly();
}

#[test]
fn ctrl_c_works_with_caps_lock() {
    let mut game = pineapple().in_terminal(80, 24);
    game.shows("Your guess:").press("\x1b[67;5u").shows("pineapple");
}

/// These work the terminal driver, and other systems' drivers answer differently.
#[cfg(target_os = "linux")]
mod linux {
    use std::fs::File;
    use std::os::unix::fs::OpenOptionsExt;

    use rustix::termios::{self, Action, LocalModes, OptionalActions};

    use super::{Live, PROGRAMS, Run, pineapple};

    /// The program's end of its terminal.
    fn device(game: &mut Live) -> File {
        let path = game.pty().device().unwrap();
        File::options().read(true).write(true).custom_flags(libc::O_NOCTTY).open(path).unwrap()
    }

    #[test]
    fn sigterm_resets_the_modes_of_a_terminal_that_takes_no_output() {
        for (options, prompt) in [("--seed 1", "Your guess:"), ("--friend --plain", "Secret word")]
        {
            let mut game = Run::new(PROGRAMS[0].1).args(options).in_terminal(80, 24);
            termios::tcflow(device(game.shows(prompt)), Action::OOff).unwrap();
            let terminal = game.pty().signal("TERM").unwrap();
            assert!(terminal.finish().unwrap().signal().is_some());
            assert!(terminal.has_first_settings(), "{options}");
        }
    }

    /// After Ctrl-Z or a stop from outside, the terminal is out of raw mode for a moment.
    #[test]
    fn an_end_of_input_out_of_raw_mode_is_not_taken_for_a_closed_terminal() {
        let mut game = pineapple().in_terminal(80, 24);
        let device = device(game.shows("Your guess:"));
        let mut settings = termios::tcgetattr(&device).unwrap();
        settings.local_modes.insert(LocalModes::ICANON);
        termios::tcsetattr(&device, OptionalActions::Now, &settings).unwrap();
        drop(device);
        game.press("\x04pineapple\n").shows("You won!");
    }
}
