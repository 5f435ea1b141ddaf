//! The flow, joined to the store and the sheet. This carries out its requests, and decides nothing
//! about the game.

use super::account::{Account, Login};
use super::flow::{Action, Event, Flow, Prompt, Refusal, Request, Setup, View};
use super::sheets::{Background, SheetError};
use super::store::{Store, StoreError};

/// Something for a front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Update {
    Event(Event),
    /// The store cannot be used, but guests can play.
    StoreFailed(StoreError),
    SheetFailed(SheetError),
}

/// The accounts that match a log-in, and why the sheet could not add to them, if it could not.
pub type Found = (Vec<Account>, Option<SheetError>);

/// A run of the program, as a front end sees it.
pub struct Session {
    flow: Flow,
    store: Store,
    sheet: Background,
    /// Whether the accounts came from the command line, where a store that fails is an error.
    needs_store: bool,
    error: Option<StoreError>,
}

impl Session {
    pub fn new(flow: Flow, store: Store, sheet: Background) -> Self {
        Self { flow, store, sheet, needs_store: false, error: None }
    }

    /// Begins at the start menu, with a warning if accounts cannot be used.
    pub fn open_menus(&self) -> Vec<Update> {
        self.store.accounts().err().map(Update::StoreFailed).into_iter().collect()
    }

    /// Begins at the board.
    pub fn open_game(&mut self, accounts: Vec<Account>, setup: Setup) -> Vec<Update> {
        self.needs_store = !accounts.is_empty();
        self.flow.open_game(accounts, setup);
        self.take_events()
    }

    /// What to ask for next. `None` ends the program.
    pub fn prompt(&self) -> Option<Prompt> {
        self.flow.prompt().filter(|_| self.error.is_none()).cloned()
    }

    pub fn view(&self) -> Option<View> {
        self.flow.view()
    }

    /// Answers the prompt. `before_wait` is called if that means a few seconds' wait for the sheet.
    pub fn act(
        &mut self,
        action: Action,
        before_wait: impl FnOnce(),
    ) -> Result<Vec<Update>, Refusal> {
        self.flow.act(action)?;
        let Some(request) = self.flow.request().cloned() else { return Ok(self.take_events()) };
        let (reply, failure) = match self.carry_out(&request, before_wait) {
            Ok((accounts, unsynced)) => (Some(accounts), unsynced.map(Update::SheetFailed)),
            Err(error) if self.needs_store && matches!(request, Request::RecordWin(_)) => {
                self.error = Some(error);
                (None, None)
            }
            Err(error) => (None, Some(Update::StoreFailed(error))),
        };
        self.flow.reply(reply)?;
        Ok(self.take_events().into_iter().chain(failure).collect())
    }

    /// Finds the accounts of a log-in. Only one that is unknown here waits for the sheet.
    pub fn look_up(
        &mut self,
        login: &Login,
        before_wait: impl FnOnce(),
    ) -> Result<Found, StoreError> {
        let here = self.store.find(login)?;
        if !here.is_empty() || !self.sheet.is_connected() {
            return Ok((here, None));
        }
        before_wait();
        let synced = self.sheet.refresh_and_wait();
        let found = self.store.find(login)?;
        let unsynced = synced.err().filter(|_| found.is_empty());
        Ok((found, unsynced))
    }

    /// Ends the run. It gives the last change a moment to reach the sheet, and says what went wrong.
    pub fn finish(mut self) -> (Option<StoreError>, Option<SheetError>) {
        (self.error, self.sheet.finish().err())
    }

    fn carry_out(
        &mut self,
        request: &Request,
        before_wait: impl FnOnce(),
    ) -> Result<Found, StoreError> {
        let changed = match request {
            Request::LogIn(login) => return self.look_up(login, before_wait),
            Request::Find(login) => return Ok((self.store.find(login)?, None)),
            Request::List => return Ok((self.store.accounts()?, None)),
            Request::Register(username, email) => self.store.add(username, email)?.ok(),
            Request::RecordWin(email) => self.store.record_win(email)?,
        };
        if changed.is_some() {
            self.sheet.publish();
        }
        Ok((changed.into_iter().collect(), None))
    }

    fn take_events(&mut self) -> Vec<Update> {
        let events = self.flow.take_events();
        for event in &events {
            match event {
                Event::LoggedIn(_) => self.sheet.refresh(),
                Event::LoggedOut => self.needs_store = false,
                _ => {}
            }
        }
        events.into_iter().map(Update::Event).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::tictactoe::flow::{Choice, First, Menu, Opponent, Questions, Seat, Visitors};
    use crate::tictactoe::testing::{account, cell, session_with, store_of, username};

    fn win(session: &mut Session) -> Vec<Update> {
        let play = |name| session.act(Action::Play(cell(name)), || {}).unwrap();
        ["a1", "b1", "a2", "b2", "a3"].map(play).concat()
    }

    #[test]
    fn a_win_that_cannot_be_stored_ends_a_run_only_if_the_options_named_the_account() {
        let (store, folder) = store_of(&["Ada"]);
        let setup = Setup { opponent: Opponent::Human, first: First::Me, ..Setup::default_for(1) };
        let [mut from_options, mut from_menus] =
            [(); 2].map(|()| session_with(store.clone(), Questions::Remembered));
        from_options.open_game(vec![account("Ada")], setup);
        from_menus.open_game(vec![account("Ada")], setup);
        win(&mut from_menus);
        for action in [
            Action::Choose(Choice::Leave(Visitors::LoggedIn)),
            Action::Choose(Choice::LogIn(Seat::One)),
            Action::LogIn(Login::Username(username("Ada"))),
        ] {
            from_menus.act(action, || unreachable!("no sheet is connected")).unwrap();
        }
        from_menus.flow.open_game(Vec::new(), setup);
        fs::write(folder.path().join("tictactoe.db"), "not a store").unwrap();

        assert!(win(&mut from_options).contains(&Update::Event(Event::Unrecorded("Ada".into()))));
        assert_eq!(from_options.prompt(), None);
        assert!(from_options.finish().0.is_some());

        assert!(matches!(win(&mut from_menus).last(), Some(Update::StoreFailed(_))));
        assert_eq!(from_menus.prompt(), Some(Prompt::Menu(Menu::AfterGame(Visitors::LoggedIn))));
        assert_eq!(from_menus.finish(), (None, None));
    }
}
