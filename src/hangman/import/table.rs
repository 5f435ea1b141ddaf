//! Rows of cells: what every file becomes.

use super::options::Role;
use crate::hangman::game::word::is_padding;

/// Stands for a tab or a line end inside a cell. It is white space, like them.
pub const BREAK: char = '\x0b';

/// What a format knows about its columns.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Columns {
    #[default]
    Unknown,
    /// The first row names them.
    Named,
    /// They are these, unless a header says otherwise.
    Usual(Vec<Role>),
    Known(Vec<Role>),
    /// There is no header, and the word and the clue are among so many first columns.
    Fields(usize),
}

/// One text, with tabs between cells, so that a cell costs only its letters.
#[derive(Clone, Debug, Default)]
pub struct Table {
    text: String,
    rows: Vec<RowEnd>,
    /// The most cells in a row, up to its last that holds anything.
    width: usize,
    widest_row: usize,
    pub columns: Columns,
}

/// The limits keep both numbers far below 2^32.
#[derive(Clone, Copy, Debug)]
struct RowEnd {
    offset: u32,
    line: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// The line or row of the file that it came from.
    pub line: usize,
    text: &'a str,
}

impl Table {
    pub(super) fn with_columns(columns: Columns) -> Self {
        Self { columns, ..Self::default() }
    }

    /// Adds a row, with its cells trimmed. An empty row is left out.
    pub(super) fn push(&mut self, line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        let start = self.text.len();
        let mut width = 0;
        for (column, cell) in cells.into_iter().enumerate() {
            let cell = cell.as_ref().trim_matches(is_padding);
            if column > 0 {
                self.text.push('\t');
            }
            if !cell.is_empty() {
                width = column + 1;
            }
            if cell.bytes().any(|byte| byte == b'\t' || byte == b'\n') {
                let plain = |c| if matches!(c, '\t' | '\n') { BREAK } else { c };
                self.text.extend(cell.chars().map(plain));
            } else {
                self.text.push_str(cell);
            }
        }
        if width == 0 {
            self.text.truncate(start);
            return;
        }
        if width > self.width {
            self.width = width;
            self.widest_row = self.rows.len();
        }
        self.rows.push(RowEnd { offset: narrow(self.text.len()), line: narrow(line) });
    }

    /// Changes the line that each row is said to come from.
    pub(super) fn renumber(&mut self, renumbered: impl Fn(usize) -> usize) {
        for row in &mut self.rows {
            row.line = narrow(renumbered(row.line as usize));
        }
    }

    pub fn row(&self, index: usize) -> Option<Row<'_>> {
        let end = self.rows.get(index)?;
        let start = index.checked_sub(1).map_or(0, |above| self.rows[above].offset);
        let text = &self.text[start as usize..end.offset as usize];
        Some(Row { line: end.line as usize, text })
    }

    pub fn rows(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        (0..self.len()).filter_map(|index| self.row(index))
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The index of the first row that has the full width.
    pub(super) fn widest_row(&self) -> usize {
        self.widest_row
    }
}

impl<'a> Row<'a> {
    pub fn cells(self) -> impl Iterator<Item = &'a str> + Clone {
        self.text.split('\t')
    }

    /// A cell's text, which is empty past the end of the row.
    pub fn cell(self, column: usize) -> &'a str {
        self.cells().nth(column).unwrap_or_default()
    }

    /// The cells that are not empty, each with its column.
    pub fn filled(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        self.cells().enumerate().filter(|(_, cell)| !cell.is_empty())
    }

    /// Whether it is only a line such as `-----`.
    pub(super) fn is_rule(self) -> bool {
        self.text.chars().all(|c| c.is_whitespace() || "-=_*~+|.─━═—".contains(c))
    }

    pub(super) fn is_comment(self) -> bool {
        self.text.bytes().find(|&byte| byte != b'\t') == Some(b'#')
    }
}

fn narrow(number: usize) -> u32 {
    u32::try_from(number).unwrap_or(u32::MAX)
}
