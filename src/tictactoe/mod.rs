//! Tic-tac-toe on two boards, against a friend or the computer, with accounts that count wins.

mod account;
pub(crate) mod cli;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod computer;
mod error;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod flow;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod input;
mod launch;
mod line;
mod names;
mod picture;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod rules;
mod screen;
mod session;
mod sheets;
#[cfg(feature = "lab")]
mod sparring;
mod store;
mod subcommands;
#[cfg(test)]
mod testing;
mod wording;

use std::process::ExitCode;

#[cfg(feature = "lab")]
pub use computer::Level;
#[cfg(feature = "lab")]
pub use sparring::Sparring;

/// Runs the `tictactoe` program on this process's arguments and terminal.
#[must_use]
pub fn main() -> ExitCode {
    cli::PROGRAM.run(crate::PROGRAMS, |options: cli::Options| {
        let store = store::Store::of_user();
        match &options.command {
            Some(cli::Command::Accounts(command)) => subcommands::accounts(command, &store),
            Some(cli::Command::Sheets(command)) => subcommands::sheets(command, &store),
            None => launch::play(&options, store),
        }
    })
}
