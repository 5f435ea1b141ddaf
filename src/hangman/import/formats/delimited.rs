//! CSV, and its kin with other delimiters.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use csv::{Position, ReaderBuilder, StringRecord};

use crate::hangman::import::table::Table;

/// A row with more cells is taken as the CSV reader gives it.
const CHECKED_CELLS: usize = 256;

/// In a typed list a quotation mark may be only text, and one that is never closed must not swallow
/// the lines below. So a line goes to the CSV reader only if it has one, and is checked afterwards.
pub fn table(text: &str, delimiter: u8) -> Table {
    let separator = char::from(delimiter);
    let text = without_space_before_quotes(text, separator);
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .buffer_capacity(256)
        .from_reader(Cursor::new(text.as_bytes()));
    let mut record = StringRecord::new();
    let mut read_record = |start: usize, record: &mut StringRecord| {
        reader.seek_raw(SeekFrom::Start(start as u64), Position::new()).ok()?;
        reader.read_record(record).ok()?;
        text[start..].get(..usize::try_from(reader.position().byte()).ok()?)
    };
    let (mut table, mut start, mut number) = (Table::default(), 0, 1);
    while let Some(line) = text[start..].split_inclusive('\n').next() {
        let quoted = if line.contains('"') { read_record(start, &mut record) } else { None };
        let taken = if let Some(raw) = quoted.filter(|raw| is_well_quoted(raw, &record)) {
            table.push(number, &record);
            raw
        } else {
            table.push(number, line.split([separator]));
            line
        };
        start += taken.len();
        number += taken.matches('\n').count();
    }
    table
}

/// People type `cat, "a, b"`, where a program writes no space.
fn without_space_before_quotes(text: &str, separator: char) -> Cow<'_, str> {
    let (typed, written) = (format!("{separator} \""), format!("{separator}\""));
    let is_typed = separator != '\t' && text.contains(&typed) && !text.contains(&written);
    if is_typed { text.replace(&typed, &written).into() } else { text.into() }
}

/// Whether each cell stands in `raw` either as it is or between quotation marks.
fn is_well_quoted(raw: &str, record: &StringRecord) -> bool {
    let is_quoted = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let is_sound = |cell: &str| {
        !cell.contains('\n') && raw.contains(cell) || is_quoted(cell) || is_quoted(cell.trim_end())
    };
    !raw.is_empty() && record.iter().take(CHECKED_CELLS).all(is_sound)
}
