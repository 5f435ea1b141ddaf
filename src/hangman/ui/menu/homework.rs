//! The menu's "Make homework".

use std::path::{Path, PathBuf};

use super::files;
use crate::hangman::error::{Error, ExportFault};
use crate::hangman::export::Homework;
use crate::hangman::files::Existing;
use crate::hangman::game::Mode;
use crate::hangman::session::Session;
use crate::hangman::settings::Settings;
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

/// Writes the file, and says where it is.
pub fn make(path: &Path, session: &Session) -> Result<String, Error> {
    let settings = settings(session);
    match Homework::new(session.source(), &settings)?.write(path, Existing::Keep) {
        Ok(written) => Ok(written.to_string()),
        Err(Error::Export(fault @ (ExportFault::Exists(_) | ExportFault::TooMany { .. }))) => {
            Err(Error::MenuExport(fault))
        }
        Err(error) => Err(error),
    }
}

/// A page knows only the normal way to play, and takes the level that the menu shows.
fn settings(session: &Session) -> Settings {
    let mut settings = Settings { mode: Mode::Normal, ..session.wanted().clone() }.in_effect();
    settings.words.level = settings.level_to_play();
    settings
}
