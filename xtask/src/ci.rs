//! `cargo xtask ci`: the checks that every change and every release must pass.

use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};

use crate::project::Target;
use crate::tools::{self, Tool, cargo, cmd};
use crate::{coverage, links};

const RUSTFMT: Tool = Tool { program: "cargo-fmt", install: "rustup component add rustfmt" };
const CLIPPY: Tool = Tool { program: "cargo-clippy", install: "rustup component add clippy" };
const DENY: Tool = Tool { program: "cargo-deny", install: "cargo install --locked cargo-deny" };

pub fn run() -> Result<()> {
    // A missing tool is reported before the minutes of building, not after.
    for tool in [RUSTFMT, CLIPPY, DENY, coverage::LLVM_COV] {
        tool.path()?;
    }
    let run = |arguments: &str| Ok(cargo(arguments).run_echo()?);
    step("rustfmt", || run("fmt --all --check -- tests/fuzz/parsers.rs"))?;
    step("links", check_links)?;
    step("words", || tools::run_game_task("", "words", vec!["--check".into()]))?;
    step("cargo-deny", || {
        let deny = cargo("deny --locked").args(Target::cargo_options()?);
        Ok(deny.args(["check", "licenses", "bans", "sources"]).run_echo()?)
    })?;
    step("clippy", || {
        run("clippy --locked --workspace --all-features --all-targets -- -D warnings")
    })?;
    step("clippy on hangman alone", || {
        run("clippy --locked --no-default-features --all-targets -- -D warnings")
    })?;
    step("rustdoc", || {
        let doc =
            cargo("doc --locked --workspace --all-features --no-deps --document-private-items");
        Ok(doc.env("RUSTDOCFLAGS", "-D warnings").run_echo()?)
    })?;
    step("the xtask's own tests", || run("test --locked --package xtask --features game"))?;
    step("the examples in the docs", || run("test --locked --doc"))?;
    step("coverage", || coverage::run(&coverage::Options::default()))
}

fn step(name: &str, check: impl FnOnce() -> Result<()>) -> Result<()> {
    println!("--- {name}");
    let started = Instant::now();
    check().with_context(|| format!("the check \"{name}\" failed"))?;
    println!("--- {name}: {} s", started.elapsed().as_secs());
    Ok(())
}

fn check_links() -> Result<()> {
    let files = cmd!("git ls-files -z *.md").read()?;
    let files: Vec<_> = files.split_terminator('\0').map(PathBuf::from).collect();
    links::check(tools::root(), &files).map(|count| println!("{count}"))
}
