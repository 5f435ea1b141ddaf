//! What the session has to tell about its files.

use std::fmt;
use std::path::PathBuf;

use crate::hangman::error::Error;
use crate::i18n::msg;

#[derive(Debug)]
pub enum Report {
    DueToday {
        due: usize,
        new: usize,
    },
    DueTomorrow(usize),
    /// The file holds the `count` words that were missed. With none, there is no such file.
    Saved {
        path: PathBuf,
        count: usize,
    },
    /// No word was missed, so the file is as it was.
    Unchanged(PathBuf),
    Failed(Error),
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::DueToday { due, new } => msg!("hangman-due-today", due = due, new = new),
            Self::DueTomorrow(due) => msg!("hangman-due-tomorrow", due = due),
            Self::Saved { path, count } => {
                msg!("hangman-saved", count = count, path = path.display())
            }
            Self::Unchanged(path) => msg!("hangman-saved-nothing-new", path = path.display()),
            Self::Failed(error) => format!("{} {error}", msg!("error")),
        })
    }
}
