//! Rules that change during a game.

use super::support::*;
use crate::hangman::game::*;

#[test]
fn a_change_before_the_first_guess_applies_at_once_and_keeps_the_word() {
    let mut flow = start(rules(Mode::Normal), in_order("ant bee"));
    assert_eq!(flow.change(rules(Mode::Normal)), []);
    assert!(!flow.change(Rules { lives: 4, ..rules(Mode::Normal) }).is_empty());
    assert_eq!((lives(&flow), secret(&flow)), (4, "ant"));
}

#[test]
fn a_later_change_waits_for_the_next_round_and_the_lesson_goes_on() {
    let mut flow = start(lesson(Rounds::Count(2)), in_order("ant bee"));
    after(&mut flow, "a");
    flow.add_dealer(in_order("yak"));
    assert_eq!(flow.change(Rules { dealer: 1, lives: 5, ..lesson(Rounds::Count(2)) }), []);
    assert_eq!((lives(&flow), flow.view().is_changed), (1, true));
    after(&mut flow, "ant -");
    assert_eq!((lives(&flow), flow.view().is_changed), (5, false));
    assert_eq!(flow.view().progress, Some(Progress { round: 2, total: 2 }));
    assert_eq!(summary(&mut flow, "yak"), scored(2, 2, ""));
}

#[test]
fn a_list_keeps_its_place_while_another_is_played() {
    let mut flow = start(rules(Mode::Normal), in_order("ant bee cat"));
    after(&mut flow, "ant y");
    flow.add_dealer(in_order("yak"));
    flow.change(Rules { dealer: 1, ..rules(Mode::Normal) });
    after(&mut flow, "yak y");
    flow.change(rules(Mode::Normal));
    assert_eq!(secret(&flow), "bee");
}

#[test]
fn a_lesson_on_every_word_starts_from_the_top() {
    let mut flow = start(rules(Mode::Normal), in_order("ant bee cat"));
    after(&mut flow, "ant y");
    flow.change(lesson(Rounds::All));
    assert_eq!(
        (secret(&flow), flow.view().progress),
        ("ant", Some(Progress { round: 1, total: 3 }))
    );
}

#[test]
fn a_lesson_on_every_word_keeps_a_first_word_that_nobody_has_tried() {
    let deck = testing::deck("ant bee cat dog eel fox gnu hen", Order::Shuffled);
    let mut flow = start(rules(Mode::Normal), Dealer::fair(deck, testing::rng()));
    let first = secret(&flow).to_owned();
    flow.change(lesson(Rounds::All));
    assert_eq!(secret(&flow), first);
}

#[test]
fn a_lesson_that_is_replaced_is_summed_up_once() {
    let mut flow = start(lesson(Rounds::Count(5)), in_order("ant bee"));
    after(&mut flow, "z");
    flow.change(rules(Mode::Normal));
    assert_eq!(summary(&mut flow, "-"), scored(0, 1, "ant"));
    assert_eq!(
        (flow.view().progress, flow.view().earlier_summaries),
        (None, &scored(0, 1, "ant")[..])
    );

    let mut flow = start(lesson(Rounds::Count(1)), in_order("ant bee"));
    after(&mut flow, "a");
    flow.change(rules(Mode::Normal));
    assert_eq!(summary(&mut flow, "ant y"), scored(1, 1, ""));
    assert_eq!(flow.prompt(), Some(Prompt::Guess));
}

#[test]
fn after_a_lesson_only_a_real_change_offers_another_game() {
    let same = lesson(Rounds::All);
    for (rules, next) in
        [(same.clone(), None), (Rules { lives: 5, ..same }, Some(Prompt::PlayAgain))]
    {
        let mut flow = start(lesson(Rounds::All), in_order("ox"));
        after(&mut flow, "z");
        flow.change(rules);
        after(&mut flow, "n");
        assert_eq!(flow.prompt(), next);
    }
}

#[test]
fn a_finished_game_stays_in_view_unless_the_rules_change() {
    let mut flow = start(lesson(Rounds::All), in_order("ox"));
    after(&mut flow, "ox");
    assert_eq!((flow.change(lesson(Rounds::All)), flow.prompt()), (Vec::new(), None));
    flow.change(rules(Mode::Normal));
    assert_eq!(flow.prompt(), Some(Prompt::Guess));
}
