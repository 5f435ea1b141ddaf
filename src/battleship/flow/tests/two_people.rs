//! Two people at one keyboard.

use super::*;

fn two_people() -> Flow {
    Flow::new(Opponent::Human, Level::Easy, seeded(Some(1)))
}

/// Places the stacked fleet for whoever is at the keyboard, and hides it.
fn place_and_hide(flow: &mut Flow) -> Vec<Event> {
    for placement in stacked_fleet().placements() {
        flow.act(Action::Place(placement)).unwrap();
    }
    flow.act(Action::HideFleet).unwrap()
}

/// Both fire at the same cells, so whoever starts wins.
fn play_a_game(flow: &mut Flow) -> Vec<Event> {
    place_and_hide(flow);
    place_and_hide(flow);
    let targets = hulls(stacked_fleet()).into_iter().flat_map(|target| [target; 2]);
    targets.take(33).flat_map(|target| flow.act(Action::Fire(target)).unwrap()).collect()
}

fn ships_shown(flow: &Flow) -> [usize; 2] {
    Side::ALL.map(|side| flow.view().sea(side).fleet().placements().count())
}

fn score(flow: &Flow) -> [u32; 2] {
    Side::ALL.map(|side| flow.view().player(side).wins)
}

#[test]
fn both_are_asked_their_names_and_keep_them_in_the_next_match() {
    let (mut flow, ann) = (two_people(), GuestName::parse("Ann").ok());
    assert_eq!(flow.opening(), Event::NameAsked(Side::One));
    for name in [ann.clone(), None] {
        assert_eq!(flow.act(Action::Name(name)), Ok(vec![Event::NameAsked(Side::Two)]));
        assert_eq!(flow.act(Action::Name(None)), Ok(vec![Event::PlacingBegan(Side::One)]));
        assert_eq!(flow.act(Action::Name(None)), Err(Illegal::NotNow));
        let names = Side::ALL.map(|side| flow.view().player(side).name.clone());
        assert_eq!(names, [ann.clone(), None]);
        flow.act(Action::NewMatch(Opponent::Human)).unwrap();
    }
}

#[test]
fn a_fleet_is_shown_only_while_its_owner_places_it_and_after_the_game() {
    let mut flow = two_people();
    for (shown, next) in [
        ([5, 0], Event::PlacingBegan(Side::Two)),
        ([0, 5], Event::BattleBegan { starter: Side::One }),
    ] {
        assert_eq!(flow.act(Action::HideFleet), Err(Illegal::NotNow));
        flow.act(Action::PlaceAtRandom).unwrap();
        assert_eq!((flow.view().phase, ships_shown(&flow)), (Phase::Hiding, shown));
        assert!(flow.view().can_move_ships());
        assert_eq!(flow.act(Action::Fire(cell("a1"))), Err(Illegal::NotNow));
        assert_eq!(flow.act(Action::HideFleet), Ok(vec![next]));
        assert_eq!(ships_shown(&flow), [0, 0]);
    }
    assert!(!flow.view().can_move_ships());
    assert_eq!(flow.act(Action::Remove(Ship::Carrier)), Err(Illegal::NotNow));
    for target in Cells::ALL.iter().flat_map(|target| [target; 2]) {
        let view = flow.view();
        if view.phase == Phase::Firing {
            for sea in Side::ALL.map(|side| view.sea(side)) {
                assert!(sea.fleet().placements().all(|shown| sea.is_sunk(shown.ship)));
            }
            flow.act(Action::Fire(target)).unwrap();
            assert!(flow.view().phase.is_over() || flow.view().active == view.active.other());
        }
    }
    assert_eq!(ships_shown(&flow), [5, 5]);
}

#[test]
fn a_rematch_keeps_the_score_and_the_loser_starts() {
    let mut flow = two_people();
    for (winner, wins) in [(Side::One, [1, 0]), (Side::Two, [1, 1]), (Side::One, [2, 1])] {
        let mut events = play_a_game(&mut flow);
        assert_eq!((events.pop(), score(&flow)), (Some(Event::Ended { winner }), wins));
        assert!(flow.view().log().map(|(side, shot)| Event::Fired(side, shot)).eq(events));
        assert_eq!(flow.act(Action::NewGame), Ok(vec![Event::PlacingBegan(Side::One)]));
    }
    // A game that is given up has no loser.
    flow.act(Action::NewGame).unwrap();
    assert_eq!((flow.view().starter, score(&flow)), (Side::Two, [2, 1]));
    flow.act(Action::NewMatch(Opponent::Computer)).unwrap();
    assert_eq!((flow.view().starter, score(&flow)), (Side::One, [0, 0]));
}
