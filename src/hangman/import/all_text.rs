//! The text of a spreadsheet or a document that is no word list.

use super::document::Body;
use super::formats::{self, Input};
use super::options::Options;
use super::report::Report;
use super::table::Row;
use crate::hangman::game::Letters;

/// Its cells and paragraphs, one to a line. `None` if it cannot be read.
pub fn all_text(bytes: &[u8]) -> Option<String> {
    let options = &Options::default();
    let input = Input { bytes, extension: "", options, letters: Letters::default() };
    let document = formats::document(&input, &mut Report::default()).ok()?;
    let mut lines = Vec::new();
    for part in &document.parts {
        match &part.body {
            Body::Cells(table) => lines.extend(table.rows().flat_map(Row::cells)),
            Body::Lines(paragraphs) => lines.push(&paragraphs.text),
        }
    }
    Some(lines.join("\n"))
}
