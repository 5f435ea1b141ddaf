//! `--progress`: which words a learner has played, and when each is due again.

mod card;
mod file;
mod table;

pub use file::ProgressFile;
