//! What `--list` prints.

use crate::hangman::import::safe_cell;
use crate::hangman::words::Proportions;
use crate::hangman::words::{Offset, WordList};
use crate::terminal::printable;

/// A line of word, level, topic and clue for each of `places`, which are in the list's order.
pub fn listing(
    list: &WordList,
    places: &[Offset],
    proportions: &Proportions,
) -> impl Iterator<Item = String> {
    let mut wanted = places.iter().peekable();
    let levelled = list.places().zip(list.levels(proportions));
    levelled.filter(move |(place, _)| wanted.next_if_eq(&place).is_some()).map(|(place, level)| {
        let entry = list.entry(place);
        let [word, topic, clue] = [list.word(place).as_str(), entry.topic, entry.clue]
            .map(|cell| safe_cell(&printable(cell)));
        format!("{word}\t{level}\t{topic}\t{clue}\n")
    })
}
