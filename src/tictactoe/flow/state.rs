//! What the flow remembers, and what it lets a front end see.

use super::game::Game;
use super::menu::{Menu, Visitors};
use super::players::{DefaultNames, Players, Tally};
use super::protocol::{Event, Prompt, Request, Turn};
use super::setup::{Opponent, Seat, Setup};
use crate::cell::Cell;
use crate::rng::Rng;
use crate::tictactoe::rules::{Board, Mark};

/// Which questions come before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Questions {
    /// All of them, with the same defaults each time, so that a script can answer them.
    Fixed,
    /// Not those that were just answered. The last game's choices are the defaults.
    Remembered,
}

/// What a screen may show of the game that is on, or has just ended.
pub struct View {
    pub board: Board,
    pub last_move: Option<Cell>,
    pub opponent: Opponent,
    /// Player 1, then the opponent.
    pub sides: [(Mark, Tally); 2],
}

/// One run of the program, from the start menu to quitting.
pub struct Flow {
    pub(super) rng: Rng,
    pub(super) questions: Questions,
    pub(super) default_names: DefaultNames,
    pub(super) players: Players,
    pub(super) setup: Setup,
    /// Whether "Who is player 2?" has been answered since the last game was set up.
    pub(super) knows_opponent: bool,
    pub(super) game: Game,
    /// `None` once the run is over. It stays as it is while there is a request.
    pub(super) prompt: Option<Prompt>,
    pub(super) request: Option<Request>,
    pub(super) events: Vec<Event>,
}

impl Flow {
    /// A run at the start menu.
    pub fn new(questions: Questions, default_names: DefaultNames, rng: Rng) -> Self {
        let setup = Setup::default_for(0);
        Self {
            rng,
            questions,
            players: Players::new(default_names.clone()),
            default_names,
            setup,
            knows_opponent: false,
            game: Game::new(setup, Seat::One),
            prompt: Some(Prompt::Menu(Menu::Start)),
            request: None,
            events: Vec::new(),
        }
    }

    /// What to ask for next. `None` ends the program.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    /// What must be replied to before the next action.
    pub fn request(&self) -> Option<&Request> {
        self.request.as_ref()
    }

    /// What has happened since this was last called.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// `None` when there is no board to show.
    pub fn view(&self) -> Option<View> {
        let at_board = matches!(
            self.prompt,
            Some(Prompt::Move(_) | Prompt::Column(..) | Prompt::Menu(Menu::AfterGame(_)))
        );
        at_board.then(|| View {
            board: self.game.board,
            last_move: self.game.last_move(),
            opponent: self.setup.opponent,
            sides: [Seat::One, Seat::Two].map(|seat| (self.game.mark_of(seat), self.tally(seat))),
        })
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.prompt = Some(prompt);
    }

    pub(super) fn show(&mut self, menu: Menu) {
        self.ask(Prompt::Menu(menu));
    }

    pub(super) fn show_main_menu(&mut self) {
        self.show(Menu::Main(self.visitors()));
    }

    pub(super) fn visitors(&self) -> Visitors {
        if self.players.account_count() == 0 { Visitors::Guests } else { Visitors::LoggedIn }
    }

    pub(super) fn tally(&self, seat: Seat) -> Tally {
        self.players.playing(seat, self.setup.opponent).tally()
    }

    pub(super) fn turn(&self) -> Turn {
        let mark = self.game.board.turn();
        Turn { name: self.tally(self.game.seat_of(mark)).name, mark, size: self.setup.size }
    }
}
