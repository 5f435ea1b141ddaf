//! The options by which a player corrects how a file is read.

use clap::{Args, ValueEnum, ValueHint};

use crate::i18n::msg;

/// What a column holds.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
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
#[derive(Args, Clone, Debug, Default, PartialEq, Eq)]
#[group(skip)]
pub struct Options {
    #[arg(long, value_name = "COLUMNS", requires = "words", help = msg!("hangman-help-columns"))]
    #[arg(value_delimiter = ',', ignore_case = true, hide_possible_values = true)]
    pub(super) columns: Vec<Role>,

    #[arg(long, value_name = "TEXT", requires = "words", help = msg!("hangman-help-separator"))]
    #[arg(value_parser = parse_separator, allow_hyphen_values = true, value_hint = ValueHint::Other)]
    pub(super) separator: Option<Separator>,
}

impl Options {
    /// The same choices as arguments of a command line, not yet quoted for a shell.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        if !self.columns.is_empty() {
            let values = self.columns.iter().filter_map(Role::to_possible_value);
            let names: Vec<String> = values.map(|value| value.get_name().to_owned()).collect();
            arguments.extend(["--columns".to_owned(), names.join(",")]);
        }
        if let Some(separator) = &self.separator {
            let text = match separator {
                Separator::None => "none",
                Separator::Space => "space",
                Separator::Text(text) if text == "\t" => "tab",
                Separator::Text(text) => text,
            };
            arguments.extend(["--separator", text].map(str::to_owned));
        }
        arguments
    }

    /// `words` stands alone. Otherwise there is one word, and at most one clue and one topic.
    pub(super) fn has_valid_columns(&self) -> bool {
        let counts = [Role::Word, Role::Clue, Role::Topic, Role::Words]
            .map(|role| self.columns.iter().filter(|&&listed| listed == role).count());
        matches!(self.columns[..], [] | [Role::Words]) || matches!(counts, [1, 0 | 1, 0 | 1, 0])
    }
}

fn parse_separator(text: &str) -> Result<Separator, String> {
    Ok(match text.to_ascii_lowercase().as_str() {
        "" => return Err(msg!("hangman-bad-separator")),
        "none" => Separator::None,
        "space" | " " => Separator::Space,
        "tab" | "\\t" => Separator::Text("\t".to_owned()),
        _ => Separator::Text(text.to_owned()),
    })
}
