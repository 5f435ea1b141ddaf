//! `hangman results`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use crate::cli::Error;
use crate::hangman::error::{self, ExportFault, ResultsFault};
use crate::hangman::files::check_distinct;
use crate::hangman::results::{Inbox, Problem, ProblemKind};
use crate::hangman::session::{Source, save_class_table, save_missed_words};
use crate::hangman::settings::{ResultsRequest, WordChoice};
use crate::hangman::wording;
use crate::terminal;

/// Prints the tables and what was not counted, and then writes the files that are asked for.
pub fn run(request: &ResultsRequest, words: &WordChoice) -> Result<(), Error> {
    let named = [&request.word_list, &request.table, &request.missed];
    check_distinct(named.into_iter().filter_map(Option::as_deref))
        .map_err(|file| not_saved(file.into()))?;
    let words = WordChoice { file: request.word_list.clone(), ..words.clone() };
    let source = Source::open(&words).map_err(Error::usage)?;
    let inbox = read(&request.inputs).map_err(Error::usage)?;
    let lines = wording::class_results(&inbox.classes());
    let text: String = lines.into_iter().map(|line| line.text + "\n").collect();
    // A reader such as `head` may go away, and the files are still wanted.
    let mut printed = terminal::print(&text);
    for problem in inbox.problems() {
        terminal::warn(&problem.to_string());
    }
    if text.is_empty() {
        return Err(Error::usage(ResultsFault::NothingCounted));
    }

    if let Some(path) = &request.table {
        let report = save_class_table(&inbox, path, request.existing_table).map_err(not_saved)?;
        printed = printed.and(terminal::print(&format!("\n{report}\n")));
    }
    if let Some(path) = &request.missed {
        let report = save_missed_words(&inbox, path, &source).map_err(not_saved)?;
        printed = printed.and(terminal::print(&format!("\n{report}\n")));
    }
    printed?;
    if inbox.problems().iter().any(is_unread) {
        return Err(Error::usage(ResultsFault::SomeUnread));
    }
    Ok(())
}

fn read(inputs: &[PathBuf]) -> Result<Inbox, ResultsFault> {
    let mut inbox = Inbox::default();
    let standard_input = [PathBuf::from("-")];
    if inputs.is_empty() && io::stdin().is_terminal() {
        return Err(ResultsFault::NoInput);
    }
    for path in if inputs.is_empty() { &standard_input } else { inputs } {
        if *path == standard_input[0] {
            inbox.add_stream(Path::new(""), io::stdin());
        } else {
            inbox.add_path(path);
        }
    }
    Ok(inbox)
}

/// Whether sound results may be in a file that was never looked into.
fn is_unread(problem: &Problem) -> bool {
    use ProblemKind::{TooLarge, TooManyFiles, Unreadable};
    matches!(problem.kind, Unreadable(_) | TooLarge | TooManyFiles)
}

fn not_saved(error: error::Error) -> Error {
    match error {
        error::Error::Export(ExportFault::Io { .. }) => Error::fault(error),
        _ => Error::usage(error),
    }
}
