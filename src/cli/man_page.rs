//! A program's manual page, in section 6.
//!
//! `clap_mangen` writes what the command line knows. Its sections are called one by one, to put the
//! game's own between them and to keep the subcommands on the same page.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::{Arg, Command};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, italic, roman};

use super::help;
use super::program::Program;
use crate::i18n::{self, msg};

/// The page is dated by the newest release in the changelog, never by the clock.
const CHANGELOG: &str = include_str!("../../CHANGELOG.md");
/// This leaves room for a word such as `.xlsx`, which cannot start a line.
const LONGEST_LINE: usize = 64;
/// So few options need no headings.
const MOST_WITHOUT_HEADINGS: usize = 3;

/// A program's page in every language, each with its path under a `man` folder.
pub(crate) fn man_pages(program: &Program, programs: &[Program]) -> Vec<(PathBuf, String)> {
    let pages = i18n::languages().iter().map(|&code| {
        let folder = Path::new(if code == i18n::ENGLISH { "" } else { code }).join("man6");
        // With no language chosen, the default page follows HANGMAN_GAMES_LANGUAGE.
        let text = if code == i18n::ENGLISH && i18n::chosen().is_none() {
            render(program, programs)
        } else {
            i18n::in_language(code, || render(program, programs))
        };
        (folder.join(format!("{}.6", program.name)), text)
    });
    pages.collect()
}

pub(super) fn render(program: &Program, programs: &[Program]) -> String {
    let manual = (program.manual)();
    let command = help::full(program);
    let man = Man::new(command.clone())
        .title(program.name.to_uppercase())
        .section("6")
        .date(release_date())
        .source(concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION")))
        .manual(msg!("man-title"));

    let mut page = rendered(|out| man.render_title(out));
    // Options and file names must stay whole, so that they can be searched for and copied.
    page += ".nh\n.ad l\n";
    page += &section(&msg!("heading-name"), &body(|out| man.render_name_section(out)));
    page += &section(&msg!("heading-synopsis"), &body(|out| man.render_synopsis_section(out)));
    page += &section(&msg!("heading-how-to-play"), &prose(&manual.how_to_play));
    page += &section(&msg!("heading-options"), &options(&command, subsection));
    page += &section(&msg!("heading-commands"), &subcommands(&command));
    let environment = format!("{}\n\n{}", (manual.environment)(), msg!("man-environment"));
    for (title, text) in (manual.sections)().into_iter().chain([
        (msg!("heading-examples"), manual.examples),
        (msg!("heading-exit-status"), msg!("man-exit-status")),
        (msg!("heading-environment"), environment),
    ]) {
        page += &section(&title, &prose(text.trim()));
    }
    let others = programs.iter().filter(|other| other.name != program.name);
    let see_also = others.flat_map(|other| [bold(other.name), roman("(6), ")]);
    let see_also: Vec<_> = see_also.chain([bold("intro"), roman("(6)")]).collect();
    fold(&(page + &section(&msg!("heading-see-also"), &fragment(Roff::new().text(see_also)))))
}

fn release_date() -> &'static str {
    let newest = CHANGELOG
        .lines()
        .filter(|line| line.starts_with("## "))
        .find_map(|line| line.split_once(" - "));
    newest.map_or("", |(_, date)| date)
}

fn rendered(render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    render(&mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// One of `clap_mangen`'s sections, without its English heading.
fn body(render: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> String {
    let text = rendered(render);
    let lines = without_preamble(&text).split_inclusive('\n');
    lines.filter(|line| !line.starts_with(".SH")).collect()
}

fn fragment(roff: &Roff) -> String {
    without_preamble(&roff.render()).to_owned()
}

/// Each rendered piece begins by defining the apostrophe, which a page needs only once.
fn without_preamble(text: &str) -> &str {
    text.strip_prefix(&Roff::new().render()).unwrap_or(text)
}

fn section(title: &str, body: &str) -> String {
    fragment(Roff::new().control("SH", [title.to_uppercase().as_str()])) + body
}

fn subsection(title: &str) -> String {
    fragment(Roff::new().control("SS", [title]))
}

/// A heading inside an indented block, which a subsection would end.
fn caption(title: &str) -> String {
    fragment(Roff::new().control("PP", []).text([italic(title)]))
}

/// A command's options, in groups. `heading` writes each group's title, unless there are few.
fn options(command: &Command, heading: fn(&str) -> String) -> String {
    let shown = || command.get_arguments().filter(|argument| !argument.is_hide_set());
    let mut titles = Vec::new();
    for title in shown().filter_map(Arg::get_help_heading) {
        if !titles.contains(&title) {
            titles.push(title);
        }
    }
    let mut text = String::new();
    for &title in &titles {
        if shown().count() > MOST_WITHOUT_HEADINGS {
            text += &heading(title);
        }
        let group = command.clone().disable_help_flag(true).mut_args(|argument| {
            let is_elsewhere = argument.get_help_heading() != Some(title);
            if is_elsewhere { argument.hide(true) } else { argument }
        });
        text += &body(|out| Man::new(group).render_options_section(out));
    }
    text
}

fn prose(text: &str) -> String {
    let mut roff = Roff::new();
    for (index, paragraph) in text.split("\n\n").enumerate() {
        if let Some((term, description)) = paragraph.split_once("\n  ") {
            roff.control("TP", []).text([bold(term)]).text([roman(one_line(description))]);
        } else if index > 0 {
            roff.control("PP", []).text([roman(one_line(paragraph))]);
        } else {
            roff.text([roman(one_line(paragraph))]);
        }
    }
    fragment(&roff)
}

/// Each subcommand that can be run: how it is typed, what it does, and its own options.
fn subcommands(parent: &Command) -> String {
    let entries = parent.get_subcommands().map(|command| {
        if command.has_subcommands() {
            return subcommands(command);
        }
        let usage = command.get_overridden_usage().unwrap_or_default();
        let entry = prose(&format!("{usage}\n  {}.", command.get_about().unwrap_or_default()));
        match options(command, caption).as_str() {
            "" => entry,
            options => format!("{entry}.RS\n{options}.RE\n"),
        }
    });
    entries.collect()
}

fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// Breaks long lines of text. Roff fills them again, and its checkers want them under 80 columns.
fn fold(page: &str) -> String {
    // mandoc counts `é` as its escape.
    let width = |word: &str| -> usize {
        word.chars().map(|c| if c.is_ascii() { 1 } else { r"\[u00E9]".len() }).sum()
    };
    let mut folded = String::new();
    for (line, before) in page.lines().zip(std::iter::once("").chain(page.lines())) {
        let must_stay_whole = line.starts_with('.') || before == ".TP";
        let mut used = 0;
        for (index, word) in line.split(' ').enumerate() {
            if index > 0 {
                // At the start of a line, a dot would be a command.
                let can_break = !must_stay_whole && !word.is_empty() && !word.starts_with('.');
                let breaks = can_break && used + width(word) > LONGEST_LINE;
                folded.push(if breaks { '\n' } else { ' ' });
                used = if breaks { 0 } else { used + 1 };
            }
            folded.push_str(word);
            used += width(word);
        }
        folded.push('\n');
    }
    folded
}
