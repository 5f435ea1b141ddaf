//! What a column holds, told from its cells.

use std::collections::HashSet;

use unicode_script::{Script, UnicodeScript};
use unicode_width::UnicodeWidthStr;

use crate::hangman::import::cell::{before_comment, closing_note, is_marker};
use crate::hangman::import::grammar::{is_about_form, is_grammar, is_phonetic};
use crate::hangman::import::limits::HEADER_COLUMNS;
use crate::hangman::import::share::Share;
use crate::hangman::import::table::Row;

/// How many rows speak for a column.
const SAMPLED_ROWS: usize = 500;
/// A label, such as a level or a topic, comes at least so many times on average.
const LABEL_USES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Words, meanings or sentences.
    Text,
    /// A few texts again and again.
    Labels,
    /// Phonetics, or word classes.
    Grammar,
    /// Numbers, codes, links or nothing.
    Other,
}

/// The first cells of each column of a table, without the empty ones.
pub struct Contents<'a> {
    columns: Vec<Vec<&'a str>>,
    kinds: Vec<Content>,
}

impl<'a> Contents<'a> {
    pub fn of(rows: impl Iterator<Item = Row<'a>>) -> Self {
        let mut columns: Vec<Vec<&str>> = Vec::new();
        for row in rows.take(SAMPLED_ROWS) {
            for (column, cell) in row.filled().take_while(|&(at, _)| at < HEADER_COLUMNS) {
                columns.resize(columns.len().max(column + 1), Vec::new());
                let cell = before_comment(cell).unwrap_or(cell);
                columns[column].extend(Some(cell).filter(|cell| !cell.is_empty()));
            }
        }
        let mut kinds: Vec<Content> = columns.iter().map(|cells| content(cells)).collect();
        // Kana or pinyin say how the characters before them are read.
        let first = kinds.iter().position(|&kind| kind == Content::Text);
        if let Some(first) =
            first.filter(|&at| Share::of(&columns[at], |&cell| has_han(cell)).is_many())
        {
            for (kind, cells) in kinds.iter_mut().zip(&columns).skip(first + 1) {
                if Share::of(cells, |&cell| is_reading(cell)).is_most() {
                    *kind = Content::Grammar;
                }
            }
        }
        Self { columns, kinds }
    }

    pub fn kind(&self, column: usize) -> Content {
        self.kinds.get(column).copied().unwrap_or(Content::Other)
    }

    pub fn columns_of(&self, kind: Content) -> impl Iterator<Item = usize> {
        (0..self.kinds.len()).filter(move |&column| self.kinds[column] == kind)
    }

    pub fn share(&self, column: usize, has_trait: impl Fn(&str) -> bool) -> Share {
        Share::of(self.cells(column), |&cell| has_trait(cell))
    }

    /// For how many of the words it has a cell.
    pub fn filled(&self, column: usize, word: usize) -> Share {
        Share { count: self.cells(column).len(), total: self.cells(word).len() }
    }

    pub fn has_letters(&self, column: usize) -> bool {
        self.share(column, |cell| cell.contains(char::is_alphabetic)).count > 0
    }

    /// Whether a column is more than further words of the same kind: phrases, or another alphabet.
    pub fn has_meanings(&self, column: usize, word: usize) -> bool {
        self.share(column, |cell| cell.replace(", ", ",").contains(' ')).is_many()
            || self.share(column, is_latin).is_most() != self.share(word, is_latin).is_most()
    }

    /// Whether its cells start as the words do, as plurals and wrong spellings would.
    pub fn has_forms_of(&self, column: usize, word: usize) -> bool {
        let pairs = self.cells(column).iter().zip(self.cells(word));
        Share::of(pairs, |(form, word)| form.chars().next() == word.chars().next()).is_nearly_all()
    }

    /// Whether the words are long phrases and the clues much shorter, which is seldom what is meant.
    pub fn look_swapped(&self, word: usize, clue: usize) -> bool {
        let width = |column| {
            let cells = self.cells(column);
            cells.iter().map(|cell| cell.width()).sum::<usize>() / cells.len().max(1)
        };
        self.share(word, |cell| cell.split(' ').nth(2).is_some()).is_most()
            && width(word) > width(clue) * 2
    }

    /// Whether nearly every cell ends in brackets that hold a meaning.
    pub fn has_meanings_in_brackets(&self, column: usize) -> bool {
        let meaning = |cell| closing_note(cell).filter(|note| !is_about_form(note));
        let notes: Vec<&str> = self.cells(column).iter().copied().filter_map(meaning).collect();
        let share = Share { count: notes.len(), total: self.cells(column).len() };
        share.is_nearly_all() && notes.len() > 1 && content(&notes) == Content::Text
    }

    pub fn cells(&self, column: usize) -> &[&'a str] {
        self.columns.get(column).map_or(&[], Vec::as_slice)
    }
}

fn content(cells: &[&str]) -> Content {
    let share = |has_trait: fn(&str) -> bool| Share::of(cells, |&cell| has_trait(cell));
    if cells.is_empty() || share(is_code).is_nearly_all() {
        Content::Other
    } else if share(is_grammar).is_nearly_all() || share(is_phonetic).is_most() {
        Content::Grammar
    } else if HashSet::<&&str>::from_iter(cells).len() * LABEL_USES <= cells.len() {
        Content::Labels
    } else {
        Content::Text
    }
}

/// `12`, `-`, `B1`, `cat.png` or an address.
fn is_code(cell: &str) -> bool {
    let is_file = || [".png", ".jpg", ".mp3"].iter().any(|end| cell.ends_with(end));
    let is_numbered = || cell.ends_with(|c: char| c.is_ascii_digit()) && !cell.contains(' ');
    !cell.contains(char::is_alphabetic)
        || is_marker(cell)
        || cell.starts_with("http")
        || is_file()
        || is_numbered()
}

pub fn is_latin(cell: &str) -> bool {
    cell.chars().all(|c| !c.is_alphabetic() || matches!(c.script(), Script::Latin | Script::Common))
}

fn has_han(cell: &str) -> bool {
    cell.chars().any(|c| c.script() == Script::Han)
}

fn is_reading(cell: &str) -> bool {
    let is_kana = |c| matches!(c, '\u{3041}'..='\u{30ff}');
    let has_tones =
        cell.contains(|c| "āēīōūǖǎěǐǒǔǚàèìòù".contains(c)) && cell.split(' ').nth(4).is_none();
    has_tones || cell.contains(is_kana) && !has_han(cell)
}
