//! From the names in a header to the role of each column.

use super::header::Header;
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::HEADER_ROWS;
use crate::hangman::import::names::Name;
use crate::hangman::import::options::Role;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::table::{Row, Table};

/// The further columns of the files that hangman writes. They count beside `Word` and `Clue`.
const DETAILS: [(&str, Role); 4] = [
    ("vocabulary", Role::Vocabulary),
    ("article", Role::Article),
    ("translation", Role::Translation),
    ("other answers", Role::Answers),
];

/// The role of each column of the header, if it has one.
pub fn roles(
    header: Header,
    table: &Table,
    report: &mut Report,
) -> Result<Vec<Option<Role>>, Cause> {
    let line = header.row.line;
    let columns = NamedColumns::new(header, table);
    if let Some(name) = columns.repeated_name() {
        return Err(Cause::ColumnTwice { line, name: name.to_owned() });
    }
    let candidates = columns.candidates();
    let word = candidates.first().copied().or_else(|| columns.exactly(Name::Word).next());
    let word = word.ok_or(Cause::NoWordColumn { line })?;
    let clue = (columns.called(Some(Name::Clue)))
        .chain(columns.with_text(Some(Name::Language)))
        .chain(candidates)
        .chain(columns.with_text(Some(Name::Example)))
        .find(|&column| column != word);
    let topic = columns.called(Some(Name::Topic)).next();

    let is_exact = |column: usize| Name::exact(columns.cells[column]).is_some();
    let mut roles = vec![None; columns.cells.len()];
    if is_exact(word) && clue.is_some_and(is_exact) {
        columns.add_details(&mut roles);
    }
    for (column, role) in [(topic, Role::Topic), (clue, Role::Clue), (Some(word), Role::Word)] {
        if let Some(column) = column {
            roles[column] = Some(role);
        }
    }
    if ![Some(word), clue, topic].into_iter().flatten().all(is_exact) {
        report.note(Note::LooseHeader { line, word: word + 1, clue: clue.map(|at| at + 1) });
    }
    Ok(roles)
}

/// A header's cells and their meanings, with the first rows below it.
struct NamedColumns<'a> {
    cells: Vec<&'a str>,
    names: Vec<Option<Name>>,
    below: Vec<Row<'a>>,
}

impl<'a> NamedColumns<'a> {
    fn new(header: Header<'a>, table: &'a Table) -> Self {
        let below = table.rows().skip(header.index + 1).filter(|row| !row.is_comment());
        Self {
            cells: header.cells().collect(),
            names: header.cells().map(Name::loose).collect(),
            below: below.take(HEADER_ROWS).collect(),
        }
    }

    /// The second `Word`, `Clue` or `Topic`.
    fn repeated_name(&self) -> Option<&'a str> {
        let mut names = [Name::Word, Name::Clue, Name::Topic].into_iter();
        names.find_map(|name| self.exactly(name).nth(1)).map(|column| self.cells[column])
    }

    /// The columns that may hold the word, the likeliest first. The next may then hold the clue.
    fn candidates(&self) -> Vec<usize> {
        let words: Vec<usize> = self.with_text(Some(Name::Word)).collect();
        if !words.is_empty() {
            return words;
        }
        // With no name for the word, two languages are the best evidence, and then the order.
        let mut columns: Vec<usize> = self.with_text(Some(Name::Language)).collect();
        if columns.len() < 2 {
            columns.extend(self.with_text(None));
            columns.sort_unstable();
        }
        columns
    }

    fn exactly(&self, name: Name) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&column| Name::exact(self.cells[column]) == Some(name))
    }

    /// The columns whose name means this, with the exact name first. `None` is an unknown name.
    fn called(&self, name: Option<Name>) -> impl Iterator<Item = usize> {
        let exact = name.into_iter().flat_map(|name| self.exactly(name));
        exact.chain((0..self.names.len()).filter(move |&column| self.names[column] == name))
    }

    fn with_text(&self, name: Option<Name>) -> impl Iterator<Item = usize> {
        self.called(name).filter(|&column| {
            self.below.iter().any(|row| row.cell(column).contains(char::is_alphabetic))
        })
    }

    fn add_details(&self, roles: &mut [Option<Role>]) {
        let column = |name| self.cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        for (name, role) in DETAILS {
            if let Some(column) = column(name) {
                roles[column] = Some(role);
            }
        }
        // An export's levels are worked out again from its words, so nothing is lost with them.
        if let (Some(level), Some(_)) = (column("level"), column("vocabulary")) {
            roles[level] = Some(Role::Skip);
        }
    }
}
