//! The files that remember how rounds went: the missed words, and the progress.

use std::path::Path;

use super::dealing::today;
use super::missed_file::MissedFile;
use super::progress::{Answer, ProgressFile};
use super::report::Report;
use crate::hangman::error::Error;
use crate::hangman::game::{RoundResult, Secret};
use crate::hangman::settings::Settings;

/// Each file that has been named in this run.
#[derive(Default)]
pub struct Records {
    missed_files: Vec<MissedFile>,
    progress_files: Vec<ProgressFile>,
    /// The index of the file of each kind that the last round changed.
    last_missed_file: Option<usize>,
    last_progress_file: Option<usize>,
}

impl Records {
    /// Opens the files of `settings` that are not open yet. After an error, none has been added.
    pub fn open(&mut self, settings: &Settings) -> Result<(), Error> {
        let missed = settings.save_missed.as_deref();
        let missed = missed.filter(|_| self.missed_index(missed).is_none());
        let progress = settings.progress.as_deref();
        let open_progress = self.progress_index(progress);
        if let Some(index) = open_progress {
            // Words are dealt by the file as it is now. A failure is told with the next answer.
            let _ = self.progress_files[index].save();
        }
        let progress = progress.filter(|_| open_progress.is_none());
        let missed_file = missed.map(MissedFile::open).transpose()?;
        let progress_file = progress.map(ProgressFile::open).transpose()?;
        self.missed_files.extend(missed_file);
        self.progress_files.extend(progress_file);
        Ok(())
    }

    pub fn progress(&self, path: Option<&Path>) -> Option<&ProgressFile> {
        Some(&self.progress_files[self.progress_index(path)?])
    }

    /// Saves a missed word of a lesson at once, so that closing the window loses none.
    pub fn save_miss(&mut self, path: Option<&Path>, result: &RoundResult) -> Result<(), Error> {
        self.last_missed_file = None;
        let Some(index) = self.missed_index(path).filter(|_| !result.won) else { return Ok(()) };
        if self.missed_files[index].add(&result.secret) {
            self.last_missed_file = Some(index);
        }
        self.missed_files[index].save()
    }

    /// Saves the words that a lesson had missed before this file was named.
    pub fn save_misses(&mut self, path: Option<&Path>, missed: &[Secret]) -> Result<(), Error> {
        let Some(index) = self.missed_index(path) else { return Ok(()) };
        for secret in missed {
            self.missed_files[index].add(secret);
        }
        self.missed_files[index].save()
    }

    /// `settings` are those of the round. Practice right after a miss proves nothing.
    pub fn save_progress(
        &mut self,
        settings: &Settings,
        result: &RoundResult,
    ) -> Result<(), Error> {
        self.last_progress_file = None;
        let index = self.progress_index(settings.progress.as_deref());
        let recall = result.recall.filter(|_| !result.is_practice);
        let (Some(index), Some(recall)) = (index, recall) else { return Ok(()) };
        self.last_progress_file = Some(index);
        let answer = Answer { recall, day: today(), is_spelled: settings.spell };
        self.progress_files[index].record(&result.secret, &settings.words, answer);
        self.progress_files[index].save()
    }

    /// Takes the last round out of the files.
    pub fn undo(&mut self) -> Result<(), Error> {
        let missed = match self.last_missed_file.take() {
            Some(index) => self.missed_files[index].undo(),
            None => Ok(()),
        };
        if let Some(index) = self.last_progress_file.take() {
            self.progress_files[index].undo();
            self.progress_files[index].save()?;
        }
        missed
    }

    /// Tries once more to write whatever could not be, and says what became of each file.
    pub fn close(&mut self) -> Vec<Report> {
        let mut reports = Vec::new();
        for file in &mut self.missed_files {
            let (path, count) = (file.path().to_owned(), file.count());
            reports.push(match file.save() {
                Err(error) if count > 0 => Report::Failed(error),
                _ if count == 0 && file.exists() => Report::Unchanged(path),
                _ => Report::Saved { path, count },
            });
        }
        for file in self.progress_files.iter_mut().filter(|file| file.needs_saving()) {
            reports.extend(file.save().err().map(Report::Failed));
        }
        reports
    }

    fn missed_index(&self, path: Option<&Path>) -> Option<usize> {
        self.missed_files.iter().position(|file| Some(file.path()) == path)
    }

    fn progress_index(&self, path: Option<&Path>) -> Option<usize> {
        self.progress_files.iter().position(|file| Some(file.path()) == path)
    }
}
