//! What battleship's unit tests share.

use super::command::parse_cell;
use super::rules::{Cells, Fleet, Game, Placement, Ship, Side};
use crate::cell::Cell;

pub(super) fn cell(name: &str) -> Cell {
    parse_cell(name).unwrap()
}

/// The cells of a list such as `a1 b7`.
pub(super) fn cells(names: &str) -> Cells {
    names.split_whitespace().map(cell).collect()
}

/// `ship` at a position such as `a1 across`.
pub(super) fn at(ship: Ship, position: &str) -> Placement {
    let (start, direction) = position.split_once(' ').unwrap();
    Placement { ship, start: cell(start), direction: direction.parse().unwrap() }
}

/// A fleet from its positions, longest ship first and separated by commas.
pub(super) fn fleet(positions: &str) -> Fleet {
    let placements = Ship::ALL.into_iter().zip(positions.split(", "));
    placements
        .fold(Fleet::default(), |fleet, (ship, position)| fleet.with(at(ship, position)).unwrap())
}

/// A ship in each of the first five rows, all starting in column A.
pub(super) fn stacked_fleet() -> Fleet {
    fleet("a1 across, a2 across, a3 across, a4 across, a5 across")
}

/// A game in which side two has placed `fleet`, and side one nothing.
pub(super) fn game_against(fleet: Fleet) -> Game {
    let mut game = Game::new(Side::One);
    fleet.placements().for_each(|placement| game.place(Side::Two, placement).unwrap());
    game
}

/// Every cell of a fleet, ship by ship.
pub(super) fn hulls(fleet: Fleet) -> Vec<Cell> {
    fleet.placements().flat_map(|placement| placement.cells().iter()).collect()
}
