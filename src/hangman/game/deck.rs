//! Dealing words so that none comes twice until all have come.

use std::rc::Rc;

use rand::RngExt;

use super::letters::Letters;
use super::secret::Secret;
use crate::rng::Rng;

/// A word list, as far as the game needs one. A word is known by its index in the list.
pub trait Words {
    fn letters(&self) -> Letters;
    /// The word alone, which is quick.
    fn written(&self, index: usize) -> &str;
    /// The word with all that the list says about it.
    fn secret(&self, index: usize) -> Secret;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Shuffled,
    AsListed,
}

/// Some words of a list, and how many of them have been dealt in this pass.
pub struct Deck {
    words: Rc<dyn Words>,
    /// The words dealt so far come first, in the order of their dealing.
    indices: Vec<usize>,
    dealt: usize,
    order: Order,
    /// In the first pass, this many come before all others.
    due: usize,
    /// In the first pass, dealing stops after this many until [`Self::go_on`].
    wanted: Option<usize>,
    /// The order of the wanted words that are not due.
    order_of_new: Order,
}

impl Deck {
    /// A deck of `indices`, which must not be empty.
    pub fn new(words: Rc<dyn Words>, indices: Vec<usize>, order: Order) -> Self {
        Self { words, indices, dealt: 0, order, due: 0, wanted: None, order_of_new: order }
    }

    /// Deals the first `due` words first, and then the `new` ones after them. The rest are extra.
    pub fn in_stages(self, due: usize, new: usize) -> Self {
        Self { due, wanted: Some(due + new), ..self }
    }

    /// Deals the new words of [`Self::in_stages`] in their order, even if the others are shuffled.
    pub fn with_new_words_in_order(self) -> Self {
        Self { order_of_new: Order::AsListed, ..self }
    }

    pub fn words(&self) -> &Rc<dyn Words> {
        &self.words
    }

    /// How many words this pass has dealt.
    pub fn dealt(&self) -> usize {
        self.dealt
    }

    /// The words that this pass has still to deal, without the extra ones.
    pub fn undealt(&self) -> &[usize] {
        &self.indices[self.dealt..self.wanted.unwrap_or(self.indices.len())]
    }

    /// Whether the next word would be an extra one.
    pub fn has_only_extra_words(&self) -> bool {
        self.wanted == Some(self.dealt)
    }

    /// Lets the extra words be dealt.
    pub fn go_on(&mut self) {
        self.wanted = None;
    }

    /// Starts a new pass, with every word in it.
    pub fn start_again(&mut self) {
        self.dealt = 0;
        self.due = 0;
        self.go_on();
    }

    /// The next word. After the last, a new pass begins.
    pub fn deal(&mut self, rng: &mut Rng) -> usize {
        let mut end =
            if self.dealt < self.due { self.due } else { self.dealt + self.undealt().len() };
        if self.undealt().is_empty() {
            self.start_again();
            // A new pass does not open with the word that closed the last one.
            end = (self.indices.len() - 1).max(1);
        }
        let is_new = self.wanted.is_some() && self.dealt >= self.due;
        let order = if is_new { self.order_of_new } else { self.order };
        if order == Order::Shuffled {
            self.indices.swap(self.dealt, rng.random_range(self.dealt..end));
        }
        self.dealt += 1;
        self.indices[self.dealt - 1]
    }

    /// Puts the word `dealt` back, and counts `played` as dealt in its place.
    pub fn exchange(&mut self, dealt: usize, played: usize) {
        let (spent, undealt) = self.indices.split_at_mut(self.dealt);
        let one = spent.iter_mut().rfind(|index| **index == dealt);
        let other = undealt.iter_mut().find(|index| **index == played);
        if let (Some(one), Some(other)) = (one, other) {
            std::mem::swap(one, other);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::hangman::game::testing::deck;
    use crate::rng;

    fn dealt(mut deck: Deck, count: usize, seed: u64) -> Vec<usize> {
        let mut rng = rng::seeded(Some(seed));
        (0..count).map(|_| deck.deal(&mut rng)).collect()
    }

    #[test]
    fn each_pass_deals_every_word_and_none_twice_running() {
        let dealt = dealt(deck("ant bee cat", Order::Shuffled), 90, 1);
        assert!(dealt.chunks(3).all(|pass| BTreeSet::from_iter(pass).len() == 3));
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(dealt.chunks(3).collect::<BTreeSet<_>>().len(), 6);
    }

    #[test]
    fn due_words_come_before_new_ones_and_each_stage_is_shuffled() {
        let staged = || deck("ant bee cat dog eel", Order::Shuffled).in_stages(2, 2);
        let orders: BTreeSet<_> = (0..40).map(|seed| dealt(staged(), 4, seed)).collect();
        let wanted = [[0, 1, 2, 3], [0, 1, 3, 2], [1, 0, 2, 3], [1, 0, 3, 2]];
        assert_eq!(Vec::from_iter(orders), wanted);

        let orders = (0..40).map(|seed| dealt(staged().with_new_words_in_order(), 4, seed));
        let orders: BTreeSet<_> = orders.collect();
        assert_eq!(Vec::from_iter(orders), [[0, 1, 2, 3], [1, 0, 2, 3]]);
    }
}
