//! What `--list` prints.

use crate::hangman::game::Offset;
use crate::hangman::import::safe_cell;
use crate::hangman::words::{Proportions, WordList};
use crate::terminal::printable;

/// A line of word, level, topic and clue for each of `offsets`, which are in the list's order.
pub fn listing(
    list: &WordList,
    offsets: &[Offset],
    proportions: &Proportions,
) -> impl Iterator<Item = String> {
    let mut wanted = offsets.iter().peekable();
    let levelled = list.offsets().zip(list.levels(proportions));
    levelled.filter(move |(offset, _)| wanted.next_if_eq(&offset).is_some()).map(
        |(offset, level)| {
            let entry = list.entry(offset);
            let [word, topic, clue] = [list.word(offset).as_str(), entry.topic, entry.clue]
                .map(|cell| safe_cell(&printable(cell)));
            format!("{word}\t{level}\t{topic}\t{clue}\n")
        },
    )
}
