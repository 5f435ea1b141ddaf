//! Tips for a wrong command line, where we know better than clap what was meant.

use std::path::Path;

use clap::error::{ContextKind, ErrorKind};

use super::export::{EXPORT, LINK};
use super::options::{self, CLUES, DIFFICULTY, LIVES, ROUNDS, TEAMS, TOPIC, WORDS};
use super::setting::{Setting, Takes};
use crate::i18n::{self, msg};

/// How alike two names must be for one to be offered for the other. clap uses the same measure.
const SIMILAR: f64 = 0.8;

/// Words that people try, with the option that they are looking for.
const OTHER_NAMES: [(&[&str], &str); 9] = [
    (&["help", "?", "/?"], "help"),
    (&["version"], "version"),
    (&["level", "levels"], DIFFICULTY.name),
    (&["hint", "hints", "clue"], CLUES.name),
    (&["file", "wordlist", "word-list", "dictionary"], WORDS.name),
    (&["category", "theme"], TOPIC.name),
    (&["tries", "attempts", "guesses"], LIVES.name),
    (&["lesson"], ROUNDS.name),
    (&["match", "players"], TEAMS.name),
];

pub(super) fn for_error(error: &clap::Error) -> Option<String> {
    let given = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidArg))?;
    let given = given.to_string();
    match error.kind() {
        ErrorKind::ArgumentConflict if [EXPORT, LINK].contains(&given.as_str()) => {
            Some(msg!("homework-options-last"))
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            Some(msg!("usage-similar", name = meaning(&given)?))
        }
        _ => None,
    }
}

/// The one of `names` that `typed` is probably a misspelling of.
pub fn most_like<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let scores = names.into_iter().map(|name| (strsim::jaro(typed, name), name));
    let (score, best) = scores.max_by(|one, other| one.0.total_cmp(&other.0))?;
    (score > SIMILAR).then_some(best)
}

/// The arguments that `given` probably stands for.
fn meaning(given: &str) -> Option<String> {
    let word = given.trim_start_matches('-').to_lowercase();
    if let Some((_, name)) = OTHER_NAMES.iter().find(|(names, _)| names.contains(&word.as_str())) {
        return Some(format!("--{name}"));
    }
    if let Some(code) = i18n::language_called(&word) {
        return Some(format!("--{} {code}", options::LANGUAGE.name));
    }
    if let Some(setting) = options::all().find(|setting| offers(setting, &word)) {
        return Some(format!("--{} {word}", setting.name));
    }
    if given != format!("--{word}") && options::all().any(|setting| setting.name == word) {
        return Some(format!("--{word}"));
    }
    let is_file_name = Path::new(given).extension().is_some() && !given.starts_with('-');
    is_file_name.then(|| format!("--{} {given}", WORDS.name))
}

fn offers(setting: &Setting, word: &str) -> bool {
    match setting.takes {
        Takes::OneOf(_, values) | Takes::Many(_, values) => {
            values().iter().any(|value| value == word)
        }
        _ => false,
    }
}
