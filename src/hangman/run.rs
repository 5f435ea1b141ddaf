//! What the command line asks for: a game, or a list of words.

use super::cli::Options;
use super::export::listing;
use super::import::Loaded;
use super::missed_file::Saved;
use super::selection::Source;
use super::session::Session;
use super::settings::WordChoice;
use super::{line, screen};
use crate::cli::Error;
use crate::i18n::msg;
use crate::terminal;

pub(super) fn run(options: &Options) -> Result<(), Error> {
    let settings = options.settings().map_err(Error::usage)?;
    if options.list {
        return print_list(&settings.words);
    }
    let (mut session, events) = Session::start(settings).map_err(Error::usage)?;
    print_notes(session.file());
    let played = if options.uses_full_screen() {
        screen::play(&mut session, events, options.common.color)
    } else {
        line::play(&mut session, &events, &options.common)
    };
    // The files are closed however the game ended.
    let files = session.finish();
    played?;
    for saved in files {
        let Saved { path, count } = saved.map_err(Error::fault)?;
        terminal::print(&(msg!("hangman-saved", count = count, path = path.display()) + "\n"))?;
    }
    Ok(())
}

fn print_list(words: &WordChoice) -> Result<(), Error> {
    const CHUNK: usize = 64 * 1024;
    let source = Source::open(words).map_err(Error::usage)?;
    let (list, places) = source.select(words, words.level).map_err(Error::usage)?;
    let proportions = source.language.proportions().map_err(Error::usage)?;
    print_notes(source.file.as_ref());
    let mut text = String::new();
    for line in listing(&list, &places, &proportions) {
        text.push_str(&line);
        if text.len() > CHUNK {
            terminal::print(&std::mem::take(&mut text))?;
        }
    }
    Ok(terminal::print(&text)?)
}

fn print_notes(file: Option<&Loaded>) {
    for note in file.into_iter().flat_map(Loaded::notes) {
        terminal::warn(&note);
    }
}
