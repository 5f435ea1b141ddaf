//! What people put around a word in a cell, and what keeps a cell text in a spreadsheet.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use crate::terminal::printable;

const BULLETS: &[char] =
    &['-', '*', '+', '•', '◦', '▪', '■', '●', '○', '‣', '·', '–', '—', '☐', '✓', '➢', '\u{f0b7}'];

const OPENING: [char; 3] = ['(', '[', '（'];

/// The dashes of `word - meaning`. With a space on each side, none is the hyphen of a word.
pub const SPACED_DASHES: [&str; 3] = [" - ", " – ", " — "];

/// Whether a cell holds only a number or a bullet.
pub fn is_marker(cell: &str) -> bool {
    !cell.is_empty()
        && (cell.bytes().all(|byte| byte.is_ascii_digit()) || without_marker(cell).is_empty())
}

/// `1. cat`, `(2) cat`, `c) cat` and `- cat` all become `cat`.
pub fn without_marker(cell: &str) -> &str {
    if let Some(rest) = cell.strip_prefix(BULLETS) {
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

/// Whether a cell holds a number, such as a rank or a frequency.
pub fn is_number(cell: &str) -> bool {
    cell.contains(|c: char| c.is_ascii_digit()) && !cell.contains(char::is_alphabetic)
}

/// The characters that are in no note, each with its index. A bracket that closes nothing is one.
pub fn outside_brackets(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut depth = 0_usize;
    text.char_indices().filter(move |&(_, c)| {
        match c {
            _ if OPENING.contains(&c) => depth += 1,
            ')' | ']' | '）' if depth > 0 => depth -= 1,
            _ => return depth == 0,
        }
        false
    })
}

/// `goose (pl. geese)` and `goose [n]` become `goose`.
pub fn without_notes(cell: &str) -> Cow<'_, str> {
    if !cell.contains(OPENING) {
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

/// `sofa/couch` becomes `sofa`, and `el/la turista` becomes `el turista`.
pub fn first_alternative(cell: &str) -> Cow<'_, str> {
    let Some((first, rest)) = cell.split_once('/') else { return cell.into() };
    let is_article = |text: &str| {
        (1..=3).contains(&text.chars().count()) && text.chars().all(char::is_alphabetic)
    };
    match rest.split_once(' ') {
        Some((others, noun)) if is_article(first) && others.split('/').all(is_article) => {
            format!("{first} {}", noun.split('/').next().unwrap_or_default()).into()
        }
        _ => first.into(),
    }
}

/// A clue or topic on one line, with composed accents and nothing that a terminal would obey.
pub fn tidy_label(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" ")).nfc().collect()
}

/// A cell that a spreadsheet takes as text, and not as a formula or the start of a quotation.
pub fn safe_cell(text: &str) -> String {
    if needs_apostrophe(text) { format!("'{text}") } else { text.to_owned() }
}

/// Undoes [`safe_cell`].
pub fn plain_cell(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_apostrophe(text)).unwrap_or(cell)
}

/// `#` is here because it would be read back as a comment.
fn needs_apostrophe(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '"']) || text.starts_with("# ")
}

/// A CSV file that any spreadsheet opens as text, and that reads back unchanged.
pub fn write_csv(header: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Vec<u8> {
    // Without the byte order mark, Excel does not take the file for UTF-8.
    let start = format!("\u{feff}{}\r\n", header.join(",")).into_bytes();
    let mut writer = csv::WriterBuilder::new()
        .flexible(true)
        .quote_style(csv::QuoteStyle::Always)
        .terminator(csv::Terminator::CRLF)
        .from_writer(start);
    for row in rows {
        let cells = row.iter().map(|cell| safe_cell(cell));
        writer.write_record(cells).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any bytes")
}

/// A CSV file of words, clues and topics.
pub fn to_csv<'a>(rows: impl IntoIterator<Item = [&'a str; 3]>) -> Vec<u8> {
    let rows = rows.into_iter().map(|row| row.map(str::to_owned).to_vec());
    write_csv(&["Word", "Clue", "Topic"], rows)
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
