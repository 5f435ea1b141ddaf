//! Reading typed commands.

use super::flow::{Action, Phase, View};
use super::names::{self, parse_direction, parse_ship};
use super::rules::{Illegal, Placement, SIZE, Ship};
use crate::cell::{BadCell, Cell};
use crate::player_name::{BadName, GuestName, folded};
use crate::terminal::{self, parse_yes_or_no};

/// Stands for any cell that is not on the board. The rules refuse it.
pub const OFF_BOARD: Cell = Cell { row: SIZE, column: SIZE };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Board,
    /// Describes one row, counted from 0.
    Row(u8),
    Help,
    Quit,
}

/// Why a typed line was refused. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(Illegal),
    NotACommand,
    NotACell,
    NotAPlacement,
    NotAShip,
    NotARow,
    NotAName,
    NameTaken,
    NotYesOrNo,
    /// Enter alone was pressed after a game, which is not a mistake.
    NoAnswer,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

/// Reads a trimmed line: a command, or the answer to the question that `view` asks.
pub fn parse(typed: &str, view: &View) -> Result<Command, Refusal> {
    match (terminal::Command::parse(typed), view.phase) {
        (Some(terminal::Command::Board), _) => Ok(Command::Board),
        (Some(terminal::Command::Help), _) => Ok(Command::Help),
        (Some(terminal::Command::Quit), _) => Ok(Command::Quit),
        (_, Phase::Naming) => parse_name(typed, view),
        // With no ship to take back, the rules say why.
        (Some(terminal::Command::Undo), _) => {
            Ok(Command::Act(Action::Remove(view.last_placed.unwrap_or(Ship::Carrier))))
        }
        (None, Phase::Over { .. }) => parse_play_again(typed),
        (None, Phase::Hiding) if typed.is_empty() => Ok(Command::Act(Action::HideFleet)),
        (None, Phase::Placing | Phase::Hiding | Phase::Firing) => parse_move(typed),
    }
}

fn parse_name(typed: &str, view: &View) -> Result<Command, Refusal> {
    if typed.is_empty() {
        return Ok(Command::Act(Action::Name(None)));
    }
    // Whoever types `random` here wants to play, and not to be called that.
    if let Ok(placing @ Command::Act(Action::Place(_) | Action::PlaceAtRandom)) = parse_move(typed)
    {
        return Ok(placing);
    }
    let others = folded(&names::player(view.active.other(), view));
    match GuestName::parse(typed) {
        Ok(name) if folded(&String::from(name.clone())) == others => Err(Refusal::NameTaken),
        Ok(name) => Ok(Command::Act(Action::Name(Some(name)))),
        Err(BadName::Reserved) => Err(Refusal::NameTaken),
        Err(BadName::Character(_) | BadName::Length(_)) => Err(Refusal::NotAName),
    }
}

fn parse_play_again(typed: &str) -> Result<Command, Refusal> {
    match parse_yes_or_no(typed) {
        Some(true) => Ok(Command::Act(Action::NewGame)),
        Some(false) => Ok(Command::Quit),
        None if typed.is_empty() => Err(Refusal::NoAnswer),
        None => parse_move(typed).map_err(|_| Refusal::NotYesOrNo),
    }
}

fn parse_move(typed: &str) -> Result<Command, Refusal> {
    let typed = typed.to_ascii_lowercase();
    let words: Vec<&str> = typed.split_whitespace().collect();
    let cell = |words: &[&str]| parse_cell(&words.join(" "));
    Ok(Command::Act(match words.as_slice() {
        ["row", number @ ..] => return parse_row(&number.join(" ")).map(Command::Row),
        ["random"] => Action::PlaceAtRandom,
        ["place", placement @ ..] => Action::Place(parse_placement(placement)?),
        ["remove", ship @ ..] => {
            Action::Remove(parse_ship(&ship.join(" ")).ok_or(Refusal::NotAShip)?)
        }
        ["fire", target @ ..] => Action::Fire(cell(target).ok_or(Refusal::NotACell)?),
        target => Action::Fire(cell(target).ok_or(Refusal::NotACommand)?),
    }))
}

/// Reads a ship, a cell and a direction. The first two may each be more than one word.
fn parse_placement(words: &[&str]) -> Result<Placement, Refusal> {
    let (direction, rest) = words.split_last().ok_or(Refusal::NotAPlacement)?;
    let (name, start) = (1..rest.len())
        .map(|length| rest.split_at(length))
        .find_map(|(name, start)| Some((name, parse_cell(&start.join(" "))?)))
        .ok_or(Refusal::NotAPlacement)?;
    Ok(Placement {
        ship: parse_ship(&name.join(" ")).ok_or(Refusal::NotAShip)?,
        start,
        direction: parse_direction(direction).ok_or(Refusal::NotAPlacement)?,
    })
}

fn parse_row(number: &str) -> Result<u8, Refusal> {
    match number.parse::<u8>() {
        Ok(number @ 1..=SIZE) => Ok(number - 1),
        _ => Err(Refusal::NotARow),
    }
}

pub fn parse_cell(text: &str) -> Option<Cell> {
    match Cell::parse(text, SIZE) {
        Ok(cell) => Some(cell),
        Err(BadCell::OffBoard) => Some(OFF_BOARD),
        Err(BadCell::Malformed) => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::flow::Flow;
    use crate::battleship::level::Level;
    use crate::battleship::opponent::Opponent;
    use crate::battleship::rules::{Direction, Ship, Side};
    use crate::battleship::testing::{at, cell};
    use crate::{i18n, rng};

    fn parse(typed: &str, phase: Phase) -> Result<Command, Refusal> {
        let mut view = Flow::new(Opponent::Human, Level::Easy, rng::seeded(Some(1))).view();
        view.phase = phase;
        super::parse(typed, &view)
    }

    #[test]
    fn commands_ignore_case_and_spacing() {
        let fire = || Command::Act(Action::Fire(cell("b7")));
        for (typed, command) in [
            ("b7", fire()),
            ("7B", fire()),
            ("b 7", fire()),
            ("FIRE  b7", fire()),
            ("a11", Command::Act(Action::Fire(OFF_BOARD))),
            (
                "Place Carrier a1 ACROSS",
                Command::Act(Action::Place(at(Ship::Carrier, "a1 across"))),
            ),
            (
                "place destroyer 3 c down",
                Command::Act(Action::Place(at(Ship::Destroyer, "c3 down"))),
            ),
            ("remove submarine", Command::Act(Action::Remove(Ship::Submarine))),
            ("random", Command::Act(Action::PlaceAtRandom)),
            ("board", Command::Board),
            ("Row 10", Command::Row(9)),
            ("help", Command::Help),
            ("?", Command::Help),
            ("QUIT", Command::Quit),
            ("stop", Command::Quit),
        ] {
            assert_eq!(parse(typed, Phase::Firing), Ok(command), "{typed}");
        }
    }

    #[test]
    fn a_slip_is_refused_for_what_is_wrong_with_it() {
        for (refusal, slips) in [
            (Refusal::NotACommand, &["", "y", "b", "b7 b8", "quit now", "é7"][..]),
            (Refusal::NotARow, &["row", "row 0", "row 11", "row b"]),
            (Refusal::NotACell, &["fire", "fire at will"]),
            (Refusal::NotAShip, &["remove", "remove canoe", "place canoe a1 down"]),
            (
                Refusal::NotAPlacement,
                &["place", "place carrier a1", "place carrier a1 up", "place carrier x down"],
            ),
        ] {
            for typed in slips {
                assert_eq!(parse(typed, Phase::Firing), Err(refusal.clone()), "{typed}");
            }
        }
    }

    #[test]
    fn after_a_game_yes_and_no_are_answers_and_commands_still_work() {
        for (typed, command) in [
            ("Y", Ok(Command::Act(Action::NewGame))),
            ("n", Ok(Command::Quit)),
            ("stop", Ok(Command::Quit)),
            ("board", Ok(Command::Board)),
            ("help", Ok(Command::Help)),
            ("j10", Ok(Command::Act(Action::Fire(cell("j10"))))),
            ("yes", Err(Refusal::NotYesOrNo)),
            ("", Err(Refusal::NoAnswer)),
        ] {
            assert_eq!(parse(typed, Phase::Over { winner: Side::One }), command, "{typed}");
        }
    }

    #[test]
    fn ships_and_directions_are_taken_as_each_language_shows_them() {
        for code in i18n::languages() {
            i18n::switch_to(code);
            for (ship, direction) in Ship::ALL.into_iter().zip(Direction::ALL.repeat(3)) {
                let place = Action::Place(Placement { ship, start: cell("c3"), direction });
                for typed in [
                    format!("place {} c3 {}", names::ship(ship), names::direction(direction)),
                    format!("place {} c 3 {}", ship.keyword(), direction.keyword()),
                ] {
                    assert_eq!(parse(&typed, Phase::Placing), Ok(Command::Act(place.clone())));
                }
            }
        }
    }

    #[test]
    fn a_ship_is_also_known_by_an_earlier_name_and_without_accents_or_hyphens() {
        for (code, name, ship) in [
            ("de", "Trägerschiff", Ship::Carrier),
            ("de", "panzerschiff", Ship::Battleship),
            ("de", "ZERSTÖRER", Ship::Destroyer),
            ("de", "zerstoerer", Ship::Destroyer),
            ("de", "uboot", Ship::Submarine),
            ("fr", "cuirasse", Ship::Battleship),
            ("fr", "porte avions", Ship::Carrier),
        ] {
            i18n::switch_to(code);
            let command = parse(&format!("remove {name}"), Phase::Placing);
            assert_eq!(command, Ok(Command::Act(Action::Remove(ship))), "{name}");
        }
    }

    #[test]
    fn a_name_is_anything_fit_to_show_that_is_not_taken_or_a_placement() {
        let named = |name| Ok(Command::Act(Action::Name(GuestName::parse(name).ok())));
        for (typed, command) in [
            ("Jo Ann", named("Jo Ann")),
            ("R2", named("R2")),
            ("", Ok(Command::Act(Action::Name(None)))),
            ("random", Ok(Command::Act(Action::PlaceAtRandom))),
            ("stop", Ok(Command::Quit)),
            ("player 2", Err(Refusal::NameTaken)),
            ("Computer", Err(Refusal::NameTaken)),
            ("a!", Err(Refusal::NotAName)),
        ] {
            assert_eq!(parse(typed, Phase::Naming), command, "{typed}");
        }
    }
}
