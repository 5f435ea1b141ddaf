//! The ways into the flow: a game from the command line, a player's action, and the store's reply.

use super::menu::{Choice, Menu};
use super::players::Tally;
use super::protocol::{Action, Prompt, Refusal, Reply, Request};
use super::setup::{Opponent, Seat, Setup};
use super::state::Flow;
use crate::tictactoe::account::{Account, Login};

impl Flow {
    /// Goes straight to the board. Seats that `accounts` leaves empty go to guests.
    pub fn open_game(&mut self, accounts: Vec<Account>, setup: Setup) {
        for (seat, account) in [Seat::One, Seat::Two].into_iter().zip(accounts) {
            self.seat(seat, account);
        }
        self.setup = setup;
        self.knows_opponent = false;
        self.start_game();
    }

    /// Answers the prompt. Afterwards there may be a [`Self::request`].
    pub fn act(&mut self, action: Action) -> Result<(), Refusal> {
        let (Some(prompt), None) = (self.prompt.clone(), &self.request) else {
            return Err(Refusal::Unexpected);
        };
        match (prompt, action) {
            (_, Action::Quit) => self.prompt = None,
            (Prompt::Instructions(_), Action::Help) => {}
            (prompt, Action::Help) => self.ask(Prompt::Instructions(prompt.into())),
            (prompt, Action::Back)
            | (
                prompt @ (Prompt::ConfirmUsername(..) | Prompt::ConfirmEmail(..)),
                Action::Confirm(false),
            ) => self.go_back(prompt)?,

            (
                Prompt::Menu(Menu::DuringGame),
                Action::Choose(choice @ (Choice::NewGame | Choice::MainMenu | Choice::Quit)),
            ) => self.ask(Prompt::ConfirmLeave(choice)),
            (Prompt::Menu(Menu::GuestBoard), Action::Choose(Choice::Board(size))) => {
                let setup = Setup { opponent: Opponent::Human, size, ..Setup::default_for(0) };
                self.open_game(Vec::new(), setup);
            }
            (Prompt::Menu(menu), Action::Choose(choice)) if menu.offers(choice) => {
                self.choose(choice);
            }
            (Prompt::ConfirmLeave(choice), Action::Confirm(true)) => self.choose(choice),
            // A row alone is half a move, and is all that an undo then takes back.
            (Prompt::ConfirmLeave(_), Action::Confirm(false))
            | (Prompt::Column(..), Action::Undo) => self.ask_move(),

            (Prompt::LogIn(_), Action::LogIn(login)) => self.request = Some(Request::LogIn(login)),
            (Prompt::Username(_), Action::Username(name)) => {
                self.request = Some(Request::Find(Login::Username(name)));
            }
            (Prompt::Email(..), Action::Email(email)) => {
                self.request = Some(Request::Find(Login::Email(email)));
            }
            (Prompt::ConfirmUsername(seat, name), Action::Confirm(true)) => {
                self.ask(Prompt::Email(seat, name));
            }
            (Prompt::ConfirmEmail(_, name, email), Action::Confirm(true)) => {
                self.request = Some(Request::Register(name, email));
            }

            (Prompt::Name(seat, _), Action::Name(name)) => self.take_name(seat, name)?,
            (Prompt::Move(turn) | Prompt::Column(turn, _), Action::Row(row))
                if row < turn.size.side() =>
            {
                self.ask(Prompt::Column(turn, row));
            }
            (Prompt::Move(turn) | Prompt::Column(turn, _), Action::Play(cell))
                if cell.row.max(cell.column) < turn.size.side() =>
            {
                self.play(cell)?;
            }
            (Prompt::Move(_), Action::Undo) => self.undo()?,
            (Prompt::Menu(Menu::AfterGame(_)), Action::Undo) => return Err(Refusal::GameOver),
            _ => return Err(Refusal::Unexpected),
        }
        Ok(())
    }

    /// Answers the request. A refusal is of the action that led to it.
    pub fn reply(&mut self, reply: Reply) -> Result<(), Refusal> {
        let request = self.request.take().ok_or(Refusal::Unexpected)?;
        let seat = match self.prompt {
            Some(
                Prompt::LogIn(seat)
                | Prompt::Username(seat)
                | Prompt::Email(seat, _)
                | Prompt::ConfirmEmail(seat, ..),
            ) => seat,
            _ => Seat::One,
        };
        match (request, reply) {
            (Request::RecordWin(email), reply) => self.win_recorded(email, &reply),
            (Request::List, accounts) => {
                self.players.update_wins(&accounts.unwrap_or_default());
                self.ask(Prompt::WinCount(self.players.tallies()));
            }
            (_, None) => self.show(Menu::of_seat(seat)),
            (Request::LogIn(login), Some(found)) => self.log_in(seat, login, &found)?,
            (Request::Find(part), Some(found)) => self.confirm_if_free(seat, part, &found)?,
            (Request::Register(name, _), Some(added)) => self.registered(seat, &name, &added),
        }
        Ok(())
    }

    fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::LogIn(seat) | Choice::TryAgain(seat) => self.ask(Prompt::LogIn(seat)),
            Choice::Register(seat) => self.ask(Prompt::Username(seat)),
            Choice::Back(seat) => self.show(Menu::of_seat(seat)),
            Choice::Guest(Seat::One) | Choice::MainMenu => self.show_main_menu(),
            Choice::Guest(Seat::Two) => self.take_second_player(true),
            Choice::PlayNow => self.open_game(Vec::new(), Setup::default_for(0)),
            Choice::TwoGuests => self.show(Menu::GuestBoard),
            Choice::NoSecondPlayer => self.take_second_player(false),
            Choice::Instructions => {
                let main_menu = Prompt::Menu(Menu::Main(self.visitors()));
                self.ask(Prompt::Instructions(main_menu.into()));
            }
            Choice::Help => self.ask(Prompt::Instructions(Prompt::Move(self.turn()).into())),
            // Totals are read again, since other games and the sheet add to them.
            Choice::WinCount if self.players.account_count() > 0 => {
                self.request = Some(Request::List);
            }
            Choice::WinCount => self.ask(Prompt::WinCount(self.players.tallies())),
            Choice::StartGame => self.set_up_game(),
            Choice::Opponent(opponent) => {
                self.setup.opponent = opponent;
                self.show(Menu::Board(self.setup.size));
            }
            Choice::Board(size) => {
                self.setup.size = size;
                self.show(Menu::Mark(self.setup.mark));
            }
            Choice::Mark(mark) => {
                self.setup.mark = mark;
                self.ask_name(Seat::One);
            }
            Choice::Resume => self.ask_move(),
            Choice::NewGame | Choice::PlayAgain => self.start_game(),
            Choice::Leave(_) => self.leave(),
            Choice::Quit => self.prompt = None,
        }
    }

    fn go_back(&mut self, prompt: Prompt) -> Result<(), Refusal> {
        let is_unsaved = |tally: &Tally| !tally.stored && tally.wins > 0;
        match prompt {
            Prompt::Menu(Menu::Start) => {}
            Prompt::Menu(Menu::Main(_)) if self.players.tallies().iter().any(is_unsaved) => {
                return Err(Refusal::UnsavedWins(self.visitors()));
            }
            Prompt::Menu(Menu::Main(_) | Menu::SecondPlayer | Menu::GuestBoard) => self.leave(),
            Prompt::Menu(Menu::UnknownAccount(seat))
            | Prompt::LogIn(seat)
            | Prompt::Username(seat)
            | Prompt::Email(seat, _) => self.show(Menu::of_seat(seat)),
            Prompt::ConfirmUsername(seat, _) => self.ask(Prompt::Username(seat)),
            Prompt::ConfirmEmail(seat, name, _) => self.ask(Prompt::Email(seat, name)),
            Prompt::Instructions(before) => self.ask(*before),
            Prompt::WinCount(_)
            | Prompt::Menu(Menu::Opponent(_) | Menu::Level(_) | Menu::AfterGame(_)) => {
                self.show_main_menu();
            }
            Prompt::Menu(Menu::Board(_)) => self.show(Menu::Opponent(self.setup.opponent)),
            Prompt::Menu(Menu::Mark(_)) => self.show(Menu::Board(self.setup.size)),
            Prompt::Name(..) => self.show(Menu::Mark(self.setup.mark)),
            Prompt::Move(_) => self.show(Menu::DuringGame),
            Prompt::Column(..) | Prompt::Menu(Menu::DuringGame) | Prompt::ConfirmLeave(_) => {
                self.ask_move();
            }
        }
        Ok(())
    }
}
