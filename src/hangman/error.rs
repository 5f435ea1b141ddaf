//! Why a game cannot be set up as it was asked for.

use std::io;
use std::path::{Path, PathBuf};

use super::files::NamedTwice;
use super::game::teams::TeamsError;
use super::import;
use super::words::{LanguageError, NoWord};

#[derive(Debug)]
pub enum Error {
    BadLength,
    MinimumOfTwo,
    BadLives,
    BadRounds,
    BadNewWords,
    BadSeed,
    BadSite,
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
    /// Every word is new, and the day has no room for one.
    NoNewWordsToday,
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
        fault: RecordFault,
    },
    Progress {
        path: PathBuf,
        fault: RecordFault,
    },
    NamedTwice(NamedTwice),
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
    Results(ResultsFault),
}

/// Why `results` fails. A single result or file that cannot be counted is no such fault.
#[derive(Debug)]
pub enum ResultsFault {
    NoInput,
    NothingCounted,
    SomeUnread,
    BadEnding(PathBuf),
    /// It was to be written over.
    HoldsResults(PathBuf),
}

/// Why a homework file was not written.
#[derive(Debug)]
pub enum ExportFault {
    BadEnding(PathBuf),
    BadKeyEnding(PathBuf),
    TooMany { count: usize, most: usize },
    TooLongForLink { most: usize },
    NoSite,
    Exists(PathBuf),
    Io { path: PathBuf, cause: io::Error },
}

/// Why a file of missed words or of progress cannot be used. Lines are counted from 1.
#[derive(Debug)]
pub enum RecordFault {
    Io(io::Error),
    NotAFile,
    /// With one more row it would be too large to read.
    Full,
    NotUnicode,
    NoHeader {
        columns: &'static [&'static str],
    },
    /// It was named for the missed words.
    HoldsProgress,
    BadBox {
        line: usize,
        text: String,
    },
    BadDate {
        line: usize,
        text: String,
    },
    AmbiguousDate {
        line: usize,
        text: String,
    },
}

impl From<io::Error> for RecordFault {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl From<NamedTwice> for Error {
    fn from(file: NamedTwice) -> Self {
        Self::NamedTwice(file)
    }
}

impl ExportFault {
    /// Why `path` could not be written.
    pub fn writing(path: &Path, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::AlreadyExists => Self::Exists(path.to_owned()),
            _ => Self::Io { path: path.to_owned(), cause },
        }
    }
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
