//! Battleship: against the computer or a friend in the terminal, or on a local web page.

pub(crate) mod cli;
mod command;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod computer;
mod describe;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod flow;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
mod level;
mod line;
mod names;
mod opponent;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod rules;
mod screen;
#[cfg(test)]
mod testing;
#[cfg(any(test, feature = "lab"))]
mod trial;
mod web;
mod wording;

use std::process::ExitCode;

#[cfg(feature = "lab")]
pub use level::Level;
#[cfg(feature = "lab")]
pub use trial::Trial;

/// Runs the `battleship` program on this process's arguments and terminal.
#[must_use]
pub fn main() -> ExitCode {
    cli::PROGRAM.run(crate::PROGRAMS, |options: cli::Options| {
        if let Some(cli::Command::Serve { port, no_open }) = options.command {
            return web::serve(port, !no_open);
        }
        let rng = crate::rng::seeded(options.common.seed);
        let flow = flow::Flow::new(options.vs, options.difficulty, rng);
        if options.common.full_screen() {
            Ok(screen::play(flow, options.common.color)?)
        } else {
            Ok(line::play(flow, &options.common)?)
        }
    })
}
