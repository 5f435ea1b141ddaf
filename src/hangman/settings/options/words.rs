//! The options that choose the words.

use super::shown::{all, default_and};
use crate::hangman::error::Error;
use crate::hangman::game::{Level, Mode};
use crate::hangman::settings::chosen::Settings;
use crate::hangman::settings::parsers::{self, named, names};
use crate::hangman::settings::setting::{Details, Editor, MenuPage, MenuRow, Setting, Takes, Task};
use crate::hangman::settings::value::{many, one, path};
use crate::hangman::wording;
use crate::hangman::words::{Vocabulary, topics};
use crate::i18n::msg;

pub const ALL: &[Setting] = &[WORDS, TOPIC, VOCABULARY, DIFFICULTY, MIN_LENGTH, MAX_LENGTH];

/// The ways to play in which the player chooses the words.
pub const WITH_CHOSEN_WORDS: &[Mode] = &[Mode::Normal, Mode::Classic, Mode::Evil];

pub const WORDS: Setting = Setting {
    name: "words",
    takes: Takes::File,
    field: |settings| path(&mut settings.words.file),
    help: || msg!("hangman-help-words"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-word-list"),
        shown: |settings| match &settings.words.file {
            Some(path) => wording::file_name(path),
            None => msg!("hangman-menu-built-in"),
        },
        editor: Editor::WordList,
    }),
    details: Details { short: Some('w'), ..Details::NONE },
};

pub const TOPIC: Setting = Setting {
    name: "topic",
    takes: Takes::Many("TOPIC", || topics::all().map(str::to_owned).collect()),
    field: |settings| many(&mut settings.words.topics, |text| Ok(parsers::topic(text))),
    help: || msg!("hangman-help-topic"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-topic"),
        shown: |settings| match &settings.words.meant_topics()[..] {
            [] => all(),
            [topic] => wording::topic(topic),
            several => msg!("hangman-menu-topics", count = several.len()),
        },
        editor: Editor::Topics,
    }),
    details: Details { short: Some('t'), ..Details::IN_SHORT_HELP },
};

pub const VOCABULARY: Setting = Setting {
    name: "vocabulary",
    takes: Takes::OneOf("LEVEL", || names(&Vocabulary::ALL)),
    field: |settings| one(&mut settings.words.vocabulary, |text| named(&Vocabulary::ALL, text)),
    help: || msg!("hangman-help-vocabulary"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Learn(MenuRow {
        label: || msg!("hangman-menu-vocabulary"),
        shown: |settings| settings.words.vocabulary.map_or_else(all, wording::vocabulary),
        // Few lists of a player's own say this of their words.
        editor: Editor::Choose(|settings| {
            match (&settings.words.file, settings.words.vocabulary) {
                (Some(_), None) => Vec::new(),
                _ => default_and(Vocabulary::ALL),
            }
        }),
    }),
    details: Details::NONE,
};

pub const DIFFICULTY: Setting = Setting {
    name: "difficulty",
    takes: Takes::OneOf("LEVEL", || names(&Level::ALL)),
    field: |settings| one(&mut settings.words.level, |text| named(&Level::ALL, text)),
    help: || msg!("hangman-help-difficulty"),
    modes: &[Mode::Normal, Mode::Classic, Mode::Evil, Mode::Daily],
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-level"),
        shown: |settings| settings.level_to_play().map_or_else(all, wording::level),
        editor: Editor::Choose(|settings| {
            let levels = Level::ALL.map(|level| Some(level.to_string()));
            levels.into_iter().chain(settings.spans_levels().then_some(None)).collect()
        }),
    }),
    details: Details { short: Some('d'), ..Details::IN_SHORT_HELP },
};

const MIN_LENGTH: Setting = Setting {
    name: "min-length",
    takes: Takes::Number,
    field: |settings| one(&mut settings.words.min_length, parsers::minimum_length),
    help: || msg!("hangman-help-min"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::More(MenuRow {
        label: || msg!("hangman-menu-shortest"),
        shown: |settings| length(settings.words.min_length),
        editor: LENGTH_EDITOR,
    }),
    details: Details {
        short: Some('m'),
        alias: Some("minimum-length"),
        check: check_lengths,
        ..Details::IN_SHORT_HELP
    },
};

const MAX_LENGTH: Setting = Setting {
    name: "max-length",
    takes: Takes::Number,
    field: |settings| one(&mut settings.words.max_length, parsers::length),
    help: || msg!("hangman-help-max"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::More(MenuRow {
        label: || msg!("hangman-menu-longest"),
        shown: |settings| length(settings.words.max_length),
        editor: LENGTH_EDITOR,
    }),
    details: Details {
        short: Some('M'),
        alias: Some("maximum-length"),
        check: check_lengths,
        ..Details::NONE
    },
};

const LENGTH_EDITOR: Editor =
    Editor::ChooseOrAsk(|_| default_and(3..=12), || msg!("hangman-menu-ask-length"));

fn length(letters: Option<usize>) -> String {
    match letters {
        Some(count) => msg!("hangman-menu-letters", count = count),
        None => msg!("hangman-menu-any-length"),
    }
}

fn check_lengths(settings: &Settings) -> Result<(), Error> {
    match (settings.words.min_length, settings.words.max_length) {
        (Some(min), Some(max)) if min > max => Err(Error::MinAboveMax { min, max }),
        _ => Ok(()),
    }
}
