//! The `battleship` program: in lines, on the full screen and over HTTP.

pub mod client;
mod line;
#[cfg(unix)]
mod screen;
mod server;
mod two_people;

use crate::support::{Ran, Run};

fn battleship(arguments: &str) -> Run {
    Run::new(env!("CARGO_BIN_EXE_battleship")).args(arguments)
}

/// Every cell's name, in reading order.
fn all_cells() -> impl Iterator<Item = String> {
    (1..=10).flat_map(|row| ('A'..='J').map(move |column| format!("{column}{row}")))
}

/// A game in line mode that places at random and fires at every cell in turn.
fn sweep(arguments: &str) -> Ran {
    battleship(arguments).typing(["random".to_owned()].into_iter().chain(all_cells()))
}

/// The lines that report shots and the result.
fn story(ran: &Ran) -> Vec<&str> {
    let starts = ["You fire at ", "Computer fires at ", "You won!", "You lost."];
    ran.stdout.lines().filter(|line| starts.iter().any(|start| line.starts_with(start))).collect()
}
