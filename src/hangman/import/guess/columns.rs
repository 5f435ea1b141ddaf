//! Working out which cells of a table are words, clues and topics.

use super::header::Header;
use super::named;
use super::survey::Survey;
use crate::hangman::import::cell::without_marker;
use crate::hangman::import::error::Cause;
use crate::hangman::import::layout::{Layout, Shape};
use crate::hangman::import::limits::HEADER_ROWS;
use crate::hangman::import::options::{Options, Role};
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::split::Split;
use crate::hangman::import::table::{Columns, Row, Table};

/// The columns of `--list`.
const LISTING: [Role; 4] = [Role::Word, Role::Skip, Role::Topic, Role::Clue];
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
    let known = known_columns(table, split, options, report);
    let is_all_words = chosen == [Role::Words] && table.columns != Columns::Named;
    let header = match options.header_rows {
        _ if known.is_some() || is_all_words => None,
        Some(count) => Header::among(table, count),
        None => Header::find(table).inspect(|&header| note_header(header, table, report)),
    };
    let header_rows = options.header_rows.unwrap_or(header.map_or(0, |header| header.index + 1));
    let survey = Survey::of(table, header_rows);

    let title = header.filter(|header| header.is_only_a_title(table) && survey.has_several_texts());
    if let Some(title) = title.filter(|_| options.header_rows.is_none()) {
        report.note(title.lone_note());
    }
    let header = header.filter(|_| title.is_none());

    let mut fault = None;
    let shape = if chosen == [Role::Words] && options.header_rows > Some(0) {
        Shape::WordsByTopic
    } else if chosen == [Role::Words] {
        Shape::Words
    } else if !chosen.is_empty() {
        Shape::Chosen(chosen.to_vec())
    } else if let Some(roles) = known {
        of_format(roles)
    } else if let Some(header) = header {
        Shape::Named(named::roles(header, table, report).unwrap_or_else(|cause| {
            fault = Some(cause);
            Vec::new()
        }))
    } else if let Columns::Usual(roles) = &table.columns {
        of_format(roles)
    } else {
        survey.shape(report)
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

/// The columns of a format that has no header.
fn known_columns<'a>(
    table: &'a Table,
    split: Option<&Split>,
    options: &Options,
    report: &mut Report,
) -> Option<&'a [Role]> {
    if let Columns::Known(roles) = &table.columns {
        return Some(roles);
    } else if !is_listing(table) {
        return None;
    }
    let is_exact = split == Some(&Split::Delimiter(b'\t'))
        && first_rows(table).all(|row| row.cells().count() == LISTING.len());
    if options.columns.is_empty() && !is_exact {
        report.note(Note::Listing);
    }
    Some(&LISTING)
}

fn of_format(roles: &[Role]) -> Shape {
    match roles {
        [Role::Words] => Shape::Words,
        _ => Shape::Named(roles.iter().copied().map(Some).collect()),
    }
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
    if header.has_titles {
        report.note(Note::Header { line: header.row.line });
    } else if header.looks_like_a_word(table) {
        report.note(header.lone_note());
    }
}

/// Tells of a first row that is written unlike all the others. It is played all the same.
fn note_title(table: &Table, report: &mut Report) {
    let traits: [fn(&str) -> bool; 3] = [
        |text| text.starts_with(char::is_uppercase),
        |text| text.contains(char::is_lowercase),
        |text| text.contains(' '),
    ];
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
