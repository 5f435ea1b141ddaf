//! Which letters are valid guesses.

use unicode_script::{Script, UnicodeScript};

use super::letters::Letters;
use super::word::Word;

/// All letters of each script that the language or the words use. With neither, it is a-z.
///
/// Whole scripts count, since refusing only the letters that no word has would be a free hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    letters: Letters,
    /// The scripts that are used beyond a-z.
    scripts: Vec<Script>,
    is_a_to_z_used: bool,
}

impl Alphabet {
    pub fn new(letters: Letters) -> Self {
        let first = letters.in_order().next().filter(|_| letters != Letters::default());
        let scripts = Vec::from_iter(first.map(|letter| letter.script()));
        Self { letters, scripts, is_a_to_z_used: false }
    }

    /// The alphabet for a word that is in no list.
    pub fn of_word(word: &Word) -> Self {
        let mut alphabet = Self::new(word.letters());
        alphabet.admit(word);
        alphabet
    }

    /// Widens the alphabet so that `word` can be won.
    pub fn admit(&mut self, word: &Word) {
        self.is_a_to_z_used |= word.as_str().contains(|c: char| c.is_ascii_alphabetic());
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

    /// Whether a small letter can be guessed.
    pub fn has(&self, letter: char) -> bool {
        let has_a_to_z = self.is_a_to_z_used || self.is_a_to_z();
        has_a_to_z && letter.is_ascii_lowercase() || self.scripts.contains(&letter.script())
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

    #[test]
    fn a_to_z_is_no_guess_where_nothing_is_written_with_it() {
        assert!(!Alphabet::of_word(&word("ёжик")).has('e'));
        assert!(!Alphabet::new(Letters::of("el").unwrap()).has('o'));
        assert!(Alphabet::of_word(&word("éé")).has('e'));
    }
}
