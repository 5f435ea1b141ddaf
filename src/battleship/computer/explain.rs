//! The hard level's reading of its hits: every way in which the ships could account for them.

use super::{Grid, ways_to_lie};
use crate::battleship::rules::{Cells, Direction, Outcome, Placement, Ship, Shot, not_shot};

/// What the shots so far say about the fleet.
#[derive(Default)]
pub(super) struct Odds {
    /// For each open cell, the chance that it holds a ship that has been hit.
    pub(super) found: Grid,
    /// For each ship, the chance that it has not been hit.
    pub(super) unfound: [f64; 5],
}

pub(super) fn odds(shots: &[Shot]) -> Odds {
    let evidence = Evidence::of(shots);
    let mut odds = Odds::default();
    let fleets = evidence.explain([true; 5], Cells::NONE, &mut odds);
    for count in odds.found.0.as_flattened_mut().iter_mut().chain(&mut odds.unfound) {
        *count /= fleets;
    }
    odds
}

struct Evidence {
    open: Cells,
    hits: Cells,
    /// The hits that sank a ship.
    sinkings: Cells,
    /// For each ship, the places on a hit where it could lie.
    places: [Vec<Cells>; 5],
}

impl Evidence {
    fn of(shots: &[Shot]) -> Self {
        let open = not_shot(shots);
        let (mut hits, mut sinkings) = (Cells::NONE, Cells::NONE);
        let mut wrecks: [Option<Vec<Cells>>; 5] = Default::default();
        for shot in shots.iter().filter(|shot| shot.outcome != Outcome::Miss) {
            hits |= Cells::only(shot.cell);
            if let Outcome::Sunk(ship) = shot.outcome {
                // The order of shots tells too: a wreck lies on cells that were hit by then.
                let places = Placement::within(hits - sinkings, ship).map(Placement::cells);
                wrecks[ship as usize] = Some(places.filter(|cells| cells.has(shot.cell)).collect());
                sinkings |= Cells::only(shot.cell);
            }
        }
        let places = Ship::ALL.map(|ship| {
            let wreck = wrecks[ship as usize].take();
            wreck.unwrap_or_else(|| places_afloat(ship, open, hits - sinkings))
        });
        Self { open, hits, sinkings, places }
    }

    /// Counts the fleets in which the `free` ships cover every hit outside `taken`, and adds them
    /// to `tally`.
    fn explain(&self, free: [bool; 5], taken: Cells, tally: &mut Odds) -> f64 {
        let free_ships = || Ship::ALL.into_iter().filter(|&ship| free[ship as usize]);
        // A sinking has the fewest explanations, so those come first.
        let Some(hit) = (self.sinkings - taken).iter().chain((self.hits - taken).iter()).next()
        else {
            // Ships that were never hit are counted as if they could not be in each other's way.
            let ways = |ship: Ship| f64::from(ways_to_lie(self.open - taken, ship.length()));
            let fleets = free_ships().map(ways).product();
            for ship in free_ships() {
                tally.unfound[ship as usize] += fleets;
            }
            return fleets;
        };
        let mut all_fleets = 0.0;
        for ship in free_ships() {
            let mut others = free;
            others[ship as usize] = false;
            let places = self.places[ship as usize].iter();
            for &place in places.filter(|place| place.has(hit) && !place.meets(taken)) {
                let fleets = self.explain(others, taken | place, tally);
                for cell in (place & self.open).iter() {
                    tally.found[cell] += fleets;
                }
                all_fleets += fleets;
            }
        }
        all_fleets
    }
}

/// The places for `ship` that have both one of the `hits` and an `open` cell, and nothing else.
fn places_afloat(ship: Ship, open: Cells, hits: Cells) -> Vec<Cells> {
    let places = Direction::ALL.into_iter().flat_map(|direction| {
        let starts = |room: Cells| room.starts(ship.length(), direction);
        let mixed = starts(open | hits) - starts(open) - starts(hits);
        mixed.iter().map(move |start| Placement { ship, start, direction }.cells())
    });
    places.collect()
}
