//! Moving through the menu, and applying what is chosen in it.

use ratatui::Frame;

use super::draw::MenuView;
use super::edit::Edit;
use super::page::{Body, Choice, Page, PageId, Question};
use super::{files, pages};
use crate::hangman::error::Error;
use crate::hangman::flow::Event;
use crate::hangman::import::Loaded;
use crate::hangman::session::Session;
use crate::hangman::settings::Rounds;
use crate::hangman::teams::TeamNames;
use crate::i18n;
use crate::terminal::{Arrow, Buttons, Field, Input};

/// What the rest of the screen has to do after a choice.
pub enum MenuOutcome {
    Close,
    Quit,
    /// The word list is not wanted, and the program ends with no game.
    Cancel,
    /// The settings have changed. These are the events of a round that has started with them.
    Changed(Option<Vec<Event>>),
}

pub struct MenuState {
    page: Page,
    /// The row of the main page from which this page was opened. `None` if it opened by itself.
    main_row: Option<usize>,
    field: Field,
    error: Option<Error>,
    scroll: usize,
    /// A click on a hint presses its key.
    keys: Buttons<Input>,
}

impl MenuState {
    pub fn new(session: &Session) -> Self {
        Self::on(PageId::Main, session, Some(0))
    }

    /// The page to show before the first round, if the word list could be read in two ways.
    pub fn first_preview(session: &Session) -> Option<Self> {
        session.file()?.is_ambiguous().then(|| Self::on(PageId::Preview, session, None))
    }

    pub fn draw(&mut self, frame: &mut Frame, session: &Session) {
        let Self { page, field, error, scroll, keys, main_row } = self;
        let is_first_preview = main_row.is_none();
        MenuView { page, field, error: error.as_ref(), is_first_preview, scroll, keys }
            .draw(frame, session);
    }

    pub fn handle(&mut self, input: &Input, session: &mut Session) -> Option<MenuOutcome> {
        if let Input::Click(position) = input
            && let Some(key) = self.keys.at(*position)
        {
            return self.handle(&key, session);
        }
        let is_first_preview = self.main_row.is_none();
        let choice = match (input, &self.page.id, &mut self.page.body) {
            (Input::Interrupt | Input::Escape, ..) if is_first_preview => {
                return Some(MenuOutcome::Cancel);
            }
            (Input::Enter, PageId::Preview, _)
            | (Input::Interrupt, ..)
            | (Input::Escape, PageId::Main, _) => Ok(Choice::Close),
            (Input::Escape, ..) if self.field.is_empty() => Ok(Choice::Open(PageId::Main)),
            (_, id, Body::Choices(menu)) => {
                let (row, choice) = menu.handle(input)?;
                if *id == PageId::Main {
                    self.main_row = Some(row);
                }
                Ok(choice)
            }
            (_, &PageId::Question(question), _) => answer(question, &self.field.edit(input)?),
            (Input::Tab, PageId::Preview, _) => Ok(Choice::Swap),
            (Input::Enter, ..) => Ok(Choice::Open(PageId::Main)),
            _ => {
                self.scroll = match input {
                    Input::Arrow(Arrow::Up) => self.scroll.saturating_sub(1),
                    _ => self.scroll + usize::from(*input == Input::Arrow(Arrow::Down)),
                };
                return None;
            }
        };
        let outcome = choice.and_then(|choice| self.choose(choice, session));
        outcome.map_err(|error| self.error = Some(error)).ok().flatten()
    }

    fn on(id: PageId, session: &Session, main_row: Option<usize>) -> Self {
        let page = pages::build(id, session, main_row.unwrap_or_default());
        let (field, keys) = (Field::default(), Buttons::default());
        Self { page, main_row, field, error: None, scroll: 0, keys }
    }

    fn choose(
        &mut self,
        choice: Choice,
        session: &mut Session,
    ) -> Result<Option<MenuOutcome>, Error> {
        let (next_page, outcome) = match choice {
            Choice::Close => return Ok(Some(MenuOutcome::Close)),
            Choice::Quit => return Ok(Some(MenuOutcome::Quit)),
            Choice::Open(id) => (id, None),
            Choice::Interface(code) => {
                i18n::switch_to(code);
                (PageId::Main, None)
            }
            Choice::Swap => (PageId::Preview, Some(session.swap_columns()?)),
            Choice::Edit(edit) => {
                let opens_file = matches!(edit, Edit::File(Some(_)));
                let events = apply(edit, session)?;
                let needs_look = opens_file && session.file().is_some_and(Loaded::is_ambiguous);
                (if needs_look { PageId::Preview } else { PageId::Main }, Some(events))
            }
        };
        *self = Self::on(next_page, session, self.main_row);
        Ok(outcome.map(MenuOutcome::Changed))
    }
}

fn apply(edit: Edit, session: &mut Session) -> Result<Option<Vec<Event>>, Error> {
    let language = session.wanted().words.language.as_deref();
    // As with `--language`, the messages follow the words, unless they were set apart.
    let messages_follow =
        i18n::chosen().unwrap_or(i18n::ENGLISH) == language.unwrap_or(i18n::ENGLISH);
    let wanted = edit.clone().applied_to(session.wanted());
    let change = if matches!(edit, Edit::File(_)) { Session::open_list } else { Session::change };
    let events = match change(session, wanted.clone()) {
        // Words without clues should not be refused for a switch that was set for other words.
        Err(Error::NoClues) if !matches!(edit, Edit::Clues(_)) => {
            change(session, Edit::Clues(false).applied_to(&wanted))
        }
        outcome => outcome,
    }?;
    if let (Edit::Language(code), true) = (edit, messages_follow) {
        i18n::switch_to(code);
    }
    Ok(events)
}

fn answer(question: Question, typed: &str) -> Result<Choice, Error> {
    let path = files::typed_path(typed);
    Ok(Choice::Edit(match question {
        Question::SaveMissed if typed.is_empty() => Edit::SaveMissed(None),
        _ if typed.is_empty() => return Ok(Choice::Open(PageId::Main)),
        Question::SaveMissed if path.extension().is_none() => {
            Edit::SaveMissed(Some(path.with_extension("csv")))
        }
        Question::SaveMissed => Edit::SaveMissed(Some(path)),
        Question::Rounds => Edit::Rounds(Some(Rounds::parse(typed).ok_or(Error::BadRounds)?)),
        Question::Teams => Edit::Teams(Some(TeamNames::parse(typed).map_err(Error::Teams)?)),
        Question::Path if path.is_dir() => {
            return Ok(Choice::Open(PageId::Folder(std::path::absolute(&path).unwrap_or(path))));
        }
        Question::Path if path.is_file() => Edit::File(Some(path)),
        Question::Path => return Err(Error::NotAFile(path)),
    }))
}
