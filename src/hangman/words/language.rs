//! The words of a language: from a folder of words/ that is built in, or from the player's folder.

use std::borrow::Cow;
use std::path::PathBuf;

use super::entry::Entry;
use super::level::Proportions;
use super::list::WordList;
use crate::hangman::game::{Alphabet, Letters, Level, Word};
use crate::i18n::{self, ENGLISH};

pub(super) const LEVEL_FILES: [&str; Level::ALL.len()] = ["easy.tsv", "medium.tsv", "hard.tsv"];

#[derive(Debug)]
pub enum LanguageError {
    Unknown(String),
    /// Only its letters are known.
    NoWords(String),
    Unreadable(i18n::Error),
    BadLine {
        file: &'static str,
        line: String,
    },
}

#[derive(Clone, Debug)]
pub struct Language {
    code: &'static str,
    letters: Letters,
    folder: Option<PathBuf>,
}

impl Language {
    /// The language of `--language`. The player's folder gives the words unless that has its own.
    pub fn chosen(code: Option<&str>) -> Result<Self, LanguageError> {
        let language = Self::of(code.unwrap_or(ENGLISH))?;
        let folder = i18n::language_folder().filter(|_| code.is_none() || !language.has_words());
        Ok(Self { folder, ..language })
    }

    /// A language as it is built in.
    pub fn of(code: &str) -> Result<Self, LanguageError> {
        let known = Self::codes().into_iter().find(|&known| known == code);
        let code = known.ok_or_else(|| LanguageError::Unknown(code.to_owned()))?;
        Ok(Self { code, letters: Letters::of(code).unwrap_or_default(), folder: None })
    }

    pub fn english() -> Self {
        Self { code: ENGLISH, letters: Letters::default(), folder: None }
    }

    /// The languages that have words of their own, English first.
    pub fn built_in() -> impl Iterator<Item = &'static str> {
        let has_words = |code: &&str| i18n::built_in(code, LEVEL_FILES[0]).is_some();
        i18n::languages().iter().copied().filter(has_words)
    }

    /// All that `--language` takes: those that are built in, then those that have only letters.
    pub fn codes() -> Vec<&'static str> {
        let built_in = i18n::languages();
        built_in
            .iter()
            .copied()
            .chain(Letters::codes().filter(|code| !built_in.contains(code)))
            .collect()
    }

    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Its code, unless its words come from the player's folder.
    pub fn built_in_code(&self) -> Option<&'static str> {
        self.folder.is_none().then_some(self.code)
    }

    pub fn letters(&self) -> Letters {
        self.letters
    }

    pub fn has_words(&self) -> bool {
        self.folder.is_some() || Self::built_in().any(|code| code == self.code)
    }

    pub fn words(&self) -> Result<WordList, LanguageError> {
        let mut alphabet = Alphabet::new(self.letters);
        let is_english = self.built_in_code() == Some(ENGLISH);
        let texts =
            LEVEL_FILES.iter().map(|file| self.file(file)).collect::<Result<Vec<_>, _>>()?;
        let mut entries = Vec::with_capacity(texts.iter().map(|text| text.lines().count()).sum());
        let mut levels = Vec::new();
        for ((level, file), text) in Level::ALL.into_iter().zip(LEVEL_FILES).zip(&texts) {
            match text {
                // `cargo lab words --check` has validated what is built in.
                Cow::Borrowed(text) => {
                    entries.extend(text.lines().map(|line| Entry::built_in(line, is_english)));
                }
                Cow::Owned(text) => {
                    for line in text.lines().filter(|line| !line.is_empty()) {
                        let entry = Entry::parse(line, self.letters)
                            .map_err(|_| LanguageError::BadLine { file, line: line.to_owned() })?;
                        alphabet.admit(&Word::from_tidy(entry.word(), self.letters));
                        entries.push(entry);
                    }
                }
            }
            levels.resize(entries.len(), level);
        }
        Ok(WordList::with_levels(entries, levels, alphabet, self.built_in_code()))
    }

    /// A language without words has no proportions either, and borrows the English ones.
    pub fn proportions(&self) -> Result<Proportions, LanguageError> {
        let file = "letters.tsv";
        let text = if self.has_words() { self.file(file) } else { Self::english().file(file) }?;
        Proportions::parse(&text, self.letters)
            .map_err(|line| LanguageError::BadLine { file, line: line.to_owned() })
    }

    /// The wider list that the solver knows.
    pub fn solver_words(&self) -> Result<Cow<'static, str>, LanguageError> {
        self.file("solver.txt")
    }

    fn file(&self, name: &str) -> Result<Cow<'static, str>, LanguageError> {
        match &self.folder {
            Some(folder) => i18n::read_language_file(&folder.join(name))
                .map(Cow::Owned)
                .map_err(LanguageError::Unreadable),
            None => i18n::built_in(self.code, name)
                .map(Cow::Borrowed)
                .ok_or_else(|| LanguageError::NoWords(self.code.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::import::fuzzing::assert_all_can_be_won;

    #[test]
    fn every_built_in_word_can_be_won() {
        for code in Language::built_in() {
            let list = Language::of(code).unwrap().words().unwrap();
            assert!(list.entries().len() >= 2000, "{code}");
            assert_all_can_be_won(&list);
        }
    }

    #[test]
    fn an_unknown_language_is_told_the_known_ones() {
        let said = Language::of("xx").unwrap_err().to_string();
        assert!(
            said.starts_with("there is no language \"xx\"; the languages are en, de, "),
            "{said}"
        );
    }
}
