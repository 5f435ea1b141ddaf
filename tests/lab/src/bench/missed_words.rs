//! How the time to save missed words grows with their number.

use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use xtask::report::Report;
use xtask::tools;

use super::{median, milliseconds};
use crate::games;

const RUNS: usize = 9;
/// In proportion would be 10. The rest is room for noise.
const MAX_RATIO: f64 = 15.0;

pub(super) fn run(report: &mut Report) -> Result<()> {
    let (mut few, mut many) = (Vec::new(), Vec::new());
    let program = games::release_program("hangman")?;
    for _ in 0..RUNS {
        few.push(time_to_miss(&mut Command::new(&program), 500)?);
        many.push(time_to_miss(&mut Command::new(&program), 5000)?);
    }
    let (few, many) = (median(few), median(many));
    let figure = format!("{:.1} times: {few:.0} ms and {many:.0} ms", many / few);
    report.target(
        format!("5,000 missed words take at most {MAX_RATIO} times as long as 500"),
        figure,
        many <= MAX_RATIO * few,
    );
    Ok(())
}

/// Plays a lesson in which each of `count` words is missed and saved, and gives its milliseconds.
fn time_to_miss(hangman: &mut Command, count: usize) -> Result<f64> {
    let folder = tempfile::tempdir()?;
    let path = |name| folder.path().join(name);
    tools::write(path("words.txt"), (0..count).map(word).collect::<Vec<_>>().join("\n"))?;
    tools::write(path("moves.txt"), "z\n".repeat(count) + "n\n")?;
    hangman.args("--words words.txt --rounds all --lives 1 --save-missed again.csv".split(' '));
    hangman.current_dir(folder.path()).stdin(std::fs::File::open(path("moves.txt"))?);
    hangman.stdout(std::fs::File::create(path("output.txt"))?);
    let started = Instant::now();
    ensure!(hangman.status()?.success(), "the lesson failed");
    let time = milliseconds(started.elapsed());
    let rows = tools::read(path("again.csv"))?.lines().count() - 1;
    ensure!(rows == count, "{rows} of {count} words were saved");
    Ok(time)
}

/// A word without a z, which no other number has.
fn word(number: usize) -> String {
    format!("{number:05}").bytes().map(|digit| char::from(digit - b'0' + b'a')).collect()
}
