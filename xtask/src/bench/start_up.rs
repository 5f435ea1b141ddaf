//! The time to the first full screen, beside that of bsdgames' hangman.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;
use testkit::Pty;

use super::{median, milliseconds};
use crate::report::Report;
use crate::{assets, release};

const RUNS: usize = 500;

pub(super) fn run(report: &mut Report) -> Result<()> {
    let peer = release::bsdgames()?.join("usr/games/hangman");
    assets::run()?;
    release::build_archive(release::LINUX)?;
    let scratch = tempfile::tempdir()?;
    let ours = release::unpack(release::LINUX, scratch.path())?.join("hangman");

    // They take turns, so that whatever else the machine does falls on both.
    let (mut our_times, mut option_times, mut peer_times) = (Vec::new(), Vec::new(), Vec::new());
    for _ in 0..RUNS {
        our_times.push(time_to_screen(&ours, &[], "Ctrl-C")?);
        peer_times.push(time_to_screen(&peer, &[], "Guess:")?);
        option_times.push(time_to_screen(&ours, &["--difficulty", "hard"], "Ctrl-C")?);
    }
    let (ours, peer) = (median(our_times), median(peer_times));
    let figure = |ours: f64| format!("{:.2} ({ours:.2} ms against {peer:.2} ms)", ours / peer);
    report.target(
        "first full screen: at most 0.8 of bsdgames' time",
        figure(ours),
        ours / peer <= 0.8,
    );
    report.figure("the same with an option to parse", figure(median(option_times)));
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
