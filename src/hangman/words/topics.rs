//! The topics of the built-in languages. Their English names join them to each other.

use crate::hangman::game::Topic;
use crate::i18n::{self, ENGLISH};

/// One line of `topics.txt`.
struct Row {
    name: &'static str,
    /// The English topics that it covers, separated by spaces. The first is its name in English.
    english: &'static str,
}

fn rows(code: &str) -> impl Iterator<Item = Row> {
    i18n::built_in(code, "topics.txt").unwrap_or_default().lines().map(|line| {
        let (name, english) = line.split_once('\t').unwrap_or((line, line));
        Row { name, english }
    })
}

/// The names to offer in help, tips and completions. They work in every built-in language.
pub fn offered() -> impl Iterator<Item = &'static str> {
    names(ENGLISH)
}

/// A language's own names for its topics.
pub fn names(code: &str) -> impl Iterator<Item = &'static str> {
    rows(code).map(|row| row.name)
}

pub fn is_built_in(topic: &Topic) -> bool {
    topic.language.is_some_and(|code| names(code).any(|name| name == topic.name))
}

/// The English name of one of a language's topics.
pub fn in_english(code: &str, name: &str) -> Option<&'static str> {
    rows(code).find(|row| row.name == name)?.english.split(' ').next()
}

/// The topic of the language `code` that is meant by `name`, which may be in any built-in language.
pub fn own_name(code: &str, name: &str) -> Option<&'static str> {
    if let Some(row) = rows(code).find(|row| row.name == name) {
        return Some(row.name);
    }
    let english = i18n::languages().iter().find_map(|other| in_english(other, name))?;
    let covers_it = |row: &Row| row.english.split(' ').any(|covered| covered == english);
    rows(code).find(covers_it).map(|row| row.name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::words::Language;

    #[test]
    fn every_name_of_a_topic_finds_words_in_every_language() {
        for code in Language::built_in() {
            let list = Language::of(code).unwrap().words().unwrap();
            let topics = list.topics();
            for row in Language::built_in().flat_map(rows) {
                let own = own_name(code, row.name);
                assert!(own.is_some_and(|own| topics.contains(own)), "{code}: {}", row.name);
            }
        }
        assert_eq!(own_name("de", "food"), Some("essen"));
        assert_eq!(own_name("en", "essen"), Some("food"));
        assert_eq!(own_name("de", "dragons"), None);
    }
}
