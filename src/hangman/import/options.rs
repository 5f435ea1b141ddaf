//! The options by which a player corrects how a file is read.

use strum::{Display, EnumString};

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Word,
    Clue,
    Topic,
    Skip,
    // Not a column: every cell is a word.
    Words,
}

/// What stands between the cells of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    None,
    /// Any run of white space.
    Space,
    Text(String),
}

/// How to read a word list. Whatever is left out is found out from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub columns: Vec<Role>,

    pub separator: Option<Separator>,
}

impl Options {
    /// `words` stands alone. Otherwise there is one word, and at most one clue and one topic.
    pub(super) fn has_valid_columns(&self) -> bool {
        let counts = [Role::Word, Role::Clue, Role::Topic, Role::Words]
            .map(|role| self.columns.iter().filter(|&&listed| listed == role).count());
        matches!(self.columns[..], [] | [Role::Words]) || matches!(counts, [1, 0 | 1, 0 | 1, 0])
    }
}
