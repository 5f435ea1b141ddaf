//! Small decks and games for tests and fuzzers, made of nothing but the core.

#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use std::rc::Rc;

use super::alphabet::Alphabet;
use super::deck::{Deck, Order, Words};
use super::letters::Letters;
use super::secret::Secret;
use super::word::Word;
use crate::rng::{self, Rng};

impl Words for Vec<Secret> {
    fn letters(&self) -> Letters {
        Letters::default()
    }

    fn written(&self, index: usize) -> &str {
        self[index].word.written()
    }

    fn secret(&self, index: usize) -> Secret {
        self[index].clone()
    }
}

pub fn rng() -> Rng {
    rng::seeded(Some(1))
}

pub fn word(text: &str) -> Word {
    Word::parse(text, Letters::default()).unwrap()
}

/// A deck of the words in `text`, which are separated by spaces.
pub fn deck(text: &str, order: Order) -> Deck {
    deck_of(text.split(' ').map(|text| Secret::new(word(text), None)).collect(), order)
}

/// A deck whose words share one alphabet, as those of a list do.
pub fn deck_of(mut secrets: Vec<Secret>, order: Order) -> Deck {
    let mut alphabet = Alphabet::default();
    for secret in &secrets {
        alphabet.admit(&secret.word);
    }
    for secret in &mut secrets {
        secret.alphabet = alphabet.clone();
    }
    let indices = (0..secrets.len()).collect();
    Deck::new(Rc::new(secrets), indices, order)
}
