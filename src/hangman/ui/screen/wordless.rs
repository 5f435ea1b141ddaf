//! The table screen before there is a game, for a list in which the guess has found no word.

use ratatui::Frame;

use crate::hangman::error::Error;
use crate::hangman::game::Event;
use crate::hangman::import::Loaded;
use crate::hangman::session::{Session, Source};
use crate::hangman::settings::Settings;
use crate::hangman::ui::table::{Draft, Finish, SaveAnswer, SaveScreen, TableScreen};
use crate::hangman::words::Language;
use crate::terminal::Input;

pub struct WordlessList {
    settings: Settings,
    language: Language,
    table: TableScreen,
    /// It stands in front of the table.
    saving: Option<SaveScreen>,
    /// Whether the player has cancelled, and is only asked to save first.
    is_leaving: bool,
}

pub enum Ending {
    Started(Box<Session>, Vec<Event>),
    Cancelled,
}

impl WordlessList {
    /// `None`, unless `error` is about a file that has rows to show.
    pub fn of(error: &Error, settings: Settings) -> Option<Self> {
        let Error::WordList(error) = error else { return None };
        let file = error.file.as_deref()?.clone();
        let language = Language::chosen(settings.words.language.as_deref()).ok()?;
        let table =
            TableScreen::open(file, settings.words.reading.clone(), language.clone()).ok()?;
        Some(Self { settings, language, table, saving: None, is_leaving: false })
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match &mut self.saving {
            Some(saving) => saving.draw(frame),
            None => self.table.draw(frame),
        }
    }

    pub fn handle(&mut self, input: &Input) -> Option<Ending> {
        if let Some(saving) = &mut self.saving {
            let answer = saving.handle(input)?;
            self.saving = None;
            match answer {
                SaveAnswer::Back => self.is_leaving = false,
                SaveAnswer::Saved(path) if !self.is_leaving => self.table.show_saved(&path),
                _ => return Some(Ending::Cancelled),
            }
            return None;
        }
        match self.table.handle(input)? {
            Finish::Use(list) => match self.start(*list) {
                Ok((session, events)) => return Some(Ending::Started(session.into(), events)),
                Err(error) => self.table.refuse(error.to_string()),
            },
            Finish::Save(list) => self.saving = Some(SaveScreen::on_request(Draft::csv(&list))),
            Finish::Cancel | Finish::EditText => {
                let Some(list) = self.table.loaded().filter(|list| list.is_unsaved()) else {
                    return Some(Ending::Cancelled);
                };
                self.saving = Some(SaveScreen::before_leaving(Draft::of(list)));
                self.is_leaving = true;
            }
        }
        None
    }

    fn start(&self, list: Loaded) -> Result<(Session, Vec<Event>), Error> {
        let mut settings = self.settings.clone();
        settings.words.file = Some(list.file.path.clone());
        settings.words.reading = list.options.clone();
        Session::start_with(settings, Source { language: self.language.clone(), file: Some(list) })
    }
}
