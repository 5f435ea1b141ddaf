//! The command line: the one definition behind help, man page and completions.

use clap::{Args, Subcommand, ValueHint};

use super::level::Level;
use super::opponent::Opponent;
use crate::cli::{CommonOptions, Manual, Program};
use crate::i18n::msg;

pub(crate) const PROGRAM: Program = Program {
    name: "battleship",
    options: Options::augment_args,
    not_games: &[],
    manual,
    tip: |_| None,
};

fn manual() -> Manual {
    Manual {
        about: msg!("battleship-about"),
        how_to_play: msg!("battleship-how-to-play"),
        examples: msg!("battleship-examples"),
        sections: || {
            vec![
                (msg!("battleship-heading-typing"), msg!("battleship-man-typing")),
                (msg!("battleship-heading-keys"), msg!("battleship-man-shortcuts")),
                (msg!("battleship-heading-two"), msg!("battleship-man-two")),
                (msg!("battleship-heading-computer"), msg!("battleship-man-computer")),
                (msg!("battleship-heading-web"), msg!("battleship-man-web")),
            ]
        },
        environment: String::new,
    }
}

#[derive(Args, Debug)]
pub(super) struct Options {
    #[arg(long, value_name = "OPPONENT", help = msg!("battleship-help-vs"))]
    #[arg(value_enum, ignore_case = true, default_value_t)]
    #[arg(help_heading = msg!("battleship-heading-opponent"))]
    pub(super) vs: Opponent,

    #[arg(short, long, value_name = "LEVEL", help = msg!("battleship-help-difficulty"))]
    #[arg(value_enum, ignore_case = true, default_value_t)]
    #[arg(help_heading = msg!("battleship-heading-opponent"))]
    pub(super) difficulty: Level,

    #[command(flatten)]
    pub(super) common: CommonOptions,

    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand, Debug)]
pub(super) enum Command {
    #[command(about = msg!("battleship-help-serve"))]
    Serve {
        #[arg(long, value_name = "N", default_value_t = 8080, help = msg!("battleship-help-port"))]
        #[arg(value_parser = parse_port, allow_negative_numbers = true, value_hint = ValueHint::Other)]
        port: u16,

        #[arg(long, help = msg!("battleship-help-no-open"))]
        no_open: bool,
    },
}

fn parse_port(text: &str) -> Result<u16, String> {
    text.parse().map_err(|_| msg!("battleship-bad-port", most = u16::MAX))
}
