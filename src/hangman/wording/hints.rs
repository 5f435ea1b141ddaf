//! What may be said of a word while it is being guessed, in the language of the messages.

use super::names;
use crate::hangman::game::{Topic, Translation, Word, clue};
use crate::hangman::words::{Translated, translate};
use crate::i18n::{self, ENGLISH, msg};

/// The topic's name, unless that is the answer or nearly so.
pub fn topic_hint(topic: &Topic, hidden: &Word) -> Option<String> {
    Some(names::topic(topic)).filter(|name| !clue::resembles(name, hidden))
}

/// A clue that has its blanks already. One that was only the word was a translation.
pub fn clue_hint(safe_clue: &str) -> String {
    if safe_clue == clue::BLANK { msg!("hangman-same-in-both") } else { safe_clue.to_owned() }
}

/// The word in the language of the messages, if that is another. It never holds the word `hidden`.
pub fn translated(translation: &Translation, hidden: Option<&Word>) -> Option<Translated> {
    let into = i18n::chosen().unwrap_or(ENGLISH);
    let mut translated = translate(translation, into)?;
    let is_english = into == ENGLISH || matches!(translated, Translated::InEnglish(_));
    let (Translated::AsAsked(text) | Translated::InEnglish(text)) = &mut translated;
    if let Some(word) = hidden {
        *text = clue::translation_with_blanks(text, word);
    }
    if text != clue::BLANK {
        return Some(translated);
    }
    Some(Translated::AsAsked(match translation {
        // A player's list does not say which language it is translated into.
        Translation::Given(_) => msg!("hangman-same-in-both"),
        Translation::BuiltIn { .. } if is_english => msg!("hangman-same-in-english"),
        Translation::BuiltIn { .. } => msg!("hangman-same-in-this-language"),
    }))
}

/// A translation as it is written into a list. One that is only in English says so.
pub fn translation_cell(translation: Option<&Translation>, into: &str) -> String {
    match translation.and_then(|translation| translate(translation, into)) {
        Some(Translated::AsAsked(text)) => text,
        Some(Translated::InEnglish(text)) => msg!("hangman-in-english", text = text),
        None => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::{Secret, Words};
    use crate::hangman::words::Language;

    fn secrets(code: &str) -> Vec<Secret> {
        let list = Language::of(code).unwrap().words().unwrap();
        (0..list.entries().len()).map(|index| list.secret(index)).collect()
    }

    fn topic(secret: &Secret) -> Option<String> {
        topic_hint(secret.topic.as_ref()?, &secret.word)
    }

    fn translation(secret: &Secret, hidden: Option<&Word>) -> Option<String> {
        let (Translated::AsAsked(text) | Translated::InEnglish(text)) =
            translated(secret.translation.as_ref()?, hidden)?;
        Some(text)
    }

    /// Whether typing the hint, or one of its words, would win the round.
    fn holds(hint: &str, word: &Word) -> bool {
        hint.split(|c: char| !c.is_alphabetic()).chain([hint]).any(|typed| word.is_spelled(typed))
    }

    fn check_hints(secrets: &[Secret]) {
        for secret in secrets {
            let word = &secret.word;
            assert!(!topic(secret).is_some_and(|topic| holds(&topic, word)), "{word:?}");
            let Some(whole) = translation(secret, None) else { continue };
            let hint = translation(secret, Some(word)).unwrap();
            if holds(&whole, word) {
                let says_something = hint.contains(char::is_alphabetic);
                let is_same =
                    [msg!("hangman-same-in-english"), msg!("hangman-same-in-this-language")];
                assert!(is_same.contains(&hint) || says_something && !holds(&hint, word), "{hint}");
            } else {
                assert_eq!(hint, whole);
            }
        }
        let has_topic = secrets.iter().filter(|secret| secret.topic.is_some());
        let hidden = has_topic.filter(|secret| topic(secret).is_none()).count();
        assert!(hidden * 50 < secrets.len(), "{hidden} topics are hidden");
    }

    #[test]
    fn no_built_in_hint_gives_its_word_away_or_is_spoilt_in_any_language() {
        for code in Language::built_in() {
            let secrets = secrets(code);
            for secret in &secrets {
                assert_eq!(secret.safe_clue(), secret.clue);
                assert!(!secret.clue.as_ref().is_some_and(|clue| holds(clue, &secret.word)));
            }
            for interface in i18n::languages() {
                i18n::in_language(interface, || check_hints(&secrets));
            }
        }
    }

    fn with_secret<T>(code: &str, word: &str, interface: &str, hint: fn(&Secret) -> T) -> T {
        let secret = secrets(code).into_iter().find(|secret| secret.word.written() == word);
        i18n::in_language(interface, || hint(&secret.unwrap()))
    }

    #[test]
    fn a_topic_is_judged_in_the_language_that_it_is_shown_in() {
        for (code, word, interface, shown) in [
            ("en", "weather", "en", None),
            ("en", "weather", "de", Some("Wetter")),
            ("en", "animal", "en", None),
            ("de", "Tier", "de", None),
            ("de", "Tier", "en", Some("animals")),
            ("fr", "place", "en", None),
        ] {
            assert_eq!(with_secret(code, word, interface, topic).as_deref(), shown, "{word}");
        }
    }

    #[test]
    fn a_translation_that_is_the_word_names_its_language() {
        for (code, word, interface, shown) in [
            ("de", "Hand", "en", "the same in English"),
            ("de", "Hotel", "es", "igual en español"),
            ("fr", "baobab", "es", "igual en inglés"),
            ("es", "volcán", "en", "volcano"),
        ] {
            let hint = |secret: &Secret| translation(secret, Some(&secret.word));
            assert_eq!(with_secret(code, word, interface, hint).unwrap(), shown);
        }
    }
}
