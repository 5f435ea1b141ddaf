//! Battleship's fuzz target.

use super::command::{self, Command};
use super::flow::Flow;
use super::level::Level;
use super::opponent::Opponent;
use super::wording;
use crate::rng;
use crate::testing::{assert_printable, typed_lines};

/// A refused command changes nothing, and its refusal is safe to print.
pub(crate) fn commands(bytes: &[u8]) {
    play(Opponent::Computer, bytes);
    play(Opponent::Human, bytes);
}

fn play(opponent: Opponent, bytes: &[u8]) {
    let mut flow = Flow::new(opponent, Level::Hard, rng::seeded(Some(1)));
    for typed in typed_lines(bytes) {
        let before = flow.clone();
        let result = command::parse(&typed, &flow.view()).and_then(|command| match command {
            Command::Act(action) => Ok(flow.act(action)?),
            Command::Board | Command::Row(_) | Command::Help | Command::Quit => Ok(Vec::new()),
        });
        if let Err(refusal) = result {
            assert_eq!(flow, before);
            assert_printable(&wording::refusal(&refusal, &typed));
        }
    }
}
