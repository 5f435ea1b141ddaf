//! The core of the game.

mod alphabet;
mod letters;
pub mod round;
pub mod word;

pub use alphabet::Alphabet;
pub use letters::Letters;
#[cfg(any(test, fuzzing))]
pub use round::{Guess, Outcome, Round};
pub use word::{Unplayable, Word};
