//! When a word comes back: five boxes, each with a longer wait than the one before.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::hangman::game::RoundResult;

/// The days until a word in each box is due.
const WAITS: [i8; 5] = [1, 3, 7, 14, 30];
pub const LAST_BOX: usize = WAITS.len();
/// A word that was won with more misses than this is not known yet.
const MOST_MISSES: usize = 2;

/// What is remembered of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// From 1 to [`LAST_BOX`].
    pub box_number: usize,
    pub due: Date,
}

impl Card {
    /// The card after a round. A new word has none before.
    pub fn after(before: Option<Self>, result: &RoundResult, today: Date) -> Self {
        let is_known = result.won && result.misses <= MOST_MISSES && result.bought_letters == 0;
        let box_number = match before {
            Some(card) if is_known => LAST_BOX.min(card.box_number + 1),
            _ => 1,
        };
        Self { box_number, due: today.saturating_add(WAITS[box_number - 1].days()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::Secret;
    use crate::hangman::game::testing::word;

    #[test]
    fn a_known_word_waits_longer_each_time_and_any_other_starts_again() {
        let today = jiff::civil::date(2027, 1, 1);
        let known = RoundResult {
            secret: Secret::new(word("ant"), None),
            won: true,
            has_moves: true,
            misses: 2,
            bought_letters: 0,
            is_practice: false,
        };
        let mut card = None;
        for (box_number, day) in [(1, 2), (2, 4), (3, 8), (4, 15), (5, 31), (5, 31)] {
            card = Some(Card::after(card, &known, today));
            assert_eq!(card, Some(Card { box_number, due: jiff::civil::date(2027, 1, day) }));
        }
        for result in [
            RoundResult { misses: 3, ..known.clone() },
            RoundResult { bought_letters: 1, ..known.clone() },
            RoundResult { won: false, ..known },
        ] {
            assert_eq!(Card::after(card, &result, today).box_number, 1);
        }
    }
}
