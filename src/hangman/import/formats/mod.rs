//! Step one: each kind of file, turned into sheets of cells or of lines.

mod anki;
mod archive;
mod detect;
mod docx;
mod emphasis;
mod headwords;
mod hunspell;
mod json;
mod kvtml;
mod markdown;
mod ods;
mod shapes;
mod spreadsheet;
mod tree;
mod walk;
mod xls;
mod xml;
mod yaml;

pub use detect::{EXTENSIONS, Input, document};
