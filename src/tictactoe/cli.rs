//! The command line: the one definition behind help, man page and completions.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum, ValueHint};

use super::computer::Level;
use super::flow::{First, Opponent};
use super::rules::{Mark, Size};
use crate::cli::{CommonOptions, Manual, Program};
use crate::i18n::msg;

pub(crate) const PROGRAM: Program = Program {
    name: "tictactoe",
    options: Options::augment_args,
    not_games: &["accounts", "sheets"],
    manual,
    tip: |_| None,
};

fn manual() -> Manual {
    Manual {
        about: msg!("tictactoe-about"),
        how_to_play: msg!("tictactoe-how-to-play"),
        examples: msg!("tictactoe-examples"),
        sections: || {
            vec![
                (msg!("tictactoe-heading-computer"), msg!("tictactoe-man-computer")),
                (msg!("tictactoe-heading-accounts"), msg!("tictactoe-man-accounts")),
                (msg!("tictactoe-heading-sheets"), msg!("tictactoe-man-sheets")),
                (msg!("tictactoe-heading-files"), msg!("tictactoe-man-files")),
            ]
        },
        environment: || msg!("tictactoe-man-environment"),
    }
}

#[derive(Args, Debug)]
pub struct Options {
    #[arg(long, value_name = "OPPONENT", ignore_case = true, help = msg!("tictactoe-help-vs"))]
    #[arg(help_heading = msg!("tictactoe-heading-players"))]
    pub vs: Option<Opponent>,

    #[arg(short, long, value_name = "LEVEL", ignore_case = true, conflicts_with = "vs")]
    #[arg(help = msg!("tictactoe-help-difficulty"))]
    #[arg(help_heading = msg!("tictactoe-heading-players"))]
    pub difficulty: Option<Difficulty>,

    #[arg(long, value_name = "SIZE", help = msg!("tictactoe-help-board"))]
    #[arg(help_heading = msg!("tictactoe-heading-game"))]
    pub board: Option<Size>,

    #[arg(long, value_name = "MARK", ignore_case = true, help = msg!("tictactoe-help-mark"))]
    #[arg(help_heading = msg!("tictactoe-heading-game"))]
    pub mark: Option<Mark>,

    #[arg(long, value_name = "WHO", ignore_case = true, help = msg!("tictactoe-help-first"))]
    #[arg(help_heading = msg!("tictactoe-heading-game"))]
    pub first: Option<First>,

    #[arg(long = "player", value_name = "ACCOUNT", help = msg!("tictactoe-help-player"))]
    #[arg(value_hint = ValueHint::Other)]
    #[arg(help_heading = msg!("tictactoe-heading-players"))]
    pub players: Vec<String>,

    #[command(flatten)]
    pub common: CommonOptions,

    #[command(subcommand)]
    pub command: Option<Command>,
}

/// The three computers, by the names that the other games give their levels.
#[derive(ValueEnum, Clone, Copy, Debug)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn level(self) -> Level {
        match self {
            Self::Easy => Level::Random,
            Self::Medium => Level::Casual,
            Self::Hard => Level::Unbeatable,
        }
    }
}

#[derive(Subcommand, Debug)]
pub enum Command {
    #[command(subcommand, about = msg!("tictactoe-help-accounts"))]
    #[command(arg_required_else_help = false)]
    Accounts(AccountsCommand),
    #[command(subcommand, about = msg!("tictactoe-help-sheets"))]
    #[command(arg_required_else_help = false)]
    Sheets(SheetsCommand),
}

#[derive(Subcommand, Debug)]
pub enum AccountsCommand {
    #[command(about = msg!("tictactoe-help-add"))]
    Add {
        #[arg(value_hint = ValueHint::Other, help = msg!("tictactoe-help-username"))]
        username: String,
        #[arg(value_hint = ValueHint::Other, help = msg!("tictactoe-help-email"))]
        email: String,
    },
    #[command(about = msg!("tictactoe-help-remove"))]
    Remove {
        #[arg(value_hint = ValueHint::Other, help = msg!("tictactoe-help-email"))]
        email: String,
    },
    #[command(about = msg!("tictactoe-help-list"))]
    List,
}

#[derive(Subcommand, Debug)]
pub enum SheetsCommand {
    #[command(about = msg!("tictactoe-help-connect"))]
    Connect {
        #[arg(value_hint = ValueHint::Other, help = msg!("tictactoe-help-sheet"))]
        sheet: String,
        #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
        #[arg(help = msg!("tictactoe-help-key"))]
        key: PathBuf,
    },
    #[command(about = msg!("tictactoe-help-sync"))]
    Sync,
    #[command(about = msg!("tictactoe-help-disconnect"))]
    Disconnect,
}
