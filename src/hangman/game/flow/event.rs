//! What the flow tells a front end.

use crate::hangman::game::difference::Segment;
use crate::hangman::game::spelling::Mistake;
use crate::hangman::game::{
    Board, Daily, Guess, Outcome, Progress, Score, Secret, Teams, Topic, Translation, Verdict, Word,
};

/// Something that happened. Positions count a word's letters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A round of a lesson begins.
    Round(Progress),
    /// In a lesson between two friends, this one guesses: 1 or 2.
    FriendGuesses(usize),
    /// A word of this many letters is ready to be guessed.
    Dealt {
        length: usize,
    },
    /// A word is taught. Its meaning follows.
    NewWord {
        word: Word,
        article: Option<String>,
    },
    /// The word of this round was missed earlier in the run.
    CameBack,
    /// A word is ready to be spelled.
    Asked(Question),
    /// The first answer was wrong, or was not given. The word is missed, and hangman follows.
    Misspelled(Option<Mistake>),
    /// The wrong first answer, beside the word.
    Compared(Vec<Segment>),
    /// The answer was right, but this word has other capitals.
    OtherCapitals(Word),
    /// A missed word was then found by guessing. That is no win.
    Found,
    /// A new or a missed word was typed correctly. It is not told again, since it may be asked next.
    Copied {
        has_other_capitals: bool,
    },
    /// A guess counted, and revealed these positions.
    Guessed {
        guess: Guess,
        verdict: Verdict,
        positions: Vec<usize>,
    },
    /// In the classic game, the miss of this number, from 1.
    BodyPart(u8),
    /// Its name depends on the language of the messages, so it comes with the word that it must not tell.
    Topic {
        topic: Topic,
        hidden: Word,
    },
    Clue(String),
    /// During the round it comes with the word, which must be blanked: "Hand" is "hand" in English.
    Translation {
        translation: Translation,
        hidden: Option<Word>,
    },
    Bought {
        letter: char,
        positions: Vec<usize>,
    },
    /// The board has changed to this.
    Board(Board),
    Points(Teams),
    Turn(String),
    /// The guess of this team completed the word.
    SolvedBy(String),
    Ended(Outcome),
    GaveUp,
    Stopped,
    Revealed(Word),
    /// The word has capitals, which `Revealed` does not show.
    Written(Word),
    WithArticle {
        article: String,
        word: Word,
    },
    Meaning(String),
    DailyResult(DailyResult),
    ProgramGuessed(char),
    ProgramEnded(Outcome),
    AnswerUndone,
    MoveUndone,
    /// A round has ended, and counts.
    Counted(Box<RoundResult>),
    /// The round that was counted last is in play again.
    Uncounted,
    /// The player's word was compared with their answers.
    Checked(Word, Option<Inconsistency>),
    Score(Score),
    Missed(Vec<Word>),
    FriendsScores([Score; 2]),
    MatchEnded(Teams),
}

/// How a word is asked for in a spelling round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub needs_article: bool,
    /// Nothing else says which word is meant, so it is shown until typing starts.
    pub is_shown_first: bool,
}

/// What `?` would give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    FreeClue,
    LetterForALife,
    /// In place of a first answer: the blanks, at the price of the mark.
    Hangman,
}

/// An answer that does not fit the word that the player had in mind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Inconsistency {
    Length { said: usize, actual: usize },
    Letter { letter: char, said: Vec<usize>, actual: Vec<usize> },
}

/// A day's game, without a letter of its word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub daily: Daily,
    pub won: bool,
    pub lives_left: u8,
    pub lives: u8,
    /// Each move's verdict. A bought letter has none.
    pub moves: Vec<Option<Verdict>>,
}

/// How a round that counts went, for whoever keeps track of the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundResult {
    pub secret: Secret,
    pub won: bool,
    /// `None` if the player quit before the round had shown that.
    pub recall: Option<Recall>,
    /// Whether the word had been missed earlier in the run.
    pub is_practice: bool,
}

/// How well the player knew a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recall {
    /// It was spelled at the first try, or won with no wrong guess and no bought letter.
    Known,
    /// It was won with one or two wrong letters, or after an undo.
    Shaky,
    Unknown,
}
