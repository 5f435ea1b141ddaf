//! What is on the screen, and how keys and clicks become actions.

use ratatui::layout::Position;

use crate::cell::Cell;
use crate::i18n::{self, msg};
use crate::terminal::{
    self, Arrow, Buttons, Field, Input, MenuItem, Notice, Tone, TrailingKeys, yes_or_no_key,
};
use crate::tictactoe::flow::{Action, Event, Menu, Prompt, View};
use crate::tictactoe::input::{self, Typed};
use crate::tictactoe::session::Update;
use crate::tictactoe::wording;

/// What a click does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    Action(Action),
    /// The same as this key.
    Key(Input),
    /// Shows a long page from this row.
    ScrollTo(usize),
}

pub struct UiState {
    pub prompt: Prompt,
    pub view: Option<View>,
    /// What the last action led to.
    pub notices: Vec<Notice>,
    /// How the game went, which is the first thing to go when room is short.
    pub summary: Option<Notice>,
    pub refusal: Option<Notice>,
    pub field: Field,
    pub trailing_keys: TrailingKeys,
    pub menu: Option<terminal::Menu<Action>>,
    pub buttons: Buttons<Button>,
    /// The cell that Enter plays. Only the arrows set it, so one Enter too many plays nothing.
    pub cursor: Option<Cell>,
    /// The button under the mouse.
    pub hovered: Option<Button>,
    /// The first row shown of a page that is too long for its space.
    pub scroll: usize,
    /// Where the last click was, if it was away from the board and the mouse has not moved since.
    menu_click: Option<Position>,
}

impl UiState {
    pub fn new(prompt: Prompt, view: Option<View>, opening: &[Update]) -> Self {
        let mut ui = Self::showing(prompt, view, opening);
        ui.notices.extend(i18n::system_language_hint().map(|hint| Tone::Plain.on(hint)));
        ui
    }

    fn showing(prompt: Prompt, view: Option<View>, updates: &[Update]) -> Self {
        let is_summary = |update: &&Update| matches!(update, Update::Event(Event::Summary { .. }));
        let news = updates.iter().filter(|update| !is_summary(update));
        Self {
            notices: news.filter_map(wording::update).collect(),
            summary: updates.iter().find(is_summary).and_then(wording::update),
            refusal: None,
            field: Field::default(),
            trailing_keys: TrailingKeys::default(),
            menu: menu_for(&prompt),
            buttons: Buttons::default(),
            cursor: None,
            hovered: None,
            scroll: 0,
            menu_click: None,
            prompt,
            view,
        }
    }

    /// Moves on to the next prompt.
    pub fn advance(&mut self, prompt: Prompt, view: Option<View>, updates: &[Update]) {
        let mut next = Self::showing(prompt, view, updates);
        // After a move the cursor stays where it is, on a cell that is now taken.
        let is_taken = |cell: &Cell| {
            next.view.as_ref().is_some_and(|view| view.board.mark_at(*cell).is_some())
        };
        next.cursor =
            self.cursor.filter(is_taken).filter(|_| matches!(next.prompt, Prompt::Move(_)));
        next.menu_click = self.menu_click;
        next.trailing_keys = std::mem::take(&mut self.trailing_keys);
        // The result is still there after a look at the help.
        if let (Prompt::Instructions(_), _) | (_, Prompt::Instructions(_)) =
            (&self.prompt, &next.prompt)
        {
            (next.notices, next.summary) = (std::mem::take(&mut self.notices), self.summary.take());
        }
        *self = next;
    }

    /// Applies a key or the mouse, and gives the action that it completes.
    pub fn handle(&mut self, input: &Input) -> Option<Action> {
        match input {
            Input::Click(position) => self.click(*position),
            Input::Hover(position) => {
                self.menu_click = self.menu_click.filter(|clicked| clicked == position);
                self.hovered = self.buttons.at(*position);
                self.menu.as_mut()?.handle(input)
            }
            Input::Arrow(arrow) if self.menu.is_none() => {
                self.step(*arrow);
                None
            }
            Input::Arrow(_) | Input::Tab => self.menu.as_mut()?.handle(input),
            Input::Escape if self.field.is_empty() => Some(Action::Back),
            Input::Char('?') if self.field.is_empty() && !self.asks_for_text() => {
                Some(Action::Help)
            }
            // Not a letter, which could be the start of a cell or a word.
            Input::Char('<' | '-') if self.field.is_empty() && self.view.is_some() => {
                Some(Action::Undo)
            }
            Input::Char(' ') if self.cursor.is_some() => self.cursor.map(Action::Play),
            Input::Char(key) if self.is_yes_or_no(*key) => {
                self.trailing_keys = TrailingKeys::after(*key);
                self.read(&key.to_string())
            }
            Input::Enter if self.field.is_empty() => {
                let marked = self.menu.as_ref().and_then(|menu| menu.marked().cloned());
                marked.or(self.cursor.map(Action::Play)).or_else(|| self.read(""))
            }
            _ => {
                let typed = self.field.edit(input);
                self.cursor = self.cursor.filter(|_| self.field.is_empty());
                self.read(&typed?)
            }
        }
    }

    /// Whether the answer is a name or an address, in which `?` is just a character.
    pub fn asks_for_text(&self) -> bool {
        matches!(
            self.prompt,
            Prompt::LogIn(_) | Prompt::Username(_) | Prompt::Email(..) | Prompt::Name(..)
        )
    }

    /// Whether this key alone answers the question.
    fn is_yes_or_no(&self, key: char) -> bool {
        let is_asked = matches!(
            self.prompt,
            Prompt::ConfirmUsername(..)
                | Prompt::ConfirmEmail(..)
                | Prompt::ConfirmLeave(_)
                | Prompt::Menu(Menu::AfterGame(_))
        );
        is_asked && self.field.is_empty() && yes_or_no_key(key).is_some()
    }

    fn read(&mut self, typed: &str) -> Option<Action> {
        match input::parse(&self.prompt, typed) {
            Ok(Typed::Action(action)) => return Some(action),
            Ok(Typed::Board) => self.refusal = None,
            Err(bad) => self.refusal = Some(wording::bad_input(&bad, typed)),
        }
        None
    }

    fn click(&mut self, position: Position) -> Option<Action> {
        let is_repeat = self.menu_click.take() == Some(position);
        let button = self.buttons.at(position);
        if let Some(Button::Action(play @ Action::Play(_))) = button {
            self.cursor = None;
            // A double click on a menu must not play the cell that has appeared under it.
            return (!is_repeat).then_some(play);
        }
        self.menu_click = Some(position);
        match button {
            Some(Button::Action(action)) => Some(action),
            Some(Button::Key(key)) => self.handle(&key),
            Some(Button::ScrollTo(row)) => {
                self.scroll = row;
                None
            }
            None => self.menu.as_mut()?.handle(&Input::Click(position)),
        }
    }

    /// Moves the cursor on a board, or scrolls a page.
    fn step(&mut self, arrow: Arrow) {
        let (size, start) = match &self.prompt {
            Prompt::Move(turn) => (turn.size, turn.size.centre()),
            Prompt::Column(turn, row) => (turn.size, Cell { row: *row, ..turn.size.centre() }),
            _ => {
                self.scroll += usize::from(arrow == Arrow::Down);
                self.scroll = self.scroll.saturating_sub(usize::from(arrow == Arrow::Up));
                return;
            }
        };
        // The first press only shows the cursor.
        self.cursor = Some(self.cursor.map_or(start, |cell| arrow.step(cell, size.side())));
        self.field = Field::default();
    }
}

fn menu_for(prompt: &Prompt) -> Option<terminal::Menu<Action>> {
    let yes_or_no = || {
        terminal::Menu::new([
            MenuItem::new(msg!("tictactoe-choice-yes"), Action::Confirm(true)),
            MenuItem::new(msg!("tictactoe-choice-no"), Action::Confirm(false)),
        ])
    };
    let numbered = |menu: Menu| {
        let item = |choice| MenuItem::new(wording::choice(choice), Action::Choose(choice));
        let first = menu.unnumbered_choices();
        let choices = first.iter().copied().chain(menu.choices());
        terminal::Menu::new(choices.map(item)).numbered_from(first.len())
    };
    match prompt {
        Prompt::Menu(Menu::Start) => Some(numbered(Menu::Start)),
        Prompt::Menu(menu) => Some(numbered(*menu).marking(menu.default_index())),
        Prompt::ConfirmUsername(..) | Prompt::ConfirmEmail(..) => Some(yes_or_no().marking(None)),
        Prompt::ConfirmLeave(_) => Some(yes_or_no().marking(Some(1))),
        _ => None,
    }
}
