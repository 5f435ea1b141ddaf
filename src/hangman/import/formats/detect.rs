//! Telling a file's format, by its content where that is clear and otherwise by its extension.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::{anki, archive, hunspell, json, kvtml, markdown, xls, yaml};
use crate::hangman::game::Letters;
use crate::hangman::import::document::{Body, Document, Lines, Part};
use crate::hangman::import::encoding;
use crate::hangman::import::error::{Cause, Refused};
use crate::hangman::import::limits::Budget;
use crate::hangman::import::options::{Options, Separator};
use crate::hangman::import::report::{Note, Report};

/// The extensions of word lists, and of the files that people try and are told how to convert.
pub const EXTENSIONS: [&str; 21] = [
    "apkg", "colpkg", "csv", "dic", "doc", "docx", "json", "kvtml", "markdown", "md", "ods", "odt",
    "pdf", "rtf", "tsv", "txt", "xls", "xlsm", "xlsx", "yaml", "yml",
];

/// How many bytes show whether a file is full of control characters.
const BINARY_SAMPLE: usize = 64 * 1024;

pub struct Input<'a> {
    pub bytes: &'a [u8],
    /// In lower case.
    pub extension: &'a str,
    pub options: &'a Options,
    pub letters: Letters,
}

/// The parts of a file that hold anything.
pub fn document<'a>(input: &Input<'a>, report: &mut Report) -> Result<Document<'a>, Cause> {
    let bytes = input.bytes;
    let budget = Budget::for_file(bytes.len());
    let mut document = if bytes.starts_with(b"%PDF-") {
        return Err(Cause::Refused(Refused::Pdf));
    } else if bytes.starts_with(b"{\\rtf") {
        return Err(Cause::Refused(Refused::WordProcessor));
    } else if bytes.starts_with(b"PK\x03\x04") {
        archive::document(bytes, budget, report)?
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        Document::of_format(".xls", xls::parts(bytes, budget)?)
    } else {
        let (text, encoding) = decode(input, report)?;
        Document { encoding: Some(encoding), ..text_document(text, input, budget, report)? }
    };
    if let (Some(_), None, Some(format)) =
        (input.options.encoding, document.encoding, document.format)
    {
        return Err(Cause::EncodingUnused { format });
    }
    document.parts.retain(|part| part.first_line().is_some());
    Ok(document)
}

fn text_document<'a>(
    text: Cow<'a, str>,
    &Input { extension, options, .. }: &Input,
    budget: Budget,
    report: &mut Report,
) -> Result<Document<'a>, Cause> {
    let one = |table| vec![Part::unnamed(Body::Cells(table))];
    let is_yaml = matches!(extension, "yaml" | "yml");
    if is_yaml
        && !options.has_separator()
        && let Some(parts) = yaml::parts(&text, budget, report)?
    {
        return Ok(Document::of_format("YAML", parts));
    } else if json::is_json(&text, extension) {
        return Ok(Document::of_format("JSON", json::parts(&text, budget, report)?));
    } else if kvtml::is_kvtml(&text) {
        return Ok(Document::of_format("KVTML", one(kvtml::table(&text)?)));
    } else if is_web_page_or_xml(&text) {
        return Err(Cause::Refused(Refused::Other));
    }
    let parts = if !options.has_separator() && hunspell::is_dictionary(&text, extension) {
        one(hunspell::table(&text))
    } else if markdown::is_markdown(&text, extension) {
        return Ok(markdown::document(&text, report));
    } else if anki::is_export(&text) {
        one(anki::table(&text, options, budget, report)?)
    } else {
        vec![Part::unnamed(Body::Lines(plain_lines(text)))]
    };
    Ok(Document::of_text(parts))
}

/// Excel's first line, `sep=;`, is no row of the list.
fn plain_lines(text: Cow<str>) -> Lines {
    match *text.as_bytes() {
        [b's', b'e', b'p', b'=', delimiter, b'\n', ..] => Lines {
            declared: Some(Separator::Text(char::from(delimiter).into())),
            ..Lines::of(text["sep=;".len()..].to_owned())
        },
        _ => Lines::of(text),
    }
}

/// Text whose lines end in LF alone, and the encoding that it was in.
fn decode<'a>(
    &Input { bytes, options, letters, .. }: &Input<'a>,
    report: &mut Report,
) -> Result<(Cow<'a, str>, &'static Encoding), Cause> {
    let encoding = options
        .encoding
        .map_or_else(|| encoding::guess(bytes, letters.country()), |chosen| chosen.0);
    // A byte order mark overrules both.
    let (mut text, encoding, is_malformed) = encoding.decode(bytes);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").into();
    }
    if text.contains('\r') {
        text = text.replace('\r', "\n").into();
    }
    if is_binary(&text) {
        return Err(Cause::Binary);
    } else if is_malformed {
        let before = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        let line = before.split('\n').count();
        return Err(Cause::Undecodable { encoding: encoding.name(), line });
    } else if options.encoding.is_none() && ![UTF_8, UTF_16LE, UTF_16BE].contains(&encoding) {
        report.note(Note::Encoding(encoding.name()));
    }
    // DOS ended files with Ctrl-Z.
    if text.ends_with('\x1a') {
        text = text.trim_end_matches('\x1a').to_owned().into();
    }
    Ok((text, encoding))
}

/// A stray control character only spoils its line. A zero, or a great many, mean it is not text.
fn is_binary(text: &str) -> bool {
    let is_odd =
        |byte: &u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && *byte != 0x1b;
    let sample = &text.as_bytes()[..text.len().min(BINARY_SAMPLE)];
    let odd = sample.iter().copied().filter(is_odd).count();
    text.contains('\0') || odd > 8 && odd * 20 > sample.len()
}

fn is_web_page_or_xml(text: &str) -> bool {
    let start = text.trim_start().get(..5).unwrap_or_default();
    ["<?xml", "<!doc", "<html"].iter().any(|tag| start.eq_ignore_ascii_case(tag))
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
