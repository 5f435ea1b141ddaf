//! Spreadsheets: .xlsx, .xls and .ods. Each visible sheet is a table.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx};
use zip::ZipArchive;

use super::ods_size;
use crate::hangman::import::error::{CELL_LIMIT, Cause, UNPACKED_LIMIT};
use crate::hangman::import::table::Table;

type Bytes<'a> = Cursor<&'a [u8]>;

#[derive(Clone, Copy)]
pub enum Kind {
    Xlsx,
    Xls,
    Ods,
}

impl Kind {
    /// What a file's first bytes show it to be. Any other zip file is an error.
    pub fn of(bytes: &[u8]) -> Result<Option<Self>, Cause> {
        if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Ok(Some(Self::Xls));
        } else if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(Cause::damaged("zip"))?;
        check_unpacked_size(&mut archive)?;
        if archive.index_for_name("xl/workbook.xml").is_some() {
            return Ok(Some(Self::Xlsx));
        }
        let media_type =
            archive.by_name("mimetype").ok().and_then(|file| io::read_to_string(file).ok());
        if !media_type.is_some_and(|name| name.contains("opendocument.spreadsheet")) {
            return Err(Cause::Document);
        }
        let content = archive.by_name("content.xml").map_err(Cause::damaged(".ods"))?;
        ods_size::check(BufReader::new(content)).map(|()| Some(Self::Ods))
    }

    pub fn name(self) -> &'static str {
        [".xlsx", ".xls", ".ods"][self as usize]
    }
}

pub fn tables(bytes: &[u8], kind: Kind) -> Result<Vec<Table>, Cause> {
    let mut sheets = Sheets::default();
    let bytes = Cursor::new(bytes);
    match kind {
        Kind::Xlsx => sheets.read_xlsx(bytes)?,
        Kind::Ods => sheets.read_whole(Ods::new(bytes).map_err(Cause::damaged(".ods"))?, kind)?,
        Kind::Xls => {
            let mut options = XlsOptions::default();
            options.max_cells = CELL_LIMIT;
            let book = Xls::new_with_options(bytes, options).map_err(|error| match error {
                XlsError::CellLimitExceeded { .. } => Cause::TooManyCells,
                error => Cause::damaged(".xls")(error),
            });
            sheets.read_whole(book?, kind)?;
        }
    }
    let mut tables = sheets.tables;
    if let [only] = &mut tables[..] {
        only.sheet.clear();
    }
    Ok(tables)
}

/// The stated sizes give a quick refusal. They may be false, so each file is then unpacked once.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes>) -> Result<(), Cause> {
    let mut left = UNPACKED_LIMIT as u64;
    if archive.decompressed_size().is_some_and(|size| size > u128::from(left)) {
        return Err(Cause::UnpacksTooLarge);
    }
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(Cause::damaged("zip"))?;
        let size = io::copy(&mut file.take(left + 1), &mut io::sink());
        left =
            left.checked_sub(size.map_err(Cause::damaged("zip"))?).ok_or(Cause::UnpacksTooLarge)?;
    }
    Ok(())
}

/// The tables of a workbook, as its cells come in, row by row.
#[derive(Default)]
struct Sheets {
    tables: Vec<Table>,
    table: Table,
    row: Vec<String>,
    row_index: usize,
    cells: usize,
    bytes: usize,
}

impl Sheets {
    /// A cell at a time: `worksheet_range` would lay out the whole rectangle up to one far cell.
    fn read_xlsx(&mut self, bytes: Bytes) -> Result<(), Cause> {
        let damaged = Cause::damaged(".xlsx");
        let mut book = Xlsx::new(bytes).map_err(&damaged)?;
        for name in visible_sheets(&book) {
            let mut cells = book.worksheet_cells_reader(&name).map_err(&damaged)?;
            self.table.sheet = name;
            while let Some(cell) = cells.next_cell().map_err(&damaged)? {
                let (row, column) = cell.get_position();
                self.add(row as usize, column as usize, cell.get_value().clone().into())?;
            }
            self.end_sheet();
        }
        Ok(())
    }

    fn read_whole<'a, Book>(&mut self, mut book: Book, kind: Kind) -> Result<(), Cause>
    where
        Book: Reader<Bytes<'a>, Error: std::error::Error + Send + Sync + 'static>,
    {
        for name in visible_sheets(&book) {
            let range = book.worksheet_range(&name).map_err(Cause::damaged(kind.name()))?;
            self.table.sheet = name;
            let (top, left) = range.start().unwrap_or_default();
            for (row, column, value) in range.used_cells() {
                self.add(top as usize + row, left as usize + column, value.clone())?;
            }
            self.end_sheet();
        }
        Ok(())
    }

    fn add(&mut self, row: usize, column: usize, value: Data) -> Result<(), Cause> {
        let text = shown(value);
        if text.is_empty() {
            return Ok(());
        } else if row != self.row_index {
            self.end_row();
            self.row_index = row;
        }
        self.cells += (column + 1).saturating_sub(self.row.len()).max(1);
        // The sheet's name may become the topic of each.
        self.bytes += text.len() + self.table.sheet.len();
        if self.cells > CELL_LIMIT {
            return Err(Cause::TooManyCells);
        } else if self.bytes > UNPACKED_LIMIT {
            return Err(Cause::UnpacksTooLarge);
        }
        self.row.resize(self.row.len().max(column + 1), String::new());
        self.row[column] = text;
        Ok(())
    }

    fn end_row(&mut self) {
        self.table.push(self.row_index + 1, self.row.drain(..));
    }

    fn end_sheet(&mut self) {
        self.end_row();
        self.tables.extend(Some(std::mem::take(&mut self.table)).filter(|table| !table.is_empty()));
    }
}

fn visible_sheets<'a>(book: &impl Reader<Bytes<'a>>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter();
    let visible = sheets.filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    visible.map(|sheet| sheet.name.clone()).collect()
}

/// A cell as a spreadsheet shows it in its general format. Dates are written year first.
fn shown(value: Data) -> String {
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
