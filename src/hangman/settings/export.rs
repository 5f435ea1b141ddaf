//! The command line of `hangman export` and `hangman link`.

use std::path::PathBuf;

use clap::builder::NonEmptyStringValueParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueHint, value_parser};

use super::arguments::argument;
use super::options::{CLUES, DIFFICULTY, GROUPS, PICTURE, ROUNDS, SEED, SPEAK, WORDS};
use super::parsers;
use super::setting::Task;
use super::site::Site;
use crate::hangman::files::Existing;
use crate::i18n::msg;

pub(super) const EXPORT: &str = "export";
pub(super) const LINK: &str = "link";
const FILE: &str = "file";
/// The id of the word list that may follow the file to write.
pub(super) const LIST_FILE: &str = "list-file";
const FORCE: &str = "force";
const KEY: &str = "key";
const SITE: &str = "site";
const TITLE: &str = "title";

/// The files that `export` is to write.
pub struct Destination {
    pub path: PathBuf,
    /// The teacher's sheet.
    pub key: Option<PathBuf>,
    pub existing: Existing,
    /// Where the QR codes lead. Without it there are none.
    pub site: Option<Site>,
}

/// The link that `link` is to make.
pub struct LinkRequest {
    pub title: Option<String>,
    pub site: Option<Site>,
    /// The teacher's sheet.
    pub key: Option<PathBuf>,
    pub existing: Existing,
}

pub(super) fn subcommand() -> Command {
    let file = Arg::new(FILE)
        .value_name("FILE")
        .required(true)
        .value_hint(ValueHint::FilePath)
        .value_parser(value_parser!(PathBuf))
        .help(msg!("homework-help-file"));
    with_homework_options(Command::new(EXPORT).about(msg!("homework-help-export")).arg(file))
}

pub(super) fn link_subcommand() -> Command {
    let title = Arg::new(TITLE)
        .long(TITLE)
        .value_name("NAME")
        .value_hint(ValueHint::Other)
        .value_parser(NonEmptyStringValueParser::new())
        .help(msg!("link-help-title"));
    with_homework_options(Command::new(LINK).about(msg!("link-help")).arg(title))
        .mut_arg(SEED.name, |argument| argument.help(msg!("link-help-seed")))
}

fn with_homework_options(command: Command) -> Command {
    let list = Arg::new(LIST_FILE)
        .value_name("LIST")
        .value_hint(ValueHint::FilePath)
        .value_parser(value_parser!(PathBuf))
        .help(msg!("hangman-help-file"))
        .conflicts_with(WORDS.name);
    let key = Arg::new(KEY)
        .long(KEY)
        .value_name("FILE")
        .value_hint(ValueHint::FilePath)
        .value_parser(value_parser!(PathBuf))
        .help(msg!("key-help"));
    let site = Arg::new(SITE)
        .long(SITE)
        .value_name("URL")
        .value_hint(ValueHint::Url)
        .value_parser(Site::parse)
        .help(msg!("link-help-site"));
    let force =
        Arg::new(FORCE).long(FORCE).action(ArgAction::SetTrue).help(msg!("homework-help-force"));
    // `--language` and `--interface` reach every subcommand, and `--seed` does not.
    let seed = Arg::new(SEED.name)
        .long(SEED.name)
        .value_name("N")
        .value_hint(ValueHint::Other)
        .allow_negative_numbers(true)
        .value_parser(parsers::seed)
        .help(msg!("homework-help-seed"));
    let mut command = command.args([list, key, site, force]);
    for group in &GROUPS {
        let heading = (group.heading)();
        let taken = group.settings.iter().filter(|setting| setting.tasks.contains(&Task::Export));
        let arguments = taken.filter_map(argument);
        command = command.args(arguments.map(|argument| argument.help_heading(&heading)));
    }
    for setting in [&WORDS, &CLUES, &PICTURE] {
        command = command.mut_arg(setting.name, |argument| argument.hide_short_help(false));
    }
    // These mean something a little different here than in a game.
    command
        .arg(seed)
        .mut_arg(ROUNDS.name, |argument| argument.help(msg!("homework-help-rounds")))
        .mut_arg(DIFFICULTY.name, |argument| argument.help(msg!("homework-help-difficulty")))
        .mut_arg(SPEAK.name, |argument| argument.help(msg!("homework-help-speak")))
}

/// `matches` are those of the subcommand.
pub(super) fn destination(matches: &ArgMatches) -> Option<Destination> {
    let path = |id| matches.get_one::<PathBuf>(id).cloned();
    Some(Destination {
        path: path(FILE)?,
        key: path(KEY),
        existing: existing(matches),
        site: site(matches),
    })
}

/// `matches` are those of the subcommand.
pub(super) fn link_request(matches: &ArgMatches) -> LinkRequest {
    LinkRequest {
        title: matches.get_one(TITLE).cloned(),
        site: site(matches),
        key: matches.get_one(KEY).cloned(),
        existing: existing(matches),
    }
}

fn existing(matches: &ArgMatches) -> Existing {
    if matches.get_flag(FORCE) { Existing::Replace } else { Existing::Keep }
}

fn site(matches: &ArgMatches) -> Option<Site> {
    matches.get_one(SITE).cloned().or_else(Site::of_project)
}
