//! The levels of difficulty.

use clap::ValueEnum;
use strum::Display;

/// How well the computer aims.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "clap would print them, and help comes from the messages")]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}
