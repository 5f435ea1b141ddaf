//! The files that are made of a class's results: the table, and the words to practise.

use std::collections::HashMap;
use std::path::{self, Path};

use super::missed_file::MissedFile;
use super::report::Report;
use super::source::Source;
use crate::hangman::error::{Error, ExportFault, ResultsFault};
use crate::hangman::files::{Existing, is_same_file, write_whole};
use crate::hangman::game::{Secret, Word, Words};
use crate::hangman::import::write_rows;
use crate::hangman::results::Inbox;
use crate::hangman::wording;
use crate::i18n::msg;

/// Writes pupils by words as a CSV file, and says so.
pub fn save_class_table(inbox: &Inbox, path: &Path, existing: Existing) -> Result<String, Error> {
    if !path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("csv")) {
        return Err(Error::Results(ResultsFault::BadEnding(path.to_owned())));
    }
    spare_results(inbox, path)?;
    let rows = wording::class_spreadsheet(&inbox.classes());
    let written =
        write_whole(path, &write_rows(rows), existing).and_then(|()| path::absolute(path));
    let path = written.map_err(|cause| ExportFault::writing(path, cause))?;
    Ok(msg!("results-wrote-table", path = path.display()))
}

/// Adds each word that anybody missed to a file of missed words, the hardest first, and says so.
///
/// A result has no clues. Those come from the list of `source`, if it has one.
pub fn save_missed_words(inbox: &Inbox, path: &Path, source: &Source) -> Result<String, Error> {
    spare_results(inbox, path)?;
    let letters = source.language.letters();
    let mut listed = HashMap::new();
    if let Some(file) = &source.file {
        let entries = file.list.entries().iter().enumerate();
        listed.extend(entries.map(|(index, entry)| (entry.word(), (&file.list, index))));
    }
    let secret = |word: &str| match listed.get(word) {
        Some(&(list, index)) => Some(list.secret(index)),
        None => Some(Secret::new(Word::parse(word, letters).ok()?, None)),
    };

    let mut file = MissedFile::open(path)?;
    let classes = inbox.classes();
    let missed = classes.iter().flat_map(|class| &class.words).filter(|word| word.missed > 0);
    for secret in missed.filter_map(|word| secret(word.word)) {
        file.add(&secret);
    }
    file.save()?;
    Ok(Report::Saved { path: path.to_owned(), count: file.count() }.to_string())
}

fn spare_results(inbox: &Inbox, path: &Path) -> Result<(), Error> {
    if inbox.files_with_results().iter().any(|file| is_same_file(file, path)) {
        return Err(Error::Results(ResultsFault::HoldsResults(path.to_owned())));
    }
    Ok(())
}
