//! Input and output that misbehave.

use std::process::Stdio;

use super::{hangman, pineapple};

#[test]
fn junk_bytes_cost_nothing_and_never_reach_the_terminal() {
    let ran = pineapple().piping(b"\xff\xfe\n\x1b[2J\0\np\r\n");
    ran.mentions("is not UTF-8").mentions("is not a guess").never_shows("\x1b").never_shows("\0");
    ran.shows("Lives: 10\nRight: p");
}

#[test]
fn a_line_over_the_limit_is_one_refusal() {
    let ran = pineapple().typing(["z".repeat(1_000_000), "p".to_owned()]);
    ran.mentions("up to 64 KiB").shows_times("Your guess:", 3).shows("Lives: 10\nRight: p");
    assert!(ran.stdout.len() < 2000);
}

#[test]
fn a_bad_option_is_named_without_its_escape_codes() {
    let ran = hangman().args("--wat\x1b[2J\x07").without_input();
    assert!(!ran.is_refused("--wat").stderr.contains(['\x1b', '\x07']));
}

#[test]
fn closed_output_ends_the_program_in_silence() {
    for options in ["", "--list", "--help", "generate man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut run = hangman().args(options);
        let output = run.command.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{options}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn closed_or_unreadable_input_ends_cleanly_and_a_full_disk_is_an_error() {
    let redirected = |redirection: &str| {
        let mut run = crate::support::Run::new("sh");
        run.command.args(["-c", &format!("\"$0\" {redirection}"), env!("CARGO_BIN_EXE_hangman")]);
        run.without_input()
    };
    redirected("<&-").ends_cleanly();
    redirected("<.").ends_cleanly();
    redirected(">/dev/full").fails(1, "No space left");
}
