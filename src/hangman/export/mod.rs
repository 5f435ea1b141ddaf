//! Words on their way out of the program.

mod homework;
mod key;
mod listing;
mod page;
mod scorm;
mod table;

pub use homework::Homework;
pub use listing::listing;
