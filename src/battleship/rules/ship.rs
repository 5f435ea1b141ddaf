//! The five ships, and where one lies.

use strum::{EnumString, IntoStaticStr};

use super::cells::{Cells, Direction};
use crate::cell::Cell;

/// As text, a ship is its keyword: what commands and routes call it in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Ship {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

impl Ship {
    /// A whole fleet, longest first.
    pub const ALL: [Self; 5] =
        [Self::Carrier, Self::Battleship, Self::Cruiser, Self::Submarine, Self::Destroyer];

    pub fn keyword(self) -> &'static str {
        self.into()
    }

    pub fn length(self) -> u8 {
        match self {
            Self::Carrier => 5,
            Self::Battleship => 4,
            Self::Cruiser | Self::Submarine => 3,
            Self::Destroyer => 2,
        }
    }
}

/// Where a ship lies, or where a player would like it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub ship: Ship,
    pub start: Cell,
    pub direction: Direction,
}

impl Placement {
    /// Those of the ship's cells that are on the board.
    pub fn cells(self) -> Cells {
        Cells::only(self.start).lines(self.ship.length(), self.direction)
    }

    /// The ship's cells from first to last, whether or not they are on the board.
    pub fn hull(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.start;
        let (down, across) = if self.direction == Direction::Down { (1, 0) } else { (0, 1) };
        (0..self.ship.length())
            .map(move |step| Cell { row: row + step * down, column: column + step * across })
    }

    /// Every way for `ship` to lie wholly within `room`.
    pub fn within(room: Cells, ship: Ship) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().flat_map(move |direction| {
            let starts = room.starts(ship.length(), direction);
            starts.iter().map(move |start| Self { ship, start, direction })
        })
    }
}
