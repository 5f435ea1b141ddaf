//! `--evil`: keeping every word open that fits the answers so far, to dodge the next guess.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rand::seq::IndexedRandom;

use super::game::Letters;
use super::game::round::Guess;
use super::game::word;
use super::words::{Deck, Offset};
use crate::rng::Rng;

/// In a pattern, a place that stays hidden. No text in UTF-8 has this byte.
const HIDDEN: u8 = 0xff;

/// The words that the secret could still be.
pub struct Dodger {
    candidates: Vec<Offset>,
}

impl Dodger {
    /// Starts from every unspent word that looks like `dealt` while all its letters are hidden.
    pub fn new(deck: &Deck, dealt: Offset) -> Self {
        let list = deck.list();
        let outline = |place| {
            word::glyphs(list.written(place)).map(|glyph| glyph.letter.is_none().then_some(glyph))
        };
        // A word with ß takes whole guesses of another length, which would tell it from the rest.
        let spelled_length = |place| word::spelling(list.written(place), list.letters()).count();
        let length = spelled_length(dealt);
        let is_alike =
            |&place: &Offset| outline(place).eq(outline(dealt)) && spelled_length(place) == length;
        Self { candidates: deck.unspent().iter().copied().filter(is_alike).collect() }
    }

    /// Keeps the largest family of words that answer `guess` alike, and deals one of them instead.
    pub fn dodge(&mut self, guess: &Guess, deck: &mut Deck, rng: &mut Rng) -> Option<Offset> {
        let list = deck.list();
        let mut families: BTreeMap<(usize, Vec<u8>), Vec<Offset>> = BTreeMap::new();
        for &place in &self.candidates {
            let answer = revealed(list.written(place), list.letters(), guess);
            families.entry(answer).or_default().push(place);
        }
        // Between families of one size, the one that gives least away wins: best of all, a miss.
        let best = families.into_iter().max_by_key(|((shown, _), family)| {
            (matches!(guess, Guess::Word(_)) && *shown == 0, family.len(), Reverse(*shown))
        });
        self.candidates = best?.1;
        let place = *self.candidates.choose(rng)?;
        deck.exchange_last(place);
        Some(place)
    }
}

/// How many places `guess` would reveal in a word, and the pattern that they would make.
fn revealed(text: &str, letters: Letters, guess: &Guess) -> (usize, Vec<u8>) {
    let whole = matches!(guess, Guess::Word(word) if word.is_spelled(text));
    let (mut shown, mut pattern) = (0, Vec::with_capacity(text.len()));
    for glyph in word::glyphs(text) {
        if whole || glyph.letter.is_some_and(|letter| guess.is_letter_of(letter, letters)) {
            shown += 1;
            pattern.extend(glyph.text.bytes());
        } else {
            pattern.push(HIDDEN);
        }
    }
    (shown, pattern)
}
