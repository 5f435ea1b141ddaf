//! Choosing a word list. Nothing changes in the session until the table screen is left with Enter.

use std::path::Path;

use ratatui::Frame;

use super::choices;
use crate::hangman::error::Error;
use crate::hangman::game::Event;
use crate::hangman::import::{File, Loaded, Options};
use crate::hangman::session::{Session, Source};
use crate::hangman::settings::{Settings, WordChoice};
use crate::hangman::ui::table::{Finish, TableScreen, TextScreen, Typed};
use crate::terminal::Input;

/// A screen that takes the menu's place for a while.
pub enum ListScreen {
    Text(Box<TextScreen>),
    Table {
        table: Box<TableScreen>,
        /// Whether it shows the list that is being played, whose filters then stay.
        is_same_list: bool,
    },
}

pub enum ListOutcome {
    Cancelled,
    /// The list is taken, and these are the events that came of it.
    Taken(Vec<Event>),
}

impl ListScreen {
    /// Even the same list is read again, as it may have been edited.
    pub fn of_path(path: &Path, session: &Session) -> Result<Self, Error> {
        Self::of_file(&File::open(path)?, session)
    }

    /// The text area, with the words that were typed before.
    pub fn of_text(session: &Session) -> Self {
        let typed = session.file().and_then(|loaded| loaded.file.typed_text());
        Self::Text(TextScreen::new(typed.unwrap_or_default()).into())
    }

    pub fn of_file(file: &File, session: &Session) -> Result<Self, Error> {
        let open =
            |options| TableScreen::open(file.clone(), options, session.source().language.clone());
        let before = session.file().filter(|loaded| loaded.file.path == file.path);
        let options = before.map(|loaded| loaded.options_for(file)).unwrap_or_default();
        // An edited file may have lost the sheet that was chosen.
        let table = open(options).or_else(|_| open(Options::default()))?;
        Ok(Self::Table { table: table.into(), is_same_list: before.is_some() })
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match self {
            Self::Text(text) => text.draw(frame),
            Self::Table { table, .. } => table.draw(frame),
        }
    }

    pub fn handle(&mut self, input: &Input, session: &mut Session) -> Option<ListOutcome> {
        match self {
            Self::Text(text) => match text.handle(input)? {
                Typed::Cancel => return Some(ListOutcome::Cancelled),
                Typed::Text(typed) => match Self::of_file(&File::typed(&typed), session) {
                    Ok(table) => *self = table,
                    Err(error) => text.refuse(error.to_string()),
                },
            },
            Self::Table { table, is_same_list } => match table.handle(input)? {
                Finish::Cancel => return Some(ListOutcome::Cancelled),
                Finish::EditText(typed) => *self = Self::Text(TextScreen::new(&typed).into()),
                Finish::Use(loaded) => match take(*loaded, *is_same_list, session) {
                    Ok(events) => return Some(ListOutcome::Taken(events)),
                    Err(error) => table.refuse(error.to_string()),
                },
            },
        }
        None
    }
}

/// Goes back to the built-in words.
pub fn use_built_in(session: &mut Session) -> Result<Vec<Event>, Error> {
    let words = whole_list(&session.wanted().words);
    play(None, words, session)
}

fn take(loaded: Loaded, is_same_list: bool, session: &mut Session) -> Result<Vec<Event>, Error> {
    if session.file().is_some_and(|now| now.file == loaded.file && now.options == loaded.options) {
        return Ok(Vec::new());
    }
    let before = session.wanted().words.clone();
    let of_list = |words| WordChoice {
        file: Some(loaded.file.path.clone()),
        reading: loaded.options.clone(),
        ..words
    };
    let whole = of_list(whole_list(&before));
    if is_same_list {
        match play(Some(loaded.clone()), of_list(before), session) {
            // The correction took away all that the filters let through.
            Err(Error::NoWord { .. }) => {}
            outcome => return outcome,
        }
    }
    play(Some(loaded), whole, session)
}

/// Filters that were meant for other words would hide some of a new list.
fn whole_list(words: &WordChoice) -> WordChoice {
    WordChoice { language: words.language.clone(), ..WordChoice::default() }
}

fn play(
    file: Option<Loaded>,
    words: WordChoice,
    session: &mut Session,
) -> Result<Vec<Event>, Error> {
    let source = Source { language: session.source().language.clone(), file };
    let wanted = Settings { words, ..session.wanted().clone() };
    choices::change(wanted, |wanted| session.change_list(wanted, source.clone()))
}
