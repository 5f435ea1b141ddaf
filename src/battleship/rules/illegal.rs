//! The moves that the rules refuse.

use super::ship::Ship;
use crate::cell::Cell;

/// Why a move is against the rules. Such a move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    ShipOffBoard(Ship),
    Overlap {
        ship: Ship,
        other: Ship,
    },
    PlacedTwice(Ship),
    NotPlaced(Ship),
    /// Ships stay where they are after the first shot.
    BattleBegun,
    ShipsMissing(Vec<Ship>),
    ShotOffBoard,
    ShotTwice(Cell),
    GameOver,
    /// Between two people, the move belongs to another part of the game.
    NotNow,
}
