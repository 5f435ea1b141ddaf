//! Who plays the second side.

use clap::ValueEnum;

/// The first side is always a person.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Computer,
    Human,
}
