//! A game as the people at the screen may see it.

use crate::battleship::level::Level;
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::{Sea, Ship, Shot, Side};
use crate::player_name::GuestName;

/// What the flow waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Naming,
    Placing,
    /// One of two people has placed a whole fleet, and has not hidden it yet.
    Hiding,
    Firing,
    Over {
        winner: Side,
    },
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over { .. })
    }
}

/// What one side keeps from game to game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Option<GuestName>,
    pub wins: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub shots: usize,
    pub hits: usize,
}

/// What a screen may show at any moment. It holds no secret.
#[derive(Debug, PartialEq, Eq)]
pub struct View {
    pub opponent: Opponent,
    /// The level of the computer's next shot.
    pub level: Level,
    pub phase: Phase,
    /// The side of the person at the keyboard.
    pub active: Side,
    /// The newest ship of the fleet that this person is making.
    pub last_placed: Option<Ship>,
    pub(super) has_random_ships: bool,
    pub(super) starter: Side,
    pub(super) players: [Player; 2],
    /// A hidden sea has only the ships that are sunk.
    pub(super) seas: [Sea; 2],
}

impl View {
    /// The sea in which `side` has its ships.
    pub fn sea(&self, side: Side) -> &Sea {
        &self.seas[side as usize]
    }

    pub fn player(&self, side: Side) -> &Player {
        &self.players[side as usize]
    }

    /// The number of shots that the starter has fired.
    pub fn turn(&self) -> usize {
        self.tally(self.starter).shots
    }

    /// Whether the person at the keyboard may still take a ship back.
    pub fn can_move_ships(&self) -> bool {
        match self.phase {
            Phase::Placing | Phase::Hiding => true,
            Phase::Firing => self.opponent == Opponent::Computer && self.turn() == 0,
            Phase::Naming | Phase::Over { .. } => false,
        }
    }

    /// Whether placing at random would place or move a ship.
    pub fn can_place_at_random(&self) -> bool {
        self.phase == Phase::Placing || self.has_random_ships && self.can_move_ships()
    }

    /// The shots that `side` has fired, and how many of them hit.
    pub fn tally(&self, side: Side) -> Tally {
        let target = self.sea(side.other());
        Tally { shots: target.shots().len(), hits: target.hits() }
    }

    /// Every shot and who fired it, oldest first.
    pub fn log(&self) -> impl Iterator<Item = (Side, Shot)> {
        let shot =
            |side: Side, turn: usize| Some((side, *self.sea(side.other()).shots().get(turn)?));
        let sides = [self.starter, self.starter.other()];
        (0..self.turn()).flat_map(move |turn| sides.map(|side| shot(side, turn))).flatten()
    }
}
