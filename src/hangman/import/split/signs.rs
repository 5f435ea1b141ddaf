//! Finding where a typed line comes apart.

use unicode_script::{Script, UnicodeScript};

use crate::hangman::import::cell::{is_number, outside_brackets, without_marker};

/// The separators of CSV and its kin, around which a cell may be quoted.
pub const DELIMITERS: [u8; 4] = *b"\t;,|";
/// Columns that are lined up with spaces have at least this between them.
pub const GAP: &str = "  ";

pub fn has_delimiter(text: &str) -> bool {
    text.bytes().any(|byte| DELIMITERS.contains(&byte))
}

pub fn has_sign(line: &str) -> bool {
    find_sign(without_marker(line), false).is_some()
}

/// What stands before and after the first sign outside brackets. A dash with no space beside it
/// counts only with `tight_dashes`, since it may be the hyphen of a word.
pub fn find_sign(line: &str, tight_dashes: bool) -> Option<(&str, &str)> {
    // The signs of `== Pets ==` have no word before them.
    let start = line.find(char::is_alphanumeric).unwrap_or_default();
    let find = |tight: bool| {
        outside_brackets(line).find_map(|(index, c)| {
            let rest = &line[index + c.len_utf8()..];
            let is_sign = match c {
                ':' | '=' | '|' | '→' | '⇒' | '➔' | '➜' | '⟶' | '↔' | '：' => true,
                '-' => [" ", "\u{a0}", ">", "- ", "->"].iter().any(|end| rest.starts_with(end)),
                '/' => rest.starts_with("/ ") && line[..index].ends_with(' '),
                '–' | '—' => tight || rest.starts_with(' ') || line[..index].ends_with(' '),
                _ => false,
            };
            (is_sign && index > start)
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

/// Whether its first letter is a Latin one.
pub fn starts_latin(line: &str) -> bool {
    let first = without_marker(line.trim_start()).chars().find(|c| c.is_alphabetic());
    first.is_none_or(|letter| letter.script() == Script::Latin)
}

/// Where `2.` starts in `1. cat   2. dog`.
pub fn next_number(line: &str) -> Option<usize> {
    let is_numbered = |text: &str| {
        text.starts_with(|c: char| c.is_ascii_digit())
            && without_marker(text).starts_with(char::is_alphabetic)
    };
    let mut starts = line.match_indices(char::is_whitespace).map(|(at, space)| at + space.len());
    is_numbered(line).then(|| starts.find(|&start| is_numbered(&line[start..])))?
}

pub fn split_at_numbers(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line.trim();
    std::iter::from_fn(move || {
        let cell;
        (cell, rest) = rest.split_at(next_number(rest).unwrap_or(rest.len()));
        Some(cell).filter(|cell| !cell.is_empty())
    })
}

/// The word of `the 2313`, as in a frequency list.
pub fn before_count(line: &str) -> Option<&str> {
    line.rsplit_once(' ').filter(|(_, count)| is_number(count)).map(|(word, _)| word)
}
