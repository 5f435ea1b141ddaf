//! The few things about a game that change how it is talked about.

use crate::hangman::game::Mode;

#[derive(Clone, Copy, Debug, Default)]
pub struct Manner {
    pub mode: Mode,
    /// Each key is a guess, so no command can be typed.
    pub is_instant: bool,
    /// Nothing may speak of hanging.
    pub has_balloons: bool,
}
