//! Why a game cannot be set up as it was asked for.

use std::io;
use std::path::PathBuf;

use super::game::teams::TeamsError;
use super::import;
use super::words::{LanguageError, NoWord};

#[derive(Debug)]
pub enum Error {
    BadLength,
    MinimumOfTwo,
    BadLives,
    BadRounds,
    BadSeed,
    BadSeparator,
    BadRowSeparator,
    BadHeaderRows,
    BadEncoding,
    BadPoints,
    BadValue(String),
    /// An option was given without another that it depends on.
    Needs {
        option: &'static str,
        needed: &'static str,
    },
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
    /// This word would have to be shown before it is spelled, which line mode cannot take back.
    CannotCover(String),
    Language(LanguageError),
    WordList(Box<import::Error>),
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
    Progress {
        path: PathBuf,
        fault: ProgressFault,
    },
    /// The missed words and the progress would be written over each other.
    OneFileForTwo(PathBuf),
    /// The system's program for speech is not installed.
    NoVoice {
        program: &'static str,
    },
    CannotSpeak {
        program: &'static str,
        cause: io::Error,
    },
    NoSound {
        program: &'static str,
        cause: String,
    },
    NoVoiceFor {
        language: String,
    },
    /// The words do not look English, and nothing says what they are.
    VoiceNeedsLanguage,
    NothingToSay,
    Export(ExportFault),
    /// The same, for a teacher who has the menu and no options.
    MenuExport(ExportFault),
}

/// Why a homework file was not written.
#[derive(Debug)]
pub enum ExportFault {
    BadEnding(PathBuf),
    TooMany { count: usize, most: usize },
    Exists(PathBuf),
    Io { path: PathBuf, cause: io::Error },
}

/// Why a progress file cannot be used. Lines are counted from 1.
#[derive(Debug)]
pub enum ProgressFault {
    Io(io::Error),
    NoHeader,
    BadBox { line: usize, text: String },
    BadDate { line: usize, text: String },
}

impl From<LanguageError> for Error {
    fn from(error: LanguageError) -> Self {
        Self::Language(error)
    }
}

impl From<ExportFault> for Error {
    fn from(fault: ExportFault) -> Self {
        Self::Export(fault)
    }
}

impl From<import::Error> for Error {
    fn from(error: import::Error) -> Self {
        Self::WordList(Box::new(error))
    }
}
