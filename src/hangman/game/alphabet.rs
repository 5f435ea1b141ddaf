//! Which letters are valid guesses.

use unicode_script::{Script, UnicodeScript};

use super::letters::Letters;
use super::word::Word;

/// The letters a-z, and all letters of each script in which the language or the words go beyond those.
///
/// Whole scripts count, since refusing only the letters that no word has would be a free hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    letters: Letters,
    scripts: Vec<Script>,
}

impl Alphabet {
    pub fn new(letters: Letters) -> Self {
        let first = letters.in_order().next().filter(|_| letters != Letters::default());
        Self { letters, scripts: Vec::from_iter(first.map(|letter| letter.script())) }
    }

    /// The alphabet for a word that is in no list.
    pub fn of_word(word: &Word) -> Self {
        let mut alphabet = Self::new(word.letters());
        alphabet.admit(word);
        alphabet
    }

    /// Widens the alphabet so that `word` can be won.
    pub fn admit(&mut self, word: &Word) {
        if word.as_str().is_ascii() {
            return;
        }
        for letter in word.as_str().chars().filter(|c| !c.is_ascii() && c.is_alphabetic()) {
            // Nearly always the two are of one script.
            for script in [letter, self.letters.guess_for(letter)].map(|c| c.script()) {
                if !self.scripts.contains(&script) {
                    self.scripts.push(script);
                }
            }
        }
    }

    pub fn letters(&self) -> Letters {
        self.letters
    }

    pub fn has(&self, letter: char) -> bool {
        letter.is_ascii_lowercase() || !letter.is_ascii() && self.scripts.contains(&letter.script())
    }

    pub fn is_a_to_z(&self) -> bool {
        self.scripts.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::testing::word;

    #[test]
    fn only_letters_beyond_a_to_z_add_a_script() {
        assert!(Alphabet::of_word(&word("¿why?")).is_a_to_z());

        let mixed = Alphabet::of_word(&word("sms-чат"));
        assert!(mixed.has('s') && mixed.has('я'));
        assert!(!mixed.has('ß'));
    }
}
