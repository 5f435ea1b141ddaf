//! What the settings are called. An option's values stay English, and these are translated.

use std::path::Path;

use super::display_options::DisplayOptions;
use super::import_notes::list_name;
use crate::hangman::game::{Level, Mode, Topic};
use crate::hangman::words::{Vocabulary, topics};
use crate::i18n::{self, msg, printable};

pub fn title(display: DisplayOptions) -> String {
    if display.has_balloons { msg!("hangman-title-balloons") } else { msg!("hangman-title") }
}

pub fn mode(mode: Mode) -> String {
    match mode {
        Mode::Normal => msg!("hangman-way-normal"),
        Mode::Classic => msg!("hangman-way-classic"),
        Mode::Friend => msg!("hangman-way-friend"),
        Mode::Daily => msg!("hangman-way-daily"),
        Mode::Evil => msg!("hangman-way-evil"),
        Mode::Reverse => msg!("hangman-way-reverse"),
    }
}

pub fn level(level: Level) -> String {
    match level {
        Level::Easy => msg!("hangman-level-easy"),
        Level::Medium => msg!("hangman-level-medium"),
        Level::Hard => msg!("hangman-level-hard"),
    }
}

/// A built-in topic is given in the language of the messages.
pub fn topic(topic: &Topic) -> String {
    match topic.language {
        Some(_) => msg!("topic-name", topic = topic.name),
        None => printable(&topic.name),
    }
}

/// A topic as it is written into a list: a built-in one is in the language of its word.
pub fn topic_cell(topic: Option<&Topic>) -> String {
    match topic {
        Some(Topic { name, language: Some(language) }) => topics::name_in(language, name),
        Some(Topic { name, language: None }) => name.clone(),
        None => String::new(),
    }
}

/// The language of the words. `None` is the player's language folder, or else English.
pub fn language(code: Option<&str>) -> String {
    match (code, i18n::language_folder()) {
        (None, Some(folder)) => file_name(&folder),
        // A language may have only an alphabet, for the player's own list.
        (Some(code), _) if !i18n::languages().contains(&code) => code.to_owned(),
        _ => i18n::language_name(code.unwrap_or(i18n::ENGLISH)),
    }
}

pub fn file_name(path: &Path) -> String {
    printable(&list_name(path.file_name().map_or(path, Path::new)))
}

pub fn vocabulary(vocabulary: Vocabulary) -> String {
    match vocabulary {
        Vocabulary::Beginner => msg!("hangman-vocabulary-beginner"),
        Vocabulary::Everyday => msg!("hangman-vocabulary-everyday"),
        Vocabulary::Advanced => msg!("hangman-vocabulary-advanced"),
    }
}
