//! The parts of a reading that the player has set. Whatever is left out is guessed.

use std::collections::BTreeMap;
use std::fmt;

use encoding_rs::Encoding;
use strum::{Display, EnumString};

use super::corrections::Corrections;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Role {
    Word,
    Clue,
    Topic,
    Skip,
    /// Not a column: every cell is a word.
    Words,
    Vocabulary,
    Article,
    Translation,
    /// Other answers, joined by `/`.
    Answers,
}

/// What stands between the cells of a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Separator {
    None,
    /// Any run of white space.
    Space,
    /// Word and clue are on alternate lines.
    Newline,
    Text(String),
}

/// What ends a row, in place of a line end. It is not empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowSeparator(pub String);

/// The encoding of a text file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Charset(pub &'static Encoding);

/// How to read a word list.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub encoding: Option<Charset>,
    /// A sheet's name, or its number.
    pub sheet: Option<String>,
    pub row_separator: Option<RowSeparator>,
    pub separator: Option<Separator>,
    pub header_rows: Option<usize>,
    pub columns: Vec<Role>,
    pub borrow_clues: bool,
    /// This and the rest are set only on the table screen.
    pub by_sheet: BTreeMap<usize, SheetOptions>,
    pub corrections: Corrections,
    /// Whether any of this was set there, and so would be lost with the game.
    pub is_corrected: bool,
}

/// For one sheet that is unlike the others, in place of the options of the same names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetOptions {
    pub header_rows: Option<usize>,
    pub columns: Vec<Role>,
}

impl Separator {
    /// The separator that a command line means by `text`, unless that is empty.
    pub fn named(text: &str) -> Option<Self> {
        Some(match text.to_ascii_lowercase().as_str() {
            "" => return None,
            "none" => Self::None,
            "space" | " " => Self::Space,
            "newline" | "\\n" | "\n" => Self::Newline,
            "tab" | "\\t" => Self::Text("\t".to_owned()),
            _ => Self::Text(text.to_owned()),
        })
    }
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::None => "none",
            Self::Space => "space",
            Self::Newline => "newline",
            Self::Text(text) if text == "\t" => "tab",
            Self::Text(text) => text,
        })
    }
}

impl RowSeparator {
    /// `\n` and `\t` stand for what is hard to type in a shell.
    pub fn named(text: &str) -> Option<Self> {
        let text = match text.to_ascii_lowercase().as_str() {
            "" => return None,
            "newline" => "\n".to_owned(),
            "tab" => "\t".to_owned(),
            "space" => " ".to_owned(),
            _ => text.replace("\\n", "\n").replace("\\t", "\t"),
        };
        Some(Self(text))
    }
}

impl fmt::Display for RowSeparator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.replace('\n', "\\n").replace('\t', "\\t"))
    }
}

impl Charset {
    /// The encoding that has this label on the web.
    pub fn named(label: &str) -> Option<Self> {
        Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }
}

impl fmt::Display for Charset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0.name())
    }
}

impl Options {
    /// The header rows and the columns that hold for one sheet.
    pub fn of_sheet(&self, sheet: usize) -> SheetOptions {
        let common =
            || SheetOptions { header_rows: self.header_rows, columns: self.columns.clone() };
        self.by_sheet.get(&sheet).cloned().unwrap_or_else(common)
    }

    /// The options that split and lay out one sheet.
    pub(super) fn for_sheet(&self, sheet: usize) -> Self {
        let SheetOptions { header_rows, columns } = self.of_sheet(sheet);
        let (separator, row_separator) = (self.separator.clone(), self.row_separator.clone());
        Self { row_separator, separator, header_rows, columns, ..Self::default() }
    }

    /// Whether a command line can say all of this.
    pub fn fits_command_line(&self) -> bool {
        self.by_sheet.is_empty() && self.corrections.is_empty()
    }

    pub(super) fn has_separator(&self) -> bool {
        self.separator.is_some() || self.row_separator.is_some()
    }

    /// `words` stands alone. Otherwise there is one word, and only `skip` comes twice.
    pub fn has_valid_columns(&self) -> bool {
        let columns = &self.columns[..];
        let is_repeat =
            |(index, role): (usize, &Role)| *role != Role::Skip && columns[..index].contains(role);
        matches!(columns, [] | [Role::Words])
            || columns.contains(&Role::Word)
                && !columns.contains(&Role::Words)
                && !columns.iter().enumerate().any(is_repeat)
    }
}
