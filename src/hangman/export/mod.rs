//! Words on their way out of the program.

mod listing;

pub use listing::listing;
