//! A table on disk, which other games and a spreadsheet may change while we play.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::table::Table;
use crate::hangman::error::RecordFault;
use crate::hangman::files::{self, Lock};
use crate::hangman::import::limits::FILE_LIMIT;

/// A CSV file that is known by its columns, and is made when its first row comes.
pub struct RecordFile {
    path: PathBuf,
    columns: &'static [&'static str],
    /// The file as we last saw it. `None` if it was not there.
    stamp: Option<Stamp>,
    /// Its columns, if it was we who wrote it last, so that we know how to add a line.
    written: Option<Table>,
    is_made_by_us: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    length: usize,
    modified: Option<SystemTime>,
}

impl RecordFile {
    pub fn new(path: &Path, columns: &'static [&'static str]) -> Self {
        Self { path: path.to_owned(), columns, stamp: None, written: None, is_made_by_us: false }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exists(&self) -> bool {
        self.stamp.is_some()
    }

    /// Whether somebody else seems to have saved or deleted it since we last saw it.
    pub fn has_changed(&self) -> bool {
        self.stamp != Stamp::of(&self.path)
    }

    /// Reads the file as it is now, lets `edit` work on it, and writes it if that changed it. No
    /// other game comes in between. A file that could not be written is an error either way.
    pub fn change<T>(
        &mut self,
        edit: impl FnOnce(&mut Table) -> Result<T, RecordFault>,
    ) -> Result<T, RecordFault> {
        if !files::is_file_name(&self.path) {
            return Err(RecordFault::NotAFile);
        }
        self.written = None;
        let lock = Lock::acquire(&self.path)?;
        let stamp = Stamp::of(&self.path);
        let bytes = lock.read(FILE_LIMIT)?;
        let is_new = bytes.is_none();
        let mut table = Table::parse(&bytes.unwrap_or_default(), self.columns)?;
        let outcome = edit(&mut table)?;
        if !table.is_changed() {
            self.stamp = stamp;
        } else if table.row_count() == 0 && self.is_made_by_us {
            lock.remove()?;
            self.stamp = None;
        } else {
            lock.replace(&table.to_csv(FILE_LIMIT).ok_or(RecordFault::Full)?)?;
            self.stamp = Stamp::of(&self.path);
            self.written = Some(table.emptied());
            self.is_made_by_us |= is_new;
        }
        Ok(outcome)
    }

    /// Adds a row without reading the others. Says `false` if that takes a [`Self::change`].
    pub fn append(&mut self, cells: &[(&str, String)]) -> Result<bool, RecordFault> {
        let columns: Vec<&str> = cells.iter().map(|&(column, _)| column).collect();
        let written = self.written.take().filter(|table| table.has_columns(&columns));
        let (Some(mut table), Some(stamp)) = (written, self.stamp) else { return Ok(false) };
        let lock = Lock::acquire(&self.path)?;
        if self.has_changed() {
            return Ok(false);
        }
        table.push(cells);
        let room = FILE_LIMIT.saturating_sub(stamp.length);
        lock.append(&table.rows_after(Vec::new(), room).ok_or(RecordFault::Full)?)?;
        self.stamp = Stamp::of(&self.path);
        self.written = Some(table.emptied());
        Ok(true)
    }
}

impl Stamp {
    fn of(path: &Path) -> Option<Self> {
        let found = fs::metadata(path).ok()?;
        let length = found.len().try_into().unwrap_or(usize::MAX);
        Some(Self { length, modified: found.modified().ok() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_cannot_be_written_is_an_error_before_there_is_a_row() {
        let folder = tempfile::tempdir().unwrap();
        // Windows may say of such a name only that there is no file.
        let too_long = cfg!(unix).then(|| "n".repeat(300));
        for name in ["", "new/", "nowhere/list.csv"].into_iter().chain(too_long.as_deref()) {
            let mut file = RecordFile::new(&folder.path().join(name), &["Word"]);
            assert!(file.change(|_| Ok(())).is_err(), "{name}");
        }
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn it_never_grows_past_what_we_would_read() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.csv");
        let mut file = RecordFile::new(&path, &["Word"]);
        let (short, long) = ([("Word", "ox")], [("Word", "a".repeat(FILE_LIMIT - 10))]);
        file.change(|table| Ok(table.push(&short))).unwrap();
        assert!(matches!(file.append(&long), Err(RecordFault::Full)));
        assert!(matches!(file.change(|table| Ok(table.push(&long))), Err(RecordFault::Full)));
        assert_eq!(fs::read_to_string(&path).unwrap(), "\u{feff}Word\r\n\"ox\"\r\n");
    }
}
