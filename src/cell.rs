//! A cell of a square board, named as both board games name it: `B7` is column B, row 7.

use std::fmt;

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell {
    pub(crate) row: u8,
    pub(crate) column: u8,
}

/// Why a text names no cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BadCell {
    /// It is not a letter and a number.
    Malformed,
    /// It is, but the board has no such row or column.
    OffBoard,
}

impl Cell {
    /// Reads `b7`, `7b` or `B 7` on a board of `size` rows and columns.
    pub(crate) fn parse(text: &str, size: u8) -> Result<Self, BadCell> {
        let text = text.trim();
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let (letter, number) = match (text.strip_prefix(is_letter), text.strip_suffix(is_letter)) {
            (Some(number), _) => (text.as_bytes()[0], number.trim()),
            (None, Some(number)) => (text.as_bytes()[number.len()], number.trim()),
            (None, None) => return Err(BadCell::Malformed),
        };
        if number.is_empty() || !number.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(BadCell::Malformed);
        }
        let column = letter.to_ascii_uppercase() - b'A';
        let row = number.parse::<u8>().ok().and_then(|number| number.checked_sub(1));
        row.filter(|&row| row < size && column < size)
            .map(|row| Self { row, column })
            .ok_or(BadCell::OffBoard)
    }

    pub(crate) fn column_letter(self) -> char {
        column_letter(self.column)
    }
}

/// `A` for column 0.
pub(crate) fn column_letter(column: u8) -> char {
    char::from(b'A' + column)
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.column_letter(), self.row + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letter_and_number_come_in_either_order() {
        for text in ["b3", "3b", " B 3 ", "3 B"] {
            assert_eq!(Cell::parse(text, 3), Ok(Cell { row: 2, column: 1 }), "{text}");
        }
        assert_eq!(Cell::parse("j10", 10).unwrap().to_string(), "J10");
    }

    #[test]
    fn a_missing_cell_is_told_from_nonsense() {
        for text in ["a0", "a6", "f1", "a999"] {
            assert_eq!(Cell::parse(text, 5), Err(BadCell::OffBoard), "{text}");
        }
        for text in ["", "a", "3", "ab", "a+1", "a1b", "é1"] {
            assert_eq!(Cell::parse(text, 5), Err(BadCell::Malformed), "{text}");
        }
    }
}
