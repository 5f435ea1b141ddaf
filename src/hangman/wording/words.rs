//! What is said when there are no words to play, and why a text is no word.

use std::collections::BTreeSet;
use std::fmt;

use crate::hangman::game::Letters;
use crate::hangman::game::word::{LENGTHS, Unplayable};
use crate::hangman::words::{Filter, Language, LanguageError, NoWord};
use crate::i18n::msg;
use crate::terminal::quoted;

/// The most topics that an error names.
const NAMED_TOPICS: usize = 60;

/// How to type the language's own letters on an English keyboard, if it has any.
pub fn typing_hint(letters: Letters, instant: bool) -> Option<String> {
    let aids = letters.typing_aids().map(|(keys, letter)| format!("{keys} = {letter}"));
    let aids = aids.collect::<Vec<_>>().join(", ");
    (!aids.is_empty()).then(|| {
        if instant {
            msg!("hangman-typing-hint-instant", aids = aids)
        } else {
            msg!("hangman-typing-hint", aids = aids)
        }
    })
}

impl fmt::Display for Unplayable {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (min, max) = (LENGTHS.start(), LENGTHS.end());
        formatter.write_str(&match self {
            Self::InvalidCharacter(c) => msg!("hangman-holds", character = quoted(&c.to_string())),
            Self::TooShort(count) => msg!("hangman-length", count = count, min = min, max = max),
            Self::TooLong => msg!("hangman-too-long", max = max),
        })
    }
}

impl fmt::Display for LanguageError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Unknown(code) => {
                let codes = Language::codes().join(", ");
                msg!("hangman-language-unknown", code = quoted(code), codes = codes)
            }
            Self::NoWords(code) => {
                let codes = Language::built_in().collect::<Vec<_>>().join(", ");
                msg!("hangman-language-no-words", code = code, codes = codes)
            }
            Self::Unreadable(error) => error.to_string(),
            Self::BadLine { file, line } => {
                msg!("hangman-language-bad-line", file = file, line = quoted(line))
            }
        })
    }
}

impl std::error::Error for LanguageError {}

impl fmt::Display for NoWord {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::ThatLong { min, longest } => {
                msg!("hangman-none-that-long", min = min, longest = longest)
            }
            Self::OfTopic { topic, topics } => {
                let (count, topics) =
                    (topics.len(), topics[..topics.len().min(NAMED_TOPICS)].join(", "));
                msg!("hangman-no-such-topic", topic = quoted(topic), count = count, topics = topics)
            }
            Self::WithVocabulary => msg!("hangman-none-with-vocabulary"),
            Self::InGroup(filter) => msg!("hangman-none-in-group", group = group(filter)),
            Self::OfLengths(filter, lengths) => {
                msg!("hangman-none-of-lengths", group = group(filter), lengths = ranges(lengths))
            }
        })
    }
}

impl std::error::Error for NoWord {}

/// `level easy and topic "music"`
fn group(filter: &Filter) -> String {
    let topics: Vec<String> = filter.topics.iter().map(|topic| quoted(topic)).collect();
    let parts = [
        filter.level.map(|level| msg!("hangman-of-level", level = level)),
        filter.vocabulary.map(|vocabulary| msg!("hangman-of-vocabulary", vocabulary = vocabulary)),
        (!topics.is_empty()).then(|| msg!("hangman-of-topic", topic = topics.join(", "))),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() {
        msg!("hangman-of-list")
    } else {
        parts.join(&format!(" {} ", msg!("hangman-and")))
    }
}

/// `3 to 9, 12`
fn ranges(numbers: &BTreeSet<usize>) -> String {
    let numbers: Vec<usize> = numbers.iter().copied().collect();
    let runs = numbers.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
        [first, .., last] => msg!("hangman-range", first = first, last = last),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}
