//! The rows of a progress file. Whatever else a player has put there is kept.

use std::collections::HashMap;

use jiff::civil::Date;

use super::card::{Card, LAST_BOX};
use crate::hangman::error::ProgressFault;
use crate::hangman::import;

const HEADER: [&str; 5] = ["Word", "Clue", "Topic", "Box", "Due"];
/// Spreadsheets save with any of these, depending on the country.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// Forms of a date that cannot be misread. In 1/2/2027, either number could be the month.
const DATE_FORMS: [&str; 3] = ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y"];

/// A word of some list. Two lists may have the same word in different senses.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub word: &'a str,
    pub clue: &'a str,
    pub topic: &'a str,
}

pub struct Table {
    header: Vec<String>,
    columns: Columns,
    rows: Vec<Row>,
    rows_of_word: HashMap<String, Vec<usize>>,
}

#[derive(Clone, Copy)]
struct Columns {
    word: usize,
    clue: usize,
    topic: usize,
    box_number: usize,
    due: usize,
}

struct Row {
    cells: Vec<String>,
    /// `None` for a row that has been taken back.
    card: Option<Card>,
}

impl Table {
    /// Reads a file. An empty one is a new one.
    pub fn parse(bytes: &[u8]) -> Result<Self, ProgressFault> {
        let text = import::decode(bytes);
        let text = if text.trim().is_empty() { HEADER.join(",").into() } else { text };
        let with_separator = |separator| {
            let mut builder = csv::ReaderBuilder::new();
            let mut reader =
                builder.delimiter(separator).flexible(true).from_reader(text.as_bytes());
            let header = cells(reader.headers().ok()?);
            Some((Columns::find(&header)?, header, reader))
        };
        let (columns, header, reader) =
            SEPARATORS.into_iter().find_map(with_separator).ok_or(ProgressFault::NoHeader)?;
        let mut table = Self { header, columns, rows: Vec::new(), rows_of_word: HashMap::new() };
        let mut lines = LineCounter { text: &text, offset: 0, line: 1 };
        for record in reader.into_records() {
            let record = record.map_err(|error| ProgressFault::Io(error.into()))?;
            let mut cells = cells(&record);
            if cells.iter().any(|cell| !cell.trim().is_empty()) {
                cells.resize(cells.len().max(table.header.len()), String::new());
                let card = columns.card(&cells, lines.line_of(&record))?;
                table.push(cells, card);
            }
        }
        Ok(table)
    }

    pub fn card(&self, name: Name) -> Option<Card> {
        self.rows[self.find(name)?].card
    }

    /// Sets a word's card. With `None`, the word is new again.
    pub fn set(&mut self, name: Name, card: Option<Card>) {
        if let Some(index) = self.find(name) {
            self.rows[index].card = card;
        } else if let Some(card) = card {
            let mut cells = vec![String::new(); self.header.len()];
            name.word.clone_into(&mut cells[self.columns.word]);
            name.clue.clone_into(&mut cells[self.columns.clue]);
            name.topic.clone_into(&mut cells[self.columns.topic]);
            self.push(cells, card);
        }
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let rows = self.rows.iter().filter_map(|row| {
            let card = row.card?;
            let mut cells = row.cells.clone();
            cells[self.columns.box_number] = card.box_number.to_string();
            cells[self.columns.due] = card.due.to_string();
            Some(cells)
        });
        import::write_csv(&self.header.iter().map(String::as_str).collect::<Vec<_>>(), rows)
    }

    fn push(&mut self, cells: Vec<String>, card: Card) {
        let word = cells[self.columns.word].trim().to_lowercase();
        self.rows_of_word.entry(word).or_default().push(self.rows.len());
        self.rows.push(Row { cells, card: Some(card) });
    }

    /// The row with this word and clue. Failing that, the topic shows that only the clue was changed.
    fn find(&self, name: Name) -> Option<usize> {
        let rows = self.rows_of_word.get(&name.word.to_lowercase())?;
        let with = |column: usize, text: &str| {
            rows.iter().copied().find(|&row| self.rows[row].cells[column].trim() == text)
        };
        let same_topic = || with(self.columns.topic, name.topic).filter(|_| !name.topic.is_empty());
        with(self.columns.clue, name.clue).or_else(same_topic)
    }
}

impl Columns {
    fn find(header: &[String]) -> Option<Self> {
        let column = |name| header.iter().position(|cell| cell.trim().eq_ignore_ascii_case(name));
        let [word, clue, topic, box_number, due] = HEADER.map(column);
        Some(Self { word: word?, clue: clue?, topic: topic?, box_number: box_number?, due: due? })
    }

    fn card(self, cells: &[String], line: usize) -> Result<Card, ProgressFault> {
        let text = cells[self.box_number].trim();
        let box_number = text.parse().ok().filter(|number| (1..=LAST_BOX).contains(number));
        let box_number =
            box_number.ok_or_else(|| ProgressFault::BadBox { line, text: text.to_owned() })?;
        let text = cells[self.due].trim();
        let due = parse_date(text)
            .ok_or_else(|| ProgressFault::BadDate { line, text: text.to_owned() })?;
        Ok(Card { box_number, due })
    }
}

/// The csv crate's own count of lines is one short after a Windows line end.
struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl LineCounter<'_> {
    /// The line on which `record` starts. Records must come in their order.
    fn line_of(&mut self, record: &csv::StringRecord) -> usize {
        let after_last = record.position().and_then(|position| position.byte().try_into().ok());
        let rest = self.text.get(after_last.unwrap_or(self.offset)..).unwrap_or_default();
        let start = self.text.len() - rest.trim_start_matches(['\r', '\n']).len();
        self.line += self.text[self.offset..start].matches('\n').count();
        self.offset = start;
        self.line
    }
}

fn cells(record: &csv::StringRecord) -> Vec<String> {
    record.iter().map(|cell| import::plain_cell(cell).to_owned()).collect()
}

/// A spreadsheet may have added a time of day. A year of two digits could be the day.
fn parse_date(text: &str) -> Option<Date> {
    let day = text.split([' ', 'T']).next()?;
    let mut dates = DATE_FORMS.into_iter().filter_map(|form| Date::strptime(form, day).ok());
    dates.find(|date| date.year() >= 1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BED: Name = Name { word: "Bett", clue: "Darin schläfst du", topic: "haus" };
    const CARD: Card = Card { box_number: 2, due: jiff::civil::date(2027, 1, 3) };

    #[test]
    fn it_opens_as_spreadsheets_save_it() {
        let utf16 =
            "\u{feff}Word\tClue\tTopic\tBox\tDue\r\nBett\tDarin schläfst du\t\t2\t2027/1/3\r\n";
        for bytes in [
            b"Word;Clue;Topic;Box;Due\r\nBett;Darin schl\xe4fst du;;2;03.01.2027\r\n;;;;\r\n"
                .to_vec(),
            utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            b"due,box,word,clue,topic\n2027-01-03 00:00:00,2,bett,An older clue,haus".to_vec(),
        ] {
            assert_eq!(Table::parse(&bytes).unwrap().card(BED), Some(CARD));
        }
    }

    #[test]
    fn other_rows_and_columns_stay() {
        let text = "Word,Clue,Topic,Box,Due,Notes\nBett,A river's,nature,5,2027-02-01,'=hard\n";
        let mut table = Table::parse(text.as_bytes()).unwrap();
        assert_eq!(table.card(BED), None);
        table.set(BED, Some(CARD));
        let saved = String::from_utf8(table.to_csv()).unwrap().replace(['"', '\r', '\u{feff}'], "");
        assert_eq!(saved, format!("{text}Bett,Darin schläfst du,haus,2,2027-01-03,\n"));
        table.set(BED, None);
        assert_eq!(Table::parse(&table.to_csv()).unwrap().rows.len(), 1);
    }

    #[test]
    fn a_fault_names_its_line() {
        let fault = |row: &str| {
            let text = format!("Word,Clue,Topic,Box,Due\r\nox,\"a\nb\",,1,2027-01-01\r\n\r\n{row}");
            Table::parse(text.as_bytes()).err().unwrap()
        };
        assert!(matches!(fault("ant,,,6,2027-01-01"), ProgressFault::BadBox { line: 5, .. }));
        for date in ["1/2/2027", "01/02/27", "03.01.27", ""] {
            let row = format!("ant,,,1,{date}");
            assert!(matches!(fault(&row), ProgressFault::BadDate { line: 5, .. }), "{date}");
        }
        assert!(matches!(Table::parse(b"Word,Clue\nant,"), Err(ProgressFault::NoHeader)));
    }
}
