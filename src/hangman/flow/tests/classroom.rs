//! Lessons, matches, and settings that change during a game.

use proptest::prelude::*;

use crate::hangman::flow::{Action, Dealer, Event, Flow, Guesser, Progress, Prompt};
use crate::hangman::game::round::Slot;
use crate::hangman::import;
use crate::hangman::settings::{Rounds, Settings};
use crate::hangman::teams::TeamNames;
use crate::hangman::testing::{deck_of, started, submit};
use crate::hangman::wording;
use crate::hangman::words::{Deck, Order};
use crate::rng;
use crate::testing::seeded_cases;

fn in_order(words: &str) -> Dealer {
    let list = import::from_text(&words.replace(' ', "\n"));
    let places = list.places().collect();
    Dealer::Fair(Deck::new(list, places, Order::AsListed))
}

fn lesson(rounds: Rounds) -> Settings {
    Settings { lives: Some(1), rounds: Some(rounds), ..Settings::default() }
}

/// Types the words of `moves`, with `-` for Enter alone, and gives the lines that sum a game up.
fn summary(flow: &mut Flow, moves: &str) -> Vec<String> {
    let moves = moves.split(' ').map(|typed| typed.trim_matches('-'));
    let events: Vec<Event> = moves.flat_map(|typed| submit(flow, typed).unwrap()).collect();
    let summary = events.iter().filter(|event| event.is_summary());
    summary.map(|event| wording::event(event, flow.settings()).unwrap().text).collect()
}

#[test]
fn missed_words_are_practised_until_none_is_left() {
    let mut flow = started(in_order("walrus otter gecko"), lesson(Rounds::All));
    assert_eq!(summary(&mut flow, "z - otter - z"), ["Score: 1 of 3", "Missed: walrus, gecko"]);
    assert_eq!(summary(&mut flow, "y walrus - z"), ["Score: 1 of 2", "Missed: gecko"]);
    assert_eq!(summary(&mut flow, "y gecko"), ["Score: 1 of 1", "Missed: -"]);
    assert_eq!(flow.prompt(), None);
}

#[test]
fn saving_the_missed_words_at_the_end_asks_for_no_other_lesson() {
    let saving = Settings { save_missed: Some("again.csv".into()), ..lesson(Rounds::All) };
    let with_more_lives = Settings { lives: Some(5), ..saving.clone() };
    for (change, next) in [(saving, None), (with_more_lives, Some(Prompt::Guess))] {
        let mut flow = started(in_order("ox"), lesson(Rounds::All));
        summary(&mut flow, "z");
        flow.change(change, None);
        submit(&mut flow, "n").unwrap();
        assert_eq!(flow.prompt(), next);
    }
}

#[test]
fn a_word_that_is_missed_twice_is_listed_once() {
    let mut flow = started(in_order("ox"), lesson(Rounds::Count(2)));
    assert_eq!(summary(&mut flow, "z - z n"), ["Score: 0 of 2", "Missed: ox"]);
}

#[test]
fn the_word_on_which_a_lesson_is_quit_counts_only_if_it_was_tried() {
    for (moves, wanted) in [
        ("ant - stop", ["Score: 1 of 1", "Missed: -"]),
        ("ant stop", ["Score: 1 of 1", "Missed: -"]),
        ("ant - b stop", ["Score: 1 of 2", "Missed: bee"]),
    ] {
        assert_eq!(
            summary(&mut started(in_order("ant bee cat"), lesson(Rounds::All)), moves),
            wanted
        );
    }
}

#[test]
fn a_word_that_evil_ended_on_stays_put_in_practice() {
    let mut flow = started(Dealer::Evil(deck_of("bat\ncat\nhat"), None), lesson(Rounds::Count(1)));
    summary(&mut flow, "z");
    let missed = flow.missed()[0].word.as_str().to_owned();
    assert_eq!(summary(&mut flow, &format!("y {missed}"))[0], "Score: 1 of 1");
}

#[test]
fn a_change_before_the_first_guess_applies_at_once_and_keeps_the_word() {
    let mut flow = started(in_order("ant bee"), Settings::default());
    assert!(flow.change(Settings { lives: Some(4), ..Settings::default() }, None).is_some());
    assert_eq!(flow.view().board.unwrap().lives, 4);
    submit(&mut flow, "ant").unwrap();
    assert_eq!(flow.view().solution.unwrap().as_str(), "ant");
}

#[test]
fn a_later_change_waits_for_the_next_round_and_the_lesson_goes_on() {
    let mut flow = started(in_order("ant bee"), lesson(Rounds::Count(2)));
    summary(&mut flow, "a");
    let other_words = Guesser::player(in_order("yak"), rng::seeded(Some(1)));
    assert_eq!(flow.change(lesson(Rounds::Count(2)), Some(other_words)), None);
    assert_eq!(flow.change(Settings { lives: Some(5), ..lesson(Rounds::Count(2)) }, None), None);
    assert_eq!(flow.view().board.unwrap().lives, 1);
    summary(&mut flow, "ant -");
    assert_eq!(flow.view().board.unwrap().lives, 5);
    assert_eq!(flow.view().progress, Some(Progress { round: 2, total: 2 }));
    assert_eq!(summary(&mut flow, "yak"), ["Score: 2 of 2", "Missed: -"]);
}

#[test]
fn a_lesson_that_is_replaced_is_summed_up_once() {
    let mut flow = started(in_order("ant bee"), lesson(Rounds::Count(5)));
    summary(&mut flow, "z");
    flow.change(Settings::default(), None);
    assert_eq!(summary(&mut flow, "-"), ["Score: 0 of 1", "Missed: ant"]);
    assert_eq!(flow.view().progress, None);

    let mut flow = started(in_order("ant bee"), lesson(Rounds::Count(1)));
    summary(&mut flow, "a");
    flow.change(Settings::default(), None);
    assert_eq!(summary(&mut flow, "ant y"), ["Score: 1 of 1", "Missed: -"]);
    assert_eq!(flow.prompt(), Some(Prompt::Guess));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_points_add_up_to_the_places_that_guesses_revealed(
        words in prop::collection::btree_set("[abcé]{1,2}-?[abce]{1,2}", 1..8),
        is_evil: bool,
        team_count in 2..=6_usize,
        moves in prop::collection::vec("[a-f?1]|[abce]{2,3}", 1..60),
    ) {
        let deck = deck_of(&Vec::from_iter(words).join("\n"));
        let dealer = if is_evil { Dealer::Evil(deck, None) } else { Dealer::Fair(deck) };
        let teams = TeamNames::parse(&["A", "B", "C", "D", "E", "F"][..team_count].join(",")).ok();
        let mut flow = started(dealer, Settings { teams, ..Settings::default() });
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
            let teams = flow.view().teams.unwrap();
            let points: Vec<usize> = teams.points().iter().map(|&(_, points)| points).collect();
            prop_assert_eq!((&points, teams.current()), (&wanted, &teams.points()[turn]));
            if flow.prompt() == Some(Prompt::PlayAgain) {
                flow.act(Action::Yes).unwrap();
            }
        }
    }
}
