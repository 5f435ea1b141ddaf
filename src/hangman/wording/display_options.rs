//! The few things about a game that change how it is talked about.

use crate::hangman::game::{Mode, Word};

#[derive(Clone, Copy, Debug, Default)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct DisplayOptions {
    pub mode: Mode,
    /// Each key is a guess, so no command can be typed.
    pub is_instant: bool,
    /// Nothing may speak of hanging.
    pub has_balloons: bool,
    pub is_spelling: bool,
    /// Words are in small letters, as scripts that read line mode expect.
    pub is_lowercase: bool,
}

impl DisplayOptions {
    /// The word with its capitals, or without them.
    pub fn text_of(self, word: &Word) -> &str {
        if self.is_lowercase { word.as_str() } else { word.written() }
    }
}
