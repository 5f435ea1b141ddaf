//! One side's fleet, and the shots that have fallen on it.

use super::cells::Cells;
use super::fleet::Fleet;
use super::illegal::Illegal;
use super::ship::Ship;
use crate::cell::Cell;

/// The result of a shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit,
    Sunk(Ship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub cell: Cell,
    pub outcome: Outcome,
}

/// What there is to see in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Water,
    Miss,
    /// A part of a ship that is not hit.
    Ship(Ship),
    /// A hit on a ship that is afloat.
    Hit,
    Sunk,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sea {
    pub(super) fleet: Fleet,
    shots: Vec<Shot>,
}

impl Sea {
    #[cfg(any(test, feature = "lab"))]
    pub fn new(fleet: Fleet) -> Self {
        Self { fleet, shots: Vec::new() }
    }

    pub fn fleet(&self) -> Fleet {
        self.fleet
    }

    /// The shots so far, oldest first.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Takes a shot at `cell`.
    pub fn receive(&mut self, cell: Cell) -> Result<Shot, Illegal> {
        if !Cells::ALL.has(cell) {
            return Err(Illegal::ShotOffBoard);
        }
        let open = not_shot(&self.shots);
        if !open.has(cell) {
            return Err(Illegal::ShotTwice(cell));
        }
        let outcome = match self.fleet.ship_in(Cells::only(cell)) {
            None => Outcome::Miss,
            Some(struck) if (struck.cells() & open).len() == 1 => Outcome::Sunk(struck.ship),
            Some(_) => Outcome::Hit,
        };
        let shot = Shot { cell, outcome };
        self.shots.push(shot);
        Ok(shot)
    }

    /// The number of shots that hit a ship.
    pub fn hits(&self) -> usize {
        self.shots.iter().filter(|shot| shot.outcome != Outcome::Miss).count()
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.shots.iter().any(|shot| shot.outcome == Outcome::Sunk(ship))
    }

    pub fn is_defeated(&self) -> bool {
        Ship::ALL.into_iter().all(|ship| self.is_sunk(ship))
    }

    /// This sea as the other side knows it: the shots, and the ships that they sank.
    pub fn in_fog(&self) -> Self {
        Self { fleet: self.fleet.filtered(|ship| self.is_sunk(ship)), shots: self.shots.clone() }
    }

    pub fn mark(&self, cell: Cell) -> Mark {
        let ship = self.fleet.ship_in(Cells::only(cell)).map(|placement| placement.ship);
        match (self.shots.iter().find(|shot| shot.cell == cell), ship) {
            (None, None) => Mark::Water,
            (None, Some(ship)) => Mark::Ship(ship),
            (Some(Shot { outcome: Outcome::Miss, .. }), _) => Mark::Miss,
            (Some(_), Some(ship)) if self.is_sunk(ship) => Mark::Sunk,
            (Some(_), _) => Mark::Hit,
        }
    }
}

/// The cells that none of `shots` fell on.
pub fn not_shot(shots: &[Shot]) -> Cells {
    Cells::ALL - shots.iter().map(|shot| shot.cell).collect()
}
