//! `--save-missed`: a list of words that only ever grows at its end.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use crate::hangman::error::Error;
use crate::hangman::files::{self, Existing};
use crate::hangman::game::{Secret, Word};
use crate::hangman::import;
use crate::hangman::words::{Translated, translate};
use crate::i18n::{self, ENGLISH};

/// A file has only the first three until a word needs the others.
const COLUMNS: [&str; 6] = ["Word", "Clue", "Topic", "Article", "Translation", "Other answers"];
const FEWEST_COLUMNS: usize = 3;

type Row = [String; COLUMNS.len()];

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
    row: Row,
    /// The file's length before this run added the word, if it did.
    added_at: Option<u64>,
}

/// The file as we last saw it. A length of 0 stands for no file.
#[derive(Default)]
struct OnDisk {
    length: u64,
    has_all_columns: bool,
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
            on_disk: OnDisk::read(path).map_err(|cause| cannot_save(path, cause))?,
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
        let is_new = self.missed_words.insert(secret.word.written().to_owned());
        if is_new {
            self.misses.push(Miss { row: row(secret), added_at: None });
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
                if miss.row[FEWEST_COLUMNS..].iter().any(|cell| !cell.is_empty()) {
                    self.on_disk.add_columns(&self.path)?;
                }
                let length_before = self.on_disk.length;
                self.on_disk.append(&self.path, &miss.row)?;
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
            self.on_disk = OnDisk::read(&self.path)?;
        }
        Ok(())
    }
}

impl OnDisk {
    fn read(path: &Path) -> io::Result<Self> {
        let Some(bytes) = files::read_to_change(path, MOST_BYTES)? else {
            return Ok(Self::default());
        };
        let rows = parse(&bytes);
        // A file is ours if writing its rows again gives the same bytes. Any other is refused.
        let has_all_columns = [false, true]
            .into_iter()
            .find(|&has_all_columns| to_csv(&rows, has_all_columns) == bytes)
            .ok_or(ErrorKind::AlreadyExists)?;
        let words = rows.into_iter().map(|[word, ..]| word).collect();
        Ok(Self { length: bytes.len() as u64, has_all_columns, words })
    }

    fn add_columns(&mut self, path: &Path) -> io::Result<()> {
        if self.length > 0 && !self.has_all_columns {
            let bytes = to_csv(&parse(&fs::read(path)?), true);
            files::write_whole(path, &bytes, Existing::Replace)?;
            self.length = bytes.len() as u64;
        }
        self.has_all_columns = true;
        Ok(())
    }

    fn append(&mut self, path: &Path, row: &Row) -> io::Result<()> {
        let with_header = to_csv(std::slice::from_ref(row), self.has_all_columns);
        if self.length == 0 {
            files::write_whole(path, &with_header, Existing::Keep)?;
            self.length = with_header.len() as u64;
            return Ok(());
        }
        let line = &with_header[to_csv(&[], self.has_all_columns).len()..];
        if let Err(error) = File::options().append(true).open(path)?.write_all(line) {
            // A full disk may have taken half of the line.
            File::options().write(true).open(path)?.set_len(self.length)?;
            return Err(error);
        }
        self.length += line.len() as u64;
        Ok(())
    }
}

/// All that the player was told about the word.
fn row(secret: &Secret) -> Row {
    let interface = i18n::chosen().unwrap_or(ENGLISH);
    let translated = secret.translation.as_ref().and_then(|given| translate(given, interface));
    let other_answers: Vec<&str> = secret.other_answers.iter().map(Word::written).collect();
    [
        Some(secret.word.written().to_owned()),
        secret.clue.clone(),
        secret.topic.clone().map(|topic| topic.name),
        secret.article.clone(),
        translated.map(|(Translated::AsAsked(text) | Translated::InEnglish(text))| text),
        Some(other_answers.join("/")),
    ]
    .map(Option::unwrap_or_default)
}

fn parse(bytes: &[u8]) -> Vec<Row> {
    let records = csv::Reader::from_reader(bytes).into_records().map_while(Result::ok);
    let row = |record: csv::StringRecord| {
        std::array::from_fn(|index| import::plain_cell(record.get(index).unwrap_or("")).to_owned())
    };
    records.map(row).collect()
}

fn to_csv(rows: &[Row], has_all_columns: bool) -> Vec<u8> {
    let width = if has_all_columns { COLUMNS.len() } else { FEWEST_COLUMNS };
    import::write_csv(&COLUMNS[..width], rows.iter().map(|row| row[..width].to_vec()))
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
    fn a_word_with_an_article_adds_columns_and_loses_no_earlier_word() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("again.csv");
        miss(&mut MissedFile::open(&path).unwrap(), "ant").unwrap();
        let bed = Secret { article: Some("das".to_owned()), ..Secret::new(word("Bett"), None) };

        let mut file = MissedFile::open(&path).unwrap();
        file.add(&bed);
        file.save().unwrap();
        assert_eq!(words_in(&path), "antBettdas");
        file.undo().unwrap();
        miss(&mut MissedFile::open(&path).unwrap(), "bee").unwrap();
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
