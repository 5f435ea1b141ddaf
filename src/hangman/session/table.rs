//! A CSV file that we share with a spreadsheet. A cell that we do not set comes back as it was.

use csv::{QuoteStyle, ReaderBuilder, StringRecord, Terminator, Writer, WriterBuilder};

use crate::hangman::error::RecordFault;
use crate::hangman::import::{plain_cell, safe_cell};

/// Spreadsheets save with any of these, depending on the country.
const SEPARATORS: [u8; 3] = *b",;\t";

/// Rows whose cells are known by the names of their columns.
pub struct Table {
    separator: u8,
    header: Vec<String>,
    rows: Vec<Row>,
    is_changed: bool,
}

#[derive(Default)]
struct Row {
    /// Where it starts in the file that was read, from 1.
    line: usize,
    /// As they stand in the file, with any apostrophe that keeps them from being formulas.
    cells: Vec<String>,
}

impl Table {
    /// Reads a file that has at least these columns. An empty file is a new one.
    pub fn parse(bytes: &[u8], columns: &'static [&'static str]) -> Result<Self, RecordFault> {
        // An older encoding could only be guessed, and a wrong guess would be written back.
        let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
        let text = if text.trim().is_empty() { columns.join(",").into() } else { text };
        let mut tables = SEPARATORS.into_iter().map(|separator| Self::header_of(&text, separator));
        let mut table = tables
            .find(|table| table.has_columns(columns))
            .ok_or(RecordFault::NoHeader { columns })?;
        if is_garbled {
            return Err(RecordFault::NotUnicode);
        }
        let mut lines = LineCounter { text: &text, offset: 0, line: 1 };
        for record in records(&text, table.separator).skip(1) {
            table.rows.push(Row { line: lines.line_of(&record), cells: cells(&record) });
            // A column that we add must not take over cells that have no heading.
            table.header.resize(table.header.len().max(record.len()), String::new());
        }
        Ok(table)
    }

    fn header_of(text: &str, separator: u8) -> Self {
        let header = records(text, separator).next().as_ref().map(cells).unwrap_or_default();
        Self { separator, header, rows: Vec::new(), is_changed: false }
    }

    /// The same columns, with no rows.
    pub fn emptied(self) -> Self {
        Self { rows: Vec::new(), ..self }
    }

    pub fn has_columns(&self, names: &[&str]) -> bool {
        names.iter().all(|name| self.column(name).is_some())
    }

    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows[row].line
    }

    /// The text of a cell. It is empty if there is no such column.
    pub fn get(&self, row: usize, column: &str) -> &str {
        let cell = self.column(column).and_then(|index| self.rows[row].cells.get(index));
        cell.map_or("", |cell| plain_cell(cell.trim()))
    }

    /// Sets a cell, and adds its column if there is none.
    pub fn set(&mut self, row: usize, column: &str, text: &str) {
        let index = self.column(column).unwrap_or_else(|| {
            self.header.push(column.to_owned());
            self.header.len() - 1
        });
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(index + 1), String::new());
        cells[index] = safe_cell(text);
        self.is_changed = true;
    }

    /// Adds a row of these columns and texts at the end, and gives its index.
    pub fn push(&mut self, cells: &[(&str, impl AsRef<str>)]) -> usize {
        let row = self.rows.len();
        self.rows.push(Row::default());
        for (column, text) in cells {
            self.set(row, column, text.as_ref());
        }
        row
    }

    pub fn remove(&mut self, row: usize) {
        self.rows.remove(row);
        self.is_changed = true;
    }

    /// The whole file, unless it would be longer than `most_bytes`.
    pub fn to_csv(&self, most_bytes: usize) -> Option<Vec<u8>> {
        // Without the byte order mark, Excel does not take the file for UTF-8.
        let mut writer = self.writer("\u{feff}".into(), QuoteStyle::Necessary);
        writer.write_record(&self.header).ok()?;
        self.rows_after(writer.into_inner().ok()?, most_bytes)
    }

    /// `start` and then the rows, unless that would be longer than `most_bytes`.
    pub fn rows_after(&self, start: Vec<u8>, most_bytes: usize) -> Option<Vec<u8>> {
        let mut writer = self.writer(start, QuoteStyle::Always);
        for Row { cells, .. } in &self.rows {
            let cell = |index| cells.get(index).map_or("", String::as_str);
            writer.write_record((0..self.header.len()).map(cell)).ok()?;
            if writer.get_ref().len() > most_bytes {
                return None;
            }
        }
        writer.into_inner().ok().filter(|bytes| bytes.len() <= most_bytes)
    }

    fn writer(&self, start: Vec<u8>, quotes: QuoteStyle) -> Writer<Vec<u8>> {
        let mut builder = WriterBuilder::new();
        builder.delimiter(self.separator).quote_style(quotes).terminator(Terminator::CRLF);
        // The writer searches a cell again each time that it fills the buffer.
        let cells = self.rows.iter().flat_map(|row| &row.cells).chain(&self.header);
        let longest = cells.map(String::len).max().unwrap_or_default();
        builder.buffer_capacity(longest + 1024).from_writer(start)
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name))
    }
}

/// Text in memory, with rows of any length, gives the reader no cause to fail.
fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes()).into_records().map_while(Result::ok)
}

fn cells(record: &StringRecord) -> Vec<String> {
    record.iter().map(str::to_owned).collect()
}

/// The csv crate's own count of lines is one short after a Windows line end.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    /// The line on which `record` starts. Records must come in their order.
    fn line_of(&mut self, record: &StringRecord) -> usize {
        let after_last = record.position().and_then(|position| position.byte().try_into().ok());
        let rest = self.text.get(after_last.unwrap_or(self.offset)..).unwrap_or_default();
        let start = self.text.len() - rest.trim_start_matches(['\r', '\n']).len();
        self.line += self.text[self.offset..start].matches('\n').count();
        self.offset = start;
        self.line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(bytes: impl AsRef<[u8]>) -> Result<Table, RecordFault> {
        Table::parse(bytes.as_ref(), &["Word", "Clue"])
    }

    #[test]
    fn what_we_do_not_set_comes_back_as_it_was() {
        let mut table =
            parse("clue;\"Unit; week\";'=1+1;Word\n'=x;-5; b ;ox;no heading\n;;sum\n").unwrap();
        assert_eq!((table.get(0, "Clue"), table.is_changed()), ("=x", false));
        table.push(&[("Word", "ant"), ("Topic", "=y")]);
        let wanted = "\u{feff}clue;\"Unit; week\";'=1+1;Word;;Topic\r\n\
            \"'=x\";\"-5\";\" b \";\"ox\";\"no heading\";\"\"\r\n\
            \"\";\"\";\"sum\";\"\";\"\";\"\"\r\n\
            \"\";\"\";\"\";\"ant\";\"\";\"'=y\"\r\n";
        assert_eq!(table.to_csv(wanted.len()).unwrap(), wanted.as_bytes());
        assert_eq!(table.to_csv(wanted.len() - 1), None);
        assert_eq!(parse(wanted).unwrap().to_csv(usize::MAX).unwrap(), wanted.as_bytes());
    }

    #[test]
    fn text_is_read_only_where_its_encoding_is_certain() {
        let utf16 = "\u{feff}Word\tClue\r\nBär\t\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        assert_eq!(parse(utf16.collect::<Vec<_>>()).unwrap().get(0, "Word"), "Bär");
        for older in [&b"Word,Clue\nse\xf1orita,"[..], b"Word,Clue\rB\x8ar,"] {
            assert!(matches!(parse(older), Err(RecordFault::NotUnicode)));
        }
    }

    #[test]
    fn a_row_knows_its_line() {
        assert_eq!(parse("Word,Clue\r\nox,\"a\nb\"\r\n\r\nant").unwrap().line(1), 5);
    }
}
