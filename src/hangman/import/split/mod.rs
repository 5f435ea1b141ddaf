//! From lines of text to cells.

mod delimited;
mod lines;
pub mod signs;

pub use lines::{Split, table};
