//! A word list as it grows, with each word once.

use std::collections::HashMap;
use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::report::Skip;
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
    /// A set of the words themselves would take several times the memory.
    seen: HashTable<Seen>,
    hasher: DefaultHashBuilder,
    /// The built-in clues by word, if they are borrowed.
    lent: Option<HashMap<String, String>>,
    /// How many words found no clue to borrow.
    pub not_borrowed: usize,
}

#[derive(Clone, Copy)]
struct Seen {
    hash: u32,
    offset: Offset,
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
            seen: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
            lent: lender.map(clues),
            not_borrowed: 0,
        }
    }

    pub fn letters(&self) -> Letters {
        self.alphabet.letters()
    }

    /// Where the next entry will start.
    pub fn end(&self) -> Offset {
        Offset::try_from(self.text.len()).expect("the limits keep a list below 4 GiB")
    }

    pub fn reserve(&mut self, words: usize) {
        self.seen.reserve(words, |seen| widen(seen.hash));
    }

    pub fn add(&mut self, word: &Word, details: &Details) -> Result<(), Skip> {
        #[allow(clippy::cast_possible_truncation, reason = "any half of a hash will do")]
        let hash = self.hasher.hash_one(word.as_str()) as u32;
        let offset = self.end();
        let is_same = |seen: &Seen| {
            let listed = || first_cell(&self.text[seen.offset as usize..]);
            seen.hash == hash && word.letters().lowercase(listed()) == word.as_str()
        };
        match self.seen.entry(widen(hash), is_same, |seen| widen(seen.hash)) {
            Entry::Occupied(_) => return Err(Skip::Duplicate),
            Entry::Vacant(vacancy) => vacancy.insert(Seen { hash, offset }),
        };
        self.alphabet.admit(word);

        let Details { topic, clue, vocabulary, article, translation, answers } = details;
        let mut clue = clue;
        if let Some(lent) = self.lent.as_ref().filter(|_| clue.is_empty()) {
            clue = lent.get(word.as_str()).unwrap_or(clue);
            self.not_borrowed += usize::from(clue.is_empty());
        }
        let cells = [topic, clue, vocabulary, article, translation, answers];
        let filled = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        self.text.push_str(word.written());
        for cell in &cells[..filled] {
            self.text.push('\t');
            self.text.push_str(cell);
        }
        self.text.push('\n');
        Ok(())
    }

    /// The list, unless it has no word.
    pub fn finish(self) -> Option<WordList> {
        (!self.text.is_empty()).then(|| WordList::new(self.text, self.alphabet))
    }
}

/// The table uses both ends of a 64-bit hash.
fn widen(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}
