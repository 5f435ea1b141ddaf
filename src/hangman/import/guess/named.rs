//! From the names in a header, and the cells below them, to the role of each column.

use super::contents::{Content, Contents};
use super::header::Header;
use crate::hangman::import::error::Cause;
use crate::hangman::import::names::Name;
use crate::hangman::import::options::Role;
use crate::hangman::import::report::{Note, Report};

/// The further columns of the files that hangman writes. They count beside `Word` and `Clue`.
const DETAILS: [(&str, Role); 4] = [
    ("vocabulary", Role::Vocabulary),
    ("article", Role::Article),
    ("translation", Role::Translation),
    ("other answers", Role::Answers),
];

/// The role of each column of the header.
pub fn roles(header: Header, contents: &Contents, report: &mut Report) -> Result<Vec<Role>, Cause> {
    let line = header.row.line;
    let columns = NamedColumns {
        cells: header.cells().collect(),
        names: header.cells().map(Name::loose).collect(),
        contents,
    };
    if let Some(name) = columns.repeated_name() {
        return Err(Cause::ColumnTwice { line, name: name.to_owned() });
    }
    let candidates = columns.candidates();
    let word = candidates.first().copied().or_else(|| columns.exactly(Name::Word).next());
    let word = word.ok_or(Cause::NoWordColumn { line })?;
    let clue = columns.clue(word, &candidates);
    let topic = columns.called(Some(Name::Topic)).next();

    let is_exact = |column: usize| Name::exact(columns.cells[column]).is_some();
    let mut roles = vec![Role::Skip; columns.cells.len()];
    if is_exact(word) && clue.is_some_and(is_exact) {
        columns.add_details(&mut roles);
    }
    for (column, role) in [(topic, Role::Topic), (clue, Role::Clue), (Some(word), Role::Word)] {
        if let Some(column) = column {
            roles[column] = role;
        }
    }
    if header.is_guess || columns.is_in_doubt(word, clue) {
        report.note(Note::LooseHeader { line, word: word + 1, clue: clue.map(|at| at + 1) });
    }
    Ok(roles)
}

/// A header's cells and their meanings, with what is below them.
struct NamedColumns<'a> {
    cells: Vec<&'a str>,
    names: Vec<Option<Name>>,
    contents: &'a Contents<'a>,
}

impl<'a> NamedColumns<'a> {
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
            columns.sort_by_key(|&column| (self.contents.kind(column) != Content::Text, column));
        }
        columns
    }

    /// The column of meanings, by its name or else by its cells.
    fn clue(&self, word: usize, candidates: &[usize]) -> Option<usize> {
        let is_text = |&column: &usize| self.contents.kind(column) == Content::Text;
        let unknown: Vec<usize> = self.called(None).filter(is_text).collect();
        let has_meanings = |&column: &usize| {
            self.contents.has_meanings(column, word)
                || unknown.len() == 1 && !self.contents.has_forms_of(column, word)
        };
        (self.exactly(Name::Clue))
            .chain(self.with_text(Some(Name::Clue)))
            .chain(self.with_text(Some(Name::Language)))
            .chain(candidates.iter().copied().filter(is_text))
            .chain(self.with_text(Some(Name::Example)))
            .chain(unknown.iter().copied().filter(has_meanings))
            .chain(candidates.iter().copied())
            .chain(self.called(Some(Name::Clue)))
            .find(|&column| column != word)
    }

    /// Whether the names leave it open that another column is the word or the clue.
    fn is_in_doubt(&self, word: usize, clue: Option<usize>) -> bool {
        let is_rival = |column: usize| {
            let name = self.names.get(column).copied().flatten();
            column != word
                && Some(column) != clue
                && matches!(name, None | Some(Name::Word | Name::Language))
                // A label beside each block is no column of words or clues.
                && !self.contents.filled(column, word).is_hardly_any()
        };
        let is_word_named = matches!(self.names[word], Some(Name::Word | Name::Language));
        let is_clue_named = clue.is_some_and(|clue| self.names[clue] == Some(Name::Clue));
        let has_rival = self.contents.columns_of(Content::Text).any(is_rival);
        let looks_wrong = |clue| {
            self.contents.kind(clue) != Content::Text || self.contents.look_swapped(word, clue)
        };
        let filled = |column| self.contents.filled(column, word);
        let is_full = |column| column != word && filled(column).is_nearly_all();
        let lacks_clues = |clue| {
            !filled(clue).is_nearly_all() && self.contents.columns_of(Content::Text).any(is_full)
        };
        !is_clue_named && clue.is_some_and(lacks_clues)
            || has_rival && !(is_word_named && is_clue_named && !self.has_twin(word))
            || !is_word_named && !is_clue_named && clue.is_some_and(looks_wrong)
    }

    /// Whether another column is named after a language, as this one is.
    fn has_twin(&self, column: usize) -> bool {
        let language = Some(Name::Language);
        self.names[column] == language && self.called(language).nth(1).is_some()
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
        self.called(name).filter(|&column| self.contents.has_letters(column))
    }

    fn add_details(&self, roles: &mut [Role]) {
        let column = |name| self.cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
        for (name, role) in DETAILS {
            if let Some(column) = column(name) {
                roles[column] = role;
            }
        }
    }
}
