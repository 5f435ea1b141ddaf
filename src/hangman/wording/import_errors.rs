//! The words for why a word list cannot be used.

use std::fmt;

use super::import_notes::{list_name, names, notes_on};
use crate::hangman::import::limits::{DEEPEST, FILE_LIMIT, MIB};
use crate::hangman::import::{Cause, Error, Refused};
use crate::i18n::{file_error, msg};
use crate::terminal::quoted;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let path = list_name(&self.path);
        let mut lines =
            vec![msg!("hangman-file-unusable", path = path, cause = explain(&self.cause))];
        if let Cause::AllSkipped(report) = &self.cause {
            lines.extend(notes_on(report, &self.path));
        }
        formatter.write_str(&lines.join("\n"))
    }
}

fn explain(cause: &Cause) -> String {
    match cause {
        Cause::BadColumns => msg!("hangman-bad-columns"),
        Cause::Unreadable(cause) => file_error(cause),
        Cause::Folder => msg!("hangman-file-folder"),
        Cause::TooLarge => msg!("hangman-file-too-large", mib = FILE_LIMIT / MIB),
        Cause::UnpacksTooLarge { limit } => {
            msg!("hangman-file-unpacks-too-large", mib = limit / MIB)
        }
        Cause::TooManyCells { limit } => msg!("hangman-file-too-many-cells", most = limit),
        Cause::TooDeep => msg!("hangman-file-too-deep", most = DEEPEST),
        Cause::Refused(Refused::AnkiPackage) => msg!("hangman-file-anki-package"),
        Cause::Refused(Refused::Pdf) => msg!("hangman-file-pdf"),
        Cause::Refused(Refused::WordProcessor) => msg!("hangman-file-word-processor"),
        Cause::Refused(Refused::Password) => msg!("hangman-file-password"),
        Cause::Refused(Refused::Other) => msg!("hangman-file-document"),
        Cause::Binary => msg!("hangman-file-binary"),
        Cause::Undecodable { encoding, line } => {
            msg!("hangman-file-undecodable", encoding = encoding, line = line)
        }
        Cause::Damaged { format, cause } => {
            msg!("hangman-file-damaged", format = format, cause = cause)
        }
        Cause::SeparatorUnused { format } => msg!("hangman-file-separator-unused", format = format),
        Cause::EncodingUnused { format } => msg!("hangman-file-encoding-unused", format = format),
        Cause::NoSuchSheet { name, sheets } => {
            msg!("hangman-file-no-such-sheet", name = quoted(name), sheets = names(sheets))
        }
        Cause::NoCluesToBorrow => msg!("hangman-file-no-clues-to-borrow"),
        Cause::ColumnTwice { line, name } => {
            msg!("hangman-file-column-twice", line = line, name = quoted(name))
        }
        Cause::NoWordColumn { line } => msg!("hangman-file-no-word-column", line = line),
        Cause::Empty => msg!("hangman-file-empty"),
        Cause::OnlyHeaderRows => msg!("hangman-file-only-header-rows"),
        Cause::AllSkipped(_) => msg!("hangman-file-all-skipped"),
    }
}
