//! One game: both seas, and whose turn it is. The two sides follow the same rules.

use super::illegal::Illegal;
use super::sea::{Sea, Shot};
use super::ship::{Placement, Ship};
use crate::cell::Cell;
use crate::rng::Rng;

/// One of the two players. The rules do not know whether it is a person or the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    One,
    Two,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

/// Both seas, with all their secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    seas: [Sea; 2],
    starter: Side,
}

impl Game {
    /// A game with empty seas, in which `starter` will fire first.
    pub fn new(starter: Side) -> Self {
        Self { seas: Default::default(), starter }
    }

    /// The sea in which `side` has its ships.
    pub fn sea(&self, side: Side) -> &Sea {
        &self.seas[side as usize]
    }

    pub fn starter(&self) -> Side {
        self.starter
    }

    /// Who fires next.
    pub fn shooter(&self) -> Side {
        let [one, two] = &self.seas;
        if one.shots().len() == two.shots().len() { self.starter } else { self.starter.other() }
    }

    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.sea(side.other()).is_defeated())
    }

    /// Whether all five ships of `side` are placed.
    pub fn is_ready(&self, side: Side) -> bool {
        self.sea(side).fleet.missing().next().is_none()
    }

    pub fn place(&mut self, side: Side, placement: Placement) -> Result<(), Illegal> {
        self.check_not_over()?;
        let sea = &mut self.seas[side as usize];
        sea.fleet = sea.fleet.with(placement)?;
        Ok(())
    }

    pub fn remove(&mut self, side: Side, ship: Ship) -> Result<(), Illegal> {
        self.check_not_begun()?;
        let sea = &mut self.seas[side as usize];
        sea.fleet = sea.fleet.without(ship)?;
        Ok(())
    }

    /// Places the missing ships of `side`, and returns where they went.
    pub fn place_at_random(
        &mut self,
        side: Side,
        rng: &mut Rng,
    ) -> Result<Vec<Placement>, Illegal> {
        self.check_not_begun()?;
        let sea = &mut self.seas[side as usize];
        let before = sea.fleet;
        sea.fleet = before.completed(rng);
        Ok(before.missing().filter_map(|ship| sea.fleet.find(ship)).collect())
    }

    /// Fires for the side whose turn it is.
    pub fn fire(&mut self, cell: Cell) -> Result<Shot, Illegal> {
        self.check_not_over()?;
        if let Some(side) = Side::ALL.into_iter().find(|&side| !self.is_ready(side)) {
            return Err(Illegal::ShipsMissing(self.sea(side).fleet.missing().collect()));
        }
        let target = self.shooter().other();
        self.seas[target as usize].receive(cell)
    }

    fn check_not_over(&self) -> Result<(), Illegal> {
        if self.winner().is_some() { Err(Illegal::GameOver) } else { Ok(()) }
    }

    fn check_not_begun(&self) -> Result<(), Illegal> {
        self.check_not_over()?;
        let has_begun = self.seas.iter().any(|sea| !sea.shots().is_empty());
        if has_begun { Err(Illegal::BattleBegun) } else { Ok(()) }
    }
}
