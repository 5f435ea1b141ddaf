//! `cargo xtask coverage`: runs the tests, and fails if they leave too much of `src/` untouched.

use anyhow::{Context, Result};
use clap::Args;

use crate::tools::{self, Tool, cargo, cmd};

pub const LLVM_COV: Tool = Tool {
    program: "cargo-llvm-cov",
    install: "cargo install --locked cargo-llvm-cov && rustup component add llvm-tools",
};
const MIN_PERCENT: &str = "90";

#[derive(Args, Default)]
pub struct Options {
    /// Arguments for the test programs, such as a name to filter by
    #[arg(last = true)]
    test_arguments: Vec<String>,
}

pub fn run(options: &Options) -> Result<()> {
    LLVM_COV.path()?;
    start_from_the_plain_build()?;
    cargo("llvm-cov --locked --package hangman-games --ignore-filename-regex testkit")
        .args(["--fail-under-lines", MIN_PERCENT, "--fail-under-regions", MIN_PERCENT])
        // Some tests kill a program or fill its disk. What it ran then counts as not covered.
        .args(["--failure-mode", "all"])
        .args(["--", "--quiet"])
        .args(&options.test_arguments)
        .run_echo()
        .with_context(|| {
            format!("a test failed, or the tests cover under {MIN_PERCENT}% of lines or of regions")
        })
}

/// Coverage changes only our own crates, so its folder can start with the dependencies compiled.
fn start_from_the_plain_build() -> Result<()> {
    let plain = tools::target_folder().join("debug");
    let copy = tools::target_folder().join("llvm-cov-target/debug");
    if cfg!(unix) && plain.join("deps").exists() && !copy.exists() {
        tools::shell().create_dir(&copy)?;
        cmd!("cp -a {plain}/.fingerprint {plain}/build {plain}/deps {copy}").run()?;
    }
    Ok(())
}
