//! The round that is in play, or has just ended, whichever kind it is.

use super::event::Event;
use super::player_round::PlayerRound;
use super::program_round::ProgramRound;
use crate::hangman::game::{Board, Letters, Progress, Rules, Secret};

#[derive(Clone, Default)]
pub struct Current {
    /// Counts the rounds of the run, to tell this one from the next.
    pub number: usize,
    pub rules: Rules,
    pub kind: Kind,
    pub progress: Option<Progress>,
    /// In a lesson between two friends, the one who guesses.
    pub friend: Option<usize>,
    pub origin: Origin,
    /// Whether a move of it was taken back, after the player had seen what that came to.
    pub has_undone_move: bool,
    /// Whether it has ended and been counted.
    pub is_counted: bool,
    /// What was told at its end. Empty while it goes on.
    pub ending: Vec<Event>,
    /// What was told at the end of the round before.
    pub last_ending: Vec<Event>,
}

/// Where a round's word came from.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Dealer,
    /// The missed words of the lesson before.
    Practice,
    /// It was missed earlier in this game, so it counts for no score.
    Comeback,
}

#[derive(Clone, Default)]
pub enum Kind {
    #[default]
    NotDealt,
    /// A friend has yet to type the word, in these letters.
    WaitingForWord(Letters),
    /// A new word is shown, to be asked a little later.
    Teaching(Box<Secret>),
    Player(Box<PlayerRound>),
    Program(Box<ProgramRound>),
}

impl Current {
    /// The round, if the player is the one who guesses.
    pub fn player(&self) -> Option<&PlayerRound> {
        match &self.kind {
            Kind::Player(round) => Some(round),
            _ => None,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        match &self.kind {
            Kind::NotDealt | Kind::WaitingForWord(_) | Kind::Teaching(_) => None,
            // Even the number of blanks would help with a spelling.
            Kind::Player(round) => Some(round.board()).filter(|_| round.question().is_none()),
            Kind::Program(round) => round.board(),
        }
    }

    /// Whether anybody has guessed in it.
    pub fn has_moves(&self) -> bool {
        match &self.kind {
            Kind::Player(round) => round.has_moves(),
            _ => self.board().is_some(),
        }
    }

    /// How the last round that ended did so, be it this one or the one before.
    pub fn latest_ending(&self) -> &[Event] {
        if self.ending.is_empty() { &self.last_ending } else { &self.ending }
    }
}
