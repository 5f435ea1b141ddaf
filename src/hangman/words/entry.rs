//! A word, with what its list says about it.

use std::fmt;

/// How early a learner meets a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Vocabulary {
    Beginner,
    Everyday,
    Advanced,
}

impl Vocabulary {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Everyday, Self::Advanced];

    /// The vocabulary of this name, in capitals or not.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|vocabulary| vocabulary.name().eq_ignore_ascii_case(name))
    }

    fn name(self) -> &'static str {
        ["beginner", "everyday", "advanced"][self as usize]
    }
}

impl fmt::Display for Vocabulary {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

/// A tidy word as it is written. Its clue and its topic may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub word: Box<str>,
    pub clue: Box<str>,
    pub topic: Box<str>,
    /// In a box, because a player's list may have millions of words and seldom has these.
    details: Option<Box<Details>>,
}

/// What only some lists say about a word. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub vocabulary: Option<Vocabulary>,
    pub article: Box<str>,
    /// In a built-in list, this is the word's English.
    pub translation: Box<str>,
    pub other_answers: Box<[Box<str>]>,
}

impl Entry {
    pub fn new(word: &str, clue: &str, topic: &str, details: Details) -> Self {
        let details = (details != Details::default()).then(|| Box::new(details));
        Self { word: word.into(), clue: clue.into(), topic: topic.into(), details }
    }

    /// Reads a line of a language's `easy.tsv`, `medium.tsv` or `hard.tsv`.
    pub(super) fn of_line(line: &str, is_english: bool) -> Self {
        let [word, topic, clue, vocabulary, article, english, other_answers] = cells(line);
        let details = Details {
            vocabulary: Vocabulary::named(vocabulary),
            article: article.into(),
            translation: if is_english && english.is_empty() { word } else { english }.into(),
            other_answers: other_answers.split_terminator('/').map(Box::from).collect(),
        };
        Self::new(word, clue, topic, details)
    }

    pub fn vocabulary(&self) -> Option<Vocabulary> {
        self.details.as_ref()?.vocabulary
    }

    pub fn article(&self) -> &str {
        self.details.as_ref().map_or("", |details| &details.article)
    }

    pub fn translation(&self) -> &str {
        self.details.as_ref().map_or("", |details| &details.translation)
    }

    pub fn other_answers(&self) -> &[Box<str>] {
        self.details.as_ref().map_or(&[], |details| &details.other_answers)
    }
}

/// The first columns of a line of a word file. Those that it lacks are empty.
pub(super) fn cells<const N: usize>(line: &str) -> [&str; N] {
    let mut cells = line.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}
