//! `cargo xtask bench`: the figures of docs/benchmarks.md, each against its target.

#![allow(clippy::cast_precision_loss, reason = "counts become means, and are far below 2^53")]

mod battleship;
mod tictactoe;

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::report::Report;
use crate::tools;

#[derive(Args)]
pub struct Options {
    /// Which benchmarks to run. Left out: all
    only: Vec<Benchmark>,
}

#[derive(ValueEnum, Clone, Copy)]
enum Benchmark {
    Turns,
    Tictactoe,
    Battleship,
}

pub fn run(options: &Options) -> Result<()> {
    if tools::rerun_optimised()? {
        return Ok(());
    }
    let mut report = Report::default();
    for benchmark in
        if options.only.is_empty() { Benchmark::value_variants() } else { &options.only }
    {
        match benchmark {
            Benchmark::Turns => {}
            Benchmark::Tictactoe => tictactoe::run(&mut report)?,
            Benchmark::Battleship => battleship::run(&mut report)?,
        }
    }
    report.finish()
}
