//! A word in another language. English is the go-between, so each language needs only its English.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::entry::Vocabulary;
use super::language::Language;
use crate::hangman::game::Translation;
use crate::i18n::{self, ENGLISH};

/// A language's words, by their English.
type Dictionary = HashMap<String, Vec<String>>;

#[derive(Debug, PartialEq, Eq)]
pub enum Translated {
    AsAsked(String),
    /// Only beginner words are known in every language.
    InEnglish(String),
}

/// The word in the language `into`. `None` if that is its own, or there is nothing to add.
pub fn translate(translation: &Translation, into: &str) -> Option<Translated> {
    let (english, language, is_beginner) = match translation {
        Translation::Given(text) => return Some(Translated::AsAsked(text.clone())),
        Translation::BuiltIn { english, language, is_beginner } => {
            (english, *language, *is_beginner)
        }
    };
    if into == language {
        None
    } else if into == ENGLISH {
        Some(Translated::AsAsked(english.clone()))
    } else if is_beginner && let Some(word) = from_english(english, into) {
        Some(Translated::AsAsked(word))
    } else {
        (language != ENGLISH).then(|| Translated::InEnglish(english.clone()))
    }
}

fn from_english(english: &str, code: &str) -> Option<String> {
    static DICTIONARIES: LazyLock<HashMap<&str, OnceLock<Dictionary>>> =
        LazyLock::new(|| Language::built_in().map(|code| (code, OnceLock::new())).collect());
    let dictionary = DICTIONARIES.get(code)?.get_or_init(|| dictionary(code).unwrap_or_default());
    dictionary.get(english).map(|words| words.join(", "))
}

/// The language's own beginner words, and its `translations.tsv` for the English that they lack.
fn dictionary(code: &str) -> Option<Dictionary> {
    let list = Language::of(code).ok()?.words().ok()?;
    let mut dictionary = Dictionary::new();
    for entry in list.entries() {
        if entry.vocabulary() == Some(Vocabulary::Beginner) {
            dictionary
                .entry(entry.translation().to_owned())
                .or_default()
                .push(entry.word.to_string());
        }
    }
    let lines = i18n::built_in(code, "translations.tsv").unwrap_or_default().lines();
    for (english, word) in lines.filter_map(|line| line.split_once('\t')) {
        dictionary.entry(english.to_owned()).or_insert_with(|| vec![word.to_owned()]);
    }
    Some(dictionary)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::Words;

    fn translated(code: &str, word: &str, into: &str) -> Option<Translated> {
        let list = Language::of(code).unwrap().words().unwrap();
        let index = list.entries().iter().position(|entry| &*entry.word == word).unwrap();
        translate(&list.secret(index).translation.unwrap(), into)
    }

    #[test]
    fn a_beginner_word_is_known_in_every_other_language() {
        for (code, word, into, wanted) in [
            ("de", "Bett", "en", "bed"),
            ("de", "Bett", "es", "cama"),
            ("en", "bed", "fr", "lit"),
            ("es", "argentino", "de", "argentinisch"),
        ] {
            assert_eq!(translated(code, word, into), Some(Translated::AsAsked(wanted.to_owned())));
        }
        assert_eq!(translated("de", "Bett", "de"), None);
    }

    #[test]
    fn a_rarer_word_is_known_in_english() {
        let to_run = Translated::InEnglish("to run".to_owned());
        assert_eq!(translated("de", "rennen", "fr"), Some(to_run));
        assert_eq!(translated("en", "hornet", "fr"), None);
    }
}
