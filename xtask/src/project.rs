//! All that is particular to this project, apart from what Cargo.toml says.
//!
//! To use the pipeline for another program, replace this file. tests/lab/example has a short one.

use std::fs;

use anyhow::{Result, ensure};
use xshell::Cmd;

pub const PACKAGE: &str = "hangman-games";
/// The main one comes first.
pub const PROGRAMS: &[&str] = &["hangman", "tictactoe", "battleship"];

/// The share of the lines, and of the regions, that the tests must run.
pub const MIN_COVERAGE_PERCENT: u8 = 90;
/// What must pass before `cargo xtask release` makes a tag.
pub const RELEASE_CHECKS: &str = "bash .ci/run --full";

/// 1 for commands, 6 for games.
pub const MAN_SECTION: u8 = 6;
/// A command that writes into the home folder after installing, and the one that undoes it.
pub const SETUP: Option<(&str, &str)> = Some(("hangman setup", "hangman setup --remove"));
/// Whether build.rs gives each .exe an icon and version details.
pub const HAS_WINDOWS_DETAILS: bool = true;
/// The title and the terms of what the programs hold besides crates.
pub const NOTICES: &[(&str, &str)] = &[
    ("SCOWL, the source of the English words", include_str!("../../words/en/SCOWL-NOTICE.txt")),
    ("SQLite", "SQLite, which tictactoe holds, is in the public domain."),
];

/// For the .deb and the .rpm, in lines of under 80 characters.
pub const LONG_DESCRIPTION: &str = "\
Three games for the terminal: hangman, tictactoe and battleship. hangman has
words, clues and lessons for language learners and their teachers.";
/// For the .deb's `copyright` file.
pub const COPYRIGHT: &str = "\
Copyright 2026 The hangman-games developers

You may use it under the MIT licence, in LICENSE-MIT in this folder, or under
the Apache License 2.0, in /usr/share/common-licenses/Apache-2.0.";
pub const DEBIAN_SECTION: &str = "education";
/// lintian's false alarms.
pub const LINTIAN_OVERRIDES: &str = "\
# There is no libyaml. The Rust parser, saphyr, has the same error message, by
# which lintian recognises that library.
hangman-games: embedded-library libyaml [usr/bin/hangman]";
/// A page that another Debian package has too, and the ending that the other one then gets.
/// That of bsdgames becomes `man 6bsd hangman`.
pub const SHARED_MAN_PAGE: Option<(&str, &str)> = Some(("hangman", "bsd"));
/// Packages that have one of our files. Fedora's bsd-games has its own /usr/bin/hangman.
pub const RPM_CONFLICTS: &[&str] = &["bsd-games"];

/// The codes of the languages, other than English, that the man pages come in.
pub fn translations() -> Result<Vec<String>> {
    let mut codes = Vec::new();
    for entry in fs::read_dir(crate::tools::root().join("words"))? {
        let entry = entry?;
        if entry.path().is_dir() && entry.file_name() != "en" {
            codes.push(entry.file_name().to_string_lossy().into_owned());
        }
    }
    codes.sort();
    Ok(codes)
}

/// The arguments that make a program print its `man` page, or its completions for `bash`, `zsh`,
/// `fish`, `powershell` or `elvish`.
pub fn generate<'a>(what: &'a str, translation: Option<&'a str>) -> Vec<&'a str> {
    vec!["--language", translation.unwrap_or("en"), "generate", what]
}

/// A short, real use of the programs, which runs on every target and after every way to install.
/// `program` gives the command for one of them, in an empty folder. The result is what they printed.
pub fn try_out(program: &dyn Fn(&str) -> Result<Cmd>) -> Result<String> {
    let run = |name: &str, arguments: &str, input: &str| {
        let command = program(name)?.env("TICTACTOE_DATA_DIR", "data").env("NO_COLOR", "1");
        anyhow::Ok(command.args(arguments.split(' ')).stdin(input).read()?)
    };
    // These moves finish a game whatever the seed.
    let letters = "eariotnslcudpmhgbfywkvxzjq".chars().flat_map(|letter| [letter, '\n']).collect();
    let won_or_lost = ["You won!", "You lost."];
    let mut printed = String::new();
    for (name, arguments, moves, endings) in [
        ("hangman", "--seed 7", letters, won_or_lost),
        (
            "tictactoe",
            "--seed 7 --vs unbeatable --board 5",
            every_cell(5),
            ["Computer wins!", "It's a tie."],
        ),
        (
            "battleship",
            "--seed 7 --difficulty hard",
            format!("random\n{}", every_cell(10)),
            won_or_lost,
        ),
    ] {
        let output = run(name, arguments, &moves)?;
        let is_over = output.lines().any(|line| endings.contains(&line));
        ensure!(
            is_over && output.ends_with("Thanks for playing!\n"),
            "{name} did not finish a game:\n{output}"
        );
        printed += &output;
    }

    // SQLite is C that is compiled again for each target, so each must also keep a win.
    run("tictactoe", "accounts add Ada ada@example.com", "")?;
    run("tictactoe", "--player ada@example.com --vs human --first me", "a1\nb1\na2\nb2\na3\n")?;
    let accounts = run("tictactoe", "accounts list", "")?;
    ensure!(accounts == "Ada\tada@example.com\t1", "tictactoe stored {accounts:?}");
    Ok(printed)
}

/// A line for each cell of a square board.
fn every_cell(size: usize) -> String {
    let column = |letter| (1..=size).map(move |row| format!("{letter}{row}\n"));
    ('a'..='z').take(size).flat_map(column).collect()
}
