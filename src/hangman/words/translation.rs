//! A word in another language. English is the go-between, so each language needs only its English.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use super::entry::{Vocabulary, cells};
use super::language::{LEVEL_FILES, Language};
use crate::hangman::game::Translation;
use crate::i18n::{self, ENGLISH};

/// One way to say something in a language. Those with the same English sort best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Term {
    english: &'static str,
    /// `None` for a row of `translations.tsv`, which comes before any entry.
    vocabulary: Option<Vocabulary>,
    word: &'static str,
}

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

/// The language's row for this English, or else the first words for it that a learner meets.
fn from_english(english: &str, code: &str) -> Option<String> {
    static DICTIONARIES: LazyLock<HashMap<&str, OnceLock<Vec<Term>>>> =
        LazyLock::new(|| Language::built_in().map(|code| (code, OnceLock::new())).collect());
    let terms = DICTIONARIES.get(code)?.get_or_init(|| dictionary(code));
    let terms = &terms[terms.partition_point(|term| term.english < english)..];
    let best = (english, terms.first()?.vocabulary);
    let same = terms.iter().take_while(|term| (term.english, term.vocabulary) == best);
    let words: Vec<&str> = same.map(|term| term.word).collect();
    (!words.is_empty()).then(|| words.join(", "))
}

/// All of a language's terms, sorted.
fn dictionary(code: &str) -> Vec<Term> {
    let lines = |file| i18n::built_in(code, file).unwrap_or_default().lines();
    let entries = LEVEL_FILES.into_iter().flat_map(lines).map(|line| {
        let [word, _topic, _clue, vocabulary, _article, english] = cells(line);
        Term { english, vocabulary: Vocabulary::named(vocabulary), word }
    });
    let rows = lines("translations.tsv").map(|line| {
        let [english, word] = cells(line);
        Term { english, vocabulary: None, word }
    });
    let mut terms: Vec<Term> = entries.chain(rows).collect();
    terms.sort_unstable();
    terms
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::Words;

    fn translated(code: &str, word: &str, into: &str) -> Option<Translated> {
        let list = Language::of(code).unwrap().words().unwrap();
        let index = list.entries().iter().position(|entry| entry.word() == word).unwrap();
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
                    assert!(others.all(is_known), "{code}: {}", entry.word());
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
