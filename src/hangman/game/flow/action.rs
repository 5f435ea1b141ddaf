//! What the flow waits for, what a player can do, and why that may be refused.

use crate::hangman::game::Unplayable;
use crate::hangman::game::difference::Segment;
use crate::hangman::game::reverse::{Answer, Contradiction};
use crate::hangman::game::round::InvalidGuess;

/// What the flow waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// A friend's word, which must not be shown.
    Secret,
    Guess,
    /// The first answer of a spelling round, which is its mark.
    Spell,
    /// A new or a missed word, typed while it is in sight. [`Action::Continue`] skips that.
    Copy,
    /// The length of the player's word.
    Length,
    /// Where the program's letter is in the player's word.
    Answer,
    /// The word that the program failed to guess. [`Action::Continue`] skips the question.
    PlayersWord,
    PlayAgain,
    /// [`Action::Continue`], between the rounds of a lesson.
    NextRound,
    /// Whether to play the missed words again.
    Practise,
    /// Whether to play words that are neither due nor new.
    GoOn,
}

/// What a player does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A letter or a word. Which letters exist depends on the round, so the round reads it.
    Guess(String),
    /// Asks for what [`super::Help`] offers.
    Help,
    Secret {
        word: String,
        clue: Option<String>,
    },
    Length(usize),
    Answer(Answer),
    /// Takes back an answer, or the last move of a lesson or a match.
    Undo,
    /// Gives the turn to the next team.
    Pass,
    /// Corrects a team's points.
    SetPoints {
        team: String,
        points: usize,
    },
    PlayersWord(String),
    Continue,
    Yes,
    No,
    /// Like `Quit`, but it wins if the word is "stop".
    Stop,
    Quit,
    /// Ctrl-C. At a guess it ends the round, and anywhere else the game.
    Interrupt,
    /// Like `Interrupt`, but a lesson ends too.
    EndOfInput,
}

/// Why an action was no move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotLetters {
        a_to_z: bool,
    },
    NotOneLetter,
    /// Where a whole word is asked for, the line has no letter of its alphabet.
    NotAWord,
    WrongLength {
        given: usize,
        wanted: usize,
    },
    Repeat,
    /// It fits the clue, but another word is wanted.
    OtherAnswer,
    /// Another word stands before it, which is not its article.
    WrongArticle,
    /// The word is right, but its article is wanted too.
    NeedsArticle,
    /// The word is right, but the article before it cannot be checked.
    UnknownArticle,
    /// A word that is in sight was typed wrongly.
    NotCopied(Vec<Segment>),
    NoHelp,
    LastLife,
    UnplayableWord(Unplayable),
    NotALength,
    NotAnAnswer,
    Contradiction(Contradiction),
    NoAnswerToUndo,
    NothingToUndo,
    /// Only a lesson or a match has undo.
    NoUndo,
    NoMatch,
    NoSuchTeam,
    NotYesOrNo,
    /// The action does not answer the prompt.
    NotNow,
}

impl From<InvalidGuess> for Refusal {
    fn from(invalid: InvalidGuess) -> Self {
        match invalid {
            InvalidGuess::Repeat => Self::Repeat,
            InvalidGuess::WrongLength { given, wanted } => Self::WrongLength { given, wanted },
        }
    }
}
