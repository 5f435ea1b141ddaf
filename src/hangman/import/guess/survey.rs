//! What the rows of a table look like, for want of a header.

use crate::hangman::import::cell::{
    after_bare_number, before_comment, initial, is_marker, is_number, without_marker,
};
use crate::hangman::import::layout::Shape;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::table::{Row, Table};

const SURVEYED_ROWS: usize = 10_000;

/// What all the rows have in common.
#[derive(Default)]
pub struct Survey {
    rows: usize,
    /// The most cells in a row, without its numbering.
    widest: usize,
    /// The same, without any number.
    most_texts: usize,
    /// The fewest empty cells before a row's first.
    margin: Option<usize>,
    numbered: usize,
    bare_numbered: usize,
    /// Rows with two numbered words.
    side_by_side: usize,
    has_phrase: bool,
    /// Words after a letter and a dot, and those whose letter follows the one before.
    initials: usize,
    initials_in_order: usize,
    last_initial: Option<u8>,
}

impl Survey {
    /// The first rows below the header speak for all, together with the widest.
    pub fn of(table: &Table, header_rows: usize) -> Self {
        let sample = header_rows..header_rows.saturating_add(SURVEYED_ROWS);
        let widest = Some(table.widest_row()).filter(|&index| index >= sample.end);
        let rows =
            sample.map_while(|index| table.row(index)).chain(widest.and_then(|at| table.row(at)));
        let mut survey = Self::default();
        rows.filter(|row| !row.is_comment()).for_each(|row| survey.add(row));
        survey
    }

    fn add(&mut self, row: Row) {
        let (mut width, mut texts, mut numbered, mut after_marker) = (0, 0, 0, false);
        for (column, cell) in row.filled() {
            let uncommented = before_comment(cell);
            let text = uncommented.unwrap_or(cell);
            self.margin = Some(self.margin.map_or(column, |margin| margin.min(column)));
            if is_marker(text) || is_number(text) {
                self.numbered += usize::from(width == 0 && !after_marker);
                width += usize::from(width > 0);
                after_marker = true;
            } else if !text.is_empty() {
                let unnumbered = after_bare_number(text).filter(|_| width == 0);
                self.bare_numbered += usize::from(unnumbered.is_some());
                self.add_initial(initial(text), texts == 0);
                let word = without_marker(unnumbered.unwrap_or(text));
                self.has_phrase = self.has_phrase || word.contains(char::is_whitespace);
                let has_number = word.len() < text.len() && text.starts_with(char::is_numeric);
                numbered += usize::from(after_marker || has_number);
                (width, texts, after_marker) = (width + 1, texts + 1, false);
            }
            if uncommented.is_some() {
                break;
            }
        }
        self.rows += usize::from(width > 0);
        self.side_by_side += usize::from(numbered > 1 && numbered == texts);
        self.widest = self.widest.max(width);
        self.most_texts = self.most_texts.max(texts);
    }

    fn add_initial(&mut self, letter: Option<u8>, starts_row: bool) {
        let Some(letter) = letter else { return };
        let is_in_order = self.last_initial == Some(letter - 1);
        // A clue may start with `n.` or `v.`, which says nothing about the words.
        if starts_row || is_in_order {
            self.initials += 1;
            self.initials_in_order += usize::from(is_in_order);
            self.last_initial = Some(letter);
        }
    }

    pub fn has_several_texts(&self) -> bool {
        self.most_texts > 1
    }

    pub fn has_bare_numbers(&self) -> bool {
        self.bare_numbered * 2 > self.rows.max(2)
    }

    /// Whether `b.` is a marker, as it is after `a.`, and not the start of a name such as `T. rex`.
    pub fn has_letter_markers(&self) -> bool {
        self.initials_in_order > 0 && self.initials_in_order * 3 >= self.initials
    }

    pub fn shape(&self, report: &mut Report) -> Shape {
        let is_grid =
            self.most_texts > 2 && !self.has_phrase || self.rows == 1 && self.most_texts > 3;
        if self.widest < 2 {
            Shape::Grid
        } else if is_grid || self.side_by_side > 0 && self.side_by_side * 2 >= self.rows {
            report.note(Note::AllCellsAreWords);
            Shape::Grid
        } else {
            report.note(Note::SecondColumnIsClue);
            let numbering = usize::from(self.numbered * 2 > self.rows);
            Shape::WordThenClue(self.margin.unwrap_or_default() + numbering)
        }
    }
}
