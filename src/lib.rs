//! Three terminal games, and the man pages and completions that ship with them.
//!
//! Each game's module has the `main` of its program. The few other public items are there for the
//! project's own `cargo xtask`.

#[cfg(feature = "battleship")]
pub mod battleship;
pub mod hangman;
#[cfg(feature = "tictactoe")]
pub mod tictactoe;

#[cfg(any(feature = "tictactoe", feature = "battleship"))]
mod cell;
mod chance;
mod exit;
#[cfg(any(test, fuzzing))]
pub mod fuzzing;
mod install;
mod messages;
mod options;
mod program;
mod terminal;
#[cfg(test)]
mod testing;

pub use install::Asset;
pub use program::Program;

/// The programs in this build. Man pages, completions, `setup` and the release follow this list.
pub const PROGRAMS: &[Program] = &[
    hangman::PROGRAM,
    #[cfg(feature = "tictactoe")]
    tictactoe::PROGRAM,
    #[cfg(feature = "battleship")]
    battleship::PROGRAM,
];
