//! Every option of hangman, in the order of the help and the menu.

mod classroom;
mod common;
mod reading;
mod round;
mod shown;
mod ways;
mod words;

pub use classroom::{ROUNDS, SPELL, TEAMS};
pub use common::{LANGUAGE, SEED};
pub use round::{CLUES, HIDE_TOPIC, LIVES, PICTURE, SPEAK};
pub use ways::way_to_play;
pub use words::{DIFFICULTY, TOPIC, VOCABULARY, WORDS};

use super::setting::Setting;
use crate::i18n::msg;

/// The options under one heading of the help.
pub struct Group {
    pub heading: fn() -> String,
    pub settings: &'static [Setting],
}

pub const GROUPS: [Group; 6] = [
    Group { heading: || msg!("hangman-group-ways"), settings: ways::ALL },
    Group { heading: || msg!("hangman-group-words"), settings: words::ALL },
    Group { heading: || msg!("hangman-group-own-list"), settings: reading::ALL },
    Group { heading: || msg!("hangman-group-round"), settings: round::ALL },
    Group { heading: || msg!("hangman-group-classroom"), settings: classroom::ALL },
    // `crate::cli` gives these their headings.
    Group { heading: String::new, settings: common::ALL },
];

pub fn all() -> impl Iterator<Item = &'static Setting> {
    GROUPS.iter().flat_map(|group| group.settings)
}
