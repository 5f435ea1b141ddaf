//! A word list: its entries, in order, and the letters that they are written in.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::entry::Entry;
use super::level::Proportions;
use crate::hangman::game::{Alphabet, Letters, Level, Secret, Topic, Translation, Word, Words};

/// Its clones share the entries.
#[derive(Clone, Debug)]
pub struct WordList {
    entries: Arc<Vec<Entry>>,
    /// The level of each entry, if the list came with them.
    levels: Option<Arc<[Level]>>,
    alphabet: Alphabet,
    language: Option<&'static str>,
}

impl WordList {
    /// The player's own list.
    pub fn new(entries: Vec<Entry>, alphabet: Alphabet) -> Self {
        Self { entries: Arc::new(entries), levels: None, alphabet, language: None }
    }

    /// A language's list, which has a level for each entry.
    pub fn with_levels(
        entries: Vec<Entry>,
        levels: Vec<Level>,
        alphabet: Alphabet,
        language: Option<&'static str>,
    ) -> Self {
        Self { entries: Arc::new(entries), levels: Some(levels.into()), alphabet, language }
    }

    /// The built-in language whose list this is. `None` for the player's own.
    pub fn language(&self) -> Option<&'static str> {
        self.language
    }

    #[cfg(any(test, fuzzing))]
    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn letters(&self) -> Letters {
        self.alphabet.letters()
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The word of one of its entries.
    pub fn word(&self, entry: &Entry) -> Word {
        Word::from_tidy(entry.word(), self.letters())
    }

    /// The topic of one of its entries.
    pub fn topic(&self, entry: &Entry) -> Option<Topic> {
        let name = entry.topic().to_string();
        (!name.is_empty()).then_some(Topic { name, language: self.language })
    }

    pub fn topics(&self) -> BTreeSet<&str> {
        self.entries.iter().map(Entry::topic).filter(|topic| !topic.is_empty()).collect()
    }

    /// The level of each entry, in order.
    pub fn levels(&self, proportions: &Proportions) -> Vec<Level> {
        match &self.levels {
            Some(levels) => levels.to_vec(),
            None => proportions.split(self.entries.iter().map(Entry::word)),
        }
    }
}

impl Words for WordList {
    fn letters(&self) -> Letters {
        Self::letters(self)
    }

    fn written(&self, index: usize) -> &str {
        self.entries[index].word()
    }

    fn secret(&self, index: usize) -> Secret {
        let entry = &self.entries[index];
        let filled = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let translation = filled(entry.translation()).map(|text| match self.language {
            None => Translation::Given(text),
            Some(language) => Translation::BuiltIn { english: text, language },
        });
        let other_answers = entry.other_answers().into_iter();
        Secret {
            word: self.word(entry),
            alphabet: self.alphabet.clone(),
            clue: filled(entry.clue()),
            topic: self.topic(entry),
            translation,
            article: filled(entry.article()),
            other_answers: other_answers
                .filter_map(|text| Word::parse(text, self.letters()).ok())
                .collect(),
        }
    }
}
