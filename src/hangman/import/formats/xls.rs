//! Measuring an .xls file before it is read.
//!
//! A cell names a shared string or formula in a few bytes, and calamine makes a copy for each.

use std::io::{Cursor, Read};

use calamine::{Xls, XlsError, XlsOptions};

use super::spreadsheet;
use crate::hangman::import::document::Part;
use crate::hangman::import::error::{Cause, Refused};
use crate::hangman::import::limits::{Budget, OVERHEAD};

// The kinds of record, from [MS-XLS] 2.3.
const FORMULA: usize = 0x0006;
const END: usize = 0x000a;
const PASSWORD: usize = 0x002f;
const CONTINUE: usize = 0x003c;
const SHEET: usize = 0x0085;
const SHARED_STRINGS: usize = 0x00fc;
const SHARED_STRING_CELL: usize = 0x00fd;
const ARRAY_FORMULA: usize = 0x0221;
const SHARED_FORMULA: usize = 0x04bc;
const BEGIN: usize = 0x0809;

/// The most cells in all sheets, each as a rectangle.
const CELL_LIMIT: usize = 4_000_000;

pub fn parts(bytes: &[u8], budget: Budget) -> Result<Vec<Part<'static>>, Cause> {
    check(&workbook_stream(bytes)?, budget)?;
    let limit = CELL_LIMIT.min(budget.total() / (2 * OVERHEAD));
    let mut options = XlsOptions::default();
    options.max_cells = limit;
    let book = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::CellLimitExceeded { .. } => Cause::TooManyCells { limit },
        error => Cause::damaged(".xls")(error),
    });
    spreadsheet::xls_parts(book?, budget)
}

/// The same container holds a .doc, and any newer Office file that has a password.
fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Cause> {
    let damaged = Cause::damaged(".xls");
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(&damaged)?;
    if container.is_stream("EncryptedPackage") {
        return Err(Cause::Refused(Refused::Password));
    } else if container.is_stream("WordDocument") {
        return Err(Cause::Refused(Refused::WordProcessor));
    }
    let name = if container.is_stream("Workbook") { "Workbook" } else { "Book" };
    let mut content = Vec::new();
    container.open_stream(name).map_err(&damaged)?.read_to_end(&mut content).map_err(&damaged)?;
    Ok(content)
}

fn check(stream: &[u8], mut budget: Budget) -> Result<(), Cause> {
    let globals: Vec<Record> = records(stream).take_while(|record| record.kind != END).collect();
    if globals.iter().any(|record| record.kind == PASSWORD) {
        return Err(Cause::Refused(Refused::Password));
    }
    let start = globals.iter().rposition(|record| record.kind == SHARED_STRINGS);
    let sizes = start.map(|start| string_sizes(&globals[start..])).unwrap_or_default();
    for sheet in globals.iter().filter(|record| record.kind == SHEET) {
        let offset = number(sheet.data, 0, 4).unwrap_or(usize::MAX);
        let mut depth = 0_usize;
        let mut longest_formula = 0;
        let mut formulas = 0_usize;
        for Record { kind, data } in records(stream.get(offset..).unwrap_or_default()) {
            // Several sheets may claim the same records.
            budget.spend(data.len() + 1)?;
            match kind {
                BEGIN => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                SHARED_STRING_CELL => {
                    let size = number(data, 6, 4).and_then(|index| sizes.get(index));
                    budget.spend(size.copied().unwrap_or_default())?;
                }
                FORMULA => formulas += 1,
                SHARED_FORMULA | ARRAY_FORMULA => longest_formula = longest_formula.max(data.len()),
                _ => {}
            }
        }
        budget.spend(formulas.saturating_mul(longest_formula))?;
    }
    Ok(())
}

#[derive(Clone, Copy)]
struct Record<'a> {
    kind: usize,
    data: &'a [u8],
}

fn records(mut rest: &[u8]) -> impl Iterator<Item = Record<'_>> {
    std::iter::from_fn(move || {
        let kind = number(rest, 0, 2)?;
        let (data, after) = rest.get(4..)?.split_at_checked(number(rest, 2, 2)?)?;
        rest = after;
        Some(Record { kind, data })
    })
}

/// The little-endian number of `size` bytes at `offset`.
fn number(bytes: &[u8], offset: usize, size: usize) -> Option<usize> {
    let digits = bytes.get(offset..offset + size)?.iter().rev();
    Some(digits.fold(0, |number, &digit| number << 8 | usize::from(digit)))
}

/// About how many bytes each shared string takes, from their record and those that continue it.
fn string_sizes(records: &[Record]) -> Vec<usize> {
    let continued = records[1..].iter().take_while(|record| record.kind == CONTINUE);
    let mut strings = Strings {
        data: records[0].data.get(8..).unwrap_or_default(),
        continued: continued.map(|record| record.data),
    };
    std::iter::from_fn(|| strings.next_size()).collect()
}

/// The strings of [MS-XLS] 2.5.293.
struct Strings<'a, Continued> {
    data: &'a [u8],
    continued: Continued,
}

impl<'a, Continued: Iterator<Item = &'a [u8]>> Strings<'a, Continued> {
    const WIDE: usize = 1;
    const PHONETIC: usize = 4;
    const RICH: usize = 8;

    fn next_size(&mut self) -> Option<usize> {
        if self.data.is_empty() {
            self.data = self.continued.next()?;
        }
        let mut characters = self.take(2)?;
        let mut flags = self.take(1)?;
        let runs = if flags & Self::RICH == 0 { 0 } else { self.take(2)? };
        let phonetic = if flags & Self::PHONETIC == 0 { 0 } else { self.take(4)? };
        let size = characters * 2;
        // Each record that continues the characters says again how wide they are.
        loop {
            let width = 1 + (flags & Self::WIDE);
            let here = characters.min(self.data.len() / width);
            self.data = &self.data[here * width..];
            characters -= here;
            if characters == 0 {
                break;
            }
            self.data = self.continued.next()?;
            flags = self.take(1)?;
        }
        let mut extras = phonetic.saturating_add(runs * 4);
        while extras > self.data.len() {
            extras -= self.data.len();
            self.data = self.continued.next()?;
        }
        self.data = &self.data[extras..];
        Some(size)
    }

    fn take(&mut self, size: usize) -> Option<usize> {
        let number = number(self.data, 0, size)?;
        self.data = &self.data[size..];
        Some(number)
    }
}
