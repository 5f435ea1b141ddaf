//! When a word comes back: five boxes, each with a longer wait than the one before.

use jiff::ToSpan;
use jiff::civil::Date;

use crate::hangman::game::{Recall, RoundResult};

/// The days until a word in each box is due.
const WAITS: [i8; 5] = [1, 3, 7, 14, 30];
pub const LAST_BOX: usize = WAITS.len();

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
        let is_known = matches!(result.recall, Some(Recall::Known | Recall::Shaky));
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
            recall: Some(Recall::Known),
            is_practice: false,
        };
        let mut card = None;
        for (box_number, day) in [(1, 2), (2, 4), (3, 8), (4, 15), (5, 31), (5, 31)] {
            card = Some(Card::after(card, &known, today));
            assert_eq!(card, Some(Card { box_number, due: jiff::civil::date(2027, 1, day) }));
        }
        let missed = RoundResult { recall: Some(Recall::Unknown), ..known };
        assert_eq!(Card::after(card, &missed, today).box_number, 1);
    }
}
