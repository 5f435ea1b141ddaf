//! Working out which cells of a table are words, clues and topics.

use super::cell::{after_bare_number, before_comment, is_marker, is_number, without_marker};
use super::error::Cause;
use super::header::{HEADER_ROWS, Header};
use super::names::Name;
use super::options::Role;
use super::report::{Reading, Report};
use super::table::{self, Row, Table};

/// Where a row has what, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub topic: Option<usize>,
    /// Cells from here on were not expected, and are reported.
    pub width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Columns(Columns),
    AllWords,
}

pub struct Layout {
    pub shape: Shape,
    /// How many rows are titles and header.
    pub start: usize,
    /// Whether the columns are a guess, for want of a header.
    pub is_guess: bool,
    /// Whether lines are numbered with no dot after the number.
    pub bare_numbers: bool,
}

impl Columns {
    pub fn word_then_clue(word: usize) -> Self {
        Self { word, clue: Some(word + 1), topic: None, width: word + 2 }
    }

    /// The value of `--columns` that swaps word and clue.
    pub fn swapped(self) -> Option<Vec<Role>> {
        let clue = self.clue?;
        let mut roles = vec![Role::Skip; self.word.max(clue).max(self.topic.unwrap_or(0)) + 1];
        (roles[self.word], roles[clue]) = (Role::Clue, Role::Word);
        if let Some(topic) = self.topic {
            roles[topic] = Role::Topic;
        }
        Some(roles)
    }
}

impl Shape {
    fn of(roles: &[Role]) -> Self {
        let column = |wanted| roles.iter().position(|&role| role == wanted);
        column(Role::Word).map_or(Self::AllWords, |word| {
            let (clue, topic) = (column(Role::Clue), column(Role::Topic));
            Self::Columns(Columns { word, clue, topic, width: usize::MAX })
        })
    }
}

/// `chosen` is the value of `--columns`, which may be empty.
pub fn detect(table: &Table, chosen: &[Role], report: &mut Report) -> Result<Layout, Cause> {
    let known = match &table.columns {
        table::Columns::Known(roles) => Some(&roles[..]),
        _ if is_listing(table) => Some(&[Role::Word, Role::Skip, Role::Topic, Role::Clue][..]),
        _ => None,
    };
    let is_all_words = chosen == [Role::Words] && table.columns != table::Columns::Named;
    let header = if known.is_some() || is_all_words { None } else { Header::find(table) };
    let start = header.map_or(0, |header| header.index + 1);
    let rows = table.rows().skip(start).filter(|row| !row.is_comment());
    let survey = Survey::of(rows.clone());
    if let Some(header) = header.filter(|header| header.has_titles) {
        report.note(Reading::Header { line: header.row.line });
    }
    let roles = Some(chosen).filter(|roles| !roles.is_empty()).or(known);
    let shape = match (roles, header) {
        (Some(roles), _) => Shape::of(roles),
        (None, Some(header)) => Shape::Columns(named_columns(header, &rows, report)?),
        (None, None) => survey.shape(report),
    };
    let bare_numbers = survey.bare_numbered * 2 > survey.rows.max(2);
    Ok(Layout { shape, start, is_guess: roles.is_none() && header.is_none(), bare_numbers })
}

/// Whether it is the output of `--list`.
fn is_listing(table: &Table) -> bool {
    let is_listed = |row: Row| {
        matches!(row.cell(1), "easy" | "medium" | "hard") && matches!(row.cells().count(), 3 | 4)
    };
    table.rows().filter(|row| !row.is_comment()).take(HEADER_ROWS).all(is_listed)
}

fn named_columns<'a>(
    header: Header,
    rows: &(impl Iterator<Item = Row<'a>> + Clone),
    report: &mut Report,
) -> Result<Columns, Cause> {
    let line = header.row.line;
    let cells: Vec<&str> = header.cells().collect();
    let exact = |name| {
        (0..cells.len()).filter(|&at| Name::exact(cells[at]) == Some(name)).collect::<Vec<_>>()
    };
    if let Some(&twin) =
        [Name::Word, Name::Clue, Name::Topic].map(exact).iter().find_map(|found| found.get(1))
    {
        return Err(Cause::ColumnTwice { line, name: cells[twin].to_owned() });
    }
    let names: Vec<Option<Name>> = cells.iter().map(|cell| Name::loose(cell)).collect();
    let called = |name: Option<Name>| {
        let exact = name.map(exact).unwrap_or_default();
        exact
            .into_iter()
            .chain((0..names.len()).filter(|&at| names[at] == name))
            .collect::<Vec<_>>()
    };
    let has_text = |&column: &usize| {
        rows.clone().take(HEADER_ROWS).any(|row| row.cell(column).contains(char::is_alphabetic))
    };
    let with_text = |name| called(name).into_iter().filter(has_text).collect::<Vec<_>>();
    let (words, languages) = (with_text(Some(Name::Word)), with_text(Some(Name::Language)));
    // With no name for the word, two languages are the best evidence, and then the order.
    let mut others = languages.clone();
    if languages.len() < 2 {
        others.extend(with_text(None));
        others.sort_unstable();
    }
    let word = words.first().or(others.first()).copied().or(exact(Name::Word).first().copied());
    let word = word.ok_or(Cause::NoWordColumn { line })?;
    // Beside a column called Word, one with an unknown name is not taken for the clue.
    let rest = if words.is_empty() { others } else { words };
    let translations = languages.into_iter().chain(rest);
    let clue = called(Some(Name::Clue)).into_iter().chain(translations).find(|&at| at != word);
    let topic = called(Some(Name::Topic)).first().copied();
    if [Some(word), clue, topic].into_iter().flatten().any(|at| Name::exact(cells[at]).is_none()) {
        report.note(Reading::LooseHeader { line, word: word + 1, clue: clue.map(|at| at + 1) });
    }
    Ok(Columns { word, clue, topic, width: header.row.cells().count() })
}

/// What all the rows have in common.
#[derive(Default)]
struct Survey {
    rows: usize,
    /// The most cells in a row, without its numbering.
    widest: usize,
    /// The same, without any number.
    most_texts: usize,
    /// The fewest empty cells before a row's first.
    margin: Option<usize>,
    numbered: usize,
    bare_numbered: usize,
    /// Rows with two numbered words.
    side_by_side: usize,
    has_phrase: bool,
}

impl Survey {
    fn of<'a>(rows: impl Iterator<Item = Row<'a>>) -> Self {
        let mut survey = Self::default();
        rows.for_each(|row| survey.add(row));
        survey
    }

    fn add(&mut self, row: Row) {
        let (mut width, mut texts, mut numbered, mut after_marker) = (0, 0, 0, false);
        for (column, cell) in row.filled() {
            let uncommented = before_comment(cell);
            let text = uncommented.unwrap_or(cell);
            self.margin = Some(self.margin.map_or(column, |margin| margin.min(column)));
            if is_marker(text) || is_number(text) {
                self.numbered += usize::from(width == 0 && !after_marker);
                width += usize::from(width > 0);
                after_marker = true;
            } else if !text.is_empty() {
                let unnumbered = after_bare_number(text).filter(|_| width == 0);
                self.bare_numbered += usize::from(unnumbered.is_some());
                let word = without_marker(unnumbered.unwrap_or(text));
                self.has_phrase = self.has_phrase || word.contains(char::is_whitespace);
                let has_number = word.len() < text.len() && text.starts_with(char::is_numeric);
                numbered += usize::from(after_marker || has_number);
                (width, texts, after_marker) = (width + 1, texts + 1, false);
            }
            if uncommented.is_some() {
                break;
            }
        }
        self.rows += usize::from(width > 0);
        self.side_by_side += usize::from(numbered > 1 && numbered == texts);
        self.widest = self.widest.max(width);
        self.most_texts = self.most_texts.max(texts);
    }

    fn shape(&self, report: &mut Report) -> Shape {
        let is_grid =
            self.most_texts > 2 && !self.has_phrase || self.rows == 1 && self.most_texts > 3;
        if self.widest < 2 {
            Shape::AllWords
        } else if is_grid || self.side_by_side > 0 && self.side_by_side * 2 >= self.rows {
            report.note(Reading::AllCellsAreWords);
            Shape::AllWords
        } else {
            report.note(Reading::SecondColumnIsClue);
            let numbering = usize::from(self.numbered * 2 > self.rows);
            Shape::Columns(Columns::word_then_clue(self.margin.unwrap_or_default() + numbering))
        }
    }
}
