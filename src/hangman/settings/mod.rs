//! Each option, stated once, and all that follows from it.
//!
//! `chosen` is what a player can choose. `options` has one [`Setting`] for each choice. From those
//! come the `command_line` with its help and errors, the `same_game` line, and the menu's rows.

mod arguments;
mod chosen;
mod command_line;
mod effect;
mod export;
pub mod options;
mod parsers;
mod program;
mod results;
mod same_game;
mod setting;
mod site;
#[cfg(test)]
mod tests;
mod tips;
mod value;

pub use chosen::{Picture, Settings, Speak, WordChoice};
pub use command_line::CommandLine;
pub use export::{Destination, LinkRequest};
pub use program::PROGRAM;
pub use results::ResultsRequest;
pub use same_game::same_game;
pub use setting::{Editor, MenuPage, Setting};
#[cfg(feature = "lab")]
pub use site::PLAYER;
pub use site::Site;
pub use tips::most_like;
