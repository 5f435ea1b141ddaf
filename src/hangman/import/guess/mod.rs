//! Step two: one guess at each part of the reading that the player has not set.
//!
//! A new form of list needs no new guess here, since the player can correct any of these.

mod columns;
mod contents;
mod header;
mod headings;
mod named;
mod separator;
mod sheets;
mod side_by_side;
mod survey;

pub use columns::{Origin, layout};
pub use separator::{split, split_of_lone_column};
pub use sheets::{sheet_names, wanted_parts};
pub use side_by_side::stack_tables;
