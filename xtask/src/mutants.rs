//! `cargo xtask mutants`: tests the tests, with cargo-mutants.

use anyhow::Result;
use clap::{Args, ValueEnum};

use crate::report::Report;
use crate::tools::{self, BUILD_TIMEOUT, Tool, cargo};

const MUTANTS: Tool =
    Tool { program: "cargo-mutants", install: "cargo install --locked cargo-mutants" };

#[derive(Args)]
pub struct Options {
    /// Which parts to change. Default: all
    only: Vec<Part>,
    /// Arguments for cargo-mutants, such as --iterate
    #[arg(last = true)]
    arguments: Vec<String>,
}

#[derive(ValueEnum, Clone, Copy)]
enum Part {
    Hangman,
    WordLists,
    Tictactoe,
    Battleship,
}

impl Part {
    /// Its name, the feature that it needs, and its modules. Their own unit tests must catch each change.
    fn scope(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Hangman => (
                "hangman",
                "",
                &["hangman::rules", "hangman::reverse", "hangman::evil", "hangman::flow"],
            ),
            Self::WordLists => ("word-lists", "", &["hangman::import"]),
            Self::Tictactoe => ("tictactoe", "tictactoe", &["tictactoe::rules", "tictactoe::flow"]),
            Self::Battleship => {
                ("battleship", "battleship", &["battleship::rules", "battleship::flow"])
            }
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    MUTANTS.path()?;
    let mut report = Report::default();
    for part in if options.only.is_empty() { Part::value_variants() } else { &options.only } {
        let (name, ..) = part.scope();
        report.check(format!("{name}: the tests catch every mutant"), mutate(*part, options));
    }
    report.finish()
}

fn mutate(part: Part, options: &Options) -> Result<String> {
    let (name, feature, modules) = part.scope();
    let folder = format!("target/mutants/{name}");
    std::fs::create_dir_all(&folder)?;
    let mut command = cargo("mutants --no-default-features --cargo-arg=--lib --output")
        .args([&folder, &format!("--features={feature}")]);
    for module in modules {
        let path = format!("src/{}", module.replace("::", "/"));
        command =
            command.args(["--file", &format!("{path}.rs"), "--file", &format!("{path}/**/*.rs")]);
    }
    // cargo-mutants also fails on a mutant that makes a test hang, which is as good as caught.
    let command = command.args(&options.arguments).args(["--", "--"]).args(modules);
    println!("--- {name}: see {folder}/mutants.out for progress");
    let output = command.timeout(BUILD_TIMEOUT * 6).ignore_status().output()?;
    anyhow::ensure!(
        matches!(output.status.code(), Some(0 | 2 | 3)),
        "cargo-mutants failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    let count = |kind| {
        tools::read(format!("{folder}/mutants.out/{kind}.txt")).map(|list| list.lines().count())
    };
    let (caught, missed) = (count("caught")? + count("timeout")?, count("missed")?);
    anyhow::ensure!(missed == 0, "{missed} missed, {caught} caught: see {folder}/mutants.out");
    Ok(format!("{caught} caught"))
}
