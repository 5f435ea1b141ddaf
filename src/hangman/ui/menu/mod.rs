//! The menu, which Esc opens. Its rows of settings come from the table of options.

mod choices;
mod class_results;
mod draw;
mod files;
mod homework;
mod learn;
mod link;
mod page;
mod pages;
mod setting_rows;
mod state;
mod word_list;

pub use page::PageId;
pub use state::{MenuOutcome, MenuState};
pub use word_list::unsaved;
