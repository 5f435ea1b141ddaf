//! Narrowing a list to the words that the options allow, or saying why none is left.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::entry::{Entry, Vocabulary};
use super::level::Proportions;
use super::list::WordList;
use crate::hangman::game::Level;
use crate::hangman::game::word;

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
    /// The indices of the words that fit, in the list's order. There is at least one.
    pub fn apply(&self, list: &WordList, proportions: &Proportions) -> Result<Vec<usize>, NoWord> {
        self.check_topics(list)?;
        let mut indices = self.group(list, proportions);
        indices.retain(|&index| self.lengths.contains(&length(&list.entries()[index])));
        if indices.is_empty() { Err(self.diagnose(list, proportions)) } else { Ok(indices) }
    }

    /// A misspelt topic is an error, even if the other topics have words.
    fn check_topics(&self, list: &WordList) -> Result<(), NoWord> {
        for topic in &self.topics {
            if list.entries().iter().all(|entry| entry.topic() != topic) {
                let topics = list.topics().into_iter().map(str::to_owned).collect();
                return Err(NoWord::OfTopic { topic: topic.clone(), topics });
            }
        }
        Ok(())
    }

    /// The words of the level, topic and vocabulary, whatever their length.
    fn group(&self, list: &WordList, proportions: &Proportions) -> Vec<usize> {
        let entries = list.entries();
        let mut indices: Vec<usize> = (0..entries.len()).collect();
        if let Some(level) = self.level {
            let levels = list.levels(proportions);
            indices.retain(|&index| levels[index] == level);
        }
        if !self.topics.is_empty() {
            indices
                .retain(|&index| self.topics.iter().any(|topic| topic == entries[index].topic()));
        }
        if self.vocabulary.is_some() {
            indices.retain(|&index| entries[index].vocabulary() == self.vocabulary);
        }
        indices
    }

    fn diagnose(&self, list: &WordList, proportions: &Proportions) -> NoWord {
        let entries = list.entries();
        let (min, longest) = (*self.lengths.start(), entries.iter().map(length).max().unwrap_or(0));
        if longest < min {
            return NoWord::ThatLong { min, longest };
        }
        if self.vocabulary.is_some() && entries.iter().all(|entry| entry.vocabulary().is_none()) {
            return NoWord::WithVocabulary;
        }
        let group = self.group(list, proportions).into_iter();
        let lengths: BTreeSet<usize> = group.map(|index| length(&entries[index])).collect();
        if lengths.is_empty() {
            NoWord::InGroup(self.clone())
        } else {
            NoWord::OfLengths(self.clone(), lengths)
        }
    }
}

fn length(entry: &Entry) -> usize {
    word::length(entry.word())
}
