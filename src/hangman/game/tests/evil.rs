//! The word that keeps changing.

use proptest::prelude::*;

use super::support::*;
use crate::hangman::game::testing::{deck, rng};
use crate::hangman::game::*;
use crate::testing::seeded_cases;

fn evil(words: &str, rules: Rules) -> Flow {
    start(rules, Dealer::evil(deck(words, Order::Shuffled), rng()))
}

#[test]
fn it_dodges_until_one_word_is_left_and_never_deals_that_one_again() {
    let mut flow = evil("bat cat hat", rules(Mode::Evil));
    assert_eq!(submit(&mut flow, "?"), Err(Refusal::NoHelp));
    assert_eq!(after(&mut flow, "b"), [guessed('b', Verdict::Wrong, &[])]);
    assert_eq!(after(&mut flow, "cat hat")[1..], [Event::Ended(Outcome::Won), revealed("hat")]);
    assert_eq!(after(&mut flow, "y b cat")[1..], [Event::Ended(Outcome::Won), revealed("cat")]);
}

#[test]
fn it_gives_a_letter_away_if_that_leaves_it_more_words() {
    let mut flow = evil("bat cat dog", rules(Mode::Evil));
    assert_eq!(after(&mut flow, "a"), [guessed('a', Verdict::Right, &[2])]);
}

#[test]
fn between_groups_of_one_size_it_shows_the_fewest_letters() {
    let mut flow = evil("baa abb", rules(Mode::Evil));
    assert_eq!(after(&mut flow, "a"), [guessed('a', Verdict::Right, &[1])]);
}

#[test]
fn the_word_that_it_dodged_away_from_can_still_come() {
    let dealer = Dealer::evil(deck("bat cat hat", Order::AsListed), rng());
    let mut flow = start(rules(Mode::Evil), dealer);
    after(&mut flow, "bat cat hat y cat");
    assert_eq!(secret(&flow), "bat");
}

#[test]
fn it_dodges_a_whole_guess_while_another_word_fits() {
    for word in ["bat", "cat"] {
        let mut flow = evil("bat cat", rules(Mode::Evil));
        after(&mut flow, word);
        assert_eq!(lives(&flow), 2);
    }
}

#[test]
fn the_word_that_it_ended_on_stays_put_in_practice() {
    let mut flow = evil("bat cat hat", lesson(Rounds::Count(1)));
    after(&mut flow, "z");
    let missed = flow.missed()[0].word.as_str().to_owned();
    assert_eq!(summary(&mut flow, &format!("y {missed}")), scored(1, 1, ""));
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn it_never_contradicts_an_answer(
        words in prop::collection::btree_set("[abceé]{1,2}-?[abceé]{1,2}", 1..40),
        guesses in prop::collection::vec("[a-f]|[abce]{2,4}", 1..25),
    ) {
        let list = Vec::from_iter(words.clone()).join(" ");
        let mut flow = evil(&list, Rules { lives: 10, ..rules(Mode::Evil) });
        let mut events = vec![Event::Board(flow.view().board.unwrap().clone())];
        for typed in &guesses {
            if flow.prompt() == Some(Prompt::Guess) {
                events.extend(submit(&mut flow, typed).unwrap_or_default());
            }
        }
        let last_word = flow.secret().unwrap().word.clone();
        prop_assert!(words.contains(last_word.as_str()));

        // An honest game with the word that it ended on must have gone exactly the same way.
        let mut honest = Round::new(last_word, 10);
        for event in &events {
            match event {
                Event::Guessed { guess, verdict, .. } => prop_assert_eq!(honest.guess(guess.clone()), Ok(*verdict)),
                Event::Board(board) => prop_assert_eq!(honest.board(), board),
                _ => {}
            }
        }
    }
}
