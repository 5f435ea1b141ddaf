//! Every sentence that a player reads, from the Fluent files in `words/`.
//!
//! A file is parsed when its first message is needed, so a language costs nothing until it is
//! chosen. A message that a language lacks is given in English.

mod bundle;
mod folder;
mod legacy;
mod printable;
mod refused;
#[cfg(test)]
mod tests;

/// What build.rs found in `words/`. A file is its language, its name and its text.
mod embedded {
    include!(concat!(env!("OUT_DIR"), "/languages.rs"));
}

use std::cell::Cell;
use std::sync::OnceLock;
use std::{env, io};

use bundle::Bundle;
pub(crate) use embedded::file_of;
use embedded::{CODES, MESSAGE_FILES, WORD_FILES};
use folder::Folder;
pub(crate) use folder::{Error, language_folder, read_language_file};
pub(crate) use printable::printable;

/// The language of every message that another lacks.
pub(crate) const ENGLISH: &str = "en";

static BUNDLES: [OnceLock<Bundle>; MESSAGE_FILES.len()] = [const { OnceLock::new() }; _];
static FOLDER: OnceLock<Folder> = OnceLock::new();
static FROM_OPTIONS: OnceLock<&str> = OnceLock::new();
thread_local! {
    static SWITCHED_TO: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Words a message: `msg!("hangman-miss", letter = 'z')`. The key and the arguments' names are
/// checked against `words/en` at compile time.
macro_rules! msg {
    ($key:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::format(
            $crate::i18n::file_of!($key $($name)*),
            $key,
            &[$((stringify!($name), &$value)),*],
        )
    };
}
pub(crate) use msg;

/// The codes of the built-in languages, English first.
pub(crate) fn languages() -> &'static [&'static str] {
    CODES
}

/// A word file of a built-in language, such as `easy.tsv`.
pub(crate) fn built_in(code: &str, name: &str) -> Option<&'static str> {
    WORD_FILES.iter().find(|file| (file.0, file.1) == (code, name)).map(|file| file.2)
}

/// Sets the language that every thread starts with. A code that has no messages changes nothing.
pub(crate) fn start_with(code: &str) {
    if let Some(code) = known(code) {
        FROM_OPTIONS.get_or_init(|| code);
    }
}

/// Changes this thread's language. A code that has no messages changes nothing.
pub(crate) fn switch_to(code: &str) {
    SWITCHED_TO.set(known(code).or(SWITCHED_TO.get()));
}

/// Runs `word` with the messages of another language.
pub(crate) fn in_language<T>(code: &str, word: impl FnOnce() -> T) -> T {
    let before = SWITCHED_TO.get();
    switch_to(code);
    let worded = word();
    SWITCHED_TO.set(before);
    worded
}

/// The built-in language that the player chose for the messages, if any.
pub(crate) fn chosen() -> Option<&'static str> {
    SWITCHED_TO.get().or(FROM_OPTIONS.get().copied())
}

/// A built-in language's name for itself, such as `Deutsch`.
pub(crate) fn language_name(code: &str) -> String {
    in_language(code, || msg!("language-name"))
}

/// The built-in language with this code or name, such as `de`, `Deutsch` or `German`.
pub(crate) fn language_called(name: &str) -> Option<&'static str> {
    CODES.iter().copied().find(|&code| {
        let in_english = in_language(code, || msg!("language-name-in-english"));
        let names = [code.to_owned(), language_name(code), in_english];
        names.iter().any(|known| known.to_lowercase() == name.to_lowercase())
    })
}

/// How to switch to the system's language, in that language, if we have it and none was chosen.
pub(crate) fn system_language_hint() -> Option<String> {
    // sys-locale prefers LANGUAGE even to LC_ALL=C, which asks for no translation at all.
    let untranslated = env::var("LC_ALL").is_ok_and(|name| name == "C" || name.starts_with("C."));
    if chosen().is_some() || FOLDER.get().is_some() || untranslated {
        return None;
    }
    let code = known(sys_locale::get_locale()?.split('-').next()?)?;
    (code != ENGLISH).then(|| in_language(code, || msg!("language-hint", code = code)))
}

/// Loads the messages of the language folder, if there is one.
pub(crate) fn load_folder() -> Result<(), Error> {
    if let Some(path) = language_folder() {
        let folder = Folder::load(&path)?;
        FOLDER.get_or_init(|| folder);
    }
    Ok(())
}

/// Why a file cannot be used. The system's words are English, so the usual causes have messages.
pub(crate) fn file_error(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::NotFound => msg!("file-not-found"),
        io::ErrorKind::PermissionDenied => msg!("file-not-allowed"),
        _ => cause.to_string(),
    }
}

/// The work of [`msg!`]. Arguments and translations lose their control characters here.
pub(crate) fn format(file: &str, key: &str, arguments: &[(&str, &dyn ToString)]) -> String {
    let arguments: Vec<_> =
        arguments.iter().map(|(name, value)| (*name, printable(&value.to_string()))).collect();
    let translated = match chosen() {
        Some(code) => bundle(code, file).and_then(|bundle| bundle.format(key, &arguments)),
        None => FOLDER.get().and_then(|folder| folder.format(key, &arguments)),
    };
    (translated.map(|text| text.split('\n').map(printable).collect::<Vec<_>>().join("\n")))
        .or_else(|| bundle(ENGLISH, file)?.format(key, &arguments))
        .unwrap_or_else(|| key.to_owned())
}

fn known(code: &str) -> Option<&'static str> {
    CODES.iter().copied().find(|known| *known == code)
}

fn bundle(code: &str, name: &str) -> Option<&'static Bundle> {
    let index = MESSAGE_FILES.iter().position(|file| (file.0, file.1) == (code, name))?;
    Some(BUNDLES[index].get_or_init(|| {
        let mut bundle = Bundle::new(code);
        // A test parses every built-in file.
        let _ = bundle.add(MESSAGE_FILES[index].2.to_owned());
        bundle
    }))
}
