//! A word, with what its list says about it.

use std::fmt;

use crate::hangman::game::word::Unplayable;
use crate::hangman::game::{Letters, Word};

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

/// A tidy word as it is written, and what its list says about it. Any of that may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(Storage);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Storage {
    /// A line of a word file in the program. A game uses few of the thousands, so none is copied.
    BuiltIn { line: &'static str, is_english: bool },
    Owned {
        word: Box<str>,
        clue: Box<str>,
        topic: Box<str>,
        /// In a box, because a player's list may have millions of words and seldom has these.
        details: Option<Box<Details>>,
    },
}

/// What only some lists say about a word. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub vocabulary: Option<Vocabulary>,
    pub article: Box<str>,
    pub translation: Box<str>,
    pub other_answers: Box<[Box<str>]>,
}

/// The columns of a language's `easy.tsv`, `medium.tsv` and `hard.tsv`, in their order.
#[derive(Clone, Copy)]
enum Column {
    Word,
    Topic,
    Clue,
    Vocabulary,
    Article,
    English,
    OtherAnswers,
}

impl Column {
    fn of(self, line: &str) -> &str {
        line.split('\t').nth(self as usize).unwrap_or_default()
    }
}

impl Entry {
    pub fn new(word: &str, clue: &str, topic: &str, details: Details) -> Self {
        let details = (details != Details::default()).then(|| Box::new(details));
        Self(Storage::Owned { word: word.into(), clue: clue.into(), topic: topic.into(), details })
    }

    /// A line of a built-in language's word file.
    pub(super) fn built_in(line: &'static str, is_english: bool) -> Self {
        Self(Storage::BuiltIn { line, is_english })
    }

    /// A line of a word file in the player's language folder.
    pub(super) fn parse(line: &str, letters: Letters) -> Result<Self, Unplayable> {
        let word = Word::parse(Column::Word.of(line), letters)?;
        let details = Details {
            vocabulary: Vocabulary::named(Column::Vocabulary.of(line)),
            article: Column::Article.of(line).into(),
            translation: Column::English.of(line).into(),
            other_answers: answers_in(line).map(Box::from).collect(),
        };
        Ok(Self::new(word.written(), Column::Clue.of(line), Column::Topic.of(line), details))
    }

    /// The same entry with another clue.
    pub fn with_clue(&self, clue: &str) -> Self {
        let details = Details {
            vocabulary: self.vocabulary(),
            article: self.article().into(),
            translation: self.translation().into(),
            other_answers: self.other_answers().into_iter().map(Box::from).collect(),
        };
        Self::new(self.word(), clue, self.topic(), details)
    }

    pub fn word(&self) -> &str {
        match &self.0 {
            Storage::BuiltIn { line, .. } => Column::Word.of(line),
            Storage::Owned { word, .. } => word,
        }
    }

    pub fn clue(&self) -> &str {
        match &self.0 {
            Storage::BuiltIn { line, .. } => Column::Clue.of(line),
            Storage::Owned { clue, .. } => clue,
        }
    }

    pub fn topic(&self) -> &str {
        match &self.0 {
            Storage::BuiltIn { line, .. } => Column::Topic.of(line),
            Storage::Owned { topic, .. } => topic,
        }
    }

    pub fn vocabulary(&self) -> Option<Vocabulary> {
        match &self.0 {
            Storage::BuiltIn { line, .. } => Vocabulary::named(Column::Vocabulary.of(line)),
            Storage::Owned { details, .. } => details.as_ref()?.vocabulary,
        }
    }

    pub fn article(&self) -> &str {
        match &self.0 {
            Storage::BuiltIn { line, .. } => Column::Article.of(line),
            Storage::Owned { details, .. } => details.as_ref().map_or("", |own| &own.article),
        }
    }

    /// In a language's list, this is the word's English.
    pub fn translation(&self) -> &str {
        match &self.0 {
            Storage::BuiltIn { line, is_english } => match Column::English.of(line) {
                "" if *is_english => self.word(),
                english => english,
            },
            Storage::Owned { details, .. } => details.as_ref().map_or("", |own| &own.translation),
        }
    }

    pub fn other_answers(&self) -> Vec<&str> {
        match &self.0 {
            Storage::BuiltIn { line, .. } => answers_in(line).collect(),
            Storage::Owned { details, .. } => {
                details.iter().flat_map(|own| &own.other_answers).map(AsRef::as_ref).collect()
            }
        }
    }
}

fn answers_in(line: &str) -> impl Iterator<Item = &str> {
    Column::OtherAnswers.of(line).split_terminator('/')
}

/// The first columns of a line of a word file. Those that it lacks are empty.
pub(super) fn cells<const N: usize>(line: &str) -> [&str; N] {
    let mut cells = line.split('\t');
    std::array::from_fn(|_| cells.next().unwrap_or_default())
}
