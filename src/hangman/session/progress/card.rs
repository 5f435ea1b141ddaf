//! When a word comes back: five boxes, each with a longer wait than the one before.

use chrono::{Days, NaiveDate};

use crate::hangman::game::Recall;

/// The days until a word in each box is due.
const WAITS: [u64; 5] = [1, 3, 7, 14, 30];
pub const LAST_BOX: usize = WAITS.len();

/// What is remembered of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// From 1 to [`LAST_BOX`].
    pub box_number: usize,
    pub due: NaiveDate,
    /// A row from 0.3.0 has neither of these.
    pub first_played: Option<NaiveDate>,
    pub last_played: Option<NaiveDate>,
}

/// How well a word was known on some day.
#[derive(Clone, Copy)]
pub struct Answer {
    pub recall: Recall,
    pub day: NaiveDate,
    /// Of spelled answers, only the day's first moves the word.
    pub is_spelled: bool,
}

impl Card {
    /// The card after an answer. A new word has none before.
    pub fn after(before: Option<Self>, Answer { recall, day, is_spelled }: Answer) -> Self {
        let Some(card) = before else {
            return Self {
                box_number: 1,
                due: due(1, day),
                first_played: Some(day),
                last_played: Some(day),
            };
        };
        let played = Self { last_played: Some(day), ..card };
        let box_number = match recall {
            _ if is_spelled && card.last_played == Some(day) => return card,
            Recall::Unknown => 1,
            // Knowing it before its time does not show that it would have lasted.
            _ if card.due > day => return played,
            Recall::Shaky => card.box_number,
            Recall::Known => LAST_BOX.min(card.box_number + 1),
        };
        Self { box_number, due: due(box_number, day), ..played }
    }
}

fn due(box_number: usize, played: NaiveDate) -> NaiveDate {
    played.checked_add_days(Days::new(WAITS[box_number - 1])).unwrap_or(NaiveDate::MAX)
}

#[cfg(test)]
mod tests {
    use Recall::{Known, Shaky, Unknown};
    use chrono::Datelike;

    use super::*;

    /// The box and the due day after answers on these days of the year.
    fn after(answers: &[(u32, Recall)], is_spelled: bool) -> (usize, u32) {
        let card = answers.iter().fold(None, |card, &(day, recall)| {
            let day = NaiveDate::from_ymd_opt(2026, 12, 31).unwrap() + Days::new(day.into());
            Some(Card::after(card, Answer { recall, day, is_spelled }))
        });
        card.map(|card| (card.box_number, card.due.ordinal())).unwrap()
    }

    #[test]
    fn a_known_word_waits_longer_each_time() {
        let answers = [1, 2, 5, 12, 26, 56].map(|day| (day, Known));
        let cards: Vec<_> = (1..=6).map(|count| after(&answers[..count], false)).collect();
        assert_eq!(cards, [(1, 2), (2, 5), (3, 12), (4, 26), (5, 56), (5, 86)]);
    }

    #[test]
    fn a_word_moves_up_only_when_it_is_due_and_down_at_any_time() {
        assert_eq!(after(&[(1, Known); 5], false), (1, 2));
        for (third, card) in [
            ((4, Known), (2, 5)),
            ((4, Shaky), (2, 5)),
            ((4, Unknown), (1, 5)),
            ((9, Known), (3, 16)),
            ((9, Shaky), (2, 12)),
            ((9, Unknown), (1, 10)),
            ((2, Unknown), (1, 3)),
        ] {
            assert_eq!(after(&[(1, Unknown), (2, Known), third], false), card, "{third:?}");
        }
    }

    #[test]
    fn only_the_days_first_spelling_counts() {
        assert_eq!(after(&[(1, Known), (2, Known), (2, Unknown)], true), (2, 5));
        assert_eq!(after(&[(1, Known), (2, Unknown), (2, Known)], true), (1, 3));
        assert_eq!(after(&[(1, Known), (2, Known), (3, Known), (3, Unknown)], true), (2, 5));
        assert_eq!(after(&[(1, Known), (2, Known), (3, Unknown)], true), (1, 4));
    }
}
