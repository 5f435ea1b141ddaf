//! What it takes to be one of the programs: a command line, a manual and a way to run.

use std::process::ExitCode;

use clap::builder::StyledStr;
use clap::{Command, FromArgMatches};

use crate::exit::{self, Failure};
use crate::install::InstallCommand;
use crate::messages::{self, msg};
use crate::terminal::{self, printable};

/// A program of this package. Help, man page and completions all come from this one definition.
#[derive(Debug)]
pub struct Program {
    pub(crate) name: &'static str,
    /// Adds the program's own options and subcommands.
    pub(crate) options: fn(Command) -> Command,
    /// The arguments that ask for something other than a game, and so for no thanks.
    pub(crate) errands: &'static [&'static str],
    pub(crate) manual: fn() -> Manual,
}

/// The prose of a program's help and man page.
///
/// Paragraphs are parted by an empty line. In a paragraph whose later lines are indented, the
/// first line is a term (a command, a variable, a file) and the rest describes it.
pub(crate) struct Manual {
    pub(crate) about: String,
    pub(crate) how_to_play: String,
    pub(crate) examples: String,
    /// Further sections for the man page alone: title and text.
    pub(crate) sections: fn() -> Vec<(String, String)>,
    /// Environment variables beyond those that all programs read.
    pub(crate) environment: fn() -> String,
}

impl Program {
    /// The name of the executable, without `.exe`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn command(&self) -> Command {
        let manual = (self.manual)();
        let command = (self.options)(Command::new(self.name).bin_name(self.name));
        <InstallCommand as clap::Subcommand>::augment_subcommands(command)
            .version(env!("CARGO_PKG_VERSION"))
            .about(manual.about)
            .long_about(None)
            .subcommand_required(false)
            .arg_required_else_help(false)
            .disable_help_subcommand(true)
            .args_conflicts_with_subcommands(true)
            .max_term_width(100)
            .after_help(help_sections(&[
                (msg!("heading-how-to-play"), manual.how_to_play),
                (msg!("heading-examples"), manual.examples.replace("\n\n", "\n")),
            ]))
    }

    /// Parses the command line, does what it asks, and ends as every program does.
    pub(crate) fn run<Options: FromArgMatches + Default>(
        &self,
        play: impl FnOnce(Options) -> Result<(), Failure>,
    ) -> ExitCode {
        let mut playing = !self.asks_for_errand();
        let outcome = messages::load_language().and_then(|()| {
            // The usual start has nothing to parse, and building the parser would delay it.
            if std::env::args_os().len() <= 1 {
                return play(Options::default());
            }
            match self.command().try_get_matches() {
                Ok(matches) => match InstallCommand::from_arg_matches_if_given(&matches) {
                    Some(command) => command.run(self),
                    None => {
                        play(Options::from_arg_matches(&matches).map_err(|error| usage(&error))?)
                    }
                },
                Err(error) if error.use_stderr() => Err(usage(&error)),
                Err(help_or_version) => {
                    playing = false;
                    help_or_version.print().map_err(Failure::of_output)
                }
            }
        });
        let status = exit::finish(outcome, playing);
        terminal::keep_own_window_open();
        status
    }

    /// `run` takes `Options::default()` for an empty command line, so the two must agree.
    #[cfg(test)]
    pub(crate) fn assert_defaults_match<Options: FromArgMatches + Default + std::fmt::Debug>(
        &self,
    ) {
        let parsed = Options::from_arg_matches(&self.command().get_matches_from([self.name]));
        assert_eq!(format!("{:?}", parsed.unwrap()), format!("{:?}", Options::default()));
    }

    /// Judged from the raw arguments, since the answer is also needed when they do not parse.
    fn asks_for_errand(&self) -> bool {
        std::env::args_os().skip(1).enumerate().any(|(index, argument)| {
            (self.errands.iter().chain(&InstallCommand::NAMES))
                .any(|errand| argument == *errand && (index == 0 || errand.starts_with("--")))
        })
    }
}

fn usage(error: &clap::Error) -> Failure {
    let text = error.render().to_string();
    let lines: Vec<String> =
        text.trim_start_matches("error: ").trim_end().split('\n').map(printable).collect();
    Failure::Usage(lines.join("\n"))
}

fn help_sections(sections: &[(String, String)]) -> StyledStr {
    let heading = anstyle::Style::new().bold().underline();
    let sections = sections.iter().map(|(title, text)| {
        format!("{heading}{title}:{heading:#}\n{}", textwrap::indent(text, "  "))
    });
    sections.collect::<Vec<_>>().join("\n\n").into()
}
