//! The board: all that the guesser can see of a round.

use std::collections::BTreeSet;

use super::guess::{Guess, Verdict};
use super::letters::Letters;
use super::word::Word;

/// How a round ended for whoever was guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

/// One position in the word, as the guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slot {
    Hidden,
    Shown(String),
}

/// Guesses of one verdict: letters, and words as they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tried {
    pub letters: BTreeSet<char>,
    pub words: Vec<Word>,
}

/// All that the guesser may know. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// In lower case.
    pub slots: Vec<Slot>,
    /// The same positions, with the capitals that the word's list gave it.
    pub written: Vec<Slot>,
    pub letters: Letters,
    pub lives: u8,
    pub right: Tried,
    pub wrong: Tried,
    pub last_guess: Option<Guess>,
}

impl Tried {
    fn has(&self, guess: &Guess) -> bool {
        match guess {
            Guess::Letter(letter) => self.letters.contains(letter),
            Guess::Word(word) => self.words.iter().any(|tried| tried.is_spelled(word.written())),
        }
    }
}

impl Board {
    /// A board on which nothing has been guessed.
    pub fn new(slots: Vec<Slot>, lives: u8) -> Self {
        Self {
            written: slots.clone(),
            slots,
            letters: Letters::default(),
            lives,
            right: Tried::default(),
            wrong: Tried::default(),
            last_guess: None,
        }
    }

    /// The same board, in the letters of a language.
    pub fn with_letters(self, letters: Letters) -> Self {
        Self { letters, ..self }
    }

    /// The alphabet to show: the language's, and after it any other letter that has been tried.
    pub fn keys(&self) -> Vec<char> {
        let mut keys: Vec<char> = self.letters.in_order().collect();
        let tried = self.right.letters.union(&self.wrong.letters);
        let others: Vec<char> = tried.copied().filter(|letter| !keys.contains(letter)).collect();
        keys.extend(others);
        keys
    }

    /// The right or the wrong letters, in the order of the alphabet.
    pub fn sorted(&self, tried: &Tried) -> Vec<char> {
        let mut letters: Vec<char> = tried.letters.iter().copied().collect();
        // Letters of no alphabet stay in the order of Unicode, which puts a-z first.
        letters.sort_by_key(|&letter| {
            self.letters.in_order().position(|listed| listed == letter).unwrap_or(usize::MAX)
        });
        letters
    }

    /// Whether this guess would be a repeat.
    pub fn has_tried(&self, guess: &Guess) -> bool {
        self.right.has(guess) || self.wrong.has(guess)
    }

    /// Whether the last guess was wrong.
    pub fn just_missed(&self) -> bool {
        self.last_guess.as_ref().is_some_and(|guess| self.wrong.has(guess))
    }

    /// Lists a guess under its verdict, and takes a life for a wrong one.
    pub fn record(&mut self, guess: Guess, verdict: Verdict) {
        let tried = match verdict {
            Verdict::Right => &mut self.right,
            Verdict::Wrong => {
                self.lives = self.lives.saturating_sub(1);
                &mut self.wrong
            }
        };
        match &guess {
            Guess::Letter(letter) => {
                tried.letters.insert(*letter);
            }
            Guess::Word(word) => tried.words.push(word.clone()),
        }
        self.last_guess = Some(guess);
    }

    /// `None` while the round goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.lives == 0 {
            Some(Outcome::Lost)
        } else if self.slots.contains(&Slot::Hidden) {
            None
        } else {
            Some(Outcome::Won)
        }
    }
}
