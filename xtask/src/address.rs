//! `cargo xtask address`: sets the project's place on GitHub, in every file that names it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::metadata::{self, Metadata};
use crate::tools;

const GITHUB: &str = "https://github.com/";

#[derive(Args)]
pub struct Options {
    /// The repository on GitHub, such as ada/program
    repository: String,
}

pub fn run(options: &Options) -> Result<()> {
    for file in set(tools::root(), &options.repository)? {
        println!("changed {}", file.display());
    }
    Ok(())
}

/// Returns the files that it changed.
fn set(checkout: &Path, repository: &str) -> Result<Vec<PathBuf>> {
    let new = repository.trim_start_matches(GITHUB).trim_end_matches('/').trim_end_matches(".git");
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let parts = new.split_once('/').filter(|(owner, name)| is_name(owner) && is_name(name));
    let (new_owner, _) = parts.context("give the repository as in ada/program")?;

    let manifest = Metadata::read(checkout)?;
    let (old, old_owner) = (manifest.repository.trim_start_matches(GITHUB), manifest.owner());
    let mut changed = Vec::new();
    for file in files_with_address(checkout)? {
        let before = tools::read(checkout.join(&file))?;
        let mut after = before.replace(old, new);
        // Homebrew's tap and winget's identifier hold the owner's name too.
        for rest in ["/tap/", "/homebrew-tap", &format!(".{}", metadata::name_in_camel_case())] {
            after = after.replace(&format!("{old_owner}{rest}"), &format!("{new_owner}{rest}"));
        }
        if after != before {
            tools::write(checkout.join(&file), after)?;
            changed.push(file);
        }
    }
    Ok(changed)
}

/// Fails if the placeholder still stands in an address.
pub fn check(checkout: &Path) -> Result<()> {
    for file in files_with_address(checkout)? {
        let text = tools::read(checkout.join(&file))?;
        ensure!(
            !text.contains("OWNER/") && !text.contains("OWNER."),
            "{} still has the placeholder OWNER. Set the address with `cargo xtask address`",
            file.display()
        );
    }
    Ok(())
}

/// The code takes the address from Cargo.toml, so only that and the documents hold it.
fn files_with_address(checkout: &Path) -> Result<Vec<PathBuf>> {
    let git = tools::command_in(checkout, "git").args(["ls-files", "-z", "Cargo.toml", "*.md"]);
    Ok(git.read()?.split_terminator('\0').map(PathBuf::from).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_command_sets_the_address_in_all_of_this_projects_files() {
        let copy = tempfile::tempdir().unwrap();
        let copy = copy.path();
        for file in files_with_address(tools::root()).unwrap() {
            tools::shell().copy_file(&file, copy.join(&file)).unwrap();
        }
        for arguments in [&["init"][..], &["add", "."]] {
            tools::command_in(copy, "git").args(arguments).run().unwrap();
        }
        set(copy, "OWNER/program").unwrap();
        assert!(check(copy).is_err());

        set(copy, "https://github.com/ada/games.git").unwrap();
        check(copy).unwrap();
        assert_eq!(Metadata::read(copy).unwrap().repository, "https://github.com/ada/games");
        assert!(!tools::read(copy.join("README.md")).unwrap().contains("OWNER"));

        tools::write(copy.join("README.md"), "--repo OWNER/games").unwrap();
        assert!(check(copy).unwrap_err().to_string().contains("README.md"));
    }

    #[test]
    fn it_refuses_what_is_not_a_repository() {
        for wrong in ["ada", "ada/", "https://example.com/ada/games", "ada/my games"] {
            let error = set(Path::new("nowhere"), wrong).unwrap_err();
            assert!(error.to_string().contains("as in ada/program"), "{wrong}");
        }
    }
}
