//! Choosing the words of a homework, and writing its file.

use std::fmt;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

use super::page::{Content, OldPage, page};
use super::scorm;
use super::table::table;
use crate::hangman::error::{Error, ExportFault};
use crate::hangman::files::{Existing, write_whole};
use crate::hangman::game::{Deck, Order, Rounds, Secret, Words};
use crate::hangman::session::{Selection, Source};
use crate::hangman::settings::Settings;
use crate::i18n::{msg, printable};
use crate::rng::{self, Rng};

/// The most words that a page holds.
const MOST_WORDS: usize = 500;

/// Some words, and how they are to be played.
pub struct Homework<'a> {
    source: &'a Source,
    settings: &'a Settings,
    selection: Selection,
}

/// A file that was written.
pub struct Written {
    /// In full.
    path: PathBuf,
    word_count: usize,
}

impl fmt::Display for Written {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (count, path) = (self.word_count, self.path.display());
        formatter.write_str(&msg!("homework-wrote", count = count, path = path))
    }
}

impl<'a> Homework<'a> {
    /// The words that `settings` allow. Unless they name a level, that is every level.
    pub fn new(source: &'a Source, settings: &'a Settings) -> Result<Self, Error> {
        let selection = source.select(&settings.words, settings.words.level)?;
        Ok(Self { source, settings, selection })
    }

    /// Refuses more words than a page holds.
    pub fn check_size(&self) -> Result<(), ExportFault> {
        match self.word_count() {
            count if count > MOST_WORDS => Err(ExportFault::TooMany { count, most: MOST_WORDS }),
            _ => Ok(()),
        }
    }

    /// Writes the kind of file that the name's ending asks for.
    pub fn write(&self, path: &Path, existing: Existing) -> Result<Written, Error> {
        let title = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        // Exporting again must give the same words, or the pupils would lose their places.
        let seed = self.settings.seed.unwrap_or_else(|| crc32fast::hash(title.as_bytes()).into());
        let mut rng = rng::seeded(Some(seed));
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        let bytes = match ending.to_str() {
            Some("html" | "htm") => self.page(&title, old_page(path), &mut rng)?.into_bytes(),
            Some("zip") => scorm::package(&title, &self.page(&title, None, &mut rng)?)
                .map_err(|cause| ExportFault::Io { path: path.to_owned(), cause })?,
            Some("csv") => self.table(&mut rng)?,
            _ => return Err(ExportFault::BadEnding(path.to_owned()).into()),
        };
        let full_path = write_whole(path, &bytes, existing).and_then(|()| path::absolute(path));
        let path = full_path.map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => ExportFault::Exists(path.to_owned()),
            _ => ExportFault::Io { path: path.to_owned(), cause },
        })?;
        Ok(Written { path, word_count: self.word_count() })
    }

    fn word_count(&self) -> usize {
        let allowed = self.selection.indices.len();
        match self.settings.rounds {
            Some(Rounds::Count(count)) => count.min(allowed),
            Some(Rounds::All) | None => allowed,
        }
    }

    fn deal(&self, rng: &mut Rng) -> Vec<usize> {
        let Selection { list, indices } = &self.selection;
        let order = if self.settings.words.in_order { Order::AsListed } else { Order::Shuffled };
        let mut deck = Deck::new(Rc::new(list.clone()), indices.clone(), order);
        (0..self.word_count()).map(|_| deck.deal(rng)).collect()
    }

    fn page(&self, title: &str, replaces: Option<OldPage>, rng: &mut Rng) -> Result<String, Error> {
        self.check_size()?;
        let list = &self.selection.list;
        if self.settings.clues && self.selection.entries().all(|entry| entry.clue.is_empty()) {
            return Err(Error::NoClues);
        }
        let dealt = self.deal(rng);
        let secrets: Vec<Secret> = dealt.into_iter().map(|index| list.secret(index)).collect();
        let language = &self.source.language;
        let is_named = self.settings.words.language.is_some();
        let content = Content {
            title,
            secrets: &secrets,
            language: if is_named { Some(language.code()) } else { language.built_in_code() },
            clue_language: list.language(),
            replaces,
        };
        Ok(page(&content, self.settings))
    }

    fn table(&self, rng: &mut Rng) -> Result<Vec<u8>, Error> {
        let mut indices = self.deal(rng);
        indices.sort_unstable();
        Ok(table(&self.selection.list, &indices, &self.source.language.proportions()?))
    }
}

/// The page of 0.3.0 that is at `path`, whose pupils must be able to go on in the new one.
fn old_page(path: &Path) -> Option<OldPage> {
    // Reading a pipe or a device might never end.
    let html = path.is_file().then(|| fs::read_to_string(path))?.ok()?;
    OldPage::read(&html)
}
