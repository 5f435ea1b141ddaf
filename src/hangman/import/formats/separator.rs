//! Finding what separates the cells of a line.

use std::borrow::Cow;
use std::cmp::Reverse;

use unicode_script::{Script, UnicodeScript};

use crate::hangman::import::cell::{
    SPACED_DASHES, outside_brackets, without_marker, without_notes,
};
use crate::hangman::import::header::HEADER_ROWS;
use crate::hangman::import::names::is_exact_header;

/// The separators of CSV and its kin, around which a cell may be quoted.
pub const DELIMITERS: [u8; 4] = *b"\t;,|";

#[derive(Clone, Copy, PartialEq)]
pub enum Split {
    Delimiter(u8),
    /// Once, as in `word - meaning`.
    Sign,
}

/// The separator that follows the word in the most lines, and between equals the one that comes first.
pub fn vote(lines: &[&str], tight_dashes: bool) -> Option<Split> {
    let names_columns = |&delimiter: &u8| {
        lines.iter().take(HEADER_ROWS).any(|line| {
            let cells = line.split(char::from(delimiter));
            is_exact_header(cells.map(|cell| cell.trim().trim_matches('"')))
        })
    };
    if let Some(delimiter) = DELIMITERS.into_iter().find(names_columns) {
        return Some(Split::Delimiter(delimiter));
    }
    let splits = DELIMITERS.map(Split::Delimiter).into_iter().chain([Split::Sign]);
    let mut votes: Vec<(Split, [usize; 3])> = splits.map(|split| (split, [0; 3])).collect();
    for line in lines {
        // The comma of `go (went, gone)` separates nothing.
        let line = if line.contains('\t') { Cow::from(*line) } else { without_notes(line) };
        let rest = after_first_word(&line);
        let has_dash = SPACED_DASHES.iter().any(|dash| rest.contains(dash));
        let position = |split| match split {
            // A tab is never part of a word or a clue, wherever it stands.
            Split::Delimiter(b'\t') => rest.contains('\t').then_some(0),
            // In `Yes, please - Sí`, the comma belongs to the phrase.
            Split::Delimiter(b',') if has_dash => {
                rest.find(',').map(|at| if rest[at..].starts_with(", ") { rest.len() } else { at })
            }
            Split::Delimiter(delimiter) => rest.find(char::from(delimiter)),
            Split::Sign => find_sign(rest, tight_dashes).map(|(word, _)| word.len()),
        };
        let first = votes.iter().filter_map(|&(split, _)| position(split)).min();
        for (split, [held, came_first, before_word]) in &mut votes {
            let found = position(*split);
            *held += usize::from(found.is_some());
            *came_first += usize::from(found.is_some() && found == first);
            // One before the word, as in `1,cat`, only breaks ties: it may be the tab after a bullet.
            *before_word += usize::from(
                matches!(*split, Split::Delimiter(byte) if line.as_bytes().contains(&byte)),
            );
        }
    }
    let (split, count) = votes.into_iter().min_by_key(|&(_, count)| Reverse(count))?;
    (count != [0; 3]).then_some(split)
}

pub fn has_delimiter(text: &str) -> bool {
    text.bytes().any(|byte| DELIMITERS.contains(&byte))
}

/// A line from its first letter on, or from the end of a quoted first cell.
fn after_first_word(line: &str) -> &str {
    let line = without_marker(line);
    match line.strip_prefix('"').and_then(|quoted| quoted.split_once('"')) {
        Some((_, rest)) => rest,
        None => line.trim_start_matches(|c: char| !c.is_alphabetic()),
    }
}

/// What stands before and after the first sign outside brackets. A dash with no space beside it
/// counts only with `tight_dashes`, since it may be the hyphen of a word.
pub fn find_sign(line: &str, tight_dashes: bool) -> Option<(&str, &str)> {
    let find = |tight: bool| {
        outside_brackets(line).find_map(|(index, c)| {
            let rest = &line[index + c.len_utf8()..];
            let is_sign = match c {
                ':' | '=' | '|' | '→' | '：' => true,
                '-' => [" ", "\u{a0}", ">", "- ", "->"].iter().any(|end| rest.starts_with(end)),
                '–' | '—' => tight || rest.starts_with(' ') || line[..index].ends_with(' '),
                _ => false,
            };
            (is_sign && index > 0)
                .then(|| (&line[..index], rest.trim_start_matches([c, '>']).trim()))
        })
    };
    let found = find(false).or_else(|| if tight_dashes { find(true) } else { None });
    // A line that ends in a colon is a heading.
    found.filter(|(_, clue)| !(clue.is_empty() && line.ends_with(':')))
}

/// The two sides of `apple 苹果` or `кошка cat`, where only a change of alphabet ends the word.
pub fn find_new_alphabet(line: &str) -> Option<(&str, &str)> {
    if line.is_ascii() {
        return None;
    }
    let mut letters = outside_brackets(line).filter_map(|(index, c)| {
        let script = c.is_alphabetic().then(|| c.script())?;
        (!matches!(script, Script::Common | Script::Inherited))
            .then_some((index, script == Script::Latin))
    });
    let (_, starts_latin) = letters.next()?;
    let (word, clue) = line.split_at(letters.find(|&(_, is_latin)| is_latin != starts_latin)?.0);
    let has_separator = has_delimiter(word) || find_sign(word, true).is_some();
    (!has_separator && !word.trim_end().ends_with(':')).then_some((word, clue))
}
