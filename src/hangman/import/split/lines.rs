//! Splitting lines into cells, in a way that is already chosen.

use super::delimited;
use super::signs::{
    DELIMITERS, GAP, before_count, find_new_alphabet, find_sign, split_at_numbers, starts_latin,
};
use crate::hangman::import::cell::{without_marker, without_sure_marker};
use crate::hangman::import::document::Lines;
use crate::hangman::import::options::{Options, Role, Separator};
use crate::hangman::import::report::{Cut, Note, Report};
use crate::hangman::import::share::Share;
use crate::hangman::import::table::{BREAK, Columns, Table};

/// So many lines that end in a number are surely a frequency list.
const FEWEST_COUNTS: usize = 20;

/// How a line comes apart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Split {
    At(Separator),
    /// As in CSV, where a cell may be quoted.
    Delimiter(u8),
    /// Once, as in `word - meaning`.
    Sign {
        tight_dashes: bool,
    },
    /// `apple 苹果`
    NewAlphabet,
    /// `1. cat   2. dog`
    Numbers,
    /// `1. cat - a pet   2. ant - an insect`, which is two rows.
    NumberedEntries,
    /// `the 2313`, as in a frequency list. The count is dropped.
    Count,
    /// Columns that are lined up with spaces.
    Gaps,
}

impl From<Separator> for Split {
    fn from(separator: Separator) -> Self {
        if let Separator::Text(text) = &separator
            && let [delimiter] = *text.as_bytes()
            && DELIMITERS.contains(&delimiter)
        {
            return Self::Delimiter(delimiter);
        }
        Self::At(separator)
    }
}

pub fn table(lines: &Lines, split: &Split, options: &Options, report: &mut Report) -> Table {
    let text = &*lines.text;
    let mut table = match *split {
        Split::At(ref separator) => split_at(lines, separator, options, report),
        Split::Delimiter(delimiter) => delimited::table(lines, delimiter, report),
        Split::Sign { tight_dashes } => by_line(text, |line| split_at_sign(line, tight_dashes)),
        Split::NewAlphabet => by_line(text, |line| {
            split_once(line, find_new_alphabet).unwrap_or_else(|| split_at_sign(line, false))
        }),
        Split::Numbers => by_line(text, split_at_numbers),
        Split::NumberedEntries => numbered_entries(text),
        Split::Count => without_counts(lines, report),
        Split::Gaps => by_line(text, |line| {
            without_sure_marker(line).split(GAP).filter(|cell| !cell.is_empty())
        }),
    };
    table.renumber(|line| lines.number(line));
    table
}

fn split_at(lines: &Lines, separator: &Separator, options: &Options, report: &mut Report) -> Table {
    let text = &*lines.text;
    // With `--columns word,clue`, the clue is the rest of the line.
    let most_cells = match options.columns[..] {
        [_, .., Role::Clue] => options.columns.len(),
        _ => usize::MAX,
    };
    let mut table = match separator {
        Separator::None => by_line(text, |line| [line]),
        Separator::Space => by_line(text, |line| split_at_spaces(line, most_cells)),
        // Each row is several lines of the file, of which the first is the word.
        Separator::Newline if options.row_separator.is_some() => {
            by_line(text, |line| line.splitn(options.columns.len().max(2), BREAK))
        }
        Separator::Newline => alternate_lines(lines, options, report),
        Separator::Text(separator) => {
            by_line(text, |line| without_sure_marker(line).splitn(most_cells, separator.as_str()))
        }
    };
    table.columns = match separator {
        Separator::None | Separator::Space if options.columns.is_empty() => {
            Columns::Known(vec![Role::Words])
        }
        Separator::Newline => Columns::Usual(vec![Role::Word, Role::Clue]),
        _ => Columns::Unknown,
    };
    table
}

fn by_line<'a, Cells>(text: &'a str, split: impl Fn(&'a str) -> Cells) -> Table
where
    Cells: IntoIterator<Item = &'a str>,
{
    let mut table = Table::default();
    for (number, line) in (1..).zip(text.lines()) {
        let line = line.trim();
        if line.starts_with("# ") {
            table.push(number, [line]);
        } else {
            table.push(number, split(line));
        }
    }
    table
}

/// A title would shift every pair below it, so each header row is one line.
fn alternate_lines(lines: &Lines, options: &Options, report: &mut Report) -> Table {
    let mut table = Table::default();
    let header_rows = options.header_rows.unwrap_or_default();
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    let filled = (1..).zip(lines.text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let below_header = filled.clone().skip(header_rows).map(|(_, line)| line);
    let latin_words = alphabet_of_words(below_header.filter(|line| !is_comment(line)));
    let mut filled = filled.peekable();
    while let Some((number, line)) = filled.next() {
        if table.len() < header_rows || is_comment(line) {
            table.push(number, [line]);
        } else if let Some(latin_words) = latin_words {
            let is_clue =
                |&(_, next): &(usize, &str)| !is_comment(next) && starts_latin(next) != latin_words;
            let clues = std::iter::from_fn(|| filled.next_if(is_clue)).map(|(_, clue)| clue.trim());
            table.push(number, [line, &clues.collect::<Vec<_>>().join("; ")]);
        } else if let Some((_, clue)) = filled.next() {
            table.push(number, [line, clue]);
        } else {
            table.push(number, [line]);
            report.note(Note::Unpaired { line: lines.number(number) });
        }
    }
    table
}

/// Whether the words are in Latin letters, if only their alphabet tells them from the clues: a line
/// too many or too few has put a clue where a word should be.
fn alphabet_of_words<'a>(lines: impl Iterator<Item = &'a str>) -> Option<bool> {
    let alphabets: Vec<bool> = lines.map(starts_latin).collect();
    let &words = alphabets.first()?;
    let (pairs, left_over) = alphabets.as_chunks();
    let has_slip = !left_over.is_empty() || pairs.iter().any(|[word, clue]| word == clue);
    let is_out_of_step = has_slip && pairs.iter().any(|&[word, _]| word != words);
    let in_step = Share::of(pairs, |&pair| pair == [words, !words]);
    (is_out_of_step && in_step.is_many()).then_some(words)
}

/// The two sides that `find` sees after the line's marker. A marker that is in doubt is kept.
fn split_once<'a>(
    line: &'a str,
    find: impl Fn(&'a str) -> Option<(&'a str, &'a str)>,
) -> Option<[&'a str; 2]> {
    let kept = without_sure_marker(line);
    let unmarked = without_marker(line);
    let (word, clue) = find(unmarked)?;
    Some([&kept[..kept.len() - unmarked.len() + word.len()], clue])
}

fn split_at_sign(line: &str, tight_dashes: bool) -> [&str; 2] {
    split_once(line, |line| find_sign(line, tight_dashes)).unwrap_or([line, ""])
}

fn numbered_entries(text: &str) -> Table {
    let mut table = Table::default();
    for (number, line) in (1..).zip(text.lines()) {
        for entry in split_at_numbers(line) {
            table.push(number, split_at_sign(entry.trim(), false));
        }
    }
    table
}

fn without_counts(lines: &Lines, report: &mut Report) -> Table {
    let mut table = Table::default();
    // A few lines may be names such as `Apollo 11`.
    let is_short = lines.filled().nth(FEWEST_COUNTS).is_none();
    for (number, line) in (1..).zip(lines.text.lines().map(str::trim)) {
        let word = before_count(line).filter(|_| !line.starts_with('#'));
        if let Some(word) = word.filter(|_| is_short) {
            report.shorten(Cut::Number, lines.number(number), line, word);
        }
        table.push(number, [word.unwrap_or(line)]);
    }
    table
}

fn split_at_spaces(line: &str, mut most_cells: usize) -> impl Iterator<Item = &str> {
    let mut rest = without_sure_marker(line);
    std::iter::from_fn(move || {
        most_cells = most_cells.checked_sub(1)?;
        let split = rest.split_once(char::is_whitespace).filter(|_| most_cells > 0);
        let (cell, after) = split.unwrap_or((rest, ""));
        rest = after.trim_start();
        Some(cell).filter(|cell| !cell.is_empty())
    })
}
