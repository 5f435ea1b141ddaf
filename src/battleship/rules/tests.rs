use super::*;
use crate::battleship::testing::{at, cell, cells, fleet, game_against, hulls, stacked_fleet};
use crate::cell::Cell;
use crate::rng::seeded;

/// A game between two stacked fleets, with all of side one's ships placed but `missing`.
fn game_without(missing: &[Ship]) -> Game {
    let mut game = game_against(stacked_fleet());
    for placement in stacked_fleet().placements().filter(|one| !missing.contains(&one.ship)) {
        game.place(Side::One, placement).unwrap();
    }
    game
}

#[test]
fn a_fleet_is_five_ships_of_seventeen_cells() {
    assert_eq!(Ship::ALL.map(Ship::length), [5, 4, 3, 3, 2]);
}

#[test]
fn a_ship_runs_right_or_down_from_its_first_cell() {
    assert_eq!(at(Ship::Cruiser, "h10 across").cells(), cells("h10 i10 j10"));
    assert_eq!(at(Ship::Cruiser, "j8 down").cells(), cells("j8 j9 j10"));
    assert_eq!(Direction::ALL.map(Direction::turned), [Direction::Down, Direction::Across]);
}

#[test]
fn sets_of_cells_hold_the_board_and_nothing_beyond() {
    let board: Vec<Cell> = (0..100).map(|at| Cell { row: at / 10, column: at % 10 }).collect();
    assert_eq!(Cells::ALL.iter().collect::<Vec<_>>(), board);
    for (row, column) in [(0, 10), (10, 0), (255, 255)] {
        assert!(Cells::only(Cell { row, column }).is_empty());
    }
    assert_eq!(cells("a1 b1") | cells("b1 c1"), cells("a1 b1 c1"));
    assert_eq!(cells("a1 b1") - cells("b1 c1"), cells("a1"));
    assert_eq!(cells("j1 a2").starts(2, Direction::Across), Cells::NONE);
    assert_eq!(
        Ship::ALL.map(|ship| Placement::within(Cells::ALL, ship).count()),
        [120, 140, 160, 160, 180]
    );
}

#[test]
fn each_ship_can_be_placed_once_and_not_twice() {
    for ship in Ship::ALL {
        let mut game = game_without(&Ship::ALL);
        assert_eq!(game.place(Side::One, at(ship, "a1 across")), Ok(()));
        assert_eq!(game.place(Side::One, at(ship, "a9 across")), Err(Illegal::PlacedTwice(ship)));
        assert!(game.sea(Side::One).fleet().placements().eq([at(ship, "a1 across")]));
    }
}

#[test]
fn firing_is_refused_while_any_one_ship_is_missing() {
    for ship in Ship::ALL {
        let mut game = game_without(&[ship]);
        assert_eq!(game.fire(cell("a1")), Err(Illegal::ShipsMissing(vec![ship])));
        assert!(!game.is_ready(Side::One));
        game.place(Side::One, at(ship, "j1 down")).unwrap();
        assert!(game.is_ready(Side::One));
        assert!(game.fire(cell("a1")).is_ok());
    }
}

#[test]
fn each_ship_is_afloat_until_its_last_cell_is_hit_whichever_that_is() {
    for placement in stacked_fleet().placements() {
        for last in placement.cells().iter() {
            let mut sea = Sea::new(stacked_fleet());
            for other in (placement.cells() - Cells::only(last)).iter() {
                assert_eq!(sea.receive(other).unwrap().outcome, Outcome::Hit);
                assert!(!sea.is_sunk(placement.ship));
            }
            assert_eq!(sea.receive(last).unwrap().outcome, Outcome::Sunk(placement.ship));
            assert!(Ship::ALL.into_iter().filter(|&ship| sea.is_sunk(ship)).eq([placement.ship]));
        }
    }
}

#[test]
fn a_ship_fits_up_to_each_edge_and_no_further() {
    for ship in Ship::ALL {
        for (along, beside) in
            (0..=SIZE).flat_map(|along| (0..=SIZE).map(move |beside| (along, beside)))
        {
            let fits = along + ship.length() <= SIZE && beside < SIZE;
            for (start, direction) in [
                (Cell { row: beside, column: along }, Direction::Across),
                (Cell { row: along, column: beside }, Direction::Down),
            ] {
                let refusal = Fleet::default().with(Placement { ship, start, direction }).err();
                assert_eq!(refusal, (!fits).then_some(Illegal::ShipOffBoard(ship)), "{start:?}");
            }
        }
    }
}

#[test]
fn every_kind_of_overlap_is_refused_and_touching_is_not() {
    let (ship, carrier) = (Ship::Cruiser, fleet("d5 across"));
    // Crossing, meeting end to side, sharing a corner, sharing either end, and lying inside.
    for position in [
        "f4 down",
        "f3 down",
        "f5 down",
        "d5 down",
        "h3 down",
        "b5 across",
        "h5 across",
        "e5 across",
    ] {
        let overlap = Illegal::Overlap { ship, other: Ship::Carrier };
        assert_eq!(carrier.with(at(ship, position)), Err(overlap), "{position}");
    }
    for position in ["a5 across", "d4 across", "d6 down", "i5 down"] {
        assert!(carrier.with(at(ship, position)).is_ok(), "{position}");
    }
}

#[test]
fn a_ship_can_be_taken_back_until_the_first_shot() {
    let mut game = game_without(&[]);
    assert_eq!(game.remove(Side::One, Ship::Cruiser), Ok(()));
    assert_eq!(game, game_without(&[Ship::Cruiser]));
    assert_eq!(game.remove(Side::One, Ship::Cruiser), Err(Illegal::NotPlaced(Ship::Cruiser)));
    game.place(Side::One, at(Ship::Cruiser, "j1 down")).unwrap();
    game.fire(cell("j10")).unwrap();
    assert_eq!(game.remove(Side::One, Ship::Cruiser), Err(Illegal::BattleBegun));
    assert_eq!(game.place_at_random(Side::One, &mut seeded(Some(1))), Err(Illegal::BattleBegun));
}

#[test]
fn random_places_only_the_missing_ships() {
    let mut game = game_without(&[Ship::Battleship, Ship::Destroyer]);
    let before = game.sea(Side::One).fleet();
    let placed = game.place_at_random(Side::One, &mut seeded(Some(1))).unwrap();
    assert!(placed.iter().map(|one| one.ship).eq([Ship::Battleship, Ship::Destroyer]));
    assert_eq!(placed.into_iter().try_fold(before, Fleet::with), Ok(game.sea(Side::One).fleet()));
}

/// Retrying ship by ship would leave the Carrier, which goes first, on the border rows and columns
/// in 20% of fleets. Among all legal fleets it is there in 23%, since it blocks less there.
#[test]
fn random_fleets_are_not_drawn_ship_by_ship() {
    let mut rng = seeded(Some(1));
    let inner: Cells =
        Cells::ALL.iter().filter(|at| at.row % 9 != 0 && at.column % 9 != 0).collect();
    let carriers = (0..6000).filter_map(|_| Fleet::random(&mut rng).find(Ship::Carrier));
    let on_border = carriers.filter(|carrier| !carrier.cells().meets(inner)).count();
    assert!((1300..1500).contains(&on_border), "{on_border}");
}

#[test]
fn the_sides_alternate_and_a_refused_shot_keeps_the_turn() {
    let mut game = game_without(&[]);
    assert_eq!(game.fire(cell("j9")), Ok(Shot { cell: cell("j9"), outcome: Outcome::Miss }));
    game.fire(cell("a1")).unwrap();
    assert_eq!(game.fire(cell("j9")), Err(Illegal::ShotTwice(cell("j9"))));
    assert_eq!(game.fire(cell("k1")), Err(Illegal::ShotOffBoard));
    game.fire(cell("a1")).unwrap();
    assert_eq!([Side::Two, Side::One].map(|side| game.sea(side).shots().len()), [2, 1]);
}

#[test]
fn sinking_all_five_ends_the_game_and_no_move_follows() {
    let water =
        (Cells::ALL - hulls(stacked_fleet()).into_iter().collect()).iter().collect::<Vec<_>>();
    let hits = hulls(stacked_fleet());
    for (ones, twos, winner, shots) in
        [(&hits, &water, Side::One, 33), (&water, &hits, Side::Two, 34)]
    {
        let mut game = game_without(&[]);
        for &target in ones.iter().zip(twos).flat_map(<[_; 2]>::from).take(shots) {
            assert_eq!(game.winner(), None);
            game.fire(target).unwrap();
        }
        assert_eq!(game.winner(), Some(winner));
        assert_eq!(game.fire(cell("j10")), Err(Illegal::GameOver));
        assert_eq!(game.place(Side::One, at(Ship::Carrier, "a9 across")), Err(Illegal::GameOver));
        assert_eq!(game.remove(Side::One, Ship::Carrier), Err(Illegal::GameOver));
        assert_eq!(game.place_at_random(Side::One, &mut seeded(Some(1))), Err(Illegal::GameOver));
    }
}

#[test]
fn either_side_can_start_and_neither_fires_before_both_fleets_are_whole() {
    for starter in Side::ALL {
        let mut game = Game::new(starter);
        for side in [starter, starter.other()] {
            assert_eq!(game.fire(cell("a1")), Err(Illegal::ShipsMissing(Ship::ALL.into())));
            stacked_fleet().placements().for_each(|ship| game.place(side, ship).unwrap());
        }
        for target in hulls(stacked_fleet()) {
            assert_eq!((game.shooter(), game.winner()), (starter, None));
            game.fire(target).unwrap();
            assert_eq!(game.remove(starter, Ship::Carrier).ok(), None);
            if game.winner().is_none() {
                assert_eq!(game.shooter(), starter.other());
                game.fire(target).unwrap();
            }
        }
        assert_eq!(game.winner(), Some(starter));
    }
}

#[test]
fn fog_hides_all_of_a_ship_but_its_hits_until_it_sinks() {
    let mut sea = Sea::new(stacked_fleet());
    for target in cells("a1 a5 b5 j9").iter() {
        sea.receive(target).unwrap();
    }
    let marks = |sea: &Sea| ["a1", "b1", "a5", "j9", "j8"].map(|name| sea.mark(cell(name)));
    assert_eq!(
        marks(&sea),
        [Mark::Hit, Mark::Ship(Ship::Carrier), Mark::Sunk, Mark::Miss, Mark::Water]
    );
    assert_eq!(marks(&sea.in_fog()), [Mark::Hit, Mark::Water, Mark::Sunk, Mark::Miss, Mark::Water]);
}
