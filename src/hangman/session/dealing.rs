//! From settings to the core's rules, and to the dealer of their rounds.

use std::path::PathBuf;
use std::rc::Rc;

use chrono::{Datelike, Local, NaiveDate};

use super::learning::Plan;
use super::progress::ProgressFile;
use super::source::{Selection, Source};
use crate::hangman::error::Error;
use crate::hangman::game::{
    Daily, Dealer, Deck, Level, Mode, Order, Rules, Secret, SpellingRules, Standing,
};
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
    new_words_a_day: Option<usize>,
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
            new_words_a_day: settings.new_words_a_day(),
            list_version: if settings.words.file.is_some() { list_version } else { 0 },
        }
    }
}

pub fn today() -> NaiveDate {
    Local::now().date_naive()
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
        Mode::Normal | Mode::Classic => match progress {
            Some(file) => dealer_by_plan(file, &select(source, settings)?, settings)?,
            None => Dealer::fair(deck(source, settings)?, rng),
        },
        Mode::Evil => Dealer::evil(deck(source, settings)?, rng),
        Mode::Daily => {
            let mut deck = deck(source, settings)?;
            let (word, rng) = daily::deal(&mut deck, today());
            Dealer::fair(Deck::new(Rc::clone(deck.words()), vec![word], Order::AsListed), rng)
        }
        Mode::Friend => Dealer::friend(source.language.letters(), rng),
        Mode::Reverse => Dealer::reverse(words::solver(&source.language)?, rng),
    })
}

fn deck(source: &Source, settings: &Settings) -> Result<Deck, Error> {
    let selection = select(source, settings)?;
    Ok(Deck::new(selection.words(settings.spell), selection.indices, order(settings)))
}

/// Deals due words, then new ones, and then the rest if the player asks for them.
fn dealer_by_plan(
    file: &ProgressFile,
    selection: &Selection,
    settings: &Settings,
) -> Result<Dealer, Error> {
    let Plan { due, new, later, standings } = Plan::new(file, selection, settings, today());
    let (due_count, new_count) = (due.len(), new.len());
    let indices = [due, new, later].concat();
    if indices.is_empty() {
        return Err(Error::NoNewWordsToday);
    }
    let deck = Deck::new(selection.words(settings.spell), indices, order(settings));
    let deck = deck.in_stages(due_count, new_count);
    let rng = rng::seeded(settings.seed);
    if !settings.spell {
        return Ok(Dealer::fair(deck, rng));
    }
    let standing = move |secret: &Secret| {
        standings.get(secret.word.written()).copied().unwrap_or(Standing::New)
    };
    Ok(Dealer::fair(deck.with_new_words_in_order(), rng).for_learner(standing))
}

fn select(source: &Source, settings: &Settings) -> Result<Selection, Error> {
    let selection = source.select(&settings.words, settings.level_to_play())?;
    if settings.clues && selection.entries().all(|entry| entry.clue().is_empty()) {
        return Err(Error::NoClues);
    }
    Ok(selection)
}

fn order(settings: &Settings) -> Order {
    if settings.words.in_order { Order::AsListed } else { Order::Shuffled }
}
