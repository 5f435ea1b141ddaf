//! Why a file gives no words, and the limits that it may have passed.

use std::io;
use std::path::PathBuf;

use super::report::Report;

pub const MIB: usize = 1024 * 1024;
pub const FILE_LIMIT: usize = 16 * MIB;
/// For a spreadsheet's unpacked files, and for the text of its cells.
pub const UNPACKED_LIMIT: usize = 256 * MIB;
pub const CELL_LIMIT: usize = 4_000_000;

#[derive(Debug)]
pub struct Error {
    pub(super) path: PathBuf,
    pub(super) cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    BadColumns,
    Unreadable(io::Error),
    Folder,
    TooLarge,
    UnpacksTooLarge,
    TooManyCells,
    Document,
    Binary,
    Undecodable { encoding: &'static str, line: usize },
    Damaged { format: &'static str, cause: Box<dyn std::error::Error + Send + Sync> },
    SeparatorUnused { format: &'static str },
    ColumnTwice { line: usize, name: String },
    NoWordColumn { line: usize },
    Empty,
    AllSkipped(Box<Report>),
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
