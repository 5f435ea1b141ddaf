//! What Cargo.toml and the changelog say, so that no task repeats it.

use std::path::Path;

use anyhow::{Context, Result};
use toml::{Table, Value};

use crate::project::PACKAGE;
use crate::tools;

/// The `[package]` table of Cargo.toml.
pub struct Metadata {
    pub version: String,
    pub description: String,
    pub repository: String,
    pub author: String,
    /// An SPDX expression, such as `MIT OR Apache-2.0`.
    pub license: String,
    /// `[package.metadata]`, which has the settings of other tools.
    pub tools: Option<Value>,
}

impl Metadata {
    pub fn read(checkout: &Path) -> Result<Self> {
        let manifest: Table = tools::read(checkout.join("Cargo.toml"))?.parse()?;
        let own = manifest.get("package");
        let inherited = manifest.get("workspace").and_then(|workspace| workspace.get("package"));
        let field = |name: &str| {
            let mut values = [own, inherited].into_iter().filter_map(|table| table?.get(name));
            let text = values.find_map(|value| value.get(0).unwrap_or(value).as_str());
            text.map(str::to_owned).with_context(|| format!("Cargo.toml has no {name}"))
        };
        Ok(Self {
            version: field("version")?,
            description: field("description")?,
            repository: field("repository")?,
            author: field("authors")?,
            license: field("license")?,
            tools: own.and_then(|package| package.get("metadata")).cloned(),
        })
    }

    /// The licences that a user may choose from.
    pub fn licenses(&self) -> Vec<&str> {
        self.license.split(" OR ").collect()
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

/// The package's name as in `MyProgram`, which Homebrew and winget ask for.
pub fn name_in_camel_case() -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    PACKAGE.split(['-', '_']).filter(|word| !word.is_empty()).map(capitalised).collect()
}

/// What `cargo metadata` says with these options.
pub fn from_cargo(options: &str) -> Result<serde_json::Value> {
    let metadata = tools::cargo(&format!("metadata --locked --format-version 1 {options}"));
    Ok(serde_json::from_str(&metadata.read()?)?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::PROGRAMS;

    #[test]
    fn the_programs_are_those_that_cargo_builds() {
        let metadata = from_cargo("--no-deps").unwrap();
        let mut packages = metadata["packages"].as_array().unwrap().iter();
        let targets = &packages.find(|package| package["name"] == PACKAGE).unwrap()["targets"];
        let built = targets.as_array().unwrap().iter().filter(|target| target["kind"][0] == "bin");
        let mut built: Vec<_> = built.map(|target| target["name"].as_str().unwrap()).collect();
        let mut listed = PROGRAMS.to_vec();
        built.sort_unstable();
        listed.sort_unstable();
        assert_eq!(built, listed);
    }
}
