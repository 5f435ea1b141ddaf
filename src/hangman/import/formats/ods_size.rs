//! Measuring an .ods file before it is read.
//!
//! A few bytes can repeat a row or a cell a million times, and calamine lays all of them out.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use crate::hangman::import::error::{CELL_LIMIT, Cause, UNPACKED_LIMIT};

/// The size of a row, a sheet or the whole file. Counts saturate.
#[derive(Default)]
struct Size {
    /// Columns or rows so far, and up to the last that holds anything.
    passed: usize,
    filled: usize,
    bytes: usize,
}

impl Size {
    fn add(&mut self, repeats: usize, bytes: usize) {
        self.passed = self.passed.saturating_add(repeats);
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(repeats));
        if bytes > 0 {
            self.filled = self.passed;
        }
    }
}

/// Refuses a `content.xml` whose sheets, each as a rectangle, pass the limits.
pub fn check(content: impl BufRead) -> Result<(), Cause> {
    let mut reader = Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut row, mut sheet) = (Vec::new(), Size::default(), Size::default());
    let (mut row_repeats, mut cell_repeats, mut cell_bytes) = (1, 1, 0_usize);
    let (mut width, mut earlier_cells) = (0, 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(Cause::damaged(".ods"))? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "table-row" => row_repeats = number(&tag, "table:number-rows-repeated"),
                "table-cell" | "covered-table-cell" => {
                    cell_repeats = number(&tag, "table:number-columns-repeated");
                    let has_value =
                        ["value", "formula"].iter().any(|name| tag.attributes_raw().contains(name));
                    cell_bytes = if has_value { tag.attributes_raw().len() } else { 0 };
                }
                "s" => cell_bytes = cell_bytes.saturating_add(number(&tag, "text:c")),
                _ => cell_bytes = cell_bytes.saturating_add(1),
            },
            Event::Text(text) => cell_bytes = cell_bytes.saturating_add(text.len()),
            Event::GeneralRef(_) => cell_bytes = cell_bytes.saturating_add(1),
            Event::End(tag) => match tag.local_name().as_ref() {
                "table-cell" | "covered-table-cell" => row.add(cell_repeats, cell_bytes),
                "table-row" => {
                    width = row.filled.max(width);
                    sheet.add(row_repeats, std::mem::take(&mut row).bytes);
                }
                "table" => {
                    earlier_cells += sheet.filled * std::mem::take(&mut width);
                    sheet = Size { bytes: sheet.bytes, ..Size::default() };
                }
                _ => {}
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
        if sheet.filled.saturating_mul(width).saturating_add(earlier_cells) > CELL_LIMIT {
            return Err(Cause::TooManyCells);
        } else if sheet.bytes > UNPACKED_LIMIT {
            return Err(Cause::UnpacksTooLarge);
        }
    }
}

/// A count that is 1 unless the attribute says otherwise.
fn number(tag: &BytesStart, name: &str) -> usize {
    let attribute = tag.try_get_attribute(name).ok().flatten();
    attribute.map_or(1, |attribute| attribute.value.parse().unwrap_or(usize::MAX).max(1))
}
