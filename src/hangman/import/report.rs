//! What the owner of a file should hear about how it was read.

use std::mem::discriminant;

use crate::hangman::game::Unplayable;

/// How many skipped lines are named. The rest are only counted.
pub const NAMED_SKIPS: usize = 5;
/// More characters than a message quotes.
const KEPT_OF_SKIP: usize = 100;

/// A choice that the reader made, where a file could be taken in more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Encoding(&'static str),
    /// Turkish letters, read as if they were not.
    DotlessI,
    /// One line was split at its spaces.
    SpacedWords,
    /// Lines of many words were not.
    Phrases,
    FirstArrayOnly,
    ListsAndTablesOnly,
    Header {
        line: usize,
    },
    /// A header with other names. The columns are counted from 1.
    LooseHeader {
        line: usize,
        word: usize,
        clue: Option<usize>,
    },
    AllCellsAreWords,
    SecondColumnIsClue,
    MaybeTitle {
        line: usize,
    },
    ExtraCells {
        line: usize,
    },
    LongClue {
        line: usize,
    },
}

/// Why a line gave no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Unplayable(Unplayable),
    TwoThings,
    NoWord,
    Header,
    Heading,
    Duplicate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// Empty, unless the file has several sheets.
    pub sheet: String,
    pub line: usize,
    pub text: String,
    pub cause: Skip,
}

#[derive(Clone, Debug, Default)]
pub struct Report {
    pub readings: Vec<Reading>,
    pub skipped: usize,
    pub first_skips: Vec<Skipped>,
}

impl Report {
    pub fn skip(&mut self, sheet: &str, line: usize, text: &str, cause: Skip) {
        self.skipped += 1;
        if self.first_skips.len() < NAMED_SKIPS {
            let text = text.chars().take(KEPT_OF_SKIP).collect();
            self.first_skips.push(Skipped { sheet: sheet.to_owned(), line, text, cause });
        }
    }

    /// Keeps the first reading of each kind.
    pub fn note(&mut self, reading: Reading) {
        if self.readings.iter().all(|noted| discriminant(noted) != discriminant(&reading)) {
            self.readings.push(reading);
        }
    }
}
