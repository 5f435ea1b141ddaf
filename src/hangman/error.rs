//! Why a game cannot be set up as it was asked for.

use std::io;
use std::path::PathBuf;

use super::import;
use super::teams::TeamsError;
use super::words::{LanguageError, NoWord};

#[derive(Debug)]
pub(super) enum Error {
    BadLength,
    MinimumOfTwo,
    BadLives,
    BadRounds,
    Teams(TeamsError),
    MinAboveMax {
        min: usize,
        max: usize,
    },
    InstantNeedsScreen,
    ClassicHasNoPicture,
    ScreenReaderHasNoPicture,
    FriendHasNoList,
    NoClues,
    Language(LanguageError),
    WordList(Box<import::Error>),
    CannotSwap,
    NotAFile(PathBuf),
    /// With a topic whose name is like the one asked for, and the notes on how a list was read.
    NoWord {
        cause: Box<NoWord>,
        similar_topic: Option<String>,
        notes: Vec<String>,
    },
    CannotSave {
        path: PathBuf,
        cause: io::Error,
    },
}

impl From<LanguageError> for Error {
    fn from(error: LanguageError) -> Self {
        Self::Language(error)
    }
}

impl From<import::Error> for Error {
    fn from(error: import::Error) -> Self {
        Self::WordList(Box::new(error))
    }
}
