//! What it takes to be one of the programs: a command line and a manual.

use clap::{Arg, ArgAction, Command, Subcommand, ValueEnum};

use crate::i18n::msg;

/// A program of this package. Help, man page and completions all come from this one definition.
#[derive(Debug)]
pub(crate) struct Program {
    /// The name of the executable, without `.exe`.
    pub(crate) name: &'static str,
    /// Adds the program's own options and subcommands.
    pub(crate) options: fn(Command) -> Command,
    /// The ids of the flags and subcommands that start no game, and so get no goodbye.
    pub(crate) not_games: &'static [&'static str],
    pub(crate) manual: fn() -> Manual,
    /// A tip for a wrong command line, which takes the place of clap's own.
    pub(crate) tip: fn(&clap::Error) -> Option<String>,
}

/// The prose of a program's help and man page.
///
/// Paragraphs are separated by an empty line. In a paragraph whose later lines are indented, the
/// first line is a term (a command, a variable, a file) and the rest describes it.
pub(crate) struct Manual {
    pub(crate) about: String,
    pub(crate) how_to_play: String,
    pub(crate) examples: String,
    /// More sections, for the man page alone: title and text.
    pub(crate) sections: fn() -> Vec<(String, String)>,
    /// Environment variables beyond those that all programs read.
    pub(crate) environment: fn() -> String,
}

/// The subcommands that every program has.
#[derive(Subcommand)]
pub(super) enum CommonCommand {
    #[command(about = msg!("help-generate"))]
    Generate {
        #[arg(value_name = "WHAT", ignore_case = true, help = msg!("help-generate-what"))]
        asset: Asset,
    },
    #[command(about = msg!("help-setup"))]
    Setup {
        #[arg(long, help = msg!("help-setup-remove"))]
        remove: bool,
    },
}

/// A file that is generated from a program's definition: its man page, or a shell's completions.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Asset {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
    Elvish,
}

impl Program {
    /// The parser of the command line.
    pub(super) fn command(&self) -> Command {
        let help = Arg::new("help").short('h').long("help").help(msg!("help-help"));
        let version = Arg::new("version").short('V').long("version").help(msg!("help-version"));
        let command = (self.options)(Command::new(self.name).bin_name(self.name));
        CommonCommand::augment_subcommands(command)
            .version(env!("CARGO_PKG_VERSION"))
            .long_about(None)
            .subcommand_required(false)
            .arg_required_else_help(false)
            .disable_help_subcommand(true)
            .disable_help_flag(true)
            .disable_version_flag(true)
            .args([help.action(ArgAction::Help).global(true), version.action(ArgAction::Version)])
    }
}
