//! The core of hangman. It has no input, output, wording or clock, and knows nothing of options,
//! files or pictures. Whatever needs chance is handed the generator.
//!
//! Here is a round, from `example.rs`, which a test runs:
//!
//! ```ignore
#![doc = include_str!("example.rs")]
//! ```
//!
//! Read the files in this order. Each needs only those before it.
//!
//! 1. **Words.** `letters` says what a language counts as one letter, `word` which text can be
//!    played, and `alphabet` which letters can be guessed, with `typing` for their accents.
//! 2. **One round.** A `guess` changes the `board` by the rules in `round`.
//! 3. **Where words come from.** A `secret` is a word with its `clue` and its `article`. A `deck`
//!    deals each word once, and `evil` swaps the word to dodge a guess.
//! 4. **Spelling.** `spelling` marks a whole answer, and `difference` finds where it went wrong.
//!    What a `learner` knows decides how a word is asked.
//! 5. **The other way round.** `reverse` checks the player's answers, and `solver` picks the
//!    program's guesses. The solver's search can be skipped on a first reading.
//! 6. **Many rounds.** A `dealer` starts each round under the `rules` of a `mode`. A `lesson` keeps
//!    the score, and `teams` the points of a match.
//! 7. **A whole run.** The `flow` takes an action, and gives events or a refusal.

mod alphabet;
pub mod article;
mod board;
pub mod clue;
mod dealer;
mod deck;
pub mod difference;
mod evil;
mod flow;
mod guess;
mod learner;
mod lesson;
mod letters;
mod mode;
pub mod reverse;
mod round;
mod rules;
mod secret;
mod solver;
pub mod spelling;
pub mod teams;
#[cfg(any(test, fuzzing))]
pub mod testing;
#[cfg(test)]
mod tests;
mod typing;
pub mod word;

pub use alphabet::Alphabet;
pub use board::{Board, Outcome, Slot, Tried};
pub use dealer::Dealer;
pub use deck::{Deck, Order, Words};
pub use flow::{
    Action, DailyResult, Event, Flow, Help, Inconsistency, Phase, Prompt, Question, Recall,
    Refusal, RoundResult, View,
};
pub use guess::{Guess, Verdict};
pub use learner::Standing;
pub use lesson::{Progress, Score};
pub use letters::Letters;
pub use mode::Mode;
pub use round::Round;
pub use rules::{CLASSIC_LIVES, Daily, Level, MOST_LIVES, Rounds, Rules, SpellingRules};
pub use secret::{Secret, Topic, Translation};
pub use solver::Solver;
pub use teams::{Team, TeamNames, Teams};
pub use word::{Unplayable, Word};
