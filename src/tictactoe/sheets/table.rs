//! The `players` tab as data: what it says, and what must be written to put it right.
//!
//! People edit the sheet, so nothing is assumed about where a row or a column is, or what is in it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::tictactoe::account::Account;
use crate::tictactoe::names::{Email, Username};
use crate::tictactoe::store::{Elsewhere, Ledger};

pub(super) const TAB: &str = "players";
pub const HEADER: [&str; 4] = ["username", "email", "wins", "computer"];

pub type Rows = Vec<Vec<Value>>;

/// A row that has an address and a computer.
struct Entry {
    /// Counted from 1, as the sheet does.
    row: usize,
    username: String,
    email: Email,
    wins: Option<u32>,
    computer: String,
}

pub struct Table {
    /// The place of each column of [`HEADER`].
    columns: [usize; 4],
    entries: Vec<Entry>,
}

/// What one computer has to write.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Changes {
    /// Rows to overwrite, each with its first cell. Like the new rows, they start in column A.
    pub rewritten: Vec<(String, Vec<Value>)>,
    pub appended: Rows,
}

impl Table {
    /// `None` if no row is a header. Sorting the whole tab can move it anywhere.
    pub fn parse(rows: &Rows) -> Option<Self> {
        let columns = rows.iter().find_map(|row| find_columns(row))?;
        let entries = (1..).zip(rows).filter_map(|(row, cells)| {
            let [username, email, wins, computer] =
                columns.map(|column| cells.get(column).map(text).unwrap_or_default());
            let (email, wins) = (Email::parse(&email).ok()?, wins.parse().ok());
            (!computer.is_empty()).then_some(Entry { row, username, email, wins, computer })
        });
        Some(Self { columns, entries: entries.collect() })
    }

    /// What all computers but `this` one say, by email key. Duplicates count once, at their highest.
    pub fn elsewhere(&self, this: &str) -> BTreeMap<String, Elsewhere> {
        let (mut players, mut counted) = (BTreeMap::new(), BTreeMap::new());
        for entry in self.entries.iter().filter(|entry| entry.computer != this) {
            let unseen = || Elsewhere { email: entry.email.clone(), username: None, wins: 0 };
            let player = players.entry(entry.email.key()).or_insert_with(unseen);
            player.username =
                player.username.take().or_else(|| Username::parse(&entry.username).ok());
            let so_far: &mut u32 = counted.entry((entry.email.key(), &entry.computer)).or_default();
            let more = entry.wins.unwrap_or(0).saturating_sub(*so_far);
            *so_far += more;
            player.wins += i64::from(more);
        }
        players
    }

    /// What makes the rows of `this` computer agree with its ledger.
    pub fn changes(&self, this: &str, ledger: &Ledger) -> Changes {
        let mut ours: BTreeMap<String, Vec<&Entry>> = BTreeMap::new();
        for entry in self.entries.iter().filter(|entry| entry.computer == this) {
            ours.entry(entry.email.key()).or_default().push(entry);
        }
        let mut changes = Changes::default();
        let rewrite = |entry: &Entry, row| (format!("A{}", entry.row), row);
        for account in &ledger.accounts {
            let Account { username, email, wins_here, .. } = account;
            let row = self.row([
                username.as_str().into(),
                email.as_str().into(),
                json!(wins_here),
                this.into(),
            ]);
            if let Some(entries) = ours.get(&email.key()) {
                let stale = entries.iter().filter(|entry| !entry.agrees_with(account));
                changes.rewritten.extend(stale.map(|entry| rewrite(entry, row.clone())));
            } else if account.made_here || *wins_here > 0 {
                changes.appended.push(row);
            }
        }
        // The row stays this computer's. Left empty, it could be given to another computer, and then
        // be cleared again by a slower sync here.
        let blank = self.row(["", "", "", this].map(Value::from));
        let removed = ours.iter().filter(|(key, _)| ledger.removed.contains(key));
        let entries = removed.flat_map(|(_, entries)| entries);
        changes.rewritten.extend(entries.map(|entry| rewrite(entry, blank.clone())));
        changes
    }

    /// The four values in their columns. The API skips the nulls, and so spares the owner's cells.
    fn row(&self, values: [Value; 4]) -> Vec<Value> {
        let mut row = Vec::new();
        for (column, value) in self.columns.into_iter().zip(values) {
            row.resize(row.len().max(column + 1), Value::Null);
            row[column] = value;
        }
        row
    }
}

impl Entry {
    fn agrees_with(&self, account: &Account) -> bool {
        self.username == account.username.as_str()
            && self.wins.map(i64::from) == Some(account.wins_here)
    }
}

fn find_columns(row: &[Value]) -> Option<[usize; 4]> {
    let [username, email, wins, computer] =
        HEADER.map(|name| row.iter().position(|cell| text(cell).eq_ignore_ascii_case(name)));
    Some([username?, email?, wins?, computer?])
}

/// A cell as text. The sheet turns a username such as `42` into a number if it is typed again.
fn text(cell: &Value) -> String {
    match cell {
        Value::String(text) => text.trim().to_owned(),
        Value::Number(number) => number.to_string().trim_end_matches(".0").to_owned(),
        _ => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::testing::{email, username};

    fn table(rows: Value) -> Option<Table> {
        Table::parse(&serde_json::from_value(rows).unwrap())
    }

    fn account(name: &str, made_here: bool, wins_here: i64) -> Account {
        let (username, email) = (username(name), email(name));
        Account { username, email, made_here, wins_here, wins_elsewhere: 100 }
    }

    #[test]
    fn each_other_computer_counts_once_at_its_highest_and_junk_not_at_all() {
        let table = table(json!([
            ["not a name", "ADA@example.com", 2, "b"],
            HEADER,
            [],
            ["Ada", "ada@example.com", "3", "b"],
            ["Ada", "ada@example.com", 1, "b"],
            ["Lovelace", " ada@example.com ", 10.0, 7],
            ["Ada", "ada@example.com", 100, "here"],
            ["Ada", "ada@example.com", 100],
            ["Ada", "ada@example.com", -1, "d"],
            ["Ada", "ada@example.com", 1e30, "e"],
            ["Ada", "ada@example.com", 1.5, "f"],
            ["Ada", "ada@example.com", true, "g"],
            ["Bob", "no address", 1, "b"],
        ]));
        let ada = Elsewhere { email: email("Ada"), username: Some(username("Ada")), wins: 13 };
        assert_eq!(table.unwrap().elsewhere("here").into_values().collect::<Vec<_>>(), [ada]);
    }

    #[test]
    fn only_this_computers_stale_rows_are_written_round_the_owners_columns() {
        let table = table(json!([
            ["", "Email", "notes", "computer", "wins", "username"],
            ["", "ada@example.com", "keep", "here", 1, "Ada"],
            ["", "ada@example.com", "", "there", 1, "Ada"],
            ["", "ada@example.com", "", "here", 2, "Ada"],
            ["", "bob@example.com", "", "here", 2, "Bob"],
        ]))
        .unwrap();
        let accounts = [("Ada", true, 2), ("Cy", true, 0), ("Di", false, 0), ("Ed", false, 1)];
        let ledger = Ledger {
            accounts: accounts.map(|(name, here, wins)| account(name, here, wins)).into(),
            removed: [email("Bob").key()].into_iter().collect(),
        };
        let changes = table.changes("here", &ledger);
        assert_eq!(
            json!(changes.rewritten),
            json!([
                ["A2", [null, "ada@example.com", null, "here", 2, "Ada"]],
                ["A5", [null, "", null, "here", "", ""]]
            ])
        );
        assert_eq!(
            json!(changes.appended),
            json!([
                [null, "cy@example.com", null, "here", 0, "Cy"],
                [null, "ed@example.com", null, "here", 1, "Ed"]
            ])
        );
    }

    #[test]
    fn a_header_names_all_four_columns() {
        assert!(table(json!([["username", "email", "wins"]])).is_none());
    }
}
