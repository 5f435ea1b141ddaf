//! Three terminal games. Each game's module has the `main` of its program, and that is all that the
//! library promises. The feature `lab` makes a few more items public, for the project's own tools.

// These macros panic when the output is a closed pipe. `terminal::print` does not.
#![deny(clippy::print_stdout, clippy::print_stderr)]

#[cfg(feature = "battleship")]
pub mod battleship;
pub mod hangman;
#[cfg(feature = "tictactoe")]
pub mod tictactoe;

#[cfg(any(feature = "tictactoe", feature = "battleship"))]
mod cell;
mod cli;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod i18n;
#[cfg(any(feature = "tictactoe", feature = "battleship"))]
mod player_name;
mod rng;
mod terminal;
#[cfg(any(test, fuzzing))]
mod testing;

/// The programs in this build. Man pages, completions and `setup` follow this list.
const PROGRAMS: &[cli::Program] = &[
    hangman::settings::PROGRAM,
    #[cfg(feature = "tictactoe")]
    tictactoe::cli::PROGRAM,
    #[cfg(feature = "battleship")]
    battleship::cli::PROGRAM,
];
