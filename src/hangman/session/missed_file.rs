//! `--save-missed`: a list of words that only ever grows at its end.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::hangman::error::Error;
use crate::hangman::files::{self, Existing};
use crate::hangman::game::Secret;
use crate::hangman::import;

/// A larger file could not be played.
const MOST_BYTES: u64 = 16 * 1024 * 1024;

/// A file of missed words, which is made when the first one comes.
pub struct MissedFile {
    path: PathBuf,
    /// The words missed in this run, each once.
    misses: Vec<Miss>,
    missed_words: HashSet<String>,
    /// How many of `misses` the file holds.
    saved: usize,
    on_disk: OnDisk,
}

struct Miss {
    /// The word, its clue and its topic.
    row: [String; 3],
    /// The file's length before this run added the word, if it did.
    added_at: Option<u64>,
}

/// The file as we last saw it. A length of 0 stands for no file.
#[derive(Default)]
struct OnDisk {
    length: u64,
    words: HashSet<String>,
}

impl MissedFile {
    /// Writes nothing yet, but fails now if it could not.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Ok(Self {
            path: path.to_owned(),
            misses: Vec::new(),
            missed_words: HashSet::new(),
            saved: 0,
            on_disk: read(path).map_err(|cause| cannot_save(path, cause))?,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// How many different words were missed in this run.
    pub fn count(&self) -> usize {
        self.misses.len()
    }

    pub fn exists(&self) -> bool {
        self.on_disk.length > 0
    }

    /// Notes a missed word for [`Self::save`], and says whether it is new in this run.
    pub fn add(&mut self, secret: &Secret) -> bool {
        let word = secret.word.written().to_owned();
        let is_new = self.missed_words.insert(word.clone());
        if is_new {
            let clue = secret.clue.clone().unwrap_or_default();
            let topic = secret.topic.clone().map(|topic| topic.name).unwrap_or_default();
            self.misses.push(Miss { row: [word, clue, topic], added_at: None });
        }
        is_new
    }

    /// Brings the file up to date. What cannot be written now is tried again next time.
    pub fn save(&mut self) -> Result<(), Error> {
        self.write_new_words().map_err(|cause| cannot_save(&self.path, cause))
    }

    /// Takes back the word that was added last.
    pub fn undo(&mut self) -> Result<(), Error> {
        self.remove_last_word().map_err(|cause| cannot_save(&self.path, cause))
    }

    fn write_new_words(&mut self) -> io::Result<()> {
        self.notice_changes()?;
        while let Some(miss) = self.misses.get_mut(self.saved) {
            let [word, ..] = &miss.row;
            if !self.on_disk.words.contains(word) {
                let length_before = self.on_disk.length;
                self.on_disk.length += append(&self.path, length_before, &miss.row)?;
                self.on_disk.words.insert(word.clone());
                miss.added_at = Some(length_before);
            }
            self.saved += 1;
        }
        Ok(())
    }

    fn remove_last_word(&mut self) -> io::Result<()> {
        let noticed = self.notice_changes();
        let Some(Miss { row: [word, ..], added_at }) = self.misses.pop() else { return Ok(()) };
        self.missed_words.remove(&word);
        self.saved = self.saved.min(self.misses.len());
        noticed?;
        match added_at {
            None => return Ok(()),
            Some(0) => fs::remove_file(&self.path)?,
            Some(length) => File::options().write(true).open(&self.path)?.set_len(length)?,
        }
        self.on_disk.length = added_at.unwrap_or_default();
        self.on_disk.words.remove(&word);
        Ok(())
    }

    /// Reads the file again if somebody has changed or deleted it. Nothing in it is ours to undo then.
    fn notice_changes(&mut self) -> io::Result<()> {
        let length = fs::metadata(&self.path).map_or(0, |found| found.len());
        if length != self.on_disk.length {
            self.saved = 0;
            for miss in &mut self.misses {
                miss.added_at = None;
            }
            self.on_disk = read(&self.path)?;
        }
        Ok(())
    }
}

/// A file is ours if writing its rows again gives the same bytes. Any other is refused.
fn read(path: &Path) -> io::Result<OnDisk> {
    let Some(bytes) = files::read_to_change(path, MOST_BYTES)? else {
        return Ok(OnDisk::default());
    };
    let records = csv::Reader::from_reader(&bytes[..]).into_records();
    let records: Vec<_> = records.map_while(Result::ok).collect();
    let rows: Vec<[&str; 3]> = records
        .iter()
        .map(|record| [0, 1, 2].map(|index| import::plain_cell(record.get(index).unwrap_or(""))))
        .collect();
    if import::to_csv(rows.iter().copied()) != bytes {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let words = rows.iter().map(|[word, ..]| (*word).to_owned()).collect();
    Ok(OnDisk { length: bytes.len() as u64, words })
}

/// Adds a row to a file of this length, and gives the number of bytes by which that has grown.
fn append(path: &Path, length: u64, row: &[String; 3]) -> io::Result<u64> {
    let with_header = import::to_csv([row.each_ref().map(String::as_str)]);
    if length == 0 {
        files::write_whole(path, &with_header, Existing::Keep)?;
        return Ok(with_header.len() as u64);
    }
    let line = &with_header[import::to_csv([]).len()..];
    if let Err(error) = File::options().append(true).open(path)?.write_all(line) {
        // A full disk may have taken half of the line.
        File::options().write(true).open(path)?.set_len(length)?;
        return Err(error);
    }
    Ok(line.len() as u64)
}

fn cannot_save(path: &Path, cause: io::Error) -> Error {
    Error::CannotSave { path: path.to_owned(), cause }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::testing::word;

    fn miss(file: &mut MissedFile, text: &str) -> Result<(), Error> {
        file.add(&Secret::new(word(text), None));
        file.save()
    }

    fn words_in(path: &Path) -> String {
        let text = fs::read_to_string(path).unwrap();
        text.lines().skip(1).collect::<String>().replace([',', '"'], "")
    }

    #[test]
    fn a_file_that_is_deleted_or_replaced_during_a_lesson() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("again.csv");
        let mut file = MissedFile::open(&path).unwrap();
        miss(&mut file, "ant").unwrap();
        fs::remove_file(&path).unwrap();
        miss(&mut file, "bee").unwrap();
        assert_eq!(words_in(&path), "antbee");

        fs::write(&path, "my essay").unwrap();
        assert!(miss(&mut file, "cat").is_err() && file.undo().is_err() && file.save().is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), "my essay");

        fs::remove_file(&path).unwrap();
        file.save().unwrap();
        assert_eq!(words_in(&path), "antbee");
    }

    #[test]
    fn undo_takes_out_only_what_this_run_put_in() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("again.csv");
        let mut file = MissedFile::open(&path).unwrap();
        miss(&mut file, "ant").unwrap();
        file.undo().unwrap();
        assert!(!path.exists());
        miss(&mut file, "bee").unwrap();

        let mut next_day = MissedFile::open(&path).unwrap();
        for text in ["bee", "cat"] {
            miss(&mut next_day, text).unwrap();
            next_day.undo().unwrap();
            assert_eq!(words_in(&path), "bee");
        }
        miss(&mut next_day, "cat").unwrap();
        assert_eq!(words_in(&path), "beecat");
    }
}
