//! Hangman: the program picks a word, and the player guesses it.
//!
//! The rules are in `game`, which is the place to start reading.

mod error;
mod export;
mod files;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
#[deny(clippy::disallowed_methods, clippy::disallowed_types)]
mod game;
mod import;
mod results;
mod session;
pub(crate) mod settings;
mod ui;
mod wording;
mod words;

use std::path::Path;
use std::process::ExitCode;

use error::ExportFault;
use export::Homework;
#[cfg(feature = "lab")]
pub use export::site_files;
#[cfg(feature = "lab")]
pub use game::Solver;
use import::Loaded;
use session::{Report, Session, Source};
use settings::{CommandLine, Settings, WordChoice};
#[cfg(feature = "lab")]
pub use words::tooling::WordTools;

use crate::cli::Error;
use crate::terminal;

/// Runs the `hangman` program on this process's arguments and terminal.
#[must_use]
pub fn main() -> ExitCode {
    settings::PROGRAM.run(crate::PROGRAMS, |command_line| run(&command_line))
}

fn run(command_line: &CommandLine) -> Result<(), Error> {
    let settings = command_line.settings().map_err(Error::usage)?;
    if let Some(destination) = command_line.export() {
        let files = [Some(destination.path.as_path()), destination.key.as_deref()];
        make_homework(&settings, &files, |homework| Ok(homework.write(&destination)?.to_string()))
    } else if let Some(request) = command_line.link() {
        make_homework(&settings, &[request.key.as_deref()], |homework| {
            homework.write_link(&request)
        })
    } else if let Some(request) = command_line.results() {
        ui::results::run(&request, &settings.words)
    } else if command_line.asks_for_list() {
        print_list(&settings.words)
    } else {
        play(settings, command_line)
    }
}

fn play(settings: Settings, command_line: &CommandLine) -> Result<(), Error> {
    let uses_full_screen = command_line.uses_full_screen(&settings);
    let (mut session, events) = match Session::start(settings.clone()) {
        Ok(started) => started,
        Err(error) if uses_full_screen => return play_after_table(error, settings, command_line),
        Err(error) => return Err(Error::usage(error)),
    };
    print_notes(session.file());
    if !uses_full_screen {
        session.check_nothing_needs_cover().map_err(Error::usage)?;
    }
    let played = if uses_full_screen {
        ui::screen::play(&mut session, events, command_line.common.color)
    } else {
        ui::line::play(&mut session, &events, &command_line.common)
    };
    // The files are closed however the game ended.
    let reported = print_reports(session.finish());
    played?;
    reported
}

/// A list that gave no word is shown on the table screen. If the player cancels, `error` stands.
fn play_after_table(
    error: error::Error,
    settings: Settings,
    command_line: &CommandLine,
) -> Result<(), Error> {
    let Some(list) = ui::screen::WordlessList::of(&error, settings) else {
        return Err(Error::usage(error));
    };
    let mut session = None;
    let played = ui::screen::play_after_table(list, &mut session, command_line.common.color);
    let reported = match session {
        Some(session) => print_reports(session.finish()),
        None => Err(Error::usage(error)),
    };
    played?;
    reported
}

fn print_reports(reports: Vec<Report>) -> Result<(), Error> {
    let mut outcome = Ok(());
    for report in reports {
        match report {
            Report::Failed(error) => outcome = Err(Error::fault(error)),
            report => terminal::print(&format!("{report}\n"))?,
        }
    }
    outcome
}

fn print_list(words: &WordChoice) -> Result<(), Error> {
    const CHUNK: usize = 64 * 1024;
    let source = Source::open(words).map_err(Error::usage)?;
    let selection = source.select(words, words.level).map_err(Error::usage)?;
    let proportions = source.language.proportions().map_err(Error::usage)?;
    print_notes(source.file.as_ref());
    let mut text = String::new();
    for line in export::listing(&selection.list, &selection.indices, &proportions) {
        text.push_str(&line);
        if text.len() > CHUNK {
            terminal::print(&std::mem::take(&mut text))?;
        }
    }
    Ok(terminal::print(&text)?)
}

/// Prints what `make` gives. `files` are those that it may write.
fn make_homework(
    settings: &Settings,
    files: &[Option<&Path>],
    make: impl FnOnce(&Homework) -> Result<String, error::Error>,
) -> Result<(), Error> {
    let list = settings.words.file.as_deref();
    files::check_distinct(list.into_iter().chain(files.iter().copied().flatten()))
        .map_err(|file| Error::usage(error::Error::from(file)))?;
    let source = Source::open(&settings.words).map_err(Error::usage)?;
    let homework = Homework::new(&source, settings).map_err(Error::usage)?;
    print_notes(source.file.as_ref());
    match make(&homework) {
        Ok(text) => Ok(terminal::print(&format!("{text}\n"))?),
        Err(error @ error::Error::Export(ExportFault::Io { .. })) => Err(Error::fault(error)),
        Err(error) => Err(Error::usage(error)),
    }
}

fn print_notes(file: Option<&Loaded>) {
    for note in file.map(wording::notes).unwrap_or_default() {
        terminal::warn(&note);
    }
}
