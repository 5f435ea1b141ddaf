//! The results that pupils send back from the homework page, and what a class's add up to.
//!
//! `inbox` gets the text out of files, `format` finds each result in a text, and `class`
//! adds them up.

mod class;
mod file_text;
mod format;
mod inbox;
mod result;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use class::{ClassResults, Pupil, WordResults};
pub use format::{Damage, DamageKind, find};
pub use inbox::{Inbox, MOST_FILES, Problem, ProblemKind};
pub use result::{Answer, Outcome, Score};
