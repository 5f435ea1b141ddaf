//! A word in another language. English is the go-between, so each language needs only its English.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::entry::Entry;
use super::language::Language;
use crate::hangman::game::Translation;
use crate::i18n::{self, ENGLISH};

/// A language's words, by their English.
type Dictionary = HashMap<String, String>;

#[derive(Debug, PartialEq, Eq)]
pub enum Translated {
    AsAsked(String),
    /// The language has no word with this English.
    InEnglish(String),
}

/// The word in the language `into`. `None` if that is its own, or there is nothing to add.
pub fn translate(translation: &Translation, into: &str) -> Option<Translated> {
    let (english, language) = match translation {
        Translation::Given(text) => return Some(Translated::AsAsked(text.clone())),
        Translation::BuiltIn { english, language } => (english, *language),
    };
    if into == language {
        None
    } else if into == ENGLISH {
        Some(Translated::AsAsked(english.clone()))
    } else if let Some(word) = from_english(english, into) {
        Some(Translated::AsAsked(word))
    } else {
        (language != ENGLISH).then(|| Translated::InEnglish(english.clone()))
    }
}

fn from_english(english: &str, code: &str) -> Option<String> {
    static DICTIONARIES: LazyLock<HashMap<&str, OnceLock<Dictionary>>> =
        LazyLock::new(|| Language::built_in().map(|code| (code, OnceLock::new())).collect());
    let dictionary = DICTIONARIES.get(code)?.get_or_init(|| dictionary(code).unwrap_or_default());
    dictionary.get(english).cloned()
}

/// The language's `translations.tsv`, and for any other English the first words that a learner meets.
fn dictionary(code: &str) -> Option<Dictionary> {
    let list = Language::of(code).ok()?.words().ok()?;
    let mut entries: Vec<&Entry> = list.entries().iter().collect();
    entries.sort_by_key(|entry| (entry.translation(), entry.vocabulary()));
    let mut dictionary = Dictionary::new();
    for same in entries.chunk_by(|one, other| one.translation() == other.translation()) {
        let first = same.iter().filter(|entry| entry.vocabulary() == same[0].vocabulary());
        let words: Vec<&str> = first.map(|entry| &*entry.word).collect();
        dictionary.insert(same[0].translation().to_owned(), words.join(", "));
    }
    let lines = i18n::built_in(code, "translations.tsv").unwrap_or_default().lines();
    let rows = lines.filter_map(|line| line.split_once('\t'));
    dictionary.extend(rows.map(|(english, word)| (english.to_owned(), word.to_owned())));
    Some(dictionary)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::Words;
    use crate::hangman::words::Vocabulary;

    fn translated(code: &str, word: &str, into: &str) -> Option<Translated> {
        let list = Language::of(code).unwrap().words().unwrap();
        let index = list.entries().iter().position(|entry| &*entry.word == word).unwrap();
        translate(&list.secret(index).translation.unwrap(), into)
    }

    #[test]
    fn a_word_is_translated_through_its_english() {
        for (code, word, into, wanted) in [
            ("de", "Bett", "en", "bed"),
            ("de", "Bett", "es", "cama"),
            ("en", "bed", "fr", "lit"),
            ("en", "hornet", "fr", "frelon"),
            ("en", "old", "fr", "vieux (m), vieille (f)"),
            ("de", "rennen", "fr", "courir"),
            ("pt", "cama", "it", "letto"),
        ] {
            assert_eq!(translated(code, word, into), Some(Translated::AsAsked(wanted.to_owned())));
        }
        assert_eq!(translated("de", "Bett", "de"), None);
    }

    #[test]
    fn every_english_word_and_every_beginner_word_is_known_in_every_language() {
        for code in Language::built_in() {
            let list = Language::of(code).unwrap().words().unwrap();
            for entry in list.entries() {
                if code == ENGLISH || entry.vocabulary() == Some(Vocabulary::Beginner) {
                    let mut others = Language::built_in().filter(|&other| other != ENGLISH);
                    let is_known = |into| from_english(entry.translation(), into).is_some();
                    assert!(others.all(is_known), "{code}: {}", entry.word);
                }
            }
        }
    }

    #[test]
    fn what_a_language_lacks_is_said_to_be_english() {
        let english = "a word that no list has".to_owned();
        let translation = Translation::BuiltIn { english: english.clone(), language: "de" };
        assert_eq!(translate(&translation, "fr"), Some(Translated::InEnglish(english)));
    }
}
