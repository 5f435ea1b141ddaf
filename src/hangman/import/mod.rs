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
#[cfg(any(test, fuzzing))]
pub use load::from_text;
pub use load::{Loaded, load};
pub use options::Options;
#[allow(unused_imports, reason = "the export and the progress file will use them")]
pub use {
    cell::{plain_cell, write_csv},
    encoding::decode,
};
