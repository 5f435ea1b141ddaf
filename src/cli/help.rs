//! `-h` and `--help`, with clap's own words replaced by messages.
//!
//! A game gives each option a `help_heading`, and `hide_short_help` if `-h` should leave it out.

use std::ffi::OsString;

use anstyle::Style;
use clap::builder::StyledStr;
use clap::{Arg, Command};

use super::option_help;
use super::program::Program;
use crate::i18n::msg;

const HEADING: Style = Style::new().bold().underline();
/// A usage line names this many optional options at most. For more, it says `[OPTIONS]`.
const MOST_OPTIONS_IN_USAGE: usize = 2;

/// The command line with all its help, for `--help` and the man page.
pub(super) fn full(program: &Program) -> Command {
    let manual = (program.manual)();
    let sections = [
        (msg!("heading-how-to-play"), manual.how_to_play),
        (msg!("heading-examples"), manual.examples.replace("\n\n", "\n")),
    ];
    let sections = sections.map(|(title, text)| {
        format!("{HEADING}{title}:{HEADING:#}\n{}", textwrap::indent(&text, "  "))
    });
    let command = for_each_command(program.command(), program.name, |command, path| {
        with_usage(option_help::in_full(command), path)
    });
    command
        .about(manual.about)
        .after_help(StyledStr::from(sections.join("\n\n")))
        .max_term_width(100)
}

/// The command line with the summary that `-h` prints.
pub(super) fn short(program: &Program) -> Command {
    let command = for_each_command(program.command(), program.name, |command, path| {
        with_usage(option_help::in_short(command), path)
            .after_help(msg!("help-more", command = format!("{path} --help")))
    });
    command.about((program.manual)().about).max_term_width(80)
}

/// The command line with as much help as `line` may ask for. All three read a line alike.
pub(super) fn for_line(program: &Program, line: &[OsString]) -> Command {
    let is_short_option = |word: &str| word.starts_with('-') && !word.starts_with("--");
    let mut words = line.iter().filter_map(|word| word.to_str());
    if line.iter().any(|word| word == "--help") {
        full(program)
    } else if words.any(|word| is_short_option(word) && word.contains('h')) {
        short(program)
    } else {
        // An error needs only the arguments translated.
        for_each_command(program.command(), program.name, |command, _| {
            option_help::in_full(command)
        })
    }
}

/// Changes a command and all below it. `path` is how it is typed, such as `tictactoe accounts add`.
fn for_each_command(command: Command, path: &str, change: fn(Command, &str) -> Command) -> Command {
    change(command, path).mut_subcommands(|subcommand| {
        let path = format!("{path} {}", subcommand.get_name());
        for_each_command(subcommand, &path, change)
    })
}

fn with_usage(command: Command, path: &str) -> Command {
    let heading = msg!("heading-usage");
    let template = format!(
        "{{about-with-newline}}\n{HEADING}{heading}:{HEADING:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    let mut lines = Vec::new();
    if !command.is_subcommand_required_set() {
        lines.push(usage_line(&command, path));
    }
    if command.has_subcommands() {
        lines.push(format!("{path} <{}>", msg!("man-command")));
    }
    let indent = " ".repeat(heading.chars().count() + ": ".len());
    command
        .override_usage(lines.join(&format!("\n{indent}")))
        .help_template(template)
        .subcommand_help_heading(msg!("heading-commands"))
}

/// `tictactoe sheets connect <SHEET> --key <FILE>`, or `hangman [FILE] [OPTIONS]`.
fn usage_line(command: &Command, path: &str) -> String {
    let shown = command.get_arguments().filter(|argument| !argument.is_hide_set());
    let (named, optional): (Vec<&Arg>, Vec<&Arg>) =
        shown.partition(|argument| argument.is_positional() || argument.is_required_set());
    let mut parts = vec![path.to_owned()];
    parts.extend(named.into_iter().map(usage_of));
    if optional.len() > MOST_OPTIONS_IN_USAGE {
        parts.push(format!("[{}]", msg!("man-options")));
    } else {
        parts.extend(optional.into_iter().map(usage_of));
    }
    parts.join(" ")
}

fn usage_of(argument: &Arg) -> String {
    let names = argument.get_value_names().filter(|_| argument.get_action().takes_values());
    let value = names.and_then(<[_]>::first);
    let text = match (argument.get_long(), value) {
        (Some(long), Some(value)) => format!("--{long} <{value}>"),
        (Some(long), None) => format!("--{long}"),
        (None, Some(value)) if argument.is_required_set() => format!("<{value}>"),
        (None, Some(value)) => value.to_string(),
        (None, None) => String::new(),
    };
    if argument.is_required_set() { text } else { format!("[{text}]") }
}
