//! Where the secret word comes from.

use jiff::civil::Date;

use crate::hangman::daily;
use crate::hangman::evil::Dodger;
use crate::hangman::game::Alphabet;
use crate::hangman::game::Letters;
use crate::hangman::game::Word;
use crate::hangman::game::round::Guess;
use crate::hangman::words::{Deck, Level, Offset};
use crate::rng::Rng;

/// A source of secret words.
pub enum Dealer {
    Fair(Deck),
    Evil(Deck, Option<Dodger>),
    Daily(Deck, Date, Level),
    /// Deals nothing: the other player types the word, in these letters.
    Friend(Letters),
}

/// A word with what comes with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    pub word: Word,
    pub clue: Option<String>,
    pub topic: String,
    pub(super) alphabet: Alphabet,
}

impl Secret {
    pub(super) fn of_friend(word: Word, clue: Option<String>) -> Self {
        Self { alphabet: Alphabet::of_word(&word), word, clue, topic: String::new() }
    }

    fn of_deck(deck: &Deck, place: Offset) -> Self {
        let entry = deck.list().entry(place);
        Self {
            word: deck.list().word(place),
            clue: (!entry.clue.is_empty()).then(|| entry.clue.to_owned()),
            topic: entry.topic.to_owned(),
            alphabet: deck.list().alphabet().clone(),
        }
    }
}

impl Dealer {
    /// How many different words it can deal.
    pub(super) fn word_count(&self) -> usize {
        match self {
            Self::Fair(deck) | Self::Evil(deck, _) | Self::Daily(deck, ..) => deck.len(),
            Self::Friend(_) => 0,
        }
    }

    pub(super) fn deal(&mut self, rng: &mut Rng) -> Option<Secret> {
        let (place, deck) = match self {
            Self::Fair(deck) => (deck.deal(rng), deck),
            Self::Evil(deck, dodger) => {
                let place = deck.deal(rng);
                *dodger = Some(Dodger::new(deck, place));
                (place, deck)
            }
            Self::Daily(deck, date, _) => {
                let place;
                (place, *rng) = daily::deal(deck, *date);
                (place, deck)
            }
            Self::Friend(_) => return None,
        };
        Some(Secret::of_deck(deck, place))
    }

    /// The secret to swap in before `guess` is judged, if this dealer cheats.
    pub(super) fn dodge(&mut self, guess: &Guess, rng: &mut Rng) -> Option<Secret> {
        let Self::Evil(deck, Some(dodger)) = self else { return None };
        let place = dodger.dodge(guess, deck, rng)?;
        Some(Secret::of_deck(deck, place))
    }
}
