//! The run of a program: parse, do what is asked, exit.

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches, Subcommand};

use super::error::Error;
use super::program::{CommonCommand, Program};
use super::usage::UsageError;
use super::{exit, help, parse, setup};
use crate::{i18n, terminal};

impl Program {
    /// Runs this program, which is one of `programs`, on the process's arguments.
    pub(crate) fn run<Options: FromArgMatches>(
        &self,
        programs: &[Self],
        play: impl FnOnce(Options) -> Result<(), Error>,
    ) -> ExitCode {
        let line: Vec<OsString> = env::args_os().collect();
        let language = set_language(&line);
        // Only the help and an error need the options in words.
        let parsed = parse::parse(self.command(), &line)
            .or_else(|_| parse::parse(help::for_line(self, &line), &line));
        let status = match parsed {
            Ok(matches) => {
                let outcome = language.and_then(|()| self.dispatch(&matches, programs, play));
                exit::finish(outcome, parse::is_game(self, &matches))
            }
            Err(mistake) if mistake.use_stderr() => {
                let is_game = parse::was_for_a_game(self, &line, &mistake);
                exit::finish(Err(self.usage_error(mistake)), is_game)
            }
            // The help and the version are printed even if the language folder is broken.
            Err(answer) => {
                let printed = answer.print().map_err(|cause| terminal::Error::Io(cause).into());
                exit::finish(printed, false)
            }
        };
        terminal::keep_own_window_open();
        status
    }

    /// Runs a subcommand that every program has, or else hands the options to `play`.
    fn dispatch<Options: FromArgMatches>(
        &self,
        matches: &ArgMatches,
        programs: &[Self],
        play: impl FnOnce(Options) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let refuse = |error| self.usage_error(error);
        if !matches.subcommand_name().is_some_and(CommonCommand::has_subcommand) {
            return play(Options::from_arg_matches(matches).map_err(refuse)?);
        }
        match CommonCommand::from_arg_matches(matches).map_err(refuse)? {
            CommonCommand::Generate { asset } => {
                Ok(terminal::print(&asset.generate(self, programs))?)
            }
            CommonCommand::Setup { remove: false } => setup::install(self, programs),
            CommonCommand::Setup { remove: true } => setup::remove(),
        }
    }

    fn usage_error(&self, error: clap::Error) -> Error {
        Error::usage(UsageError { error, tip: self.tip })
    }
}

/// Sets the language of the messages: the one in the options, or else the player's folder.
fn set_language(line: &[OsString]) -> Result<(), Error> {
    for code in parse::message_languages(line) {
        i18n::start_with(&code);
    }
    if i18n::chosen().is_none() {
        i18n::load_folder()?;
    }
    Ok(())
}
