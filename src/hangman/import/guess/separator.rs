//! Guessing what separates the cells of a line.

use std::borrow::Cow;
use std::cmp::Reverse;

use crate::hangman::import::cell::{
    SPACED_DASHES, after_bare_number, before_comment, without_marker, without_notes,
};
use crate::hangman::import::limits::HEADER_ROWS;
use crate::hangman::import::names::is_exact_header;
use crate::hangman::import::options::Separator;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::share::Share;
use crate::hangman::import::split::Split;
use crate::hangman::import::split::signs::{
    DELIMITERS, GAP, before_count, find_new_alphabet, find_sign, has_delimiter, has_sign,
    next_number, split_at_numbers, starts_latin,
};

/// How many lines decide which separator is in use.
const VOTING_LINES: usize = 10_000;
/// A file that is one line of so many words is a list of them, and not a phrase.
const FEWEST_SPACED_WORDS: usize = 6;
/// From so many words on each line, the player is told that they were taken as phrases.
const LONG_PHRASE: usize = 3;
/// So many changes of alphabet from line to line are more than a few foreign words make.
const FEWEST_CHANGES: usize = 5;

/// What people put between a word and its meaning, beside the usual signs.
const OTHER_SYMBOLS: &str = "#~^@%$>\\";

/// How the lines of `text` come apart. The first `header_rows` have no say.
pub fn split(text: &str, header_rows: usize, report: &mut Report) -> Split {
    let lines: Vec<&str> = (first_lines_of_rows(text).map(str::trim))
        .filter(|line| !line.is_empty())
        .skip(header_rows)
        .filter(|line| !line.starts_with('#'))
        .map(|line| before_comment(line).unwrap_or(line))
        .take(VOTING_LINES)
        .collect();
    let count = |holds: fn(&str) -> bool| lines.iter().filter(|line| holds(line)).count();
    let most = |holds| lines.len() > 1 && count(holds) * 2 > lines.len();
    let half = |holds| count(holds) * 2 >= lines.len().max(1);
    let all_have = |words| lines.iter().all(|line| is_spaced_words(line, words));

    if most(|line| find_new_alphabet(without_marker(line)).is_some()) {
        return Split::NewAlphabet;
    } else if half(has_entries_side_by_side) {
        return Split::NumberedEntries;
    }
    if matches!(lines[..], [line] if has_two_separators(line)) {
        report.note(Note::MaybeRowsInOneLine);
    } else if Share::of(&lines, |line| after_first_word(line).contains('\t')).is_nearly_all() {
        return Split::Delimiter(b'\t');
    }
    if let Some(symbol) = lone_symbol(&lines) {
        return Split::At(Separator::Text(symbol.into()));
    }
    let tight_dashes = most(|line| find_sign(line, true).is_some());
    match vote(&lines, tight_dashes) {
        Some(Split::Delimiter(b',')) if has_commas_of_sentences(&lines) => {
            if changes_alphabet_often(&lines) {
                report.note(Note::MaybeAlternating);
            }
            Split::Delimiter(b'\t')
        }
        Some(delimiter @ Split::Delimiter(_)) => delimiter,
        // In `1. bat - 1. an animal 2. a stick`, the numbers after the sign belong to the clue.
        _ if half(|line| next_number(line).is_some_and(|at| !has_sign(&line[..at]))) => {
            Split::Numbers
        }
        Some(sign) => sign,
        None if most(|line| before_count(line).is_some()) => Split::Count,
        None if most(|line| without_marker(line).contains(GAP)) => Split::Gaps,
        None if lines.len() == 1 && all_have(FEWEST_SPACED_WORDS) => {
            report.note(Note::SpacedWords);
            Split::At(Separator::Space)
        }
        None => {
            if is_alternating(&lines) {
                report.note(Note::MaybeAlternating);
            } else if !lines.is_empty() && all_have(LONG_PHRASE) {
                report.note(Note::Phrases);
            }
            Split::Delimiter(b'\t')
        }
    }
}

/// Without the lines in which a quoted cell of a table with tabs goes on.
fn first_lines_of_rows(text: &str) -> impl Iterator<Item = &str> {
    let mut is_in_cell = false;
    text.lines().filter(move |line| {
        let is_first = !is_in_cell || line.contains('\t') && !line.contains('"');
        let last_cell = line.rsplit_once('\t').map(|(_, cell)| cell);
        is_in_cell = match last_cell {
            Some(cell) => cell.starts_with('"') && cell.matches('"').count() % 2 == 1,
            None => is_in_cell && line.matches('"').count() % 2 == 0,
        };
        is_first
    })
}

/// How the cells of a sheet's only column come apart, if most are like `word - meaning`.
pub fn split_of_lone_column(text: &str) -> Option<Split> {
    let entries = text.lines().filter(|line| has_sign(line)).count();
    (entries * 2 > text.lines().count()).then_some(Split::Sign { tight_dashes: false })
}

/// A symbol that no word may hold, if it follows the word in most lines, as in `cat#gato`.
fn lone_symbol(lines: &[&str]) -> Option<char> {
    let after_word = |line: &&str| {
        let line = without_marker(line);
        let at =
            line.find(|c: char| !(c.is_alphabetic() || " '-".contains(c))).filter(|&at| at > 0)?;
        let mut rest = line[at..].chars();
        rest.next().filter(|&c| {
            OTHER_SYMBOLS.contains(c) && rest.as_str().trim_start().starts_with(char::is_alphabetic)
        })
    };
    let symbol = lines.iter().rev().find_map(after_word)?;
    let share = Share::of(lines, |line| after_word(line) == Some(symbol));
    // In a table with a usual delimiter, the symbol is inside a cell.
    let is_table_row = |line: &&str| after_word(line).is_none() && has_delimiter(line);
    let is_table =
        lines.first().is_some_and(is_table_row) || Share::of(lines, is_table_row).is_many();
    (share.count > 1 && share.is_most() && !is_table).then_some(symbol)
}

/// Whether the lines with a comma are only a few of many sentences.
fn has_commas_of_sentences(lines: &[&str]) -> bool {
    let commas = lines.iter().filter(|line| line.contains(',')).count();
    let sentences = Share::of(lines, |line| line.split_whitespace().nth(LONG_PHRASE).is_some());
    // Many phrases may stand beside a few entries such as `cat,a pet`, which have no such space.
    let are_pauses = || Share::of(lines, |line| line.contains(", ")).count * 2 > commas;
    let is_minority = commas * 2 < lines.len();
    is_minority && (sentences.is_most() || sentences.count > commas * 2 && are_pauses())
}

/// In how many lines a separator stands. The fields are compared in this order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Votes {
    after_word: usize,
    before_other_separators: usize,
    /// One before the word, as in `1,cat`, only breaks ties: it may be the tab after a bullet.
    anywhere: usize,
}

/// The separator that follows the word in the most lines, and between equals the one that comes first.
fn vote(lines: &[&str], tight_dashes: bool) -> Option<Split> {
    let names_columns = |&delimiter: &u8| {
        lines.iter().take(HEADER_ROWS).any(|line| {
            let cells = line.split(char::from(delimiter));
            is_exact_header(cells.map(|cell| cell.trim().trim_matches('"')))
        })
    };
    if let Some(delimiter) = DELIMITERS.into_iter().find(names_columns) {
        return Some(Split::Delimiter(delimiter));
    }
    let splits = DELIMITERS.map(Split::Delimiter).into_iter().chain([Split::Sign { tight_dashes }]);
    let mut tally: Vec<(Split, Votes)> = splits.map(|split| (split, Votes::default())).collect();
    for line in lines {
        // The comma of `go (went, gone)` separates nothing.
        let line = if line.contains('\t') { Cow::from(*line) } else { without_notes(line) };
        // A closing comma separates nothing either.
        let rest = after_first_word(&line).trim_end_matches([',', ';']);
        let first = tally.iter().filter_map(|(split, _)| position(split, rest)).min();
        for (split, votes) in &mut tally {
            let found = position(split, rest);
            let is_anywhere =
                matches!(split, Split::Delimiter(byte) if line.as_bytes().contains(byte));
            votes.after_word += usize::from(found.is_some());
            votes.before_other_separators += usize::from(found.is_some() && found == first);
            votes.anywhere += usize::from(is_anywhere);
        }
    }
    let (split, votes) = tally.into_iter().min_by_key(|&(_, votes)| Reverse(votes))?;
    (votes != Votes::default()).then_some(split)
}

/// Where a separator counts as standing in a line.
fn position(split: &Split, line: &str) -> Option<usize> {
    match *split {
        // A tab is never part of a word or a clue, wherever it stands.
        Split::Delimiter(b'\t') => line.contains('\t').then_some(0),
        // In `Yes, please - Sí`, the comma belongs to the phrase.
        Split::Delimiter(b',') => line.find(',').map(|at| {
            let is_in_phrase = line[at..].starts_with(", ")
                && SPACED_DASHES.iter().any(|dash| line.contains(dash));
            if is_in_phrase { line.len() } else { at }
        }),
        Split::Delimiter(delimiter) => line.find(char::from(delimiter)),
        Split::Sign { tight_dashes } => find_sign(line, tight_dashes).map(|(word, _)| word.len()),
        _ => None,
    }
}

/// A line from its first letter on, or from the end of a quoted first cell.
fn after_first_word(line: &str) -> &str {
    let line = without_marker(line);
    match line.strip_prefix('"').and_then(|quoted| quoted.split_once('"')) {
        Some((_, rest)) => rest,
        None => line.trim_start_matches(|c: char| !c.is_alphabetic()),
    }
}

/// Whether a line is like `1. cat - a pet   3. ant - an insect`.
fn has_entries_side_by_side(line: &str) -> bool {
    // A sign after a tab or a comma is inside the clue of a table.
    let is_entry =
        |part| find_sign(without_marker(part), false).is_some_and(|(word, _)| !has_delimiter(word));
    next_number(line).is_some() && split_at_numbers(line).all(is_entry)
}

fn is_spaced_words(line: &str, fewest: usize) -> bool {
    let line = without_marker(line);
    let words = after_bare_number(line).unwrap_or(line).split_whitespace();
    !line.contains(['?', '!', '(']) && !line.ends_with('.') && words.take(fewest).count() == fewest
}

/// Whether a line is like `cat,gato;dog,perro`, where one of the two may end rows.
fn has_two_separators(line: &str) -> bool {
    let separators = ["\t", ";", ",", "|", " - ", ":", "="];
    let counts = separators.map(|separator| line.matches(separator).count());
    counts.iter().filter(|&&count| count > 0).count() > 1 && counts.iter().any(|&count| count > 1)
}

/// Whether nearly every second line has more words than the one above, or another alphabet.
fn is_alternating(lines: &[&str]) -> bool {
    let words = |line: &str| without_marker(line).split_whitespace().count();
    let pairs = lines.as_chunks().0;
    let is_entry = |&&[word, clue]: &&[&str; 2]| {
        words(clue) > words(word) || find_new_alphabet(&format!("{word} {clue}")).is_some()
    };
    pairs.len() > 1 && pairs.iter().filter(is_entry).count() * 4 >= pairs.len() * 3
        || changes_alphabet_often(lines)
}

/// As words above their translations do, even if a missing one puts the pairs out of step.
fn changes_alphabet_often(lines: &[&str]) -> bool {
    let is_change = |pair: &[&str]| starts_latin(pair[0]) != starts_latin(pair[1]);
    let changes = Share::of(lines.windows(2), is_change);
    changes.count >= FEWEST_CHANGES && changes.is_many()
}
