//! What became of each row, for the table screen to show.

use std::ops::Range;

use super::report::Skip;
use crate::hangman::game::Offset;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Where its words are in the list.
    pub words: Range<Offset>,
    pub status: Status,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Played,
    Header,
    Comment,
    LeftOut,
    /// One cause. Other cells of the row may still be played.
    Skipped(Skip),
}

impl Status {
    pub(super) fn skip(&mut self, cause: Skip) {
        if *self == Self::Played {
            *self = Self::Skipped(cause);
        }
    }
}

/// Updates the rows' outcomes, once the entries at `repeats` have been cut out of the list.
pub(super) fn mark_repeats<'a>(
    outcomes: impl Iterator<Item = &'a mut Outcome>,
    repeats: &[Range<Offset>],
) {
    let mut repeats = repeats.iter().peekable();
    let mut cut = 0;
    for Outcome { words, status } in outcomes {
        words.start -= cut;
        while let Some(repeat) = repeats.next_if(|repeat| repeat.end <= words.end) {
            cut += repeat.end - repeat.start;
            status.skip(Skip::Duplicate);
        }
        words.end -= cut;
    }
}
