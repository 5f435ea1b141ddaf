//! Choosing the words of a homework, and making its file or its link.

use std::fmt;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::rc::Rc;

use super::key::key;
use super::link::{LONGEST_LINK, fragment, link};
use super::page::{Content, OldPage, linked_lesson, page};
use super::scorm;
use super::table::table;
use crate::hangman::error::{Error, ExportFault};
use crate::hangman::files::{Existing, check_writable, write_whole};
use crate::hangman::game::{Deck, Order, Rounds, Secret, Words};
use crate::hangman::session::{Selection, Source};
use crate::hangman::settings::{Destination, LinkRequest, Settings, Site};
use crate::i18n::{msg, printable};
use crate::rng;

/// The most words that a page holds.
const MOST_WORDS: usize = 500;
pub(super) const TOO_LONG: ExportFault = ExportFault::TooLongForLink { most: LONGEST_LINK };

/// Some words, and how they are to be played.
pub struct Homework<'a> {
    source: &'a Source,
    settings: &'a Settings,
    selection: Selection,
}

/// The files that were written.
pub struct Written {
    /// In full.
    path: PathBuf,
    key: Option<PathBuf>,
    word_count: usize,
    /// Whether the sheet would have a link, if the words were fewer.
    lacks_link: bool,
}

impl fmt::Display for Written {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (count, path) = (self.word_count, self.path.display());
        formatter.write_str(&msg!("homework-wrote", count = count, path = path))?;
        if let Some(key) = &self.key {
            write!(formatter, "\n{}", msg!("key-wrote", path = key.display()))?;
        }
        if self.lacks_link {
            write!(formatter, "\n{}", msg!("link-left-out"))?;
        }
        Ok(())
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

    /// Whether the words are too many even without a site's address and a title.
    pub fn is_too_long_for_any_link(&self) -> bool {
        let is_too_long =
            |lesson: String| fragment(&lesson).is_none_or(|it| it.len() > LONGEST_LINK);
        self.check_size().is_err() || self.lesson("").is_ok_and(is_too_long)
    }

    /// Writes the kind of file that the name's ending asks for, and the teacher's sheet for it.
    pub fn write(&self, destination: &Destination) -> Result<Written, Error> {
        let Destination { path, key: key_path, existing, site } = destination;
        let title = title_of(path);
        let mut dealt = self.deal(&title);
        let link = site.as_ref().map(|site| self.link(&title, site));
        let is_too_long =
            matches!(link, Some(Err(Error::Export(ExportFault::TooLongForLink { .. }))));
        let link = link.and_then(Result::ok);
        let link = link.as_deref();
        let bytes = match ending(path).as_str() {
            "html" | "htm" => self.page(&title, &dealt, old_page(path), link)?.into_bytes(),
            // A code on its worksheet would lead the pupils past the platform.
            "zip" => scorm::package(&title, &self.page(&title, &dealt, None, None)?)
                .map_err(|cause| ExportFault::writing(path, cause))?,
            "csv" => {
                // A file to edit keeps the list's order, unless a seed asks for a page's.
                if self.settings.seed.is_none() {
                    dealt.sort_unstable();
                }
                table(&self.selection.list, &dealt, &self.source.language.proportions()?)
            }
            _ => return Err(ExportFault::BadEnding(path.clone()).into()),
        };
        if let Some(key_path) = key_path {
            check_key_path(key_path, *existing)?;
        }
        let write = |path: &Path, bytes: &[u8]| {
            let full_path = write_whole(path, bytes, *existing).and_then(|()| path::absolute(path));
            full_path.map_err(|cause| ExportFault::writing(path, cause))
        };
        let write_key = |path| write(path, key(&title, &self.secrets(&dealt), link).as_bytes());
        Ok(Written {
            path: write(path, &bytes)?,
            key: key_path.as_deref().map(write_key).transpose()?,
            word_count: dealt.len(),
            lacks_link: is_too_long && key_path.is_some(),
        })
    }

    /// Gives the link, and writes the teacher's sheet for it if that is asked for.
    pub fn write_link(&self, request: &LinkRequest) -> Result<String, Error> {
        let site = request.site.as_ref().ok_or(ExportFault::NoSite)?;
        let title = request.title.as_deref().map_or_else(|| self.usual_title(), printable);
        let link = self.link(&title, site)?;
        if let Some(path) = &request.key {
            check_key_path(path, request.existing)?;
            let sheet = key(&title, &self.secrets(&self.deal(&title)), Some(&link));
            write_whole(path, sheet.as_bytes(), request.existing)
                .map_err(|cause| ExportFault::writing(path, cause))?;
        }
        Ok(link)
    }

    fn usual_title(&self) -> String {
        let words = &self.settings.words;
        match &words.file {
            Some(list) => title_of(list),
            None if words.topics.is_empty() => msg!("link-title"),
            None => printable(&words.topics.join(", ")),
        }
    }

    fn link(&self, title: &str, site: &Site) -> Result<String, Error> {
        self.check_size().map_err(|_| TOO_LONG)?;
        Ok(link(site, &self.lesson(title)?).ok_or(TOO_LONG)?)
    }

    /// What a link carries.
    pub(super) fn lesson(&self, title: &str) -> Result<String, Error> {
        let secrets = self.secrets(&self.deal(title));
        Ok(linked_lesson(&self.content(title, &secrets)?, self.settings))
    }

    fn word_count(&self) -> usize {
        let allowed = self.selection.indices.len();
        match self.settings.rounds {
            Some(Rounds::Count(count)) => count.min(allowed),
            Some(Rounds::All) | None => allowed,
        }
    }

    fn deal(&self, title: &str) -> Vec<usize> {
        // Exporting again must give the same words, or the pupils would lose their places.
        let seed = self.settings.seed.unwrap_or_else(|| crc32fast::hash(title.as_bytes()).into());
        let mut rng = rng::seeded(Some(seed));
        let Selection { list, indices } = &self.selection;
        let order = if self.settings.words.in_order { Order::AsListed } else { Order::Shuffled };
        let mut deck = Deck::new(Rc::new(list.clone()), indices.clone(), order);
        (0..self.word_count()).map(|_| deck.deal(&mut rng)).collect()
    }

    fn secrets(&self, dealt: &[usize]) -> Vec<Secret> {
        dealt.iter().map(|&index| self.selection.list.secret(index)).collect()
    }

    fn page(
        &self,
        title: &str,
        dealt: &[usize],
        replaces: Option<OldPage>,
        link: Option<&str>,
    ) -> Result<String, Error> {
        self.check_size()?;
        let secrets = self.secrets(dealt);
        let content = Content { replaces, ..self.content(title, &secrets)? };
        Ok(page(&content, self.settings, link))
    }

    fn content<'c>(&self, title: &'c str, secrets: &'c [Secret]) -> Result<Content<'c>, Error> {
        let list = &self.selection.list;
        if self.settings.clues && self.selection.entries().all(|entry| entry.clue().is_empty()) {
            return Err(Error::NoClues);
        }
        let language = &self.source.language;
        let is_named = self.settings.words.language.is_some();
        Ok(Content {
            title,
            secrets,
            language: if is_named { Some(language.code()) } else { language.built_in_code() },
            clue_language: list.language(),
            replaces: None,
        })
    }
}

/// The name of the homework that is in a file, or is made from one.
pub fn title_of(path: &Path) -> String {
    printable(&path.file_stem().unwrap_or_default().to_string_lossy())
}

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Refuses it beforehand, so that no homework is written without its answers.
fn check_key_path(path: &Path, existing: Existing) -> Result<(), ExportFault> {
    if !matches!(ending(path).as_str(), "html" | "htm") {
        return Err(ExportFault::BadKeyEnding(path.to_owned()));
    }
    check_writable(path, existing).map_err(|cause| ExportFault::writing(path, cause))
}

/// The page of 0.3.0 that is at `path`, whose pupils must be able to go on in the new one.
fn old_page(path: &Path) -> Option<OldPage> {
    // Reading a pipe or a device might never end.
    let html = path.is_file().then(|| fs::read_to_string(path))?.ok()?;
    OldPage::read(&html)
}
