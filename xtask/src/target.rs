//! The targets that dist-workspace.toml lists, and the names of their files.

use std::{env, fmt};

use anyhow::{Context, Result};
use toml::Table;

use crate::project::PACKAGE;
use crate::tools;

/// The first with Apple's own processors.
pub const OLDEST_MACOS: u32 = 11;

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

    /// `x86_64`, `aarch64` or `armv7`.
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
