//! What a player can choose about the rounds to come.

use super::mode::Mode;
use super::teams::TeamNames;

/// The lives of a round, unless the player asks for fewer.
pub const MOST_LIVES: u8 = 10;
/// The classic game has one life more: one for each body part.
pub const CLASSIC_LIVES: u8 = 11;

/// The rules that a round is dealt under. It keeps them to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub mode: Mode,
    /// Which of the flow's dealers deals, counted from 0 in the order that they were added.
    pub dealer: usize,
    pub lives: u8,
    pub shows_clue: bool,
    pub shows_topic: bool,
    /// The length of a lesson, if the rounds are one.
    pub rounds: Option<Rounds>,
    /// The teams of a match, if the rounds are one.
    pub teams: Option<TeamNames>,
    pub daily: Option<Daily>,
    /// Set if each word is spelled first, and only then guessed.
    pub spelling: Option<SpellingRules>,
}

/// How words are asked when they are to be spelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SpellingRules {
    /// A voice says each word, so one with no clue need not be shown.
    pub is_dictated: bool,
    /// A missed word comes back until it is right.
    pub repeats_missed: bool,
}

impl Rules {
    pub fn repeats_missed(&self) -> bool {
        self.spelling.is_some_and(|spelling| spelling.repeats_missed)
    }
}

/// The length of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rounds {
    Count(usize),
    /// Each word once.
    All,
}

/// Which word of the day is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub year: i32,
    pub month: u32,
    pub day: u32,
    pub level: Level,
}

/// How hard a word is, judged by how rare its letters are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
