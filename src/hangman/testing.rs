//! What hangman's unit tests share.

use super::words::{Deck, Order, own};

/// A shuffled deck of the words in a word list's text.
pub(super) fn deck_of(text: &str) -> Deck {
    let (list, _) = own::parse(text.into()).unwrap();
    let places = list.places().collect();
    Deck::new(list, places, Order::Shuffled)
}
