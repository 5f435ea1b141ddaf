//! All that the command line and the menu can choose, as one value.

use std::path::PathBuf;

use crate::hangman::game::{CLASSIC_LIVES, Level, MOST_LIVES, Mode, Rounds, TeamNames, Topic};
use crate::hangman::import;
use crate::hangman::words::{Language, Vocabulary, topics};

pub const NEW_WORDS_A_DAY: usize = 10;

/// One game. `None` stands for an option's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[allow(clippy::struct_excessive_bools, reason = "each is an option of its own")]
pub struct Settings {
    pub mode: Mode,
    pub words: WordChoice,
    pub lives: Option<u8>,
    pub picture: Option<Picture>,
    /// Each word is spelled first, and only then guessed.
    pub spell: bool,
    pub clues: bool,
    pub hide_topic: bool,
    pub instant: bool,
    pub speak: Option<Speak>,
    pub rounds: Option<Rounds>,
    pub save_missed: Option<PathBuf>,
    pub teams: Option<TeamNames>,
    pub progress: Option<PathBuf>,
    pub new_words: Option<usize>,
    pub seed: Option<u64>,
}

/// Which words are played, and in which order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WordChoice {
    pub language: Option<String>,
    pub level: Option<Level>,
    pub vocabulary: Option<Vocabulary>,
    /// As the player named them. With none, all topics are played.
    pub topics: Vec<String>,
    pub min_length: Option<usize>,
    pub max_length: Option<usize>,
    pub file: Option<PathBuf>,
    pub reading: import::Options,
    pub in_order: bool,
}

/// What shows the lives that are left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Picture {
    #[default]
    Gallows,
    Balloons,
    None,
}

/// When the word is said aloud.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Speak {
    /// As the round begins, for dictation.
    Before,
    After,
}

impl Settings {
    /// The lives that each round starts with.
    pub fn lives(&self) -> u8 {
        self.lives.unwrap_or(if self.mode == Mode::Classic { CLASSIC_LIVES } else { MOST_LIVES })
    }

    /// The most new words that a day may bring. `None` in a game that teaches no words.
    pub fn new_words_a_day(&self) -> Option<usize> {
        (self.spell && self.progress.is_some()).then(|| self.new_words.unwrap_or(NEW_WORDS_A_DAY))
    }

    pub fn picture(&self) -> Picture {
        self.picture.unwrap_or_default()
    }

    /// The level that is played. `None` is all of them.
    pub fn level_to_play(&self) -> Option<Level> {
        self.words.level.or((!self.spans_levels()).then_some(Level::Medium))
    }

    /// Whether all levels are played unless one is chosen. A learner's first words are of all.
    pub fn spans_levels(&self) -> bool {
        let WordChoice { topics, vocabulary, file, .. } = &self.words;
        let is_learning = self.mode == Mode::Normal && self.spell && self.progress.is_some();
        is_learning || !topics.is_empty() || vocabulary.is_some() || file.is_some()
    }
}

impl WordChoice {
    /// The topics that the player means, as the list that is played has them.
    pub fn meant_topics(&self) -> Vec<Topic> {
        let language = Language::chosen(self.language.as_deref()).ok();
        let language = language.and_then(|language| language.built_in_code());
        let language = language.filter(|_| self.file.is_none());
        let mut names = Vec::new();
        for name in &self.topics {
            let meant = if language.is_some() { topics::meant_by(name) } else { Vec::new() };
            if meant.is_empty() {
                names.push(name.as_str());
            }
            names.extend(meant);
        }
        names.into_iter().map(|name| Topic { name: name.to_owned(), language }).collect()
    }
}
