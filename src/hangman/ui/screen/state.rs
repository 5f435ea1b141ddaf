//! What is on the screen besides the game itself.

use crate::hangman::game::{Action, Board, Event, Mode, Outcome, Phase, Prompt, Refusal, Rules};
use crate::hangman::session::{Report, Session};
use crate::hangman::ui::menu::PageId;
use crate::terminal::{Buttons, Field, Input, TrailingKeys};

/// What the player has asked for.
#[derive(Clone)]
pub enum Request {
    /// A line, as line mode would have read it.
    Type(String),
    Act(Action),
    /// A click on a way out. In a lesson or a match, that asks first.
    Leave(Action),
    Open(PageId),
    SayWord,
    CopyDailyLine,
}

/// What a click does.
#[derive(Clone)]
pub enum Button {
    Press(Input),
    Ask(Request),
    /// In `--reverse`, a position of the word, from 1.
    Position(usize),
}

impl From<Input> for Button {
    fn from(key: Input) -> Self {
        Self::Press(key)
    }
}

/// The answer to a request that changed nothing in the game.
pub enum Remark {
    /// With what was typed.
    Refused(Refusal, String),
    Copied,
}

/// A way to play, as far as it has instructions of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Way {
    mode: Mode,
    is_spelling: bool,
}

impl Way {
    pub fn of(rules: &Rules) -> Self {
        Self { mode: rules.mode, is_spelling: rules.spelling.is_some() }
    }
}

/// It holds events and not their words, so that a change of language shows at once.
#[derive(Default)]
pub struct UiState {
    /// What the last move came to.
    pub news: Vec<Event>,
    pub reports: Vec<Report>,
    pub remark: Option<Remark>,
    /// The last way to play in which the player has made a move, and so needs no instructions.
    pub explained: Option<Way>,
    pub field: Field,
    /// With `--instant`, whether Enter has opened the field.
    pub is_field_open: bool,
    /// Whether typing has covered a word that was there to be looked at.
    pub is_word_covered: bool,
    pub trailing_keys: TrailingKeys,
    /// The first row shown of a word, or of news, that is too long for its space.
    pub scroll: usize,
    /// After a win, the frame of the rescue.
    pub rescue: Option<u8>,
    pub buttons: Buttons<Button>,
}

impl UiState {
    /// Whether a letter key is a whole guess.
    pub fn guesses_at_once(&self, session: &Session) -> bool {
        session.flow().prompt() == Some(Prompt::Guess)
            && session.display().is_instant
            && !self.is_typing()
    }

    /// While this holds, keys go to the field, and Esc clears it.
    pub fn is_typing(&self) -> bool {
        !self.field.is_empty() || self.is_field_open
    }

    /// Whether to say what else there is to play. That is only before the very first guess.
    pub fn invites(&self, session: &Session) -> bool {
        let view = session.flow().view();
        let is_plain_game =
            view.rules.mode == Mode::Normal && !view.keeps_score && view.rules.spelling.is_none();
        self.explained.is_none() && is_plain_game && view.phase == Phase::InRound
    }

    /// Takes in what an action came to.
    pub fn show(&mut self, events: Vec<Event>, session: &mut Session) {
        self.reports = session.take_reports();
        let view = session.flow().view();
        let is_in_round = view.phase == Phase::InRound;
        self.news = events;
        self.remark = None;
        self.field = Field::default();
        self.is_field_open = false;
        self.is_word_covered = false;
        if !is_in_round || !view.has_moves {
            self.scroll = 0;
        }
        if view.has_moves || !view.ending.is_empty() && !is_in_round {
            self.explained = Some(Way::of(view.rules));
        }
        let is_won =
            view.solution.is_some() && view.board.and_then(Board::outcome) == Some(Outcome::Won);
        self.rescue = is_won.then(|| self.rescue.unwrap_or(0));
    }

    /// Takes in a change from the menu, with the events of the round that it started, if any.
    pub fn show_change(&mut self, events: Vec<Event>, session: &mut Session) {
        if events.is_empty() {
            self.reports.extend(session.take_reports());
        } else {
            self.show(events, session);
        }
    }
}
