//! Dealing words so that none comes twice until all have come.

use rand::RngExt;

use super::list::{Offset, WordList};
use crate::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Shuffled,
    AsListed,
}

#[derive(Debug)]
pub struct Deck {
    list: WordList,
    /// The words dealt so far come first, in the order of their dealing.
    places: Vec<Offset>,
    dealt: usize,
    order: Order,
}

impl Deck {
    /// A deck of `places`, which must not be empty.
    pub fn new(list: WordList, places: Vec<Offset>, order: Order) -> Self {
        Self { list, places, dealt: 0, order }
    }

    pub fn list(&self) -> &WordList {
        &self.list
    }

    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn deal(&mut self, rng: &mut Rng) -> Offset {
        let mut choices = self.dealt..self.places.len();
        if choices.is_empty() {
            // A fresh pass does not open with the word that closed the last one.
            choices = 0..self.places.len().saturating_sub(1).max(1);
            self.dealt = 0;
        }
        if self.order == Order::Shuffled {
            self.places.swap(self.dealt, rng.random_range(choices));
        }
        self.dealt += 1;
        self.places[self.dealt - 1]
    }

    /// The word that was dealt last, and all that are still to come.
    pub fn unspent(&self) -> &[Offset] {
        &self.places[self.dealt.saturating_sub(1)..]
    }

    /// Counts one of the unspent words as the last dealt, and puts that one back.
    pub fn exchange_last(&mut self, place: Offset) {
        let last = self.dealt.saturating_sub(1);
        if let Some(offset) = self.unspent().iter().position(|&unspent| unspent == place) {
            self.places.swap(last, last + offset);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::hangman::testing::deck_of;
    use crate::rng;

    #[test]
    fn each_pass_deals_every_word_and_none_twice_running() {
        let (mut deck, mut rng) = (deck_of("ant\nbee\ncat"), rng::seeded(Some(1)));
        let dealt: Vec<Offset> = (0..90).map(|_| deck.deal(&mut rng)).collect();
        assert!(dealt.chunks(3).all(|pass| BTreeSet::from_iter(pass).len() == 3));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(dealt.chunks(3).collect::<BTreeSet<_>>().len(), 6);
    }
}
