//! Reading the command line.

use std::ffi::OsString;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command, Subcommand};

use super::program::{CommonCommand, Program};

/// Parses the command line, which begins with the program's name.
pub(super) fn parse(mut command: Command, line: &[OsString]) -> Result<ArgMatches, clap::Error> {
    let matches = command.try_get_matches_from_mut(line)?;
    // clap's `args_conflicts_with_subcommands` would refuse `--language de serve` too.
    let Some(subcommand) = matches.subcommand_name() else { return Ok(matches) };
    let Some(option) = command
        .get_arguments()
        .find(|option| !option.is_global_set() && is_given(&matches, option.get_id().as_str()))
    else {
        return Ok(matches);
    };
    let mut error = clap::Error::new(ErrorKind::ArgumentConflict).with_cmd(&command);
    error.insert(ContextKind::InvalidSubcommand, ContextValue::String(subcommand.to_owned()));
    error.insert(ContextKind::PriorArg, ContextValue::String(option.to_string()));
    Err(error)
}

/// Whether the error is a subcommand after one of the game's own options.
fn is_misplaced_subcommand(error: &clap::Error) -> bool {
    error.kind() == ErrorKind::ArgumentConflict
        && error.get(ContextKind::InvalidSubcommand).is_some()
}

/// The languages that the options ask the messages to be in, best first.
///
/// This comes before parsing, because the help and the errors are already in that language.
pub(super) fn message_languages(line: &[OsString]) -> Vec<String> {
    let words: Vec<_> = line.iter().map(|word| word.to_string_lossy().to_lowercase()).collect();
    let options = words.iter().take_while(|word| *word != "--");
    let parts: Vec<&str> = options.flat_map(|word| word.splitn(2, '=')).collect();
    let value_of = |option| parts.windows(2).find(|pair| pair[0] == option).map(|pair| pair[1]);
    ["--interface", "--language"].into_iter().filter_map(value_of).map(str::to_owned).collect()
}

/// Whether the command line asks for a game.
pub(super) fn is_game(program: &Program, matches: &ArgMatches) -> bool {
    let subcommand = matches.subcommand_name().unwrap_or_default();
    let is_asked_for = |id: &&str| *id == subcommand || is_given(matches, id);
    !CommonCommand::has_subcommand(subcommand) && !program.not_games.iter().any(is_asked_for)
}

/// Whether a command line that was refused was meant for a game.
pub(super) fn was_for_a_game(program: &Program, line: &[OsString], error: &clap::Error) -> bool {
    // clap stops at the mistake, and a flag such as `--list` may come after it.
    let has_flag = |id: &&str| line.contains(&OsString::from(format!("--{id}")));
    let start = program.command().ignore_errors(true).try_get_matches_from(line);
    let starts_as_a_game = start.is_ok_and(|start| is_game(program, &start));
    is_misplaced_subcommand(error) || starts_as_a_game && !program.not_games.iter().any(has_flag)
}

fn is_given(matches: &ArgMatches, id: &str) -> bool {
    matches.try_contains_id(id).is_ok_and(|found| found)
        && matches.value_source(id) == Some(ValueSource::CommandLine)
}
