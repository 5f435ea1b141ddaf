//! The rules of one round. No input, output, wording or chance.

use std::collections::BTreeSet;

use super::word::{self, Word};

/// A letter or a whole word, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Guess {
    Letter(char),
    Word(Word),
}

/// What a guess that counted came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Right,
    Wrong,
}

/// Why a guess did not count. It has cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Foul {
    Repeat,
    WrongLength { given: usize, wanted: usize },
}

/// How a round ended for whoever was guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Won,
    Lost,
}

/// One place in the word, as the guesser sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Slot {
    Hidden,
    Shown(String),
}

/// Guesses of one verdict: letters in alphabetical order, and words as they came.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tried {
    pub(super) letters: BTreeSet<char>,
    pub(super) words: Vec<Word>,
}

/// All that the guesser may know. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) slots: Vec<Slot>,
    pub(super) lives: u8,
    pub(super) right: Tried,
    pub(super) wrong: Tried,
    pub(super) last_guess: Option<Guess>,
}

/// A secret word and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Round {
    secret: Word,
    board: Board,
}

impl Tried {
    fn has(&self, guess: &Guess) -> bool {
        match guess {
            Guess::Letter(letter) => self.letters.contains(letter),
            Guess::Word(word) => self.words.iter().any(|tried| spelled_alike(tried, word)),
        }
    }
}

impl Board {
    pub(super) fn new(slots: Vec<Slot>, lives: u8) -> Self {
        Self { slots, lives, right: Tried::default(), wrong: Tried::default(), last_guess: None }
    }

    pub(super) fn has_tried(&self, guess: &Guess) -> bool {
        self.right.has(guess) || self.wrong.has(guess)
    }

    pub(super) fn just_missed(&self) -> bool {
        self.last_guess.as_ref().is_some_and(|guess| self.wrong.has(guess))
    }

    /// Lists a guess under its verdict, and takes a life for a wrong one.
    pub(super) fn record(&mut self, guess: Guess, verdict: Verdict) {
        let tried = match verdict {
            Verdict::Right => &mut self.right,
            Verdict::Wrong => {
                self.lives = self.lives.saturating_sub(1);
                &mut self.wrong
            }
        };
        match &guess {
            Guess::Letter(letter) => drop(tried.letters.insert(*letter)),
            Guess::Word(word) => tried.words.push(word.clone()),
        }
        self.last_guess = Some(guess);
    }

    /// `None` while the round goes on.
    pub(super) fn outcome(&self) -> Option<Outcome> {
        if self.lives == 0 {
            Some(Outcome::Lost)
        } else {
            (!self.slots.contains(&Slot::Hidden)).then_some(Outcome::Won)
        }
    }
}

impl Round {
    pub(super) fn new(secret: Word, lives: u8) -> Self {
        let mut round = Self { secret, board: Board::new(Vec::new(), lives) };
        round.update_slots();
        round
    }

    pub(super) fn secret(&self) -> &Word {
        &self.secret
    }

    pub(super) fn board(&self) -> &Board {
        &self.board
    }

    /// Whether a guess would count.
    pub(super) fn check(&self, guess: &Guess) -> Result<(), Foul> {
        if let Guess::Word(word) = guess {
            let (given, wanted) = (word::length(word.as_str()), word::length(self.secret.as_str()));
            if given != wanted {
                return Err(Foul::WrongLength { given, wanted });
            }
        }
        if self.board.has_tried(guess) { Err(Foul::Repeat) } else { Ok(()) }
    }

    pub(super) fn guess(&mut self, guess: Guess) -> Result<Verdict, Foul> {
        self.check(&guess)?;
        let right = match &guess {
            Guess::Letter(letter) => word::letters(self.secret.as_str()).any(|own| own == *letter),
            Guess::Word(word) => spelled_alike(word, &self.secret),
        };
        let verdict = if right { Verdict::Right } else { Verdict::Wrong };
        self.board.record(guess, verdict);
        self.update_slots();
        Ok(verdict)
    }

    /// Reveals, for a life, the hidden letter that `choose` picks. It never takes the last life.
    pub(super) fn buy_letter(
        &mut self,
        choose: impl FnOnce(&[char]) -> Option<char>,
    ) -> Option<char> {
        if self.board.lives < 2 {
            return None;
        }
        let all: BTreeSet<char> = word::letters(self.secret.as_str()).collect();
        let hidden: Vec<char> = all.difference(&self.board.right.letters).copied().collect();
        let letter = choose(&hidden)?;
        self.guess(Guess::Letter(letter)).ok()?;
        self.board.lives -= 1;
        Some(letter)
    }

    /// Swaps the secret for one that the caller knows to fit every answer given so far.
    pub(super) fn change_secret(&mut self, secret: Word) {
        self.secret = secret;
    }

    fn update_slots(&mut self) {
        let right = &self.board.right;
        let slots = word::glyphs(self.secret.as_str()).map(|glyph| match glyph.letter {
            Some(letter) if right.words.is_empty() && !right.letters.contains(&letter) => {
                Slot::Hidden
            }
            _ => Slot::Shown(glyph.written.to_owned()),
        });
        self.board.slots = slots.collect();
    }
}

/// Whether two words are one guess: accents, spaces, hyphens and apostrophes do not count.
pub(super) fn spelled_alike(one: &Word, other: &Word) -> bool {
    word::letters(one.as_str()).eq(word::letters(other.as_str()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_cases;

    fn guess_from(text: &str) -> Guess {
        Word::parse(text).map_or_else(|_| Guess::Letter(text.chars().next().unwrap()), Guess::Word)
    }

    proptest! {
        #![proptest_config(seeded_cases(256))]

        #[test]
        fn lives_fall_only_on_a_new_wrong_guess(
            secret in "[a-d]{2,3}",
            lives in 1..=10_u8,
            guesses in prop::collection::vec("[a-f]|[a-d]{2,3}", 0..30),
        ) {
            let mut round = Round::new(Word::parse(&secret).unwrap(), lives);
            let mut counted = BTreeSet::new();
            for text in guesses {
                let before = round.clone();
                let counts = (text.len() == 1 || text.len() == secret.len()) && counted.insert(text.clone());
                let right = secret.contains(&text);
                match round.guess(guess_from(&text)) {
                    Ok(verdict) => prop_assert!(counts && right == (verdict == Verdict::Right)),
                    Err(_) => prop_assert!(!counts && round == before),
                }
                prop_assert_eq!(round.board.lives, before.board.lives - u8::from(counts && !right));

                let found = counted.contains(&secret) || secret.chars().all(|c| counted.contains(&c.to_string()));
                prop_assert_eq!(round.board.outcome() == Some(Outcome::Won), found);
                prop_assert_eq!(round.board.outcome() == Some(Outcome::Lost), round.board.lives == 0);
                if round.board.outcome().is_some() {
                    break;
                }
            }
        }
    }

    #[test]
    fn a_bought_letter_costs_a_life_but_never_the_last() {
        let mut round = Round::new(Word::parse("cat").unwrap(), 2);
        round.guess(Guess::Letter('a')).unwrap();
        assert_eq!(round.buy_letter(|hidden| hidden.first().copied()), Some('c'));
        assert_eq!(round.buy_letter(|hidden| hidden.first().copied()), None);
        assert_eq!(round.board.lives, 1);
    }
}
