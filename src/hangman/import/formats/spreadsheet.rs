//! Workbooks that calamine reads. Each sheet is a table.

use std::io::Cursor;
use std::iter;

use calamine::{Data, Reader, SheetType, SheetVisible, Xls, Xlsx};

use crate::hangman::import::document::Part;
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, OVERHEAD, PART_OVERHEAD};
use crate::hangman::import::table::Table;

pub type Bytes<'a> = Cursor<&'a [u8]>;

/// A cell at a time: `worksheet_range` would lay out the whole rectangle up to one far cell.
pub fn xlsx_parts(bytes: &[u8], budget: Budget) -> Result<Vec<Part<'static>>, Cause> {
    let damaged = Cause::damaged(".xlsx");
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(&damaged)?;
    let mut sheets = Sheets::new(budget);
    for (name, is_hidden) in worksheets(&book) {
        let mut cells = book.worksheet_cells_reader(&name).map_err(&damaged)?;
        while let Some(cell) = cells.next_cell().map_err(&damaged)? {
            let (row, column) = cell.get_position();
            sheets.add(row as usize, column as usize, &shown(cell.get_value().clone().into()))?;
        }
        sheets.end_sheet(name, is_hidden)?;
    }
    Ok(sheets.parts)
}

pub fn xls_parts(mut book: Xls<Bytes>, budget: Budget) -> Result<Vec<Part<'static>>, Cause> {
    let mut sheets = Sheets::new(budget);
    for (name, is_hidden) in worksheets(&book) {
        let range = book.worksheet_range(&name).map_err(Cause::damaged(".xls"))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            sheets.add(top as usize + row, left as usize + column, &shown(value.clone()))?;
        }
        sheets.end_sheet(name, is_hidden)?;
    }
    Ok(sheets.parts)
}

/// The tables of a workbook, as its cells come in, row by row.
pub struct Sheets {
    pub parts: Vec<Part<'static>>,
    budget: Budget,
    table: Table,
    /// The cells of the current row, each after so many empty ones.
    cells: Vec<(usize, String)>,
    row: usize,
    next_column: usize,
}

impl Sheets {
    pub fn new(budget: Budget) -> Self {
        let table = Table::default();
        Self { parts: Vec::new(), budget, table, cells: Vec::new(), row: 0, next_column: 0 }
    }

    /// Rows and columns are counted from 0.
    pub fn add(&mut self, row: usize, column: usize, text: &str) -> Result<(), Cause> {
        if text.is_empty() {
            return Ok(());
        } else if row != self.row || column < self.next_column {
            self.end_row();
            self.row = row;
        }
        let gap = column - self.next_column;
        self.budget.spend(gap.saturating_add(text.len() + OVERHEAD))?;
        self.cells.push((gap, text.to_owned()));
        self.next_column = column + 1;
        Ok(())
    }

    fn end_row(&mut self) {
        let cells =
            self.cells.iter().flat_map(|(gap, text)| iter::repeat_n("", *gap).chain([&**text]));
        self.table.push(self.row.saturating_add(1), cells);
        self.cells.clear();
        self.next_column = 0;
    }

    pub fn end_sheet(&mut self, name: String, is_hidden: bool) -> Result<(), Cause> {
        self.end_row();
        let table = std::mem::take(&mut self.table);
        if !table.is_empty() {
            self.budget.spend(name.len() + PART_OVERHEAD)?;
            self.parts.push(Part::sheet(name, is_hidden, table));
        }
        Ok(())
    }
}

/// The name of each, and whether it is hidden.
fn worksheets<'a>(book: &impl Reader<Bytes<'a>>) -> Vec<(String, bool)> {
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    sheets.map(|sheet| (sheet.name.clone(), sheet.visible != SheetVisible::Visible)).collect()
}

/// A cell as a spreadsheet shows it in its general format. Dates are written year first.
pub fn shown(value: Data) -> String {
    match value {
        Data::String(text) | Data::DateTimeIso(text) => text,
        Data::Bool(value) => value.to_string().to_uppercase(),
        // Spreadsheets show 15 digits, which hides the error in 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse().unwrap_or(number).to_string(),
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            let (date, clock) =
                (format!("{year}-{month:02}-{day:02}"), format!("{hour}:{minute:02}"));
            match (time.as_f64() < 1.0, (hour, minute)) {
                (true, _) => clock,
                (false, (0, 0)) => date,
                (false, _) => format!("{date} {clock}"),
            }
        }
        // `PT12H30M00S`, as .ods stores a time.
        Data::DurationIso(text) => {
            match *text.trim_start_matches("PT").split(['H', 'M']).collect::<Vec<_>>() {
                [hour, minute, _] => format!("{}:{minute}", hour.strip_prefix('0').unwrap_or(hour)),
                _ => text,
            }
        }
        Data::Error(_) => String::new(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_in_an_ods_file_is_shown_as_on_a_clock() {
        let times = ["PT12H00M00S", "PT09H05M00S", "PT00H30M00S"];
        assert_eq!(
            times.map(|time| shown(Data::DurationIso(time.into()))),
            ["12:00", "9:05", "0:30"]
        );
    }
}
