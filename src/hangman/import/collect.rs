//! A word list as it grows, with each word once.

use std::collections::HashMap;
use std::ops::Range;

use super::repeats::Seen;
use super::report::{Note, Report, Skip, SkippedText};
use crate::hangman::game::{Alphabet, Letters, Offset, Word};
use crate::hangman::words::{WordList, first_cell};

/// What a list has beside a word. All of it is tidy, and any of it may be empty.
#[derive(Default)]
pub struct Details {
    pub topic: String,
    pub clue: String,
    pub vocabulary: String,
    pub article: String,
    pub translation: String,
    /// Joined by `/`.
    pub answers: String,
}

pub struct Collector {
    text: String,
    alphabet: Alphabet,
    seen: Seen,
    /// Where each sheet's entries start, and what the report calls that sheet.
    sheets: Vec<(Offset, String)>,
    /// The built-in clues by word, if they are borrowed.
    lent: Option<HashMap<String, String>>,
}

pub struct Collected {
    /// `None` if there is no word.
    pub list: Option<WordList>,
    /// Where the repeated entries were, before they were cut out.
    pub repeats: Vec<Range<Offset>>,
}

impl Collector {
    pub fn new(letters: Letters, lender: Option<&WordList>) -> Self {
        let clues = |list: &WordList| {
            let clue = |at| (list.word(at).as_str().to_owned(), list.entry(at).clue.to_owned());
            list.offsets().map(clue).collect()
        };
        Self {
            text: String::new(),
            alphabet: Alphabet::new(letters),
            seen: Seen::default(),
            sheets: Vec::new(),
            lent: lender.map(clues),
        }
    }

    pub fn letters(&self) -> Letters {
        self.alphabet.letters()
    }

    /// Where the next entry will start.
    pub fn end(&self) -> Offset {
        to_offset(self.text.len())
    }

    pub fn start_sheet(&mut self, name: &str) {
        self.sheets.push((self.end(), name.to_owned()));
    }

    pub fn add(&mut self, word: &Word, details: &Details, line: usize) {
        self.seen.add(word, self.end(), line);
        self.alphabet.admit(word);

        let Details { topic, clue, vocabulary, article, translation, answers } = details;
        let mut clue = clue;
        if let Some(lent) = self.lent.as_ref().filter(|_| clue.is_empty()) {
            clue = lent.get(word.as_str()).unwrap_or(clue);
        }
        let cells = [topic, clue, vocabulary, article, translation, answers];
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        self.text.push_str(word.written());
        for cell in &cells[..filled] {
            self.text.push('\t');
            self.text.push_str(cell);
        }
        self.text.push('\n');
    }

    /// Keeps the first entry of each word, and reports the others.
    pub fn finish(self, report: &mut Report) -> Collected {
        let Self { text, alphabet, seen, sheets, lent } = self;
        let mut kept = String::with_capacity(text.len());
        let mut repeats = Vec::new();
        let mut end = 0;
        for entry in seen.into_repeats(&text, alphabet.letters()) {
            let start = entry.offset as usize;
            kept.push_str(&text[end..start]);
            end = start + text[start..].split_inclusive('\n').next().map_or(0, str::len);
            repeats.push(entry.offset..to_offset(end));

            let sheet = sheets.partition_point(|(start, _)| *start <= entry.offset) - 1;
            let skipped = SkippedText {
                sheet: &sheets[sheet].1,
                line: entry.line as usize,
                offset: entry.offset,
                text: first_cell(&text[start..]),
            };
            report.skip(skipped, Skip::Duplicate);
        }
        kept.push_str(&text[end..]);

        let list = (!kept.is_empty()).then(|| WordList::new(kept, alphabet));
        if let Some(list) = list.as_ref().filter(|_| lent.is_some()) {
            let without_clue = list.offsets().filter(|&at| list.entry(at).clue.is_empty()).count();
            if without_clue > 0 {
                report.note(Note::NotBorrowed(without_clue));
            }
        }
        Collected { list, repeats }
    }
}

fn to_offset(bytes: usize) -> Offset {
    Offset::try_from(bytes).expect("the limits keep a list below 4 GiB")
}
