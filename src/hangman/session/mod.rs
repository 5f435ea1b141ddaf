//! The flow, with all that it may not touch: settings, files and speech.

mod class_files;
mod dealing;
mod learning;
mod missed_file;
mod progress;
mod record_file;
mod records;
mod report;
mod source;
mod state;
mod table;
mod voice;

pub use class_files::{save_class_table, save_missed_words};
pub use report::Report;
pub use source::{Selection, Source};
pub use state::Session;
