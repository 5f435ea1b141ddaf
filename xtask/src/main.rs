//! `cargo xtask`: the project's gates, generators, benchmarks and release rehearsal.

mod bench;
mod report;
mod tools;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Measure speed, memory and strength against their targets, in release mode
    Bench(bench::Options),
}

fn main() -> ExitCode {
    let task = Task::parse();
    let outcome =
        std::env::set_current_dir(tools::root()).map_err(Into::into).and_then(|()| match task {
            Task::Bench(options) => bench::run(&options),
        });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
