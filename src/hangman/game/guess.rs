//! A guess, and how typed text becomes one.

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

impl Guess {
    /// What a player typed, if it is a letter or a word of `alphabet`.
    ///
    /// Spaces and punctuation are taken only if `secret` has some, so that a slip costs nothing.
    pub fn parse(typed: &str, alphabet: &Alphabet, secret: &Word) -> Option<Self> {
        let letters = alphabet.letters();
        // The colon of a phrase is no typing aid.
        let is_copy = letters.lowercase(typed) == secret.as_str();
        let composed = if is_copy { typed.to_owned() } else { alphabet.compose(typed) };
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
