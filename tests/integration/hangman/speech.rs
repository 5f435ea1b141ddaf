//! `--speak`, with stand-ins for espeak-ng.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use tempfile::TempDir;

use super::hangman;
use crate::support::{Live, Run};

/// Shows on the terminal how it was called, and then speaks for a long time.
const SPEAKS: &str = "read -r word; echo \"[$* < $word]\" >/dev/tty; exec /bin/sleep 5";
/// Fails when the test writes to the pipe beside it, long after the game has begun.
const FAILS_LATER: &str = "read -r cause <\"$PATH/pipe\"; echo \"$cause\" >&2; exit 1";

fn with_stand_in(script: &str) -> (Run, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("espeak-ng");
    fs::write(&program, format!("#!/bin/sh\n{script}\n")).unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    (hangman().secret("Bär\nMaus").env("PATH", folder.path()).args("--in-order"), folder)
}

fn speaking(script: &str, options: &str) -> (Live, TempDir) {
    let (run, folder) = with_stand_in(script);
    (run.args("--language de --interface en").args(options).in_terminal(80, 90), folder)
}

#[test]
fn dictation_says_the_word_first_and_more_slowly_each_time_that_it_is_asked_for() {
    let (mut game, _folder) = speaking(SPEAKS, "--picture none --speak before");
    game.shows("[-v de-de -b 1 --stdin < Bär]").shows("Your guess:");
    game.press("/say\r").shows("-s 130 < Bär]").press("/say\r").shows("-s 90 < Bär]");
    game.press("bär\r").shows("Play again").press("y\r").shows("--stdin < Maus]");
}

#[test]
fn otherwise_the_word_is_said_only_once_its_round_is_over() {
    let (mut game, _folder) = speaking(SPEAKS, "--picture none --speak after");
    game.shows("Your guess:").press("/say\r").shows("no word to say");
    game.press("bär\r").shows("--stdin < Bär]").press("y\r/say\r").shows("-s 130 < Bär]");
}

#[test]
fn a_fault_that_comes_later_is_shown_with_no_key_pressed() {
    for options in ["--speak before", "--speak before --plain"] {
        let (run, folder) = with_stand_in(FAILS_LATER);
        let path = folder.path().join("pipe");
        testkit::output(std::process::Command::new("mkfifo").arg(&path)).unwrap();
        // Opened for reading too, it does not wait for the other end.
        let mut pipe = fs::File::options().read(true).write(true).open(path).unwrap();
        let run = run.args("--language de --interface en").args(options);
        let mut game = run.in_terminal(100, 60);
        game.shows("Lives");
        std::io::Write::write_all(&mut pipe, b"out of breath\n").unwrap();
        game.shows("cannot say the word with espeak-ng: out of breath");
        game.press("bär\r").shows("You won");
    }
}

#[test]
fn words_that_may_not_be_english_are_not_read_in_an_english_voice() {
    let (run, _folder) = with_stand_in(SPEAKS);
    run.args("--speak before").without_input().is_refused("name their language with --language");

    let (run, _folder) = with_stand_in(SPEAKS);
    let run = run.file("words.txt", "cat").args("--plain --speak before");
    run.in_terminal(80, 90).shows("[-v en ");
}

#[test]
fn a_language_folder_is_read_in_the_voice_that_its_name_gives() {
    let in_folder = |name: &str| {
        let (run, folder) = with_stand_in(SPEAKS);
        let run = run.file(&format!("{name}/letters.tsv"), "a\t1\n");
        (run.env("HANGMAN_GAMES_LANGUAGE", name).args("--plain --speak before"), folder)
    };
    let (run, _folder) = in_folder("it");
    run.in_terminal(80, 90).shows("[-v it-it ");
    let (run, _folder) = in_folder("it'; x");
    run.without_input().is_refused("name their language");
}

#[test]
fn a_missing_program_is_named_before_the_game() {
    let run = hangman().env("PATH", "").args("--speak after");
    run.without_input().is_refused("apt install espeak-ng");
}
