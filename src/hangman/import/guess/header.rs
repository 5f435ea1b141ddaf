//! Finding the row that names a table's columns.

use super::contents::{Contents, is_latin};
use crate::hangman::import::cell::is_number;
use crate::hangman::import::limits::{HEADER_COLUMNS, HEADER_ROWS, MOST_TITLES};
use crate::hangman::import::names::{Name, is_exact_header};
use crate::hangman::import::report::{Note, excerpt};
use crate::hangman::import::table::{Columns, Row, Table};

/// A longer cell is a clue, and not the name of a column.
const MOST_WORDS_IN_NAME: usize = 3;
/// So many cells show what a column is like.
const FEWEST_CELLS: usize = 3;

#[derive(Clone, Copy)]
pub struct Header<'a> {
    pub row: Row<'a>,
    /// Its place among the table's rows.
    pub index: usize,
    /// Whether it has no known name, and is only unlike the rows below it.
    pub is_guess: bool,
}

impl<'a> Header<'a> {
    pub fn find(table: &'a Table) -> Option<Self> {
        if table.columns == Columns::Named {
            return table.rows().next().map(|row| Self { row, index: 0, is_guess: false });
        }
        // `#,Word,Clue` is no comment, but a header whose first column holds numbers.
        let is_kept = |row: Row| {
            let is_header = || row.cell(0) == "#" && names(row).any(|name| name != Name::Other);
            (!row.is_comment() || is_header()) && !row.is_rule() && !is_unnamed(row)
        };
        let rows: Vec<(usize, Row)> =
            table.rows().enumerate().filter(|&(_, row)| is_kept(row)).take(HEADER_ROWS).collect();
        let width = |row: Row| row.filled().take(HEADER_COLUMNS).count();
        let is_exact = |&(_, row): &(usize, Row)| is_exact_header(row.cells().take(HEADER_COLUMNS));
        // Other names count only in the first row, or in the first that has several cells.
        let first_wide = rows.iter().position(|&(_, row)| width(row) > 1).unwrap_or_default();
        let is_loose = |&place: &usize| {
            let below = rows.get(place + 1).map(|&(_, row)| row);
            rows.get(place).is_some_and(|&(_, row)| is_loose_header(row, below, place > 0))
        };
        let loose = [first_wide, 0].into_iter().find(is_loose);
        let exact = rows.iter().position(is_exact);
        let is_alone = |place: usize| width(rows[place].1) == 1;
        let place =
            loose.filter(|&place| exact.is_none_or(|exact| place < exact && !is_alone(place)));
        let header =
            |place: usize, is_guess| Self { row: rows[place].1, index: rows[place].0, is_guess };
        if let Some(place) = place.or(exact) {
            return Some(header(place, false));
        }
        let below = rows.iter().skip(first_wide + 1).map(|&(_, row)| row);
        let &(_, row) = rows.get(first_wide).filter(|_| first_wide <= MOST_TITLES)?;
        is_unlike_its_columns(row, &Contents::of(below)).then(|| header(first_wide, true))
    }

    /// The row that names the columns among the first `count`, which the player says are no words.
    pub fn among(table: &'a Table, count: usize) -> Option<Self> {
        let found = Self::find(table).filter(|header| header.index < count);
        found.or_else(|| {
            let index = count.checked_sub(1)?;
            let row = table.row(index)?;
            let tells_columns = names(row).any(|name| name != Name::Other);
            tells_columns.then_some(Self { row, index, is_guess: false })
        })
    }

    /// Whether it is one cell that could as well be the first word: `word` above `work`.
    pub fn looks_like_a_word(self, table: &Table) -> bool {
        let Some((column, name)) = self.lone_cell() else { return false };
        let below = table.row(self.index + 1).map_or("", |row| row.cell(column));
        let stands_out =
            name.starts_with(char::is_uppercase) && !below.starts_with(char::is_uppercase);
        table.columns != Columns::Named && !stands_out
    }

    /// Whether it is one cell such as `Vocabulary`, which says nothing about further columns.
    pub fn is_alone(self, table: &Table) -> bool {
        table.columns != Columns::Named && self.lone_cell().is_some()
    }

    /// Whether it is like `Week 1,Week 2`, above columns that are all words.
    pub fn names_topics(self) -> bool {
        let cells = || self.row.filled().map(|(_, cell)| cell);
        self.is_guess && cells().all(|cell| is_numbered_name(cell) && cell.contains(' '))
    }

    /// Whether the rows above it are too many or too wide to be only titles.
    pub fn may_hide_entries(self, table: &Table) -> bool {
        let above = table.rows().take(self.index);
        let mut above = above.filter(|&row| !row.is_comment() && !is_unnamed(row));
        let width = self.row.filled().count().max(2);
        above.clone().count() > MOST_TITLES || above.any(|row| row.filled().count() >= width)
    }

    /// The note that its one cell is not played.
    pub fn lone_note(self) -> Note {
        let text = self.row.filled().map(|(_, cell)| excerpt(cell)).collect();
        Note::LoneHeader { line: self.row.line, text }
    }

    fn lone_cell(self) -> Option<(usize, &'a str)> {
        let mut cells = self.row.filled();
        cells.next().filter(|_| cells.next().is_none())
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        self.row.cells().take(HEADER_COLUMNS)
    }
}

/// What pandas and Excel write for a header that a table does not have.
fn is_unnamed(row: Row) -> bool {
    row.filled().all(|(_, cell)| {
        ["Unnamed: ", "Column"].iter().any(|start| cell.strip_prefix(start).is_some_and(is_number))
    })
}

fn is_numbered_name(cell: &str) -> bool {
    cell.starts_with(char::is_alphabetic) && cell.ends_with(|c: char| c.is_ascii_digit())
}

/// Whether short names stand above numbers or another alphabet, or numbered names above words.
fn is_unlike_its_columns(row: Row, below: &Contents) -> bool {
    let cells: Vec<(usize, &str)> = row.filled().take(HEADER_COLUMNS).collect();
    let is_name = |&(_, cell): &(usize, &str)| {
        cell.contains(char::is_alphabetic) && cell.split(' ').count() <= MOST_WORDS_IN_NAME
    };
    let are_all = |column, has_trait: &dyn Fn(&str) -> bool| {
        let share = below.share(column, has_trait);
        share.count >= FEWEST_CELLS && share.count == share.total
    };
    let is_all_latin = cells.iter().all(|&(_, cell)| is_latin(cell));
    let is_unlike = |&(column, name): &(usize, &str)| {
        are_all(column, &is_number)
            || !is_latin(name) && are_all(column, &is_latin)
            || is_all_latin && are_all(column, &|cell| !is_latin(cell))
    };
    let is_numbered = |&(column, name): &(usize, &str)| {
        is_numbered_name(name) && below.share(column, is_numbered_name).is_hardly_any()
    };
    cells.len() > 1
        && cells.iter().all(is_name)
        && (cells.iter().any(is_unlike) || cells.iter().all(is_numbered))
}

fn names(row: Row) -> impl Iterator<Item = Name> {
    row.cells().take(HEADER_COLUMNS).filter_map(Name::loose)
}

/// Names such as `Term` are also words that a list may teach, so one of them is not enough.
fn is_loose_header(row: Row, below: Option<Row>, has_titles: bool) -> bool {
    let cells: Vec<(usize, &str)> = row.filled().take(HEADER_COLUMNS).collect();
    let names: Vec<Name> = names(row).collect();
    let count = |name| names.iter().filter(|&&found| found == name).count();
    let (words, clues, languages) = (count(Name::Word), count(Name::Clue), count(Name::Language));
    let is_word = |cell: &str| ["word", "words"].iter().any(|name| cell.eq_ignore_ascii_case(name));
    let Some(below) = below else {
        // With nothing below it, only a row of nothing but names is a header.
        return cells.iter().any(|&(_, cell)| is_word(cell)) && names.len() == cells.len();
    };
    if words + clues + languages == 0
        || languages > 0 && self::names(below).any(|name| name == Name::Language)
    {
        return false;
    }
    let is_over_lower_case = |&(column, _): &(usize, &str)| {
        below.cell(column).starts_with(|c: char| c.is_alphabetic() && !c.is_uppercase())
    };
    let stands_out = cells.iter().all(|(_, cell)| !cell.starts_with(char::is_lowercase))
        && cells
            .iter()
            .any(|cell| cell.1.starts_with(char::is_uppercase) && is_over_lower_case(cell));
    let is_short = |&(_, cell): &(usize, &str)| cell.split(' ').count() <= MOST_WORDS_IN_NAME;
    // "word,palabra" is a word and its translation.
    let is_pair = words == 2 && cells.len() == 2;
    let is_mostly_names = names.len() > 1 && names.len() * 2 > cells.len() && !is_pair;
    let has_word = !is_pair && !has_titles && cells.iter().any(|&(_, cell)| is_word(cell));
    is_mostly_names
        || words + languages > 0 && clues + languages > 0 && words + clues + languages > 1
        || (has_word || stands_out) && cells.iter().all(is_short)
}
