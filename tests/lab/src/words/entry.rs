//! The lines of a language's `easy.tsv`, `medium.tsv` and `hard.tsv`.

use anyhow::{Context, Result};
use xtask::tools;

pub const LEVELS: [&str; 3] = ["easy", "medium", "hard"];
pub const VOCABULARIES: [&str; 3] = ["beginner", "everyday", "advanced"];

#[derive(Clone, Debug)]
pub struct Entry {
    pub word: String,
    pub topic: String,
    pub clue: String,
    pub vocabulary: String,
    pub article: String,
    /// The word in English, for the sense of the clue.
    pub english: String,
    /// The file that it was found in, as an index into `LEVELS`.
    pub level: usize,
}

impl Entry {
    pub fn parse(line: &str, level: usize) -> Option<Self> {
        let mut columns = line.split('\t').map(str::to_owned);
        let entry = Self {
            word: columns.next()?,
            topic: columns.next()?,
            clue: columns.next()?,
            vocabulary: columns.next()?,
            article: columns.next().unwrap_or_default(),
            english: columns.next().unwrap_or_default(),
            level,
        };
        columns.next().is_none().then_some(entry)
    }

    pub fn line(&self) -> String {
        let Self { word, topic, clue, vocabulary, article, english, .. } = self;
        let line = format!("{word}\t{topic}\t{clue}\t{vocabulary}\t{article}\t{english}");
        format!("{}\n", line.trim_end_matches('\t'))
    }

    pub fn is_beginner(&self) -> bool {
        self.vocabulary == "beginner"
    }

    /// What links the word to the other languages. An English word may be its own key.
    pub fn key(&self) -> &str {
        if self.english.is_empty() { &self.word } else { &self.english }
    }
}

pub fn path(code: &str, level: usize) -> String {
    format!("words/{code}/{}.tsv", LEVELS[level])
}

/// Every entry of a built-in language.
pub fn load(code: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for level in 0..LEVELS.len() {
        let path = path(code, level);
        for (number, line) in (1..).zip(tools::read(&path)?.lines()) {
            entries.push(Entry::parse(line, level).with_context(|| {
                format!(
                    "{path}:{number}: expected word, topic, clue, vocabulary and perhaps article \
                     and English, separated by tabs"
                )
            })?);
        }
    }
    Ok(entries)
}

/// The runs of letters in a text, in lower case.
pub(super) fn tokens(text: &str) -> Vec<String> {
    let tokens = text.split(|c: char| !c.is_alphabetic()).filter(|token| !token.is_empty());
    tokens.map(str::to_lowercase).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_has_four_to_six_columns() {
        let line = |text| Entry::parse(text, 0).map(|entry| entry.line());
        assert_eq!(line("cat\t\tA"), None);
        assert_eq!(line("cat\t\tA\tx\t\t").unwrap(), "cat\t\tA\tx\n");
        assert_eq!(line("ir\t\tA\tx\t\tto go").unwrap(), "ir\t\tA\tx\t\tto go\n");
        assert_eq!(line("Ei\t\tA\tx\tdas\tegg\tmore"), None);
    }
}
