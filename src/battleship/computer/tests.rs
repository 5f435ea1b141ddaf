use super::density::Density;
use super::*;
use crate::battleship::rules::{Cells, Fleet, SIZE, Sea, Ship};
use crate::battleship::testing::{cell, cells, fleet, stacked_fleet};
use crate::battleship::trial::Trial;
use crate::rng::seeded;

/// The results of firing at `names`, in that order.
fn shots(fleet: Fleet, names: &str) -> Vec<Shot> {
    let mut sea = Sea::new(fleet);
    names.split_whitespace().map(|name| sea.receive(cell(name)).unwrap()).collect()
}

fn shots_to_win(mut trial: Trial, level: Level) -> usize {
    for _ in 0..100 {
        if !trial.is_over() {
            trial.let_computer_fire(level);
        }
    }
    assert!(trial.is_over());
    trial.shots()
}

#[test]
fn each_level_is_clearly_stronger_than_the_one_below() {
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(|level| {
        (0..40).map(|seed| shots_to_win(Trial::random_fleet(seed), level)).sum::<usize>() / 40
    });
    assert!(easy > 90 && (48..60).contains(&medium) && hard < 48, "{easy} {medium} {hard}");
}

/// If this fails on one platform alone, a seed no longer gives the same game everywhere.
#[test]
fn a_seed_pins_every_shot() {
    let games =
        |fleet: fn(u64) -> Trial| [1, 2, 3, 4].map(|seed| shots_to_win(fleet(seed), Level::Hard));
    assert_eq!(
        [games(Trial::random_fleet), games(Trial::edge_fleet)],
        [[57, 45, 45, 49], [39, 45, 34, 32]]
    );
}

#[test]
fn ships_packed_side_by_side_are_sunk_with_legal_shots() {
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let (mut sea, mut rng) = (Sea::new(stacked_fleet()), seeded(Some(1)));
        while !sea.is_defeated() {
            assert!(sea.receive(aim(level, sea.shots(), &mut rng).unwrap()).is_ok());
        }
    }
}

#[test]
fn medium_hunts_on_a_checkerboard_then_tries_around_a_hit_then_follows_the_line() {
    let targets = |names| medium::targets(&shots(fleet("d5 across, j1 down"), names));
    assert_eq!(targets("a1").len(), 49);
    assert!(targets("a1").has(cell("b2")) && !targets("a1").has(cell("b1")));
    assert_eq!(targets("e5"), cells("e4 d5 f5 e6"));
    assert_eq!(targets("e5 f5"), cells("d5 g5"));
    assert_eq!(targets("j1 j2"), cells("j3"));
    assert_eq!(targets("j1 j2 j3 j4").len(), 48);
}

#[test]
fn medium_turns_when_a_line_of_hits_is_several_ships() {
    let shots = shots(stacked_fleet(), "d1 d2 d3");
    assert_eq!(medium::targets(&shots), cells("c1 e1 c2 e2"));
}

#[test]
fn hard_learns_from_the_order_of_shots_which_hits_were_the_wreck() {
    // The Destroyer sank at B5 when only A5 beside it was hit, so B4 is another ship's.
    let odds = explain::odds(&shots(stacked_fleet(), "a5 b5 b4"));
    assert!((Ship::ALL.map(|ship| odds.unfound(ship)).iter().sum::<f64>() - 3.0).abs() < 1e-9);
    assert!(odds.unfound(Ship::Destroyer) <= 0.0);
    assert!(odds.found[cell("c4")] > 0.5 && odds.found[cell("a6")] <= 0.0);
}

#[test]
fn hard_is_certain_of_a_cell_that_alone_explains_a_hit() {
    let shots = shots(fleet("a10 across"), "a10 a9");
    assert!((explain::odds(&shots).found[cell("b10")] - 1.0).abs() < 1e-9);
    assert_eq!(hard::targets(&shots), cells("b10"));
}

#[test]
fn hard_plans_its_search_for_the_last_ship() {
    assert_eq!(endgame::targets(cells("a1 b1 c1 d1 e1 f1"), Ship::Cruiser), cells("c1 d1"));
    let strip = cells("a1 b1 c1 d1 e1");
    let waste = |ship, first| endgame::waste(strip, ship, cell(first), Cells::ALL);
    assert_eq!([waste(Ship::Cruiser, "c1"), waste(Ship::Cruiser, "a1")], [6, 10]);
    assert_eq!([waste(Ship::Destroyer, "b1"), waste(Ship::Destroyer, "a1")], [16, 20]);
}

#[test]
fn density_counts_the_ways_through_each_cell() {
    let density = Density::of(Cells::ALL, Ship::Carrier);
    assert_eq!(density.peak(Cells::ALL), (cells("e5 f5 e6 f6"), 10));
    assert_eq!(density.peak(cells("a1 b1 a2")), (cells("b1 a2"), 3));
}

#[test]
fn hard_has_no_favourite_among_mirrored_openings() {
    let openings = hard::targets(&[]);
    let mirrored = |cell: Cell| Cell { row: cell.column, column: SIZE - 1 - cell.row };
    assert_eq!(openings.iter().map(mirrored).collect::<Cells>(), openings);
}

#[test]
fn hard_believes_in_the_edges_more_with_each_ship_there_and_not_at_all_after_one_elsewhere() {
    let fleet = fleet("a1 across, j3 down, c10 across, e5 across, a6 down");
    let belief =
        |names| explain::odds(&shots(fleet, names)).unfound_with(Habit::Edges, Ship::Destroyer);
    assert!((belief("") - 0.03).abs() < 1e-9);
    let one_ship = belief("a1 b1 c1 d1 e1");
    let three_ships = belief("a1 b1 c1 d1 e1 j3 j4 j5 j6 c10 d10 e10");
    assert!(0.03 < one_ship && 3.0 * one_ship < three_ships, "{one_ship} {three_ships}");
    assert!(belief("a1 b1 c1 d1 e1 e5 f5 g5") <= 0.0);
}

#[test]
fn hard_sinks_fleets_along_the_edges_sooner_than_a_search_of_the_middle_would() {
    let shots: usize = (0..40).map(|seed| shots_to_win(Trial::edge_fleet(seed), Level::Hard)).sum();
    assert!(shots / 40 < 44, "{shots}");
}

#[test]
fn hard_explains_hits_on_all_five_ships_at_once() {
    let fleet = fleet("a1 across, j3 down, c10 across, e5 across, a6 down");
    let odds = explain::odds(&shots(fleet, "a1 j4 d10 f5 a6"));
    assert!(Ship::ALL.into_iter().all(|ship| odds.unfound(ship) <= 0.0));
    // The ship in the corner goes on through one of these, and another ship may have the other.
    assert!((1.0..1.5).contains(&(odds.found[cell("b1")] + odds.found[cell("a2")])));
}

#[test]
fn no_ship_slips_through_one_of_its_nets() {
    for ship in Ship::ALL {
        for net in nets::nets(ship) {
            assert!(Habit::Anywhere.ways(Cells::ALL - net, ship) <= 0.0);
        }
    }
}
