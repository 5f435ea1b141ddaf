//! What a key or a click does on the table screen.

use super::reading::Correction;
use crate::hangman::import::Role;
use crate::terminal::Input;

/// The roles that a column can be given, each by its number.
pub const ROLES: [Role; 5] = [Role::Word, Role::Clue, Role::Topic, Role::Skip, Role::Words];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A click that stands for a key.
    Key(Input),
    /// Marks a line, a column or both.
    Mark {
        line: Option<usize>,
        column: Option<usize>,
    },
    /// Marks a line, and leaves it out or takes it back in.
    Tick(usize),
    /// Marks a column, and asks what it is.
    AskRole(usize),
    Correct(Correction),
    Open(Page),
    EditCell,
    AddRow,
    SplitColumn,
    /// Chooses one of the signs that a column can be split at.
    Sign(usize),
    /// Marks the next row that is skipped.
    NextSkipped,
    Undo,
    Save,
    EditText,
}

/// What can be opened on top of the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    More,
    Role,
    HeaderRows,
    Separator,
    RowSeparator,
    Sheet,
    Encoding,
    Notes,
    Ask(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Separator,
    RowSeparator,
}

impl From<Input> for Action {
    fn from(input: Input) -> Self {
        Self::Key(input)
    }
}

impl Action {
    /// The letters are the same in every language, as the hints show them.
    pub fn of_char(typed: char) -> Option<Self> {
        Some(match typed.to_ascii_lowercase() {
            ' ' => Self::Correct(Correction::LeaveOut),
            'h' => Self::Open(Page::HeaderRows),
            's' => Self::Open(Page::Separator),
            'f' => Self::Open(Page::Sheet),
            'm' => Self::Open(Page::More),
            'n' => Self::Open(Page::Notes),
            'c' => Self::Save,
            'e' => Self::EditCell,
            'a' => Self::AddRow,
            'x' => Self::SplitColumn,
            'j' => Self::NextSkipped,
            '<' | 'u' => Self::Undo,
            digit => {
                let index = digit.to_digit(10)?.checked_sub(1)?;
                Self::Correct(Correction::Role(*ROLES.get(index as usize)?))
            }
        })
    }
}
