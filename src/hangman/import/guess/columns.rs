//! Working out which cells of a table are words, clues and topics.

use super::header::Header;
use super::survey::Survey;
use crate::hangman::import::cell::without_marker;
use crate::hangman::import::error::Cause;
use crate::hangman::import::layout::{Layout, Shape};
use crate::hangman::import::limits::HEADER_ROWS;
use crate::hangman::import::names::Name;
use crate::hangman::import::options::{Options, Role};
use crate::hangman::import::report::{Note, Report, excerpt};
use crate::hangman::import::split::Split;
use crate::hangman::import::table::{Columns, Row, Table};

/// The columns of `--list`.
const LISTING: [Role; 4] = [Role::Word, Role::Skip, Role::Topic, Role::Clue];
/// The further columns of the files that hangman writes. They count beside `Word` and `Clue`.
const DETAILS: [(&str, Role); 4] = [
    ("vocabulary", Role::Vocabulary),
    ("article", Role::Article),
    ("translation", Role::Translation),
    ("other answers", Role::Answers),
];
/// A first row is told from a title only above so many words.
const FEWEST_BELOW_TITLE: usize = 4;

/// The layout of a table, and what is wrong with its header if that leaves no word.
pub fn layout(
    table: &Table,
    split: Option<&Split>,
    options: &Options,
    report: &mut Report,
) -> (Layout, Option<Cause>) {
    let chosen = &options.columns[..];
    let known = match &table.columns {
        Columns::Known(roles) => Some(&roles[..]),
        _ if is_listing(table) => {
            let is_exact = split == Some(&Split::Delimiter(b'\t'))
                && first_rows(table).all(|row| row.cells().count() == LISTING.len());
            if chosen.is_empty() && !is_exact {
                report.note(Note::Listing);
            }
            Some(&LISTING[..])
        }
        _ => None,
    };
    let is_all_words = chosen == [Role::Words] && table.columns != Columns::Named;
    let header = match options.header_rows {
        _ if known.is_some() || is_all_words => None,
        Some(count) => Header::among(table, count),
        None => Header::find(table).inspect(|&header| note_header(header, table, report)),
    };
    let header_rows = options.header_rows.unwrap_or(header.map_or(0, |header| header.index + 1));
    let survey = Survey::of(table, header_rows);

    let mut fault = None;
    let shape = match (chosen, known, header, &table.columns) {
        ([Role::Words], ..) if options.header_rows > Some(0) => Shape::WordsByTopic,
        ([Role::Words], ..) | ([], Some([Role::Words]), ..) => Shape::Words,
        ([_, ..], ..) => Shape::Chosen(chosen.to_vec()),
        ([], Some(roles), ..) => named(roles),
        ([], None, Some(header), _) => {
            Shape::Named(named_columns(header, table, report).unwrap_or_else(|cause| {
                fault = Some(cause);
                Vec::new()
            }))
        }
        ([], None, None, Columns::Usual(roles)) => named(roles),
        ([], None, None, _) => survey.shape(report),
    };
    if shape == Shape::Grid && options.header_rows.is_none() {
        note_title(table, report);
    }
    let layout = Layout {
        header_rows,
        shape,
        bare_numbers: survey.has_bare_numbers(),
        letter_markers: survey.has_letter_markers(),
    };
    (layout, fault)
}

fn named(roles: &[Role]) -> Shape {
    Shape::Named(roles.iter().copied().map(Some).collect())
}

fn first_rows(table: &Table) -> impl Iterator<Item = Row<'_>> {
    table.rows().filter(|row| !row.is_comment()).take(HEADER_ROWS)
}

/// Whether it is the output of `--list`.
fn is_listing(table: &Table) -> bool {
    let is_listed = |row: Row| {
        matches!(row.cell(1), "easy" | "medium" | "hard") && matches!(row.cells().count(), 3 | 4)
    };
    first_rows(table).next().is_some() && first_rows(table).all(is_listed)
}

fn note_header(header: Header, table: &Table, report: &mut Report) {
    let line = header.row.line;
    if header.has_titles {
        report.note(Note::Header { line });
    } else if header.looks_like_a_word(table) {
        let text = header.row.filled().map(|(_, cell)| excerpt(cell)).collect();
        report.note(Note::LoneHeader { line, text });
    }
}

/// Tells of a first row that alone has a capital or a space. It is played all the same.
fn note_title(table: &Table, report: &mut Report) {
    let traits: [fn(&str) -> bool; 2] =
        [|text| text.starts_with(char::is_uppercase), |text| text.contains(' ')];
    let mut rows = first_rows(table);
    let Some(first) = rows.next() else { return };
    let below: Vec<Row> = rows.collect();
    let sets_apart = |has_trait: fn(&str) -> bool| {
        let has = |row: Row| row.filled().any(|(_, cell)| has_trait(without_marker(cell)));
        has(first) && !below.iter().copied().any(has)
    };
    if below.len() >= FEWEST_BELOW_TITLE && traits.into_iter().any(sets_apart) {
        report.note(Note::MaybeTitle { line: first.line });
    }
}

fn named_columns(
    header: Header,
    table: &Table,
    report: &mut Report,
) -> Result<Vec<Option<Role>>, Cause> {
    let rows = || {
        let below = table.rows().skip(header.index + 1);
        below.filter(|row| !row.is_comment()).take(HEADER_ROWS)
    };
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
    let has_text =
        |&column: &usize| rows().any(|row| row.cell(column).contains(char::is_alphabetic));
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
    let clues = called(Some(Name::Clue)).into_iter().chain(translations);
    let clue = clues.chain(with_text(Some(Name::Example))).find(|&at| at != word);
    let topic = called(Some(Name::Topic)).first().copied();

    let mut roles = vec![None; cells.len()];
    let is_exact = |column: usize| Name::exact(cells[column]).is_some();
    if is_exact(word) && clue.is_some_and(is_exact) {
        name_details(&cells, &mut roles);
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

fn name_details(cells: &[&str], roles: &mut [Option<Role>]) {
    let column = |name: &str| cells.iter().position(|cell| cell.eq_ignore_ascii_case(name));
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
