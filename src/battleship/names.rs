//! What ships, directions and players are called. Whatever is shown can also be typed.

use unicode_normalization::UnicodeNormalization;

use super::flow::View;
use super::rules::{Direction, Ship, Side};
use crate::i18n::msg;
use crate::player_name::folded;

pub(super) fn ship(ship: Ship) -> String {
    match ship {
        Ship::Carrier => msg!("battleship-carrier"),
        Ship::Battleship => msg!("battleship-battleship"),
        Ship::Cruiser => msg!("battleship-cruiser"),
        Ship::Submarine => msg!("battleship-submarine"),
        Ship::Destroyer => msg!("battleship-destroyer"),
    }
}

pub(super) fn direction(direction: Direction) -> String {
    match direction {
        Direction::Across => msg!("battleship-across"),
        Direction::Down => msg!("battleship-down"),
    }
}

/// One of two people, by name or else by number.
pub(super) fn player(side: Side, view: &View) -> String {
    match view.player(side).name.clone() {
        Some(name) => name.into(),
        None => msg!("battleship-player", number = number(side)),
    }
}

pub(super) fn number(side: Side) -> usize {
    side as usize + 1
}

/// Reads a ship's keyword, or one of its names in the language of the messages.
pub(super) fn parse_ship(typed: &str) -> Option<Ship> {
    Ship::ALL.into_iter().find(|&one| {
        let others = msg!("battleship-other-ship-names", ship = one.keyword());
        is_one_of(typed, [one.keyword(), &ship(one)]) || is_one_of(typed, others.split(','))
    })
}

pub(super) fn parse_direction(typed: &str) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&one| is_one_of(typed, [one.keyword(), &direction(one)]))
}

/// Ignores case, accents, spaces and hyphens, which not every keyboard makes easy.
fn is_one_of<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> bool {
    let letters =
        |text: &str| folded(text).nfd().filter(|c| c.is_alphanumeric()).collect::<String>();
    let typed = letters(typed);
    !typed.is_empty() && names.into_iter().any(|name| letters(name) == typed)
}
