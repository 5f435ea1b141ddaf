//! All that is particular to this project, apart from what Cargo.toml says.

use anyhow::{Result, ensure};
use xshell::Cmd;

pub const PACKAGE: &str = "greeter";
/// The main one comes first.
pub const PROGRAMS: &[&str] = &["greeter"];

/// The share of the lines, and of the regions, that the tests must run.
pub const MIN_COVERAGE_PERCENT: u8 = 90;
/// What must pass before `cargo xtask release` makes a tag.
pub const RELEASE_CHECKS: &str = "cargo xtask ci";

/// 1 for commands, 6 for games.
pub const MAN_SECTION: u8 = 1;
/// A command that writes into the home folder after installing, and the one that undoes it.
pub const SETUP: Option<(&str, &str)> = None;
/// Whether build.rs gives each .exe an icon and version details.
pub const HAS_WINDOWS_DETAILS: bool = false;
/// The title and the terms of what the programs hold besides crates.
pub const NOTICES: &[(&str, &str)] = &[];

/// For the .deb and the .rpm, in lines of under 80 characters.
pub const LONG_DESCRIPTION: &str = "It prints a greeting for the name that you give it.";
/// For the .deb's `copyright` file.
pub const COPYRIGHT: &str = "Copyright 2026 The greeter developers, under the MIT licence.";
pub const DEBIAN_SECTION: &str = "utils";
/// lintian's false alarms.
pub const LINTIAN_OVERRIDES: &str = "";
/// A page that another Debian package has too, and the ending that the other one then gets.
pub const SHARED_MAN_PAGE: Option<(&str, &str)> = None;
/// Packages that have one of our files.
pub const RPM_CONFLICTS: &[&str] = &[];

/// The codes of the languages, other than English, that the man pages come in.
pub fn translations() -> Result<Vec<String>> {
    Ok(Vec::new())
}

/// The arguments that make a program print its `man` page, or its completions for `bash`, `zsh`,
/// `fish`, `powershell` or `elvish`.
pub fn generate<'a>(what: &'a str, _translation: Option<&'a str>) -> Vec<&'a str> {
    if what == "man" { vec!["--man"] } else { vec!["--completions", what] }
}

/// A short, real use of the programs, which runs on every target and after every way to install.
/// `program` gives the command for one of them, in an empty folder. The result is what they printed.
pub fn try_out(program: &dyn Fn(&str) -> Result<Cmd>) -> Result<String> {
    let greeting = program("greeter")?.args(["--name", "Ada"]).read()?;
    ensure!(greeting == "Hello, Ada!", "it printed {greeting:?}");
    Ok(greeting)
}
