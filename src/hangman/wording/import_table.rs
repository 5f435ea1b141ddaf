//! The names of the parts of a reading, for the table screen.

use crate::hangman::import::{Role, Separator, Split};
use crate::i18n::msg;
use crate::terminal::quoted;

pub fn role_name(role: Role) -> String {
    match role {
        Role::Word => msg!("hangman-table-word"),
        Role::Clue => msg!("hangman-table-clue"),
        Role::Topic => msg!("hangman-table-topic"),
        Role::Skip => msg!("hangman-table-skip"),
        Role::Words => msg!("hangman-table-words"),
        Role::Vocabulary => msg!("hangman-table-vocabulary"),
        Role::Article => msg!("hangman-table-article"),
        Role::Translation => msg!("hangman-table-translation"),
        Role::Answers => msg!("hangman-table-answers"),
    }
}

/// A role as it is offered, which has more room than above a column.
pub fn role_choice(role: Role) -> String {
    if role == Role::Words { msg!("hangman-table-every-cell") } else { role_name(role) }
}

pub fn split_name(split: &Split) -> String {
    match split {
        Split::At(Separator::None) => msg!("hangman-table-none"),
        Split::At(Separator::Space) => msg!("hangman-table-space"),
        Split::At(Separator::Newline) => msg!("hangman-table-newline"),
        Split::At(Separator::Text(text)) => separator_name(text),
        Split::Delimiter(byte) => separator_name(&char::from(*byte).to_string()),
        Split::Sign { .. } => msg!("hangman-table-sign"),
        Split::NewAlphabet => msg!("hangman-table-new-alphabet"),
        Split::Numbers | Split::NumberedEntries | Split::Count => msg!("hangman-table-numbers"),
        Split::Gaps => msg!("hangman-table-gaps"),
    }
}

/// The name of the text between cells or rows.
pub fn separator_name(text: &str) -> String {
    match text {
        "\t" => msg!("hangman-table-tab"),
        "," => msg!("hangman-table-comma"),
        ";" => msg!("hangman-table-semicolon"),
        "\n" => msg!("hangman-table-line-end"),
        "\n\n" => msg!("hangman-table-empty-line"),
        _ => quoted(text),
    }
}
