//! `--daily`: the word that belongs to a date.

use jiff::civil::Date;

use crate::hangman::game::Deck;
use crate::rng::{self, Rng};

/// Deals the word of `date`, and gives the generator for the rest of that day's game.
///
/// The days run through one shuffle of the deck after another, so words do not soon come back.
pub fn deal(deck: &mut Deck, date: Date) -> (usize, Rng) {
    let day = date.duration_since(Date::ZERO).as_hours().unsigned_abs() / 24;
    let size = deck.undealt().len() as u64;
    let mut rng = rng::seeded(Some(day / size));
    for _ in 0..day % size {
        deck.deal(&mut rng);
    }
    (deck.deal(&mut rng), rng)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use jiff::ToSpan;

    use super::*;
    use crate::hangman::game::{Order, testing};

    #[test]
    fn the_days_of_one_shuffle_all_have_different_words() {
        let word_of =
            |date| deal(&mut testing::deck("ant bee cat dog eel", Order::Shuffled), date).0;
        let words: Vec<usize> = Date::ZERO.series(1.day()).take(50).map(word_of).collect();
        assert!(words.chunks(5).all(|days| BTreeSet::from_iter(days).len() == 5));
        assert!(words.chunks(5).collect::<BTreeSet<_>>().len() > 5);
    }
}
