//! A word list, held as text so that millions of words cost little more than their letters.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use super::level::Proportions;
use crate::hangman::game::{
    Alphabet, Letters, Level, Offset, Secret, Topic, Translation, Word, Words,
};
use crate::i18n::ENGLISH;

/// How early a learner meets a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Beginner,
    Everyday,
    Advanced,
}

impl Vocabulary {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Everyday, Self::Advanced];

    fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|vocabulary| vocabulary.name() == name)
    }

    fn name(self) -> &'static str {
        ["beginner", "everyday", "advanced"][self as usize]
    }
}

impl fmt::Display for Vocabulary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A word as it is written, with what its list says about it. Any of that may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub word: &'a str,
    pub topic: &'a str,
    pub clue: &'a str,
    pub vocabulary: Option<Vocabulary>,
    pub article: &'a str,
    /// In a built-in list, this is the word's English.
    pub translation: &'a str,
    /// Separated by `/`.
    pub other_answers: &'a str,
}

/// Lines of tidy text, each with the fields of an [`Entry`] in their order, separated by tabs.
///
/// An [`Offset`] is the byte at which a line starts.
#[derive(Clone, Debug)]
pub struct WordList {
    /// One text, or one for each level. Offsets count on from one to the next.
    parts: Arc<[Cow<'static, str>]>,
    alphabet: Alphabet,
    /// The built-in language whose list this is.
    language: Option<&'static str>,
}

impl WordList {
    pub fn new(text: String, alphabet: Alphabet) -> Self {
        Self { parts: Arc::new([text.into()]), alphabet, language: None }
    }

    pub fn by_level(
        parts: [Cow<'static, str>; 3],
        alphabet: Alphabet,
        language: Option<&'static str>,
    ) -> Self {
        Self { parts: Arc::new(parts), alphabet, language }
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

    pub fn word(&self, offset: Offset) -> Word {
        Word::from_tidy(self.written(offset), self.letters())
    }

    pub fn written(&self, offset: Offset) -> &str {
        first_cell(self.text_from(offset))
    }

    pub fn entry(&self, offset: Offset) -> Entry<'_> {
        let mut cells = self.cells(offset);
        let mut next = || cells.next().unwrap_or_default();
        let mut entry = Entry {
            word: next(),
            topic: next(),
            clue: next(),
            vocabulary: Vocabulary::named(next()),
            article: next(),
            translation: next(),
            other_answers: next(),
        };
        if self.language == Some(ENGLISH) && entry.translation.is_empty() {
            entry.translation = entry.word;
        }
        entry
    }

    pub fn topic(&self, offset: Offset) -> &str {
        self.cells(offset).nth(1).unwrap_or_default()
    }

    pub fn topics(&self) -> BTreeSet<&str> {
        let mut topics = BTreeSet::new();
        topics.extend(self.offsets().map(|offset| self.topic(offset)));
        topics.remove("");
        topics
    }

    /// Every entry, in order.
    pub fn offsets(&self) -> impl Iterator<Item = Offset> {
        (0..self.parts.len()).flat_map(|part| self.offsets_in(part))
    }

    /// The entries of one level. In a list that is stored by level, no other is looked at.
    pub fn offsets_of(&self, level: Level, proportions: &Proportions) -> Vec<Offset> {
        if self.is_by_level() {
            return self.offsets_in(level as usize).collect();
        }
        let all = self.offsets().zip(self.levels(proportions));
        all.filter_map(|(offset, found)| (found == level).then_some(offset)).collect()
    }

    /// The level of each entry, in order.
    pub fn levels(&self, proportions: &Proportions) -> Vec<Level> {
        if !self.is_by_level() {
            return proportions.split(self.offsets().map(|offset| self.written(offset)));
        }
        let stored = |level| self.offsets_in(level as usize).map(move |_| level);
        Level::ALL.into_iter().flat_map(stored).collect()
    }

    fn is_by_level(&self) -> bool {
        self.parts.len() == Level::ALL.len()
    }

    fn offsets_in(&self, part: usize) -> impl Iterator<Item = Offset> {
        let before: usize = self.parts[..part].iter().map(|text| text.len()).sum();
        let text = self.parts[part].as_bytes();
        let starts = std::iter::once(0).chain(memchr::memchr_iter(b'\n', text).map(|end| end + 1));
        let starts = starts.filter(|&start| start < text.len());
        starts.filter_map(move |start| Offset::try_from(before + start).ok())
    }

    fn cells(&self, offset: Offset) -> impl Iterator<Item = &str> {
        let mut rest = Some(self.text_from(offset));
        std::iter::from_fn(move || {
            let text = rest?;
            let cell = first_cell(text);
            rest = text[cell.len()..].strip_prefix('\t');
            Some(cell)
        })
    }

    fn text_from(&self, offset: Offset) -> &str {
        let mut start = offset as usize;
        for text in self.parts.iter() {
            if start < text.len() {
                return &text[start..];
            }
            start -= text.len();
        }
        ""
    }
}

impl Words for WordList {
    fn letters(&self) -> Letters {
        Self::letters(self)
    }

    fn written(&self, offset: Offset) -> &str {
        Self::written(self, offset)
    }

    fn secret(&self, offset: Offset) -> Secret {
        let entry = self.entry(offset);
        let filled = |cell: &str| (!cell.is_empty()).then(|| cell.to_owned());
        let translation = filled(entry.translation).map(|text| match self.language {
            None => Translation::Given(text),
            Some(language) => Translation::BuiltIn {
                english: text,
                language,
                is_beginner: entry.vocabulary == Some(Vocabulary::Beginner),
            },
        });
        let other_answers = entry.other_answers.split('/');
        Secret {
            word: self.word(offset),
            alphabet: self.alphabet.clone(),
            clue: filled(entry.clue),
            topic: filled(entry.topic).map(|name| Topic { name, language: self.language }),
            translation,
            article: filled(entry.article),
            other_answers: other_answers
                .filter_map(|text| Word::parse(text, self.letters()).ok())
                .collect(),
        }
    }
}

pub fn first_cell(text: &str) -> &str {
    &text[..memchr::memchr2(b'\t', b'\n', text.as_bytes()).unwrap_or(text.len())]
}
