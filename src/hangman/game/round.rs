//! The rules of one round. No input, output, wording or chance.

use std::collections::BTreeSet;

use super::alphabet::Alphabet;
use super::letters::Letters;
use super::word::{self, Word};

/// A letter, in lower case and without the accents that fold, or a whole word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Guess {
    Letter(char),
    Word(Word),
}

/// What a guess that counted came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    Wrong,
}

/// Why a guess did not count. It has cost nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Repeat,
    WrongLength { given: usize, wanted: usize },
}

/// How a round ended for whoever was guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

/// One place in the word, as the guesser sees it.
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
    /// The same places, with the capitals that the word's list gave it.
    pub written: Vec<Slot>,
    pub letters: Letters,
    pub lives: u8,
    pub right: Tried,
    pub wrong: Tried,
    pub last_guess: Option<Guess>,
}

/// A secret word and the guesses made at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    secret: Word,
    board: Board,
}

impl Guess {
    /// What a player typed, if it is a letter or a word of `alphabet`.
    ///
    /// Spaces and punctuation are taken only if `secret` has some, so that a slip costs nothing.
    pub fn parse(typed: &str, alphabet: &Alphabet, secret: &Word) -> Option<Self> {
        let letters = alphabet.letters();
        // The colon of a phrase is no typing aid.
        let is_copy = letters.lowercase(typed) == secret.as_str();
        let composed = if is_copy { typed.to_owned() } else { letters.compose(typed) };
        let word = Word::from_tidy(word::tidy(&composed).ok()?, letters);
        let in_alphabet = |c| !word::is_letter(c) || alphabet.has(c);
        if !word.as_str().chars().all(in_alphabet) || word.is_phrase() && !secret.is_phrase() {
            return None;
        }
        match word.length() {
            1 if !word.is_phrase() => word.spelling().next().map(Self::Letter),
            length if length > 1 || length == secret.length() => Some(Self::Word(word)),
            _ => None,
        }
    }

    /// Whether it uncovers a written letter. Either of `o` and `e` uncovers `œ`.
    pub fn is_letter_of(&self, written: char, letters: Letters) -> bool {
        matches!(self, Self::Letter(letter) if letters.spell(written).any(|part| part == *letter))
    }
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

    pub fn has_tried(&self, guess: &Guess) -> bool {
        self.right.has(guess) || self.wrong.has(guess)
    }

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
            Guess::Letter(letter) => drop(tried.letters.insert(*letter)),
            Guess::Word(word) => tried.words.push(word.clone()),
        }
        self.last_guess = Some(guess);
    }

    /// `None` while the round goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.lives == 0 {
            Some(Outcome::Lost)
        } else {
            (!self.slots.contains(&Slot::Hidden)).then_some(Outcome::Won)
        }
    }
}

impl Round {
    pub fn new(secret: Word, lives: u8) -> Self {
        let board = Board::new(Vec::new(), lives).with_letters(secret.letters());
        let mut round = Self { secret, board };
        round.update_slots();
        round
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether a guess would count.
    pub fn check(&self, guess: &Guess) -> Result<(), Foul> {
        if let Guess::Word(word) = guess {
            let (given, wanted) = (word.length(), self.secret.length());
            // "strasse" has a letter more than "straße", but is as long when both are spelled out.
            if given != wanted && word.spelling().count() != self.secret.spelling().count() {
                return Err(Foul::WrongLength { given, wanted });
            }
        }
        if self.board.has_tried(guess) { Err(Foul::Repeat) } else { Ok(()) }
    }

    pub fn guess(&mut self, guess: Guess) -> Result<Verdict, Foul> {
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
        let places = word::glyphs(self.secret.written()).zip(&self.board.slots);
        let hidden = places.filter(|(_, slot)| **slot == Slot::Hidden);
        let hidden =
            hidden.filter_map(|(glyph, _)| Some(self.board.letters.guess_for(glyph.letter?)));
        let hidden = Vec::from_iter(hidden.collect::<BTreeSet<char>>());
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
        let Board { right, letters, .. } = &self.board;
        let is_found = |written| {
            !right.words.is_empty()
                || letters.spell(written).any(|part| right.letters.contains(&part))
        };
        let slots = |text| {
            let slots = word::glyphs(text).map(|glyph| {
                if glyph.letter.is_none_or(is_found) {
                    Slot::Shown(glyph.text.to_owned())
                } else {
                    Slot::Hidden
                }
            });
            slots.collect()
        };
        (self.board.slots, self.board.written) =
            (slots(self.secret.as_str()), slots(self.secret.written()));
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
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
