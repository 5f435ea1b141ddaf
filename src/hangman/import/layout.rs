//! Where a table has what.

use super::options::Role;

/// The reading of one table, as it was set or guessed.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// How many rows are titles and header.
    pub header_rows: usize,
    pub shape: Shape,
    /// Whether lines are numbered with no dot after the number.
    pub(super) bare_numbers: bool,
    /// Whether lines are marked `a.`, `b.` and so on.
    pub(super) letter_markers: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Every cell is a word, as the player or the format says.
    #[default]
    Words,
    /// Every cell is a word, and the last header row names each column's topic.
    WordsByTopic,
    /// The player's columns. Any others are not wanted.
    Chosen(Vec<Role>),
    /// The columns of a header or a format. Text in one that has no role is reported.
    Named(Vec<Option<Role>>),
    /// A guess, for want of a header: every cell is a word.
    Grid,
    /// A guess, for want of a header: the word is in this column, and the clue in the next.
    WordThenClue(usize),
}

impl Layout {
    /// What a column is, counted from 0.
    pub fn role(&self, column: usize) -> Role {
        match &self.shape {
            Shape::Words | Shape::WordsByTopic | Shape::Grid => Role::Words,
            Shape::Chosen(roles) => roles.get(column).copied().unwrap_or(Role::Skip),
            Shape::Named(roles) => roles.get(column).copied().flatten().unwrap_or(Role::Skip),
            &Shape::WordThenClue(word) if column == word => Role::Word,
            &Shape::WordThenClue(word) if column == word + 1 => Role::Clue,
            Shape::WordThenClue(_) => Role::Skip,
        }
    }

    pub(super) fn is_guess(&self) -> bool {
        matches!(self.shape, Shape::Grid | Shape::WordThenClue(_))
    }
}
