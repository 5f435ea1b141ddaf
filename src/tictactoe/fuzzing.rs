//! Tic-tac-toe's fuzz targets.

use serde_json::Value;

use super::account::Account;
use super::flow::{Flow, Questions};
use super::input::{self, Typed};
use super::names::{Email, Username};
use super::session::Session;
use super::sheets::{Background, HEADER, Rows, Settings, Table, parse_sheet_id};
use super::store::{Ledger, Store};
use super::wording;
use crate::cell::Cell;
use crate::rng;
use crate::testing::{assert_printable, typed_lines};

/// A cell is read back as it is written, and a refused line leaves the question as it was.
pub(crate) fn cells_and_menus(bytes: &[u8]) {
    // No store can be made under a file, so nothing reaches the disk.
    let store = Store::in_folder(&std::env::current_exe().expect("the fuzzer is a file"));
    let sheet = Background::new(store.clone(), Settings::from_environment());
    let flow = Flow::new(Questions::Fixed, wording::default_names(), rng::seeded(Some(1)));
    let mut session = Session::new(flow, store, sheet);
    for typed in typed_lines(bytes) {
        if let Ok(cell) = Cell::parse(&typed, 10) {
            assert_eq!(Cell::parse(&cell.to_string(), 10), Ok(cell));
        }
        let Some(prompt) = session.prompt() else { return };
        let notices = match input::parse(&prompt, &typed) {
            Ok(Typed::Action(action)) => match session.act(action, || {}) {
                Ok(updates) => updates.iter().filter_map(wording::update).collect(),
                Err(refusal) => {
                    assert_eq!(session.prompt(), Some(prompt));
                    vec![wording::refusal(&refusal)]
                }
            },
            Ok(Typed::Board) => Vec::new(),
            Err(bad) => vec![wording::bad_input(&bad, &typed)],
        };
        notices.iter().for_each(assert_printable);
    }
}

/// Reads tab-separated lines as a sheet. Whatever it takes in must come back out of the store, and
/// one sync must leave nothing for the next to write.
pub(crate) fn sheet_rows(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    assert!(parse_sheet_id(&text).is_none_or(|id| !id.contains(['/', '?', '#', '.'])));
    let cell = |text: &str| serde_json::from_str(text).unwrap_or_else(|_| Value::from(text));
    let mut rows: Rows = text.lines().map(|line| line.split('\t').map(cell).collect()).collect();
    // Last, so that a header in the input is the one that counts.
    rows.push(HEADER.map(Value::from).into());
    let table = Table::parse(&rows).expect("the sheet has a header");

    let mut ledger = Ledger::default();
    for (key, other) in table.elsewhere("here") {
        let Some(username) = other.username else { continue };
        assert_eq!(Username::parse(username.as_str()).as_ref(), Ok(&username));
        assert_eq!(Email::parse(other.email.as_str()).map(|email| email.key()), Ok(key));
        let (email, wins_elsewhere) = (other.email, other.wins);
        ledger.accounts.push(Account {
            username,
            email,
            made_here: true,
            wins_here: 7,
            wins_elsewhere,
        });
    }

    let changes = table.changes("here", &ledger);
    let rewritten = changes.rewritten.iter().map(|(start, row)| (row_index(start), row));
    for (index, row) in rewritten.chain((rows.len()..).zip(&changes.appended)) {
        rows.resize(rows.len().max(index + 1), Vec::new());
        let cells = &mut rows[index];
        cells.resize(cells.len().max(row.len()), Value::from(""));
        for (cell, value) in cells.iter_mut().zip(row).filter(|(_, value)| !value.is_null()) {
            cell.clone_from(value);
        }
    }
    let synced = Table::parse(&rows).expect("the header is never written over");
    let left_to_do = synced.changes("here", &ledger);
    assert_eq!((left_to_do.rewritten, left_to_do.appended), (vec![], vec![]));
    assert_eq!(synced.elsewhere("here"), table.elsewhere("here"));
}

/// The row of a cell in column A, such as `A7`, counted from 0.
fn row_index(cell: &str) -> usize {
    cell[1..].parse::<usize>().expect("a row's number") - 1
}
