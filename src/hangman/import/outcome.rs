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
    /// A title, or the topic of the rows below it.
    Heading,
    /// An earlier row has its word, and now has its clue too.
    Repeat,
    Comment,
    LeftOut,
    /// One cause. Other cells of the row may still be played.
    Skipped(Skip),
}
