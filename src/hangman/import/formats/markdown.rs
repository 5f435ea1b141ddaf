//! Markdown's lists and tables. It is read a line at a time, as a whole document's tree is large.

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use crate::hangman::import::cell::{without_marker, without_notes};
use crate::hangman::import::document::{Body, Lines, Part};
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::split::signs::find_sign;
use crate::hangman::import::table::{Columns, Table};

/// A longer line keeps its marks, as the parser takes some fifty bytes for each.
const LONGEST_LINE: usize = 64 * 1024;

pub fn is_markdown(text: &str, extension: &str) -> bool {
    matches!(extension, "md" | "markdown")
        || text
            .lines()
            .take(100)
            .any(|line| is_table_rule(line) || after_opening_bold(line).is_some())
}

/// Each table is a part, and all the lists together are one.
pub fn parts(text: &str, report: &mut Report) -> Vec<Part<'static>> {
    let front_matter = front_matter_lines(text);
    if front_matter > 0 {
        report.note(Note::OtherText { line: 1 });
    }
    let lines = || text.lines().skip(front_matter);
    // One word in bold does not make a list, and prose of all the rest.
    let count = |holds: fn(&str) -> bool| lines().filter(|line| holds(line)).count();
    let has_structure =
        count(|line| is_table_rule(line) || is_item(line) && !line.starts_with("**")) > 0
            || count(is_item) * 2
                > count(|line| line.contains(char::is_alphabetic) && !line.starts_with('#'));
    let has_more_than_contents =
        count(|line| is_table_rule(line) || is_item(line) && !is_in_contents(line)) > 0;
    let mut tables = Vec::<(&str, Table)>::new();
    let mut in_table = false;
    let mut heading = "";
    // Whatever is in no table, with its lines where they were.
    let mut rest = "\n".repeat(front_matter);
    let next_lines = lines().skip(1).chain([""]);
    for ((number, line), next) in (front_matter + 1..).zip(lines()).zip(next_lines) {
        let line = line.trim();
        if line.contains('|') && !in_table && is_table_rule(next) {
            tables.push((heading, Table::with_columns(Columns::Named)));
            in_table = true;
        }
        in_table &= line.contains('|');
        let is_heading = line.starts_with('#') || is_underline(next);
        let is_text =
            line.contains(char::is_alphanumeric) && !is_heading && !line.starts_with("```");
        if is_text && (has_tag(line) || line.contains("![")) {
            report.note(Note::Html { line: number });
        }
        match tables.last_mut().filter(|_| in_table).map(|(_, table)| table) {
            Some(_) if is_table_rule(line) => {}
            // An empty header is left out like any empty row, and then nothing names the columns.
            Some(table) if table.is_empty() && !is_text && !line.contains('#') => {
                table.columns = Columns::Unknown;
            }
            Some(table) => table.push(number, cells(line)),
            None if is_heading => heading = line.trim_start_matches('#'),
            None if !is_text => {}
            None if has_structure && !is_item(line)
                || has_more_than_contents && is_in_contents(line) =>
            {
                report.note(Note::OtherText { line: number });
            }
            None => rest.push_str(&without_marks(&with_dash(without_bullet(line)))),
        }
        rest.push('\n');
    }
    let tables =
        tables.into_iter().map(|(heading, table)| Part::under(heading, Body::Cells(table)));
    let mut parts: Vec<Part> =
        tables.chain([Part::unnamed(Body::Lines(Lines::of(rest)))]).collect();
    parts.sort_by_cached_key(Part::first_line);
    parts
}

/// How many lines the settings between two `---` at the top take, if anything follows them.
fn front_matter_lines(text: &str) -> usize {
    let inside = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---\n"));
    let inside = inside.filter(|(settings, after)| {
        let starts_with_key = settings.lines().next().is_some_and(|line| line.contains(':'));
        starts_with_key && !is_item(settings) && !after.trim().is_empty()
    });
    inside.map_or(0, |(settings, _)| settings.split('\n').count() + 2)
}

fn has_tag(line: &str) -> bool {
    let is_tag = |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
    line.contains('>') && line.split('<').skip(1).any(is_tag)
}

/// `|---|:--:|`
fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

/// The line under a heading.
fn is_underline(line: &str) -> bool {
    line.len() > 2 && line.chars().all(|c| c == '=')
}

/// A bulleted or numbered line, or one that starts with a word in bold.
fn is_item(line: &str) -> bool {
    let line = line.trim_start();
    let marker = line.split(' ').next().unwrap_or_default();
    line.starts_with("**") || marker.len() < line.len() && without_marker(marker).is_empty()
}

/// `- [Animals](#animals)`: an item of a table of contents.
fn is_in_contents(line: &str) -> bool {
    let item = without_marker(line.trim());
    item.starts_with('[') && item.contains("](#") && item.ends_with(')')
}

/// Numbers stay, since they may show two columns side by side.
fn without_bullet(line: &str) -> &str {
    let strip = |text: &str, marks: [&'static str; 3]| {
        marks.into_iter().find(|mark| text.starts_with(mark)).map_or(0, str::len)
    };
    let item = &line[strip(line, ["- ", "* ", "+ "])..];
    &item[strip(item, ["[ ] ", "[x] ", "[X] "])..]
}

/// The rest of a line whose first word is in bold.
fn after_opening_bold(line: &str) -> Option<&str> {
    let (before, rest) = line.split_once("**")?;
    (!before.contains(char::is_alphabetic)).then_some(rest)
}

/// In `**cat** a small pet`, only the end of the bold type shows where the word ends.
fn with_dash(item: &str) -> Cow<'_, str> {
    match after_opening_bold(item).and_then(|rest| rest.split_once("** ")) {
        Some((word, clue))
            if without_notes(clue).trim_start().starts_with(char::is_alphabetic)
                && find_sign(without_marker(item), false).is_none() =>
        {
            format!("{word} - {clue}").into()
        }
        _ => item.into(),
    }
}

fn cells(line: &str) -> Vec<String> {
    // A zero cannot be in a text file, so it can stand for an escaped bar.
    let line = line.replace("\\|", "\0");
    let inside = line.strip_prefix('|').unwrap_or(&line);
    let cells = inside.strip_suffix('|').unwrap_or(inside).split('|');
    cells.map(|cell| without_marks(&cell.replace('\0', "|")).into_owned()).collect()
}

/// Text without its emphasis, links, pictures and inline HTML.
fn without_marks(text: &str) -> Cow<'_, str> {
    if text.len() > LONGEST_LINE || !text.contains(['*', '_', '`', '[', '<', '&', '\\']) {
        return text.into();
    }
    // After a letter, nothing is taken for the start of a list, a heading or a block of HTML.
    let paragraph = format!("a {text}");
    let mut plain = String::new();
    let mut is_in_picture = false;
    for event in Parser::new(&paragraph) {
        match event {
            Event::Start(Tag::Image { .. }) => is_in_picture = true,
            Event::End(TagEnd::Image) => is_in_picture = false,
            _ if is_in_picture => {}
            Event::Text(text) | Event::Code(text) => plain.push_str(&text),
            Event::InlineHtml(tag) if tag.starts_with("<br") => plain.push(' '),
            _ => {}
        }
    }
    plain.get(1..).unwrap_or_default().to_owned().into()
}
