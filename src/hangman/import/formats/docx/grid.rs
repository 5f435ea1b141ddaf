//! A table of a document, with its merged cells.

use crate::hangman::import::document::{Body, Lines};
use crate::hangman::import::formats::emphasis::plain;
use crate::hangman::import::formats::xml::Element;
use crate::hangman::import::limits::HEADER_COLUMNS;
use crate::hangman::import::report::excerpt;
use crate::hangman::import::share::Share;
use crate::hangman::import::table::{BREAK, Row, Table};

/// From so many lines, a cell is a list, and not a word with a line about it.
const FEWEST_IN_LIST: usize = 3;

/// The table that is being read.
#[derive(Default)]
pub struct Grid {
    table: Table,
    above: Vec<String>,
    row: Vec<String>,
    cells_in_row: usize,
    cell: Cell,
}

#[derive(Default)]
struct Cell {
    text: String,
    /// How many columns it covers beside its own.
    covered: usize,
    continues_above: bool,
}

impl Grid {
    pub fn start(&mut self, element: &Element) {
        match element.name() {
            "gridSpan" => self.cell.covered = element.count("val").min(HEADER_COLUMNS) - 1,
            "vMerge" => {
                self.cell.continues_above = element.attribute("val").as_deref() != Some("restart");
            }
            "gridBefore" => {
                let count = element.attribute("val").and_then(|count| count.parse().ok());
                self.row.resize(count.unwrap_or(0_usize).min(HEADER_COLUMNS), String::new());
            }
            _ => {}
        }
    }

    pub fn add_paragraph(&mut self, text: &str) {
        self.cell.text.extend([&plain(text), "\n"]);
    }

    /// Gives the bytes that the cell takes beside its own text.
    pub fn end_cell(&mut self) -> usize {
        let Cell { text, covered, continues_above } = std::mem::take(&mut self.cell);
        let above = self.above.get(self.row.len()).filter(|_| continues_above);
        let copied = above.map_or(0, String::len);
        self.row.push(above.cloned().unwrap_or(text));
        self.row.resize(self.row.len() + covered, String::new());
        self.cells_in_row += 1;
        copied + (covered + 1) * size_of::<String>()
    }

    /// Gives the number of its columns.
    pub fn end_row(&mut self, line: usize) -> usize {
        self.above = std::mem::take(&mut self.row);
        let is_one_across = std::mem::take(&mut self.cells_in_row) == 1 && self.above.len() > 1;
        if is_one_across && !self.above[0].trim().is_empty() {
            self.table.push(line, [as_heading(&self.above[0])]);
        } else {
            self.table.push(line, &self.above);
        }
        self.above.len()
    }

    /// The table. If it only lays out a list in each cell, the lines of those lists.
    pub fn finish(self) -> Body<'static> {
        let is_list = |cell: &str| cell.split(BREAK).count() >= FEWEST_IN_LIST;
        let has_names = self.table.row(0).is_some_and(|row| !row.cells().any(is_list));
        let rows = || self.table.rows().skip(usize::from(has_names));
        let first_cells = rows().filter_map(|row| row.filled().next());
        if !Share::of(first_cells, |(_, cell)| is_list(cell)).is_most() {
            return Body::Cells(self.table);
        }
        let names = self.table.row(0).filter(|_| has_names).into_iter().flat_map(Row::cells);
        let names: Vec<&str> = names.collect();
        let mut lines = Lines::default();
        for row in rows() {
            for (column, cell) in row.filled() {
                if let Some(name) = names.get(column).filter(|name| !name.is_empty()) {
                    lines.push(row.line, &as_heading(&excerpt(name)));
                }
                cell.split(BREAK).for_each(|line| lines.push(row.line, line));
            }
        }
        Body::Lines(lines)
    }
}

/// A line that ends in a colon is the heading of what follows.
fn as_heading(text: &str) -> String {
    format!("{}:", text.trim().trim_end_matches(':'))
}
