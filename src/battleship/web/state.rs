//! A game as the routes answer with it. It is made from the view, so it can hold no secret.

use serde_json::{Value, json};

use crate::battleship::flow::{Event, Phase, View};
use crate::battleship::rules::{Outcome, Placement, Sea, Ship, Shot, Side};
use crate::battleship::wording;

/// `events` are what the request brought about.
pub(super) fn state(id: &str, view: &View, events: &[Event]) -> Value {
    let messages = events.iter().map(|&event| wording::event(event, view).text);
    json!({
        "id": id,
        "turn": view.turn(),
        "phase": match view.phase {
            Phase::Naming | Phase::Placing | Phase::Hiding => "placing",
            Phase::Firing => "firing",
            Phase::Over { winner: Side::One } => "won",
            Phase::Over { winner: Side::Two } => "lost",
        },
        "difficulty": view.level.to_string(),
        "can_place_at_random": view.can_place_at_random(),
        "player": sea(view.sea(Side::One)),
        "computer": sea(view.sea(Side::Two)),
        "log": view.log().map(|(side, one)| shot(side, one, view)).collect::<Value>(),
        "messages": messages.collect::<Value>(),
    })
}

fn sea(sea: &Sea) -> Value {
    let ship = |ship: Ship| {
        json!({
            "ship": ship.keyword(),
            "length": ship.length(),
            "sunk": sea.is_sunk(ship),
            "position": sea.fleet().find(ship).map(position),
        })
    };
    json!({ "ships": Ship::ALL.map(ship) })
}

fn position(Placement { start, direction, .. }: Placement) -> Value {
    json!({
        "row": start.row + 1,
        "column": start.column_letter(),
        "direction": direction.keyword(),
    })
}

fn shot(side: Side, shot: Shot, view: &View) -> Value {
    let (result, sunk) = match shot.outcome {
        Outcome::Miss => ("miss", None),
        Outcome::Hit => ("hit", None),
        Outcome::Sunk(ship) => ("sunk", Some(ship.keyword())),
    };
    json!({
        "by": match side {
            Side::One => "player",
            Side::Two => "computer",
        },
        "row": shot.cell.row + 1,
        "column": shot.cell.column_letter(),
        "result": result,
        "ship": sunk,
        "text": wording::shot(side, shot, view).text,
    })
}
