//! The menu's "Make homework".

use std::path::{Path, PathBuf};

use super::files;
use crate::hangman::error::{Error, ExportFault};
use crate::hangman::export::Homework;
use crate::hangman::files::Existing;
use crate::hangman::game::Mode;
use crate::hangman::session::Session;
use crate::hangman::settings::{Destination, Settings, Site};
use crate::i18n::msg;

/// Asks for a name, and says at once if the words are too many for a page.
pub fn question(session: &Session) -> String {
    let settings = settings(session);
    let homework = Homework::new(session.source(), &settings).ok();
    match homework.and_then(|homework| homework.check_size().err()) {
        Some(fault) => format!("{}\n\n{}", Error::MenuExport(fault), msg!("homework-menu-ask")),
        None => msg!("homework-menu-ask"),
    }
}

/// The file that a typed name stands for. A bare name is a page in the word list's folder.
pub fn typed_file(typed: &str, settings: &Settings) -> PathBuf {
    files::beside_list(settings, typed, "html")
}

/// Writes the file and the teacher's sheet, and says where they are.
pub fn make(path: &Path, session: &Session) -> Result<String, Error> {
    let destination = Destination {
        path: path.to_owned(),
        key: key_beside(path),
        existing: Existing::Keep,
        site: Site::of_project(),
    };
    let settings = settings(session);
    let written = Homework::new(session.source(), &settings)?.write(&destination);
    Ok(written.map_err(in_menu)?.to_string())
}

/// The same error, with advice that names no option.
pub fn in_menu(error: Error) -> Error {
    match error {
        Error::Export(
            fault @ (ExportFault::Exists(_)
            | ExportFault::TooMany { .. }
            | ExportFault::TooLongForLink { .. }),
        ) => Error::MenuExport(fault),
        error => error,
    }
}

/// `week12-answers.html` for `week12.html`. A CSV file shows its answers itself.
fn key_beside(path: &Path) -> Option<PathBuf> {
    let mut name = path.file_stem()?.to_owned();
    name.push(format!("-{}.html", msg!("key-file-suffix")));
    (!path.extension()?.eq_ignore_ascii_case("csv")).then(|| path.with_file_name(name))
}

/// A page knows only the normal way to play, and takes the level that the menu shows.
pub fn settings(session: &Session) -> Settings {
    let mut settings = Settings { mode: Mode::Normal, ..session.wanted().clone() }.in_effect();
    settings.words.level = settings.level_to_play();
    settings
}
