//! What the owner of a file should hear about how it was read.

use std::collections::BTreeSet;
use std::mem::discriminant;

use crate::hangman::game::Unplayable;

/// How many skipped lines are named. The rest are only counted.
pub const NAMED_SKIPS: usize = 5;
/// How many ignored columns are named.
const NAMED_COLUMNS: usize = 12;
/// More characters than a message quotes.
const LONGEST_EXCERPT: usize = 100;

/// A reading that is in doubt, or something dropped that a teacher would miss.
///
/// Lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    Encoding(&'static str),
    /// Turkish letters, read as if they were not.
    DotlessI,
    /// A .yaml file that is not YAML, and was read as text.
    NotYaml {
        line: usize,
    },
    /// Sheets that are not laid out alike were all read.
    Sheets(Vec<String>),
    HiddenSheets(Vec<String>),
    /// Text beside the lists and tables of a Markdown, JSON or YAML file.
    OtherText {
        line: usize,
    },
    /// HTML was removed from a file that only looks like an export of Anki.
    Html {
        line: usize,
    },
    /// One line was split at its spaces.
    SpacedWords,
    /// Lines of many words were not.
    Phrases,
    /// Every second line is longer, as clues are.
    MaybeAlternating,
    /// One line has two kinds of separator.
    MaybeRowsInOneLine,
    /// With word and clue on alternate lines, one line was left over.
    Unpaired {
        line: usize,
    },
    JoinedLines {
        line: usize,
    },
    Ditto {
        line: usize,
    },
    /// The rows above this header may be entries.
    Header {
        line: usize,
    },
    /// A header of one cell, which looks like the words below it.
    LoneHeader {
        line: usize,
        text: String,
    },
    /// A header that leaves it open which columns are meant.
    LooseHeader {
        line: usize,
        word: usize,
        clue: Option<usize>,
    },
    /// Taken for the output of `--list`, though it is not quite that.
    Listing,
    AllCellsAreWords,
    /// Without a header, other columns may be meant.
    NoHeader {
        word: usize,
        clue: usize,
    },
    MaybeTitle {
        line: usize,
    },
    /// A long line with no clue among short words, which may be a heading or an example.
    MaybeNoWord {
        text: String,
    },
    /// A row that starts with `#`, but not as comments usually do.
    Comment {
        line: usize,
        text: String,
    },
    ExtraCells {
        line: usize,
    },
    Shortened {
        cut: Cut,
        line: usize,
        text: String,
        word: String,
    },
    LongClue {
        line: usize,
    },
    /// How many words have no clue, even after borrowing.
    NotBorrowed(usize),
}

/// What was taken off a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    Marker,
    Number,
    Brackets,
    /// The words after a comma, which are now other answers.
    Synonyms,
    /// The same after a slash, which may have been inside one answer.
    Slash,
}

/// Why a line gave no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Unplayable(Unplayable),
    TwoThings,
    NoWord,
    /// An earlier row has the word under another topic.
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
    pub notes: Vec<Note>,
    /// The columns that have text and no use.
    pub ignored: BTreeSet<usize>,
    pub skipped: usize,
    pub first_skips: Vec<Skipped>,
}

impl Report {
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.ignored.is_empty() && self.skipped == 0
    }

    pub(super) fn skip(&mut self, sheet: &str, line: usize, text: &str, cause: Skip) {
        self.skipped += 1;
        if self.first_skips.len() < NAMED_SKIPS {
            self.first_skips.push(Skipped {
                sheet: excerpt(sheet),
                line,
                text: excerpt(text),
                cause,
            });
        }
    }

    /// Keeps the first note of each kind.
    pub(super) fn note(&mut self, note: Note) {
        if self.notes.iter().all(|noted| discriminant(noted) != discriminant(&note)) {
            self.notes.push(note);
        }
    }

    /// Keeps the first example of each kind of cut.
    pub(super) fn shorten(&mut self, cut: Cut, line: usize, text: &str, word: &str) {
        let is_noted =
            |note: &Note| matches!(note, Note::Shortened { cut: noted, .. } if *noted == cut);
        if !self.notes.iter().any(is_noted) {
            self.notes.push(Note::Shortened {
                cut,
                line,
                text: excerpt(text),
                word: excerpt(word),
            });
        }
    }

    pub(super) fn ignore(&mut self, column: usize) {
        if self.ignored.len() < NAMED_COLUMNS {
            self.ignored.insert(column);
        }
    }
}

pub fn excerpt(text: &str) -> String {
    text.chars().take(LONGEST_EXCERPT).collect()
}
