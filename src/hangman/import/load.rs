//! The three steps, one after the other.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use super::apply::{Output, RowContext, RowReader};
use super::collect::Collector;
use super::corrections::RowId;
use super::document::{Body, Lines, Part};
use super::error::Cause;
use super::file::File;
use super::formats::{self, Input};
use super::guess::Origin;
use super::layout::Layout;
use super::limits::{Budget, FILE_LIMIT};
use super::options::{Options, RowSeparator};
use super::outcome::Outcome;
use super::report::{Note, Report};
use super::split::{self, Split};
use super::table::{BREAK, Columns, Table};
use super::{corrected, csv_file, guess};
use crate::hangman::words::{Language, WordList};

/// A file that cannot be played.
#[derive(Debug)]
pub struct Error {
    pub path: PathBuf,
    pub cause: Cause,
    /// The file, if another reading of it may give words.
    pub file: Option<Box<File>>,
}

impl Error {
    pub fn new(path: &Path, cause: Cause) -> Self {
        Self { path: path.to_owned(), cause, file: None }
    }
}

impl File {
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::read(path).map_err(|cause| Error::new(path, cause))
    }
}

/// A list of at least one word, and how it was read.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub list: WordList,
    pub file: File,
    /// The options that give this list.
    pub options: Options,
    pub report: Report,
}

/// A file's tables and their reading, for the player to look at and correct.
#[derive(Debug)]
pub struct Review {
    /// What `--sheet` calls each sheet of the file, whether it is read or not.
    pub sheet_names: Vec<String>,
    /// The encoding that it was read in, if it is text.
    pub encoding: Option<&'static Encoding>,
    /// Whether it is lines of text, which any separator can split.
    pub is_plain_text: bool,
    /// The sheets that are read.
    pub sheets: Vec<Sheet>,
    /// An error here is one that another reading may mend.
    pub result: Result<Loaded, Error>,
}

#[derive(Debug)]
pub struct Sheet {
    /// Its place among all the sheets of the file.
    pub index: usize,
    pub table: Table,
    /// How its lines were split, unless the format gave cells.
    pub split: Option<Split>,
    pub layout: Layout,
    /// One of each for each row.
    pub ids: Vec<RowId>,
    pub outcomes: Vec<Outcome>,
}

/// Reads the word list at `path`.
pub fn load(path: &Path, options: &Options, language: &Language) -> Result<Loaded, Error> {
    // Checked first, so that nobody waits for a pipe only to hear of this.
    if !options.has_valid_columns() {
        return Err(Error::new(path, Cause::BadColumns));
    }
    Loaded::read(&File::open(path)?, options, language)
}

impl Loaded {
    pub fn read(file: &File, options: &Options, language: &Language) -> Result<Self, Error> {
        read(file, options, language, Keep::List)
            .map_err(|cause| Error::new(&file.path, cause))?
            .result
    }

    /// The same file, read in the letters of another language.
    pub fn in_language(&self, language: &Language) -> Result<Self, Error> {
        Self::read(&self.file, &self.options, language)
    }

    /// Whether it has words or corrections that no file holds.
    pub fn is_unsaved(&self) -> bool {
        self.file.typed_text().is_some() || self.options.is_corrected
    }

    /// The list as a CSV file that reads back the same, with no note.
    pub fn to_csv(&self) -> Vec<u8> {
        csv_file::of_list(&self.list)
    }
}

impl Review {
    /// Fails only if the file gives no table at all.
    pub fn of(file: &File, options: &Options, language: &Language) -> Result<Self, Error> {
        read(file, options, language, Keep::Tables).map_err(|cause| Error::new(&file.path, cause))
    }
}

/// The tables take more memory than the list, so they are kept only to be shown.
#[derive(Clone, Copy, PartialEq)]
enum Keep {
    List,
    Tables,
}

fn read(file: &File, options: &Options, language: &Language, keep: Keep) -> Result<Review, Cause> {
    if file.bytes.len() > FILE_LIMIT {
        return Err(Cause::TooLarge);
    }
    let letters = language.letters();
    let mut report = Report::default();
    let input = Input { bytes: &file.bytes, extension: &file.extension(), options, letters };
    let document = formats::document(&input, &mut report)?;
    let sheet_names = guess::sheet_names(&document.parts);
    let wanted =
        guess::wanted_parts(&document.parts, &sheet_names, options.sheet.as_deref(), &mut report)?;
    let is_one_of_several = wanted.iter().filter(|&&is_wanted| is_wanted).count() > 1;
    let outline = document.has_sections().then_some(&document.outline);

    let built_in = options.borrow_clues.then(|| language.words()).transpose();
    let built_in = built_in.map_err(|_| Cause::NoCluesToBorrow)?;
    let mut collector = Collector::new(letters);
    let mut budget = Budget::for_file(file.bytes.len());
    let mut sheets = Vec::new();
    let mut have_clues = BTreeSet::new();
    let mut fault = None;
    let mut is_split = false;
    let mut has_other_rows = false;
    for (index, part) in document.parts.into_iter().enumerate().filter(|&(at, _)| wanted[at]) {
        let Part { name, is_topic, body, .. } = part;
        let own = options.for_sheet(index);
        let (table, split) = cells(body, &own, &mut report);
        let table = guess::stack_tables(table, &own);
        let (table, ids) = if keep == Keep::Tables || !options.corrections.is_empty() {
            corrected::table(&table, index, &options.corrections)
        } else {
            (table, Vec::new())
        };
        let origin = Origin { split: split.as_ref(), has_marked_headings: outline.is_some() };
        let (mut layout, header_fault) = guess::layout(&table, origin, &own, &mut report);
        layout
            .headings
            .retain(|&row| !ids.get(row).is_some_and(|&id| options.corrections.is_word(id)));
        have_clues.insert(layout.has_clues());
        is_split |= split.is_some();
        has_other_rows |= table.len() > layout.header_rows;
        fault = fault.or(header_fault);

        let sheet = if is_one_of_several && is_topic { &name } else { "" };
        let output = Output { collector: &mut collector, budget: &mut budget, report: &mut report };
        let mut reader = RowReader::new(&table, &layout, RowContext { outline, sheet }, output);
        let mut outcomes = Vec::new();
        for (row, cells) in table.rows().enumerate() {
            let is_left_out =
                ids.get(row).is_some_and(|id| options.corrections.left_out.contains(id));
            let outcome = reader.read(row, cells, is_left_out)?;
            if keep == Keep::Tables {
                outcomes.push(outcome);
            }
        }
        if keep == Keep::Tables {
            outcomes.shrink_to_fit();
            sheets.push(Sheet { index, table, split, layout, ids, outcomes });
        }
    }
    if let Some(format) = document.format.filter(|_| options.has_separator() && !is_split) {
        return Err(Cause::SeparatorUnused { format });
    }
    // A sheet that is unlike the others may be no list at all.
    if have_clues.len() > 1 {
        let read = sheet_names.iter().zip(&wanted).filter(|(_, is_wanted)| **is_wanted);
        report.note(Note::Sheets(read.map(|(name, _)| name.clone()).collect()));
    }
    collector.note_stray_sentence(&mut report);
    if let Some(built_in) = &built_in {
        collector.borrow_clues(built_in, &mut report);
    }
    let result = match (fault, collector.finish()) {
        // The rows below one bad header are skipped, and do not spoil the other sheets.
        (_, Some(list)) => {
            Ok(Loaded { list, file: file.clone(), options: options.clone(), report })
        }
        (Some(cause), None) => Err(cause),
        (None, None) if options.header_rows > Some(0) && !has_other_rows => {
            Err(Cause::OnlyHeaderRows)
        }
        (None, None) if report.is_empty() => Err(Cause::Empty),
        (None, None) => Err(Cause::AllSkipped(report.into())),
    };
    let result = result.map_err(|cause| Error {
        file: Some(file.clone().into()),
        ..Error::new(&file.path, cause)
    });
    Ok(Review {
        sheet_names,
        encoding: document.encoding,
        is_plain_text: document.format.is_none(),
        sheets,
        result,
    })
}

/// A part as a table. A sheet of one column may hold lines that are still to be split.
fn cells(body: Body, options: &Options, report: &mut Report) -> (Table, Option<Split>) {
    let mut lines = match body {
        Body::Lines(lines) => lines,
        Body::Cells(table) => {
            let is_open = matches!(table.columns, Columns::Unknown | Columns::Usual(_));
            let Some(lines) = is_open.then(|| Lines::of_lone_column(&table)).flatten() else {
                return (table, None);
            };
            if !options.has_separator() {
                return match guess::split_of_lone_column(&lines.text) {
                    Some(split) => (split::table(&lines, &split, options, report), Some(split)),
                    None => (table, None),
                };
            }
            lines
        }
    };
    if let Some(RowSeparator(separator)) = &options.row_separator {
        lines = lines.with_rows_ending_at(separator);
        let joined = lines.text.lines().position(|row| row.contains(BREAK));
        if let Some(index) = joined.filter(|_| !separator.contains('\n')) {
            report.note(Note::JoinedLines { line: index + 1 });
        }
    }
    let split = match options.separator.as_ref().or(lines.declared.as_ref()) {
        Some(separator) => separator.clone().into(),
        None => guess::split(&lines.text, options.header_rows.unwrap_or_default(), report),
    };
    (split::table(&lines, &split, options, report), Some(split))
}
