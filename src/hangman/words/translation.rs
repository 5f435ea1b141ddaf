//! A word in another language. English is the go-between, so each language needs only its English.

use super::language::Language;
use super::list::Vocabulary;
use crate::hangman::game::Translation;
use crate::i18n::{self, ENGLISH};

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

/// The language's own beginner words with this English, or else the one in its `translations.tsv`.
fn from_english(english: &str, code: &str) -> Option<String> {
    let list = Language::of(code).ok()?.words().ok()?;
    let entries = list.offsets().map(|offset| list.entry(offset));
    let for_beginners = entries.filter(|entry| entry.vocabulary == Some(Vocabulary::Beginner));
    let own: Vec<&str> = for_beginners
        .filter(|entry| entry.translation == english)
        .map(|entry| entry.word)
        .collect();
    if !own.is_empty() {
        return Some(own.join(", "));
    }
    let mut lines = i18n::built_in(code, "translations.tsv")?.lines();
    lines.find_map(|line| line.strip_prefix(english)?.strip_prefix('\t')).map(str::to_owned)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::Words;

    fn translated(code: &str, word: &str, into: &str) -> Option<Translated> {
        let list = Language::of(code).unwrap().words().unwrap();
        let offset = list.offsets().find(|&offset| list.written(offset) == word).unwrap();
        translate(&list.secret(offset).translation.unwrap(), into)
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
