//! Finding the word in its cell: a word, and what follows it.

use super::cell;
use super::csv_file::plain_cell;
use super::grammar::without_grammar;
use super::layout::Layout;
use super::report::{Cut, Skip};
use super::table::BREAK;
use super::{slashes, synonyms};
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
    /// All that stood between slashes or commas, of which it is one.
    pub answers: Vec<String>,
    /// What was taken off it, if that may have been a part of it.
    pub cut: Option<Cut>,
}

impl<'a> WordParser<'a> {
    pub fn new(layout: &'a Layout, letters: Letters) -> Self {
        Self { layout, letters, last_number: 0 }
    }

    pub fn parse(&mut self, cell: &str) -> Result<Parsed, Skip> {
        let (text, mut cut) = self.without_numbering(cell);
        let text = cell::without_notes(plain_cell(text));
        let mut text = without_signs(without_grammar(without_signs(&text)));
        let mut answers = Vec::new();
        let verb = slashes::joined_verb(text).filter(|_| self.layout.word_cells.have_marked_verbs);
        if let Some(verb) = &verb {
            text = verb;
        } else if text.contains('/') {
            cut = Some(Cut::Slash).filter(|_| slashes::may_be_inside(text)).or(cut);
            answers = slashes::alternatives(text);
            // `a / an` is played as `an`, since one letter is too short.
            let is_playable = |answer: &&String| Word::parse(answer, self.letters).is_ok();
            let is_letter = answers[0].trim().parse().is_ok_and(char::is_alphabetic);
            text = answers.iter().find(is_playable).filter(|_| is_letter).unwrap_or(&answers[0]);
        } else if self.layout.word_cells.have_synonyms
            && let Some(words) = synonyms::split(text)
        {
            text = words[0];
            answers = words.into_iter().map(str::to_owned).collect();
            cut = Some(Cut::Synonyms);
        }
        // Tidying would make one phrase of what are surely two things.
        if text.contains(BREAK) {
            return Err(Skip::TwoThings);
        }
        let word = Word::parse(text, self.letters).map_err(Skip::Unplayable)?;
        if self.layout.has_loose_dashes && word.as_str().contains(" - ") {
            Err(Skip::TwoThings)
        } else {
            Ok(Parsed { word, answers, cut })
        }
    }

    /// A bullet, `1.` and numbers that count up are no part of a word. Anything else may have been.
    fn without_numbering<'cell>(&mut self, cell: &'cell str) -> (&'cell str, Option<Cut>) {
        let mut text = cell::without_marker(cell);
        let mut cut = None;
        if cell::initial(cell).is_some() {
            if !self.layout.numbering.has_letters {
                return (cell, None);
            }
        } else if text != cell::without_sure_marker(cell) {
            cut = Some(Cut::Marker);
        }
        if self.layout.numbering.is_bare
            && let Some(word) = cell::after_bare_number(text)
        {
            self.last_number += 1;
            if text[..text.len() - word.len()].trim_end().parse() != Ok(self.last_number) {
                cut = Some(Cut::Number);
            }
            text = word;
        }
        (text, cut)
    }
}

/// Without a footnote's sign, a closing comma or colon, or a small picture at either end.
fn without_signs(text: &str) -> &str {
    let is_around = |c: char| c.is_whitespace() || cell::is_picture(c) || "~～〜".contains(c);
    let is_after = |c: char| is_around(c) || "*†‡¹²³⁴⁵⁶⁷⁸⁹,;:，、；：".contains(c);
    text.trim_start_matches(is_around).trim_end_matches(is_after)
}
