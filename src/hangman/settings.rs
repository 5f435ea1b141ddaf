//! All that the command line and the menu can choose, as one value.

use std::fmt;
use std::path::{Path, PathBuf};

use super::import;
use super::mode::Mode;
use super::picture::Picture;
use super::teams::TeamNames;
use super::words::{Level, Vocabulary};

pub(super) const MOST_LIVES: u8 = 10;
const CLASSIC_LIVES: u8 = 11;

/// The length of a lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rounds {
    Count(usize),
    /// Each word once.
    All,
}

/// Which words are played, and in which order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WordChoice {
    pub(super) language: Option<String>,
    pub(super) level: Option<Level>,
    pub(super) vocabulary: Option<Vocabulary>,
    pub(super) topic: Option<String>,
    pub(super) min_length: Option<usize>,
    pub(super) max_length: Option<usize>,
    pub(super) file: Option<PathBuf>,
    pub(super) reading: import::Options,
    pub(super) in_order: bool,
}

/// One game. `None` stands for an option's default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Settings {
    pub(super) mode: Mode,
    pub(super) words: WordChoice,
    pub(super) lives: Option<u8>,
    pub(super) picture: Picture,
    pub(super) clues: bool,
    pub(super) instant: bool,
    pub(super) rounds: Option<Rounds>,
    pub(super) save_missed: Option<PathBuf>,
    pub(super) teams: Option<TeamNames>,
    pub(super) seed: Option<u64>,
}

impl Rounds {
    /// Reads `all` or a number above 0.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let count = text.parse().ok().filter(|&count| count > 0).map(Self::Count);
        count.or(text.eq_ignore_ascii_case("all").then_some(Self::All))
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(formatter),
            Self::All => formatter.write_str("all"),
        }
    }
}

impl WordChoice {
    /// Whether all levels are played unless one is chosen.
    pub(super) fn spans_levels(&self) -> bool {
        self.topic.is_some() || self.vocabulary.is_some() || self.file.is_some()
    }
}

impl Settings {
    /// The lives that each round starts with.
    pub(super) fn lives(&self) -> u8 {
        self.lives.unwrap_or(if self.mode == Mode::Classic { CLASSIC_LIVES } else { MOST_LIVES })
    }

    /// The level that is played. `None` is all of them.
    pub(super) fn level(&self) -> Option<Level> {
        let has_default = self.mode.deals_words() && !self.words.spans_levels();
        self.words.level.or(has_default.then_some(Level::Medium))
    }

    /// A lesson starts from the top of its list. Other changes keep the place in it.
    pub(super) fn needs_other_words_than(&self, old: &Self) -> bool {
        let starts_lesson = self.rounds.is_some() && self.rounds != old.rounds;
        (self.mode, &self.words) != (old.mode, &old.words)
            || starts_lesson && self.mode.deals_words()
    }

    /// These settings, without those that would have no effect in their mode.
    pub(super) fn in_effect(mut self) -> Self {
        let mode = self.mode;
        if !mode.takes_filters() {
            let level = self.words.level.filter(|_| mode.deals_words());
            self.words = WordChoice { language: self.words.language, level, ..<_>::default() };
        }
        self.words.in_order &= mode != Mode::Evil;
        self.clues &= mode.has_clues();
        self.rounds = (self.rounds)
            .filter(|&rounds| mode.has_lessons() && (mode.deals_words() || rounds != Rounds::All));
        self.save_missed = self.save_missed.filter(|_| self.rounds.is_some());
        match mode {
            Mode::Classic => (self.lives, self.picture) = (None, Picture::default()),
            Mode::Daily => self.seed = None,
            Mode::Reverse => (self.teams, self.instant) = (None, false),
            Mode::Normal | Mode::Friend | Mode::Evil => {}
        }
        self
    }

    /// The arguments that give this game.
    pub(super) fn arguments(&self) -> Vec<String> {
        let words = &self.words;
        let path = |path: &Path| path.display().to_string();
        let with_values = [
            ("--language", words.language.clone()),
            ("--words", words.file.as_deref().map(path)),
            ("--topic", words.topic.clone()),
            ("--vocabulary", words.vocabulary.map(|vocabulary| vocabulary.to_string())),
            ("-d", words.level.map(|level| level.to_string())),
            ("-m", words.min_length.map(|length| length.to_string())),
            ("-M", words.max_length.map(|length| length.to_string())),
            ("--lives", self.lives.map(|lives| lives.to_string())),
            ("--picture", (self.picture == Picture::Balloons).then(|| "balloons".to_owned())),
            ("--rounds", self.rounds.map(|rounds| rounds.to_string())),
            ("--save-missed", self.save_missed.as_deref().map(path)),
            ("--teams", self.teams.as_ref().map(|teams| teams.join(","))),
            ("--seed", self.seed.map(|seed| seed.to_string())),
        ];
        let with_values = with_values.into_iter().flat_map(|(option, value)| match value {
            // On its own, such a value would be read as an option.
            Some(value) if value.starts_with('-') => vec![format!("{option}={value}")],
            Some(value) => vec![option.to_owned(), value],
            None => Vec::new(),
        });
        let flags =
            [("--in-order", words.in_order), ("--clues", self.clues), ("--instant", self.instant)];
        let flags =
            flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.to_owned());
        let mode = self.mode.option().map(str::to_owned);
        mode.into_iter().chain(with_values).chain(words.reading.arguments()).chain(flags).collect()
    }
}
