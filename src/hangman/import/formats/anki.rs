//! Anki's "Notes in Plain Text".

use crate::hangman::import::document::Lines;
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, HEADER_COLUMNS, HEADER_ROWS, MOST_TITLES};
use crate::hangman::import::names::Name;
use crate::hangman::import::options::Options;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::share::Share;
use crate::hangman::import::split::{self, Split};
use crate::hangman::import::table::{Columns, Table};

/// What a spreadsheet may put after a line of settings.
const PADDING: [char; 3] = [',', ';', '\t'];

/// An export starts with settings such as `#separator:tab`. An old one shows only by its HTML.
pub fn is_export(text: &str) -> bool {
    let is_our_listing =
        || ["\teasy\t", "\tmedium\t", "\thard\t"].iter().any(|level| text.contains(level));
    let settings = &text[settings_start(text)..];
    ["separator", "html", "tags column"].iter().any(|name| setting(settings, name).is_some())
        || text.contains('\t') && has_html(text) && !is_our_listing() && !has_header(text)
}

/// Anki writes no header. `Front` and `Back` are its own names, so a table with them is made for it.
fn has_header(text: &str) -> bool {
    let cells = text.lines().next().unwrap_or_default().split('\t').map(str::trim);
    let is_name = |cell: &&str| Name::loose(cell).is_some() && !cell.eq_ignore_ascii_case("front");
    cells.filter(is_name).count() > 1
}

/// A tag that closes nothing, as in `It ends with </p>`, is what a clue is about.
fn has_html(text: &str) -> bool {
    let closes_a_tag = |line: &str| {
        line.split_once("</").is_some_and(|(before, after)| {
            let name = after.split('>').next().unwrap_or_default();
            !name.is_empty() && before.contains(&format!("<{name}"))
        })
    };
    ["<br", "&nbsp;", "[sound:"].iter().any(|mark| text.contains(mark))
        || text.lines().any(closes_a_tag)
}

pub fn table(
    text: &str,
    options: &Options,
    mut budget: Budget,
    report: &mut Report,
) -> Result<Table, Cause> {
    let (above, text) = text.split_at(settings_start(text));
    let separator = setting(text, "separator").map(str::to_ascii_lowercase);
    let named = match separator.as_deref().unwrap_or("tab") {
        "comma" => b',',
        "semicolon" => b';',
        "pipe" | "|" => b'|',
        "colon" | ":" => b':',
        "space" => b' ',
        _ => b'\t',
    };
    // A spreadsheet fills the short lines with the delimiter that it saves with.
    let padding = text.lines().next().and_then(|line| line.bytes().last());
    let delimiter = padding.filter(|&byte| PADDING.contains(&char::from(byte))).unwrap_or(named);
    let settings = text.lines().take_while(|line| is_setting(line)).count();
    // The settings become empty lines, so that the others keep their numbers.
    let notes = text.splitn(settings + 1, '\n').nth(settings).unwrap_or_default();
    let rows_above = without_titles(above, delimiter, report);
    let mut lines = Lines::of(rows_above + &"\n".repeat(settings) + notes);
    if let Some(separator) = &options.row_separator {
        lines = lines.with_rows_ending_at(&separator.0);
    }
    // It may also have been saved with another delimiter, and no padding.
    let is_used = |&byte: &u8| {
        // In a phrase, a space follows the comma.
        let separates = |pair: &[u8]| pair[0] == byte && (byte == delimiter || pair[1] != b' ');
        Share::of(lines.filled().take(HEADER_ROWS), |(_, line)| {
            line.as_bytes().windows(2).any(separates)
        })
        .is_most()
    };
    let delimiter = [delimiter, b'\t', b';', b','].into_iter().find(is_used).unwrap_or(delimiter);
    let split = options.separator.clone().map_or(Split::Delimiter(delimiter), Split::from);
    let raw = split::table(&lines, &split, options, report);

    // Anki's own columns go last, where the player can still make the deck or the tags the topic.
    let extras: Vec<usize> = ["guid column", "notetype column", "deck column", "tags column"]
        .iter()
        .filter_map(|name| setting(text, name)?.parse::<usize>().ok()?.checked_sub(1))
        .collect();
    let is_html = setting(text, "html") != Some("false");
    let fields = (0..raw.width().min(HEADER_COLUMNS)).filter(|at| !extras.contains(at)).count();
    let mut table = Table::default();
    for row in raw.rows() {
        let mut cells = Vec::new();
        for (_, field) in row.cells().enumerate().filter(|(column, _)| !extras.contains(column)) {
            let text = plain(field, is_html);
            if text != field && settings == 0 {
                report.note(Note::Html { line: row.line });
            }
            cells.push(text);
        }
        if !extras.is_empty() {
            cells.resize(fields.max(cells.len()).max(2), String::new());
            cells.extend(extras.iter().map(|&column| row.cell(column).to_owned()));
        }
        budget.spend(cells.len())?;
        table.push(row.line, cells);
    }
    if separator.is_some() || !extras.is_empty() {
        table.columns = Columns::Fields(fields);
    }
    Ok(table)
}

/// Where the settings start, in bytes. Somebody may have typed a title above them.
fn settings_start(text: &str) -> usize {
    let lines = text.split_inclusive('\n').take(HEADER_ROWS);
    let mut starts = lines.scan(0, |end, line| Some(std::mem::replace(end, *end + line.len())));
    starts.find(|&start| has_sure_setting(&text[start..])).unwrap_or_default()
}

/// Whether the first lines say what only Anki would. `#html: a language` is a comment.
fn has_sure_setting(text: &str) -> bool {
    let is_separator = |value: &str| {
        let names = ["tab", "comma", "semicolon", "pipe", "colon", "space"];
        value.len() <= 1 || names.iter().any(|name| value.eq_ignore_ascii_case(name))
    };
    setting(text, "separator").is_some_and(is_separator)
        || matches!(setting(text, "html"), Some("true" | "false"))
        || setting(text, "tags column").is_some_and(|value| value.parse::<usize>().is_ok())
}

/// The lines above the settings, of which those with only one cell are made empty.
fn without_titles(above: &str, delimiter: u8, report: &mut Report) -> String {
    let is_row = |line: &str| line.trim_end_matches(PADDING).contains(char::from(delimiter));
    let titles = above.lines().filter(|line| !is_row(line) && line.contains(char::is_alphabetic));
    if titles.count() > MOST_TITLES {
        report.note(Note::Header { line: above.lines().count() + 1 });
    }
    above.lines().flat_map(|line| [if is_row(line) { line } else { "" }, "\n"]).collect()
}

fn is_setting(line: &str) -> bool {
    line.trim_start_matches('"').starts_with('#') && line.contains(':')
}

fn setting<'a>(text: &'a str, wanted: &str) -> Option<&'a str> {
    let settings = text.lines().take_while(|line| is_setting(line));
    let mut settings =
        settings.filter_map(|line| line.trim_start_matches(['"', '#']).split_once(':'));
    settings.find_map(|(name, value)| {
        (name == wanted).then(|| value.trim_end_matches(PADDING).trim_matches([' ', '"']))
    })
}

/// A field without its sounds and its HTML.
fn plain(field: &str, is_html: bool) -> String {
    let field = without(field, "[sound:", ']', |_| Some(""));
    if !is_html {
        return field;
    }
    let gap = |tag: &str| {
        let name = tag.trim_start_matches(['/', '!']).split([' ', '/']).next().unwrap_or_default();
        let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-');
        is_tag.then_some(if matches!(name, "br" | "div" | "p" | "li") { " " } else { "" })
    };
    html_escape::decode_html_entities(&without(&field, "<", '>', gap)).into_owned()
}

/// Replaces each part from `open` to `close` that has a replacement. `x < 3 or y > 5` has none.
fn without(
    text: &str,
    open: &str,
    close: char,
    replacement: fn(&str) -> Option<&'static str>,
) -> String {
    let mut pieces = text.split(open);
    let mut kept = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let replaced =
            piece.split_once(close).and_then(|(inside, after)| Some([replacement(inside)?, after]));
        kept.extend(replaced.unwrap_or([open, piece]));
    }
    kept
}
