//! The file chooser.

use std::ffi::OsStr;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::{env, fs, path};

use super::page::{Choice, PageId, Question, Row};
use crate::hangman::import::EXTENSIONS;
use crate::hangman::settings::Settings;
use crate::hangman::ui::typed_path::typed_path;
use crate::i18n::{msg, printable};

/// The folder of the list that is being played, or else the working folder.
pub fn folder_of_list(settings: &Settings) -> PathBuf {
    let file = settings.words.file.as_ref();
    let beside = file.and_then(|file| Some(path::absolute(file).ok()?.parent()?.to_owned()));
    beside.or_else(|| env::current_dir().ok()).unwrap_or_default()
}

/// The text area, the word lists in a folder, then its folders, and then the other places to look.
pub fn rows(folder: &Path, is_playing_a_file: bool) -> Vec<Row> {
    let name = |path: &Path| printable(&path.file_name().unwrap_or_default().to_string_lossy());
    // A folder that cannot be read is shown as empty, with the ways out of it.
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| !name(path).starts_with('.')).collect();
    paths.sort_by_cached_key(|path| name(path).to_lowercase());
    let open = |label, path: &Path| Row::opening(label, PageId::Folder(path.to_owned()));
    let mut rows = vec![Row::new(msg!("hangman-text-title"), Choice::TypeWords)];
    for path in paths.iter().filter(|path| is_word_list(path)) {
        rows.push(Row::new(name(path), Choice::WordList(shortest(path))));
    }
    for path in paths.iter().filter(|path| path.is_dir()) {
        rows.push(open(format!("{}{}", name(path), path::MAIN_SEPARATOR), path));
    }
    rows.extend(folder.parent().map(|parent| open(msg!("hangman-menu-folder-up"), parent)));
    let home = env::home_dir().filter(|home| home != folder);
    rows.extend(home.map(|home| open(msg!("hangman-menu-folder-home"), &home)));
    rows.push(Row::opening(msg!("hangman-menu-type-path"), PageId::Question(Question::Path)));
    if is_playing_a_file {
        rows.push(Row::new(msg!("hangman-menu-use-built-in"), Choice::BuiltInWords));
    }
    rows
}

/// The file that a typed name stands for. A bare name is one in the word list's folder.
pub fn beside_list(settings: &Settings, typed: &str, usual_ending: &str) -> PathBuf {
    let mut path = folder_of_list(settings).join(typed_path(typed));
    // The 2 of "Unit 1.2" is no ending.
    let is_ending = |text: &OsStr| text.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic);
    if !path.extension().is_some_and(is_ending) {
        path.add_extension(usual_ending);
    }
    shortest(&path)
}

/// The whole path, to show.
pub fn in_full(path: &Path) -> String {
    printable(&path::absolute(path).unwrap_or_else(|_| path.to_owned()).to_string_lossy())
}

/// Only a regular file counts, since a pipe would keep the screen waiting.
fn is_word_list(path: &Path) -> bool {
    let is_known =
        |extension: &OsStr| EXTENSIONS.iter().any(|known| extension.eq_ignore_ascii_case(known));
    path.is_file() && path.extension().map_or_else(|| !is_program(path), is_known)
}

/// Told by the first bytes, since on a memory stick every file may be marked as one.
fn is_program(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(16).read_to_end(&mut start));
    read.is_ok() && (start.starts_with(b"#!") || start.contains(&0) && !is_utf16(&start))
}

fn is_utf16(start: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(start).is_some()
}

/// The path from the working folder, if it is in there, to keep the command line short.
fn shortest(path: &Path) -> PathBuf {
    let inside = env::current_dir().ok().and_then(|folder| path.strip_prefix(folder).ok());
    inside.unwrap_or(path).to_owned()
}
