//! Finding the word in its cell.

use std::borrow::Cow;

use super::cell;
use super::csv_file::plain_cell;
use super::layout::Layout;
use super::report::{Cut, Skip};
use super::table::BREAK;
use crate::hangman::game::{Letters, Word};

/// Reads the word cells of one table, from the top.
pub struct WordParser<'a> {
    layout: &'a Layout,
    letters: Letters,
    /// The last number of a list such as `1 cat`, `2 dog`.
    last_number: usize,
}

pub struct Parsed {
    pub word: Word,
    /// All that stood between slashes, of which it is the first.
    pub answers: Vec<String>,
    /// What was taken off it.
    pub cuts: Vec<Cut>,
}

impl<'a> WordParser<'a> {
    pub fn new(layout: &'a Layout, letters: Letters) -> Self {
        Self { layout, letters, last_number: 0 }
    }

    pub fn parse(&mut self, cell: &str) -> Result<Parsed, Skip> {
        let mut cuts = Vec::new();
        let text = cell::without_notes(plain_cell(self.without_numbering(cell, &mut cuts)));
        if matches!(text, Cow::Owned(_)) {
            cuts.push(Cut::Brackets);
        }
        let mut text = text.trim_start_matches([BREAK]).trim_end();
        let mut answers = Vec::new();
        if has_byte(text, b'/') {
            cuts.push(Cut::Alternatives);
            answers = cell::alternatives(text);
            text = &answers[0];
        }
        // Tidying would make one phrase of what are surely two things.
        if has_byte(text, BREAK as u8) {
            return Err(Skip::TwoThings);
        }
        let word = Word::parse(text, self.letters).map_err(Skip::Unplayable)?;
        if self.layout.is_guess() && has_spaced_dash(word.as_str()) {
            Err(Skip::TwoThings)
        } else if self.layout.is_guess() && word.as_str().ends_with(':') {
            Err(Skip::Heading)
        } else {
            Ok(Parsed { word, answers, cuts })
        }
    }

    /// A bullet, `1.` and numbers that count up are no part of a word. Anything else may have been.
    fn without_numbering<'cell>(&mut self, cell: &'cell str, cuts: &mut Vec<Cut>) -> &'cell str {
        let mut text = cell::without_marker(cell);
        if text.len() < cell.len() {
            if cell::initial(cell).is_some() && !self.layout.letter_markers {
                return cell;
            } else if cell::without_sure_marker(cell) == cell {
                cuts.push(Cut::Marker);
            }
        }
        if self.layout.bare_numbers
            && let Some(word) = cell::after_bare_number(text)
        {
            self.last_number += 1;
            if text[..text.len() - word.len()].trim_end().parse() != Ok(self.last_number) {
                cuts.push(Cut::Number);
            }
            text = word;
        }
        text
    }
}

fn has_spaced_dash(word: &str) -> bool {
    word.as_bytes().windows(3).any(|three| three == b" - ")
}

/// `str::contains` is made for long texts, and takes longer to start than a word takes to read.
fn has_byte(word: &str, wanted: u8) -> bool {
    word.bytes().any(|byte| byte == wanted)
}
