//! CSV, and its kin with other delimiters.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{Position, Reader, ReaderBuilder, StringRecord};

use crate::hangman::import::document::Lines;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::table::Table;

/// In a typed list a quotation mark may be only text, and one that is never closed must not swallow
/// the lines below. So a line goes to the CSV reader only if it has one, and is checked afterwards.
pub fn table(lines: &Lines, delimiter: u8, report: &mut Report) -> Table {
    let separator = char::from(delimiter);
    let text = without_space_before_quotes(&lines.text, separator);
    let mut records = Records::new(delimiter);
    let mut table = Table::default();
    let (mut start, mut number) = (0, 1);
    // Lines that a stray mark has swallowed once are read alone, or the time would be quadratic.
    let mut swallowed_until = 0;
    while start < text.len() {
        let rest = &text[start..];
        let line = memchr::memchr(b'\n', rest.as_bytes()).map_or(rest, |end| &rest[..=end]);
        if memchr::memchr(b'"', line.as_bytes()).is_some()
            && let Some(raw) = records.first_of(if start < swallowed_until { line } else { rest })
        {
            let record = &records.record;
            if is_well_quoted(raw, record, separator) {
                if raw.len() > line.len() && record.iter().any(|cell| hides_a_row(cell, separator))
                {
                    report.note(Note::JoinedLines { line: lines.number(number) });
                }
                table.push(number, record);
                start += raw.len();
                number += memchr::memchr_iter(b'\n', raw.as_bytes()).count();
                continue;
            }
            let last_line = raw.trim_end().rfind('\n').unwrap_or_default();
            swallowed_until = swallowed_until.max(start + last_line);
        }
        table.push(number, line.split(separator));
        start += line.len();
        number += 1;
    }
    table
}

/// A CSV reader that is used for one record here and one there.
struct Records<'a> {
    reader: Reader<Cursor<&'a [u8]>>,
    record: StringRecord,
}

impl<'a> Records<'a> {
    fn new(delimiter: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(256)
            .from_reader(Cursor::default());
        Self { reader, record: StringRecord::new() }
    }

    /// Reads the record that `text` starts with, and gives the text that it took.
    fn first_of(&mut self, text: &'a str) -> Option<&'a str> {
        *self.reader.get_mut() = Cursor::new(text.as_bytes());
        self.reader.seek_raw(SeekFrom::Start(0), Position::new()).ok()?;
        self.reader.read_record(&mut self.record).ok()?;
        let length = usize::try_from(self.reader.position().byte()).ok()?;
        text.get(..length).filter(|raw| !raw.is_empty())
    }
}

/// People type `cat, "a, b"`, where a program writes no space.
fn without_space_before_quotes(text: &str, separator: char) -> Cow<'_, str> {
    let (typed, written) = (format!("{separator} \""), format!("{separator}\""));
    let is_typed = separator != '\t' && !text.contains(&written) && text.contains(&typed);
    if is_typed { text.replace(&typed, &written).into() } else { text.into() }
}

/// Whether each cell stands in `raw` either as it is or between quotation marks.
fn is_well_quoted(raw: &str, record: &StringRecord, separator: char) -> bool {
    let rest = record.iter().try_fold(raw, |rest, cell| {
        let after = match rest.strip_prefix('"') {
            Some(_) if is_between_dittos(cell, separator) => None,
            Some(inside) => after_quoted(inside, cell),
            None => rest.strip_prefix(cell),
        }?;
        Some(after.strip_prefix(separator).unwrap_or(after))
    });
    rest.is_some()
}

/// What follows `cell` and its closing mark. The reader takes spaces after the mark into the cell.
fn after_quoted<'a>(mut raw: &'a str, cell: &str) -> Option<&'a str> {
    let text = cell.trim_end();
    for part in text.split_inclusive(['"']) {
        raw = raw.strip_prefix(part)?;
        if part.ends_with('"') {
            raw = raw.strip_prefix('"')?;
        }
    }
    let spaces = cell.len() - text.len();
    let (inside, after) = raw.split_once('"')?;
    after.get(spaces.checked_sub(inside.len())?..)
}

/// Whether the marks around it are each a cell of their own, which means "the same as above".
fn is_between_dittos(cell: &str, separator: char) -> bool {
    let cell = cell.trim_matches(' ');
    cell.starts_with([separator, '\n']) && cell.ends_with(separator) && cell.contains('\n')
}

/// Whether a later line of a cell could be a row. In a sentence, a space follows the comma.
fn hides_a_row(cell: &str, separator: char) -> bool {
    let is_row = |line: &str| line.split(separator).skip(1).any(|next| !next.starts_with(' '));
    cell.lines().skip(1).any(is_row)
}
