//! `cargo xtask`: the project's gates, generators, benchmarks and release rehearsal.

mod bench;
mod browser;
mod report;
mod sheets;
mod soak;
mod tools;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Measure speed, memory and strength against their targets, in release mode
    Bench(bench::Options),
    /// Run tictactoe's long checks: 10,000 games on 5x5, and kills while it stores wins
    Soak,
    /// Check the Google Sheets client against Google's discovery document and gspread
    Sheets,
    /// Lint and type-check battleship's web page, and play it in a real browser
    Browser(browser::Options),
}

fn main() -> ExitCode {
    let task = Task::parse();
    let outcome =
        std::env::set_current_dir(tools::root()).map_err(Into::into).and_then(|()| match task {
            Task::Bench(options) => bench::run(&options),
            Task::Soak => soak::run(),
            Task::Sheets => sheets::run(),
            Task::Browser(options) => browser::run(&options),
        });
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
