//! Collecting results from files, folders and pasted text. What goes wrong stops nothing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::class::ClassResults;
use super::file_text;
use super::format::{self, Damage};
use super::result::PupilResult;
use crate::hangman::import::limits::FILE_LIMIT;

/// A folder that holds more is surely not the one that was meant.
pub const MOST_FILES: usize = 10_000;

/// All that a teacher has handed over.
#[derive(Default)]
pub struct Inbox {
    results: Vec<PupilResult>,
    problems: Vec<Problem>,
    files_with_results: Vec<PathBuf>,
}

/// Something that was not counted.
#[derive(Debug)]
pub struct Problem {
    /// Empty for text that was pasted or piped.
    pub path: PathBuf,
    pub kind: ProblemKind,
}

#[derive(Debug)]
pub enum ProblemKind {
    Damaged(Damage),
    NoResult,
    UnknownFormat,
    JoinedMails,
    TooLarge,
    TooManyFiles,
    Unreadable(io::Error),
}

impl Inbox {
    /// Reads a file, or all the files in a folder and in the folders inside it.
    pub fn add_path(&mut self, path: &Path) {
        let files = if path.is_dir() { self.files_in(path) } else { vec![path.to_owned()] };
        for path in files {
            match File::open(&path) {
                Ok(file) => self.add_stream(&path, file),
                Err(cause) => self.note(&path, ProblemKind::Unreadable(cause)),
            }
        }
    }

    /// Reads all of a file that is open, or of standard input.
    pub fn add_stream(&mut self, path: &Path, stream: impl Read) {
        let mut bytes = Vec::new();
        match stream.take(FILE_LIMIT as u64 + 1).read_to_end(&mut bytes) {
            Err(cause) => self.note(path, ProblemKind::Unreadable(cause)),
            Ok(size) if size > FILE_LIMIT => self.note(path, ProblemKind::TooLarge),
            Ok(_) => match self.add_bytes(path, &bytes) {
                Some(true) => self.files_with_results.push(path.to_owned()),
                Some(false) => self.note(path, ProblemKind::NoResult),
                None => self.note(path, ProblemKind::UnknownFormat),
            },
        }
    }

    /// Reads pasted text, and says whether it holds any result, even a damaged one.
    pub fn add_text(&mut self, text: &str) -> bool {
        self.add_bytes(Path::new(""), text.as_bytes()) == Some(true)
    }

    /// The results of each homework.
    pub fn classes(&self) -> Vec<ClassResults<'_>> {
        ClassResults::of_each_homework(&self.results)
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// They must never be written over.
    pub fn files_with_results(&self) -> &[PathBuf] {
        &self.files_with_results
    }

    /// Whether they hold any result. `None` if they cannot be read.
    fn add_bytes(&mut self, path: &Path, bytes: &[u8]) -> Option<bool> {
        let texts = file_text::texts(path, bytes)?;
        if file_text::has_joined_mails(path, bytes) {
            self.note(path, ProblemKind::JoinedMails);
        }
        let found: Vec<_> = texts.iter().flat_map(|text| format::find(text)).collect();
        let has_any = !found.is_empty();
        for result in found {
            match result {
                Ok(result) => self.results.push(result),
                Err(damage) => self.note(path, ProblemKind::Damaged(damage)),
            }
        }
        Some(has_any)
    }

    /// Hidden files are left out, as are pipes and links to folders, which might never end.
    fn files_in(&mut self, top: &Path) -> Vec<PathBuf> {
        let mut files = Vec::new();
        let mut folders = vec![top.to_owned()];
        while let Some(folder) = folders.pop() {
            let entries = fs::read_dir(&folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let entries = entries.unwrap_or_else(|cause| {
                self.note(&folder, ProblemKind::Unreadable(cause));
                Vec::new()
            });
            for entry in entries {
                let path = entry.path();
                if entry.file_name().as_encoded_bytes().starts_with(b".") {
                    continue;
                }
                if path.is_file() {
                    files.push(path);
                } else if path.is_dir() && !path.is_symlink() {
                    folders.push(path);
                }
            }
            if files.len() > MOST_FILES {
                self.note(top, ProblemKind::TooManyFiles);
                return Vec::new();
            }
        }
        if files.is_empty() {
            self.note(top, ProblemKind::NoResult);
        }
        files.sort();
        files
    }

    fn note(&mut self, path: &Path, kind: ProblemKind) {
        self.problems.push(Problem { path: path.to_owned(), kind });
    }
}
