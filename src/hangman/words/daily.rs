//! `--daily`: the word that belongs to a date.

use chrono::{Datelike, NaiveDate};

use crate::hangman::game::Deck;
use crate::rng::{self, Rng};

/// Deals the word of `date`, and gives the generator for the rest of that day's game.
///
/// The days run through one shuffle of the deck after another, so words do not soon come back.
pub fn deal(deck: &mut Deck, date: NaiveDate) -> (usize, Rng) {
    // Day 0 is the first of the year 0. Another would change every day's word.
    let day = u64::from(date.num_days_from_ce().unsigned_abs()) + 365;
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

    use super::*;
    use crate::hangman::game::{Order, testing};

    #[test]
    fn the_days_of_one_shuffle_all_have_different_words() {
        let word_of =
            |date| deal(&mut testing::deck("ant bee cat dog eel", Order::Shuffled), date).0;
        // 740,345 days after day 0, which five divides.
        let first = NaiveDate::from_ymd_opt(2026, 12, 30).unwrap();
        let words: Vec<usize> = first.iter_days().take(50).map(word_of).collect();
        assert!(words.chunks(5).all(|days| BTreeSet::from_iter(days).len() == 5));
        assert!(words.chunks(5).collect::<BTreeSet<_>>().len() > 5);
    }

    #[test]
    fn a_date_is_as_many_days_from_day_0_as_in_every_release() {
        let mut deck = testing::deck("ant bee cat dog eel", Order::AsListed);
        // Day 740,346, which leaves 1 when divided by five.
        assert_eq!(deal(&mut deck, NaiveDate::from_ymd_opt(2026, 12, 31).unwrap()).0, 1);
    }
}
