//! The progress file, which is read again and replaced whole after each round.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::card::Card;
use super::table::{Name, Table};
use crate::hangman::error::{Error, ProgressFault};
use crate::hangman::files::{self, Existing};
use crate::hangman::game::{RoundResult, Secret};
use crate::hangman::session::source::Selection;

const MOST_BYTES: u64 = 16 * 1024 * 1024;

pub struct ProgressFile {
    path: PathBuf,
    table: Table,
    /// Changes that the file does not have yet, oldest first.
    unsaved: Vec<Change>,
    /// The change that takes back the last one.
    undo: Option<Change>,
}

struct Change {
    secret: Secret,
    card: Option<Card>,
}

/// Words in the order of their need.
#[derive(Default)]
pub struct Stages {
    pub due: Vec<usize>,
    pub new: Vec<usize>,
    pub later: Vec<usize>,
}

impl ProgressFile {
    /// Writes nothing yet, but fails now if it could not.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let table = read(path).map_err(|fault| Error::Progress { path: path.to_owned(), fault })?;
        Ok(Self { path: path.to_owned(), table, unsaved: Vec::new(), undo: None })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn stages(&self, Selection { list, indices }: &Selection, day: Date) -> Stages {
        let mut stages = Stages::default();
        for &index in indices {
            let entry = &list.entries()[index];
            match self.table.card(Name {
                word: &entry.word,
                clue: &entry.clue,
                topic: &entry.topic,
            }) {
                None => stages.new.push(index),
                Some(card) if card.due <= day => stages.due.push(index),
                Some(_) => stages.later.push(index),
            }
        }
        stages
    }

    /// Notes a round for [`Self::save`].
    pub fn record(&mut self, result: &RoundResult, today: Date) {
        let secret = &result.secret;
        let before = self.table.card(name(secret));
        self.undo = Some(Change { secret: secret.clone(), card: before });
        self.apply(Change {
            secret: secret.clone(),
            card: Some(Card::after(before, result, today)),
        });
    }

    /// Takes back the round that was recorded last.
    pub fn undo(&mut self) {
        if let Some(change) = self.undo.take() {
            self.apply(change);
        }
    }

    /// Brings the file up to date. What cannot be written now is tried again next time.
    pub fn save(&mut self) -> Result<(), Error> {
        if self.unsaved.is_empty() {
            return Ok(());
        }
        self.write().map_err(|fault| Error::Progress { path: self.path.clone(), fault })
    }

    fn apply(&mut self, change: Change) {
        self.table.set(name(&change.secret), change.card);
        self.unsaved.push(change);
    }

    /// Starts from the file as it is now, since another game or a spreadsheet may have saved it.
    fn write(&mut self) -> Result<(), ProgressFault> {
        let mut table = read(&self.path)?;
        for change in &self.unsaved {
            table.set(name(&change.secret), change.card);
        }
        files::write_whole(&self.path, &table.to_csv(), Existing::Replace)
            .map_err(ProgressFault::Io)?;
        self.table = table;
        self.unsaved.clear();
        Ok(())
    }
}

fn read(path: &Path) -> Result<Table, ProgressFault> {
    let bytes = files::read_to_change(path, MOST_BYTES).map_err(ProgressFault::Io)?;
    Table::parse(&bytes.unwrap_or_default())
}

fn name(secret: &Secret) -> Name<'_> {
    Name {
        word: secret.word.written(),
        clue: secret.clue.as_deref().unwrap_or_default(),
        topic: secret.topic.as_ref().map_or("", |topic| &topic.name),
    }
}
