//! The full screen without its terminal: input goes in, and frames come out.

use std::path::{self, PathBuf};
use std::task::Poll;

use ratatui::Frame;

use super::scene::RESCUE_FRAMES;
use super::state::{Remark, Request, UiState};
use super::{game, input, news};
use crate::hangman::game::{Action, Board, Event, Phase};
use crate::hangman::session::Session;
use crate::hangman::ui::menu::{self, MenuOutcome, MenuState, PageId};
use crate::hangman::ui::table::{SaveAnswer, SaveScreen};
use crate::hangman::ui::typed::{self, Command};
use crate::hangman::wording;
use crate::i18n::{msg, printable};
use crate::terminal::{Input, TrailingKeys};

pub struct App<'a> {
    pub session: &'a mut Session,
    pub ui: UiState,
    menu: Option<MenuState>,
    /// It stands in front of everything else.
    offer_to_save: Option<SaveScreen>,
    /// The files that such offers have led to.
    saved: Vec<PathBuf>,
    stage: Stage,
    text_to_copy: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// A game that has finished stays in view until the player leaves.
    Playing,
    /// The player has left by one key, and may still be typing: the `o` of `no` is not for the shell.
    Leaving,
    Left,
}

impl<'a> App<'a> {
    pub fn new(session: &'a mut Session, first_events: Vec<Event>) -> Self {
        let mut app = Self::without_table(session, first_events);
        if app.session.file().is_some_and(|list| !list.report.is_empty()) {
            app.show_table();
        }
        app
    }

    /// Starts with the first round, whatever notes there are on the list.
    pub fn without_table(session: &'a mut Session, first_events: Vec<Event>) -> Self {
        let mut ui = UiState::default();
        ui.show(first_events, session);
        Self {
            menu: None,
            session,
            ui,
            offer_to_save: None,
            saved: Vec::new(),
            stage: Stage::Playing,
            text_to_copy: None,
        }
    }

    pub fn show_table(&mut self) {
        self.menu = MenuState::first_table(self.session);
    }

    pub fn is_running(&self) -> bool {
        self.stage != Stage::Left || self.offer_to_save.is_some()
    }

    pub fn is_animating(&self) -> bool {
        let is_rescuing = self.ui.rescue.is_some_and(|step| step < RESCUE_FRAMES);
        let is_in_view = self.menu.is_none() && self.offer_to_save.is_none();
        is_in_view && is_rescuing || self.ui.trailing_keys.is_waiting()
    }

    /// Whether a word is still being said. If it could not be, the next frame says why.
    pub fn follow_voice(&mut self) -> bool {
        let Poll::Ready(failure) = self.session.poll_voice() else { return true };
        self.ui.reports.extend(failure);
        false
    }

    pub fn next_frame(&mut self) {
        self.ui.rescue = self.ui.rescue.map(|step| RESCUE_FRAMES.min(step + 1));
        for input in self.ui.trailing_keys.next_frame() {
            self.apply(&input);
        }
        self.finish_leaving();
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        if let Some(offer) = &mut self.offer_to_save {
            return offer.draw(frame);
        }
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
        let display = self.session.display();
        let mut lines = Vec::new();
        for event in events {
            if let Event::MatchEnded(teams) = event {
                lines.push(wording::points(teams));
            }
            lines.extend(wording::event(event, display).map(|notice| notice.text));
        }
        for path in &self.saved {
            lines.push(msg!("hangman-table-saved", path = path.display()));
        }
        lines
    }

    /// The words that were typed or pasted, to leave in the scrollback if a signal ends the game.
    pub fn typed_lines(&self) -> Vec<String> {
        let in_menu = self.menu.as_ref().and_then(MenuState::typed_text);
        let in_use = || Some(self.session.file()?.file.typed_text()?.to_owned());
        let text = in_menu.or_else(in_use).unwrap_or_default();
        text.lines().map(|line| printable(&line.replace('\t', "  "))).collect()
    }

    pub fn handle(&mut self, input: &Input) {
        if self.stage == Stage::Leaving {
            self.ui.trailing_keys.swallow(input);
        } else {
            for input in self.ui.trailing_keys.filter(input) {
                self.apply(&input);
            }
        }
        self.finish_leaving();
    }

    fn finish_leaving(&mut self) {
        if self.stage == Stage::Leaving && !self.ui.trailing_keys.is_waiting() {
            self.stage = Stage::Left;
            self.offer_to_save = menu::unsaved(self.session).map(SaveScreen::after_leaving);
        }
    }

    fn apply(&mut self, input: &Input) {
        if let Some(offer) = &mut self.offer_to_save {
            let Some(answer) = offer.handle(input) else { return };
            self.offer_to_save = None;
            if let SaveAnswer::Saved(path) = answer {
                self.saved.push(path::absolute(&path).unwrap_or(path));
            }
            return;
        }
        if self.stage != Stage::Playing {
            return;
        }
        let Some(menu) = &mut self.menu else {
            if let Some(request) = input::handle(&mut self.ui, input, self.session) {
                self.run(request);
            }
            return;
        };
        if let Input::Char(key) = *input
            && menu.answer_to(key).is_some()
        {
            self.ui.trailing_keys = TrailingKeys::after(key);
        }
        let outcome = menu.handle(input, self.session);
        self.menu.take_if(|menu| !menu.is_open());
        match outcome {
            None => {}
            Some(MenuOutcome::Cancel) => self.stage = Stage::Leaving,
            Some(MenuOutcome::Act(action)) => self.act(action, String::new()),
            Some(MenuOutcome::Copy(text)) => self.text_to_copy = Some(text),
            Some(MenuOutcome::Changed(events)) => self.ui.show_change(events, self.session),
            Some(MenuOutcome::Replaced(events, unsaved)) => {
                self.ui.show_change(events, self.session);
                self.offer_to_save = Some(SaveScreen::after_leaving(unsaved));
            }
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
            self.stage = Stage::Leaving;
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
            if is_interrupt || !(has_new_score || has_new_outcome) {
                self.stage = Stage::Leaving;
            }
        }
    }
}
