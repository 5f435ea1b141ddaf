//! `generate` and `setup`: the man page and completions, which no installer installs for us.

mod man_page;
mod places;
mod receipt;
mod setup;

use clap::{ArgMatches, FromArgMatches, Subcommand, ValueEnum};
use clap_complete::Shell;

use crate::exit::Failure;
use crate::messages::msg;
use crate::program::Program;
use crate::terminal;

/// The subcommands that every program has.
#[derive(Subcommand)]
pub(crate) enum InstallCommand {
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

impl InstallCommand {
    pub(crate) const NAMES: [&str; 2] = ["generate", "setup"];

    pub(crate) fn from_arg_matches_if_given(matches: &ArgMatches) -> Option<Self> {
        matches.subcommand_name().and_then(|_| Self::from_arg_matches(matches).ok())
    }

    pub(crate) fn run(self, program: &Program) -> Result<(), Failure> {
        match self {
            Self::Generate { asset } => terminal::print(&asset.render(program)),
            Self::Setup { remove: false } => setup::install(program),
            Self::Setup { remove: true } => setup::remove(),
        }
    }
}

/// A file that is generated from a program's definition: its man page, or a shell's completions.
#[derive(ValueEnum, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "clap would show the comments as help, outside the catalogue")]
pub enum Asset {
    Man,
    Bash,
    Zsh,
    Fish,
    Powershell,
    Elvish,
}

impl Asset {
    /// The name under which `man` or the shell looks for the file.
    #[must_use]
    pub fn file_name(self, program: &Program) -> String {
        let name = program.name;
        match self {
            Self::Man => format!("{name}.6"),
            Self::Bash => format!("{name}.bash"),
            Self::Zsh => format!("_{name}"),
            Self::Fish => format!("{name}.fish"),
            Self::Powershell => format!("{name}.ps1"),
            Self::Elvish => format!("{name}.elv"),
        }
    }

    /// The file's text, which depends on nothing but the source.
    #[must_use]
    pub fn render(self, program: &Program) -> String {
        let shell = match self {
            Self::Man => return man_page::render(program),
            Self::Bash => Shell::Bash,
            Self::Zsh => Shell::Zsh,
            Self::Fish => Shell::Fish,
            Self::Powershell => Shell::PowerShell,
            Self::Elvish => Shell::Elvish,
        };
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut program.command(), program.name, &mut script);
        let script = String::from_utf8_lossy(&script).into_owned();
        if self == Self::Fish { complete_values_in_fish(&script, program.name) } else { script }
    }
}

/// Mends two gaps in clap's fish script. It gives up on a line whose last option has no value yet,
/// just when values are wanted, and it knows no positional argument's values.
fn complete_values_in_fish(script: &str, name: &str) -> String {
    let parse = format!("argparse -s (__fish_{name}_global_optspecs) -- $cmd");
    let script = script.replace(&parse, &format!("{parse} 2>/dev/null\n    or {parse} ''"));
    let assets = Asset::value_variants().iter().filter_map(Asset::to_possible_value);
    let assets = assets.map(|asset| asset.get_name().to_owned()).collect::<Vec<_>>().join(" ");
    format!(
        "{script}complete -c {name} -n '__fish_{name}_using_subcommand generate' -f -a '{assets}'\n"
    )
}
