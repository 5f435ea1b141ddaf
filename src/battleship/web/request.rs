//! Reading the bodies of requests.

use clap::ValueEnum;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Number, Value};

use super::error::{Error, Malformed};
use crate::battleship::flow::Action;
use crate::battleship::level::Level;
use crate::battleship::rules::{Placement, Ship};
use crate::battleship::{command, names};
use crate::cell::Cell;

/// A move, as a request asks for it.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub(super) action: Action,
    /// The turn that the client believes the game to be at.
    pub(super) turn: Option<u64>,
    /// The move in words, for a refusal to quote.
    pub(super) given: String,
}

impl Move {
    fn of(action: Action) -> Self {
        Self { action, turn: None, given: String::new() }
    }
}

/// The level and the seed of a new game.
pub(super) fn new_game(body: &[u8]) -> Result<(Level, Option<u64>), Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        difficulty: Option<String>,
        seed: Option<Value>,
    }
    let Body { difficulty, seed } = object(body)?;
    let level = difficulty.map(level);
    // JavaScript's numbers cannot hold every seed, so its digits may come as a string.
    let seed = seed.map(|seed| {
        let number = seed.as_u64().or_else(|| seed.as_str()?.parse().ok());
        number.ok_or(Malformed::Seed)
    });
    Ok((level.transpose()?.unwrap_or_default(), seed.transpose()?))
}

pub(super) fn set_level(body: &[u8]) -> Result<Move, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        difficulty: String,
    }
    let Body { difficulty } = object(body)?;
    Ok(Move::of(Action::SetLevel(level(difficulty)?)))
}

pub(super) fn place(body: &[u8]) -> Result<Move, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        ship: String,
        row: Number,
        column: String,
        direction: String,
    }
    let Body { ship: name, row, column, direction } = object(body)?;
    let direction = direction.parse().map_err(|_| Malformed::Direction(direction.clone()))?;
    let given = format!("{column}{row} {}", names::direction(direction));
    let placement = Placement { ship: ship(&name)?, start: cell(&column, &row)?, direction };
    Ok(Move { given, ..Move::of(Action::Place(placement)) })
}

pub(super) fn remove(name: &str) -> Result<Move, Error> {
    Ok(Move::of(Action::Remove(ship(name)?)))
}

pub(super) fn place_at_random(body: &[u8]) -> Result<Move, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {}
    object(body).map(|Body {}| Move::of(Action::PlaceAtRandom))
}

pub(super) fn fire(body: &[u8]) -> Result<Move, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        turn: u64,
        row: Number,
        column: String,
    }
    let Body { turn, row, column } = object(body)?;
    let action = Action::Fire(cell(&column, &row)?);
    Ok(Move { action, turn: Some(turn), given: format!("{column}{row}") })
}

/// On its own, serde would also take an array for a struct.
fn object<Body: DeserializeOwned>(body: &[u8]) -> Result<Body, Error> {
    serde_json::from_slice::<Map<String, Value>>(body)
        .and_then(|_| serde_json::from_slice(body))
        .map_err(Error::syntax)
}

fn level(name: String) -> Result<Level, Malformed> {
    Level::from_str(&name, true).map_err(|_| Malformed::Level(name))
}

fn ship(name: &str) -> Result<Ship, Error> {
    name.parse().map_err(|_| Error::UnknownShip(name.to_owned()))
}

/// Any letter and any whole number make a cell. Whether it is on the board is for the rules.
fn cell(column: &str, row: &Number) -> Result<Cell, Error> {
    let is_letter = matches!(column.as_bytes(), [letter] if letter.is_ascii_alphabetic());
    if !is_letter || row.is_f64() {
        return Err(Malformed::Cell.into());
    }
    Ok(command::parse_cell(&format!("{column}{row}")).unwrap_or(command::OFF_BOARD))
}
