//! The rules of one round: what a guess reveals, and what it costs.

use std::collections::BTreeSet;

use super::board::{Board, Slot};
use super::guess::{Guess, Verdict};
use super::word::{self, Word};

/// Why a guess did not count. It has cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidGuess {
    Repeat,
    WrongLength { given: usize, wanted: usize },
}

/// A secret word and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    secret: Word,
    board: Board,
}

impl Round {
    /// A round with every letter hidden.
    pub fn new(secret: Word, lives: u8) -> Self {
        let board = Board::new(Vec::new(), lives).with_letters(secret.letters());
        let mut round = Self { secret, board };
        round.update_slots();
        round
    }

    /// What the guesser can see.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether a guess would count.
    pub fn check(&self, guess: &Guess) -> Result<(), InvalidGuess> {
        if let Guess::Word(word) = guess {
            let (given, wanted) = (word.length(), self.secret.length());
            // "strasse" has a letter more than "straße", but is as long when both are spelled out.
            if given != wanted && word.spelling().count() != self.secret.spelling().count() {
                return Err(InvalidGuess::WrongLength { given, wanted });
            }
        }
        if self.board.has_tried(guess) { Err(InvalidGuess::Repeat) } else { Ok(()) }
    }

    /// Plays a guess. An invalid one changes nothing.
    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, InvalidGuess> {
        self.check(&guess)?;
        let right = match &guess {
            Guess::Letter(letter) => self.secret.spelling().any(|part| part == *letter),
            Guess::Word(word) => self.secret.is_spelled(word.written()),
        };
        let verdict = if right { Verdict::Right } else { Verdict::Wrong };
        self.board.record(guess, verdict);
        self.update_slots();
        Ok(verdict)
    }

    /// Reveals, for a life, the hidden letter that `choose` picks. It never takes the last life.
    pub fn buy_letter(&mut self, choose: impl FnOnce(&[char]) -> Option<char>) -> Option<char> {
        if self.board.lives < 2 {
            return None;
        }
        let mut hidden = BTreeSet::new();
        for (glyph, slot) in word::glyphs(self.secret.written()).zip(&self.board.slots) {
            if let (Some(letter), Slot::Hidden) = (glyph.letter, slot) {
                hidden.insert(self.board.letters.guess_for(letter));
            }
        }
        let hidden = Vec::from_iter(hidden);
        let letter = choose(&hidden)?;
        self.guess(Guess::Letter(letter)).ok()?;
        self.board.lives -= 1;
        Some(letter)
    }

    /// Swaps the secret for one that the caller knows to fit every answer given so far.
    pub fn change_secret(&mut self, secret: Word) {
        self.secret = secret;
    }

    fn update_slots(&mut self) {
        self.board.slots = self.slots_of(self.secret.as_str());
        self.board.written = self.slots_of(self.secret.written());
    }

    fn slots_of(&self, text: &str) -> Vec<Slot> {
        let slot = |glyph: word::Glyph| match glyph.letter {
            Some(letter) if !self.is_found(letter) => Slot::Hidden,
            _ => Slot::Shown(glyph.text.to_owned()),
        };
        word::glyphs(text).map(slot).collect()
    }

    fn is_found(&self, written: char) -> bool {
        let Board { right, letters, .. } = &self.board;
        let is_guessed_whole = !right.words.is_empty();
        is_guessed_whole || letters.spell(written).any(|part| right.letters.contains(&part))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::hangman::game::{Alphabet, Letters, Outcome};
    use crate::testing::seeded_cases;

    fn word(text: &str) -> Word {
        Word::parse(text, Letters::default()).unwrap()
    }

    fn guess_from(text: &str) -> Guess {
        Guess::parse(text, &Alphabet::default(), &word("any")).unwrap()
    }

    /// The board after some guesses, none of which may be refused.
    fn play(code: &str, secret: &str, guesses: &[&str]) -> Board {
        let secret = Word::parse(secret, Letters::of(code).unwrap_or_default()).unwrap();
        let (alphabet, mut round) = (Alphabet::of_word(&secret), Round::new(secret.clone(), 9));
        for typed in guesses {
            round.guess(Guess::parse(typed, &alphabet, &secret).unwrap()).unwrap();
        }
        round.board
    }

    fn shown(slots: &[Slot]) -> String {
        slots.iter().map(|slot| if let Slot::Shown(text) = slot { text } else { "_" }).collect()
    }

    #[test]
    fn these_guesses_win_and_cost_nothing() {
        for (code, secret, guesses) in [
            ("", "Straße", &["s", "t", "r", "a", "e"][..]),
            ("", "Maß", &["m", "a", "ß"]),
            ("de", "Straße", &["STRASSE"]),
            ("", "cœur", &["c", "o", "e", "u", "r"]),
            ("fr", "cœur", &["coeur"]),
            ("", "¿Tienes frío?", &["tienes frio"]),
            ("", "¿Tienes frío?", &["¿Tienes frío?"]),
            ("es", "año", &["a", "n~", "o"]),
            ("de", "Bär", &["ba:r"]),
            ("de", "Oma: hallo", &["oma: hallo"]),
            ("tr", "IŞIK", &["I", "ş", "k"]),
            ("", "שלום", &["ש", "ל", "ו", "מ"]),
            ("", "किताब", &["क", "ता", "ब"]),
        ] {
            let board = play(code, secret, guesses);
            assert_eq!((board.outcome(), board.lives), (Some(Outcome::Won), 9), "{secret}");
        }
    }

    #[test]
    fn the_board_has_punctuation_from_the_start_and_capitals_beside_the_lower_case() {
        let board = play("es", "¡Él y ñu!", &["e", "n"]);
        assert_eq!([shown(&board.slots), shown(&board.written)], ["¡é_ _ __!", "¡É_ _ __!"]);
    }

    #[test]
    fn letters_are_in_the_order_of_the_language() {
        let board = play("es", "casa", &["z", "ø", "ñ", "o", "n"]);
        assert_eq!(String::from_iter(board.sorted(&board.wrong)), "nñozø");
        assert_eq!(String::from_iter(board.keys()), "abcdefghijklmnñopqrstuvwxyzø");
    }

    #[test]
    fn a_slip_is_no_guess() {
        for typed in ["", "!", "a!", "ca t", "cat!", "é", "ж", "3"] {
            assert_eq!(Guess::parse(typed, &Alphabet::default(), &word("cat")), None, "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(256))]

        #[test]
        fn lives_fall_only_on_a_new_wrong_guess(
            secret in "[a-d]{2,3}",
            lives in 1..=10_u8,
            guesses in prop::collection::vec("[a-f]|[a-d]{2,3}", 0..30),
        ) {
            let mut round = Round::new(word(&secret), lives);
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
        let mut round = Round::new(word("cat"), 2);
        round.guess(Guess::Letter('a')).unwrap();
        assert_eq!(round.buy_letter(|hidden| hidden.first().copied()), Some('c'));
        assert_eq!(round.buy_letter(|hidden| hidden.first().copied()), None);
        assert_eq!(round.board.lives, 1);
    }
}
