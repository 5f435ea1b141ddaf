//! `cargo xtask ci`: the checks that every change and every release must pass.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};

use crate::project::PACKAGE;
use crate::report::Report;
use crate::target::Target;
use crate::tools::{self, Tool, cargo, cmd};
use crate::{coverage, links};

const RUSTFMT: Tool = Tool { program: "cargo-fmt", install: "rustup component add rustfmt" };
const CLIPPY: Tool = Tool { program: "cargo-clippy", install: "rustup component add clippy" };
const DENY: Tool = Tool { program: "cargo-deny", install: "cargo install --locked cargo-deny" };

#[derive(Args)]
pub struct Options {
    /// Which checks to run. Default: all
    only: Vec<Check>,
}

#[derive(ValueEnum, Clone, Copy)]
enum Check {
    Rustfmt,
    Links,
    Deny,
    Clippy,
    /// clippy on the package alone, with and without its default features
    ClippyMinimal,
    Rustdoc,
    /// The tests of the workspace's other packages, such as this one
    ToolTests,
    Coverage,
}

pub fn run(options: &Options) -> Result<()> {
    let checks = if options.only.is_empty() { Check::value_variants() } else { &options.only };
    // A missing tool is reported before the minutes of building, not after.
    for tool in checks.iter().filter_map(|check| check.tool()) {
        tool.path()?;
    }
    let mut report = Report::default();
    for check in checks {
        let name = check.to_possible_value().context("the check is hidden")?.get_name().to_owned();
        let outcome = tools::timed(&name, || check.run());
        report.check(name, outcome.map(|()| String::new()));
    }
    report.finish()
}

impl Check {
    fn tool(self) -> Option<Tool> {
        match self {
            Self::Rustfmt => Some(RUSTFMT),
            Self::Deny => Some(DENY),
            Self::Clippy | Self::ClippyMinimal => Some(CLIPPY),
            Self::Coverage => Some(coverage::LLVM_COV),
            _ => None,
        }
    }

    fn run(self) -> Result<()> {
        let command = match self {
            Self::Links => return check_links(),
            Self::Coverage => return coverage::run(&coverage::Options::default()),
            Self::Rustfmt => cargo("fmt --all --check"),
            Self::Deny => cargo("deny --locked")
                .args(Target::cargo_options()?)
                .args(["check", "licenses", "bans", "sources"]),
            Self::Clippy => {
                cargo("clippy --locked --workspace --all-features --all-targets -- -D warnings")
            }
            Self::ClippyMinimal => {
                cargo("clippy --locked -- -D warnings").run_echo()?;
                cargo("clippy --locked --no-default-features --all-targets -- -D warnings")
            }
            Self::Rustdoc => {
                cargo("doc --locked --workspace --all-features --no-deps --document-private-items")
                    .env("RUSTDOCFLAGS", "-D warnings")
            }
            Self::ToolTests => cargo("test --locked --workspace --exclude").arg(PACKAGE),
        };
        Ok(command.run_echo()?)
    }
}

fn check_links() -> Result<()> {
    let files = cmd!("git ls-files -z *.md").read()?;
    let files: Vec<_> = files.split_terminator('\0').map(PathBuf::from).collect();
    links::check(tools::root(), &files).map(|count| println!("{count}"))
}
