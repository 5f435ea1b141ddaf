//! What is said about a word list.

use std::fmt;
use std::path::Path;

use super::collect::LONGEST_CLUE;
use super::error::{CELL_LIMIT, Cause, Error, FILE_LIMIT, MIB, UNPACKED_LIMIT};
use super::load::Loaded;
use super::report::{Reading, Report, Skip, Skipped};
use crate::i18n::{file_error, msg};
use crate::terminal::quoted;

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (path, cause) = (self.path.display(), explain(&self.cause));
        let mut lines = vec![msg!("hangman-file-unusable", path = path, cause = cause)];
        if let Cause::AllSkipped(report) = &self.cause {
            lines.extend(notes(report, &self.path));
        }
        formatter.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Error {}

impl Loaded {
    /// The lines for standard error: each choice between readings, and the first skipped lines.
    pub fn notes(&self) -> Vec<String> {
        notes(&self.report, &self.path)
    }

    /// The same without the file's name, for the screen.
    pub fn short_notes(&self) -> Vec<String> {
        summary(&self.report).chain(self.report.first_skips.iter().map(skipped)).collect()
    }
}

fn explain(cause: &Cause) -> String {
    match cause {
        Cause::BadColumns => msg!("hangman-bad-columns"),
        Cause::Unreadable(cause) => file_error(cause),
        Cause::Folder => msg!("hangman-file-folder"),
        Cause::TooLarge => msg!("hangman-file-too-large", mib = FILE_LIMIT / MIB),
        Cause::UnpacksTooLarge => {
            msg!("hangman-file-unpacks-too-large", mib = UNPACKED_LIMIT / MIB)
        }
        Cause::TooManyCells => msg!("hangman-file-too-many-cells", most = CELL_LIMIT),
        Cause::Document => msg!("hangman-file-document"),
        Cause::Binary => msg!("hangman-file-binary"),
        Cause::Undecodable { encoding, line } => {
            msg!("hangman-file-undecodable", encoding = encoding, line = line)
        }
        Cause::Damaged { format, cause } => {
            msg!("hangman-file-damaged", format = format, cause = cause)
        }
        Cause::SeparatorUnused { format } => msg!("hangman-file-separator-unused", format = format),
        Cause::ColumnTwice { line, name } => {
            msg!("hangman-file-column-twice", line = line, name = quoted(name))
        }
        Cause::NoWordColumn { line } => msg!("hangman-file-no-word-column", line = line),
        Cause::Empty => msg!("hangman-file-empty"),
        Cause::AllSkipped(_) => msg!("hangman-file-all-skipped"),
    }
}

fn notes(report: &Report, path: &Path) -> Vec<String> {
    let notes =
        summary(report).map(|note| msg!("hangman-file-note", path = path.display(), note = note));
    notes.chain(report.first_skips.iter().map(skipped)).collect()
}

fn summary(report: &Report) -> impl Iterator<Item = String> {
    let skipped =
        (report.skipped > 0).then(|| msg!("hangman-file-skipped", count = report.skipped));
    report.readings.iter().copied().map(reading).chain(skipped)
}

fn reading(reading: Reading) -> String {
    match reading {
        Reading::Encoding("windows-1252") => msg!("hangman-reading-windows-1252"),
        Reading::Encoding(name) => {
            msg!("hangman-reading-encoding", encoding = name.replace("windows", "Windows"))
        }
        Reading::DotlessI => msg!("hangman-reading-dotless-i"),
        Reading::SpacedWords => msg!("hangman-reading-spaced-words"),
        Reading::Phrases => msg!("hangman-reading-phrases"),
        Reading::FirstArrayOnly => msg!("hangman-reading-first-array"),
        Reading::ListsAndTablesOnly => msg!("hangman-reading-lists-and-tables"),
        Reading::Header { line } => msg!("hangman-reading-header", line = line),
        Reading::LooseHeader { line, word, clue: Some(clue) } => {
            msg!("hangman-reading-word-and-clue", line = line, word = word, clue = clue)
        }
        Reading::LooseHeader { line, clue: None, .. } => {
            msg!("hangman-reading-loose-header", line = line)
        }
        Reading::AllCellsAreWords => msg!("hangman-reading-all-words"),
        Reading::SecondColumnIsClue => msg!("hangman-reading-second-column"),
        Reading::MaybeTitle { line } => msg!("hangman-reading-maybe-title", line = line),
        Reading::ExtraCells { line } => msg!("hangman-reading-extra-cells", line = line),
        Reading::LongClue { line } => {
            msg!("hangman-reading-long-clue", line = line, most = LONGEST_CLUE)
        }
    }
}

fn skipped(Skipped { sheet, line, text, cause }: &Skipped) -> String {
    let cause = match cause {
        Skip::Unplayable(fault) => fault.to_string(),
        Skip::TwoThings => msg!("hangman-skip-two-things"),
        Skip::NoWord => msg!("hangman-skip-no-word"),
        Skip::Header => msg!("hangman-skip-header"),
        Skip::Heading => msg!("hangman-skip-heading"),
        Skip::Duplicate => msg!("hangman-skip-duplicate"),
    };
    let text = quoted(&text.replace(char::is_whitespace, " "));
    let skip = msg!("hangman-skip", line = line, text = text, cause = cause);
    if sheet.is_empty() { format!("  {skip}") } else { format!("  {}, {skip}", quoted(sheet)) }
}
