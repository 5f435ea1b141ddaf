//! Which letters are valid guesses.

use unicode_script::{Script, UnicodeScript};

/// The letters a-z, and all letters of each script in which the words go beyond those.
///
/// Whole scripts count, since refusing only the letters that no word has would be a free hint.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Alphabet {
    scripts: Vec<Script>,
}

impl Alphabet {
    /// Widens the alphabet so that `word` can be won.
    pub(super) fn admit(&mut self, word: &str) {
        if word.is_ascii() {
            return;
        }
        for script in word.chars().filter(|c| !c.is_ascii()).map(|c| c.script()) {
            if !self.scripts.contains(&script) {
                self.scripts.push(script);
            }
        }
    }

    pub(super) fn has(&self, letter: char) -> bool {
        letter.is_ascii_lowercase() || !letter.is_ascii() && self.scripts.contains(&letter.script())
    }

    pub(super) fn is_a_to_z(&self) -> bool {
        self.scripts.is_empty()
    }
}
