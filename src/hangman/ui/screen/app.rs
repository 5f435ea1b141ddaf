//! The full screen without its terminal: input goes in, and frames come out.

use std::task::Poll;

use ratatui::Frame;

use super::scene::RESCUE_FRAMES;
use super::state::{Remark, Request, UiState};
use super::{game, input, news};
use crate::hangman::game::{Action, Board, Event, Phase};
use crate::hangman::session::Session;
use crate::hangman::ui::menu::{MenuOutcome, MenuState, PageId};
use crate::hangman::ui::typed::{self, Command};
use crate::hangman::wording;
use crate::terminal::Input;

pub struct App<'a> {
    pub session: &'a mut Session,
    pub ui: UiState,
    menu: Option<MenuState>,
    /// A game that has finished stays in view until the player leaves.
    has_left: bool,
    text_to_copy: Option<String>,
}

impl<'a> App<'a> {
    pub fn new(session: &'a mut Session, first_events: Vec<Event>) -> Self {
        let mut ui = UiState::default();
        ui.show(first_events, session);
        Self {
            menu: MenuState::first_table(session),
            session,
            ui,
            has_left: false,
            text_to_copy: None,
        }
    }

    pub fn is_running(&self) -> bool {
        !self.has_left
    }

    pub fn is_animating(&self) -> bool {
        let is_rescuing = self.ui.rescue.is_some_and(|step| step < RESCUE_FRAMES);
        self.menu.is_none() && (is_rescuing || self.ui.habit.is_waiting())
    }

    /// Whether a word is still being said. If it could not be, the next frame says why.
    pub fn follow_voice(&mut self) -> bool {
        let Poll::Ready(failure) = self.session.poll_voice() else { return true };
        self.ui.reports.extend(failure);
        false
    }

    pub fn next_frame(&mut self) {
        self.ui.rescue = self.ui.rescue.map(|step| RESCUE_FRAMES.min(step + 1));
        for input in self.ui.habit.next_frame() {
            self.apply(&input);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        match &mut self.menu {
            Some(menu) => menu.draw(frame, self.session),
            None => game::draw(frame, self.session, &mut self.ui),
        }
    }

    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.text_to_copy.take()
    }

    /// Ends a lesson or a match that is under way.
    pub fn sum_up(&mut self) {
        if self.session.flow().view().keeps_score {
            self.act(Action::Quit, String::new());
        }
    }

    /// What to leave in the scrollback.
    pub fn last_results(&self) -> Vec<String> {
        let view = self.session.flow().view();
        let events = view.earlier_summaries.iter().chain(view.ending).chain(&view.summary);
        let manner = self.session.manner();
        let mut lines = Vec::new();
        for event in events {
            if let Event::MatchEnded(teams) = event {
                lines.push(wording::points(teams));
            }
            lines.extend(wording::event(event, manner).map(|notice| notice.text));
        }
        lines
    }

    pub fn handle(&mut self, input: &Input) {
        if self.menu.is_some() {
            return self.apply(input);
        }
        for input in self.ui.habit.filter(input) {
            self.apply(&input);
        }
    }

    fn apply(&mut self, input: &Input) {
        let Some(menu) = &mut self.menu else {
            if let Some(request) = input::handle(&mut self.ui, input, self.session) {
                self.run(request);
            }
            return;
        };
        let outcome = menu.handle(input, self.session);
        self.menu.take_if(|menu| !menu.is_open());
        match outcome {
            None => {}
            Some(MenuOutcome::Cancel) => self.has_left = true,
            Some(MenuOutcome::Act(action)) => self.act(action, String::new()),
            Some(MenuOutcome::Changed(events)) => self.ui.show_change(events, self.session),
        }
    }

    fn run(&mut self, request: Request) {
        let view = self.session.flow().view();
        match request {
            Request::Type(text) => match typed::parse(self.session.flow(), &text) {
                Ok(Command::Act(action)) => self.act(action, text),
                Ok(Command::Instructions) => self.run(Request::Open(PageId::Help)),
                Ok(Command::SayWord) => self.run(Request::SayWord),
                Ok(Command::ShowBoard) => {}
                Err(refusal) => self.ui.remark = Some(Remark::Refused(refusal, text)),
            },
            Request::Leave(_) if view.keeps_score && !view.phase.is_game_over() => {
                self.run(Request::Open(PageId::confirm_quit()));
            }
            Request::Act(action) | Request::Leave(action) => self.act(action, String::new()),
            Request::Open(page) => self.menu = Some(MenuState::new(page, self.session)),
            Request::SayWord => {
                self.session.say_word();
                self.ui.reports = self.session.take_reports();
            }
            Request::CopyDailyLine => {
                self.text_to_copy = news::daily_line(self.session);
                self.ui.remark = Some(Remark::Copied);
            }
        }
    }

    fn act(&mut self, action: Action, typed: String) {
        let before = self.session.flow().view().phase;
        let is_interrupt = action == Action::Interrupt;
        if before == Phase::Finished && (is_interrupt || action == Action::Quit) {
            self.has_left = true;
            return;
        }
        match self.session.act(action) {
            Ok(events) => self.ui.show(events, self.session),
            Err(refusal) => self.ui.remark = Some(Remark::Refused(refusal, typed)),
        }
        let view = self.session.flow().view();
        if view.phase == Phase::Finished && before != Phase::Finished {
            let has_new_score = view.keeps_score && !before.is_game_over();
            let has_new_outcome =
                before == Phase::InRound && view.board.and_then(Board::outcome).is_some();
            self.has_left = is_interrupt || !(has_new_score || has_new_outcome);
        }
    }
}
