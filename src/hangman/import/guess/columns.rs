//! Working out which cells of a table are words, clues and topics.

use super::contents::{Content, Contents};
use super::header::Header;
use super::survey::Survey;
use super::{headings, named};
use crate::hangman::import::cell::SPACED_DASHES;
use crate::hangman::import::error::Cause;
use crate::hangman::import::layout::{Layout, Shape, WordCells};
use crate::hangman::import::limits::HEADER_ROWS;
use crate::hangman::import::options::{Options, Role};
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::share::Share;
use crate::hangman::import::split::Split;
use crate::hangman::import::table::{Columns, Row, Table};
use crate::hangman::import::{slashes, synonyms};

/// The columns of `--list`.
const LISTING: [Role; 4] = [Role::Word, Role::Skip, Role::Topic, Role::Clue];

/// What is known of a table beside its cells.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// How its lines were split, unless the format gave cells.
    pub split: Option<&'a Split>,
    /// Whether the format has told its headings from its rows already.
    pub has_marked_headings: bool,
}

/// The layout of a table, and what is wrong with its header if that leaves no word.
pub fn layout(
    table: &Table,
    origin: Origin,
    options: &Options,
    report: &mut Report,
) -> (Layout, Option<Cause>) {
    let chosen = &options.columns[..];
    let known = known_columns(table, origin.split, options, report);
    let has_no_header = known.is_some() || matches!(table.columns, Columns::Fields(_));
    let is_all_words = chosen == [Role::Words] && table.columns != Columns::Named;
    let header = match options.header_rows {
        _ if has_no_header || is_all_words => None,
        Some(count) => Header::among(table, count),
        None => Header::find(table).inspect(|&header| note_header(header, table, report)),
    };
    let header_rows = options.header_rows.unwrap_or(header.map_or(0, |header| header.index + 1));

    let is_typed = table.columns == Columns::Unknown && known.is_none();
    let headings = if is_typed && options.header_rows != Some(0) {
        headings::find(table, header_rows, origin.has_marked_headings)
    } else {
        headings::Headings::default()
    };
    let entries = || {
        let rows = table.rows().enumerate().skip(header_rows);
        let is_entry = |(index, row): &(usize, Row)| {
            !headings.rows.contains(index) && !row.is_comment() && !row.is_rule()
        };
        rows.filter(is_entry).map(|(_, row)| row)
    };
    let survey = Survey::of(table, entries());
    let contents = Contents::of(entries());
    let header = header.filter(|header| !(header.is_alone(table) && survey.has_several_texts()));

    let mut fault = None;
    let shape = if chosen == [Role::Words] && options.header_rows > Some(0) {
        Shape::WordsByTopic
    } else if chosen == [Role::Words] || chosen.is_empty() && known == Some(&[Role::Words]) {
        Shape::Words
    } else if !chosen.is_empty() {
        Shape::Chosen(chosen.to_vec())
    } else if let Some(roles) = known {
        of_format(roles, &contents, report)
    } else if let Columns::Fields(count) = table.columns {
        of_fields(count, &contents, report)
    } else if header.is_some_and(Header::names_topics) {
        Shape::WordsByTopic
    } else if let Some(header) = header {
        Shape::Named(named::roles(header, &contents, report).unwrap_or_else(|cause| {
            fault = Some(cause);
            Vec::new()
        }))
    } else if let Columns::Usual(roles) = &table.columns {
        of_format(roles, &contents, report)
    } else {
        survey.shape(&contents, origin.split, report)
    };
    if let Some(line) = headings.doubtful.filter(|_| options.header_rows.is_none()) {
        report.note(Note::MaybeTitle { line });
    }
    let mut layout = Layout {
        header_rows,
        shape,
        headings: headings.rows,
        has_topic_headings: headings.are_topics,
        word_cells: WordCells::default(),
        has_loose_commas: matches!(origin.split, Some(Split::Delimiter(b',' | b';')))
            && header.is_none_or(|header| header.cells().count() >= survey.usual_width()),
        has_loose_dashes: false,
        numbering: survey.numbering(),
    };
    layout.word_cells.have_clues = chosen.is_empty() && has_clues_in_brackets(&layout, &contents);
    look_at_words(&mut layout, &contents);
    (layout, fault)
}

/// Sets what the commas, slashes and dashes in the column of words mean.
fn look_at_words(layout: &mut Layout, contents: &Contents) {
    let is_word = |&column: &usize| matches!(layout.role(column), Role::Word | Role::Words);
    let column = contents.columns_of(Content::Text).find(is_word);
    let words = column.map_or(&[][..], |column| contents.cells(column));
    let has_own_clues = layout.role(0) != Role::Words && layout.has_clues();
    layout.word_cells.have_synonyms = has_own_clues && synonyms::are_in(words);
    layout.word_cells.have_marked_verbs = slashes::mark_verbs(words);
    // In a table whose columns are sure, a few cells such as `buyer - seller` are pairs of words.
    let dashes = Share::of(words, |cell| SPACED_DASHES.iter().any(|dash| cell.contains(dash)));
    let are_pairs = has_own_clues && !layout.has_loose_commas && !dashes.is_many();
    layout.has_loose_dashes = layout.is_guess() && !are_pairs;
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

fn of_format(roles: &[Role], contents: &Contents, report: &mut Report) -> Shape {
    for column in contents.columns_of(Content::Text).filter(|&column| column >= roles.len()) {
        report.ignore(column + 1);
    }
    Shape::Chosen(roles.to_vec())
}

/// The first field of text is the word, and the next is the clue.
fn of_fields(count: usize, contents: &Contents, report: &mut Report) -> Shape {
    let mut texts = contents.columns_of(Content::Text).filter(|&column| column < count);
    let word = texts.next().unwrap_or_default();
    let clue = texts.next().unwrap_or(word + 1);
    if texts.next().is_some() || contents.look_swapped(word, clue) && clue < count {
        report.note(Note::NoHeader { word: word + 1, clue: clue + 1 });
    }
    let mut roles = vec![Role::Skip; count.max(word + 1)];
    roles[word] = Role::Word;
    if let Some(role) = roles.get_mut(clue) {
        *role = Role::Clue;
    }
    Shape::Chosen(roles)
}

/// Whether the words have their meanings in brackets, and no other clue.
fn has_clues_in_brackets(layout: &Layout, contents: &Contents) -> bool {
    let with_role = |roles: &'static [Role]| {
        contents.columns_of(Content::Text).filter(|&column| roles.contains(&layout.role(column)))
    };
    let has_clues = with_role(&[Role::Clue])
        .any(|clue| with_role(&[Role::Word]).any(|word| contents.filled(clue, word).is_most()));
    let first = with_role(&[Role::Word, Role::Words]).next();
    !has_clues && first.is_some_and(|column| contents.has_meanings_in_brackets(column))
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
    if header.may_hide_entries(table) {
        report.note(Note::Header { line: header.row.line });
    } else if header.looks_like_a_word(table) {
        report.note(header.lone_note());
    }
}
