//! Markdown's lists and tables. It is read a line at a time, as a whole document's tree is large.

use std::borrow::Cow;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};

use super::emphasis::{self, CHANGE, plain};
use super::headwords;
use crate::hangman::import::cell::without_marker;
use crate::hangman::import::document::{Body, Document, Lines, Part};
use crate::hangman::import::names::Name;
use crate::hangman::import::outline::Outline;
use crate::hangman::import::report::{Note, Report, excerpt};
use crate::hangman::import::split::signs::has_sign;
use crate::hangman::import::table::{Columns, Table};

/// A longer line keeps its marks, as the parser takes some fifty bytes for each.
const LONGEST_LINE: usize = 64 * 1024;

/// With more short lines than this for each item or row, those lines are the list.
const MOST_LINES_PER_ITEM: usize = 3;

pub fn is_markdown(text: &str, extension: &str) -> bool {
    matches!(extension, "md" | "markdown")
        || text
            .lines()
            .take(100)
            .any(|line| is_table_rule(line) || after_opening_bold(line).is_some())
}

/// Each table is a part, and all the lists together are one.
pub fn document(text: &str, report: &mut Report) -> Document<'static> {
    let front_matter = front_matter_lines(text);
    let lines = || text.lines().skip(front_matter);
    // One word in bold does not make a list, and prose of all the rest.
    let count = |holds: fn(&str) -> bool| lines().filter(|line| holds(line)).count();
    let has_marks = count(|line| is_table_rule(line) || is_item(line) && !line.starts_with("**"))
        > 0
        || count(is_item) * 2 > count(is_prose_or_item);
    // Nor do a few bullets among many short lines.
    let is_short =
        |line: &str| is_prose_or_item(line) && !is_marked(line) && Outline::could_head(line);
    let has_structure = has_marks && count(is_short) <= count(is_marked) * MOST_LINES_PER_ITEM;
    let has_more_than_contents =
        count(|line| is_table_rule(line) || is_item(line) && !is_in_contents(line)) > 0;
    let mut tables = Vec::<Table>::new();
    let mut in_table = false;
    let mut outline = Outline::default();
    // Whatever is in no table, with its lines where they were.
    let mut rest = "\n".repeat(front_matter);
    let mut following = lines();
    for (number, line) in (front_matter + 1..).zip(lines().map(str::trim)) {
        following.next();
        let next = following.clone().next().unwrap_or_default();
        if line.contains('|') && !in_table && is_table_rule(next) {
            tables.push(Table::with_columns(Columns::Named));
            in_table = true;
        }
        in_table &= line.contains('|');
        let is_text = line.contains(char::is_alphanumeric) && !line.starts_with("```");
        let is_heading = || {
            let below = following.clone().take(2).find(|line| !line.trim().is_empty());
            line.starts_with('#')
                || is_underline(next, '=')
                || has_structure
                    && (!is_item(line) && is_underline(next, '-')
                        || heads(line, below.unwrap_or_default()))
        };
        match tables.last_mut().filter(|_| in_table) {
            Some(_) if is_table_rule(line) => {}
            // An empty header is left out like any empty row, and then nothing names the columns.
            Some(table) if table.is_empty() && !is_text && !line.contains('#') => {
                table.columns = Columns::Unknown;
            }
            Some(table) => table.push(number, cells(line)),
            None if !is_text => {}
            None if is_heading() => outline.add(number, &plain(&marked(line.trim_matches('#')))),
            None if has_more_than_contents && is_in_contents(line) => {}
            None if has_structure && !is_item(line) => {
                // A sentence about the list is not missed. A short line may be an entry.
                if Outline::could_head(line) || has_sign(line) {
                    report.note(Note::OtherText { line: number });
                }
            }
            None => rest.push_str(&marked(without_bullet(line))),
        }
        rest.push('\n');
    }
    let rest = Lines::of(emphasis::resolved(&rest));
    if let Some(words) = headwords::part(&outline, &rest).filter(|_| !has_structure) {
        return Document::of_text(vec![words]);
    }
    let part = |table: Table| {
        note_doubtful_header(&table, report);
        Part::under(outline.above(table.row(0).map_or(0, |row| row.line)), Body::Cells(table))
    };
    let mut parts: Vec<Part> = tables.into_iter().map(part).collect();
    parts.push(Part::unnamed(Body::Lines(rest)));
    parts.sort_by_cached_key(Part::first_line);
    Document { outline, ..Document::of_text(parts) }
}

/// Whether a line is the name of the list or the table `below` it, though it has no `#`.
fn heads(line: &str, below: &str) -> bool {
    let is_all_bold = after_opening_bold(line).is_some_and(|rest| {
        line.starts_with("**") && rest.split_once("**").is_some_and(|(_, end)| end.len() <= 1)
    });
    let starts_block = below.starts_with('|') || is_item(below) && !below.starts_with("**");
    // A quotation belongs to what is above it.
    starts_block
        && !line.starts_with('>')
        && (is_all_bold || !is_item(line))
        && Outline::could_head(line)
}

/// Markdown has no table without a header, so people put their first entry there.
fn note_doubtful_header(table: &Table, report: &mut Report) {
    let Some(row) = table.row(0).filter(|_| table.columns == Columns::Named) else { return };
    let is_name = |cell: &str| Name::loose(cell).is_some();
    let has_capitals = row.filled().all(|(_, cell)| cell.starts_with(char::is_uppercase));
    if !has_capitals && !row.cells().any(is_name) {
        report.note(Note::LoneHeader { line: row.line, text: excerpt(row.cell(0)) });
    }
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

fn is_prose_or_item(line: &str) -> bool {
    line.contains(char::is_alphabetic) && !line.starts_with('#')
}

fn is_marked(line: &str) -> bool {
    is_item(line) || line.contains('|')
}

/// `|---|:--:|`
fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|c| "|-: \t".contains(c))
}

/// The line under a heading.
fn is_underline(line: &str, sign: char) -> bool {
    line.len() > 2 && line.chars().all(|c| c == sign)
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

fn cells(line: &str) -> Vec<String> {
    // A zero cannot be in a text file, so it can stand for an escaped bar.
    let line = line.replace("\\|", "\0");
    let inside = line.strip_prefix('|').unwrap_or(&line);
    let cells = inside.strip_suffix('|').unwrap_or(inside).split('|');
    cells.map(|cell| plain(&marked(&cell.replace('\0', "|")))).collect()
}

/// Text without its links, pictures and inline HTML, and with a [`CHANGE`] for each mark of emphasis.
fn marked(text: &str) -> Cow<'_, str> {
    if text.len() > LONGEST_LINE || !text.contains(['*', '_', '`', '[', '<', '&', '\\']) {
        return text.into();
    }
    // After a letter, nothing is taken for the start of a list, a heading or a block of HTML.
    let paragraph = format!("a {text}");
    let mut kept = String::new();
    let mut is_in_picture = false;
    for event in Parser::new(&paragraph) {
        match event {
            Event::Start(Tag::Image { .. }) => is_in_picture = true,
            Event::End(TagEnd::Image) => is_in_picture = false,
            _ if is_in_picture => {}
            Event::Text(text) => kept.push_str(&text),
            Event::Code(text) => {
                kept.extend([CHANGE].into_iter().chain(text.chars()).chain([CHANGE]));
            }
            Event::Start(Tag::Emphasis | Tag::Strong)
            | Event::End(TagEnd::Emphasis | TagEnd::Strong) => kept.push(CHANGE),
            Event::InlineHtml(tag) if tag.starts_with("<br") => kept.push(' '),
            _ => {}
        }
    }
    kept.get(1..).unwrap_or_default().to_owned().into()
}
