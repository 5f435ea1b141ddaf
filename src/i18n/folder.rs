//! A language that is not built in: the folder that `HANGMAN_GAMES_LANGUAGE` names.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::bundle::Bundle;
use super::{legacy, refused};

/// The most `{` and `(` in one message. The parser calls itself for each, and has no limit.
const MOST_BRACKETS: usize = 200;

/// Why a language folder cannot be used.
#[derive(Debug)]
pub(crate) enum Error {
    Unreadable { path: PathBuf, cause: io::Error },
    NotFluent { path: PathBuf, line: usize },
    TooManyBrackets { path: PathBuf, line: usize, most: usize },
    RefusedForm { path: PathBuf, key: String, most_digits: usize },
}

/// The messages in a folder.
pub(super) struct Folder {
    fluent: Bundle,
    legacy: String,
}

impl Folder {
    pub(super) fn load(folder: &Path) -> Result<Self, Error> {
        let unreadable = |cause| Error::Unreadable { path: folder.to_owned(), cause };
        let code = folder.file_name().unwrap_or_default().to_string_lossy();
        let mut loaded = Self { fluent: Bundle::new(&code), legacy: String::new() };
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            if is_message_file(&path) {
                loaded.add_fluent(&path)?;
            }
        }
        for path in legacy::FILES.map(|name| folder.join(name)).iter().filter(|path| path.exists())
        {
            loaded.legacy.extend(["\n", &read_language_file(path)?]);
        }
        Ok(loaded)
    }

    fn add_fluent(&mut self, path: &Path) -> Result<(), Error> {
        let text = read_language_file(path)?;
        if let Some(line) = line_with_too_many_brackets(&text) {
            let path = path.to_owned();
            return Err(Error::TooManyBrackets { path, line, most: MOST_BRACKETS });
        }
        // The parser panics on a bad escape that ends in a letter such as `é`. A copy in ASCII has
        // the same syntax, and so the same mistakes.
        let in_ascii = text.replace(|c: char| !c.is_ascii(), "?");
        if let Some(key) = refused::first_key(&in_ascii) {
            let (path, key) = (path.to_owned(), key.to_owned());
            return Err(Error::RefusedForm { path, key, most_digits: refused::MOST_DIGITS });
        }
        let added = Bundle::new("en").add(in_ascii).and_then(|()| self.fluent.add(text));
        added.map_err(|line| Error::NotFluent { path: path.to_owned(), line })
    }

    pub(super) fn format(&self, key: &str, arguments: &[(&str, String)]) -> Option<String> {
        self.fluent.format(key, arguments).or_else(|| legacy::format(&self.legacy, key, arguments))
    }
}

/// Not a hidden file, such as the `._hangman.ftl` of macOS or the `.#hangman.ftl` of Emacs.
fn is_message_file(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    !is_hidden && path.extension().is_some_and(|extension| extension == "ftl")
}

fn line_with_too_many_brackets(text: &str) -> Option<usize> {
    let mut brackets = 0;
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.starts_with('#')) {
        if starts_message(line) {
            brackets = 0;
        }
        brackets += line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return Some(number);
        }
    }
    None
}

fn starts_message(line: &str) -> bool {
    let is_in_key = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let key = line.split_once('=').map_or("", |(key, _)| key.trim_end());
    !key.is_empty() && key.chars().all(is_in_key)
}

/// The folder of the language that the player chose in place of English.
pub(crate) fn language_folder() -> Option<PathBuf> {
    env::var_os("HANGMAN_GAMES_LANGUAGE").filter(|path| !path.is_empty()).map(PathBuf::from)
}

/// Reads one UTF-8 file of a language, whichever editor saved it.
pub(crate) fn read_language_file(path: &Path) -> Result<String, Error> {
    let text = fs::read_to_string(path)
        .map_err(|cause| Error::Unreadable { path: path.to_owned(), cause })?;
    Ok(text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]).collect())
}
