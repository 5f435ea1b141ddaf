//! The word of a round, with all that its list says about it.

use super::alphabet::Alphabet;
use super::clue;
use super::word::Word;

/// A word to guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret {
    pub word: Word,
    /// The letters that may be guessed.
    pub alphabet: Alphabet,
    pub clue: Option<String>,
    pub topic: Option<Topic>,
    pub translation: Option<Translation>,
    /// A noun's article as its list has it, such as `das` or `el (f)`.
    pub article: Option<String>,
    /// Other words that fit the clue, such as `rocks` in `stone/rocks`.
    pub other_answers: Vec<Word>,
}

/// What a word is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub name: String,
    /// The language of a built-in word, whose topic is named in English. `None` in a player's list.
    pub language: Option<&'static str>,
}

/// What a word is in another language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Translation {
    /// As a player's own list gives it.
    Given(String),
    /// A built-in word's English, which leads on to the other languages.
    BuiltIn { english: String, language: &'static str },
}

impl Secret {
    /// A word that is in no list.
    pub fn new(word: Word, clue: Option<String>) -> Self {
        Self {
            alphabet: Alphabet::of_word(&word),
            word,
            clue,
            topic: None,
            translation: None,
            article: None,
            other_answers: Vec::new(),
        }
    }

    /// The clue to show during the round, with a blank wherever it holds the word.
    pub fn safe_clue(&self) -> Option<String> {
        Some(clue::with_blanks(self.clue.as_deref()?, &self.word))
    }

    /// Whether its list says which word is meant. The row `hotel,hotel` does not.
    pub fn has_clue(&self) -> bool {
        let is_word = |text: &str| clue::translation_with_blanks(text, &self.word) == clue::BLANK;
        let translation_is_word = match &self.translation {
            Some(Translation::Given(text)) => is_word(text),
            Some(Translation::BuiltIn { .. }) => false,
            None => true,
        };
        !translation_is_word || self.clue.as_deref().is_some_and(|clue| !is_word(clue))
    }

    /// Whether `typed` fits the clue, but is not the word that is wanted.
    pub fn is_other_answer(&self, typed: &str) -> bool {
        let typed = self.word.letters().compose(typed);
        let is_listed = self.other_answers.iter().any(|other| other.is_spelled(&typed));
        is_listed && !self.word.is_spelled(&typed)
    }
}
