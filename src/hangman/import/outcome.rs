//! What became of each row, for the table screen to show.

use std::ops::Range;

use super::report::Skip;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Where its words are in the list.
    pub words: Range<usize>,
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
