//! What each round starts from.

use std::rc::Rc;

use rand::RngExt;

use super::deck::Deck;
use super::evil::EvilOpponent;
use super::learner::{Learner, Standing};
use super::letters::Letters;
use super::secret::Secret;
use super::solver::Solver;
use crate::rng::Rng;

/// How many new words are taught before the first of them is asked.
const TAUGHT_TOGETHER: usize = 4;

/// A source of rounds, which keeps its place while another is in use.
pub struct Dealer {
    kind: Kind,
    rng: Rng,
    /// Words that were dealt but not played. They come next, the last one first.
    put_back: Vec<DealtWord>,
    learner: Option<Learner>,
}

enum Kind {
    Fair(Deck),
    Evil(Deck),
    Friend(Letters),
    Reverse(Rc<Solver>),
}

/// The start of a round.
pub enum Deal {
    Word(Box<DealtWord>),
    /// The other player types the word, in these letters.
    Friend(Letters),
    /// The player keeps the word, and this solver guesses it.
    Reverse(Rc<Solver>),
}

/// A word to guess.
#[derive(Clone)]
pub struct DealtWord {
    pub secret: Secret,
    /// In the evil game, the words that may take its place.
    pub opponent: Option<EvilOpponent>,
}

impl Deal {
    /// A round on a word that is fixed.
    pub fn of(secret: Secret) -> Self {
        Self::Word(Box::new(DealtWord { secret, opponent: None }))
    }
}

impl Dealer {
    pub fn fair(deck: Deck, rng: Rng) -> Self {
        Self::new(Kind::Fair(deck), rng)
    }

    pub fn evil(deck: Deck, rng: Rng) -> Self {
        Self::new(Kind::Evil(deck), rng)
    }

    pub fn friend(letters: Letters, rng: Rng) -> Self {
        Self::new(Kind::Friend(letters), rng)
    }

    pub fn reverse(solver: Solver, rng: Rng) -> Self {
        Self::new(Kind::Reverse(Rc::new(solver)), rng)
    }

    fn new(kind: Kind, rng: Rng) -> Self {
        Self { kind, rng, put_back: Vec::new(), learner: None }
    }

    /// The same dealer, for somebody who has come this far with each word.
    pub fn for_learner(self, standing: impl Fn(&Secret) -> Standing + 'static) -> Self {
        Self { learner: Some(Learner::new(standing)), ..self }
    }

    /// The letters of its words.
    pub(super) fn letters(&self) -> Letters {
        match &self.kind {
            Kind::Fair(deck) | Kind::Evil(deck) => deck.words().letters(),
            Kind::Friend(letters) => *letters,
            Kind::Reverse(_) => Letters::default(),
        }
    }

    pub(super) fn standing(&self, secret: &Secret) -> Standing {
        self.learner.as_ref().map(|learner| learner.standing(secret)).unwrap_or_default()
    }

    /// A new word among the next few, if there is one. It looks at most `rounds_left` ahead.
    pub(super) fn word_to_teach(&mut self, rounds_left: usize) -> Option<Secret> {
        self.learner.as_ref()?;
        if self.put_back.is_empty() {
            let mut next = Vec::new();
            while let Deal::Word(word) = self.deal() {
                let is_new = self.standing(&word.secret) == Standing::New;
                next.push(*word);
                if !is_new
                    || next.len() >= TAUGHT_TOGETHER.min(rounds_left)
                    || self.words_left() == 0
                {
                    break;
                }
            }
            self.put_back.extend(next.into_iter().rev());
        }
        let mut next = self.put_back.iter().rev().map(|word| &word.secret);
        next.find(|secret| self.standing(secret) == Standing::New).cloned()
    }

    /// Notes that a word has been taught.
    pub(super) fn learn(&mut self, secret: &Secret) {
        if let Some(learner) = &mut self.learner {
            learner.learn(secret);
        }
    }

    pub(super) fn deal(&mut self) -> Deal {
        if let Some(word) = self.put_back.pop() {
            return Deal::Word(Box::new(word));
        }
        let is_evil = matches!(self.kind, Kind::Evil(_));
        match &mut self.kind {
            Kind::Fair(deck) | Kind::Evil(deck) => {
                let index = deck.deal(&mut self.rng);
                let opponent = is_evil.then(|| EvilOpponent::new(deck, index));
                Deal::Word(Box::new(DealtWord { secret: deck.words().secret(index), opponent }))
            }
            Kind::Friend(letters) => {
                // A deck's deal moves the generator on. These must too, or rounds would repeat.
                let _: u64 = self.rng.random();
                Deal::Friend(*letters)
            }
            Kind::Reverse(solver) => {
                let _: u64 = self.rng.random();
                Deal::Reverse(Rc::clone(solver))
            }
        }
    }

    /// A generator for the round just dealt. It is a copy, so play never changes which words come.
    pub(super) fn round_rng(&self) -> Rng {
        self.rng.clone()
    }

    /// Takes back a word that was not played, to deal it next.
    pub(super) fn put_back(&mut self, word: DealtWord) {
        self.put_back.push(word);
    }

    /// Counts the word that an evil round ended on as dealt, and not the one that it began with.
    pub(super) fn settle(&mut self, opponent: &EvilOpponent) {
        if let Some(deck) = self.deck() {
            deck.exchange(opponent.dealt, opponent.current);
        }
    }

    /// How many words it can deal before one comes again.
    pub(super) fn words_left(&mut self) -> usize {
        self.put_back.len() + self.deck().map_or(0, |deck| deck.undealt().len())
    }

    /// Whether the player must be asked before the next word: see [`Deck::in_stages`].
    pub(super) fn has_only_extra_words(&mut self) -> bool {
        self.put_back.is_empty() && self.deck().is_some_and(|deck| deck.has_only_extra_words())
    }

    pub(super) fn go_on(&mut self) {
        if let Some(deck) = self.deck() {
            deck.go_on();
        }
    }

    /// Takes back the words that have been played, if there are any, for a lesson on every word.
    pub(super) fn start_again(&mut self) {
        let unplayed = self.put_back.len();
        if let Some(deck) = self.deck().filter(|deck| deck.dealt() != unplayed) {
            deck.start_again();
            self.put_back.clear();
        }
    }

    fn deck(&mut self) -> Option<&mut Deck> {
        match &mut self.kind {
            Kind::Fair(deck) | Kind::Evil(deck) => Some(deck),
            Kind::Friend(_) | Kind::Reverse(_) => None,
        }
    }
}
