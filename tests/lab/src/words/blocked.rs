//! A language's `blocked.txt`: the words that a teacher could not project.

use std::collections::HashSet;

use anyhow::{Context, Result};
use xtask::tools;

use super::ENGLISH;
use super::entry::tokens;

pub(super) struct Blocked {
    /// Endings are known only for English.
    is_english: bool,
    /// Kept even from the solver's list.
    offensive: HashSet<String>,
    unfit: HashSet<String>,
}

impl Blocked {
    pub(super) fn load(code: &str) -> Result<Self> {
        Self::parse(code, &tools::read(format!("words/{code}/blocked.txt"))?)
    }

    pub(super) fn parse(code: &str, text: &str) -> Result<Self> {
        let (unfit, offensive) =
            text.split_once("[offensive]").context("blocked.txt has no [offensive] part")?;
        let words = |part: &str| {
            let lines = part.lines().filter(|line| !line.starts_with('#'));
            lines.flat_map(str::split_whitespace).map(str::to_owned).collect::<HashSet<_>>()
        };
        Ok(Self {
            is_english: code == ENGLISH,
            offensive: words(offensive).iter().map(|word| rot13(word)).collect(),
            unfit: words(unfit),
        })
    }

    pub(super) fn is_offensive(&self, word: &str) -> bool {
        self.is_listed(&self.offensive, word)
    }

    /// Names the first blocked word of a text.
    pub(super) fn fault(&self, text: &str) -> Option<String> {
        let is_blocked =
            |word: &String| self.is_offensive(word) || self.is_listed(&self.unfit, word);
        tokens(text).into_iter().find(is_blocked).map(|word| format!("\"{word}\" is blocked"))
    }

    fn is_listed(&self, list: &HashSet<String>, word: &str) -> bool {
        let listed_without =
            |ending: &&str| word.strip_suffix(*ending).is_some_and(|base| list.contains(base));
        // On a short word the other endings make innocent ones, such as "spices".
        ["", "s"].iter().any(listed_without)
            || self.is_english
                && word.len() > 6
                && ["es", "d", "ed", "ing"].iter().any(listed_without)
    }
}

fn rot13(word: &str) -> String {
    let turn = |c: char| match u8::try_from(c) {
        Ok(byte @ b'a'..=b'z') => char::from(b'a' + (byte - b'a' + 13) % 26),
        _ => c,
    };
    word.chars().map(turn).collect()
}
