//! `cargo lab bench`: the figures of docs/benchmarks.md, each against its target.

#![allow(clippy::cast_precision_loss, reason = "counts become means, and are far below 2^53")]

mod battleship;
mod learning;
mod missed_words;
mod piped;
mod results;
mod small_files;
mod solver;
mod start_up;
mod tictactoe;
mod turns;
mod word_lists;

use std::time::Duration;

use anyhow::Result;
use clap::{Args, ValueEnum};
use xtask::report::Report;
use xtask::tools::{self, BUILD_TIMEOUT};

#[derive(Args)]
pub struct Options {
    /// Which benchmarks to run. Default: all
    only: Vec<Benchmark>,
}

#[derive(ValueEnum, Clone, Copy)]
enum Benchmark {
    Turns,
    MissedWords,
    Learning,
    WordLists,
    Results,
    StartUp,
    Solver,
    Tictactoe,
    Battleship,
}

pub fn run(options: &Options) -> Result<()> {
    match options.only.as_slice() {
        [] => run_apart(Benchmark::value_variants()),
        [benchmark] => run_here(*benchmark),
        several => run_apart(several),
    }
}

/// Gives each its own process, so that memory which one leaves behind does not count for the next.
fn run_apart(benchmarks: &[Benchmark]) -> Result<()> {
    let program = std::env::current_exe()?;
    let mut report = Report::default();
    for value in benchmarks.iter().filter_map(ValueEnum::to_possible_value) {
        let name = value.get_name();
        let command = tools::command(&program).args(["bench", name]).timeout(BUILD_TIMEOUT);
        report.check(name, command.run_echo().map(|()| String::new()).map_err(Into::into));
    }
    report.finish()
}

fn run_here(benchmark: Benchmark) -> Result<()> {
    let mut report = Report::default();
    match benchmark {
        Benchmark::Turns => turns::run(&mut report)?,
        Benchmark::MissedWords => missed_words::run(&mut report)?,
        Benchmark::Learning => learning::run(&mut report)?,
        Benchmark::WordLists => word_lists::run(&mut report)?,
        Benchmark::Results => results::run(&mut report)?,
        Benchmark::StartUp => start_up::run(&mut report)?,
        Benchmark::Solver => solver::run(&mut report)?,
        Benchmark::Tictactoe => tictactoe::run(&mut report)?,
        Benchmark::Battleship => battleship::run(&mut report)?,
    }
    report.finish()
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}
