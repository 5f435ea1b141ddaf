//! A word list, held as text so that millions of words cost little more than their letters.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use clap::ValueEnum;

use super::level::{Level, Proportions};
use crate::hangman::game::Alphabet;
use crate::hangman::game::Letters;
use crate::hangman::game::Word;

/// Where an entry starts in its list's text.
pub type Offset = u32;

/// How early a learner meets a word.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    Beginner,
    Everyday,
    Advanced,
}

impl Vocabulary {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Everyday, Self::Advanced];

    fn name(self) -> &'static str {
        ["beginner", "everyday", "advanced"][self as usize]
    }
}

impl fmt::Display for Vocabulary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A word as it is written, with its topic and clue, either of which may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    pub word: &'a str,
    pub topic: &'a str,
    pub clue: &'a str,
    pub vocabulary: Option<Vocabulary>,
}

/// Lines of a tidy word and, optionally and after tabs, its topic, clue and vocabulary.
#[derive(Clone, Debug)]
pub struct WordList {
    /// One text, or one for each level. Places count on from one to the next.
    parts: Arc<[Cow<'static, str>]>,
    alphabet: Alphabet,
}

impl WordList {
    pub fn new(text: String, alphabet: Alphabet) -> Self {
        Self { parts: Arc::new([text.into()]), alphabet }
    }

    pub fn by_level(parts: [Cow<'static, str>; 3], alphabet: Alphabet) -> Self {
        Self { parts: Arc::new(parts), alphabet }
    }

    pub fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    pub fn letters(&self) -> Letters {
        self.alphabet.letters()
    }

    pub fn word(&self, place: Offset) -> Word {
        Word::from_tidy(self.written(place), self.letters())
    }

    pub fn written(&self, place: Offset) -> &str {
        first_cell(self.text_from(place))
    }

    pub fn entry(&self, place: Offset) -> Entry<'_> {
        let mut cells = self.cells(place);
        let [word, topic, clue, name] = std::array::from_fn(|_| cells.next().unwrap_or_default());
        let vocabulary = Vocabulary::ALL.into_iter().find(|vocabulary| vocabulary.name() == name);
        Entry { word, topic, clue, vocabulary }
    }

    pub fn topic(&self, place: Offset) -> &str {
        self.cells(place).nth(1).unwrap_or_default()
    }

    pub fn topics(&self) -> BTreeSet<&str> {
        let mut topics = BTreeSet::new();
        topics.extend(self.places().map(|place| self.topic(place)));
        topics.remove("");
        topics
    }

    /// Every entry, in order.
    pub fn places(&self) -> impl Iterator<Item = Offset> {
        (0..self.parts.len()).flat_map(|part| self.places_in(part))
    }

    /// The entries of one level. In a list that is stored by level, no other is looked at.
    pub fn places_of(&self, level: Level, proportions: &Proportions) -> Vec<Offset> {
        if self.is_by_level() {
            return self.places_in(level as usize).collect();
        }
        let all = self.places().zip(self.levels(proportions));
        all.filter_map(|(place, found)| (found == level).then_some(place)).collect()
    }

    /// The level of each entry, in order.
    pub fn levels(&self, proportions: &Proportions) -> Vec<Level> {
        if !self.is_by_level() {
            return proportions.split(self.places().map(|place| self.written(place)));
        }
        let stored = |level| self.places_in(level as usize).map(move |_| level);
        Level::ALL.into_iter().flat_map(stored).collect()
    }

    fn is_by_level(&self) -> bool {
        self.parts.len() == Level::ALL.len()
    }

    fn places_in(&self, part: usize) -> impl Iterator<Item = Offset> {
        let offset: usize = self.parts[..part].iter().map(|text| text.len()).sum();
        let text = self.parts[part].as_bytes();
        let starts = std::iter::once(0).chain(memchr::memchr_iter(b'\n', text).map(|end| end + 1));
        let starts = starts.filter(|&start| start < text.len());
        starts.filter_map(move |start| Offset::try_from(offset + start).ok())
    }

    fn cells(&self, place: Offset) -> impl Iterator<Item = &str> {
        let mut rest = Some(self.text_from(place));
        std::iter::from_fn(move || {
            let text = rest?;
            let cell = first_cell(text);
            rest = text[cell.len()..].strip_prefix('\t');
            Some(cell)
        })
    }

    fn text_from(&self, place: Offset) -> &str {
        let mut start = place as usize;
        for text in self.parts.iter() {
            if start < text.len() {
                return &text[start..];
            }
            start -= text.len();
        }
        ""
    }
}

pub fn first_cell(text: &str) -> &str {
    &text[..memchr::memchr2(b'\t', b'\n', text.as_bytes()).unwrap_or(text.len())]
}
