//! The cursor, and the ship that is being placed.

use crate::battleship::flow::{Phase, View};
use crate::battleship::rules::{Direction, Placement, Ship, Side};
use crate::cell::Cell;

#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub(super) cell: Cell,
    /// Enter only plays at a cursor that is shown. It is hidden when one Enter too many is likely.
    pub(super) shown: bool,
    /// The ship to place next, unless it is on the board already.
    pub(super) ship: Ship,
    pub(super) direction: Direction,
}

impl Aim {
    pub(super) const HIDDEN: Self = Self {
        cell: Cell { row: 0, column: 0 },
        shown: false,
        ship: Ship::Carrier,
        direction: Direction::Across,
    };

    pub(super) fn move_to(&mut self, cell: Cell) {
        self.cell = cell;
        self.shown = true;
    }

    /// The cursor, if it is shown in the sea of `side`.
    pub(super) fn cursor_in(self, side: Side, view: &View) -> Option<Cell> {
        (self.shown && side == sea_in_play(view) && has_cursor(view)).then_some(self.cell)
    }

    /// The next ship, as it would be placed at the cursor.
    pub(super) fn placement(self, view: &View) -> Option<Placement> {
        let ship = missing_from(self.ship as usize, view)?;
        Some(Placement { ship, start: self.cell, direction: self.direction })
    }

    /// The missing ship after the one that is being placed.
    pub(super) fn other_ship(self, view: &View) -> Option<Ship> {
        missing_from(self.placement(view)?.ship as usize + 1, view)
    }
}

/// Whether the next move is made at a cell.
pub(super) fn has_cursor(view: &View) -> bool {
    matches!(view.phase, Phase::Placing | Phase::Firing)
}

/// The sea in which the next move is made.
pub(super) fn sea_in_play(view: &View) -> Side {
    match view.phase {
        Phase::Naming | Phase::Placing | Phase::Hiding => view.active,
        Phase::Firing | Phase::Over { .. } => view.active.other(),
    }
}

/// The first ship to place at or after `index` in the fleet's order, wrapping around.
fn missing_from(index: usize, view: &View) -> Option<Ship> {
    if view.phase != Phase::Placing {
        return None;
    }
    let fleet = view.sea(view.active).fleet();
    fleet.missing().find(|&ship| ship as usize >= index).or(fleet.missing().next())
}
