//! The time to the first full screen, beside that of bsdgames' hangman.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use testkit::Pty;
use xtask::report::Report;
use xtask::target::Target;
use xtask::{assets, dist, tools};

use super::{median, milliseconds};
use crate::games;

const RUNS: usize = 500;
const MAX_RATIO: f64 = 2.5;
/// The escape code that shows the cursor again, which ends a frame in every language.
const LAST_TEXT: &str = "\x1b[?25h";
const OPTIONS: [&[&str]; 9] = [
    &[],
    &["--difficulty", "hard"],
    &["--topic", "animals", "--min-length", "5", "--seed", "1"],
    &["--vocabulary", "beginner", "--clues"],
    &["--language", "de"],
    &["--rounds", "10", "--teams", "Owls,Foxes"],
    &["--evil"],
    &["--daily"],
    &["--reverse"],
];

pub(super) fn run(report: &mut Report) -> Result<()> {
    let peer = games::bsdgames()?.join("usr/games/hangman");
    let target = Target::native()?;
    assets::run()?;
    dist::build_archive(tools::root(), &target)?;
    // The archive has a copy of this file.
    let ours = tools::target_folder().join(target.name()).join("dist/hangman");

    for options in OPTIONS {
        // They take turns, so that whatever else the machine does slows both.
        let pair = |_| {
            Ok((time_to_screen(&ours, options, LAST_TEXT)?, time_to_screen(&peer, &[], "Guess:")?))
        };
        let (our_times, peer_times) = (0..RUNS).map(pair).collect::<Result<_>>()?;
        let (ours, peer) = (median(our_times), median(peer_times));
        report.target(
            format!("first screen, at most {MAX_RATIO} times bsdgames': {}", options.join(" ")),
            format!("{:.2} ({ours:.2} ms against {peer:.2} ms)", ours / peer),
            ours / peer <= MAX_RATIO,
        );
    }
    Ok(())
}

/// From `exec` to the last text of the first screen. A waiting shell keeps the terminal's set-up out of it.
fn time_to_screen(program: &Path, options: &[&str], last_text: &str) -> Result<f64> {
    let mut shell = Command::new("sh");
    shell.args(["-c", "echo ready; read line; exec \"$0\" \"$@\""]).arg(program).args(options);
    let mut terminal = Pty::spawn(&shell, 80, 24)?;
    terminal.wait_for("ready")?;
    let started = Instant::now();
    let time = terminal.press("\r")?.time_until(last_text)? - started;
    terminal.signal("KILL")?.finish()?;
    Ok(milliseconds(time))
}
