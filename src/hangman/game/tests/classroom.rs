//! Lessons and matches.

use proptest::prelude::*;

use super::support::*;
use crate::hangman::game::testing::{deck, rng};
use crate::hangman::game::*;
use crate::testing::seeded_cases;

#[test]
fn missed_words_are_practised_until_none_is_left() {
    let mut flow = start(lesson(Rounds::All), in_order("walrus otter gecko"));
    assert_eq!(summary(&mut flow, "z - otter - z"), scored(1, 3, "walrus gecko"));
    assert_eq!(summary(&mut flow, "y walrus - z"), scored(1, 2, "gecko"));
    assert_eq!(summary(&mut flow, "y gecko"), scored(1, 1, ""));
    assert_eq!(flow.prompt(), None);
}

#[test]
fn a_word_that_is_missed_twice_is_listed_once() {
    let mut flow = start(lesson(Rounds::Count(2)), in_order("ox"));
    assert_eq!(summary(&mut flow, "z - z n"), scored(0, 2, "ox"));
}

#[test]
fn the_word_on_which_a_lesson_is_quit_counts_only_if_it_was_tried() {
    for (moves, wanted) in [
        ("ant - stop", scored(1, 1, "")),
        ("ant stop", scored(1, 1, "")),
        ("ant - b stop", scored(1, 2, "bee")),
    ] {
        assert_eq!(
            summary(&mut start(lesson(Rounds::All), in_order("ant bee cat")), moves),
            wanted
        );
    }
}

#[test]
fn two_friends_take_turns_and_each_has_a_score() {
    let rules = Rules { mode: Mode::Friend, ..lesson(Rounds::Count(3)) };
    let (mut flow, opening) = Flow::start(rules, Dealer::friend(Letters::default(), rng()));
    assert_eq!(opening[1], Event::FriendGuesses(2));
    assert_eq!(after(&mut flow, "ant ant -")[1], Event::FriendGuesses(1));
    let scores = [Score { won: 0, played: 1 }, Score { won: 2, played: 2 }];
    assert!(after(&mut flow, "bee z - cat cat").contains(&Event::FriendsScores(scores)));
}

#[test]
fn a_solved_word_names_its_team() {
    let mut flow = start(with_teams("Owls,Foxes", rules(Mode::Normal)), in_order("ox yak"));
    assert!(after(&mut flow, "o x").contains(&Event::SolvedBy("Foxes".to_owned())));
    let lost = after(&mut flow, "y b c d");
    assert!(!lost.iter().any(|event| matches!(event, Event::SolvedBy(_))));
}

#[test]
fn a_match_tells_the_turn_and_the_points_after_each_guess() {
    let mut flow = start(with_teams("Owls,Foxes", rules(Mode::Normal)), in_order("yak"));
    assert!(flow.view().keeps_score && !flow.view().has_score);
    let events = after(&mut flow, "y");
    let teams = flow.view().teams.unwrap().clone();
    assert_eq!(events[1..], [Event::Turn("Foxes".to_owned()), Event::Points(teams.clone())]);
    assert!(flow.view().has_score && flow.view().summary.is_empty());
    after(&mut flow, "stop");
    assert_eq!(flow.view().summary, [Event::MatchEnded(teams)]);
}

#[test]
fn the_end_of_the_input_ends_a_lesson_but_only_a_round_of_any_other_game() {
    for (rules, next) in
        [(lesson(Rounds::All), None), (rules(Mode::Normal), Some(Prompt::PlayAgain))]
    {
        let mut flow = start(rules, in_order("ant bee"));
        assert!(!flow.view().has_score);
        assert_eq!(flow.act(Action::EndOfInput).unwrap()[0], Event::GaveUp);
        assert_eq!(flow.prompt(), next);
    }
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_points_add_up_to_the_positions_that_guesses_revealed(
        words in prop::collection::btree_set("[abcé]{1,2}-?[abce]{1,2}", 1..8),
        is_evil: bool,
        team_count in 2..=6_usize,
        moves in prop::collection::vec("[a-f?1]|[abce]{2,3}", 1..60),
    ) {
        let deck = deck(&Vec::from_iter(words).join(" "), Order::Shuffled);
        let dealer = if is_evil { Dealer::evil(deck, rng()) } else { Dealer::fair(deck, rng()) };
        let names = &["A", "B", "C", "D", "E", "F"][..team_count];
        let mut flow = start(with_teams(&names.join(","), Rules { lives: 10, ..Rules::default() }), dealer);
        let hidden = |flow: &Flow| {
            flow.view().board.unwrap().slots.iter().filter(|slot| **slot == Slot::Hidden).count()
        };
        let (mut wanted, mut turn) = (vec![0; team_count], 0);
        for typed in moves {
            let before = hidden(&flow);
            if submit(&mut flow, &typed).is_ok() && typed != "?" {
                wanted[turn] += before - hidden(&flow);
                turn = (turn + 1) % team_count;
            }
            prop_assert_eq!(points_and_turn(&flow), (wanted.clone(), names[turn]));
            if flow.prompt() == Some(Prompt::PlayAgain) {
                flow.act(Action::Yes).unwrap();
            }
        }
    }
}
