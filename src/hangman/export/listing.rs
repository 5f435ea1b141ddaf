//! What `--list` prints.

use crate::hangman::import::safe_cell;
use crate::hangman::wording;
use crate::hangman::words::{Proportions, WordList};
use crate::terminal::printable;

/// A line of word, level, topic and clue for each of `indices`.
pub fn listing(
    list: &WordList,
    indices: &[usize],
    proportions: &Proportions,
) -> impl Iterator<Item = String> {
    let levels = list.levels(proportions);
    indices.iter().map(move |&index| {
        let (entry, level) = (&list.entries()[index], levels[index]);
        let topic = wording::topic_cell(list.topic(entry).as_ref());
        let [word, topic, clue] = [list.word(entry).as_str(), &topic, entry.clue()]
            .map(|cell| safe_cell(&printable(cell)));
        format!("{word}\t{level}\t{topic}\t{clue}\n")
    })
}
