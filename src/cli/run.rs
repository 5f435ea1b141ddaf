//! The run of a program: parse, do what is asked, exit.

use std::ffi::OsString;
use std::process::ExitCode;
use std::{env, slice};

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
        let status = match parse::parse(self.command(), &line) {
            Ok(matches) => {
                let parts = slice::from_ref(&matches);
                let outcome =
                    set_language(parts).and_then(|()| self.dispatch(&matches, programs, play));
                exit::finish(outcome, parse::is_game(self, parts))
            }
            Err(stop) => self.explain(stop, &line),
        };
        terminal::keep_own_window_open();
        status
    }

    /// Prints the help, the version or the mistake at which clap stopped, in the right language.
    fn explain(&self, stop: clap::Error, line: &[OsString]) -> ExitCode {
        let parts = parse::salvage(self.command(), line);
        // Help must work even if the language folder is broken.
        let _ = set_language(&parts);
        let is_game = parse::is_game(self, &parts) || parse::is_misplaced_subcommand(&stop);
        let translated = if stop.use_stderr() {
            help::for_errors(self)
        } else if line.iter().any(|word| word == "--help") {
            help::full(self)
        } else {
            help::short(self)
        };
        let stop = parse::parse(translated, line).err().unwrap_or(stop);
        if stop.use_stderr() {
            exit::finish(Err(self.usage_error(stop)), is_game)
        } else {
            let printed = stop.print().map_err(|cause| terminal::Error::Io(cause).into());
            exit::finish(printed, false)
        }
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
fn set_language(parts: &[ArgMatches]) -> Result<(), Error> {
    if let Some(code) = parse::message_language(parts) {
        i18n::start_with(code);
    }
    if i18n::chosen().is_none() {
        i18n::load_folder()?;
    }
    Ok(())
}
