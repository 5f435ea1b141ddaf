//! What `cargo lab words` needs to know about a language.

use super::language::Language;
use super::level::Proportions;
use crate::hangman::game::Letters;
use crate::hangman::game::word::{self, Word};

/// The game's own view of a built-in language's words.
pub struct WordTools {
    letters: Letters,
    proportions: Proportions,
}

impl WordTools {
    /// # Errors
    /// If the language is not built in, or its `letters.tsv` is malformed.
    pub fn new(code: &str) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let language = Language::of(code)?;
        Ok(Self { letters: language.letters(), proportions: language.proportions()? })
    }

    /// The internet domain of the language's main country.
    #[must_use]
    pub fn country(&self) -> Option<&'static str> {
        self.letters.country()
    }

    /// The level of each word: 0 for easy, 1 for medium, 2 for hard.
    #[must_use]
    pub fn levels(&self, words: &[&str]) -> Vec<usize> {
        let levels = self.proportions.split(words.iter().copied());
        levels.into_iter().map(|level| level as usize).collect()
    }

    /// The guesses that spell a word.
    #[must_use]
    pub fn spelling(&self, text: &str) -> String {
        word::spelling(text, self.letters).collect()
    }

    /// Whether it is one tidy word, in letters that are on the screen's alphabet and in `letters.tsv`.
    #[must_use]
    pub fn is_one_word(&self, text: &str) -> bool {
        let is_known = |letter| {
            self.letters.in_order().any(|listed| listed == letter)
                && self.proportions.letters().any(|listed| listed == letter)
        };
        Word::parse(text, self.letters).is_ok_and(|word| {
            word.written() == text && !word.is_phrase() && word.spelling().all(is_known)
        })
    }
}
