//! A word in the form that the searches need.

use crate::hangman::game::Letters;
use crate::hangman::game::word;

/// One bit for each letter, by its place in the language's alphabet.
pub type LetterSet = u64;

/// The most letters in an alphabet. One bit of a `LetterSet` is kept for the edge of a word.
const MOST_LETTERS: usize = 63;
/// Longer words are left out of the solver's list.
pub const LONGEST: usize = 24;

fn has(set: LetterSet, letter: u8) -> bool {
    set & (1 << letter) != 0
}

pub fn with(set: LetterSet, letter: u8) -> LetterSet {
    set | (1 << letter)
}

pub struct Candidate {
    pub codes: [u8; LONGEST],
    pub length: u8,
    pub weight: u32,
    pub letters: LetterSet,
}

impl Candidate {
    pub fn spelling(&self) -> &[u8] {
        &self.codes[..usize::from(self.length)]
    }

    /// One bit for each position that holds `letter`.
    pub fn positions_of(&self, letter: u8) -> u64 {
        if !has(self.letters, letter) {
            return 0;
        }
        self.spelling()
            .iter()
            .fold(0, |positions, &code| (positions << 1) + u64::from(code == letter))
    }

    pub fn fits(&self, pattern: &[Option<u8>], tried: LetterSet) -> bool {
        let fits = |(&code, slot): (&u8, &Option<u8>)| {
            slot.map_or(!has(tried, code), |letter| letter == code)
        };
        self.spelling().len() == pattern.len() && self.spelling().iter().zip(pattern).all(fits)
    }
}

/// A language's letters, each known by its place in the alphabet.
#[derive(Clone)]
pub struct Codes {
    pub letters: Letters,
    pub alphabet: Vec<char>,
}

impl Codes {
    pub fn new(letters: Letters, alphabet: impl Iterator<Item = char>) -> Self {
        Self { letters, alphabet: alphabet.take(MOST_LETTERS).collect() }
    }

    pub fn code(&self, letter: char) -> Option<u8> {
        self.alphabet.iter().zip(0..).find_map(|(&listed, code)| (listed == letter).then_some(code))
    }

    pub fn letter(&self, code: u8) -> char {
        self.alphabet[usize::from(code)]
    }

    /// The weighted words that these letters can spell.
    pub fn candidates(
        &self,
        words: impl Iterator<Item = (impl AsRef<str>, u32)>,
    ) -> Vec<Candidate> {
        let letters = self.letters;
        let mut found = Vec::new();
        for (text, weight) in words {
            let text = text.as_ref();
            found.extend(self.candidate(word::spelling(text, letters), weight));
            // A player may count ß or œ as one letter or as two.
            if word::spelling(text, letters).count() > word::length(text) {
                let written = word::glyphs(text).filter_map(|glyph| glyph.letter);
                found.extend(self.candidate(written.map(|c| letters.guess_for(c)), weight));
            }
        }
        found
    }

    fn candidate(&self, spelling: impl Iterator<Item = char>, weight: u32) -> Option<Candidate> {
        let mut word = Candidate { codes: [0; LONGEST], length: 0, weight, letters: 0 };
        for letter in spelling {
            let code = self.code(letter)?;
            *word.codes.get_mut(usize::from(word.length))? = code;
            word.length += 1;
            word.letters = with(word.letters, code);
        }
        Some(word)
    }
}
