//! The player's own word list, read as people really save one.
//!
//! Each format turns a file into tables of cells. `layout` finds out what the columns are, and
//! `collect` makes entries of the rows. Every guess and every skipped line is reported.

mod cell;
mod collect;
mod encoding;
mod error;
mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod header;
mod layout;
mod load;
mod names;
mod options;
mod report;
mod table;
#[cfg(test)]
mod tests;
mod wording;

pub use cell::{safe_cell, tidy_label, to_csv};
pub use error::Error;
pub use formats::EXTENSIONS;
pub use load::{Loaded, load};
pub use options::{Options, Separator};
pub use {
    cell::{plain_cell, write_csv},
    encoding::decode,
};
