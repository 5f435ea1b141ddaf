//! One game, from the questions before it to its result.

use rand::RngExt;

use super::game::Game;
use super::menu::Menu;
use super::protocol::{Event, Prompt, Refusal, Reply, Request};
use super::setup::{First, Opponent, Seat, Setup};
use super::state::{Flow, Questions};
use crate::cell::Cell;
use crate::player_name::{GuestName, folded};
use crate::tictactoe::account::Login;
use crate::tictactoe::names::Email;
use crate::tictactoe::rules::Outcome;

impl Flow {
    /// Asks the first of the questions before a game.
    pub(super) fn set_up_game(&mut self) {
        if self.questions == Questions::Fixed {
            self.setup = Setup::default_for(self.players.account_count());
            self.knows_opponent = false;
        }
        let knows_opponent = std::mem::take(&mut self.knows_opponent);
        self.show(match self.setup.opponent {
            Opponent::Human if knows_opponent => Menu::Board(self.setup.size),
            computer if knows_opponent => Menu::Level(computer),
            opponent => Menu::Opponent(opponent),
        });
    }

    /// Asks the name of a guest in `seat`, and passes over anyone else.
    pub(super) fn ask_name(&mut self, seat: Seat) {
        let plays = seat == Seat::One || self.setup.opponent == Opponent::Human;
        let person = self.players.person(seat);
        let is_known = person.gave_name && self.questions == Questions::Remembered;
        if plays && person.email.is_none() && !is_known {
            let name = person.name.clone();
            self.ask(Prompt::Name(seat, name));
        } else {
            self.after_name(seat);
        }
    }

    pub(super) fn take_name(&mut self, seat: Seat, name: Option<GuestName>) -> Result<(), Refusal> {
        if let Some(name) = name.map(String::from) {
            if folded(&name) == folded(&self.players.person(seat.other()).name) {
                return Err(Refusal::OtherPlayer(name));
            }
            self.players.person(seat).name = name;
        }
        self.players.person(seat).gave_name = true;
        self.after_name(seat);
        Ok(())
    }

    fn after_name(&mut self, seat: Seat) {
        match seat {
            Seat::One => self.ask_name(Seat::Two),
            Seat::Two => self.start_game(),
        }
    }

    pub(super) fn start_game(&mut self) {
        match self.setup.opponent {
            Opponent::Human => self.players.has_second = true,
            Opponent::Computer(_) => self.players.has_played_computer = true,
        }
        let starter = match self.setup.first {
            First::Me => Seat::One,
            First::Toss if self.rng.random() => Seat::One,
            First::Them | First::Toss => Seat::Two,
        };
        self.game = Game::new(self.setup, starter);
        let tossed = self.setup.first == First::Toss;
        self.events.push(Event::Began { starter: self.turn(), tossed });
        self.next_turn();
    }

    pub(super) fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        let name = self.turn().name;
        self.game.play(cell).ok_or(Refusal::Occupied(cell))?;
        self.events.push(Event::Played(name, cell));
        self.next_turn();
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let count = if self.setup.opponent == Opponent::Human { 1 } else { 2 };
        let cells = self.game.undo(count).ok_or(Refusal::NothingToUndo)?;
        self.events.push(Event::Undone(cells));
        if !self.counts_for(Seat::One) {
            self.events.push(Event::Uncounted);
        }
        self.next_turn();
        Ok(())
    }

    /// Whether a win by `seat` would be counted. A friend can refuse an undo, but the computer cannot.
    fn counts_for(&self, seat: Seat) -> bool {
        let had_help = self.game.was_undone && self.setup.opponent != Opponent::Human;
        !(had_help && self.tally(seat).stored)
    }

    pub(super) fn ask_move(&mut self) {
        self.ask(Prompt::Move(self.turn()));
    }

    /// Shows the board, and lets the computer move if it is its turn.
    fn next_turn(&mut self) {
        let board = self.game.board;
        self.events.push(Event::Board(board));
        if let Some(outcome) = board.outcome() {
            return self.end_game(outcome);
        }
        if let (Seat::Two, Opponent::Computer(level)) =
            (self.game.seat_of(board.turn()), self.setup.opponent)
            && let Some(cell) = level.choose(&board, &mut self.rng)
            && self.game.play(cell).is_some()
        {
            self.events.push(Event::ComputerPlayed(cell));
            return self.next_turn();
        }
        self.ask_move();
    }

    fn end_game(&mut self, outcome: Outcome) {
        let Outcome::Won(mark) = outcome else {
            self.events.push(Event::Tied);
            return self.sum_up();
        };
        self.events.push(Event::WinningLine(self.game.board.winning_cells()));
        let seat = self.game.seat_of(mark);
        if !self.counts_for(seat) {
            self.events.extend([Event::Won(self.tally(seat).name), Event::Uncounted]);
            return self.sum_up();
        }
        let winner = self.players.playing_mut(seat, self.setup.opponent);
        // An account's win is announced only once it is stored.
        self.request = winner.email.clone().map(Request::RecordWin);
        if self.request.is_none() {
            winner.wins += 1;
            self.events.push(Event::Won(winner.name.clone()));
            self.sum_up();
        }
    }

    pub(super) fn win_recorded(&mut self, email: Email, reply: &Reply) {
        let winner = self.players.person(self.game.seat_of(self.game.board.turn().other()));
        let name = winner.name.clone();
        match reply.as_deref() {
            Some([account, ..]) => {
                winner.wins = account.wins();
                self.events.extend([Event::Won(name), Event::Total(account.wins())]);
            }
            Some([]) => {
                let removed = Event::NoSuchAccount(Login::Email(email));
                self.events.extend([Event::Unrecorded(name), removed]);
            }
            None => self.events.push(Event::Unrecorded(name)),
        }
        self.sum_up();
    }

    fn sum_up(&mut self) {
        let sides = [Seat::One, Seat::Two].map(|seat| self.tally(seat));
        self.events.push(Event::Summary { moves: self.game.moves(), sides });
        self.show(Menu::AfterGame(self.visitors()));
    }
}
