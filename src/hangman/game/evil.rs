//! `--evil`: keeping every word open that fits the answers so far, to dodge the next guess.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use rand::seq::IndexedRandom;

use super::deck::{Deck, Words};
use super::guess::Guess;
use super::letters::Letters;
use super::secret::Secret;
use super::word;
use crate::rng::Rng;

/// In a pattern, a position that stays hidden. No text in UTF-8 has this byte.
const HIDDEN: u8 = 0xff;

/// The words that the secret could still be.
#[derive(Clone)]
pub struct EvilOpponent {
    words: Rc<dyn Words>,
    candidates: Vec<usize>,
    /// The word that the round began with.
    pub dealt: usize,
    /// The word that it has now.
    pub current: usize,
}

/// What a guess would reveal in a word.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Reply {
    shown: usize,
    pattern: Vec<u8>,
}

impl EvilOpponent {
    /// Starts from every word still in the deck that looks like `dealt` while its letters are hidden.
    pub fn new(deck: &Deck, dealt: usize) -> Self {
        let words = Rc::clone(deck.words());
        let outline = |index| {
            word::glyphs(words.written(index)).map(|glyph| glyph.letter.is_none().then_some(glyph))
        };
        // A word with ß takes whole guesses of another length, which would tell it from the rest.
        let spelled_length = |index| word::spelling(words.written(index), words.letters()).count();
        let length = spelled_length(dealt);
        let is_alike =
            |&index: &usize| outline(index).eq(outline(dealt)) && spelled_length(index) == length;
        let others = deck.undealt().iter().copied().filter(is_alike);
        let candidates = [dealt].into_iter().chain(others).collect();
        Self { words, candidates, dealt, current: dealt }
    }

    /// Keeps the largest group of words that reply to `guess` alike, and gives one as the new secret.
    pub fn dodge(&mut self, guess: &Guess, rng: &mut Rng) -> Option<Secret> {
        let mut groups: BTreeMap<Reply, Vec<usize>> = BTreeMap::new();
        for &index in &self.candidates {
            let reply = reply(self.words.written(index), self.words.letters(), guess);
            groups.entry(reply).or_default().push(index);
        }
        let (_, best) = groups.into_iter().max_by_key(|(reply, group)| {
            let escapes_losing = matches!(guess, Guess::Word(_)) && reply.shown == 0;
            // Between groups of one size, the one that gives least away wins: best of all, a miss.
            (escapes_losing, group.len(), Reverse(reply.shown))
        })?;
        self.current = *best.choose(rng)?;
        self.candidates = best;
        Some(self.words.secret(self.current))
    }
}

fn reply(text: &str, letters: Letters, guess: &Guess) -> Reply {
    let is_whole = matches!(guess, Guess::Word(word) if word.is_spelled(text));
    let mut reply = Reply { shown: 0, pattern: Vec::with_capacity(text.len()) };
    for glyph in word::glyphs(text) {
        if is_whole || glyph.letter.is_some_and(|letter| guess.is_letter_of(letter, letters)) {
            reply.shown += 1;
            reply.pattern.extend(glyph.text.bytes());
        } else {
            reply.pattern.push(HIDDEN);
        }
    }
    reply
}
