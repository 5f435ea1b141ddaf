//! What Cargo.toml, dist-workspace.toml and the changelog say, so that no task repeats it.

use std::path::Path;
use std::{env, fmt};

use anyhow::{Context, Result};
use toml::Table;

use crate::tools;

pub const PACKAGE: &str = "hangman-games";
pub const PROGRAMS: [&str; 3] = ["hangman", "tictactoe", "battleship"];

/// The `[package]` table of Cargo.toml.
pub struct Manifest {
    pub version: String,
    pub description: String,
    pub repository: String,
    pub author: String,
}

impl Manifest {
    pub fn read(checkout: &Path) -> Result<Self> {
        let manifest: Table = tools::read(checkout.join("Cargo.toml"))?.parse()?;
        let field = |name: &str| {
            let value = manifest.get("package").and_then(|package| package.get(name));
            let text = value.and_then(|value| value.get(0).unwrap_or(value).as_str());
            text.map(str::to_owned).with_context(|| format!("Cargo.toml has no {name}"))
        };
        Ok(Self {
            version: field("version")?,
            description: field("description")?,
            repository: field("repository")?,
            author: field("authors")?,
        })
    }

    /// The user or organisation that has the repository.
    pub fn owner(&self) -> &str {
        self.repository.rsplit('/').nth(1).unwrap_or_default()
    }

    /// Where this version's files are published.
    pub fn download_address(&self) -> String {
        format!("{}/releases/download/v{}", self.repository, self.version)
    }
}

/// The date of the changelog's first entry, which must be for `version`.
pub fn release_date(checkout: &Path, version: &str) -> Result<String> {
    let changelog = tools::read(checkout.join("CHANGELOG.md"))?;
    let (heading, notes) = (changelog.split("\n## ").nth(1))
        .and_then(|entry| entry.split_once('\n'))
        .unwrap_or_default();
    let is_date = |date: &&str| date.replace(|c: char| c.is_ascii_digit(), "0") == "0000-00-00";
    let date = heading.strip_prefix(&format!("{version} - ")).filter(is_date);
    date.filter(|_| !notes.trim().is_empty()).map(str::to_owned).with_context(|| {
        format!("CHANGELOG.md must start with the entry `## {version} - YYYY-MM-DD` and its notes")
    })
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum System {
    Linux,
    MacOs,
    Windows,
}

/// A target that is released, such as `x86_64-unknown-linux-musl`.
#[derive(Clone, PartialEq, Eq)]
pub struct Target(String);

impl Target {
    pub fn all() -> Result<Vec<Self>> {
        let config: Table = tools::read("dist-workspace.toml")?.parse()?;
        let names = config.get("dist").and_then(|dist| dist.get("targets")?.as_array());
        let names = names.context("dist-workspace.toml lists no targets")?;
        Ok(names.iter().filter_map(|name| Some(Self(name.as_str()?.to_owned()))).collect())
    }

    /// A `--target` option for each.
    pub fn cargo_options() -> Result<Vec<String>> {
        Ok(Self::all()?.iter().map(|target| format!("--target={target}")).collect())
    }

    pub fn parse(name: &str) -> Result<Self> {
        let found = Self::all()?.into_iter().find(|target| target.0 == name);
        found.context("dist-workspace.toml does not list this target")
    }

    /// The one that this machine runs by itself.
    pub fn native() -> Result<Self> {
        Self::all()?.into_iter().find(Self::is_native).context("no target is for this machine")
    }

    pub fn is_native(&self) -> bool {
        self.runs_on(env::consts::OS, env::consts::ARCH)
    }

    fn runs_on(&self, system: &str, processor: &str) -> bool {
        let own = match self.system() {
            System::Linux => "linux",
            System::MacOs => "macos",
            System::Windows => "windows",
        };
        own == system && self.processor() == processor
    }

    pub fn system(&self) -> System {
        if self.0.contains("-windows-") {
            System::Windows
        } else if self.0.ends_with("-darwin") {
            System::MacOs
        } else {
            System::Linux
        }
    }

    pub fn is_windows(&self) -> bool {
        self.system() == System::Windows
    }

    /// `x86_64` or `aarch64`.
    pub fn processor(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    /// The folder that an archive's files are unpacked into.
    pub fn folder_name(&self) -> String {
        format!("{PACKAGE}-{self}")
    }

    pub fn archive_name(&self) -> String {
        format!("{}.{}", self.folder_name(), if self.is_windows() { "zip" } else { "tar.gz" })
    }

    /// The name of a program's file.
    pub fn executable(&self, program: &str) -> String {
        format!("{program}{}", if self.is_windows() { ".exe" } else { "" })
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_programs_are_those_of_cargo_toml() {
        let manifest: Table = tools::read("Cargo.toml").unwrap().parse().unwrap();
        let programs = manifest["bin"].as_array().unwrap().iter();
        let names: Vec<_> = programs.map(|program| program["name"].as_str().unwrap()).collect();
        assert_eq!(names, PROGRAMS);
    }

    #[test]
    fn each_runner_has_one_target_of_its_own() {
        for (system, processor, name) in [
            ("macos", "aarch64", "aarch64-apple-darwin"),
            ("macos", "x86_64", "x86_64-apple-darwin"),
            ("linux", "aarch64", "aarch64-unknown-linux-musl"),
            ("linux", "x86_64", "x86_64-unknown-linux-musl"),
            ("windows", "x86_64", "x86_64-pc-windows-gnu"),
        ] {
            let mut targets = Target::all().unwrap();
            targets.retain(|target| target.runs_on(system, processor));
            assert_eq!(targets.iter().map(Target::name).collect::<Vec<_>>(), [name]);
        }
    }
}
