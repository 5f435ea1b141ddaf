//! What a program can check about an entry. Whether it is a good one takes a reader.

use std::collections::HashSet;

use anyhow::{Context, Result};

use super::Entry;
use crate::tools;

const LONGEST_CLUE: usize = 70;
/// Longest first, so that the most is taken off.
const SUFFIXES: [&str; 26] = [
    "ation", "ness", "ment", "less", "able", "ible", "ing", "ion", "ful", "ous", "ive", "ish",
    "ist", "ity", "ies", "ied", "est", "ed", "er", "or", "ly", "al", "ic", "es", "s", "y",
];
/// They begin or end many words without hinting at any.
const SMALL_WORDS: [&str; 7] = ["with", "that", "from", "some", "here", "over", "under"];

pub(super) struct Standards {
    pub(super) topics: Vec<String>,
    /// Kept even from the solver's list.
    offensive: HashSet<String>,
    unfit: HashSet<String>,
}

impl Standards {
    pub(super) fn load() -> Result<Self> {
        let blocked = tools::read("words/en/blocked.txt")?;
        let (unfit, offensive) =
            blocked.split_once("[offensive]").context("blocked.txt has no [offensive] part")?;
        let words = |part: &str| {
            let lines = part.lines().filter(|line| !line.starts_with('#'));
            lines.flat_map(str::split_whitespace).map(str::to_owned).collect::<HashSet<_>>()
        };
        Ok(Self {
            topics: tools::read("words/en/topics.txt")?.lines().map(str::to_owned).collect(),
            offensive: words(offensive).iter().map(|word| rot13(word)).collect(),
            unfit: words(unfit),
        })
    }

    pub(super) fn is_offensive(&self, word: &str) -> bool {
        is_listed(&self.offensive, word)
    }

    fn is_blocked(&self, word: &str) -> bool {
        self.is_offensive(word) || is_listed(&self.unfit, word)
    }

    /// One line for each faulty entry.
    pub(super) fn faults(&self, entries: &[Entry]) -> Vec<String> {
        let (mut words, mut clues) = (HashSet::new(), HashSet::new());
        let faults = entries.iter().filter_map(|entry| {
            let fault = if !words.insert(&entry.word) {
                "is a duplicate".to_owned()
            } else if !entry.clue.is_empty() && !clues.insert(tokens(&entry.clue)) {
                "its clue is used twice".to_owned()
            } else {
                self.fault(entry)?
            };
            Some(format!("{}: {fault}", entry.word))
        });
        faults.collect()
    }

    fn fault(&self, Entry { word, topic, clue, .. }: &Entry) -> Option<String> {
        let tokens = tokens(clue);
        Some(if word.len() < 2 || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            "is not two or more of the letters a-z".to_owned()
        } else if let Some(blocked) =
            [word].into_iter().chain(&tokens).find(|token| self.is_blocked(token))
        {
            format!("\"{blocked}\" is blocked")
        } else if !topic.is_empty() && !self.topics.contains(topic) {
            format!("its topic, {topic}, is not in topics.txt")
        } else if tokens.is_empty() {
            "its clue is missing".to_owned()
        } else if clue.len() > LONGEST_CLUE {
            format!("its clue is longer than {LONGEST_CLUE} characters")
        } else if !clue.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()) {
            "its clue is not plain ASCII".to_owned()
        } else {
            format!(
                "\"{}\" in its clue gives it away",
                tokens.iter().find(|token| gives_away(token, word))?
            )
        })
    }
}

fn tokens(clue: &str) -> Vec<String> {
    clue.split(|c: char| !c.is_ascii_alphabetic())
        .filter(|token| !token.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn is_listed(list: &HashSet<String>, word: &str) -> bool {
    let listed_without =
        |ending: &&str| word.strip_suffix(*ending).is_some_and(|base| list.contains(base));
    // On a short word the other endings make innocent ones, such as "spices".
    ["", "s"].iter().any(listed_without)
        || word.len() > 6 && ["es", "d", "ed", "ing"].iter().any(listed_without)
}

/// Whether a word of a clue holds the word, shares its stem, or is one half of it.
fn gives_away(token: &str, word: &str) -> bool {
    let is_half = token.len() >= 4
        && !SMALL_WORDS.contains(&token)
        && (word.starts_with(token) || word.ends_with(token));
    token.contains(word) || stem(token) == stem(word) || is_half
}

fn stem(word: &str) -> &str {
    let bare = SUFFIXES
        .iter()
        .find_map(|suffix| word.strip_suffix(suffix).filter(|rest| rest.len() >= 3))
        .unwrap_or(word);
    match bare.as_bytes() {
        [_, _, .., before, last] if before == last || b"ei".contains(last) => {
            &bare[..bare.len() - 1]
        }
        _ => bare,
    }
}

fn rot13(word: &str) -> String {
    word.bytes().map(|byte| char::from(b'a' + (byte.wrapping_sub(b'a') % 26 + 13) % 26)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_fault_is_found() {
        let standards = Standards {
            topics: vec!["animals".to_owned()],
            offensive: [rot13("wrex")].into(),
            unfit: ["beer".to_owned()].into(),
        };
        let long = format!("dog\t\t{}", "a".repeat(LONGEST_CLUE + 1));
        for (line, fault) in [
            ("cat\t\tAnother clue", "duplicate"),
            ("Dog\t\tIt barks", "a-z"),
            ("jerk\t\tA sudden pull", "\"jerk\" is blocked"),
            ("pub\t\tIt sells beers", "\"beers\" is blocked"),
            ("dog\tpets\tIt barks", "topic"),
            ("dog\t\t", "missing"),
            (&long, "longer"),
            ("dog\t\tIt \x1b barks", "ASCII"),
            ("kitten\t\tIt purrs!", "used twice"),
            ("dog\t\tA bulldog is one", "gives it away"),
            ("swimmer\t\tOne who is swimming", "gives it away"),
            ("rainbow\t\tAn arc after rain", "gives it away"),
        ] {
            let entries =
                ["cat\tanimals\tIt purrs", line].map(|line| Entry::parse(line, 0).unwrap());
            let faults = standards.faults(&entries);
            assert!(faults.len() == 1 && faults[0].contains(fault), "{line}: {faults:?}");
        }
    }
}
