//! What no game can be made to do. Each test runs itself in a terminal, and does it there.

use std::mem::ManuallyDrop;
use std::process::Command;

use super::{Color, Console, Error, Screen, Tone, die_of, print};

const IN_TERMINAL: &str = "HANGMAN_GAMES_TEST_IN_TERMINAL";

/// A terminal in which this test program runs the one test whose name has `name`.
fn in_terminal(name: &str) -> testkit::Pty {
    let mut itself = Command::new(std::env::current_exe().unwrap());
    itself.args(["--nocapture", name]).env(IN_TERMINAL, "1").env("RUST_BACKTRACE", "0");
    testkit::Pty::spawn(&itself, 80, 50).unwrap()
}

#[track_caller]
fn assert_sigterm_leaves(terminal: &mut testkit::Pty, text: &str) {
    let status = terminal.signal("TERM").unwrap().finish().unwrap();
    assert!(status.signal().is_some_and(|name| name.starts_with("Terminated")), "{status}");
    assert!(terminal.is_restored() && terminal.text().contains(text), "{}", terminal.text());
}

#[test]
fn after_a_signal_the_full_screen_can_still_leave_lines() {
    if std::env::var_os(IN_TERMINAL).is_some() {
        let mut screen = Screen::open(Color::Auto).unwrap();
        screen.draw(|frame| frame.render_widget("drawn", frame.area())).unwrap();
        let Err(Error::Signal(number)) = screen.next_input() else { panic!("no signal") };
        screen.leave_behind(vec!["the word".to_owned()]);
        drop(screen);
        print("the score\n").unwrap();
        die_of(number);
    }
    let mut terminal = in_terminal("after_a_signal_the_full_screen");
    assert_sigterm_leaves(terminal.wait_for("drawn").unwrap(), "the word\nthe score");
}

#[test]
fn after_a_signal_line_mode_can_still_print() {
    if std::env::var_os(IN_TERMINAL).is_some() {
        let mut console = Console::open(Color::Auto).unwrap();
        let Err(Error::Signal(number)) = console.ask("Guess:") else { panic!("no signal") };
        console.say(Tone::Strong.on("the score"));
        console.flush().unwrap();
        die_of(number);
    }
    let mut terminal = in_terminal("after_a_signal_line_mode");
    assert_sigterm_leaves(terminal.wait_for("Guess:").unwrap(), "\nthe score");
}

#[test]
fn copying_sends_the_text_to_the_terminal() {
    if std::env::var_os(IN_TERMINAL).is_some() {
        return Screen::open(Color::Auto).unwrap().copy("é\x07\n");
    }
    let mut terminal = in_terminal("copying_sends_the_text");
    // OSC 52, with the text in Base64.
    terminal.time_until("\x1b]52;c;w6kHCg==").unwrap();
    assert!(terminal.finish().unwrap().success());
}

#[test]
fn a_panic_puts_the_terminal_back_before_it_is_reported() {
    if std::env::var_os(IN_TERMINAL).is_some() {
        let mut screen = ManuallyDrop::new(Screen::open(Color::Auto).unwrap());
        screen.draw(|frame| frame.render_widget("drawn", frame.area())).unwrap();
        panic!("on purpose, after {:?}", screen.next_input());
    }
    let mut terminal = in_terminal("a_panic_puts_the_terminal_back");
    assert!(!terminal.wait_for("drawn").unwrap().is_restored());
    assert!(!terminal.press("x").unwrap().finish().unwrap().success());
    assert!(
        terminal.is_restored() && terminal.text().contains("on purpose"),
        "{}",
        terminal.text()
    );
}
