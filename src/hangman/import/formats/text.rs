//! Plain text, a row to a line.

use super::delimited;
use super::separator::{DELIMITERS, Split, find_new_alphabet, find_sign, has_delimiter, vote};
use crate::hangman::import::cell::{after_bare_number, before_comment, is_number, without_marker};
use crate::hangman::import::options::{Options, Role, Separator};
use crate::hangman::import::report::{Reading, Report};
use crate::hangman::import::table::{Columns, Row, Table};

/// How many lines decide which separator is in use.
const VOTING_LINES: usize = 10_000;
/// A file that is one line of so many words is a list of them, and not a phrase.
const FEWEST_SPACED_WORDS: usize = 6;
/// Columns that are lined up with spaces have at least this between them.
const GAP: &str = "  ";
/// From so many words on each line, the player is told that they were taken as phrases.
const LONG_PHRASE: usize = 3;

pub fn table(text: &str, options: &Options, report: &mut Report) -> Table {
    // Excel's first line, `sep=;`, is no row of the list.
    if let [b's', b'e', b'p', b'=', delimiter, b'\n', ..] = *text.as_bytes() {
        let separator = Separator::Text(char::from(delimiter).into());
        return split_at(&text[5..], options.separator.as_ref().unwrap_or(&separator), options);
    } else if let Some(separator) = &options.separator {
        return split_at(text, separator, options);
    }
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    let lines: Vec<&str> =
        lines.map(|line| before_comment(line).unwrap_or(line)).take(VOTING_LINES).collect();
    let most =
        |holds: fn(&str) -> bool| lines.iter().filter(|line| holds(line)).count() * 2 > lines.len();
    let half = |holds: fn(&str) -> bool| {
        lines.iter().filter(|line| holds(line)).count() * 2 >= lines.len().max(1)
    };
    if lines.len() > 1 && most(|line| find_new_alphabet(without_marker(line)).is_some()) {
        return by_line(text, split_at_new_alphabet);
    } else if half(has_entries_side_by_side) {
        return entries_side_by_side(text);
    }
    let all_have = |count| lines.iter().all(|line| is_spaced_words(line, count));
    let tight_dashes = lines.len() > 1 && most(|line| find_sign(line, true).is_some());
    match vote(&lines, tight_dashes) {
        Some(Split::Delimiter(delimiter)) => delimited::table(text, delimiter),
        // In `1. bat - 1. an animal 2. a stick`, the numbers after the sign belong to the clue.
        _ if half(|line| next_number(line).is_some_and(|at| !has_sign(&line[..at]))) => {
            by_line(text, split_at_numbers)
        }
        Some(Split::Sign) => by_line(text, |line| split_at_sign(line, tight_dashes)),
        None if lines.len() > 1 && most(|line| before_count(line).is_some()) => {
            by_line(text, |line| [before_count(line.trim()).unwrap_or(line)])
        }
        None if lines.len() > 1 && most(|line| without_marker(line).contains(GAP)) => {
            by_line(text, |line| {
                without_marker(line.trim()).split(GAP).filter(|cell| !cell.is_empty())
            })
        }
        None if lines.len() == 1 && all_have(FEWEST_SPACED_WORDS) => {
            report.note(Reading::SpacedWords);
            split_at(text, &Separator::Space, options)
        }
        None => {
            if !lines.is_empty() && all_have(LONG_PHRASE) {
                report.note(Reading::Phrases);
            }
            delimited::table(text, b'\t')
        }
    }
}

/// Splits a sheet whose one column holds lines such as `word - meaning`.
pub fn split_lone_column(sheet: Table) -> Table {
    let lone = |row| Row::filled(row).next().filter(|_| row.filled().count() == 1);
    let is_entry = |row| lone(row).is_some_and(|(_, cell)| has_sign(cell));
    let is_one_column = sheet.rows().all(|row| lone(row).is_some());
    if !is_one_column
        || sheet.rows().filter(|&row| is_entry(row)).count() * 2 <= sheet.rows().count()
    {
        return sheet;
    }
    let mut table = Table::default();
    table.sheet.clone_from(&sheet.sheet);
    for row in sheet.rows() {
        table.push(row.line, row.filled().flat_map(|(_, cell)| split_at_sign(cell, false)));
    }
    table
}

fn split_at(text: &str, separator: &Separator, options: &Options) -> Table {
    // With `--columns word,clue`, the clue is the rest of the line.
    let most_cells = match options.columns[..] {
        [_, .., Role::Clue] => options.columns.len(),
        _ => usize::MAX,
    };
    let mut table = match separator {
        Separator::None => by_line(text, |line| [line]),
        Separator::Space => by_line(text, |line| split_at_spaces(line, most_cells)),
        Separator::Text(separator) => match *separator.as_bytes() {
            [delimiter] if DELIMITERS.contains(&delimiter) => delimited::table(text, delimiter),
            _ => by_line(text, |line| {
                without_marker(line.trim()).splitn(most_cells, separator.as_str())
            }),
        },
    };
    if !matches!(separator, Separator::Text(_)) && options.columns.is_empty() {
        table.columns = Columns::Known(vec![Role::Words]);
    }
    table
}

fn by_line<'a, Cells>(text: &'a str, split: impl Fn(&'a str) -> Cells) -> Table
where
    Cells: IntoIterator<Item = &'a str>,
{
    let mut table = Table::default();
    for (number, line) in (1..).zip(text.lines()) {
        table.push(number, split(line));
    }
    table
}

fn has_sign(line: &str) -> bool {
    find_sign(without_marker(line), false).is_some()
}

fn split_at_sign(line: &str, tight_dashes: bool) -> [&str; 2] {
    let line = line.trim();
    match find_sign(without_marker(line), tight_dashes) {
        Some((word, clue)) => [word, clue],
        None => [line, ""],
    }
}

fn split_at_new_alphabet(line: &str) -> [&str; 2] {
    let found = find_new_alphabet(without_marker(line.trim()));
    found.map_or_else(|| split_at_sign(line, false), Into::into)
}

/// Where `2.` starts in `1. cat   2. dog`.
fn next_number(line: &str) -> Option<usize> {
    let is_numbered = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && without_marker(text).starts_with(char::is_alphabetic)
    };
    let mut starts = line.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    is_numbered(line).then(|| starts.find(|&start| is_numbered(&line[start..])))?
}

fn split_at_numbers(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line.trim();
    std::iter::from_fn(move || {
        let cell;
        (cell, rest) = rest.split_at(next_number(rest).unwrap_or(rest.len()));
        Some(cell).filter(|cell| !cell.is_empty())
    })
}

/// Whether a line is like `1. cat - a pet   3. ant - an insect`.
fn has_entries_side_by_side(line: &str) -> bool {
    // A sign after a tab or a comma is inside the clue of a table.
    let is_entry =
        |part| find_sign(without_marker(part), false).is_some_and(|(word, _)| !has_delimiter(word));
    next_number(line).is_some() && split_at_numbers(line).all(is_entry)
}

fn entries_side_by_side(text: &str) -> Table {
    let mut table = Table::default();
    for (number, line) in (1..).zip(text.lines()) {
        for entry in split_at_numbers(line) {
            table.push(number, split_at_sign(entry, false));
        }
    }
    table
}

fn split_at_spaces(line: &str, mut most_cells: usize) -> impl Iterator<Item = &str> {
    let mut rest = without_marker(line.trim());
    std::iter::from_fn(move || {
        most_cells = most_cells.checked_sub(1)?;
        let split = rest.split_once(char::is_whitespace).filter(|_| most_cells > 0);
        let (cell, after) = split.unwrap_or((rest, ""));
        rest = after.trim_start();
        Some(cell).filter(|cell| !cell.is_empty())
    })
}

/// The word of `the 2313`, as in a frequency list.
fn before_count(line: &str) -> Option<&str> {
    line.rsplit_once(' ').filter(|(_, count)| is_number(count)).map(|(word, _)| word)
}

fn is_spaced_words(line: &str, fewest: usize) -> bool {
    let line = without_marker(line);
    let words = after_bare_number(line).unwrap_or(line).split_whitespace();
    !line.contains(['?', '!', '(']) && !line.ends_with('.') && words.take(fewest).count() == fewest
}
