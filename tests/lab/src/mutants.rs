//! `cargo lab mutants`: tests the tests, with cargo-mutants.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Args, ValueEnum};
use xtask::report::Report;
use xtask::tools::{self, BUILD_TIMEOUT, Tool, cargo};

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
    /// Its modules. Their own unit tests must catch each change.
    fn modules(self) -> &'static [&'static str] {
        match self {
            Self::Hangman => &["hangman::game"],
            Self::WordLists => &["hangman::import"],
            Self::Tictactoe => &["tictactoe::rules", "tictactoe::flow"],
            Self::Battleship => &["battleship::rules", "battleship::flow"],
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Hangman => "hangman",
            Self::WordLists => "word-lists",
            Self::Tictactoe => "tictactoe",
            Self::Battleship => "battleship",
        }
    }
}

pub fn run(options: &Options) -> Result<()> {
    MUTANTS.path()?;
    let mut report = Report::default();
    for part in if options.only.is_empty() { Part::value_variants() } else { &options.only } {
        let name = part.name();
        report.check(format!("{name}: the tests catch every mutant"), mutate(*part, options));
    }
    report.finish()
}

/// hangman's core as a package of its own, which builds many times faster than the whole game.
fn write_core_package(folder: &Path) -> Result<()> {
    let core = Path::new("src/hangman/game");
    let core_files = tools::files_under(core)?.into_iter().map(|file| core.join(file));
    let others = ["Cargo.lock", ".cargo/mutants.toml", "src/rng.rs", "words/alphabets.tsv"];
    for file in core_files.chain(others.map(PathBuf::from)) {
        tools::write(folder.join(&file), tools::read_bytes(&file)?)?;
    }
    tools::write(folder.join("Cargo.toml"), include_str!("../core-package/Cargo.toml.in"))?;
    tools::write(folder.join("src/lib.rs"), include_str!("../core-package/lib.rs.in"))
}

fn mutate(part: Part, options: &Options) -> Result<String> {
    let (name, modules) = (part.name(), part.modules());
    let folder = format!("target/mutants/{name}");
    std::fs::create_dir_all(&folder)?;
    let mut command =
        cargo("mutants --no-default-features --cargo-arg=--lib --output").arg(&folder);
    let core_package = tempfile::tempdir()?;
    match part {
        Part::Hangman => {
            write_core_package(core_package.path())?;
            command = command.arg("--dir").arg(core_package.path());
        }
        Part::Tictactoe | Part::Battleship => command = command.args(["--features", name]),
        Part::WordLists => {}
    }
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
