//! The cells of an .ods file.
//!
//! calamine lays a sheet out as a rectangle, so one stray cell in the last row takes 200 MB.

use std::collections::HashSet;
use std::io::Read;

use calamine::Data;

use super::spreadsheet::{Sheets, shown};
use super::xml::{self, Element, Piece};
use crate::hangman::import::document::Part;
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, PART_OVERHEAD};

/// As in any spreadsheet program.
const MOST_COLUMNS: usize = 16_384;

pub fn parts(content: impl Read, budget: Budget) -> Result<Vec<Part<'static>>, Cause> {
    let mut book = Book {
        sheets: Sheets::new(budget),
        budget,
        style: String::new(),
        hidden_styles: HashSet::new(),
        sheet: Sheet::default(),
        cell: None,
    };
    xml::read(content, ".ods", budget, &["annotation", "frame"], |piece| match piece {
        Piece::Start(element) => book.start(element),
        Piece::Text(text) => book.add_text(text, 1),
        Piece::End(name) => book.end(name),
    })?;
    Ok(book.sheets.parts)
}

struct Book {
    sheets: Sheets,
    /// For what is held before it reaches `sheets`.
    budget: Budget,
    /// The style that is being defined.
    style: String,
    hidden_styles: HashSet<String>,
    sheet: Sheet,
    cell: Option<Cell>,
}

#[derive(Default)]
struct Sheet {
    name: String,
    is_hidden: bool,
    row: usize,
    row_repeats: usize,
    column: usize,
    /// The filled cells of the current row, each with its column.
    cells: Vec<(usize, Cell)>,
}

struct Cell {
    text: String,
    /// Whether the text came from an attribute, so that its formatted copy is not wanted.
    has_value: bool,
    paragraphs: usize,
    is_in_paragraph: bool,
    repeats: usize,
}

impl Book {
    fn start(&mut self, element: &Element) -> Result<(), Cause> {
        let attribute = |name| element.attribute(name).unwrap_or_default();
        match element.name() {
            "style" => self.style = attribute("name"),
            "table-properties" if attribute("display") == "false" => {
                self.budget.spend(self.style.len() + PART_OVERHEAD)?;
                self.hidden_styles.insert(self.style.clone());
            }
            "table" => {
                let is_hidden = self.hidden_styles.contains(&attribute("style-name"));
                self.sheet = Sheet { name: attribute("name"), is_hidden, ..Sheet::default() };
            }
            "table-row" => self.sheet.row_repeats = element.count("number-rows-repeated"),
            "table-cell" | "covered-table-cell" => {
                let value = value(element);
                self.budget.spend(value.as_ref().map_or(0, String::len))?;
                self.cell = Some(Cell {
                    has_value: value.is_some(),
                    text: value.unwrap_or_default(),
                    paragraphs: 0,
                    is_in_paragraph: false,
                    repeats: element.count("number-columns-repeated"),
                });
            }
            "p" => {
                let Some(cell) = &mut self.cell else { return Ok(()) };
                cell.paragraphs += 1;
                cell.is_in_paragraph = true;
                let line_ends = usize::from(cell.paragraphs > 1);
                self.add_text("\n", line_ends)?;
            }
            "s" => self.add_text(" ", element.count("c"))?,
            "tab" | "line-break" => self.add_text("\n", 1)?,
            _ => {}
        }
        Ok(())
    }

    fn add_text(&mut self, text: &str, repeats: usize) -> Result<(), Cause> {
        if let Some(cell) =
            self.cell.as_mut().filter(|cell| cell.is_in_paragraph && !cell.has_value)
        {
            self.budget.spend(text.len().saturating_mul(repeats))?;
            cell.text.extend(std::iter::repeat_n(text, repeats));
        }
        Ok(())
    }

    fn end(&mut self, name: &str) -> Result<(), Cause> {
        let sheet = &mut self.sheet;
        match name {
            "p" => self.cell.iter_mut().for_each(|cell| cell.is_in_paragraph = false),
            "table-cell" | "covered-table-cell" => {
                let Some(cell) = self.cell.take() else { return Ok(()) };
                let column = sheet.column;
                sheet.column = column.saturating_add(cell.repeats);
                if !cell.text.is_empty() {
                    if sheet.cells.len() == MOST_COLUMNS {
                        return Err(Cause::TooManyCells { limit: MOST_COLUMNS });
                    }
                    sheet.cells.push((column, cell));
                }
            }
            "table-row" => {
                let end = sheet.row.saturating_add(sheet.row_repeats);
                for row in (sheet.row..end).take_while(|_| !sheet.cells.is_empty()) {
                    for (first, cell) in &sheet.cells {
                        for column in *first..first.saturating_add(cell.repeats) {
                            self.sheets.add(row, column, &cell.text)?;
                        }
                    }
                }
                sheet.row = end;
                sheet.column = 0;
                sheet.cells.clear();
            }
            "table" => self.sheets.end_sheet(std::mem::take(&mut sheet.name), sheet.is_hidden)?,
            _ => {}
        }
        Ok(())
    }
}

/// What a cell's attributes say that it holds.
fn value(cell: &Element) -> Option<String> {
    // A formula's error, such as `#N/A`, has a second type.
    if cell.attributes("value-type").any(|kind| kind == "error") {
        return Some(String::new());
    }
    let data = match cell.attribute("value-type")?.as_str() {
        "string" => Data::String(cell.attribute("string-value")?),
        "boolean" => Data::Bool(cell.attribute("boolean-value")?.eq_ignore_ascii_case("true")),
        "date" => Data::DateTimeIso(cell.attribute("date-value")?),
        "time" => Data::DurationIso(cell.attribute("time-value")?),
        _ => Data::Float(cell.attribute("value")?.parse().ok()?),
    };
    Some(shown(data))
}
