//! The rules of one game. Nothing here does I/O, words a message or reads a clock.

mod cells;
mod fleet;
mod game;
mod illegal;
mod sea;
mod ship;
#[cfg(test)]
mod tests;

pub use cells::{Cells, Direction, SIZE};
#[cfg(any(test, feature = "lab"))]
pub use fleet::Fleet;
pub use game::{Game, Side};
pub use illegal::Illegal;
pub use sea::{Mark, Outcome, Sea, Shot, not_shot};
pub use ship::{Placement, Ship};
