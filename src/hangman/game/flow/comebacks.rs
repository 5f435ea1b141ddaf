//! The words that a learner has missed, each of which comes back until it is right.

use crate::hangman::game::{Letters, Secret};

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
    round: usize,
}

impl Comebacks {
    /// Counts a round. A word that was missed goes to the back.
    pub fn record(&mut self, secret: &Secret, is_right: bool) {
        self.rounds += 1;
        self.waiting.retain(|missed| missed.secret.word != secret.word);
        if !is_right {
            self.waiting.push(Missed { secret: secret.clone(), round: self.rounds });
        }
    }

    /// The word of this language that has waited longest. The voice could not say any other.
    pub fn first(&self, language: Letters) -> Option<&Secret> {
        self.of(language).map(|missed| &missed.secret)
    }

    /// That word, if it has waited long enough.
    pub fn due(&self, language: Letters) -> Option<&Secret> {
        let missed = self.of(language).filter(|missed| self.rounds - missed.round >= GAP);
        missed.map(|missed| &missed.secret)
    }

    fn of(&self, language: Letters) -> Option<&Missed> {
        self.waiting.iter().find(|missed| missed.secret.word.letters() == language)
    }
}
