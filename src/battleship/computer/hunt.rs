//! The hard level's search for ships that it has not hit yet.
//!
//! The likeliest cell is not the best one. A game lasts until the last ship is found, so a shot is
//! also worth what it saves later. The constants were fitted on simulated games, with other seeds
//! than the benchmark's.

use std::sync::LazyLock;

use super::{Grid, ways_to_lie};
use crate::battleship::rules::{Cells, Direction, Ship};
use crate::cell::Cell;

/// What finding each ship is worth, beside a hit on one that is already found. A long ship tends to
/// turn up during the search for a short one.
const PRIZE: [f64; 5] = [0.5, 0.7, 1.0, 1.0, 1.5];
/// The factor for a cell on the cheapest net, by the shortest ship that is still to be found.
const NET_BONUS: [f64; 5] = [1.2, 1.2, 1.2, 1.2, 1.4];

/// For each ship, its nets. A net is every nth diagonal, which no ship of n cells can slip through:
/// for the Destroyer, one colour of a checkerboard.
static NETS: LazyLock<[Vec<Cells>; 5]> = LazyLock::new(|| {
    Ship::ALL.map(|ship| {
        let length = ship.length();
        let net = move |slope: u8, offset: u8| {
            let on_net = |cell: &Cell| (cell.row + cell.column * slope) % length == offset;
            Cells::ALL.iter().filter(on_net).collect()
        };
        let mut slopes = vec![1, length - 1];
        slopes.dedup();
        slopes
            .into_iter()
            .flat_map(|slope| (0..length).map(move |offset| net(slope, offset)))
            .collect()
    })
});

pub(super) fn nets(ship: Ship) -> impl Iterator<Item = Cells> {
    NETS[ship as usize].iter().copied()
}

/// What a shot at each `open` cell is worth, given each ship's chance to be `unfound`.
pub(super) fn worth(open: Cells, unfound: [f64; 5]) -> Grid {
    let sought = || Ship::ALL.into_iter().filter(|&ship| unfound[ship as usize] > 0.0);
    let mut worth = Grid::default();
    for ship in sought() {
        let ways = f64::from(ways_to_lie(open, ship.length()));
        let share = PRIZE[ship as usize] * unfound[ship as usize] / ways;
        for (cells, count) in Density::of(open, ship).0.into_iter().zip([1.0, 2.0, 4.0, 8.0]) {
            for cell in cells.iter() {
                worth[cell] += share * count;
            }
        }
    }
    if let Some(shortest) = sought().next_back() {
        for cell in cheapest_nets(open, shortest).iter() {
            worth[cell] *= NET_BONUS[shortest as usize];
        }
    }
    worth
}

/// The cells that are left of those nets for `ship` that have the fewest left.
fn cheapest_nets(open: Cells, ship: Ship) -> Cells {
    let hiding = Density::of(open, ship).hiding_places();
    let remains = || nets(ship).map(|net| net & hiding);
    let fewest = remains().map(Cells::len).min();
    remains().filter(|net| Some(net.len()) == fewest).fold(Cells::NONE, |all, net| all | net)
}

/// For each cell, the number of ways in which a ship could lie on it, in binary: the cells that have
/// a 1, a 2, a 4 and an 8 in their number. That counts for all cells at once.
pub(super) struct Density([Cells; 4]);

impl Density {
    pub(super) fn of(open: Cells, ship: Ship) -> Self {
        let mut digits = [Cells::NONE; 4];
        for direction in Direction::ALL {
            let mut part = open.starts(ship.length(), direction);
            for _ in 0..ship.length() {
                let mut carry = part;
                for digit in &mut digits {
                    (*digit, carry) = ((*digit | carry) - (*digit & carry), *digit & carry);
                }
                part = part.moved(direction);
            }
        }
        Self(digits)
    }

    fn hiding_places(&self) -> Cells {
        self.0.into_iter().fold(Cells::NONE, |all, cells| all | cells)
    }

    /// The cells with the highest number `among` these, and that number.
    pub(super) fn peak(&self, among: Cells) -> (Cells, u32) {
        self.0.into_iter().rev().fold((among, 0), |(best, number), digit| {
            if best.meets(digit) { (best & digit, 2 * number + 1) } else { (best, 2 * number) }
        })
    }
}
