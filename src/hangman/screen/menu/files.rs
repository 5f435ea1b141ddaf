//! The file chooser.

use std::path::{Path, PathBuf};
use std::{env, fs, path};

use super::edit::Edit;
use super::page::{Choice, PageId, Question, Row};
use crate::hangman::import::EXTENSIONS;
use crate::i18n::{msg, printable};

/// Where the chooser opens: beside the list that is being played, or in the working folder.
pub(super) fn first_folder(file: Option<&Path>) -> PathBuf {
    let beside = file.and_then(|file| Some(path::absolute(file).ok()?.parent()?.to_owned()));
    beside.or_else(|| env::current_dir().ok()).unwrap_or_default()
}

/// The word lists in a folder, then its folders, and then the other places to look.
pub(super) fn rows(folder: &Path, is_playing_a_file: bool) -> Vec<Row> {
    let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
    // A folder that cannot be read is shown as empty, with the ways out of it.
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| !name(path).starts_with('.')).collect();
    paths.sort_by_cached_key(|path| name(path).to_lowercase());
    let open = |path: &Path| Choice::Open(PageId::Folder(path.to_owned()));
    let files = paths.iter().filter(|path| is_word_list(path));
    let files = files.map(|path| (name(path), Choice::Edit(Edit::File(Some(shortest(path))))));
    let folders = paths.iter().filter(|path| path.is_dir());
    let folders =
        folders.map(|path| (format!("{}{}", name(path), path::MAIN_SEPARATOR), open(path)));
    let home = env::home_dir().filter(|home| home != folder);
    let others = [
        folder.parent().map(|parent| (msg!("hangman-menu-folder-up"), open(parent))),
        home.map(|home| (msg!("hangman-menu-folder-home"), open(&home))),
        Some((msg!("hangman-menu-type-path"), Choice::Open(PageId::Question(Question::Path)))),
        is_playing_a_file
            .then(|| (msg!("hangman-menu-use-built-in"), Choice::Edit(Edit::File(None)))),
    ];
    let all = files.chain(folders).chain(others.into_iter().flatten());
    all.map(|(label, choice)| (label, String::new(), choice)).collect()
}

/// A typed path. Dragging a file into a terminal types its path in quotes.
pub(super) fn typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim_matches(['"', '\'']));
    let in_home = path.strip_prefix("~").ok().zip(env::home_dir());
    in_home.map_or_else(|| path.to_owned(), |(rest, home)| home.join(rest))
}

/// Only a regular file counts, since a pipe would keep the screen waiting.
fn is_word_list(path: &Path) -> bool {
    let is_known = |extension: &std::ffi::OsStr| {
        EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    path.extension().is_none_or(is_known) && path.is_file()
}

/// The path from the working folder, if it is in there, to keep the command line short.
fn shortest(path: &Path) -> PathBuf {
    let inside = env::current_dir().ok().and_then(|folder| path.strip_prefix(folder).ok());
    inside.unwrap_or(path).to_owned()
}
