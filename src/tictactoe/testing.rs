//! What tic-tac-toe's unit tests share.

use tempfile::TempDir;

use super::names::{Email, Username};
use super::rules::{Board, Mark, Size};
use super::store::Store;
use crate::cell::Cell;

pub(super) fn cell(name: &str) -> Cell {
    Cell::parse(name, 5).unwrap()
}

pub(super) fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// The position after these moves, of which X has the first.
pub(super) fn after(size: Size, moves: &str) -> Board {
    let start = Board::new(size, Mark::X);
    moves.split_whitespace().fold(start, |board, name| board.play(cell(name)).unwrap())
}

pub(super) fn username(name: &str) -> Username {
    Username::parse(name).unwrap()
}

/// The address that the tests give to `name`.
pub(super) fn email(name: &str) -> Email {
    Email::parse(&format!("{}@example.com", name.to_lowercase())).unwrap()
}

/// A store with these accounts, and the scratch folder that holds it.
pub(super) fn store_of(usernames: &[&str]) -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::in_folder(folder.path());
    for name in usernames {
        store.add(&username(name), &email(name)).unwrap().unwrap();
    }
    (store, folder)
}
