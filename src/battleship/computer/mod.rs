//! The computer's aim. It is given the results of its own shots, and never the player's fleet.

mod density;
mod endgame;
mod explain;
mod grid;
mod habit;
mod hard;
mod hunt;
mod medium;
mod nets;
#[cfg(test)]
mod tests;

#[cfg(any(test, feature = "lab"))]
pub use habit::Habit;
use rand::seq::IndexedRandom;

use super::level::Level;
use super::rules::{Shot, not_shot};
use crate::cell::Cell;
use crate::rng::Rng;

/// The cell to fire at after `shots`. `None` when no cell is left.
pub fn aim(level: Level, shots: &[Shot], rng: &mut Rng) -> Option<Cell> {
    let best = match level {
        Level::Easy => not_shot(shots),
        Level::Medium => medium::targets(shots),
        Level::Hard => hard::targets(shots),
    };
    best.iter().collect::<Vec<_>>().choose(rng).copied()
}
