//! What hangman's unit tests and fuzzers share.

#![allow(clippy::unwrap_used, reason = "a panic is how a test's helper fails")]

use std::collections::BTreeSet;

use super::flow::{Action, Dealer, Event, Flow, Guesser, Refusal};
use super::game::round::Outcome;
use super::game::word::glyphs;
use super::import;
use super::settings::Settings;
use super::typed;
use super::words::{Deck, Order, WordList};
use crate::rng;

/// A shuffled deck of the words in a word list's text.
pub(super) fn deck_of(text: &str) -> Deck {
    let list = import::from_text(text);
    let places = list.places().collect();
    Deck::new(list, places, Order::Shuffled)
}

/// A seeded game at its first prompt.
pub(super) fn started(dealer: Dealer, settings: Settings) -> Flow {
    Flow::start(settings, Guesser::player(dealer, rng::seeded(Some(1)))).0
}

/// Types a line, as either front end would.
pub(super) fn submit(flow: &mut Flow, line: &str) -> Result<Vec<Event>, Refusal> {
    flow.act(typed::parse(flow, line)?)
}

/// Wins each word on one life, first by its letters and then whole.
pub(super) fn assert_all_can_be_won(list: WordList) {
    let words: Vec<_> = list.places().map(|place| list.word(place)).collect();
    let each_twice = list.places().flat_map(|place| [place; 2]).collect();
    let dealer = Dealer::Fair(Deck::new(list, each_twice, Order::AsListed));
    let mut flow = started(dealer, Settings { lives: Some(1), ..Settings::default() });
    for word in words {
        let text = word.as_str().to_owned();
        let places = glyphs(&text).filter_map(|glyph| glyph.letter);
        let letters: BTreeSet<String> =
            places.map(|c| word.letters().guess_for(c).into()).collect();
        for guesses in [letters, [text.clone()].into()] {
            let events: Vec<_> = guesses.iter().map(|typed| submit(&mut flow, typed)).collect();
            let won =
                events.iter().flatten().flatten().any(|event| *event == Event::Ended(Outcome::Won));
            assert!(
                won && events.iter().all(Result::is_ok),
                "{text:?} is not won by {guesses:?}: {events:?}"
            );
            flow.act(Action::Yes).unwrap();
        }
    }
}
