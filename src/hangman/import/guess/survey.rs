//! What the rows of a table look like, for want of a header.

use super::contents::{Content, Contents};
use crate::hangman::import::cell::{
    after_bare_number, before_comment, initial, is_marker, is_number, without_marker,
};
use crate::hangman::import::layout::{Numbering, Shape};
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::share::Share;
use crate::hangman::import::split::Split;
use crate::hangman::import::table::{Row, Table};

const SURVEYED_ROWS: usize = 10_000;
/// So many short cells in a row are no word with its meanings.
const FEWEST_IN_RUN: usize = 5;

/// What all the rows have in common.
#[derive(Default)]
pub struct Survey {
    rows: usize,
    /// The most cells in a row, without its numbering.
    widest: usize,
    /// For each row that has several, how many cells are more than a number.
    texts: Vec<usize>,
    /// For each row, how many cells it has, with the empty ones.
    widths: Vec<usize>,
    /// The fewest empty cells before a row's first.
    margin: Option<usize>,
    numbered: usize,
    bare_numbered: usize,
    /// Rows with two numbered words.
    side_by_side: usize,
    phrases: usize,
    /// Words after a letter and a dot, and those whose letter follows the one before.
    initials: usize,
    initials_in_order: usize,
    last_initial: Option<u8>,
}

impl Survey {
    /// The first rows below the header speak for all, together with the widest.
    pub fn of<'a>(table: &'a Table, rows: impl Iterator<Item = Row<'a>>) -> Self {
        let mut survey = Self::default();
        rows.take(SURVEYED_ROWS).for_each(|row| survey.add(row));
        if survey.widths.len() == SURVEYED_ROWS {
            survey.add_widest(table);
        }
        survey
    }

    fn add_widest(&mut self, table: &Table) {
        if let Some(row) = table.row(table.widest_row()).filter(|row| !row.is_comment()) {
            self.add(row);
        }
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
                self.phrases += usize::from(word.contains(char::is_whitespace));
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
        self.texts.extend(Some(texts).filter(|&count| count > 1));
        self.widths.push(row.cells().count());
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
        !self.texts.is_empty()
    }

    pub fn usual_width(&self) -> usize {
        median(&self.widths)
    }

    pub fn numbering(&self) -> Numbering {
        Numbering {
            is_column: self.numbered * 2 > self.rows,
            is_bare: self.bare_numbered * 2 > self.rows.max(2),
            // `b.` is a marker after `a.`, but `T.` starts the name `T. rex`.
            has_letters: self.initials_in_order > 0 && self.initials_in_order * 3 >= self.initials,
        }
    }

    pub fn shape(&self, contents: &Contents, split: Option<&Split>, report: &mut Report) -> Shape {
        if self.widest < 2 || self.side_by_side > 0 && self.side_by_side * 2 >= self.rows {
            return Shape::Grid;
        } else if self.is_grid(contents) {
            // A table of words and their translations is narrow, or taller than it is wide.
            if self.rows > 1 && (self.widest == 3 || self.rows > self.widest) {
                report.note(Note::AllCellsAreWords);
            }
            return Shape::Grid;
        }
        let numbering = usize::from(self.numbering().is_column);
        let first = self.margin.unwrap_or_default() + numbering;
        let mut texts = contents.columns_of(Content::Text).filter(|&column| column >= first);
        let word = texts.next().unwrap_or(first);
        let clue = texts.next().unwrap_or(word + 1);
        let width = self.usual_width().max(clue + 1);

        let is_unused = |column: usize| column != word && column != clue && column < width;
        let has_few_clues = self.texts.len() * 2 < self.rows;
        let is_in_doubt = contents.columns_of(Content::Text).any(is_unused)
            || contents.columns_of(Content::Labels).any(is_unused)
            || contents.kind(clue) != Content::Text
            || contents.look_swapped(word, clue)
            || has_few_clues && split == Some(&Split::Delimiter(b','));
        if is_in_doubt {
            report.note(Note::NoHeader { word: word + 1, clue: clue + 1 });
        }
        Shape::WordThenClue { word, clue, width }
    }

    /// Whether the rows are runs of words, and no column is about another.
    fn is_grid(&self, contents: &Contents) -> bool {
        let usual = median(&self.texts);
        let phrases = Share { count: self.phrases, total: self.texts.iter().sum() };
        let is_run = usual >= FEWEST_IN_RUN && !phrases.is_many() && self.rows <= usual;
        let kinds = [Content::Grammar, Content::Labels];
        let is_about = |column| contents.share(column, |_| true).total > 1;
        let has_remarks =
            kinds.into_iter().flat_map(|kind| contents.columns_of(kind)).any(is_about);
        self.rows == 1 && usual > 3 || !has_remarks && (usual > 2 && self.phrases == 0 || is_run)
    }
}

/// The upper one, if there are two.
fn median(numbers: &[usize]) -> usize {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).copied().unwrap_or_default()
}
