//! Logging in and out, and making accounts.

use super::menu::Menu;
use super::players::Players;
use super::protocol::{Event, Prompt, Refusal};
use super::setup::{Opponent, Seat, Setup};
use super::state::Flow;
use crate::tictactoe::account::{Account, Login};
use crate::tictactoe::names::Username;

impl Flow {
    /// Goes on from a log-in, given the accounts that match it.
    pub(super) fn log_in(
        &mut self,
        seat: Seat,
        login: Login,
        found: &[Account],
    ) -> Result<(), Refusal> {
        let typed = login.as_str().to_owned();
        match found {
            [] => {
                self.events.push(Event::NoSuchAccount(login));
                self.show(Menu::UnknownAccount(seat));
            }
            [account]
                if self.players.person(seat.other()).email.as_ref() == Some(&account.email) =>
            {
                return Err(Refusal::OtherPlayer(typed));
            }
            [account] => self.seat(seat, account.clone()),
            _ => return Err(Refusal::SharedUsername(typed)),
        }
        Ok(())
    }

    /// Goes on from a part of a new account, given the accounts that already have it.
    pub(super) fn confirm_if_free(
        &mut self,
        seat: Seat,
        part: Login,
        found: &[Account],
    ) -> Result<(), Refusal> {
        let next = match (part, self.prompt.clone()) {
            (Login::Username(name), _) if !found.is_empty() => Err(Refusal::UsernameTaken(name)),
            (Login::Email(email), _) if !found.is_empty() => Err(Refusal::EmailTaken(email)),
            (Login::Username(name), _) => Ok(Prompt::ConfirmUsername(seat, name)),
            (Login::Email(email), Some(Prompt::Email(_, name))) => {
                Ok(Prompt::ConfirmEmail(seat, name, email))
            }
            (Login::Email(_), _) => Err(Refusal::Unexpected),
        };
        next.map(|prompt| self.ask(prompt))
    }

    pub(super) fn registered(&mut self, seat: Seat, name: &Username, added: &[Account]) {
        if let Some(account) = added.first() {
            self.events.push(Event::Registered(name.as_str().to_owned()));
            self.seat(seat, account.clone());
        } else {
            self.events.push(Event::JustTaken);
            self.ask(Prompt::Username(seat));
        }
    }

    pub(super) fn seat(&mut self, seat: Seat, account: Account) {
        self.events.push(Event::LoggedIn(account.username.as_str().to_owned()));
        *self.players.person(seat) = account.into();
        match seat {
            Seat::One => self.show(Menu::SecondPlayer),
            Seat::Two => self.take_second_player(true),
        }
    }

    /// Takes the answer to "Who is player 2?", which also says who the opponent is.
    pub(super) fn take_second_player(&mut self, is_human: bool) {
        self.setup = Setup::default_for(self.players.account_count());
        if is_human {
            self.setup.opponent = Opponent::Human;
        }
        self.players.has_second = is_human;
        self.knows_opponent = true;
        self.show_main_menu();
    }

    /// Goes back to the start menu, and forgets who was playing.
    pub(super) fn leave(&mut self) {
        if self.players.account_count() > 0 {
            self.events.push(Event::LoggedOut);
        }
        self.players = Players::new(self.default_names.clone());
        self.setup = Setup::default_for(0);
        self.knows_opponent = false;
        self.show(Menu::Start);
    }
}
