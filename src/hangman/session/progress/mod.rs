//! `--progress`: which words a learner has played, and when each is due again.

mod card;
mod cards;
mod dates;
mod file;

pub use card::Answer;
pub use cards::COLUMNS;
pub use file::ProgressFile;
