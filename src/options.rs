//! The options that all three programs take.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};

use crate::messages::msg;

#[derive(Args, Debug, Default)]
pub(crate) struct CommonOptions {
    #[arg(long, value_name = "N", help = msg!("help-seed"), value_parser = parse_seed)]
    #[arg(allow_negative_numbers = true, value_hint = clap::ValueHint::Other)]
    pub(crate) seed: Option<u64>,

    #[arg(long, help = msg!("help-plain"))]
    pub(crate) plain: bool,

    #[arg(long, value_name = "WHEN", help = msg!("help-color"))]
    #[arg(value_enum, ignore_case = true, default_value_t)]
    pub(crate) color: Color,
}

impl CommonOptions {
    /// Whether to draw the full screen. Otherwise the game is played in lines.
    pub(crate) fn full_screen(&self) -> bool {
        !self.plain
            && io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
    }
}

fn parse_seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| msg!("bad-seed", most = u64::MAX))
}

/// When to use colour.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

impl Color {
    /// Whether standard output gets colour. `auto` honours `NO_COLOR` and `CLICOLOR_FORCE`.
    pub(crate) fn enabled(self) -> bool {
        match self {
            Self::Auto => {
                anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
            }
            Self::Always => true,
            Self::Never => false,
        }
    }
}
