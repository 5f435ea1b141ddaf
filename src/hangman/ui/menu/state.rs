//! Moving through the menu.

use ratatui::Frame;

use super::class_results::ResultsScreen;
use super::draw::MenuView;
use super::page::{Body, Choice, Page, PageId, Subject};
use super::word_list::{self, ListOutcome, ListScreen, Taken};
use super::{choices, homework, learn, link, pages};
use crate::hangman::error::Error;
use crate::hangman::game::{Action, Event};
use crate::hangman::session::Session;
use crate::hangman::settings::Settings;
use crate::hangman::ui::scroll;
use crate::hangman::ui::table::Draft;
use crate::i18n;
use crate::terminal::{Buttons, Field, Input, yes_or_no_key};

/// What the rest of the screen has to do after a choice.
pub enum MenuOutcome {
    /// The word list is not wanted, and the program ends with no game.
    Cancel,
    Act(Action),
    /// This text is for the clipboard.
    Copy(String),
    /// The session has changed, and these are the events that came of it.
    Changed(Vec<Event>),
    /// The same, and the list that has been replaced is still to be saved.
    Replaced(Vec<Event>, Draft),
}

impl From<Taken> for MenuOutcome {
    fn from(Taken { events, unsaved }: Taken) -> Self {
        match unsaved {
            Some(draft) => Self::Replaced(events, draft),
            None => Self::Changed(events),
        }
    }
}

pub struct MenuState {
    /// The pages that are open, with the one in view last. With none, the menu is closed.
    trail: Vec<Visit>,
    page: Page,
    /// Whether it opened by itself to show the table, before the first round.
    is_first_table: bool,
    /// The table screen or the text area, which stands in front of the pages.
    list: Option<ListScreen>,
    /// So does this.
    results: Option<ResultsScreen>,
    field: Field,
    error: Option<Error>,
    scroll: usize,
    /// A click on a hint presses its key.
    keys: Buttons<Input>,
}

struct Visit {
    id: PageId,
    /// The row that was chosen there last.
    row: Option<usize>,
}

impl MenuState {
    pub fn new(id: PageId, session: &Session) -> Self {
        Self {
            page: pages::build(&id, session, None),
            trail: vec![Visit { id, row: None }],
            is_first_table: false,
            list: None,
            results: None,
            field: Field::default(),
            error: None,
            scroll: 0,
            keys: Buttons::default(),
        }
    }

    /// The table screen before the first round.
    pub fn first_table(session: &Session) -> Option<Self> {
        let list = ListScreen::of_file(&session.file()?.file, session).ok();
        list.is_some().then(|| Self {
            list,
            is_first_table: true,
            ..Self::new(PageId::Main, session)
        })
    }

    pub fn is_open(&self) -> bool {
        !self.trail.is_empty()
    }

    /// The text that is being typed or corrected.
    pub fn typed_text(&self) -> Option<String> {
        self.list.as_ref()?.typed_text()
    }

    pub fn draw(&mut self, frame: &mut Frame, session: &Session) {
        if let Some(list) = &mut self.list {
            return list.draw(frame);
        }
        if let Some(results) = &mut self.results {
            return results.draw(frame);
        }
        let Some(Visit { id, .. }) = self.trail.last() else { return };
        let view = MenuView {
            id,
            page: &mut self.page,
            field: &self.field,
            error: self.error.as_ref(),
            scroll: &mut self.scroll,
            keys: &mut self.keys,
        };
        view.draw(frame, session);
    }

    pub fn handle(&mut self, input: &Input, session: &mut Session) -> Option<MenuOutcome> {
        if let Some(list) = &mut self.list {
            let outcome = list.handle(input, session)?;
            return self.leave_list(outcome, session);
        }
        if let Some(results) = &mut self.results {
            results.handle(input, session);
            self.results.take_if(|results| !results.is_open());
            return None;
        }
        if let Input::Click(position) = input
            && let Some(key) = self.keys.at(*position)
        {
            return self.handle(&key, session);
        }
        let choice = self.choice_of(input, session.wanted())?;
        match choice.and_then(|choice| self.choose(choice, session)) {
            Ok(outcome) => {
                self.show_page(session);
                outcome
            }
            Err(error) => {
                self.error = Some(error);
                None
            }
        }
    }

    /// What a key chooses at once, if the page asks for a yes or a no.
    pub fn answer_to(&self, key: char) -> Option<Choice> {
        let PageId::Confirm(choice) = &self.trail.last()?.id else { return None };
        let is_in_view = self.list.is_none() && self.results.is_none();
        let yes = yes_or_no_key(key).filter(|_| is_in_view)?;
        Some(if yes { (**choice).clone() } else { Choice::Back })
    }

    /// Applies a key or a click to the page, and gives the choice that it completes.
    fn choice_of(&mut self, input: &Input, settings: &Settings) -> Option<Result<Choice, Error>> {
        if let Input::Char(key) = *input
            && let Some(choice) = self.answer_to(key)
        {
            return Some(Ok(choice));
        }
        let visit = self.trail.last_mut()?;
        let choice = match (input, &visit.id, &mut self.page.body) {
            (Input::Interrupt, ..) => Choice::Close,
            (Input::Escape, ..) if self.field.is_empty() => Choice::Back,
            (_, _, Body::Rows { menu, rows }) => {
                let row = menu.handle(input)?;
                visit.row = Some(row);
                rows[row].choice.clone()
            }
            (_, PageId::Question(question), _) => {
                self.error.take_if(|_| matches!(input, Input::Char(_) | Input::Paste(_)));
                return Some(choices::of_answer(question, &self.field.edit(input)?, settings));
            }
            (Input::Enter, ..) => Choice::Back,
            _ => {
                scroll::handle(input, &mut self.scroll);
                return None;
            }
        };
        Some(Ok(choice))
    }

    fn choose(
        &mut self,
        choice: Choice,
        session: &mut Session,
    ) -> Result<Option<MenuOutcome>, Error> {
        let is_confirmed = matches!(self.trail.last(), Some(Visit { id: PageId::Confirm(_), .. }));
        if !is_confirmed && choices::ends_game(&choice, session) {
            self.open(PageId::Confirm(Box::new(choice)));
            return Ok(None);
        }
        let events = match choice {
            Choice::Close => {
                self.trail.clear();
                return Ok(None);
            }
            Choice::Back => {
                self.trail.pop();
                return Ok(None);
            }
            Choice::Open(id) => {
                self.open(id);
                return Ok(None);
            }
            Choice::WordList(path) => {
                self.list = Some(ListScreen::of_path(&path, session)?);
                return Ok(None);
            }
            Choice::TypeWords => {
                self.list = Some(ListScreen::of_text(session));
                return Ok(None);
            }
            Choice::ClassResults => {
                self.results = Some(ResultsScreen::default());
                return Ok(None);
            }
            Choice::MakeHomework(path) => {
                let report = homework::make(&path, session)?;
                self.back_to_settings();
                self.open(PageId::HomeworkMade(report));
                return Ok(None);
            }
            Choice::MakeLink(page, site) => {
                let (link, report) = link::make(&page, site, session)?;
                self.back_to_settings();
                self.open(PageId::LinkMade(report));
                return Ok(Some(MenuOutcome::Copy(link)));
            }
            // The page of points stays open, for one more.
            Choice::Act(action @ Action::SetPoints { .. }) => {
                session.act(action).unwrap_or_default()
            }
            Choice::Act(action) => {
                self.trail.clear();
                return Ok(Some(MenuOutcome::Act(action)));
            }
            Choice::Interface(code) => {
                i18n::switch_to(code);
                Vec::new()
            }
            Choice::LearnFrom(subject, code) => {
                i18n::switch_to(code);
                self.open(PageId::LearnWith(subject));
                return Ok(None);
            }
            Choice::Learn(subject, progress) => {
                let taken = learn::start(&subject, progress, session)?;
                self.trail.clear();
                return Ok(Some(taken.into()));
            }
            Choice::StopLearning => {
                let events = learn::stop(session)?;
                self.trail.clear();
                events
            }
            Choice::Way(mode) => {
                let wanted = Settings { mode, ..session.wanted().clone() };
                choices::change(wanted, |wanted| session.change(wanted))?
            }
            Choice::Set(setting, values) => choices::set(session, setting, &values)?,
            Choice::BuiltInWords => {
                let taken = word_list::use_built_in(session)?;
                self.back_to_settings();
                return Ok(Some(taken.into()));
            }
        };
        self.back_to_settings();
        Ok(Some(MenuOutcome::Changed(events)))
    }

    fn leave_list(&mut self, outcome: ListOutcome, session: &Session) -> Option<MenuOutcome> {
        self.list = None;
        let ListOutcome::Taken(taken) = outcome else {
            return self.is_first_table.then_some(MenuOutcome::Cancel);
        };
        if self.is_first_table {
            self.trail.clear();
        } else {
            self.back_to_settings();
            if self.trail.last().is_some_and(|visit| visit.id == PageId::Learn) {
                self.open(PageId::LearnWith(Subject::OwnList));
            }
            self.show_page(session);
        }
        Some(taken.into())
    }

    fn back_to_settings(&mut self) {
        let last = self.trail.iter().rposition(|visit| visit.id.lists_settings());
        self.trail.truncate(last.map_or(0, |index| index + 1));
    }

    fn open(&mut self, id: PageId) {
        // Esc leaves the file chooser at once, however many folders were opened.
        if matches!(id, PageId::Folder(_)) {
            self.back_to_settings();
        }
        self.trail.push(Visit { id, row: None });
    }

    fn show_page(&mut self, session: &Session) {
        if let Some(Visit { id, row }) = self.trail.last() {
            self.page = pages::build(id, session, *row);
        }
        self.field = Field::default();
        self.error = None;
        self.scroll = 0;
    }
}
