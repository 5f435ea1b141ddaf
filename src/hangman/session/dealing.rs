//! From settings to the core's rules, and to the dealer of their rounds.

use std::path::PathBuf;
use std::rc::Rc;

use jiff::civil::Date;

use super::progress::ProgressFile;
use super::source::Source;
use crate::hangman::error::Error;
use crate::hangman::game::{Daily, Dealer, Deck, Level, Mode, Order, Rules, SpellingRules};
use crate::hangman::settings::options::HIDE_TOPIC;
use crate::hangman::settings::{Settings, Speak, WordChoice};
use crate::hangman::words::{self, daily};
use crate::rng;

/// All that decides which words come. While it is the same, so is the dealer, which keeps its place.
#[derive(PartialEq)]
pub struct DealerKey {
    mode: Mode,
    pub words: WordChoice,
    seed: Option<u64>,
    progress: Option<PathBuf>,
    /// A list that is read again may have been edited, so it counts as another.
    list_version: usize,
}

impl DealerKey {
    pub fn new(settings: &Settings, list_version: usize) -> Self {
        Self {
            // The classic game draws from the same deck as the normal one.
            mode: if settings.mode == Mode::Classic { Mode::Normal } else { settings.mode },
            words: settings.words.clone(),
            seed: settings.seed,
            progress: settings.progress.clone(),
            list_version: if settings.words.file.is_some() { list_version } else { 0 },
        }
    }
}

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The rules of `settings`, with rounds from the flow's dealer of this number.
pub fn rules(settings: &Settings, dealer: usize) -> Rules {
    let daily = (settings.mode == Mode::Daily).then(today).map(|date| Daily {
        year: date.year(),
        month: date.month(),
        day: date.day(),
        level: settings.words.level.unwrap_or(Level::Medium),
    });
    Rules {
        mode: settings.mode,
        dealer,
        lives: settings.lives(),
        shows_clue: settings.clues,
        shows_topic: HIDE_TOPIC.applies_to(settings) && !settings.hide_topic,
        rounds: settings.rounds,
        teams: settings.teams.clone(),
        daily,
        spelling: settings.spell.then(|| SpellingRules {
            is_dictated: settings.speak == Some(Speak::Before),
            repeats_missed: settings.progress.is_some(),
        }),
    }
}

/// Its generator starts from the seed, so the menu gives the same game as the command line.
pub fn dealer(
    source: &Source,
    settings: &Settings,
    progress: Option<&ProgressFile>,
) -> Result<Dealer, Error> {
    let rng = rng::seeded(settings.seed);
    Ok(match settings.mode {
        Mode::Normal | Mode::Classic => Dealer::fair(deck(source, settings, progress)?, rng),
        Mode::Evil => Dealer::evil(deck(source, settings, None)?, rng),
        Mode::Daily => {
            let mut deck = deck(source, settings, None)?;
            let (word, rng) = daily::deal(&mut deck, today());
            Dealer::fair(Deck::new(Rc::clone(deck.words()), vec![word], Order::AsListed), rng)
        }
        Mode::Friend => Dealer::friend(source.language.letters(), rng),
        Mode::Reverse => Dealer::reverse(words::solver(&source.language)?, rng),
    })
}

fn deck(
    source: &Source,
    settings: &Settings,
    progress: Option<&ProgressFile>,
) -> Result<Deck, Error> {
    let selection = source.select(&settings.words, settings.words.level_to_play())?;
    if settings.clues && selection.entries().all(|entry| entry.clue.is_empty()) {
        return Err(Error::NoClues);
    }
    let order = if settings.words.in_order { Order::AsListed } else { Order::Shuffled };
    let Some(stages) = progress.map(|file| file.stages(&selection, today())) else {
        return Ok(Deck::new(Rc::new(selection.list), selection.indices, order));
    };
    let (due, new) = (stages.due.len(), stages.new.len());
    let indices = [stages.due, stages.new, stages.later].concat();
    Ok(Deck::new(Rc::new(selection.list), indices, order).in_stages(due, new))
}
