//! Anki's "Notes in Plain Text".

use super::{delimited, text};
use crate::hangman::import::options::{Options, Role};
use crate::hangman::import::report::Report;
use crate::hangman::import::table::{Columns, Table};

/// An export starts with settings such as `#separator:tab`. An old one shows only by its HTML.
pub fn is_export(text: &str) -> bool {
    let is_our_listing =
        ["\teasy\t", "\tmedium\t", "\thard\t"].iter().any(|level| text.contains(level));
    let has_html = || ["</", "<br", "&nbsp;", "[sound:"].iter().any(|mark| text.contains(mark));
    ["separator", "html", "tags column"].iter().any(|name| setting(text, name).is_some())
        || text.contains('\t') && !is_our_listing && has_html()
}

pub fn table(text: &str, options: &Options, report: &mut Report) -> Table {
    let separator = setting(text, "separator").map(str::to_ascii_lowercase);
    let delimiter = match separator.as_deref().unwrap_or("tab") {
        "comma" | "," => b',',
        "semicolon" | ";" => b';',
        "pipe" | "|" => b'|',
        "colon" | ":" => b':',
        "space" => b' ',
        _ => b'\t',
    };
    let raw = match options.separator {
        Some(_) => text::table(text, options, report),
        None => delimited::table(text, delimiter),
    };
    // The settings count columns from 1.
    let extras: Vec<usize> = ["guid column", "notetype column", "deck column", "tags column"]
        .iter()
        .filter_map(|name| setting(text, name)?.parse().ok())
        .collect();
    let is_html = setting(text, "html") != Some("false");
    let mut table = Table::default();
    if separator.is_some() {
        table.columns = Columns::Known(vec![Role::Word, Role::Clue]);
    }
    let settings = text.lines().take_while(|line| is_setting(line)).count();
    for row in raw.rows().filter(|row| row.line > settings) {
        let fields = (1..).zip(row.cells()).filter(|(column, _)| !extras.contains(column));
        table.push(row.line, fields.map(|(_, field)| plain(field, is_html)));
    }
    table
}

fn is_setting(line: &str) -> bool {
    line.starts_with('#') && line.contains(':')
}

fn setting<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let settings = text.lines().take_while(|line| is_setting(line));
    let mut settings = settings.filter_map(|line| line[1..].split_once(':'));
    settings.find_map(|(name, value)| (name == wanted).then_some(value.trim()))
}

/// A field without its sounds and its HTML.
fn plain(field: &str, is_html: bool) -> String {
    let field = without(field, "[sound:", ']', |_| "");
    if !is_html {
        return field;
    }
    let gap = |tag: &str| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        if matches!(name, "br" | "div" | "p" | "li") { " " } else { "" }
    };
    html_escape::decode_html_entities(&without(&field, "<", '>', gap)).into_owned()
}

/// Replaces each part from `open` to `close`.
fn without(
    mut text: &str,
    open: &str,
    close: char,
    replacement: fn(&str) -> &'static str,
) -> String {
    let mut kept = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        kept.extend([before, replacement(inside)]);
        text = after;
    }
    kept + text
}
