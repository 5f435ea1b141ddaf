//! A word list as it grows, with each word once.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use hashbrown::HashTable;

use super::cell::is_long;
use super::limits::LONGEST_CLUE;
use super::report::{Note, Report, excerpt};
use super::share::Share;
use crate::hangman::game::{Alphabet, Letters, Word};
use crate::hangman::words::{Entry, WordList};

/// As in `us`, `Us` and `US`. A further spelling joins the first, which keeps each search short.
const MOST_SPELLINGS: usize = 3;

pub struct Collector {
    entries: Vec<Entry>,
    /// Each entry, by its word in lower case. A `HashMap` would hold each word twice.
    slots: HashTable<Slot>,
    hasher: RandomState,
    alphabet: Alphabet,
}

struct Slot {
    /// Kept so that the table can grow without reading every word again.
    hash: u64,
    index: usize,
}

/// What became of an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Added {
    New,
    /// An earlier entry of the word now has all its meanings.
    Joined,
    /// The same, but the word is missing from this entry's topic.
    InOtherTopic,
    /// The earlier entry's clue has no room for more.
    TooLong,
}

impl Collector {
    pub fn new(letters: Letters) -> Self {
        Self {
            entries: Vec::new(),
            slots: HashTable::new(),
            hasher: RandomState::new(),
            alphabet: Alphabet::new(letters),
        }
    }

    pub fn letters(&self) -> Letters {
        self.alphabet.letters()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Adds the entry of `word`. If the list has that word, it gains only the clue. With clues that
    /// differ, `Essen` and `essen` are two words.
    pub fn add(&mut self, word: &Word, entry: Entry) -> Added {
        let key = |index: usize| word.letters().lowercase(self.entries[index].word());
        let hash = self.hasher.hash_one(word.as_str());
        let found =
            self.slots.iter_hash(hash).filter(|slot| slot.hash == hash).map(|slot| slot.index);
        let mut namesakes: Vec<usize> =
            found.filter(|&index| key(index) == word.as_str()).collect();
        namesakes.sort_by_key(|&index| (self.entries[index].word() != entry.word(), index));
        let same = namesakes.iter().find(|&&index| !differ(&self.entries[index], &entry));
        if let Some(&index) =
            same.or(namesakes.first().filter(|_| namesakes.len() == MOST_SPELLINGS))
        {
            return join(&mut self.entries[index], &entry);
        }
        self.slots.insert_unique(hash, Slot { hash, index: self.entries.len() }, |slot| slot.hash);
        self.alphabet.admit(word);
        self.entries.push(entry);
        Added::New
    }

    /// Names the first long line with no clue, if the list has clues and hardly any such line.
    pub fn note_stray_sentence(&self, report: &mut Report) {
        let mut without_clue = self.entries.iter().filter(|entry| entry.clue().is_empty());
        // If the column of clues is in doubt, that is the likelier cause.
        if !report.notes.iter().any(|note| matches!(note, Note::LooseHeader { .. }))
            && self.entries.iter().any(|entry| !entry.clue().is_empty())
            && let Some(entry) = without_clue.find(|entry| is_long(entry.word()))
            && Share::of(&self.entries, |entry| is_long(entry.word())).is_hardly_any()
        {
            report.note(Note::MaybeNoWord { text: excerpt(entry.word()) });
        }
    }

    /// Gives each word that has no clue the built-in one.
    pub fn borrow_clues(&mut self, built_in: &WordList, report: &mut Report) {
        let letters = self.letters();
        let key = |entry: &Entry| letters.lowercase(entry.word());
        let built_in_clues: HashMap<String, &str> =
            built_in.entries().iter().map(|entry| (key(entry), entry.clue())).collect();
        let mut without_clue = 0;
        for entry in self.entries.iter_mut().filter(|entry| entry.clue().is_empty()) {
            *entry = entry.with_clue(built_in_clues.get(&key(entry)).copied().unwrap_or_default());
            without_clue += usize::from(entry.clue().is_empty());
        }
        if without_clue > 0 {
            report.note(Note::NotBorrowed(without_clue));
        }
    }

    /// `None` if there is no word.
    pub fn finish(self) -> Option<WordList> {
        (!self.entries.is_empty()).then(|| WordList::new(self.entries, self.alphabet))
    }
}

/// Whether two entries with the same letters are two words.
fn differ(first: &Entry, later: &Entry) -> bool {
    first.word() != later.word() && !first.clue().is_empty() && adds_meaning(first, later)
}

fn adds_meaning(first: &Entry, later: &Entry) -> bool {
    let marked = |clue: &str| format!("; {}; ", clue.to_lowercase());
    !later.clue().is_empty() && !marked(first.clue()).contains(&marked(later.clue()))
}

fn join(first: &mut Entry, repeat: &Entry) -> Added {
    if first.clue().is_empty() {
        *first = first.with_clue(repeat.clue());
    } else if adds_meaning(first, repeat) {
        let joined = format!("{}; {}", first.clue(), repeat.clue());
        if joined.chars().count() > LONGEST_CLUE {
            return Added::TooLong;
        }
        *first = first.with_clue(&joined);
    }
    if repeat.topic().is_empty() || repeat.topic() == first.topic() {
        Added::Joined
    } else {
        Added::InOtherTopic
    }
}
