//! Narrowing a list to the words that the options allow, or saying why none is left.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::level::{Level, Proportions};
use super::list::{Offset, Vocabulary, WordList};
use crate::hangman::game::word::{self, LENGTHS};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub level: Option<Level>,
    pub topic: Option<String>,
    pub vocabulary: Option<Vocabulary>,
    pub lengths: RangeInclusive<usize>,
}

/// Why no word fits, with what there is instead.
#[derive(Debug, PartialEq, Eq)]
pub enum NoWord {
    ThatLong { min: usize, longest: usize },
    OfTopic { topic: String, topics: Vec<String> },
    WithVocabulary,
    InGroup(Filter),
    OfLengths(Filter, BTreeSet<usize>),
}

impl Filter {
    /// The words that fit, in the list's order. There is at least one.
    pub fn apply(&self, list: &WordList, proportions: &Proportions) -> Result<Vec<Offset>, NoWord> {
        let mut places = self.group(list, proportions);
        // Any listed word has a playable length, so the usual game need not count letters.
        if !(self.lengths.contains(LENGTHS.start()) && self.lengths.contains(LENGTHS.end())) {
            places.retain(|&place| self.lengths.contains(&word::length(list.written(place))));
        }
        if places.is_empty() { Err(self.diagnose(list, proportions)) } else { Ok(places) }
    }

    /// The words of the level, topic and vocabulary, whatever their length.
    fn group(&self, list: &WordList, proportions: &Proportions) -> Vec<Offset> {
        let mut places = match self.level {
            Some(level) => list.places_of(level, proportions),
            None => list.places().collect(),
        };
        if let Some(topic) = &self.topic {
            places.retain(|&place| list.topic(place) == topic);
        }
        if self.vocabulary.is_some() {
            places.retain(|&place| list.entry(place).vocabulary == self.vocabulary);
        }
        places
    }

    fn diagnose(&self, list: &WordList, proportions: &Proportions) -> NoWord {
        let length = |place| word::length(list.written(place));
        let (min, longest) = (*self.lengths.start(), list.places().map(length).max().unwrap_or(0));
        if longest < min {
            return NoWord::ThatLong { min, longest };
        }
        let topics = list.topics();
        if let Some(topic) = self.topic.clone().filter(|topic| !topics.contains(topic.as_str())) {
            return NoWord::OfTopic {
                topic,
                topics: topics.into_iter().map(str::to_owned).collect(),
            };
        }
        if self.vocabulary.is_some() && list.places().all(|at| list.entry(at).vocabulary.is_none())
        {
            return NoWord::WithVocabulary;
        }
        let mut lengths = BTreeSet::new();
        lengths.extend(self.group(list, proportions).into_iter().map(length));
        if lengths.is_empty() {
            NoWord::InGroup(self.clone())
        } else {
            NoWord::OfLengths(self.clone(), lengths)
        }
    }
}
