//! Where a table has what.

use std::collections::BTreeSet;

use super::limits::HEADER_COLUMNS;
use super::options::Role;

/// The reading of one table, as it was set or guessed.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    /// How many rows are titles and header.
    pub header_rows: usize,
    pub shape: Shape,
    /// The rows below the header that are titles or headings.
    pub(super) headings: BTreeSet<usize>,
    /// Whether they name several groups of rows. One above them all is only a title.
    pub(super) has_topic_headings: bool,
    pub(super) word_cells: WordCells,
    /// Whether cells past the last column are the rest of a clue that has a comma and no quotes.
    pub(super) has_loose_commas: bool,
    /// Whether a dash in a word cell may be a separator that the guess has missed.
    pub(super) has_loose_dashes: bool,
    pub(super) numbering: Numbering,
}

/// What the word cells hold beside the word.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WordCells {
    /// The brackets after a word hold its clue.
    pub have_clues: bool,
    /// A comma may stand before another answer.
    pub have_synonyms: bool,
    /// A slash may stand inside a verb.
    pub have_marked_verbs: bool,
}

/// How most rows are numbered, where one row alone would leave that in doubt.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// In a cell of its own.
    pub is_column: bool,
    /// With no dot after the number.
    pub is_bare: bool,
    /// `a.`, `b.` and so on.
    pub has_letters: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Every cell is a word, as the player or the format says.
    #[default]
    Words,
    /// Every cell is a word, and the last header row names each column's topic.
    WordsByTopic,
    /// The columns of the player or of a format. Any others are not wanted.
    Chosen(Vec<Role>),
    /// The columns of a header.
    Named(Vec<Role>),
    /// A guess, for want of a header: every cell is a word.
    Grid,
    /// A guess, for want of a header: the columns of the word and the clue, and how many most rows have.
    WordThenClue { word: usize, clue: usize, width: usize },
}

impl Layout {
    /// What a column is, counted from 0.
    pub fn role(&self, column: usize) -> Role {
        match &self.shape {
            Shape::Words | Shape::WordsByTopic | Shape::Grid => Role::Words,
            Shape::Chosen(roles) | Shape::Named(roles) => {
                roles.get(column).copied().unwrap_or(Role::Skip)
            }
            &Shape::WordThenClue { word, .. } if column == word => Role::Word,
            &Shape::WordThenClue { clue, .. } if column == clue => Role::Clue,
            Shape::WordThenClue { .. } => Role::Skip,
        }
    }

    pub(super) fn has_clues(&self) -> bool {
        self.word_cells.have_clues
            || (0..HEADER_COLUMNS).any(|column| self.role(column) == Role::Clue)
    }

    pub(super) fn is_guess(&self) -> bool {
        matches!(self.shape, Shape::Grid | Shape::WordThenClue { .. })
    }
}
