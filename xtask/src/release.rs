//! `cargo xtask release`: sets the version, commits, runs the checks and tags. It pushes nothing.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::address;
use crate::metadata::{self, Metadata};
use crate::project::RELEASE_CHECKS;
use crate::tools::{self, BUILD_TIMEOUT};

#[derive(Args)]
pub struct Options {
    /// The new version, such as 1.2.3
    #[arg(required_unless_present = "check")]
    version: Option<semver::Version>,
    /// Do not run the checks, because this code has already passed them
    #[arg(long)]
    skip_ci: bool,
    /// Change nothing, and only check that Cargo.toml has this version, and that it can be released
    #[arg(long, conflicts_with = "skip_ci")]
    check: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let checkout = tools::root();
    match &options.version {
        Some(version) if !options.check => {
            release(checkout, version, (!options.skip_ci).then_some(RELEASE_CHECKS))
        }
        tagged => check_current(checkout, tagged.as_ref()),
    }
}

fn check_current(checkout: &Path, tagged: Option<&semver::Version>) -> Result<()> {
    let version = Metadata::read(checkout)?.version;
    if let Some(tagged) = tagged {
        ensure!(tagged.to_string() == version, "the tag is {tagged}, but Cargo.toml has {version}");
    }
    check(checkout, &version)
}

fn check(checkout: &Path, version: &str) -> Result<()> {
    address::check(checkout)?;
    metadata::release_date(checkout, version).map(drop)
}

/// `checks` is a command that must pass before the tag is made.
fn release(checkout: &Path, version: &semver::Version, checks: Option<&str>) -> Result<()> {
    let git = |arguments: &[&str]| tools::command_in(checkout, "git").args(arguments).read();
    let (old, tag) = (Metadata::read(checkout)?.version, format!("v{version}"));
    let changes = git(&["status", "--porcelain"])?;
    ensure!(changes.is_empty(), "commit or remove these changes first:\n{changes}");
    ensure!(git(&["tag", "--list", &tag])?.is_empty(), "the tag {tag} already exists");
    ensure!(*version >= old.parse()?, "{version} is older than {old}, the version in Cargo.toml");
    check(checkout, &version.to_string())?;

    let title = format!("Release {version}");
    if version.to_string() != old {
        let (path, line) = (checkout.join("Cargo.toml"), format!("\nversion = \"{old}\""));
        let manifest = tools::read(&path)?;
        let (before, after) = manifest.split_once(&line).context("cannot find the version")?;
        tools::write(path, format!("{before}\nversion = \"{version}\"{after}"))?;
        tools::command_in(checkout, "cargo").args(["update", "--workspace"]).run()?;
        git(&["commit", "--all", "--message", &title])?;
    }
    if let Some(checks) = checks {
        let mut words = checks.split(' ');
        let ci = tools::command_in(checkout, words.next().unwrap_or_default()).args(words);
        let passed = ci.timeout(BUILD_TIMEOUT * 2).run_echo();
        passed.context("no tag was made. Fix the cause, commit, and run this again")?;
    }
    git(&["tag", "--annotate", &tag, "--message", &title])?;
    println!("Tagged {tag}. Nothing was pushed. To publish: git push --atomic origin HEAD {tag}");
    Ok(())
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    /// A project at 1.0.0 that is ready for 1.1.0, until `change` has run in it and been committed.
    fn project(change: &str) -> TempDir {
        let folder = tempfile::tempdir().unwrap();
        let manifest = "[package]\nname = 'game'\nversion = \"1.0.0\"\nedition = '2024'\n\
            description = 'A game'\nauthors = ['Ada']\nlicense = 'MIT'\n\
            repository = 'https://example.com/ada/game'";
        for (path, text) in [
            ("Cargo.toml", manifest),
            ("src/lib.rs", ""),
            ("CHANGELOG.md", "# Changelog\n\n## 1.1.0 - 2030-01-02\n\nNew.\n"),
        ] {
            tools::write(folder.path().join(path), text).unwrap();
        }
        let script = format!(
            "git init && git config user.name Ada && git config user.email ada@example.com
             git config commit.gpgSign false && git config tag.gpgSign false
             cargo generate-lockfile && {change} && git add . && git commit -m Start"
        );
        sh(&folder, &script);
        folder
    }

    fn sh(project: &TempDir, script: &str) -> String {
        tools::command_in(project, "sh").args(["-ec", script]).read().unwrap()
    }

    fn refusal(project: &TempDir, version: &str) -> String {
        let tags = sh(project, "git tag");
        let error = release(project.path(), &version.parse().unwrap(), Some("test ! -e fails"))
            .unwrap_err();
        assert_eq!(sh(project, "git tag"), tags);
        error.to_string()
    }

    #[test]
    fn it_sets_the_version_commits_and_tags() {
        let project = project("true");
        release(project.path(), &"1.1.0".parse().unwrap(), Some("test ! -e fails")).unwrap();
        assert_eq!(sh(&project, "git describe --dirty"), "v1.1.0");
        assert_eq!(sh(&project, "git log -1 --format=%s"), "Release 1.1.0");
        assert_eq!(sh(&project, "cat Cargo.toml Cargo.lock | grep -c '\"1.1.0\"'"), "2");
        assert!(refusal(&project, "1.1.0").contains("already exists"));
        check_current(project.path(), Some(&"1.1.0".parse().unwrap())).unwrap();
        assert!(check_current(project.path(), Some(&"1.2.0".parse().unwrap())).is_err());
    }

    #[test]
    fn it_refuses_what_is_not_ready() {
        let dirty = project("true");
        sh(&dirty, "touch notes.txt");
        assert!(refusal(&dirty, "1.1.0").contains("notes.txt"));
        assert!(refusal(&project("true"), "1.2.0").contains("## 1.2.0 - YYYY-MM-DD"));
        assert!(refusal(&project("true"), "0.9.0").contains("older"));
        for (change, cause) in [
            ("sed -i.old s,/ada/,/OWNER/, Cargo.toml", "OWNER"),
            ("echo OWNER/game >SECURITY.md", "SECURITY.md"),
            ("sed -i.old s/2030-01-02/soon/ CHANGELOG.md", "YYYY-MM-DD"),
            ("sed -i.old /New/d CHANGELOG.md", "its notes"),
            ("touch fails", "no tag was made"),
        ] {
            assert!(refusal(&project(change), "1.1.0").contains(cause), "{change}");
        }
    }
}
