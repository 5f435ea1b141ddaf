//! Mending a slip in a lesson or a match.

use super::support::*;
use crate::hangman::game::*;

fn class_match() -> Flow {
    let rules = Rules { lives: 2, ..lesson(Rounds::All) };
    start(with_teams("Owls,Foxes", rules), in_order("otter yak"))
}

#[test]
fn undo_restores_lives_points_and_the_turn_back_to_the_start_of_the_round() {
    let mut flow = class_match();
    after(&mut flow, "t z");
    assert_eq!((lives(&flow), points_and_turn(&flow)), (1, (vec![2, 0], "Owls")));
    assert!(!after(&mut flow, "/undo").contains(&Event::Uncounted));
    assert_eq!((lives(&flow), points_and_turn(&flow)), (2, (vec![2, 0], "Foxes")));
    after(&mut flow, "/undo");
    assert_eq!(points_and_turn(&flow), (vec![0, 0], "Owls"));
    assert_eq!(
        (submit(&mut flow, "/undo"), flow.view().can_undo),
        (Err(Refusal::NothingToUndo), false)
    );
}

#[test]
fn the_guess_that_ended_a_round_can_be_undone_until_the_next_round_has_one() {
    for moves in ["z x", "z x -"] {
        let mut flow = class_match();
        after(&mut flow, moves);
        assert!(after(&mut flow, "/undo").contains(&Event::Uncounted));
        assert_eq!((secret(&flow), lives(&flow), flow.missed()), ("otter", 1, &[][..]));
        assert_eq!(summary(&mut flow, "otter - yak"), scored(2, 2, ""));
    }
    let mut flow = class_match();
    after(&mut flow, "z x - y /undo");
    assert_eq!(submit(&mut flow, "/undo"), Err(Refusal::NothingToUndo));
}

#[test]
fn the_last_guess_of_a_game_can_be_undone() {
    let mut flow = class_match();
    after(&mut flow, "otter - yak");
    assert_eq!(flow.prompt(), None);
    after(&mut flow, "/undo");
    assert_eq!(summary(&mut flow, "z x"), scored(1, 2, "yak"));
}

#[test]
fn the_teacher_passes_the_turn_and_corrects_points_and_can_undo_both() {
    let mut flow = class_match();
    let set = |team: &str| Action::SetPoints { team: team.to_owned(), points: 7 };
    after(&mut flow, "/pass");
    flow.act(set("owls")).unwrap();
    assert_eq!(flow.act(set("Bears")), Err(Refusal::NoSuchTeam));
    assert_eq!(points_and_turn(&flow), (vec![7, 0], "Foxes"));
    after(&mut flow, "/undo /undo");
    assert_eq!(points_and_turn(&flow), (vec![0, 0], "Owls"));
}

#[test]
fn a_game_without_a_score_has_none_of_this() {
    let mut flow = start(rules(Mode::Normal), in_order("otter"));
    after(&mut flow, "z");
    assert_eq!(submit(&mut flow, "/undo"), Err(Refusal::NoUndo));
    assert_eq!(submit(&mut flow, "/pass"), Err(Refusal::NoMatch));
}
