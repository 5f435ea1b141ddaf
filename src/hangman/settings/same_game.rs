//! The command line that gives the same game as the menu.

use std::path::PathBuf;

use super::chosen::Settings;
use super::options;
use super::setting::Takes;
use crate::i18n::{self, msg, printable};

/// What to type in a shell for this game, with its messages in the present language.
pub fn same_game(settings: &Settings) -> String {
    let is_typed = |path: &PathBuf| path.as_os_str().is_empty();
    let file = settings.words.file.as_ref();
    if file.is_some_and(|path| is_typed(path) || !settings.words.reading.fits_command_line()) {
        return msg!("hangman-table-save-first");
    }
    let mut words = vec!["hangman".to_owned()];
    words.extend(arguments(settings));
    let messages = i18n::chosen().unwrap_or(i18n::ENGLISH);
    let language = settings.words.language.as_deref();
    let with_messages = language.filter(|code| i18n::languages().contains(code));
    if messages != with_messages.unwrap_or(i18n::ENGLISH) {
        words.extend(["--interface", messages].map(str::to_owned));
    }
    printable(&words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" "))
}

pub(super) fn arguments(settings: &Settings) -> Vec<String> {
    let mut arguments = Vec::new();
    for setting in options::all() {
        let option = format!("--{}", setting.name);
        for value in setting.given(settings) {
            if matches!(setting.takes, Takes::Nothing) {
                arguments.push(option.clone());
            } else if value.starts_with('-') {
                // On its own, such a value would be read as an option.
                arguments.push(format!("{option}={value}"));
            } else {
                arguments.extend([option.clone(), value]);
            }
        }
    }
    arguments
}

fn quoted(word: &str) -> String {
    let quoted = shell_words::quote(word);
    // Windows' own shell knows only double quotes.
    if cfg!(windows) && quoted != word { format!("\"{word}\"") } else { quoted.into() }
}
