//! What people put around a word in a cell.

use std::borrow::Cow;

use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::i18n::printable;

const BULLETS: &[char] =
    &['-', '*', '+', '•', '◦', '▪', '■', '●', '○', '‣', '·', '–', '—', '☐', '✓', '➢', '\u{f0b7}'];

const MOST_WORDS_IN_ENTRY: usize = 5;

/// The dashes of `word - meaning`. With a space on each side, none is the hyphen of a word.
pub const SPACED_DASHES: [&str; 3] = [" - ", " – ", " — "];

/// Whether a cell holds only a number or a bullet.
pub fn is_marker(cell: &str) -> bool {
    !cell.is_empty()
        && (cell.bytes().all(|byte| byte.is_ascii_digit()) || without_marker(cell).is_empty())
}

/// `1. cat`, `(2) cat`, `c) cat` and `- cat` all become `cat`.
pub fn without_marker(cell: &str) -> &str {
    // The only markers that start with a letter are like `b.` and `c)`.
    if cell.starts_with(char::is_alphabetic) && !matches!(cell.as_bytes().get(1), Some(b'.' | b')'))
    {
        return cell;
    } else if let Some(rest) = cell.strip_prefix(BULLETS) {
        return rest.trim_start();
    }
    let label = cell.strip_prefix(['(', '[']).unwrap_or(cell);
    let after_number = label.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if after_number.len() < label.len() {
        let dashed = || {
            after_number.trim_start().strip_prefix(['-', '–']).filter(|rest| rest.starts_with(' '))
        };
        after_number
            .strip_prefix(".)")
            .or_else(|| after_number.strip_prefix(['.', ')', ']', ':']))
            .or_else(dashed)
    } else {
        let after_letter = label.strip_prefix(|c: char| c.is_ascii_alphabetic());
        let rest = after_letter.and_then(|rest| rest.strip_prefix(['.', ')']));
        rest.filter(|rest| rest.is_empty() || rest.starts_with(char::is_whitespace))
    };
    rest.map_or(cell, str::trim_start)
}

/// The same, but a marker that may be part of the word stays: `T. rex`, `-ing`.
pub fn without_sure_marker(cell: &str) -> &str {
    let is_suffix =
        cell.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
    if is_suffix || initial(cell).is_some() { cell } else { without_marker(cell) }
}

/// The `T` of `T. rex`. Only the other lines can tell that from `b. cat`.
pub fn initial(cell: &str) -> Option<u8> {
    let [letter, b'.', ..] = *cell.as_bytes() else { return None };
    (letter.is_ascii_alphabetic() && cell[2..].starts_with(char::is_whitespace)).then_some(letter)
}

/// `3 cat` without its number. Only the other lines can tell that from `3 musketeers`.
pub fn after_bare_number(cell: &str) -> Option<&str> {
    let rest = cell
        .strip_prefix(|c: char| c.is_ascii_digit())?
        .trim_start_matches(|c: char| c.is_ascii_digit());
    rest.starts_with(char::is_whitespace).then(|| rest.trim_start())
}

/// What stands before a `#` comment, if the cell has one. `C#` has none.
pub fn before_comment(cell: &str) -> Option<&str> {
    let before = &cell[..cell.bytes().position(|byte| byte == b'#')?];
    (before.is_empty() || before.ends_with(char::is_whitespace)).then(|| before.trim_end())
}

/// Whether it has more words than a word list's entries usually have.
pub fn is_long(text: &str) -> bool {
    text.split_whitespace().nth(MOST_WORDS_IN_ENTRY).is_some()
}

/// Whether a cell holds a number, such as a rank or a frequency.
pub fn is_number(cell: &str) -> bool {
    !cell.contains(char::is_alphabetic) && cell.contains(|c: char| c.is_ascii_digit())
}

/// The characters that are in no note, each with its index. A bracket that closes nothing is one.
pub fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    text.char_indices().filter(move |&(_, c)| {
        match c {
            _ if is_opening(c) => depth += 1,
            ')' | ']' | '）' if depth > 0 => depth -= 1,
            _ => return depth == 0,
        }
        false
    })
}

/// What is inside the brackets that end a cell: the `spoon` of `cucchiaio (spoon)`.
pub fn closing_note(cell: &str) -> Option<&str> {
    let cell = cell.trim_end_matches([',', ';', '.', ' ']);
    let (at, last) = outside_brackets(cell).last()?;
    let notes = cell[at + last.len_utf8()..].strip_prefix(is_opening)?;
    notes.strip_suffix([')', ']', '）']).map(str::trim)
}

/// `== Animals ==`, `2. Animals:` and `🐾 Animals` all become `Animals`.
pub fn without_ornaments(heading: &str) -> &str {
    let is_ornament = |c: char| c.is_whitespace() || is_picture(c) || "=-_*#[]<>:：".contains(c);
    without_marker(heading.trim_matches(is_ornament))
}

/// Whether it is an emoji, a star, a tick or the like.
pub fn is_picture(c: char) -> bool {
    matches!(c, '\u{2300}'..='\u{23ff}' | '\u{25a0}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}')
        || matches!(c, '\u{fe0f}' | '\u{1f000}'..='\u{1faff}')
}

fn is_opening(c: char) -> bool {
    matches!(c, '(' | '[' | '（')
}

/// `goose (pl. geese)` and `goose [n]` become `goose`.
pub fn without_notes(cell: &str) -> Cow<'_, str> {
    if !cell.chars().any(is_opening) {
        return cell.into();
    }
    let mut kept = String::new();
    for (_, c) in outside_brackets(cell) {
        match c {
            // The space before a note goes with it.
            ',' | ';' | '.' if kept.ends_with(' ') => {
                kept.replace_range(kept.len() - 1.., &c.to_string());
            }
            _ => kept.push(c),
        }
    }
    kept.into()
}

/// A clue or topic on one line, with composed accents and nothing that a terminal would obey.
pub fn tidy_label(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        line.push_str(word);
        line.push(' ');
    }
    let label = printable(line.trim_end());
    if label.is_ascii() || is_nfc(&label) { label } else { label.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markers_go_and_words_stay() {
        for cell in
            ["1. cat", "12)cat", "(3) cat", "4 - cat", "5.) cat", "b. cat", "•\tcat", "-cat", "cat"]
        {
            assert_eq!(without_marker(cell), "cat", "{cell}");
        }
        for cell in ["a.m", "x-ray", "3-d", "3 musketeers", "(cat)"] {
            assert_eq!(without_marker(cell), cell);
        }
    }
}
