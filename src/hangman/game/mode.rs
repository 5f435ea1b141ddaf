//! The ways to play.

/// Which game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Normal,
    /// One round of single letters, in which each miss names a body part.
    Classic,
    /// One player types the word, and the other guesses it.
    Friend,
    /// One round on the word of the day.
    Daily,
    /// The word keeps changing to dodge the guesses.
    Evil,
    /// The program guesses the player's word.
    Reverse,
}

impl Mode {
    pub const ALL: [Self; 6] =
        [Self::Normal, Self::Evil, Self::Reverse, Self::Friend, Self::Daily, Self::Classic];
}
