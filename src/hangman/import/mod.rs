//! The player's own word list, read as people really save one.
//!
//! There are three steps. `formats` turns a file into sheets of cells or of lines. `guess` chooses
//! each part of the reading that the player has not set: sheet, separator, header rows, columns.
//! `split` and `apply` carry that reading out. A guess that is in doubt is reported, and so is
//! whatever is dropped that a teacher would miss.

mod all_text;
mod apply;
mod cell;
mod collect;
mod corrected;
mod corrections;
mod csv_file;
mod document;
mod encoding;
mod error;
mod file;
mod formats;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod grammar;
mod guess;
mod layout;
pub mod limits;
mod load;
mod names;
mod options;
mod outcome;
mod outline;
mod report;
mod share;
mod slashes;
mod split;
mod synonyms;
mod table;
#[cfg(test)]
mod tests;
mod word_cell;

pub use all_text::all_text;
pub use cell::tidy_label;
pub use corrections::{CellChange, ColumnSplit, RowId, SplitTarget};
pub use csv_file::{plain_cell, safe_cell, write_csv, write_rows};
pub use encoding::decode;
pub use error::{Cause, Refused};
pub use file::File;
pub use formats::EXTENSIONS;
pub use load::{Error, Loaded, Review, Sheet, load};
pub use options::{Charset, Options, Role, RowSeparator, Separator, SheetOptions};
pub use outcome::{Outcome, Status};
pub use report::{Cut, Note, Report, Skip, Skipped};
pub use split::Split;
