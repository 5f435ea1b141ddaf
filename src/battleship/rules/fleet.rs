//! One side's ships: placing them, and taking them back.

use rand::seq::IndexedRandom;

use super::cells::Cells;
use super::illegal::Illegal;
use super::ship::{Placement, Ship};
use crate::rng::Rng;

/// Up to one of each ship, all on the board and none overlapping.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Fleet([Option<Placement>; 5]);

impl Fleet {
    /// A whole fleet. Every legal one is as likely as any other.
    #[cfg(any(test, feature = "lab"))]
    pub fn random(rng: &mut Rng) -> Self {
        Self::default().completed(rng)
    }

    /// This fleet, with the missing ships placed at random.
    pub fn completed(self, rng: &mut Rng) -> Self {
        self.completed_with(|_| true, rng)
    }

    /// Like [`Self::completed`], from only the `wanted` placements, which must leave every ship room.
    pub fn completed_with(self, wanted: impl Fn(&Placement) -> bool, rng: &mut Rng) -> Self {
        let placements = |ship| Placement::within(Cells::ALL, ship).filter(&wanted).collect();
        let choices: Vec<Vec<Placement>> = self.missing().map(placements).collect();
        // A clash starts the whole draw again: retrying one ship would favour some fleets. The
        // loop ends, since four ships are too few to leave the fifth no room.
        loop {
            let drawn = choices
                .iter()
                .try_fold(self, |fleet, placements| fleet.with(*placements.choose(rng)?).ok());
            if let Some(fleet) = drawn {
                return fleet;
            }
        }
    }

    /// This fleet and one more ship.
    pub fn with(mut self, placement: Placement) -> Result<Self, Illegal> {
        let (ship, cells) = (placement.ship, placement.cells());
        if self.find(ship).is_some() {
            return Err(Illegal::PlacedTwice(ship));
        }
        if cells.len() < u32::from(ship.length()) {
            return Err(Illegal::ShipOffBoard(ship));
        }
        if let Some(other) = self.ship_in(cells) {
            return Err(Illegal::Overlap { ship, other: other.ship });
        }
        self.0[ship as usize] = Some(placement);
        Ok(self)
    }

    /// This fleet with one ship removed.
    pub fn without(mut self, ship: Ship) -> Result<Self, Illegal> {
        self.0[ship as usize].take().ok_or(Illegal::NotPlaced(ship))?;
        Ok(self)
    }

    pub fn find(self, ship: Ship) -> Option<Placement> {
        self.0[ship as usize]
    }

    /// The longest ship that lies on any of `cells`.
    pub fn ship_in(self, cells: Cells) -> Option<Placement> {
        self.placements().find(|placement| placement.cells().meets(cells))
    }

    pub fn placements(self) -> impl Iterator<Item = Placement> {
        self.0.into_iter().flatten()
    }

    pub fn missing(self) -> impl Iterator<Item = Ship> {
        Ship::ALL.into_iter().filter(move |&ship| self.find(ship).is_none())
    }

    /// Only the ships that `keep` accepts.
    pub(super) fn filtered(self, keep: impl Fn(Ship) -> bool) -> Self {
        Self(self.0.map(|slot| slot.filter(|placement| keep(placement.ship))))
    }
}
