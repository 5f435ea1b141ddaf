//! Each kind of file, turned into tables.

mod anki;
mod delimited;
mod detect;
mod json;
mod kvtml;
mod markdown;
mod ods_size;
mod separator;
mod spreadsheet;
mod text;

pub use detect::{EXTENSIONS, Source, tables};
