//! `--save-missed`: a list that gains each missed word once.

use std::collections::HashSet;
use std::path::Path;

use super::progress;
use super::record_file::RecordFile;
use super::table::Table;
use crate::hangman::error::{Error, RecordFault};
use crate::hangman::game::{Secret, Word};
use crate::hangman::wording;
use crate::i18n::{self, ENGLISH};

const WORD: &str = "Word";
const COLUMNS: [&str; 3] = [WORD, "Clue", "Topic"];
/// A file gains these when a word first needs one of them.
const MORE_COLUMNS: [&str; 3] = ["Article", "Translation", "Other answers"];

/// A file of missed words, which is made when the first one comes.
pub struct MissedFile {
    file: RecordFile,
    /// The words missed in this run, each once.
    misses: Vec<Miss>,
    missed_words: HashSet<String>,
    /// How many of `misses` the file held when we last saw it, and all the words that it held.
    saved: usize,
    words_in_file: HashSet<String>,
}

struct Miss {
    word: String,
    cells: Vec<(&'static str, String)>,
    /// Whether it was this run that put it in the file.
    is_added: bool,
}

impl MissedFile {
    /// Writes nothing yet, but fails now if it could not.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let mut opened = Self {
            file: RecordFile::new(path, &COLUMNS),
            misses: Vec::new(),
            missed_words: HashSet::new(),
            saved: 0,
            words_in_file: HashSet::new(),
        };
        opened.add_all(None).map_err(|fault| opened.error(fault))?;
        Ok(opened)
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// How many different words were missed in this run.
    pub fn count(&self) -> usize {
        self.misses.len()
    }

    pub fn exists(&self) -> bool {
        self.file.exists()
    }

    /// Notes a missed word for [`Self::save`], and says whether it is new in this run.
    pub fn add(&mut self, secret: &Secret) -> bool {
        let word = secret.word.written().to_owned();
        let is_new = self.missed_words.insert(word.clone());
        if is_new {
            self.misses.push(Miss { word, cells: cells(secret), is_added: false });
        }
        is_new
    }

    /// Brings the file up to date. What cannot be written now is tried again next time.
    pub fn save(&mut self) -> Result<(), Error> {
        self.add_unsaved().map_err(|fault| self.error(fault))
    }

    /// Takes back the word that was added last.
    pub fn undo(&mut self) -> Result<(), Error> {
        let Some(miss) = self.misses.pop() else { return Ok(()) };
        self.missed_words.remove(&miss.word);
        self.saved = self.saved.min(self.misses.len());
        self.add_all(miss.is_added.then_some(&miss.word)).map_err(|fault| self.error(fault))
    }

    /// While nobody else touches the file, a word costs one line however long the file is.
    fn add_unsaved(&mut self) -> Result<(), RecordFault> {
        if self.file.has_changed() {
            return self.add_all(None);
        }
        while let Some(miss) = self.misses.get_mut(self.saved) {
            if !self.words_in_file.contains(&miss.word) {
                if !self.file.append(&miss.cells)? {
                    return self.add_all(None);
                }
                miss.is_added = true;
                self.words_in_file.insert(miss.word.clone());
            }
            self.saved += 1;
        }
        Ok(())
    }

    /// Adds every word of this run that the file lacks: a spreadsheet may have saved an older copy.
    fn add_all(&mut self, taken_back: Option<&str>) -> Result<(), RecordFault> {
        self.words_in_file = self.file.change(|table| {
            if table.has_columns(&progress::COLUMNS) {
                return Err(RecordFault::HoldsProgress);
            }
            if let Some(row) = taken_back.and_then(|word| row_of(word, table)) {
                table.remove(row);
            }
            let rows = 0..table.row_count();
            let mut words: HashSet<_> = rows.map(|row| table.get(row, WORD).to_owned()).collect();
            for miss in &mut self.misses {
                if words.insert(miss.word.clone()) {
                    table.push(&miss.cells);
                    miss.is_added = true;
                }
            }
            Ok(words)
        })?;
        self.saved = self.misses.len();
        Ok(())
    }

    fn error(&self, fault: RecordFault) -> Error {
        Error::CannotSave { path: self.path().to_owned(), fault }
    }
}

fn row_of(word: &str, table: &Table) -> Option<usize> {
    (0..table.row_count()).rfind(|&row| table.get(row, WORD) == word)
}

/// All that the player was told about the word, with the column of each part.
fn cells(secret: &Secret) -> Vec<(&'static str, String)> {
    let interface = i18n::chosen().unwrap_or(ENGLISH);
    let other_answers: Vec<&str> = secret.other_answers.iter().map(Word::written).collect();
    let texts = [
        secret.word.written().to_owned(),
        secret.clue.clone().unwrap_or_default(),
        wording::topic_cell(secret.topic.as_ref()),
    ];
    let more_texts = [
        secret.article.clone().unwrap_or_default(),
        wording::translation_cell(secret.translation.as_ref(), interface),
        other_answers.join("/"),
    ];
    let mut cells: Vec<_> = COLUMNS.into_iter().zip(texts).collect();
    if more_texts.iter().any(|text| !text.is_empty()) {
        cells.extend(MORE_COLUMNS.into_iter().zip(more_texts));
    }
    cells
}

#[cfg(test)]
mod tests {
    use std::fs;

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
