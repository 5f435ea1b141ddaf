//! Step two: one guess at each part of the reading that the player has not set.
//!
//! A new form of list needs no new guess here, since the player can correct any of these.

mod columns;
mod header;
mod named;
mod separator;
mod sheets;
mod survey;

pub use columns::layout;
pub use header::stack_halves;
pub use separator::{split, split_of_lone_column};
pub use sheets::{sheet_names, wanted_parts};
