//! From rows to entries: each is kept, or skipped for a reason.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::cell::{self, after_bare_number, before_comment, is_marker, is_number, plain_cell};
use super::layout::{Columns, Layout, Shape};
use super::names::is_exact_header;
use super::report::{Reading, Report, Skip};
use super::table::{BREAK, Row, Table};
use crate::hangman::game::Alphabet;
use crate::hangman::game::Letters;
use crate::hangman::game::Offset;
use crate::hangman::game::Word;
use crate::hangman::words::{WordList, first_cell};

/// The most characters that are kept of a clue or a topic.
pub const LONGEST_CLUE: usize = 500;

/// A word list, as it grows.
pub struct Collector {
    text: String,
    alphabet: Alphabet,
    /// Each word's hash and place. A set of the words themselves would take several times the memory.
    seen: HashTable<(u32, Offset)>,
    hasher: DefaultHashBuilder,
}

impl Collector {
    pub fn new(letters: Letters) -> Self {
        Self {
            text: String::new(),
            alphabet: Alphabet::new(letters),
            seen: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        }
    }

    pub fn take_table(&mut self, table: &Table, layout: &Layout, report: &mut Report) {
        let mut reader = RowReader { collector: self, sheet: &table.sheet, layout, report };
        for row in table.rows().skip(layout.start).filter(|row| !row.is_comment()) {
            match layout.shape {
                Shape::AllWords => reader.take_each_cell(row),
                Shape::Columns(columns) => reader.take_row(row, columns),
            }
        }
    }

    /// The list, unless it has no word.
    pub fn finish(self) -> Option<WordList> {
        (!self.text.is_empty()).then(|| WordList::new(self.text, self.alphabet))
    }

    fn add(&mut self, word: &Word, topic: &str, clue: &str) -> Result<(), Skip> {
        #[allow(clippy::cast_possible_truncation, reason = "any half of a hash will do")]
        let hash = self.hasher.hash_one(word.as_str()) as u32;
        // The table uses both ends of a 64-bit hash.
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let is_same = |&(other, place): &(u32, Offset)| {
            let listed = || first_cell(&self.text[place as usize..]);
            other == hash && word.letters().lowercase(listed()) == word.as_str()
        };
        let Entry::Vacant(vacancy) = self.seen.entry(widen(hash), is_same, |seen| widen(seen.0))
        else {
            return Err(Skip::Duplicate);
        };
        let place = Offset::try_from(self.text.len()).expect("the limits keep a list below 4 GiB");
        vacancy.insert((hash, place));
        self.alphabet.admit(word);
        self.text.push_str(word.written());
        if !(topic.is_empty() && clue.is_empty()) {
            self.text.extend(["\t", topic, "\t", clue]);
        }
        self.text.push('\n');
        Ok(())
    }
}

struct RowReader<'a> {
    collector: &'a mut Collector,
    sheet: &'a str,
    layout: &'a Layout,
    report: &'a mut Report,
}

impl RowReader<'_> {
    fn take_each_cell(&mut self, row: Row) {
        let mut has_word = false;
        for (_, cell) in row.filled() {
            let uncommented = before_comment(cell);
            let text = uncommented.unwrap_or(cell);
            if !(text.is_empty() || is_marker(text) || is_number(text)) {
                has_word = true;
                self.take(row.line, text, "", "");
            }
            if uncommented.is_some() {
                break;
            }
        }
        if let Some((_, first)) = row.filled().next().filter(|_| !has_word) {
            self.report.skip(self.sheet, row.line, first, Skip::NoWord);
        }
    }

    fn take_row(&mut self, row: Row, mut columns: Columns) {
        let Some((start, first)) = row.filled().next() else { return };
        // Without a header, some rows may be numbered and others not.
        if self.layout.is_guess && is_marker(first) {
            columns = Columns::word_then_clue(start + 1);
        } else if self.layout.is_guess && start < columns.word {
            columns = Columns::word_then_clue(start);
        }
        let text = |column: Option<usize>| column.map_or("", |column| row.cell(column));
        let word = row.cell(columns.word);
        if self.layout.start > 0 && is_exact_header(row.cells()) {
            self.report.skip(self.sheet, row.line, word, Skip::Header);
        } else if word.is_empty() {
            self.report.skip(self.sheet, row.line, first, Skip::NoWord);
        } else if let Some(word) = before_comment(word) {
            self.take(row.line, word, "", "");
        } else {
            if row.filled().any(|(column, cell)| column >= columns.width && !cell.starts_with('#'))
            {
                self.report.note(Reading::ExtraCells { line: row.line });
            }
            let clue =
                Some(text(columns.clue)).filter(|clue| !clue.starts_with("# ")).unwrap_or("");
            // In a typed list, a dash may have slipped in for the separator.
            let slipped = cell::SPACED_DASHES.iter().find_map(|dash| word.split_once(dash));
            let (word, clue) = slipped
                .filter(|(before, _)| {
                    let is_in_note = before.rfind(['(', '[']) > before.rfind([')', ']']);
                    let is_after_word = before.contains(char::is_alphabetic) && !is_in_note;
                    self.layout.is_guess && clue.is_empty() && is_after_word
                })
                .unwrap_or((word, clue));
            let was_empty = self.collector.text.is_empty();
            self.take(row.line, word, text(columns.topic), clue);
            let opens_list = was_empty && !self.collector.text.is_empty();
            if opens_list && clue.is_empty() && self.layout.is_guess {
                self.report.note(Reading::MaybeTitle { line: row.line });
            }
        }
    }

    fn take(&mut self, line: usize, cell: &str, topic: &str, clue: &str) {
        let taken = self.parse(cell).and_then(|word| {
            let topic = self.label(line, if topic.is_empty() { self.sheet } else { topic });
            let clue = self.label(line, clue);
            if word.letters() == Letters::default() && word.written().contains(['İ', 'ı']) {
                self.report.note(Reading::DotlessI);
            }
            self.collector.add(&word, &topic.to_lowercase(), &clue)
        });
        if let Err(cause) = taken {
            self.report.skip(self.sheet, line, cell, cause);
        }
    }

    fn parse(&self, cell: &str) -> Result<Word, Skip> {
        let text = cell::without_marker(cell);
        let text = after_bare_number(text).filter(|_| self.layout.bare_numbers).unwrap_or(text);
        let text = cell::without_notes(plain_cell(text));
        let text = cell::first_alternative(text.trim_start_matches(BREAK).trim_end());
        // Tidying would make one phrase of what are surely two things.
        if text.contains(BREAK) {
            return Err(Skip::TwoThings);
        }
        let word =
            Word::parse(&text, self.collector.alphabet.letters()).map_err(Skip::Unplayable)?;
        if self.layout.is_guess && word.as_str().contains(" - ") {
            Err(Skip::TwoThings)
        } else if self.layout.is_guess && word.as_str().ends_with(':') {
            Err(Skip::Heading)
        } else {
            Ok(word)
        }
    }

    fn label(&mut self, line: usize, cell: &str) -> String {
        let cell = plain_cell(cell);
        let end = cell.char_indices().nth(LONGEST_CLUE).map_or(cell.len(), |(end, _)| end);
        if end < cell.len() {
            self.report.note(Reading::LongClue { line });
        }
        cell::tidy_label(&cell[..end])
    }
}
