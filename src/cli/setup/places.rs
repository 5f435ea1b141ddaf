//! Where this user's `man` and shells look for files.

use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

use super::error::Error;
use crate::cli::program::{Asset, Program};

pub(super) struct Places {
    /// The folder that holds the programs: the one on `PATH`, if they are linked from there.
    pub(super) programs: PathBuf,
    pub(super) programs_on_path: bool,
    pub(super) home: PathBuf,
    pub(super) is_macos: bool,
    data: PathBuf,
    config: PathBuf,
}

impl Places {
    pub(super) fn find() -> Result<Self, Error> {
        let home = etcetera::choose_base_strategy()
            .map_err(|cause| Error::NoHome(io::Error::other(cause)))?;
        let running = env::current_exe().map_err(Error::NoHome)?;
        let file_name = running.file_name().unwrap_or_default();
        let on_path = env::split_paths(&env::var_os("PATH").unwrap_or_default())
            .find(|folder| folder.is_absolute() && same_file(&folder.join(file_name), &running));
        Ok(Self {
            programs_on_path: on_path.is_some(),
            programs: on_path.unwrap_or_else(|| running.with_file_name("").components().collect()),
            home: home.home_dir().to_owned(),
            is_macos: cfg!(target_os = "macos"),
            data: home.data_dir(),
            config: home.config_dir(),
        })
    }

    pub(super) fn has_installed(&self, program: &Program) -> bool {
        self.programs.join(format!("{}{}", program.name, env::consts::EXE_SUFFIX)).is_file()
    }

    pub(super) fn fish_config(&self) -> PathBuf {
        self.config.join("fish/config.fish")
    }

    /// man-db searches here whenever the programs' folder is on `PATH`.
    pub(super) fn man_beside_programs(&self) -> PathBuf {
        self.programs.parent().unwrap_or(&self.programs).join("share/man")
    }

    /// For when this user may not write beside the programs.
    pub(super) fn man_in_home(&self) -> PathBuf {
        self.data.join("man")
    }

    /// Where a page such as `de/man6/hangman.6` goes under a `man` folder.
    pub(super) fn man_page(&self, page: &Path) -> PathBuf {
        match page.iter().collect::<Vec<_>>()[..] {
            // Apple's man looks in `de.UTF-8`, and never in `de`.
            [language, section, file] if self.is_macos => {
                Path::new(language).with_extension("UTF-8").join(section).join(file)
            }
            _ => page.to_owned(),
        }
    }

    /// A Mac's terminal starts login shells, which do not read `~/.bashrc`.
    pub(super) fn bash_config(&self) -> &'static str {
        if self.is_macos { "~/.bash_profile" } else { "~/.bashrc" }
    }

    /// The folder for a shell's completions.
    pub(super) fn completions(&self, shell: Asset) -> PathBuf {
        match shell {
            Asset::Bash => env::var_os("BASH_COMPLETION_USER_DIR")
                .and_then(|folders| env::split_paths(&folders).find(|folder| folder.is_absolute()))
                .unwrap_or_else(|| self.data.join("bash-completion"))
                .join("completions"),
            Asset::Fish => self.config.join("fish/completions"),
            Asset::Zsh => self.data.join("zsh/site-functions"),
            _ => self.own_data().join("completions"),
        }
    }

    /// The folder of the receipt.
    pub(super) fn own_data(&self) -> PathBuf {
        self.data.join(env!("CARGO_PKG_NAME"))
    }
}

fn same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Whether `MANPATH` hides `folder`. An empty entry in it stands for man's own choice of folders.
pub(super) fn hidden_by_manpath(folder: &Path) -> bool {
    env::var_os("MANPATH").is_some_and(|folders| {
        !env::split_paths(&folders).any(|entry| entry.as_os_str().is_empty() || entry == folder)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_macs_translated_pages_go_to_a_folder_that_names_the_encoding() {
        let mut places = Places::find().unwrap();
        for (is_macos, page, place) in [
            (true, "de/man6/hangman.6", "de.UTF-8/man6/hangman.6"),
            (true, "man6/hangman.6", "man6/hangman.6"),
            (false, "de/man6/hangman.6", "de/man6/hangman.6"),
        ] {
            places.is_macos = is_macos;
            assert_eq!(places.man_page(Path::new(page)), Path::new(place));
        }
    }
}
