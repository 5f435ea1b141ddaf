//! What is said about how a word list was read.

use std::path::Path;

use crate::hangman::import::limits::LONGEST_CLUE;
use crate::hangman::import::{Cut, Loaded, Note, Report, Skip, Skipped};
use crate::i18n::msg;
use crate::terminal::quoted;

/// How many sheets a message names.
const NAMED_SHEETS: usize = 12;

/// The lines for standard error. Each note names the options that change it.
pub fn notes(loaded: &Loaded) -> Vec<String> {
    notes_on(&loaded.report, &loaded.file.path)
}

pub(super) fn notes_on(report: &Report, path: &Path) -> Vec<String> {
    let notes = statements(report).map(|(note, options)| match options {
        [] => note,
        [only] => msg!("hangman-reading-option", note = note, options = only),
        [others @ .., last] => {
            let options = msg!("hangman-reading-or", first = others.join(", "), last = last);
            msg!("hangman-reading-option", note = note, options = options)
        }
    });
    let notes = notes.map(|note| msg!("hangman-file-note", path = list_name(path), note = note));
    notes.chain(report.first_skips.iter().map(skipped)).collect()
}

/// The same for the table screen, where nobody needs an option.
pub fn short_notes(report: &Report) -> Vec<String> {
    statements(report).map(|(note, _)| note).chain(report.first_skips.iter().map(skipped)).collect()
}

/// Typed words have no path.
pub fn list_name(path: &Path) -> String {
    if path.as_os_str().is_empty() { msg!("hangman-text-name") } else { path.display().to_string() }
}

pub fn skip_cause(cause: Skip) -> String {
    match cause {
        Skip::Unplayable(fault) => fault.to_string(),
        Skip::TwoThings => msg!("hangman-skip-two-things"),
        Skip::NoWord => msg!("hangman-skip-no-word"),
        Skip::Duplicate => msg!("hangman-skip-duplicate"),
    }
}

pub(super) fn names(sheets: &[String]) -> String {
    let named = sheets.iter().take(NAMED_SHEETS).map(|name| quoted(name));
    let rest = (sheets.len() > NAMED_SHEETS).then(|| "...".to_owned());
    named.chain(rest).collect::<Vec<_>>().join(", ")
}

fn statements(report: &Report) -> impl Iterator<Item = (String, &'static [&'static str])> {
    let notes = report.notes.iter().map(|note| (statement(note), options(note)));
    let ignored = (!report.ignored.is_empty()).then(|| {
        let columns: Vec<String> = report
            .ignored
            .iter()
            .map(|number| msg!("hangman-reading-column", number = number))
            .collect();
        (msg!("hangman-reading-ignored", columns = columns.join(", ")), &["--columns"][..])
    });
    let skipped = (report.skipped > 0)
        .then(|| (msg!("hangman-file-skipped", count = report.skipped), &[][..]));
    notes.chain(ignored).chain(skipped)
}

fn statement(note: &Note) -> String {
    match note {
        Note::Encoding("windows-1252") => msg!("hangman-reading-windows-1252"),
        Note::Encoding(name) => {
            msg!("hangman-reading-encoding", encoding = name.replace("windows", "Windows"))
        }
        Note::DotlessI => msg!("hangman-reading-dotless-i"),
        Note::NotYaml { line } => msg!("hangman-reading-not-yaml", line = line),
        Note::Sheets(sheets) => msg!("hangman-reading-sheets", sheets = names(sheets)),
        Note::HiddenSheets(sheets) => msg!("hangman-reading-hidden-sheets", sheets = names(sheets)),
        Note::OtherText { line } => msg!("hangman-reading-other-text", line = line),
        Note::Html { line } => msg!("hangman-reading-html", line = line),
        Note::SpacedWords => msg!("hangman-reading-spaced-words"),
        Note::Phrases => msg!("hangman-reading-phrases"),
        Note::MaybeAlternating => msg!("hangman-reading-maybe-alternating"),
        Note::MaybeRowsInOneLine => msg!("hangman-reading-maybe-rows"),
        Note::Unpaired { line } => msg!("hangman-reading-unpaired", line = line),
        Note::JoinedLines { line } => msg!("hangman-reading-joined-lines", line = line),
        Note::Ditto { line } => msg!("hangman-reading-ditto", line = line),
        Note::Header { line } => msg!("hangman-reading-header", line = line),
        Note::LoneHeader { line, text } => {
            msg!("hangman-reading-lone-header", text = cell(text), line = line)
        }
        Note::LooseHeader { line, word, clue: Some(clue) } => {
            msg!("hangman-reading-word-and-clue", line = line, word = word, clue = clue)
        }
        Note::LooseHeader { line, clue: None, .. } => {
            msg!("hangman-reading-loose-header", line = line)
        }
        Note::Listing => msg!("hangman-reading-listing"),
        Note::AllCellsAreWords => msg!("hangman-reading-all-words"),
        Note::NoHeader { word, clue } => {
            msg!("hangman-reading-no-header", word = word, clue = clue)
        }
        Note::MaybeTitle { line } => msg!("hangman-reading-maybe-title", line = line),
        Note::MaybeNoWord { text } => msg!("hangman-reading-maybe-no-word", text = cell(text)),
        Note::Comment { line, text } => {
            msg!("hangman-reading-comment", line = line, text = cell(text))
        }
        Note::ExtraCells { line } => msg!("hangman-reading-extra-cells", line = line),
        Note::Shortened { cut, line, text, word } => msg!(
            "hangman-reading-shortened",
            cut = what_was_cut(*cut),
            line = line,
            text = cell(text),
            word = cell(word)
        ),
        Note::LongClue { line } => {
            msg!("hangman-reading-long-clue", line = line, most = LONGEST_CLUE)
        }
        Note::NotBorrowed(count) => msg!("hangman-reading-not-borrowed", count = count),
    }
}

fn options(note: &Note) -> &'static [&'static str] {
    match note {
        Note::Encoding(_) => &["--encoding", "--language"],
        Note::Sheets(_) | Note::HiddenSheets(_) => &["--sheet"],
        Note::SpacedWords => &["--separator none"],
        Note::Phrases => &["--separator space"],
        Note::MaybeAlternating => &["--separator newline"],
        Note::MaybeRowsInOneLine => &["--row-separator"],
        Note::LoneHeader { .. } => &["--header-rows 0"],
        Note::Header { .. } | Note::MaybeTitle { .. } | Note::Unpaired { .. } => &["--header-rows"],
        Note::LooseHeader { .. } => &["--columns", "--header-rows"],
        Note::Listing | Note::ExtraCells { .. } => &["--columns"],
        Note::AllCellsAreWords => &["--columns word,clue", "--header-rows"],
        Note::NoHeader { .. } => &["--columns", "--header-rows", "--separator"],
        _ => &[],
    }
}

fn what_was_cut(cut: Cut) -> String {
    match cut {
        Cut::Marker => msg!("hangman-cut-marker"),
        Cut::Number => msg!("hangman-cut-number"),
        Cut::Synonyms => msg!("hangman-cut-synonyms"),
        Cut::Slash => msg!("hangman-cut-slash"),
        Cut::Brackets => msg!("hangman-cut-brackets"),
    }
}

fn cell(text: &str) -> String {
    quoted(&text.replace(char::is_whitespace, " "))
}

fn skipped(Skipped { sheet, line, text, cause, .. }: &Skipped) -> String {
    let skip = msg!("hangman-skip", line = line, text = cell(text), cause = skip_cause(*cause));
    if sheet.is_empty() { format!("  {skip}") } else { format!("  {}, {skip}", cell(sheet)) }
}
