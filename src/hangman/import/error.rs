//! Why a file gives no words.

use std::io;

use super::report::Report;

#[derive(Debug)]
pub enum Cause {
    BadColumns,
    Unreadable(io::Error),
    Folder,
    TooLarge,
    UnpacksTooLarge { limit: usize },
    TooManyCells { limit: usize },
    TooDeep,
    Refused(Refused),
    Binary,
    Undecodable { encoding: &'static str, line: usize },
    Damaged { format: &'static str, cause: Box<dyn std::error::Error + Send + Sync> },
    SeparatorUnused { format: &'static str },
    EncodingUnused { format: &'static str },
    NoSuchSheet { name: String, sheets: Vec<String> },
    NoCluesToBorrow,
    ColumnTwice { line: usize, name: String },
    NoWordColumn { line: usize },
    Empty,
    OnlyHeaderRows,
    AllSkipped(Box<Report>),
}

/// A kind of file that is known and not read. Each has its own way out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refused {
    AnkiPackage,
    Pdf,
    /// .rtf, .doc and .odt, which a word processor can save as .docx.
    WordProcessor,
    Password,
    Other,
}

impl Cause {
    /// For `map_err`: a library could not read a file of this format.
    pub fn damaged<E>(format: &'static str) -> impl Fn(E) -> Self
    where
        E: std::error::Error + Send + Sync + 'static,
    {
        move |cause| Self::Damaged { format, cause: Box::new(cause) }
    }
}
