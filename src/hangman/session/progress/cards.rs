//! The rows of a progress file as cards, and which row is which word's.

use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::NaiveDate;
use unicode_normalization::UnicodeNormalization;

use super::card::{Card, LAST_BOX};
use super::dates::{self, DateReader, Unreadable};
use crate::hangman::error::RecordFault;
use crate::hangman::session::table::Table;
use crate::hangman::words::{Language, topics};

const WORD: &str = "Word";
const CLUE: &str = "Clue";
const TOPIC: &str = "Topic";
const BOX: &str = "Box";
const DUE: &str = "Due";
const LANGUAGE: &str = "Language";
const FIRST_PLAYED: &str = "First played";
const LAST_PLAYED: &str = "Last played";

/// The columns that make a file a progress file. One from 0.3.0 gains the others.
pub const COLUMNS: [&str; 5] = [WORD, CLUE, TOPIC, BOX, DUE];
const DATE_COLUMNS: [&str; 3] = [DUE, FIRST_PLAYED, LAST_PLAYED];

/// A word of some list. It is known by its language and how it is written.
#[derive(Clone)]
pub struct Name {
    /// `None` where that is not known, as in a row from 0.3.0.
    pub language: Option<String>,
    pub word: String,
    pub clue: String,
    pub topic: String,
}

#[derive(Default)]
pub struct Cards {
    /// By the word in capitals.
    rows: HashMap<String, Vec<Row>>,
}

struct Row {
    /// Its place in the table.
    index: usize,
    name: Name,
    card: Card,
}

impl Cards {
    /// A row with no word is the player's own, and is passed over.
    pub fn read(table: &Table) -> Result<Self, RecordFault> {
        let indices = (0..table.row_count()).filter(|&row| !table.get(row, WORD).is_empty());
        let date_cells = |row| DATE_COLUMNS.map(|column| table.get(row, column));
        let dates = DateReader::new(indices.clone().flat_map(date_cells));
        let mut cards = Self::default();
        for index in indices {
            let card = read_card(table, index, &dates)?;
            cards.add(Row { index, name: read_name(table, index), card });
        }
        Ok(cards)
    }

    pub fn get(&self, name: &Name) -> Option<Card> {
        self.find(name).map(|row| row.card)
    }

    pub fn count_new_on(&self, day: NaiveDate) -> usize {
        self.rows.values().flatten().filter(|row| row.card.first_played == Some(day)).count()
    }

    /// Gives a word its card, here and in the table that these cards were read from.
    pub fn set(&mut self, table: &mut Table, name: &Name, card: Card) {
        let found = self.find(name).map(|row| row.index);
        let index =
            found.unwrap_or_else(|| table.push(&[(CLUE, &name.clue), (TOPIC, &name.topic)]));
        table.set(index, WORD, &name.word);
        if let Some(language) = &name.language {
            table.set(index, LANGUAGE, language);
        }
        write_card(table, index, card);
        self.forget(name, index);
        self.add(Row { index, name: read_name(table, index), card });
    }

    /// Makes a word new again.
    pub fn remove(&mut self, table: &mut Table, name: &Name) {
        let Some(index) = self.find(name).map(|row| row.index) else { return };
        table.remove(index);
        self.forget(name, index);
        for row in self.rows.values_mut().flatten().filter(|row| row.index > index) {
            row.index -= 1;
        }
    }

    /// Puts every date in our form, since the one that settled the others may just have changed.
    pub fn rewrite_dates(&self, table: &mut Table) {
        for row in self.rows.values().flatten() {
            write_card(table, row.index, row.card);
        }
    }

    fn add(&mut self, row: Row) {
        self.rows.entry(row.name.word.to_uppercase()).or_default().push(row);
    }

    fn forget(&mut self, name: &Name, index: usize) {
        if let Some(rows) = self.rows.get_mut(&name.word.to_uppercase()) {
            rows.retain(|row| row.index != index);
        }
    }

    /// Of the rows that fit, one with a language comes first, and then one with the same clue.
    fn find(&self, name: &Name) -> Option<&Row> {
        let rows = self.rows.get(&name.word.to_uppercase())?;
        rows.iter().filter(|row| fits(&row.name, name)).min_by_key(
            |Row { name: own, index, .. }| {
                (own.language.is_none(), own.word != name.word, own.clue != name.clue, *index)
            },
        )
    }
}

/// Whether a row is this word's. Their words differ in capitals at most.
fn fits(row: &Name, name: &Name) -> bool {
    let has_same_clue = row.clue == name.clue;
    // Spreadsheets turn "true", "wahr" and "vrai" into capitals.
    let is_written_alike =
        row.word == name.word || has_same_clue && row.word == name.word.to_uppercase();
    match (&row.language, &name.language) {
        (Some(own), Some(language)) => is_written_alike && own == language,
        (_, None) => is_written_alike,
        // 0.3.0 kept no language, so the clue or the topic must show that it is the same word.
        (None, Some(_)) if has_same_clue => is_written_alike || !row.clue.is_empty(),
        (None, Some(language)) => {
            let is_foreign = || BUILT_IN_CLUES.get(&row.clue).is_some_and(|own| own != language);
            let has_its_topic = row.topic == name.topic || topics::is_of(language, &row.topic);
            is_written_alike && has_its_topic && !is_foreign()
        }
    }
}

/// The language of each built-in clue. English and French both have "air" under "nature".
static BUILT_IN_CLUES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut clues = HashMap::new();
    for code in Language::built_in() {
        if let Ok(list) = Language::of(code).and_then(|language| language.words()) {
            clues.extend(list.entries().iter().map(|entry| (entry.clue().to_string(), code)));
        }
    }
    clues
});

fn read_name(table: &Table, row: usize) -> Name {
    let text = |column| table.get(row, column).nfc().collect::<String>();
    Name {
        language: Some(text(LANGUAGE).to_lowercase()).filter(|code| !code.is_empty()),
        word: text(WORD),
        clue: text(CLUE),
        topic: text(TOPIC),
    }
}

fn read_card(table: &Table, row: usize, dates: &DateReader) -> Result<Card, RecordFault> {
    let line = table.line(row);
    let text = |column| table.get(row, column).to_owned();
    let date = |column| {
        dates.read(table.get(row, column)).map_err(|unreadable| match unreadable {
            Unreadable::NoDate => RecordFault::BadDate { line, text: text(column) },
            Unreadable::Ambiguous => RecordFault::AmbiguousDate { line, text: text(column) },
        })
    };
    let date_if_any = |column| (!table.get(row, column).is_empty()).then(|| date(column));
    let box_number = text(BOX).parse().ok().filter(|number| (1..=LAST_BOX).contains(number));
    Ok(Card {
        box_number: box_number.ok_or_else(|| RecordFault::BadBox { line, text: text(BOX) })?,
        due: date(DUE)?,
        first_played: date_if_any(FIRST_PLAYED).transpose()?,
        last_played: date_if_any(LAST_PLAYED).transpose()?,
    })
}

fn write_card(table: &mut Table, row: usize, card: Card) {
    table.set(row, BOX, &card.box_number.to_string());
    let dates = [Some(card.due), card.first_played, card.last_played];
    for (column, date) in DATE_COLUMNS.into_iter().zip(dates) {
        table.set(row, column, &date.map(dates::write).unwrap_or_default());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The box of `language|word|clue|topic`, among rows of `Word,Clue,Topic,Language,Box`.
    fn box_of(name: &str, rows: &[&str]) -> Option<usize> {
        let rows: Vec<String> = rows.iter().map(|row| format!("{row},2027-01-03")).collect();
        let text = format!("Word,Clue,Topic,Language,Box,Due\n{}", rows.join("\n"));
        let cards = Cards::read(&Table::parse(text.as_bytes(), &COLUMNS).unwrap()).unwrap();
        let [language, word, clue, topic] =
            [0, 1, 2, 3].map(|at| name.split('|').nth(at).unwrap().to_owned());
        let language = Some(language).filter(|code| !code.is_empty());
        cards.get(&Name { language, word, clue, topic }).map(|card| card.box_number)
    }

    #[test]
    fn a_word_is_known_by_its_language_and_how_it_is_written() {
        let rows = ["Essen,food,,de,2", "essen,eat,,DE,3", "tennis,,sport,fr,4", "WAHR,true,,de,5"];
        for (name, wanted) in [
            ("de|Essen|another clue|another topic", Some(2)),
            ("de|essen|food|", Some(3)),
            ("en|tennis||sport", None),
            ("fr|Tennis||sport", None),
            ("|tennis||", Some(4)),
            ("de|wahr|true|", Some(5)),
            ("de|Wahr|a name|", None),
        ] {
            assert_eq!(box_of(name, &rows), wanted, "{name}");
        }
    }

    #[test]
    fn a_row_without_a_language_goes_by_its_clue_or_its_topic() {
        let rows = [
            "bank,money,,,2",
            "bank,river,,,3",
            "Tennis,Ein Spiel,sport,,4",
            "chat,cat,pets,,5",
            "oben,Nicht da unten,reisen,,3",
        ];
        for (name, wanted) in [
            ("en|bank|river|nature", Some(3)),
            ("en|bank|money; river|", Some(2)),
            ("de|Tennis|Ein Ballspiel|sport", Some(4)),
            ("en|tennis|A game|sport", None),
            ("de|oben|A newer clue|position", Some(3)),
            ("en|oben|A newer clue|position", None),
            ("fr|Chat|cat|", Some(5)),
            ("en|chat|Talk|people", None),
        ] {
            assert_eq!(box_of(name, &rows), wanted, "{name}");
        }
    }

    #[test]
    fn a_row_with_a_built_in_clue_is_of_that_language() {
        let list = Language::of("fr").unwrap().words().unwrap();
        let clue = list.entries().iter().find(|entry| !entry.clue().contains(',')).unwrap().clue();
        let row = format!("air,{clue},nature,,4");
        assert_eq!(box_of("fr|air|A newer clue|nature", &[&row]), Some(4));
        assert_eq!(box_of("en|air|You breathe it|nature", &[&row]), None);
    }
}
