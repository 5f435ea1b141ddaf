//! `cargo lab`: the checks, benchmarks and generators that only these games need.

mod bench;
mod browser;
mod clues;
mod copy;
mod fuzz;
mod games;
mod messages;
mod mutants;
mod python;
mod rehearse;
mod screenshot;
mod sheets;
mod shells;
mod site;
mod soak;
mod words;
mod workflows;

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo lab", about)]
enum Task {
    /// Validate the built-in words, and move each to its level's file
    Words(words::Options),
    /// Check how hard the built-in clues are to read
    Clues,
    /// Name the messages that are not translated yet
    Messages,
    /// Measure speed, memory and strength against their targets, in release mode
    Bench(bench::Options),
    /// Run tictactoe's long checks: 10,000 games on 5x5, and kills while it stores wins
    Soak,
    /// Lint and type-check the web pages, and play them in real browsers
    Browser(browser::Options),
    /// Check the Google Sheets client against Google's discovery document and gspread
    Sheets,
    /// Fuzz the parsers
    Fuzz(fuzz::Options),
    /// Change the rules, the flows and the word-list reader, and see whether the tests notice
    Mutants(mutants::Options),
    /// Play hangman, and draw its screen for the README
    Screenshot,
    /// Build the site into target/site, and as a zip into target/distrib
    Site,
    /// Build the release into target/distrib, and use it as a player would
    Rehearse(rehearse::Options),
    /// Copy the pipeline into a small new project, and ship that
    Copy(copy::Options),
    /// Lint the workflows, and check that only a verified tag publishes
    Workflows,
}

fn main() -> ExitCode {
    let task = Task::parse();
    xtask::run_task(|| match task {
        Task::Bench(_) | Task::Soak if cfg!(debug_assertions) => run_again_optimised(),
        Task::Words(options) => words::run(&options),
        Task::Clues => clues::run(),
        Task::Messages => messages::run(),
        Task::Bench(options) => bench::run(&options),
        Task::Soak => soak::run(),
        Task::Browser(options) => browser::run(&options),
        Task::Sheets => sheets::run(),
        Task::Fuzz(options) => fuzz::run(&options),
        Task::Mutants(options) => mutants::run(&options),
        Task::Screenshot => screenshot::run(),
        Task::Site => site::run(),
        Task::Rehearse(options) => rehearse::run(&options),
        Task::Copy(options) => copy::run(&options),
        Task::Workflows => workflows::run(),
    })
}

/// Hands this command line to a release build, for a task that calls the games' searches.
fn run_again_optimised() -> anyhow::Result<()> {
    let lab = xtask::tools::cargo("run --quiet --release --package lab --");
    Ok(lab.args(std::env::args_os().skip(1)).run_echo()?)
}
