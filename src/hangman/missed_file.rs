//! `--save-missed`: the one file that hangman writes.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use super::error::Error;
use super::flow::Secret;
use super::import;

/// A new file, and the words that belong in it.
pub(super) struct MissedFile {
    path: PathBuf,
    file: File,
    words: Vec<Secret>,
    /// How many of the words the file holds.
    written: usize,
}

/// How many words a file was left with. A file with none has been removed.
pub(super) struct Saved {
    pub(super) path: PathBuf,
    pub(super) count: usize,
}

impl MissedFile {
    /// Makes the file now, so that a lesson does not end with nowhere to put its words.
    pub(super) fn reserve(path: &Path) -> Result<Self, Error> {
        let path = path.to_owned();
        match File::create_new(&path) {
            Ok(file) => Ok(Self { path, file, words: Vec::new(), written: 0 }),
            Err(cause) => Err(Error::CannotSave { path, cause }),
        }
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Saves the words that it does not hold yet. If that fails, [`Self::close`] tries again.
    pub(super) fn add<'a>(&mut self, missed: impl IntoIterator<Item = &'a Secret>) {
        for secret in missed {
            if self.words.iter().all(|saved| saved.word != secret.word) {
                self.words.push(secret.clone());
            }
        }
        let _ = self.write();
    }

    /// An empty list could not be played, and would stand in the way of the next lesson's.
    pub(super) fn close(mut self) -> Result<Saved, Error> {
        let written = self.write();
        let Self { path, file, words, .. } = self;
        drop(file);
        match written.and_then(|()| if words.is_empty() { fs::remove_file(&path) } else { Ok(()) })
        {
            Ok(()) => Ok(Saved { path, count: words.len() }),
            Err(cause) => Err(Error::CannotSave { path, cause }),
        }
    }

    /// The file only ever grows, so writing it again from its start leaves nothing old behind.
    fn write(&mut self) -> io::Result<()> {
        if self.written < self.words.len() {
            let rows = self.words.iter().map(|Secret { word, clue, topic, .. }| {
                [word.written(), clue.as_deref().unwrap_or_default(), topic.as_str()]
            });
            self.file.rewind()?;
            self.file.write_all(&import::to_csv(rows))?;
            self.written = self.words.len();
        }
        Ok(())
    }
}
