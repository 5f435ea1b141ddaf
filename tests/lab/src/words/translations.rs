//! The English of each entry, and `translations.tsv`.
//!
//! A word's English is the key that leads to each other language: to a row of that language's
//! `translations.tsv`, or else to its words with the same key.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use xtask::tools;

use super::ENGLISH;
use super::blocked::Blocked;
use super::entry::Entry;

/// A row of `translations.tsv`.
pub(super) struct Translation {
    key: String,
    pub(super) word: String,
}

impl Translation {
    fn parse(line: &str) -> Option<Self> {
        let (key, word) = line.split_once('\t')?;
        (is_tidy(key) && is_tidy(word)).then(|| Self { key: key.to_owned(), word: word.to_owned() })
    }
}

fn is_tidy(text: &str) -> bool {
    !text.is_empty() && text.trim() == text && !text.contains(char::is_control)
}

pub(super) fn path(code: &str) -> String {
    format!("words/{code}/translations.tsv")
}

pub(super) fn load(code: &str) -> Result<Vec<Translation>> {
    let path = path(code);
    let row = |(number, line): (usize, &str)| {
        Translation::parse(line)
            .with_context(|| format!("{path}:{number}: expected an English key, a tab and a word"))
    };
    (1..).zip(tools::read(&path)?.lines()).map(row).collect()
}

pub(super) fn sorted_text(rows: &[Translation]) -> String {
    let mut lines: Vec<_> = rows.iter().map(|row| format!("{}\t{}\n", row.key, row.word)).collect();
    lines.sort();
    lines.concat()
}

/// A line for each entry whose English column is faulty.
pub(super) fn column_faults(code: &str, entries: &[Entry], blocked: &Blocked) -> Vec<String> {
    let fault = |entry: &Entry| {
        let fault = column_fault(code, entry).map(str::to_owned);
        let fault = fault.or_else(|| blocked.fault(&entry.english))?;
        Some(format!("{}: {fault}", entry.word))
    };
    entries.iter().filter_map(fault).collect()
}

fn column_fault(code: &str, entry: &Entry) -> Option<&'static str> {
    if entry.english.is_empty() {
        (code != ENGLISH).then_some("its English is missing")
    } else if !is_tidy(&entry.english) {
        Some("its English has a stray space or a control character")
    } else if entry.english.contains([',', ';', '/']) {
        Some("its English is a key, so it must be one translation")
    } else {
        None
    }
}

/// Each `wanted` key that `entries` lack must have a row. One that several of them share may.
pub(super) fn row_faults(
    rows: &[Translation],
    entries: &[Entry],
    wanted: &BTreeSet<&str>,
    blocked: &Blocked,
) -> Vec<String> {
    let mut own: BTreeMap<&str, usize> = BTreeMap::new();
    for entry in entries {
        *own.entry(entry.key()).or_default() += 1;
    }
    let mut listed = BTreeSet::new();
    let mut faults = Vec::new();
    for Translation { key, word } in rows {
        let fault = if !listed.insert(key.as_str()) {
            Some("is a duplicate".to_owned())
        } else if own.get(key.as_str()) == Some(&1) {
            Some("is unused, as a word of this language has that key".to_owned())
        } else if !wanted.contains(key.as_str()) {
            Some("is unused, as no English or beginner word has that key".to_owned())
        } else {
            blocked.fault(word)
        };
        faults.extend(fault.map(|fault| format!("translations.tsv: {key}: {fault}")));
    }
    let missing = wanted.iter().filter(|&key| !own.contains_key(key) && !listed.contains(key));
    faults.extend(missing.map(|key| format!("translations.tsv: {key}: is missing")));
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(word: &str, vocabulary: &str, english: &str) -> Entry {
        Entry::parse(&format!("{word}\t\tA clue\t{vocabulary}\t\t{english}"), 0).unwrap()
    }

    #[test]
    fn each_fault_in_the_english_column_is_found() {
        let blocked = Blocked::load(ENGLISH).unwrap();
        let faults = |code, entry| column_faults(code, &[entry], &blocked);
        assert_eq!(faults("en", entry("bed", "beginner", "")), [""; 0]);
        assert_eq!(faults("de", entry("Ufer", "everyday", "bank (of a river)")), [""; 0]);
        for (code, entry, fault) in [
            ("de", entry("Ufer", "everyday", ""), "missing"),
            ("de", entry("Bett", "beginner", "bed "), "stray space"),
            ("de", entry("Ufer", "everyday", "bank, shore"), "one translation"),
            ("de", entry("Pils", "everyday", "beer"), "\"beer\" is blocked"),
        ] {
            let faults = faults(code, entry);
            assert!(faults.len() == 1 && faults[0].contains(fault), "{fault}: {faults:?}");
        }
    }

    #[test]
    fn the_rows_are_the_keys_that_the_language_lacks() {
        let entries = [
            entry("Bett", "beginner", "bed"),
            entry("alt", "beginner", "old"),
            entry("alte", "everyday", "old"),
        ];
        let blocked = Blocked::load("de").unwrap();
        let faults = |text: &str| {
            let rows: Vec<_> = text.lines().map(|line| Translation::parse(line).unwrap()).collect();
            row_faults(&rows, &entries, &["bed", "old", "owl"].into(), &blocked)
        };
        assert_eq!(faults("owl\tEule"), [""; 0]);
        assert_eq!(faults("old\talt (m), alte (f)\nowl\tEule"), [""; 0]);
        for (text, fault) in [
            ("", "owl: is missing"),
            ("owl\tEule\nowl\tKauz", "owl: is a duplicate"),
            ("owl\tEule\nbed\tBett", "bed: is unused"),
            ("owl\tEule\nfox\tFuchs", "fox: is unused"),
            ("owl\tBier", "\"bier\" is blocked"),
        ] {
            let faults = faults(text);
            assert!(faults.len() == 1 && faults[0].contains(fault), "{text}: {faults:?}");
        }
    }

    #[test]
    fn a_row_is_a_key_and_a_word() {
        for line in ["owl", "owl\t", "\tEule", "owl\tEule\tdie", "owl \tEule"] {
            assert!(Translation::parse(line).is_none(), "{line}");
        }
    }

    #[test]
    fn rows_are_sorted_by_key() {
        let rows =
            ["to be able\tkönnen", "to be\tsein"].map(|row| Translation::parse(row).unwrap());
        assert_eq!(sorted_text(&rows), "to be\tsein\nto be able\tkönnen\n");
    }
}
