//! A whole run: accounts, menus and game after game, with no I/O.
//!
//! A front end reads the [`Prompt`], and answers it with an [`Action`]. That gives [`Event`]s, or a
//! [`Refusal`] that has changed nothing. When the flow needs the stored accounts, it makes a
//! [`Request`], which its owner carries out and replies to.

mod accounts;
mod actions;
mod game;
mod menu;
mod players;
mod playing;
mod protocol;
mod setup;
mod state;
#[cfg(test)]
mod tests;

pub use menu::{Choice, Menu, Visitors};
pub use players::{DefaultNames, Tally};
pub use protocol::{Action, Event, Prompt, Refusal, Request, Turn};
pub use setup::{First, Opponent, Seat, Setup};
pub use state::{Flow, Questions, View};
