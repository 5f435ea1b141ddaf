//! The words that a learner has missed, each of which comes back until it is right.

use crate::hangman::game::Secret;

/// How many rounds lie between a miss and its second try, while there are other words.
const GAP: usize = 3;

/// The missed words, with the one that has waited longest first.
#[derive(Clone, Default)]
pub struct Comebacks {
    waiting: Vec<Missed>,
    /// How many rounds have been counted.
    rounds: usize,
}

#[derive(Clone)]
struct Missed {
    secret: Secret,
    /// It comes back only among the words of this dealer, which are in its language.
    dealer: usize,
    round: usize,
}

impl Comebacks {
    /// Counts a round. A word that was missed goes to the back.
    pub fn record(&mut self, secret: &Secret, dealer: usize, is_right: bool) {
        self.rounds += 1;
        self.waiting.retain(|missed| missed.secret.word != secret.word);
        if !is_right {
            self.waiting.push(Missed { secret: secret.clone(), dealer, round: self.rounds });
        }
    }

    /// The word that has waited longest.
    pub fn first(&self, dealer: usize) -> Option<&Secret> {
        self.of(dealer).map(|missed| &missed.secret)
    }

    /// That word, if it has waited long enough.
    pub fn due(&self, dealer: usize) -> Option<&Secret> {
        let missed = self.of(dealer).filter(|missed| self.rounds - missed.round >= GAP);
        missed.map(|missed| &missed.secret)
    }

    fn of(&self, dealer: usize) -> Option<&Missed> {
        self.waiting.iter().find(|missed| missed.dealer == dealer)
    }
}
