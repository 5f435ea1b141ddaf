//! Finding the words that a list has more than once.
//!
//! They are found at the end, by sorting. Looking each word up as it comes would double the time to
//! read a long list, whose table of words does not fit in the processor's cache.

use std::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::hangman::game::{Letters, Offset, Word};
use crate::hangman::words::first_cell;

/// Every entry of a list, repeats included.
#[derive(Default)]
pub struct Seen {
    entries: Vec<Entry>,
    hasher: DefaultHashBuilder,
}

#[derive(Clone, Copy)]
pub struct Entry {
    hash: u32,
    pub offset: Offset,
    /// The line of the file that it came from.
    pub line: u32,
}

impl Seen {
    pub fn add(&mut self, word: &Word, offset: Offset, line: usize) {
        #[allow(clippy::cast_possible_truncation, reason = "any half of a hash will do")]
        let hash = self.hasher.hash_one(word.as_str()) as u32;
        self.entries.push(Entry { hash, offset, line: u32::try_from(line).unwrap_or(u32::MAX) });
    }

    /// The entries of `text` whose word an earlier entry has too, in their order.
    pub fn into_repeats(self, text: &str, letters: Letters) -> Vec<Entry> {
        let word = |entry: &Entry| letters.lowercase(first_cell(&text[entry.offset as usize..]));
        let mut entries = self.entries;
        entries.sort_unstable_by_key(|entry| u64::from(entry.hash) << 32 | u64::from(entry.offset));
        // Different words can share a hash.
        let mut firsts: Vec<Entry> = Vec::new();
        entries.retain(|entry| {
            firsts.retain(|first| first.hash == entry.hash);
            let is_repeat = firsts.iter().any(|first| word(first) == word(entry));
            if !is_repeat {
                firsts.push(*entry);
            }
            is_repeat
        });
        entries.sort_unstable_by_key(|entry| entry.offset);
        entries
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_same_word_is_a_repeat_even_if_every_hash_is_the_same() {
        let entries = (0..5).map(|line| Entry { hash: 0, offset: 4 * line, line }).collect();
        let seen = Seen { entries, ..Seen::default() };
        let repeats = seen.into_repeats("cat\ndog\nDog\nant\ncat\n", Letters::default());
        assert_eq!(repeats.iter().map(|entry| entry.line).collect::<Vec<_>>(), [2, 4]);
    }
}
