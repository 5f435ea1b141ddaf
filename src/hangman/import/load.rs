//! From a path to a word list.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::collect::Collector;
use super::error::{Cause, Error, FILE_LIMIT};
use super::formats::{self, Source};
use super::header;
use super::layout::{self, Shape};
use super::options::{Options, Role};
use super::report::{Reading, Report};
use crate::hangman::game::Letters;
use crate::hangman::words::WordList;

/// A list of at least one word, and how it was read.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub list: WordList,
    /// The options that give this list.
    pub options: Options,
    pub(super) path: PathBuf,
    pub(super) report: Report,
    /// Kept for another reading, since a pipe can be read only once.
    bytes: Arc<Vec<u8>>,
    /// The columns with word and clue swapped, if there is a clue.
    swapped_columns: Option<Vec<Role>>,
}

/// Reads a file. A pipe is waited for until it ends.
pub fn load(path: &Path, options: &Options, letters: Letters) -> Result<Loaded, Error> {
    let bytes = if options.has_valid_columns() { read(path) } else { Err(Cause::BadColumns) };
    let bytes = bytes.map_err(|cause| Error { path: path.to_owned(), cause })?;
    Loaded::parse(path, Arc::new(bytes), options, letters)
}

impl Loaded {
    /// Reads the content of a file. Of `path`, only the extension matters.
    pub fn parse(
        path: &Path,
        bytes: Arc<Vec<u8>>,
        options: &Options,
        letters: Letters,
    ) -> Result<Self, Error> {
        let error = |cause| Error { path: path.to_owned(), cause };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let source = Source { bytes: &bytes, extension: &extension, options, letters };
        let mut report = Report::default();
        let mut collector = Collector::new(letters);
        let mut swapped_columns = None;
        for table in formats::tables(&source, &mut report).map_err(error)? {
            let table =
                if options.columns.is_empty() { header::stack_halves(table) } else { table };
            let layout = layout::detect(&table, &options.columns, &mut report).map_err(error)?;
            collector.take_table(&table, &layout, &mut report);
            if let (None, Shape::Columns(columns)) = (&swapped_columns, layout.shape) {
                swapped_columns = columns.swapped();
            }
        }
        let Some(list) = collector.finish() else {
            let is_empty = report.skipped == 0;
            return Err(error(if is_empty {
                Cause::Empty
            } else {
                Cause::AllSkipped(report.into())
            }));
        };
        let (path, options) = (path.to_owned(), options.clone());
        Ok(Self { list, options, path, report, bytes, swapped_columns })
    }

    /// Whether the file could be read in another way, or has lines that were left out.
    pub fn is_ambiguous(&self) -> bool {
        let is_doubtful = |reading| !matches!(reading, &Reading::LongClue { .. });
        self.report.skipped > 0 || self.report.readings.iter().any(is_doubtful)
    }

    pub fn can_swap(&self) -> bool {
        self.swapped_columns.is_some()
    }

    /// The same file, read in the letters of another language.
    pub fn with_letters(&self, letters: Letters) -> Result<Self, Error> {
        Self::parse(&self.path, Arc::clone(&self.bytes), &self.options, letters)
    }

    /// The same file with word and clue swapped, if that gives any words.
    pub fn swapped(&self) -> Option<Self> {
        let options = Options { columns: self.swapped_columns.clone()?, ..self.options.clone() };
        Self::parse(&self.path, Arc::clone(&self.bytes), &options, self.list.letters()).ok()
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let found = fs::metadata(path).map_err(Cause::Unreadable)?;
    if found.is_dir() {
        return Err(Cause::Folder);
    } else if found.len() > FILE_LIMIT as u64 {
        return Err(Cause::TooLarge);
    }
    // A pipe or a device does not tell its size, so one byte more must show that it goes on.
    let mut bytes = Vec::new();
    let file = File::open(path).map_err(Cause::Unreadable)?;
    file.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(Cause::Unreadable)?;
    if bytes.len() > FILE_LIMIT { Err(Cause::TooLarge) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_up_to_the_limit_and_no_further() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let of_size = |size| {
            file.as_file().set_len(size).unwrap();
            read(file.path()).map(|bytes| bytes.len())
        };
        assert!(matches!(of_size(16_777_216), Ok(16_777_216)));
        assert!(matches!(of_size(16_777_217), Err(Cause::TooLarge)));
    }
}
