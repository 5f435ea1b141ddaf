//! Narrowing a list to the words that the options allow, or saying why none is left.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::level::Proportions;
use super::list::{Vocabulary, WordList};
use crate::hangman::game::word::{self, LENGTHS};
use crate::hangman::game::{Level, Offset};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Filter {
    pub level: Option<Level>,
    /// As the list names them. With none, all topics fit.
    pub topics: Vec<String>,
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
        self.check_topics(list)?;
        let mut offsets = self.group(list, proportions);
        // Any listed word has a playable length, so the usual game need not count letters.
        if !(self.lengths.contains(LENGTHS.start()) && self.lengths.contains(LENGTHS.end())) {
            offsets.retain(|&offset| self.lengths.contains(&word::length(list.written(offset))));
        }
        if offsets.is_empty() { Err(self.diagnose(list, proportions)) } else { Ok(offsets) }
    }

    /// A misspelt topic is an error, even if the other topics have words.
    fn check_topics(&self, list: &WordList) -> Result<(), NoWord> {
        for topic in &self.topics {
            if list.offsets().all(|offset| list.topic(offset) != topic) {
                let topics = list.topics().into_iter().map(str::to_owned).collect();
                return Err(NoWord::OfTopic { topic: topic.clone(), topics });
            }
        }
        Ok(())
    }

    /// The words of the level, topic and vocabulary, whatever their length.
    fn group(&self, list: &WordList, proportions: &Proportions) -> Vec<Offset> {
        let mut offsets = match self.level {
            Some(level) => list.offsets_of(level, proportions),
            None => list.offsets().collect(),
        };
        if !self.topics.is_empty() {
            offsets.retain(|&offset| self.topics.iter().any(|topic| topic == list.topic(offset)));
        }
        if self.vocabulary.is_some() {
            offsets.retain(|&offset| list.entry(offset).vocabulary == self.vocabulary);
        }
        offsets
    }

    fn diagnose(&self, list: &WordList, proportions: &Proportions) -> NoWord {
        let length = |offset| word::length(list.written(offset));
        let (min, longest) = (*self.lengths.start(), list.offsets().map(length).max().unwrap_or(0));
        if longest < min {
            return NoWord::ThatLong { min, longest };
        }
        if self.vocabulary.is_some() && list.offsets().all(|at| list.entry(at).vocabulary.is_none())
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
