//! Choosing a word list. Nothing changes in the session until the table screen is left with Enter.

use std::path::Path;

use ratatui::Frame;

use super::choices;
use crate::hangman::error::Error;
use crate::hangman::game::Event;
use crate::hangman::import::{File, Loaded, Options};
use crate::hangman::session::{Session, Source};
use crate::hangman::settings::{Settings, WordChoice};
use crate::hangman::ui::table::{
    Draft, Finish, SaveAnswer, SaveScreen, TableScreen, TextScreen, Typed,
};
use crate::terminal::Input;

/// What takes the menu's place for a while. The first of these that is open is in view.
#[derive(Default)]
pub struct ListScreen {
    saving: Option<(SaveScreen, AfterSaving)>,
    text: Option<TextScreen>,
    /// It stays open behind the text area, and so keeps its corrections.
    table: Option<TableScreen>,
    /// Whether it shows the list that is being played, whose filters then stay.
    is_same_list: bool,
}

#[derive(Clone, Copy)]
enum AfterSaving {
    Show,
    Leave,
}

pub enum ListOutcome {
    Cancelled,
    Taken(Taken),
}

/// What came of a change of list.
#[derive(Default)]
pub struct Taken {
    pub events: Vec<Event>,
    /// The list that was played before, if it has words or corrections that no file holds.
    pub unsaved: Option<Draft>,
}

impl ListScreen {
    /// Even the same list is read again, as it may have been edited.
    pub fn of_path(path: &Path, session: &Session) -> Result<Self, Error> {
        Self::of_file(&File::open(path)?, session)
    }

    /// The text area, with the words that were typed before.
    pub fn of_text(session: &Session) -> Self {
        let file = session.file().map(|loaded| &loaded.file);
        let before = file.filter(|file| file.typed_text().is_some());
        let screen = before.and_then(|file| Self::of_file(file, session).ok()).unwrap_or_default();
        let text = before.and_then(File::typed_text).unwrap_or_default();
        Self { text: Some(TextScreen::new(text)), ..screen }
    }

    pub fn of_file(file: &File, session: &Session) -> Result<Self, Error> {
        let open =
            |options| TableScreen::open(file.clone(), options, session.source().language.clone());
        let before = session.file().filter(|loaded| loaded.file.path == file.path);
        // An edited file may have lost the sheet that was chosen, and then counts as another.
        let same = before.and_then(|loaded| open(loaded.options.clone()).ok());
        let is_same_list = same.is_some();
        let table = same.map_or_else(|| open(Options::default()), Ok)?;
        Ok(Self { table: Some(table), is_same_list, ..Self::default() })
    }

    pub fn typed_text(&self) -> Option<String> {
        let in_table = || Some(self.table.as_ref()?.typed_text()?.to_owned());
        self.text.as_ref().map(TextScreen::text).or_else(in_table)
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        if let Some((saving, _)) = &mut self.saving {
            saving.draw(frame);
        } else if let Some(text) = &mut self.text {
            text.draw(frame);
        } else if let Some(table) = &mut self.table {
            table.draw(frame);
        }
    }

    pub fn handle(&mut self, input: &Input, session: &mut Session) -> Option<ListOutcome> {
        if let Some((saving, after)) = &mut self.saving {
            let answer = (saving.handle(input)?, *after);
            self.saving = None;
            match answer {
                (SaveAnswer::Back, _) => {}
                (SaveAnswer::Saved(path), AfterSaving::Show) => {
                    self.table.as_mut()?.show_saved(&path);
                }
                _ => return Some(ListOutcome::Cancelled),
            }
        } else if let Some(text) = &mut self.text {
            match text.handle(input)? {
                Typed::Discard => return Some(ListOutcome::Cancelled),
                Typed::Use => self.read_text(session),
                Typed::Leave => {
                    // Saved as plain text, the words would lose their corrections.
                    let text = text.text();
                    let corrected = self.table.as_mut().and_then(|table| {
                        table.show_text(&text).ok()?;
                        table.loaded().map(Draft::of)
                    });
                    self.offer(corrected.unwrap_or_else(|| Draft::text(&text)));
                }
            }
        } else {
            return self.handle_in_table(input, session);
        }
        None
    }

    fn handle_in_table(&mut self, input: &Input, session: &mut Session) -> Option<ListOutcome> {
        let table = self.table.as_mut()?;
        match table.handle(input)? {
            Finish::Cancel => {
                let draft = match table.loaded() {
                    Some(list) if list.is_unsaved() && !is_in_use(list, session) => {
                        Some(Draft::of(list))
                    }
                    Some(_) => None,
                    None => table.typed_text().map(Draft::text),
                };
                let Some(draft) = draft else { return Some(ListOutcome::Cancelled) };
                self.offer(draft);
            }
            Finish::Save(list) => {
                self.saving = Some((SaveScreen::on_request(Draft::csv(&list)), AfterSaving::Show));
            }
            Finish::EditText => self.text = table.typed_text().map(TextScreen::new),
            Finish::Use(list) => match take(*list, self.is_same_list, session) {
                Ok(taken) => return Some(ListOutcome::Taken(taken)),
                Err(error) => table.refuse(error.to_string()),
            },
        }
        None
    }

    /// Goes on from the text area to the table.
    fn read_text(&mut self, session: &Session) {
        let Some(text) = &mut self.text else { return };
        let shown = if let Some(table) = &mut self.table {
            table.show_text(&text.text())
        } else {
            let language = session.source().language.clone();
            let table = TableScreen::open(File::typed(&text.text()), Options::default(), language);
            table.map(|table| self.table = Some(table))
        };
        match shown {
            Ok(()) => self.text = None,
            Err(error) => text.refuse(error.to_string()),
        }
    }

    fn offer(&mut self, draft: Draft) {
        self.saving = Some((SaveScreen::before_leaving(draft), AfterSaving::Leave));
    }
}

/// The list that is played, if it has words or corrections that no file holds.
pub fn unsaved(session: &Session) -> Option<Draft> {
    session.file().filter(|list| list.is_unsaved()).map(Draft::of)
}

fn is_in_use(list: &Loaded, session: &Session) -> bool {
    session.file().is_some_and(|now| now.file == list.file && now.options == list.options)
}

/// Goes back to the built-in words.
pub fn use_built_in(session: &mut Session) -> Result<Taken, Error> {
    let words = whole_list(&session.wanted().words);
    let unsaved = unsaved(session);
    Ok(Taken { events: play(None, words, session)?, unsaved })
}

fn take(loaded: Loaded, is_same_list: bool, session: &mut Session) -> Result<Taken, Error> {
    if is_in_use(&loaded, session) {
        return Ok(Taken::default());
    }
    let unsaved = unsaved(session).filter(|_| !is_same_list);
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
            events => return Ok(Taken { events: events?, unsaved }),
        }
    }
    Ok(Taken { events: play(Some(loaded), whole, session)?, unsaved })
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
