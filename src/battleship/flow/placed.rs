//! In what order, and by whom, the ships of the fleet that is being made were placed.

use crate::battleship::rules::Ship;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum By {
    Player,
    Chance,
}

/// The ships on the board, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Placed(Vec<(Ship, By)>);

impl Placed {
    pub(super) fn add(&mut self, ship: Ship, by: By) {
        self.0.push((ship, by));
    }

    pub(super) fn remove(&mut self, ship: Ship) {
        self.0.retain(|&(other, _)| other != ship);
    }

    pub(super) fn last(&self) -> Option<Ship> {
        self.0.last().map(|&(ship, _)| ship)
    }

    pub(super) fn by_chance(&self) -> Vec<Ship> {
        self.0.iter().filter(|(_, by)| *by == By::Chance).map(|&(ship, _)| ship).collect()
    }
}
