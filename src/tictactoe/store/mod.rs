//! Accounts and their wins, in one database file.
//!
//! Each call opens the file, makes one transaction and closes it, so a game that waits for a move
//! holds nothing, and any thread or process may use the store at any time.

mod file;
mod removed;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use rusqlite::{Connection, OptionalExtension, Row, params};

pub use self::file::{Cause, FORMAT};
use self::removed::{Removed, fingerprint};
use super::account::{Account, Login};
use super::names::{Email, Username};
use crate::player_name::folded;

const FILE_NAME: &str = "tictactoe.db";
const SELECT_ACCOUNTS: &str =
    "SELECT username, email, made_here, wins_here, wins_elsewhere FROM accounts";

/// Which part of a new account another account already has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taken {
    Username,
    Email,
}

/// The connected spreadsheet. It has no `Debug`, so that the key cannot slip into a message.
#[derive(Clone, PartialEq, Eq)]
pub struct Link {
    pub sheet_id: String,
    /// The text of the service account's key file.
    pub key: String,
}

/// What the other computers say of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Elsewhere {
    pub email: Email,
    pub username: Option<Username>,
    pub wins: i64,
}

/// What this computer has to tell the sheet.
#[derive(Debug, Default)]
pub struct Ledger {
    pub accounts: Vec<Account>,
    pub removed: Removed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Clone, Debug)]
pub struct Store {
    /// `None` if this user has no data folder.
    path: Option<PathBuf>,
}

impl Store {
    /// This user's store. Nothing is opened or made yet.
    pub fn of_user() -> Self {
        let chosen = env::var_os("TICTACTOE_DATA_DIR").filter(|folder| !folder.is_empty());
        let folder = chosen.map(PathBuf::from).or_else(|| {
            Some(etcetera::choose_base_strategy().ok()?.data_dir().join(env!("CARGO_PKG_NAME")))
        });
        folder.map_or(Self { path: None }, |folder| Self::in_folder(&folder))
    }

    pub fn in_folder(folder: &Path) -> Self {
        // SQLite would read a relative path that starts with `file:` as an address.
        Self { path: std::path::absolute(folder.join(FILE_NAME)).ok() }
    }

    /// Every account, by username.
    pub fn accounts(&self) -> Result<Vec<Account>, StoreError> {
        self.read(all_accounts)
    }

    /// The accounts that match. No index keeps usernames unique, so there can be several.
    pub fn find(&self, login: &Login) -> Result<Vec<Account>, StoreError> {
        self.read(|store| matching(store, login))
    }

    pub fn add(
        &self,
        username: &Username,
        email: &Email,
    ) -> Result<Result<Account, Taken>, StoreError> {
        self.write(|store| {
            if find(store, email)?.is_some() {
                return Ok(Err(Taken::Email));
            }
            if !matching(store, &Login::Username(username.clone()))?.is_empty() {
                return Ok(Err(Taken::Username));
            }
            let forget = "DELETE FROM removed WHERE email_key IN (?, ?)";
            store.execute(forget, [fingerprint(&email.key()), email.key()])?;
            insert(store, username, email, true)?;
            find(store, email)?.map(Ok).ok_or(rusqlite::Error::QueryReturnedNoRows)
        })
    }

    /// Says whether there was such an account.
    pub fn remove(&self, email: &Email) -> Result<bool, StoreError> {
        self.write(|store| {
            let found =
                store.execute("DELETE FROM accounts WHERE email_key = ?", [email.key()])? > 0;
            if found {
                // Even with no sheet now, since one may be connected again.
                let remember = "INSERT OR IGNORE INTO removed VALUES (?)";
                store.execute(remember, [fingerprint(&email.key())])?;
            }
            Ok(found)
        })
    }

    /// Gives the account with its new total, or `None` if it has been removed.
    pub fn record_win(&self, email: &Email) -> Result<Option<Account>, StoreError> {
        self.write(|store| {
            let add_one = "UPDATE accounts SET wins_here = wins_here + 1 WHERE email_key = ?";
            store.execute(add_one, [email.key()])?;
            find(store, email)
        })
    }

    pub fn link(&self) -> Result<Option<Link>, StoreError> {
        let select = "SELECT sheet_id, sheet_key FROM computer WHERE sheet_id IS NOT NULL";
        let link = |row: &Row| Ok(Link { sheet_id: row.get(0)?, key: row.get(1)? });
        self.read(|store| store.query_row(select, [], link).optional())
    }

    pub fn set_link(&self, link: Option<&Link>) -> Result<(), StoreError> {
        let (id, key) = link.map(|link| (&link.sheet_id, &link.key)).unzip();
        let update = "UPDATE computer SET sheet_id = ?, sheet_key = ?";
        self.write(|store| store.execute(update, [id, key]).map(drop))
    }

    /// This computer's name in the sheet. Asking makes the store, so that the answer lasts.
    pub fn computer_id(&self) -> Result<String, StoreError> {
        self.write(|store| store.query_row("SELECT id FROM computer", [], |row| row.get(0)))
    }

    /// Takes in what the other computers say, by email key, and gives what this one has to say.
    pub fn merge(&self, others: &BTreeMap<String, Elsewhere>) -> Result<Ledger, StoreError> {
        self.write(|store| {
            let removed: Removed = (store.prepare("SELECT email_key FROM removed")?)
                .query_map([], |row| row.get(0))?
                .collect::<Result<_, _>>()?;
            for (key, other) in others {
                if let Some(username) = other.username.as_ref().filter(|_| !removed.contains(key)) {
                    insert(store, username, &other.email, false)?;
                }
            }
            let mut accounts = all_accounts(store)?;
            let mut update =
                store.prepare("UPDATE accounts SET wins_elsewhere = ? WHERE email_key = ?")?;
            for account in &mut accounts {
                let key = account.email.key();
                let wins = others.get(&key).map_or(0, |other| other.wins);
                if std::mem::replace(&mut account.wins_elsewhere, wins) != wins {
                    update.execute(params![wins, key])?;
                }
            }
            Ok(Ledger { accounts, removed })
        })
    }

    fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.at_path(|path| file::read(path, query))
    }

    fn write<T>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, StoreError> {
        self.at_path(|path| file::write(path, change))
    }

    fn at_path<T>(&self, act: impl FnOnce(&Path) -> Result<T, Cause>) -> Result<T, StoreError> {
        self.path.as_deref().ok_or(Cause::NoFolder).and_then(act).map_err(|cause| StoreError {
            path: self.path.clone().unwrap_or_else(|| FILE_NAME.into()),
            cause,
        })
    }
}

fn read_account(row: &Row) -> rusqlite::Result<Account> {
    let invalid = |column| rusqlite::Error::InvalidColumnIndex(column);
    Ok(Account {
        username: Username::parse(&row.get::<_, String>(0)?).map_err(|_| invalid(0))?,
        email: Email::parse(&row.get::<_, String>(1)?).map_err(|_| invalid(1))?,
        made_here: row.get(2)?,
        wins_here: row.get(3)?,
        wins_elsewhere: row.get(4)?,
    })
}

fn all_accounts(store: &Connection) -> rusqlite::Result<Vec<Account>> {
    let mut accounts: Vec<Account> =
        store.prepare(SELECT_ACCOUNTS)?.query_map([], read_account)?.collect::<Result<_, _>>()?;
    accounts.sort_by_cached_key(|account| (folded(account.username.as_str()), account.email.key()));
    Ok(accounts)
}

fn find(store: &Connection, email: &Email) -> rusqlite::Result<Option<Account>> {
    let select = format!("{SELECT_ACCOUNTS} WHERE email_key = ?");
    store.query_row(&select, [email.key()], read_account).optional()
}

fn matching(store: &Connection, login: &Login) -> rusqlite::Result<Vec<Account>> {
    Ok(match login {
        Login::Email(email) => find(store, email)?.into_iter().collect(),
        Login::Username(_) => {
            all_accounts(store)?.into_iter().filter(|account| login.matches(account)).collect()
        }
    })
}

/// An address that is already known keeps its username.
fn insert(
    store: &Connection,
    username: &Username,
    email: &Email,
    made_here: bool,
) -> rusqlite::Result<()> {
    let insert = "INSERT OR IGNORE INTO accounts (email_key, email, username, made_here) VALUES (?, ?, ?, ?)";
    let values = params![email.key(), email.as_str(), username.as_str(), made_here];
    store.prepare_cached(insert)?.execute(values).map(drop)
}
