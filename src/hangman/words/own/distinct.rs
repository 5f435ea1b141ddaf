//! Keeping the first entry of each word, at a cost that does not grow with the list.

use std::hash::BuildHasher;
use std::hint::black_box;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Report, Skip};
use crate::hangman::words::list::{Place, word_at};

/// More different words than a file at the size limit can hold. It bounds the table of them.
const MOST_WORDS: usize = 3_600_000;
const BATCH: usize = 64;

/// The text of a word list, as it grows.
///
/// A long list's table of words outgrows the processor's cache. So entries wait to be looked up
/// in batches, whose trips to memory overlap.
pub(super) struct Distinct {
    text: String,
    seen: HashTable<Place>,
    hasher: DefaultHashBuilder,
    waiting_text: String,
    waiting: Vec<Waiting>,
}

struct Waiting {
    line: usize,
    hash: u64,
    length: usize,
}

impl Distinct {
    pub(super) fn with_capacity(words: usize) -> Self {
        Self {
            text: String::new(),
            seen: HashTable::with_capacity(words.min(MOST_WORDS)),
            hasher: DefaultHashBuilder::default(),
            waiting_text: String::new(),
            waiting: Vec::new(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.is_empty() && self.waiting.is_empty()
    }

    /// Adds an entry: a word, and `labels`, the rest of its line.
    pub(super) fn add(&mut self, line: usize, word: &str, labels: &str, report: &mut Report) {
        if self.waiting.len() == BATCH {
            self.settle(report);
        }
        let start = self.waiting_text.len();
        self.waiting_text.extend([word, labels, "\n"]);
        let length = self.waiting_text.len() - start;
        self.waiting.push(Waiting { line, hash: self.hasher.hash_one(word), length });
    }

    /// Keeps each waiting entry, or reports it as a duplicate.
    pub(super) fn settle(&mut self, report: &mut Report) {
        for waiting in &self.waiting {
            // This only fetches the word's part of the table.
            black_box(self.seen.find(waiting.hash, |_| black_box(false)));
        }
        let mut rest = self.waiting_text.as_str();
        for Waiting { line, hash, length } in self.waiting.drain(..) {
            let (entry, after) = rest.split_at(length);
            rest = after;
            let word = word_at(entry, 0);
            let listed = |place: &Place| word_at(&self.text, *place);
            let rehash = |other: &Place| self.hasher.hash_one(listed(other));
            match self.seen.entry(hash, |other| listed(other) == word, rehash) {
                Entry::Occupied(_) => report.skip(line, word, Skip::Duplicate),
                Entry::Vacant(vacancy) => {
                    let place = Place::try_from(self.text.len());
                    vacancy.insert(place.expect("the size limit keeps a list far below 4 GiB"));
                    self.text.push_str(entry);
                }
            }
        }
        self.waiting_text.clear();
    }

    pub(super) fn into_text(mut self, report: &mut Report) -> String {
        self.settle(report);
        self.text
    }
}
