//! An account as plain data, and the ways to name one.

use super::names::{Email, Username};
use crate::player_name::folded;

/// A player whose wins are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub username: Username,
    pub email: Email,
    /// Otherwise it came from the sheet.
    pub made_here: bool,
    pub wins_here: i64,
    /// The other computers' wins, as last synced.
    pub wins_elsewhere: i64,
}

impl Account {
    pub fn wins(&self) -> i64 {
        self.wins_here.saturating_add(self.wins_elsewhere)
    }
}

/// What a player gives to log in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Login {
    /// It can fit several accounts, since two computers may give out one username while apart.
    Username(Username),
    Email(Email),
}

impl Login {
    pub fn matches(&self, account: &Account) -> bool {
        match self {
            Self::Username(name) => folded(name.as_str()) == folded(account.username.as_str()),
            Self::Email(email) => *email == account.email,
        }
    }

    pub fn as_str(&self) -> &str {
        match self {
            Self::Username(name) => name.as_str(),
            Self::Email(email) => email.as_str(),
        }
    }
}
