//! What a format makes of a file: sheets, each of cells or of lines that are still to be split.

use std::borrow::Cow;

use super::options::Separator;
use super::outline::Outline;
use super::report::excerpt;
use super::table::{BREAK, Table};

pub struct Document<'a> {
    /// The name of a format that is not lines of text, for messages.
    pub format: Option<&'static str>,
    /// The encoding that it was read in, if it is text.
    pub encoding: Option<&'static encoding_rs::Encoding>,
    pub parts: Vec<Part<'a>>,
    pub outline: Outline,
}

/// A sheet of a workbook, a table of a document, or a list of a JSON file.
pub struct Part<'a> {
    /// It may be empty.
    pub name: String,
    /// Whether the name is the topic of its words, when other parts are read with it.
    pub is_topic: bool,
    pub is_hidden: bool,
    /// Whether it is only about the other parts, and so is read only if it is asked for.
    pub is_aside: bool,
    pub body: Body<'a>,
}

pub enum Body<'a> {
    Cells(Table),
    Lines(Lines<'a>),
}

#[derive(Default)]
pub struct Lines<'a> {
    pub text: Cow<'a, str>,
    /// The line of the file that each came from. Empty if the text is the file's.
    pub numbers: Vec<usize>,
    /// The separator that the file itself names.
    pub declared: Option<Separator>,
}

impl<'a> Document<'a> {
    pub fn of_format(format: &'static str, parts: Vec<Part<'a>>) -> Self {
        Self { format: Some(format), ..Self::of_text(parts) }
    }

    /// Whether its rows stand under more than one heading. One alone is only a title.
    pub fn has_sections(&self) -> bool {
        let parts = || self.parts.iter().filter(|part| !part.is_aside);
        let heading = |line: Option<usize>| self.outline.heading(line?);
        let first = parts().filter_map(Part::first_line).min();
        let last = parts().filter_map(Part::last_line).max();
        heading(first) != heading(last)
    }

    pub fn of_text(parts: Vec<Part<'a>>) -> Self {
        Self { format: None, encoding: None, parts, outline: Outline::default() }
    }
}

impl<'a> Part<'a> {
    /// A part of a text, called after the heading above it.
    pub fn under(heading: &str, body: Body<'a>) -> Self {
        Self { name: excerpt(heading), ..Self::unnamed(body) }
    }

    pub fn unnamed(body: Body<'a>) -> Self {
        Self { name: String::new(), is_topic: false, is_hidden: false, is_aside: false, body }
    }

    pub fn sheet(name: String, is_hidden: bool, table: Table) -> Self {
        Self { name, is_topic: true, is_hidden, is_aside: false, body: Body::Cells(table) }
    }

    /// The line of its first row, unless it is empty.
    pub fn first_line(&self) -> Option<usize> {
        match &self.body {
            Body::Cells(table) => table.row(0).map(|row| row.line),
            Body::Lines(lines) => lines.filled().next().map(|(line, _)| line),
        }
    }

    fn last_line(&self) -> Option<usize> {
        match &self.body {
            Body::Cells(table) => table.rows().last().map(|row| row.line),
            Body::Lines(lines) => lines.filled().last().map(|(line, _)| line),
        }
    }

    /// How many rows or lines hold anything.
    pub fn len(&self) -> usize {
        match &self.body {
            Body::Cells(table) => table.len(),
            Body::Lines(lines) => lines.filled().count(),
        }
    }
}

impl<'a> Lines<'a> {
    pub fn of(text: impl Into<Cow<'a, str>>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// The cells of a table that has one in each row.
    pub fn of_lone_column(table: &Table) -> Option<Self> {
        if table.rows().any(|row| row.filled().nth(1).is_some()) {
            return None;
        }
        let mut lines = Self::default();
        for row in table.rows() {
            row.filled().for_each(|(_, cell)| lines.push(row.line, cell));
        }
        Some(lines)
    }

    /// The lines that hold anything, each with its line of the file.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = (1..).zip(self.text.lines().map(str::trim));
        lines.filter(|(_, text)| !text.is_empty()).map(|(line, text)| (self.number(line), text))
    }

    /// Adds a line, which must hold no line end.
    pub fn push(&mut self, number: usize, line: &str) {
        self.text.to_mut().extend([line, "\n"]);
        self.numbers.push(number);
    }

    /// The line of the file that a line of the text came from. Both are counted from 1.
    pub fn number(&self, line: usize) -> usize {
        self.numbers.get(line.wrapping_sub(1)).copied().unwrap_or(line)
    }

    /// The same text with a line for each row, where rows end at `separator`.
    pub fn with_rows_ending_at(self, separator: &str) -> Self {
        let mut text = String::new();
        for row in self.text.split(separator) {
            text.extend([&row.trim_matches('\n').replace('\n', &BREAK.to_string()), "\n"]);
        }
        Self { text: text.into(), numbers: Vec::new(), declared: self.declared }
    }
}
