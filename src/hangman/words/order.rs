//! The order in which beginner words are taught. All languages share it, through their English.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::entry::{Entry, Vocabulary};
use super::list::WordList;

impl WordList {
    /// How useful one of its entries is, from 0 for the most. Only built-in beginner words have a rank.
    pub fn rank(&self, entry: &Entry) -> Option<usize> {
        static RANKS: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
            include_str!("../../../words/beginner-order.txt").lines().zip(0..).collect()
        });
        if self.language().is_none() || entry.vocabulary() != Some(Vocabulary::Beginner) {
            return None;
        }
        RANKS.get(entry.translation()).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::words::Language;

    #[test]
    fn every_built_in_beginner_word_has_a_rank_and_no_other_word_has() {
        for code in Language::built_in() {
            let list = Language::of(code).unwrap().words().unwrap();
            let own = WordList::new(list.entries().to_vec(), list.alphabet().clone());
            for entry in list.entries() {
                let is_beginner = entry.vocabulary() == Some(Vocabulary::Beginner);
                assert_eq!(list.rank(entry).is_some(), is_beginner, "{code}: {}", entry.word());
                assert_eq!(own.rank(entry), None);
            }
        }
    }

    #[test]
    fn everyday_words_come_before_those_of_a_textbook() {
        let list = Language::of("de").unwrap().words().unwrap();
        let rank = |word: &str| {
            list.rank(list.entries().iter().find(|entry| entry.word() == word).unwrap()).unwrap()
        };
        assert!(rank("nur").max(rank("Haus")) < 100);
        assert!(rank("Friseur").min(rank("Plural")) > 1000);
    }
}
