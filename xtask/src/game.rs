//! The tasks that call the games' library. `cargo xtask` builds and starts this program for them,
//! so that no other task has to wait for the games to compile.

mod bench;
mod soak;
mod words;

use std::process::ExitCode;

use clap::Parser;
use xtask_common::{process, project, python, report, tools};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    Words(words::Options),
    Bench(bench::Options),
    Soak,
}

fn main() -> ExitCode {
    let task = Task::parse();
    xtask_common::run_task(|| match task {
        Task::Words(options) => words::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Soak => soak::run(),
    })
}
