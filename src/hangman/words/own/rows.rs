//! From text to rows of cells.
//!
//! The `csv` crate would serve for exported files, but not for typed ones: there a space may come
//! before a quote, and a quote that is never closed must not swallow the rest of the list.

use std::borrow::Cow;

use crate::hangman::word::is_invisible;

pub(super) const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// One cell, trimmed and without its quotes.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Cell<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) line: usize,
}

/// Reads rows a cell at a time, so that even a file of one endless row takes no memory.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    rest: &'a str,
    delimiter: u8,
    line: usize,
    in_row: bool,
}

impl<'a> Rows<'a> {
    pub(super) fn new(text: &'a str, delimiter: u8) -> Self {
        Self { rest: text, delimiter, line: 1, in_row: false }
    }

    /// Moves to the next row that is not a comment, and gives its line number.
    pub(super) fn next_row(&mut self) -> Option<usize> {
        while self.in_row {
            self.next();
        }
        while !self.at_letter() && self.at_comment() {
            self.rest = self.rest.split_once('\n').map_or("", |(_, rest)| rest);
            self.line += 1;
        }
        self.in_row = !self.rest.is_empty();
        self.in_row.then_some(self.line)
    }

    fn at_letter(&self) -> bool {
        self.rest.as_bytes().first().is_some_and(u8::is_ascii_alphabetic)
    }

    fn at_comment(&self) -> bool {
        let start = self.rest.trim_start_matches(|c| c != '\n' && is_padding(c));
        start.strip_prefix('#').is_some_and(|rest| {
            // `#,Word,Clue` is a header whose first column holds numbers.
            let names_word = |name: &str| trim(name).trim_matches('"').eq_ignore_ascii_case("word");
            let line = rest.lines().next().unwrap_or_default();
            !line
                .strip_prefix(char::from(self.delimiter))
                .is_some_and(|names| names.split(char::from(self.delimiter)).any(names_word))
        })
    }

    /// The text inside a cell's quotes and the length of the cell, if it is quoted as CSV is.
    fn quoted_cell(&self) -> Option<(&'a str, usize)> {
        let inside = self.rest.trim_start_matches(' ').strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end + 1..].starts_with('"') {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let after = inside[end + 1..].trim_start_matches(' ');
        let closes_cell =
            after.bytes().next().is_none_or(|next| next == self.delimiter || next == b'\n');
        closes_cell.then(|| (&inside[..end], self.rest.len() - after.len()))
    }
}

/// The cells that are left in the current row.
impl<'a> Iterator for Rows<'a> {
    type Item = Cell<'a>;

    fn next(&mut self) -> Option<Cell<'a>> {
        if !self.in_row {
            return None;
        }
        let line = self.line;
        let (text, length) = if !self.at_letter()
            && let Some((inside, length)) = self.quoted_cell()
        {
            self.line += inside.matches('\n').count();
            let inside = trim(inside);
            (
                if inside.contains('"') {
                    inside.replace("\"\"", "\"").into()
                } else {
                    inside.into()
                },
                length,
            )
        } else {
            let end = self.rest.bytes().position(|byte| byte == self.delimiter || byte == b'\n');
            let length = end.unwrap_or(self.rest.len());
            (trim(&self.rest[..length]).into(), length)
        };
        self.in_row = self.rest.as_bytes().get(length) == Some(&self.delimiter);
        self.line += usize::from(!self.in_row);
        self.rest = self.rest.get(length + 1..).unwrap_or_default();
        Some(Cell { text, line })
    }
}

fn is_padding(c: char) -> bool {
    !c.is_ascii_graphic() && (c.is_whitespace() || is_invisible(c))
}

fn trim(text: &str) -> &str {
    text.trim_matches(is_padding)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Vec<String> {
        let mut rows = Rows::new(text, b',');
        let row = || {
            let line = rows.next_row()?;
            Some(format!(
                "{line}:{}",
                rows.by_ref().map(|cell| cell.text).collect::<Vec<_>>().join("|")
            ))
        };
        std::iter::from_fn(row).collect()
    }

    #[test]
    fn quotes_hold_delimiters_quotes_and_line_ends() {
        assert_eq!(read("a, \"b, \"\"c\"\"\nd\" ,e\nf,"), ["1:a|b, \"c\"\nd|e", "3:f|"]);
    }

    #[test]
    fn a_stray_quote_is_only_text() {
        assert_eq!(read("a,\"b\nc,\"Moo\" it says\nd"), ["1:a|\"b", "2:c|\"Moo\" it says", "3:d"]);
    }

    #[test]
    fn comments_are_passed_over_but_counted() {
        assert_eq!(read(" # \"a\n#, b\n#,Word\nc"), ["3:#|Word", "4:c"]);
    }
}
