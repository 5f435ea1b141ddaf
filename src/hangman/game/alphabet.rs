//! Which letters are valid guesses.

use unicode_script::{Script, UnicodeScript};

use super::letters::Letters;
use super::typing;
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
    /// The accented Latin letters of the words, which the language does not list.
    other_accented: Vec<char>,
}

impl Alphabet {
    pub fn new(letters: Letters) -> Self {
        let first = letters.in_order().next().filter(|_| letters != Letters::default());
        let scripts = Vec::from_iter(first.map(|letter| letter.script()));
        Self { letters, scripts, is_a_to_z_used: false, other_accented: Vec::new() }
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
            let is_known = |known| known == letter;
            if letter.script() == Script::Latin
                && !self.accented().chain(self.letters.in_order()).any(is_known)
                && typing::keys_for(letter).is_some()
            {
                self.other_accented.push(letter);
            }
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

    /// The letters beyond the language's alphabet that it or the words are written with.
    pub fn accented(&self) -> impl Iterator<Item = char> {
        self.letters.accented().chain(self.other_accented.iter().copied())
    }

    /// What to type on an English keyboard for each letter that it lacks: `("e/", 'é')`.
    pub fn typing_aids(&self) -> Vec<(String, char)> {
        let own = self.letters.typing_aids().map(|(keys, letter)| (keys.to_owned(), letter));
        let accented = self.accented().filter_map(|c| Some((typing::keys_for(c)?, c)));
        own.chain(accented).collect()
    }

    /// Turns each typing aid into its letter.
    pub fn compose(&self, typed: &str) -> String {
        let mut aids = self.typing_aids();
        // The keys for ế begin with those for ê.
        aids.sort_by_key(|(keys, _)| std::cmp::Reverse(keys.len()));
        typing::compose(typed, aids)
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
    fn every_accent_of_a_language_or_a_list_can_be_typed() {
        for letters in Letters::codes().filter_map(Letters::of) {
            let alphabet = Alphabet::new(letters);
            let aids = alphabet.typing_aids();
            assert!(letters.accented().all(|letter| aids.iter().any(|aid| aid.1 == letter)));
            assert!(aids.iter().all(|(keys, letter)| alphabet.compose(keys) == letter.to_string()));
        }
        let alphabet = Alphabet::of_word(&word("Tiếng Việt ê Ørn"));
        assert_eq!(alphabet.compose("Tie^/ng Vie_^t e^ O|rn a/"), "Tiếng Việt ê Ørn a/");
    }

    #[test]
    fn a_to_z_is_no_guess_where_nothing_is_written_with_it() {
        assert!(!Alphabet::of_word(&word("ёжик")).has('e'));
        assert!(!Alphabet::new(Letters::of("el").unwrap()).has('o'));
        assert!(Alphabet::of_word(&word("éé")).has('e'));
    }
}
