//! Sets of cells, as the bits of one number.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use strum::{EnumString, IntoStaticStr};

use crate::cell::Cell;

/// The number of rows in a sea, and of columns.
pub const SIZE: u8 = 10;
/// Each row ends in a spare bit, so that a line shifted off one row does not land on the next.
const STRIDE: u8 = SIZE + 1;

/// The direction in which a ship runs from its first cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Direction {
    /// To the right.
    Across,
    Down,
}

impl Direction {
    pub const ALL: [Self; 2] = [Self::Across, Self::Down];

    /// What commands and routes call it in every language.
    pub fn keyword(self) -> &'static str {
        self.into()
    }

    pub fn turned(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }
}

/// A set of cells of one sea.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cells(u128);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = {
        // This division repeats a 1, just as 1,000,000 / 99 is 10,101.
        let one_in_each_row = (1 << (SIZE * STRIDE)) / ((1 << STRIDE) - 1);
        Self(((1 << SIZE) - 1) * one_in_each_row)
    };

    /// Just this cell, or nothing if it is off the board.
    pub fn only(cell: Cell) -> Self {
        if cell.row < SIZE && cell.column < SIZE {
            Self(1 << (cell.row * STRIDE + cell.column))
        } else {
            Self::NONE
        }
    }

    pub fn has(self, cell: Cell) -> bool {
        self.meets(Self::only(cell))
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let bit = u8::try_from(left.trailing_zeros()).ok()?;
            left &= left.checked_sub(1)?;
            Some(Cell { row: bit / STRIDE, column: bit % STRIDE })
        })
    }

    /// The cells from which a line of `length` stays within this set.
    pub fn starts(self, length: u8, direction: Direction) -> Self {
        (1..length).fold(self, |starts, _| starts & Self(starts.0 >> step(direction)))
    }

    /// The cells covered by lines of `length` that start in this set, as far as the edge.
    pub fn lines(self, length: u8, direction: Direction) -> Self {
        (1..length).fold(self, |lines, _| lines | lines.moved(direction))
    }

    /// Each cell's next one in `direction`, if it has one.
    pub fn moved(self, direction: Direction) -> Self {
        Self(self.0 << step(direction)) & Self::ALL
    }
}

fn step(direction: Direction) -> u8 {
    match direction {
        Direction::Across => 1,
        Direction::Down => STRIDE,
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::only(cell))
    }
}
