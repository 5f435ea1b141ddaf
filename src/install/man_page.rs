//! A program's manual page, in section 6.
//!
//! It is laid out here because `clap_mangen` leaves out aliases and refers each subcommand to a
//! page of its own, where a game wants one page that has everything.

use clap::{Arg, Command};
use roff::{Inline, Roff, bold, italic, roman};

use crate::PROGRAMS;
use crate::messages::msg;
use crate::program::Program;

/// The page is dated by the newest release in the changelog, never by the clock.
const CHANGELOG: &str = include_str!("../../CHANGELOG.md");

pub(super) fn render(program: &Program) -> String {
    let manual = (program.manual)();
    let mut command = program.command();
    command.build();
    let name = program.name;
    let source = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"));

    let mut page = Roff::new();
    page.control("TH", [&name.to_uppercase(), "6", release_date(), source, &msg!("man-title")]);
    // Options and file names must stay whole, so that they can be searched for and copied.
    page.control("nh", []).control("ad", ["l"]);
    heading(&mut page, &msg!("heading-name")).text([roman(format!("{name} - {}", manual.about))]);
    heading(&mut page, &msg!("heading-synopsis"))
        .text([bold(name), roman(" ["), italic(msg!("man-options")), roman("]")])
        .control("br", [])
        .text([bold(name), roman(" "), italic(msg!("man-command"))]);
    prose(&mut page, &msg!("heading-how-to-play"), &manual.how_to_play);
    heading(&mut page, &msg!("heading-options"));
    for option in command.get_arguments() {
        describe_argument(&mut page, option);
    }
    heading(&mut page, &msg!("heading-commands"));
    describe_subcommands(&mut page, &command, name);
    for (title, text) in &(manual.sections)() {
        prose(&mut page, title, text);
    }
    prose(&mut page, &msg!("heading-examples"), &manual.examples);
    prose(&mut page, &msg!("heading-exit-status"), &msg!("man-exit-status"));
    let environment = format!("{}\n\n{}", (manual.environment)(), msg!("man-environment"));
    prose(&mut page, &msg!("heading-environment"), environment.trim());
    let others = PROGRAMS.iter().filter(|other| other.name != name);
    let see_also = others.flat_map(|other| [bold(other.name), roman("(6), ")]);
    heading(&mut page, &msg!("heading-see-also"))
        .text(see_also.chain([bold("intro"), roman("(6)")]).collect::<Vec<_>>());
    page.render()
}

fn release_date() -> &'static str {
    let newest = CHANGELOG
        .lines()
        .filter(|line| line.starts_with("## "))
        .find_map(|line| line.split_once(" - "));
    newest.map_or("", |(_, date)| date)
}

fn heading<'page>(page: &'page mut Roff, title: &str) -> &'page mut Roff {
    page.control("SH", [title.to_uppercase().as_str()])
}

fn prose(page: &mut Roff, title: &str, text: &str) {
    heading(page, title);
    for (index, paragraph) in text.split("\n\n").enumerate() {
        if let Some((term, description)) = paragraph.split_once("\n  ") {
            page.control("TP", []).text([bold(term)]);
            sentences(page, description);
        } else {
            if index > 0 {
                page.control("PP", []);
            }
            sentences(page, paragraph);
        }
    }
}

/// Roff fills the lines again, and its checkers want the source under 80 columns.
fn sentences(page: &mut Roff, text: &str) {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let whole_words = textwrap::Options::new(64)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .break_words(false);
    for line in textwrap::wrap(&text, whole_words) {
        page.text([roman(line)]);
    }
}

fn describe_subcommands(page: &mut Roff, parent: &Command, path: &str) {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        if command.has_subcommands() {
            describe_subcommands(page, command, &path);
            continue;
        }
        let arguments = || command.get_arguments().filter(|argument| argument.get_id() != "help");
        let mut usage = vec![bold(&path)];
        for argument in arguments() {
            let (open, close) = if argument.is_required_set() { (" ", "") } else { (" [", "]") };
            usage
                .extend([roman(open)].into_iter().chain(spellings(argument)).chain([roman(close)]));
        }
        page.control("TP", []).text(usage);
        sentences(page, &format!("{}.", command.get_about().unwrap_or_default()));
        for argument in arguments() {
            page.control("RS", []);
            describe_argument(page, argument);
            page.control("RE", []);
        }
    }
}

fn describe_argument(page: &mut Roff, argument: &Arg) {
    page.control("TP", []).text(spellings(argument));
    sentences(page, &format!("{}.", argument.get_help().unwrap_or_default()));
    if !argument.get_action().takes_values() {
        return;
    }
    let values = argument.get_possible_values();
    if !values.is_empty() {
        let names: Vec<&str> = values.iter().map(clap::builder::PossibleValue::get_name).collect();
        sentences(page, &msg!("man-values", values = names.join(", ")));
    }
    if let Some(default) = argument.get_default_values().first() {
        sentences(page, &msg!("man-default", value = default.display()));
    }
}

/// `-m, --min-length, --minimum-length N`
fn spellings(argument: &Arg) -> Vec<Inline> {
    let short = argument.get_short().map(|letter| format!("-{letter}"));
    let long = argument.get_long_and_visible_aliases().unwrap_or_default();
    let mut parts = Vec::new();
    for name in short.into_iter().chain(long.iter().map(|name| format!("--{name}"))) {
        parts.extend([bold(name), roman(", ")]);
    }
    parts.pop();
    if let Some([value, ..]) =
        argument.get_value_names().filter(|_| argument.get_action().takes_values())
    {
        parts.extend([roman(if parts.is_empty() { "" } else { " " }), italic(value.as_str())]);
    }
    parts
}
