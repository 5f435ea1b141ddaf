//! The command line: the one definition behind help, man page and completions.

use std::ffi::OsStr;
use std::num::IntErrorKind;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{ArgGroup, Args, Command, ValueHint};

use super::error::Error;
use super::import;
use super::mode::Mode;
use super::picture::Picture;
use super::settings::{MOST_LIVES, Rounds, Settings, WordChoice};
use super::teams::TeamNames;
use super::tips;
use super::words::{Language, Level, Vocabulary, offered_topics};
use crate::cli::{CommonOptions, Manual, Program, language_parser};
use crate::i18n::msg;

pub(crate) const PROGRAM: Program = Program {
    name: "hangman",
    options: add_options,
    not_games: &["list"],
    manual,
    tip: tips::for_error,
};

/// Hangman also takes languages of which it knows only the letters, for a player's own list.
fn add_options(command: Command) -> Command {
    Options::augment_args(command)
        .mut_arg("language", |option| option.value_parser(language_parser(Language::codes())))
}

fn manual() -> Manual {
    Manual {
        about: msg!("hangman-about"),
        how_to_play: msg!("hangman-how-to-play"),
        examples: msg!("hangman-examples"),
        sections: || {
            vec![
                (msg!("hangman-heading-classroom"), msg!("hangman-man-classroom")),
                (msg!("hangman-heading-difficulty"), msg!("hangman-man-difficulty")),
                (msg!("hangman-heading-word-lists"), msg!("hangman-man-word-lists")),
                (msg!("hangman-heading-other-ways"), msg!("hangman-man-other-ways")),
            ]
        },
        environment: || msg!("hangman-man-environment"),
    }
}

// An option that would have no effect beside another is declared to conflict with it.
#[derive(Args, Debug)]
#[command(group = ArgGroup::new("mode").args(["classic", "friend", "daily", "evil", "reverse"]))]
#[allow(clippy::struct_excessive_bools, reason = "each is a flag of the command line")]
pub(super) struct Options {
    #[arg(short, long, value_name = "LEVEL", ignore_case = true, help = msg!("hangman-help-difficulty"))]
    #[arg(conflicts_with_all = ["friend", "reverse"])]
    difficulty: Option<Level>,

    #[arg(long, value_name = "LEVEL", ignore_case = true, help = msg!("hangman-help-vocabulary"))]
    #[arg(conflicts_with_all = ["friend", "reverse", "daily"])]
    vocabulary: Option<Vocabulary>,

    #[arg(short, long, value_name = "TOPIC", value_parser = Topic, help = msg!("hangman-help-topic"))]
    #[arg(conflicts_with_all = ["friend", "reverse", "daily"])]
    topic: Option<String>,

    #[arg(short, long, visible_alias = "minimum-length", value_name = "N", help = msg!("hangman-help-min"))]
    #[arg(value_parser = parse_minimum, allow_negative_numbers = true, value_hint = ValueHint::Other)]
    #[arg(conflicts_with_all = ["friend", "reverse", "daily"])]
    min_length: Option<usize>,

    #[arg(short = 'M', long, visible_alias = "maximum-length", value_name = "N", help = msg!("hangman-help-max"))]
    #[arg(value_parser = parse_length, allow_negative_numbers = true, value_hint = ValueHint::Other)]
    #[arg(conflicts_with_all = ["friend", "reverse", "daily"])]
    max_length: Option<usize>,

    #[arg(short, long, value_name = "N", help = msg!("hangman-help-lives"), conflicts_with = "classic")]
    #[arg(value_parser = parse_lives, allow_negative_numbers = true, value_hint = ValueHint::Other)]
    lives: Option<u8>,

    #[arg(long, help = msg!("hangman-help-clues"), conflicts_with_all = ["reverse", "evil"])]
    clues: bool,

    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath, help = msg!("hangman-help-words"))]
    #[arg(conflicts_with_all = ["friend", "reverse", "daily"])]
    words: Option<PathBuf>,

    #[command(flatten)]
    reading: import::Options,

    #[arg(long, help = msg!("hangman-help-in-order"), requires = "words")]
    #[arg(conflicts_with_all = ["friend", "reverse", "daily", "evil"])]
    in_order: bool,

    #[arg(long, help = msg!("hangman-help-list"))]
    #[arg(conflicts_with_all = ["mode", "lives", "clues", "instant", "picture", "rounds", "save_missed", "teams"])]
    pub(super) list: bool,

    #[arg(long, value_name = "N", help = msg!("hangman-help-rounds"))]
    #[arg(value_parser = parse_rounds, allow_negative_numbers = true, value_hint = ValueHint::Other)]
    #[arg(conflicts_with_all = ["classic", "daily", "reverse"])]
    rounds: Option<Rounds>,

    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help = msg!("hangman-help-save-missed"))]
    #[arg(requires = "rounds", conflicts_with_all = ["classic", "daily", "reverse"])]
    save_missed: Option<PathBuf>,

    #[arg(long, value_name = "NAMES", help = msg!("hangman-help-teams"), conflicts_with = "reverse")]
    #[arg(value_parser = parse_teams, value_hint = ValueHint::Other)]
    teams: Option<TeamNames>,

    #[arg(long, help = msg!("hangman-help-classic"))]
    classic: bool,

    #[arg(long, help = msg!("hangman-help-friend"))]
    friend: bool,

    #[arg(long, help = msg!("hangman-help-daily"), conflicts_with = "seed")]
    daily: bool,

    #[arg(long, help = msg!("hangman-help-evil"))]
    evil: bool,

    #[arg(long, help = msg!("hangman-help-reverse"))]
    reverse: bool,

    #[arg(long, help = msg!("hangman-help-instant"), conflicts_with = "reverse")]
    instant: bool,

    #[arg(long, value_name = "PICTURE", ignore_case = true, help = msg!("hangman-help-picture"))]
    picture: Option<Picture>,

    #[command(flatten)]
    pub(super) common: CommonOptions,
}

impl Options {
    pub(super) fn uses_full_screen(&self) -> bool {
        self.common.full_screen() && self.picture != Some(Picture::None)
    }

    /// The game that is asked for, if the options agree with each other.
    pub(super) fn settings(&self) -> Result<Settings, Error> {
        self.check()?;
        let modes = [
            (self.classic, Mode::Classic),
            (self.friend, Mode::Friend),
            (self.daily, Mode::Daily),
            (self.evil, Mode::Evil),
            (self.reverse, Mode::Reverse),
        ];
        Ok(Settings {
            mode: modes
                .into_iter()
                .find_map(|(is_set, mode)| is_set.then_some(mode))
                .unwrap_or_default(),
            words: WordChoice {
                language: self.common.language.clone(),
                level: self.difficulty,
                vocabulary: self.vocabulary,
                topic: self.topic.clone(),
                min_length: self.min_length,
                max_length: self.max_length,
                file: self.words.clone(),
                reading: self.reading.clone(),
                in_order: self.in_order,
            },
            lives: self.lives,
            picture: self.picture.unwrap_or_default(),
            clues: self.clues,
            instant: self.instant,
            rounds: self.rounds,
            save_missed: self.save_missed.clone(),
            teams: self.teams.clone(),
            seed: self.common.seed,
        })
    }

    /// The conflicts that depend on values, which clap cannot be told.
    fn check(&self) -> Result<(), Error> {
        let has_picture = self.picture.is_some_and(|picture| picture != Picture::None);
        Err(match (self.min_length, self.max_length) {
            _ if self.instant && !self.uses_full_screen() => Error::InstantNeedsScreen,
            _ if has_picture && self.classic => Error::ClassicHasNoPicture,
            _ if has_picture && self.common.screen_reader => Error::ScreenReaderHasNoPicture,
            _ if self.friend && self.rounds == Some(Rounds::All) => Error::FriendHasNoList,
            (Some(min), Some(max)) if min > max => Error::MinAboveMax { min, max },
            _ => return Ok(()),
        })
    }
}

fn parse_length(text: &str) -> Result<usize, Error> {
    match text.parse::<usize>() {
        Ok(length) if length > 2 => Ok(length),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(Error::BadLength),
    }
}

fn parse_minimum(text: &str) -> Result<usize, Error> {
    if text.parse() == Ok(2) { Err(Error::MinimumOfTwo) } else { parse_length(text) }
}

fn parse_lives(text: &str) -> Result<u8, Error> {
    text.parse().ok().filter(|lives| (1..=MOST_LIVES).contains(lives)).ok_or(Error::BadLives)
}

fn parse_rounds(text: &str) -> Result<Rounds, Error> {
    Rounds::parse(text).ok_or(Error::BadRounds)
}

fn parse_teams(text: &str) -> Result<TeamNames, Error> {
    TeamNames::parse(text).map_err(Error::Teams)
}

/// Offers the built-in topics to help and completions, but takes any: other lists have their own.
#[derive(Clone)]
struct Topic;

impl TypedValueParser for Topic {
    type Value = String;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new()
            .parse_ref(command, arg, value)
            .map(|topic| import::tidy_label(&topic).to_lowercase())
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(offered_topics().map(PossibleValue::new)))
    }
}

#[cfg(test)]
mod tests {
    use clap::FromArgMatches;

    use super::*;

    fn parsed(arguments: impl IntoIterator<Item = String>) -> Settings {
        let command = add_options(Command::new("hangman").no_binary_name(true));
        let matches = command.try_get_matches_from(arguments).unwrap();
        Options::from_arg_matches(&matches).unwrap().settings().unwrap()
    }

    #[test]
    fn the_command_line_that_the_menu_shows_gives_the_same_game_in_every_mode() {
        let everything = "--language de --words=-list.csv --columns clue,word --separator ; \
            --in-order -t pets --vocabulary beginner -d hard -m 3 -M 9 -l 4 --picture balloons \
            --clues --rounds all --save-missed out.csv --teams Owls,Foxes --seed 7";
        let wanted = parsed(everything.split(' ').map(str::to_owned));
        assert_eq!(wanted.clone().in_effect(), wanted);
        for mode in Mode::ALL {
            let settings = Settings { mode, ..wanted.clone() }.in_effect();
            assert_eq!(parsed(settings.arguments()), settings);
        }
        assert!(Settings::default().arguments().is_empty());
    }
}
