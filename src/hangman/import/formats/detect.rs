//! Telling a file's format, by its content where that is clear and otherwise by its extension.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::{anki, json, kvtml, markdown, spreadsheet, text};
use crate::hangman::game::Letters;
use crate::hangman::import::encoding;
use crate::hangman::import::error::Cause;
use crate::hangman::import::options::{Options, Role};
use crate::hangman::import::report::{Reading, Report};
use crate::hangman::import::table::{Columns, Table};

/// The extensions that word lists usually have.
pub const EXTENSIONS: [&str; 10] =
    ["csv", "dic", "json", "kvtml", "md", "ods", "tsv", "txt", "xls", "xlsx"];

pub struct Source<'a> {
    pub bytes: &'a [u8],
    /// In lower case.
    pub extension: &'a str,
    pub options: &'a Options,
    pub letters: Letters,
}

pub fn tables(source: &Source, report: &mut Report) -> Result<Vec<Table>, Cause> {
    let &Source { bytes, extension, options, letters } = source;
    let separator = options.separator.as_ref();
    let without_separator =
        |format| separator.map_or(Ok(()), |_| Err(Cause::SeparatorUnused { format }));
    if bytes.starts_with(b"%PDF-") || bytes.starts_with(b"{\\rtf") {
        return Err(Cause::Document);
    } else if let Some(kind) = spreadsheet::Kind::of(bytes)? {
        without_separator(kind.name())?;
        let sheets = spreadsheet::tables(bytes, kind)?;
        return Ok(sheets.into_iter().map(text::split_lone_column).collect());
    }
    let text = decode(bytes, letters, report)?;
    Ok(if json::is_json(&text, extension) {
        without_separator("JSON")?;
        vec![json::table(&text, report)?]
    } else if kvtml::is_kvtml(&text) {
        without_separator("KVTML")?;
        vec![kvtml::table(&text)?]
    } else if is_web_page_or_xml(&text) {
        return Err(Cause::Document);
    } else if separator.is_none() && is_hunspell(&text, extension) {
        vec![hunspell_table(&text)]
    } else if markdown::is_markdown(&text, extension) {
        markdown::tables(&text, options, report)
    } else if anki::is_export(&text) {
        vec![anki::table(&text, options, report)]
    } else {
        vec![text::table(&text, options, report)]
    })
}

/// Text whose lines end in LF alone.
fn decode<'a>(
    bytes: &'a [u8],
    letters: Letters,
    report: &mut Report,
) -> Result<Cow<'a, str>, Cause> {
    let guess = encoding::guess(bytes, letters.country());
    let (mut text, encoding, is_malformed) = guess.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
        text = text.replace('\r', "\n").into();
    }
    if is_binary(&text) {
        return Err(Cause::Binary);
    } else if is_malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Cause::Undecodable {
            encoding: encoding.name(),
            line: before.split('\n').count(),
        });
    } else if ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        report.note(Reading::Encoding(encoding.name()));
    }
    // DOS ended files with Ctrl-Z.
    Ok(if text.ends_with('\x1a') { text.trim_end_matches('\x1a').to_owned().into() } else { text })
}

/// A stray control character only spoils its line. A zero, or a great many, mean it is not text.
fn is_binary(text: &str) -> bool {
    let is_odd =
        |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && *byte != 0x1b;
    let odd = text.bytes().filter(is_odd).count();
    text.contains('\0') || odd > 8 && odd * 20 > text.len()
}

fn is_web_page_or_xml(text: &str) -> bool {
    let start = text.trim_start().get(..5).unwrap_or_default();
    ["<?xml", "<!doc", "<html"].iter().any(|tag| start.eq_ignore_ascii_case(tag))
}

/// Hunspell's dictionaries start with a count, and have flags after a slash.
fn is_hunspell(text: &str, extension: &str) -> bool {
    let mut lines = text.lines().take(100);
    let count = lines.next().and_then(|line| line.split('#').next());
    let has_flags = lines.clone().any(|line| line.contains('/'));
    count.is_some_and(|count| count.trim().parse::<u32>().is_ok())
        && (extension == "dic" || has_flags && !lines.any(|line| line.contains([',', ';'])))
}

fn hunspell_table(text: &str) -> Table {
    let mut table = Table::with_columns(Columns::Known(vec![Role::Word]));
    // An indented line is a comment, and fields such as `po:noun` may follow the word.
    for (number, line) in (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.starts_with(' '))
    {
        let entry = line.split(['/', '\t']).next().unwrap_or_default();
        let field = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
        table.push(number, [&entry[..field.unwrap_or(entry.len())]]);
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_make_a_file_binary_only_if_both_many_and_dense() {
        let binary =
            |controls, letters| is_binary(&("\x01".repeat(controls) + &"a".repeat(letters)));
        assert_eq!([binary(8, 0), binary(9, 0)], [false, true]);
        assert_eq!([binary(9, 171), binary(9, 170)], [false, true]);
    }
}
