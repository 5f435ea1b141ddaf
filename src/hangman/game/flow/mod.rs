//! A whole run, round after round. Both front ends drive this, and decide nothing themselves.
//!
//! `action` and `event` are what goes in and comes out. `player_round` and `program_round` play
//! the two kinds of round, and `current` holds either. `game` is the lesson and the match around
//! them. `state` is the [`Flow`] itself, with `act`, `undo` and `view` as its three entry points,
//! and `dealing` says what comes next.
//!
//! Spelling adds a `first_answer` before a player's round, `copying` after a miss and for a new
//! word, and `comebacks` for a learner.

mod act;
mod action;
mod comebacks;
mod copying;
mod current;
mod dealing;
mod event;
mod first_answer;
mod game;
mod player_round;
mod program_round;
mod state;
mod undo;
mod view;

pub use action::{Action, Prompt, Refusal};
pub use event::{DailyResult, Event, Help, Inconsistency, Question, Recall, RoundResult};
pub use state::{Flow, Phase};
pub use view::View;
