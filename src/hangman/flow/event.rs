//! What the flow tells a front end.

use jiff::civil::Date;

use super::dealer::Secret;
use super::lesson::Progress;
use crate::hangman::game::Word;
use crate::hangman::game::round::{Board, Guess, Outcome, Verdict};
use crate::hangman::teams::Teams;
use crate::hangman::words::Level;

/// Something that happened. Positions count a word's letters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A round of a lesson begins.
    Round(Progress),
    /// A word of this many letters is ready to be guessed.
    Dealt {
        length: usize,
    },
    /// A guess counted, and revealed these positions.
    Guessed {
        guess: Guess,
        verdict: Verdict,
        positions: Vec<usize>,
    },
    /// In the classic game, the miss of this number, from 1.
    BodyPart(u8),
    Clue(String),
    Bought {
        letter: char,
        positions: Vec<usize>,
    },
    /// The board has changed to this.
    Board(Board),
    Points(Teams),
    Turn(String),
    Ended(Outcome),
    GaveUp,
    Stopped,
    Revealed(Word),
    /// The word has capitals, which `Revealed` does not show.
    Written(Word),
    Meaning(String),
    DailyResult(DailyResult),
    ProgramGuessed(char),
    ProgramEnded(Outcome),
    Undone,
    /// The player's word was compared with their answers.
    Checked(Word, Option<Misfit>),
    Score {
        won: usize,
        played: usize,
    },
    Missed(Vec<Secret>),
    MatchEnded(Teams),
}

/// What `?` would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    FreeClue,
    LetterForALife,
}

/// An answer that does not fit the word that the player had in mind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misfit {
    Length { said: usize, actual: usize },
    Letter { letter: char, said: Vec<usize>, actual: Vec<usize> },
}

/// A day's game, without a letter of its word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub date: Date,
    pub level: Level,
    pub won: bool,
    pub lives_left: u8,
    pub lives: u8,
    /// Each move's verdict. A bought letter has none.
    pub moves: Vec<Option<Verdict>>,
}

impl Event {
    /// Whether this tells how a round or a game ended, and so is kept when the screen closes.
    pub fn is_result(&self) -> bool {
        self.is_summary()
            || matches!(
                self,
                Self::Ended(_)
                    | Self::GaveUp
                    | Self::Stopped
                    | Self::Revealed(_)
                    | Self::Written(_)
                    | Self::Meaning(_)
                    | Self::DailyResult(_)
                    | Self::ProgramEnded(_)
                    | Self::Checked(..)
            )
    }

    /// Whether this sums up a lesson or a match.
    pub fn is_summary(&self) -> bool {
        matches!(self, Self::Score { .. } | Self::Missed(_) | Self::MatchEnded(_))
    }
}
