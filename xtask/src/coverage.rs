//! `cargo xtask coverage`: runs the tests, and fails if they leave too much of `src/` untouched.

use std::path::Path;

use anyhow::{Context, Result};
use clap::Args;

use crate::project::{MIN_COVERAGE_PERCENT, PACKAGE};
use crate::tools::{self, BUILD_TIMEOUT, Tool, cargo, cmd};

pub const LLVM_COV: Tool = Tool {
    program: "cargo-llvm-cov",
    install: "cargo install --locked cargo-llvm-cov && rustup component add llvm-tools",
};

#[derive(Args, Default)]
pub struct Options {
    /// The command that runs the tests. Default: cargo test --locked
    #[arg(last = true)]
    command: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    LLVM_COV.path()?;
    let folder = tools::target_folder().join("llvm-cov-target");
    start_from_the_plain_build(&folder)?;
    // With these settings any cargo command is measured, so the tests need to run only once.
    let settings = cargo("llvm-cov show-env").env("CARGO_TARGET_DIR", &folder).read()?;
    let measured = |command: xshell::Cmd| {
        let settings = settings.lines().filter_map(|line| line.split_once('='));
        let settings = settings.map(|(name, value)| (name, value.trim_matches(['\'', '"'])));
        command.envs(settings).env("CARGO_TARGET_DIR", &folder).timeout(BUILD_TIMEOUT)
    };
    let tests = match options.command.split_first() {
        Some((program, arguments)) => tools::command(program).args(arguments),
        None => cargo("test --locked"),
    };
    measured(cargo("llvm-cov clean --workspace")).run()?;
    measured(tests).run_echo().context("a test failed")?;

    let least = MIN_COVERAGE_PERCENT.to_string();
    measured(cargo("llvm-cov report"))
        .args(["--package", PACKAGE, "--fail-under-lines", &least, "--fail-under-regions", &least])
        // A test may kill a program or fill its disk. What it ran then counts as not covered.
        .args(["--failure-mode", "all"])
        .run_echo()
        .with_context(|| format!("the tests cover under {least}% of lines or of regions"))
}

/// Coverage changes only our own crates, so its folder can start with the dependencies compiled.
fn start_from_the_plain_build(folder: &Path) -> Result<()> {
    let (plain, copy) = (tools::target_folder().join("debug"), folder.join("debug"));
    if cfg!(unix) && plain.join("deps").exists() && !copy.exists() {
        tools::shell().create_dir(&copy)?;
        cmd!("cp -a {plain}/.fingerprint {plain}/build {plain}/deps {copy}").run()?;
    }
    Ok(())
}
