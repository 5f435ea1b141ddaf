//! The command line: which arguments there are, and the settings that they give.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::TypedValueParser;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, ValueHint};

use super::arguments::argument;
use super::chosen::{Picture, Settings};
use super::export::{self, Destination, EXPORT, LINK, LIST_FILE, LinkRequest};
use super::options::{self, GROUPS, WORDS, way_to_play};
use super::results::{self, RESULTS, ResultsRequest};
use super::setting::{Setting, Task};
use super::tips::most_like;
use crate::cli::{CommonOptions, language_parser};
use crate::hangman::error::Error;
use crate::hangman::game::Mode;
use crate::hangman::words::Language;
use crate::i18n::msg;

/// The ids of `hangman FILE` and `--list`.
const FILE: &str = "file";
pub(super) const LIST: &str = "list";

/// A command line that clap has accepted.
pub struct CommandLine {
    pub common: CommonOptions,
    matches: ArgMatches,
}

pub(super) fn add_options(mut command: Command) -> Command {
    let file = Arg::new(FILE)
        .value_name("FILE")
        .value_hint(ValueHint::FilePath)
        .value_parser(ExistingFile)
        .help(msg!("hangman-help-file"))
        .conflicts_with(WORDS.name);
    command = command.arg(with_conflicts(file, &WORDS));
    for group in &GROUPS {
        let heading = (group.heading)();
        for setting in group.settings {
            let argument = argument(setting).map(|argument| argument.help_heading(&heading));
            command = command.args(argument.map(|argument| with_conflicts(argument, setting)));
        }
    }
    let list = Arg::new(LIST)
        .long(LIST)
        .action(ArgAction::SetTrue)
        .help(msg!("hangman-help-list"))
        .help_heading(msg!("hangman-group-words"))
        .hide_short_help(true);
    command = CommonOptions::augment_args(command.arg(list)).subcommands([
        export::subcommand(),
        export::link_subcommand(),
        results::subcommand(),
    ]);
    for setting in options::all().filter(|setting| setting.is_common()) {
        command = command.mut_arg(setting.name, |argument| with_conflicts(argument, setting));
    }
    // Hangman also takes languages of which it knows only the letters, for a player's own list.
    command.mut_arg(options::LANGUAGE.name, |argument| {
        argument.value_parser(language_parser(Language::codes()))
    })
}

/// An option that would have no effect beside another is an error.
fn with_conflicts(argument: Arg, setting: &Setting) -> Arg {
    let other_modes = Mode::ALL.into_iter().filter(|mode| !setting.modes.contains(mode));
    let other_ways = other_modes.filter_map(way_to_play).map(|way| way.name);
    let list = (!setting.tasks.contains(&Task::List)).then_some(LIST);
    argument.conflicts_with_all(other_ways.chain(list))
}

impl CommandLine {
    pub fn asks_for_list(&self) -> bool {
        self.matches.get_flag(LIST)
    }

    /// The file to write, if the command is `export`.
    pub fn export(&self) -> Option<Destination> {
        export::destination(self.matches.subcommand_matches(EXPORT)?)
    }

    /// The link to make, if the command is `link`.
    pub fn link(&self) -> Option<LinkRequest> {
        self.matches.subcommand_matches(LINK).map(export::link_request)
    }

    /// What to read and to write, if the command is `results`.
    pub fn results(&self) -> Option<ResultsRequest> {
        self.matches.subcommand_matches(RESULTS).map(results::request)
    }

    pub fn uses_full_screen(&self, settings: &Settings) -> bool {
        self.common.full_screen() && settings.picture != Some(Picture::None)
    }

    /// The game that is asked for, if the options agree with each other.
    pub fn settings(&self) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        let export = [EXPORT, LINK].iter().find_map(|name| self.matches.subcommand_matches(name));
        let list = export.and_then(|export| export.get_one::<PathBuf>(LIST_FILE));
        settings.words.file = list.or(self.matches.get_one(FILE)).cloned();
        let matches = export.unwrap_or(&self.matches);
        let is_taken =
            |setting: &&Setting| export.is_none() || setting.tasks.contains(&Task::Export);
        for setting in options::all().filter(is_taken) {
            if matches.value_source(setting.name) == Some(ValueSource::CommandLine) {
                for value in matches.get_raw(setting.name).unwrap_or_default() {
                    (setting.field)(&mut settings).give(value)?;
                }
            }
        }
        settings.check()?;
        let has_picture = settings.picture.is_some_and(|picture| picture != Picture::None);
        if settings.instant && !self.uses_full_screen(&settings) {
            Err(Error::InstantNeedsScreen)
        } else if has_picture && self.common.screen_reader {
            Err(Error::ScreenReaderHasNoPicture)
        } else {
            Ok(settings)
        }
    }
}

impl FromArgMatches for CommandLine {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        Ok(Self { common: CommonOptions::from_arg_matches(matches)?, matches: matches.clone() })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Takes a word only if it names a file. Any other is an unknown argument, and gets a tip.
#[derive(Clone)]
struct ExistingFile;

impl TypedValueParser for ExistingFile {
    type Value = PathBuf;

    fn parse_ref(
        &self,
        command: &Command,
        _: Option<&Arg>,
        value: &OsStr,
    ) -> Result<PathBuf, clap::Error> {
        let path = Path::new(value);
        if path.exists() && !path.is_dir() {
            return Ok(path.to_owned());
        }
        let word = value.to_string_lossy();
        let mut error = clap::Error::new(ErrorKind::InvalidSubcommand).with_cmd(command);
        error.insert(ContextKind::InvalidSubcommand, ContextValue::String(word.to_string()));
        let subcommands = command.get_subcommands().map(Command::get_name);
        if let Some(name) = most_like(&word, subcommands) {
            error.insert(ContextKind::SuggestedSubcommand, ContextValue::String(name.to_owned()));
        }
        Err(error)
    }
}
