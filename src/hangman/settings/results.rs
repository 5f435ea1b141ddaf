//! The command line of `hangman results`.

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use crate::hangman::files::Existing;
use crate::i18n::msg;

pub(super) const RESULTS: &str = "results";
const FILES: &str = "files";
const TABLE: &str = "table";
const FORCE: &str = "force";
const SAVE_MISSED: &str = "save-missed";
const WORDS: &str = "words";

/// What `results` is to read and to write.
pub struct ResultsRequest {
    /// Files and folders. `-`, or none at all, stands for standard input.
    pub inputs: Vec<PathBuf>,
    pub table: Option<PathBuf>,
    pub existing_table: Existing,
    pub missed: Option<PathBuf>,
    /// The word list that has the clues of the missed words.
    pub word_list: Option<PathBuf>,
}

pub(super) fn subcommand() -> Command {
    let path = |id| Arg::new(id).value_name("FILE").value_parser(value_parser!(PathBuf));
    let option = |name| path(name).long(name).value_hint(ValueHint::FilePath);
    let force = Arg::new(FORCE).long(FORCE).action(ArgAction::SetTrue);
    Command::new(RESULTS).about(msg!("results-help")).args([
        path(FILES).num_args(1..).value_hint(ValueHint::AnyPath).help(msg!("results-help-files")),
        option(TABLE).help(msg!("results-help-table")),
        force.requires(TABLE).help(msg!("results-help-force")),
        option(SAVE_MISSED).help(msg!("results-help-save-missed")),
        option(WORDS).requires(SAVE_MISSED).help(msg!("results-help-words")),
    ])
}

/// `matches` are those of the subcommand.
pub(super) fn request(matches: &ArgMatches) -> ResultsRequest {
    let path = |id| matches.get_one::<PathBuf>(id).cloned();
    ResultsRequest {
        inputs: matches.get_many::<PathBuf>(FILES).unwrap_or_default().cloned().collect(),
        table: path(TABLE),
        existing_table: if matches.get_flag(FORCE) { Existing::Replace } else { Existing::Keep },
        missed: path(SAVE_MISSED),
        word_list: path(WORDS),
    }
}
