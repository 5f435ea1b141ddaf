use proptest::prelude::*;

use super::*;
use crate::battleship::rules::{Cells, Direction, Fleet, Outcome, Placement, Ship, Shot};
use crate::battleship::testing::{at, cell, game_against, hulls, stacked_fleet};
use crate::rng::seeded;
use crate::testing::seeded_cases;

mod two_people;

fn against(fleet: Fleet, level: Level) -> Flow {
    let flow = Flow::new(Opponent::Computer, level, seeded(Some(1)));
    Flow { game: game_against(fleet), rng: seeded(Some(1)), ..flow }
}

/// Places at random and fires at `targets` until the game ends. Returns the last events.
fn play(flow: &mut Flow, targets: impl IntoIterator<Item = Cell>) -> Vec<Event> {
    let mut events = flow.act(Action::PlaceAtRandom).unwrap();
    for target in targets {
        if flow.view().phase == Phase::Firing {
            events = flow.act(Action::Fire(target)).unwrap();
        }
    }
    events
}

fn won() -> Flow {
    let mut flow = against(stacked_fleet(), Level::Easy);
    play(&mut flow, hulls(stacked_fleet()));
    flow
}

#[test]
fn the_fleet_is_ready_when_its_last_ship_is_placed() {
    let mut flow = Flow::new(Opponent::Computer, Level::Hard, seeded(Some(1)));
    assert_eq!(flow.view().phase, Phase::Placing);
    let carrier = at(Ship::Carrier, "a1 down");
    assert_eq!(flow.act(Action::Place(carrier)), Ok(vec![Event::Placed(carrier)]));
    let events = flow.act(Action::PlaceAtRandom).unwrap();
    assert_eq!((events.len(), events[4], flow.view().phase), (5, Event::FleetReady, Phase::Firing));
    assert_eq!(flow.act(Action::Remove(Ship::Carrier)), Ok(vec![Event::Removed(Ship::Carrier)]));
    assert_eq!(
        flow.act(Action::Place(carrier)),
        Ok(vec![Event::Placed(carrier), Event::FleetReady])
    );
}

#[test]
fn placing_at_random_again_moves_only_the_ships_that_chance_placed() {
    let mut flow = Flow::new(Opponent::Computer, Level::Easy, seeded(Some(1)));
    let mut fleet_after = |action| {
        flow.act(action).unwrap();
        flow.view().sea(Side::One).fleet().placements().collect::<Vec<_>>()
    };
    let carrier = at(Ship::Carrier, "a1 down");
    fleet_after(Action::Place(carrier));
    let (first, second) = (fleet_after(Action::PlaceAtRandom), fleet_after(Action::PlaceAtRandom));
    assert_eq!((first[0], second[0], second.len()), (carrier, carrier, 5));
    assert_ne!(first, second);

    for &placement in &second {
        fleet_after(Action::Remove(placement.ship));
        fleet_after(Action::Place(placement));
    }
    assert_eq!(fleet_after(Action::PlaceAtRandom), second);
    assert!(!flow.view().can_place_at_random());
}

#[test]
fn the_computer_answers_each_shot_and_the_log_has_both() {
    let mut flow = against(stacked_fleet(), Level::Medium);
    flow.act(Action::PlaceAtRandom).unwrap();
    let events = ["a1", "j10"].map(|name| flow.act(Action::Fire(cell(name))).unwrap()).concat();
    let view = flow.view();
    assert!(view.log().map(|(side, shot)| Event::Fired(side, shot)).eq(events));
    assert!(view.log().map(|(side, _)| side).eq([Side::One, Side::Two].repeat(2)));
    assert_eq!(view.turn(), 2);
}

#[test]
fn a_winning_shot_gets_no_answer() {
    let mut flow = against(stacked_fleet(), Level::Easy);
    let last = Shot { cell: cell("b5"), outcome: Outcome::Sunk(Ship::Destroyer) };
    let events = play(&mut flow, hulls(stacked_fleet()));
    assert_eq!(events, [Event::Fired(Side::One, last), Event::Ended { winner: Side::One }]);
    assert_eq!(flow.view().log().count(), 33);
}

#[test]
fn a_loss_reveals_the_computers_fleet() {
    let mut flow = against(stacked_fleet(), Level::Hard);
    assert_eq!(flow.view().sea(Side::Two).fleet(), Fleet::default());
    let events =
        play(&mut flow, (Cells::ALL - hulls(stacked_fleet()).into_iter().collect()).iter());
    assert_eq!(events.last(), Some(&Event::Ended { winner: Side::Two }));
    assert_eq!(flow.view().sea(Side::Two).fleet(), stacked_fleet());
    flow.act(Action::NewGame).unwrap();
    assert_eq!(flow.view().starter, Side::One);
}

#[test]
fn after_the_end_no_move_is_taken_but_a_new_game_can_start() {
    let mut flow = won();
    assert_eq!(flow.act(Action::Fire(cell("j10"))), Err(Illegal::GameOver));
    assert_eq!(flow.act(Action::NewGame), Ok(vec![Event::PlacingBegan(Side::One)]));
    assert_eq!((flow.view().phase, flow.view().turn()), (Phase::Placing, 0));
    assert_eq!(flow.view().starter, Side::One);
    assert_ne!(flow.game.sea(Side::Two).fleet(), stacked_fleet());
}

#[test]
fn the_tally_counts_each_sides_own_shots() {
    let view = won().view();
    assert_eq!(view.tally(Side::One), Tally { shots: 17, hits: 17 });
    let hits = view.log().filter(|&(by, shot)| by == Side::Two && shot.outcome != Outcome::Miss);
    assert_eq!(view.tally(Side::Two), Tally { shots: 16, hits: hits.count() });
}

#[test]
fn a_new_level_holds_from_the_next_shot_and_changes_nothing_else() {
    let mut flow = against(stacked_fleet(), Level::Easy);
    play(&mut flow, [cell("j1"), cell("j2")]);
    let mut expected = Flow { level: Level::Hard, ..flow.clone() };
    let mut unchanged = flow.clone();
    assert_eq!(flow.act(Action::SetLevel(Level::Hard)), Ok(vec![Event::LevelChanged(Level::Hard)]));
    assert_eq!((&flow, flow.view().level), (&expected, Level::Hard));
    let [shots, hard, easy] =
        [&mut flow, &mut expected, &mut unchanged].map(|flow| flow.act(Action::Fire(cell("j3"))));
    assert!(shots == hard && shots != easy);
}

fn any_action() -> impl Strategy<Value = Action> {
    let cell = || (0..11_u8, 0..11_u8).prop_map(|(row, column)| Cell { row, column });
    let ship = || prop::sample::select(&Ship::ALL);
    let placement = (ship(), cell(), prop::sample::select(&Direction::ALL));
    prop_oneof![
        4 => placement.prop_map(|(ship, start, direction)| Action::Place(Placement { ship, start, direction })),
        2 => ship().prop_map(Action::Remove),
        1 => Just(Action::PlaceAtRandom),
        2 => Just(Action::HideFleet),
        1 => Just(Action::Name(None)),
        10 => cell().prop_map(Action::Fire),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(48))]

    #[test]
    fn a_refused_move_changes_nothing(
        seed: u64,
        opponent in prop::sample::select(&[Opponent::Computer, Opponent::Human]),
        actions in prop::collection::vec(any_action(), 0..300),
    ) {
        let mut flow = Flow::new(opponent, Level::Medium, seeded(Some(seed)));
        for action in actions {
            let before = flow.clone();
            if flow.act(action).is_err() {
                prop_assert_eq!(&flow, &before);
            }
        }
    }

    #[test]
    fn ships_that_are_not_hit_leave_no_trace_in_the_view(
        seed: u64,
        level in prop::sample::select(&[Level::Easy, Level::Medium, Level::Hard]),
        moved in prop::sample::subsequence(&Ship::ALL, 1..=3),
        actions in prop::collection::vec(any_action(), 0..120),
    ) {
        let mut rng = seeded(Some(seed));
        let one = Fleet::random(&mut rng);
        let kept = moved.iter().try_fold(one, |fleet, &ship| fleet.without(ship)).unwrap();
        let other = kept.completed(&mut rng);
        let spared = [one, other].into_iter().flat_map(hulls).collect::<Cells>() - hulls(kept).into_iter().collect();
        let mut flows = [one, other].map(|fleet| against(fleet, level));
        for action in actions.into_iter().filter(|action| !matches!(action, Action::Fire(cell) if spared.has(*cell))) {
            let [events, other_events] = flows.each_mut().map(|flow| flow.act(action.clone()));
            prop_assert_eq!(events, other_events);
            if !flows[0].view().phase.is_over() {
                prop_assert_eq!(flows[0].view(), flows[1].view());
            }
        }
    }
}
