//! The cost of a turn on the longest word, and of a line that never seems to end.

use std::io::Write;
use std::time::Instant;

use anyhow::Result;
use xtask::report::Report;
use xtask::tools;

use super::piped::Piped;
use super::{median, milliseconds};
use crate::games;

const ROUNDS: usize = 10;

pub(super) fn run(report: &mut Report) -> Result<()> {
    let list = tempfile::NamedTempFile::new()?;
    tools::write(list.path(), ('a'..='t').cycle().take(999).collect::<String>())?;
    let mut game = Piped::start(&games::release_program("hangman")?, list.path(), &[])?;

    let mut times = Vec::new();
    for _ in 0..ROUNDS {
        for letter in ('a'..='z').rev().chain(['y']) {
            let started = Instant::now();
            game.enter(&letter.to_string())?;
            times.push(milliseconds(started.elapsed()));
        }
    }
    let slowest = times.iter().copied().fold(0.0, f64::max);
    let figure = format!("slowest {slowest:.2} ms, median {:.2} ms", median(times));
    report.target("999 letters: a turn under 5 ms", figure, slowest < 5.0);
    let before = game.peak_memory_mb()?;
    report.target("999 letters: memory under 10 MB", format!("{before:.1} MB"), before < 10.0);

    let megabyte = vec![b'z'; 1_000_000];
    for _ in 0..1000 {
        game.input.write_all(&megabyte)?;
    }
    game.enter("")?;
    let after = game.peak_memory_mb()?;
    report.target(
        "a line of 1 GB: memory grows by under 1 MB",
        format!("{after:.1} MB"),
        after - before < 1.0,
    );
    Ok(())
}
