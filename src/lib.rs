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

#[doc(hidden)]
pub use cli::{Asset, Program};

/// The programs in this build. Man pages, completions, `setup` and the release follow this list.
#[doc(hidden)]
pub const PROGRAMS: &[Program] = &[
    hangman::settings::PROGRAM,
    #[cfg(feature = "tictactoe")]
    tictactoe::cli::PROGRAM,
    #[cfg(feature = "battleship")]
    battleship::cli::PROGRAM,
];

impl Asset {
    /// The file's text, which depends on nothing but the source.
    #[must_use]
    pub fn render(self, program: &Program) -> String {
        self.generate(program, PROGRAMS)
    }
}

/// Every man page in every language, each with its path under a `man` folder.
#[doc(hidden)]
#[must_use]
pub fn man_pages() -> Vec<(std::path::PathBuf, String)> {
    PROGRAMS.iter().flat_map(|program| cli::man_pages(program, PROGRAMS)).collect()
}
