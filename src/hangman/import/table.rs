//! Rows of cells: what every format makes of a file.

use super::options::Role;
use crate::hangman::game::word::is_padding;

/// Stands for a tab or a line end inside a cell. It is white space, like them.
pub const BREAK: &str = "\x0b";

/// What a format knows about its columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Columns {
    #[default]
    Unknown,
    /// The first row names them.
    Named,
    Known(Vec<Role>),
}

/// One text, with tabs between cells and a line for each row, so that a cell costs only its letters.
#[derive(Debug, Default)]
pub struct Table {
    text: String,
    /// The line or row of the file that each row came from.
    lines: Vec<u32>,
    pub columns: Columns,
    /// The name of its sheet, if the file has several.
    pub sheet: String,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    pub line: usize,
    text: &'a str,
}

impl Table {
    pub fn with_columns(columns: Columns) -> Self {
        Self { columns, ..Self::default() }
    }

    /// Adds a row, with its cells trimmed. An empty row is left out.
    pub fn push(&mut self, line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let (start, mut is_empty) = (self.text.len(), true);
        for cell in cells {
            let cell = cell.as_ref().trim_matches(is_padding);
            is_empty &= cell.is_empty();
            if cell.bytes().any(|byte| byte == b'\t' || byte == b'\n') {
                self.text.push_str(&cell.replace(['\t', '\n'], BREAK));
            } else {
                self.text.push_str(cell);
            }
            self.text.push('\t');
        }
        if is_empty {
            self.text.truncate(start);
        } else {
            self.text.pop();
            self.text.push('\n');
            self.lines.push(u32::try_from(line).unwrap_or(u32::MAX));
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self.lines.iter().zip(self.text.split('\n'));
        rows.map(|(&line, text)| Row { line: line as usize, text })
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split(['\t'])
    }

    /// A cell's text, which is empty past the end of the row.
    pub fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or_default()
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    pub fn is_comment(self) -> bool {
        self.text.trim_start_matches('\t').starts_with('#')
    }
}
