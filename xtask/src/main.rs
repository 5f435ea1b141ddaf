//! `cargo xtask`: the project's checks, generators, benchmarks and release rehearsal.
//!
//! This program does not link the games. The tasks that call their library are in game.rs.

mod address;
mod assets;
mod browser;
mod ci;
mod clues;
mod coverage;
mod dist;
mod fuzz;
mod links;
mod manifests;
mod mutants;
mod notices;
mod packages;
mod rehearse;
mod release;
mod screenshot;
mod sheets;
mod verify;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{Args, Parser};
use xtask_common::{process, project, python, report, tools};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Run the basic checks: rustfmt, links, clippy, rustdoc, words, cargo-deny and coverage
    Ci(ci::Options),
    /// Run the tests, and fail under 90% of the lines or regions in src/
    Coverage(coverage::Options),
    /// Validate the built-in words, and move each to its level's file
    Words(Forwarded),
    /// Check how hard the built-in clues are to read
    Clues,
    /// Write the manual, man pages, completions and third-party notices to target/assets
    Assets,
    /// Build the archives into target/distrib
    Dist(dist::Options),
    /// Write the installers of the archives in target/distrib, and the release notes
    Installers,
    /// Make a .deb and an .rpm of each Linux archive in target/distrib
    Packages,
    /// Write the Homebrew formula and the Scoop and winget manifests of those archives
    Manifests,
    /// Check one target's archive, installer and packages, as the release workflow does before it publishes
    Verify(verify::Options),
    /// Set the project's address on GitHub, in every file that names it
    Address(address::Options),
    /// Set the version, commit, run .ci/run and make the tag. Nothing is pushed
    Release(release::Options),
    /// Build the release into target/distrib, and use it as a player would
    Rehearse(rehearse::Options),
    /// Measure speed, memory and strength against their targets, in release mode
    Bench(Forwarded),
    /// Run tictactoe's long checks: 10,000 games on 5x5, and kills while it stores wins
    Soak,
    /// Check the Google Sheets client against Google's discovery document and gspread
    Sheets,
    /// Lint and type-check the web pages, and play them in real browsers
    Browser(browser::Options),
    /// Change the rules, the flows and the word-list reader, and see whether the tests notice
    Mutants(mutants::Options),
    /// Fuzz the parsers
    Fuzz(fuzz::Options),
    /// Play hangman, and draw its screen for the README
    Screenshot,
}

/// The arguments of a task that game.rs runs. That program reads them, `--help` included.
#[derive(Args)]
#[command(disable_help_flag = true)]
struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

fn main() -> ExitCode {
    let task = Task::parse();
    xtask_common::run_task(|| match task {
        Task::Ci(options) => ci::run(&options),
        Task::Coverage(options) => coverage::run(&options),
        Task::Words(task) => tools::run_game_task("", "words", task.arguments),
        Task::Clues => clues::run(),
        Task::Assets => assets::run(),
        Task::Dist(options) => dist::run(&options),
        Task::Installers => dist::build_installers(),
        Task::Packages => packages::run(),
        Task::Manifests => manifests::run(),
        Task::Address(options) => address::run(&options),
        Task::Verify(options) => verify::run(&options),
        Task::Release(options) => release::run(&options),
        Task::Rehearse(options) => rehearse::run(&options),
        Task::Bench(task) => tools::run_game_task("--release", "bench", task.arguments),
        Task::Screenshot => screenshot::run(),
        Task::Mutants(options) => mutants::run(&options),
        Task::Fuzz(options) => fuzz::run(&options),
        Task::Soak => tools::run_game_task(tools::OPTIMISED_GAMES, "soak", Vec::new()),
        Task::Sheets => sheets::run(),
        Task::Browser(options) => browser::run(&options),
    })
}
