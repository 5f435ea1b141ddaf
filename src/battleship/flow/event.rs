//! What goes into the flow and what comes out, as data.

use crate::battleship::level::Level;
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::{Placement, Ship, Shot, Side};
use crate::cell::Cell;
use crate::player_name::GuestName;

/// Something that the person at the keyboard does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// `None` keeps the name that the player has.
    Name(Option<GuestName>),
    Place(Placement),
    Remove(Ship),
    PlaceAtRandom,
    /// Puts a finished fleet out of sight, so that the other person may look again.
    HideFleet,
    Fire(Cell),
    /// Changes how well the computer aims, from its next shot on.
    SetLevel(Level),
    /// Starts again with empty seas, against the same opponent.
    NewGame,
    /// Starts again with empty seas and no score.
    NewMatch(Opponent),
}

/// What an action led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    NameAsked(Side),
    PlacingBegan(Side),
    Placed(Placement),
    Removed(Ship),
    FleetReady,
    /// Two people have hidden their fleets.
    BattleBegan {
        starter: Side,
    },
    Fired(Side, Shot),
    Ended {
        winner: Side,
    },
    LevelChanged(Level),
}
