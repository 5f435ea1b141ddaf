//! `cargo xtask`: the command line of the pipeline.

use std::process::ExitCode;

use clap::Parser;
use xtask::{address, assets, ci, coverage, dist, manifests, packages, release, sbom, verify};

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Run the checks: rustfmt, links, cargo-deny, clippy, rustdoc and the tests with their coverage
    Ci(ci::Options),
    /// Run the tests, and fail if they cover too little of src/
    Coverage(coverage::Options),
    /// Write the manual, man pages, completions and third-party notices to target/assets
    Assets,
    /// Build archives into target/distrib
    Dist(dist::Options),
    /// Write the installers of the archives in target/distrib, and the release notes
    Installers,
    /// Make a .deb and an .rpm of each Linux archive in target/distrib
    Packages,
    /// Write the Homebrew formula and the Scoop and winget manifests of those archives
    Manifests,
    /// Write the list of all dependencies, for scanners of vulnerabilities and licences
    Sbom,
    /// Check one target's archive, installer and packages, as the release workflow does before it publishes
    Verify(verify::Options),
    /// Set the project's address on GitHub, in every file that names it
    Address(address::Options),
    /// Set the version, commit, run the checks and make the tag. Nothing is pushed
    Release(release::Options),
}

fn main() -> ExitCode {
    let task = Task::parse();
    xtask::run_task(|| match task {
        Task::Ci(options) => ci::run(&options),
        Task::Coverage(options) => coverage::run(&options),
        Task::Assets => assets::run(),
        Task::Dist(options) => dist::run(&options),
        Task::Installers => dist::build_installers(),
        Task::Packages => packages::run(),
        Task::Manifests => manifests::run(),
        Task::Sbom => sbom::run(),
        Task::Verify(options) => verify::run(&options),
        Task::Address(options) => address::run(&options),
        Task::Release(options) => release::run(&options),
    })
}
