//! Hangman: the program picks a word, and the player guesses it.

pub(crate) mod cli;
mod daily;
mod error;
mod evil;
mod export;
mod flow;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod game;
mod import;
mod line;
mod missed_file;
mod mode;
mod picture;
mod reverse;
mod run;
mod screen;
mod selection;
mod session;
mod settings;
mod solver;
mod teams;
#[cfg(any(test, fuzzing))]
mod testing;
mod tips;
mod typed;
mod wording;
mod words;

use std::process::ExitCode;

#[doc(hidden)]
pub use solver::Solver;
#[doc(hidden)]
pub use words::tooling::WordTools;

/// Runs the `hangman` program on this process's arguments and terminal.
#[must_use]
pub fn main() -> ExitCode {
    cli::PROGRAM.run(crate::PROGRAMS, |options| run::run(&options))
}

/// The level of each English word when `words` are split by difficulty: 0 for easy, 1 for medium, 2 for hard.
///
/// ```
/// assert_eq!(hangman_games::hangman::levels(&["jazz", "cat", "penguin"]), [2, 0, 1]);
/// ```
///
/// # Panics
/// If the embedded letter proportions are malformed, which the tests rule out.
#[doc(hidden)]
#[must_use]
pub fn levels(words: &[&str]) -> Vec<usize> {
    let proportions =
        words::Language::english().proportions().expect("the English proportions are valid");
    proportions.split(words.iter().copied()).into_iter().map(|level| level as usize).collect()
}
