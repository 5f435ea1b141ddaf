//! The promise of the reader, which the property test and the fuzzer check.

use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;

use super::file::File;
use super::load::{Loaded, Review};
use super::options::{Options, Role, RowSeparator, Separator};
use crate::hangman::game::word;
use crate::hangman::game::{Guess, Outcome, Round};
use crate::hangman::words::{Language, WordList};
use crate::i18n::printable;

/// Any file, in any reading, gives an error or words that can all be won and printed.
///
/// Its length picks an extension, a language and a reading, so that the fuzzer reaches those too.
pub fn word_list(bytes: &[u8]) {
    let pick = |count: usize| bytes.len() % count;
    let path = ["list", "list.md", "list.dic", "list.json", "list.yaml"][pick(5)];
    let language = Language::of(["en", "tr", "de"][pick(3)]).expect("the language is known");
    let file = File::new(Path::new(path), packed(bytes));
    let separator = |separator| Options { separator: Some(separator), ..Options::default() };
    let corrected = match pick(7) {
        0 => Options { columns: vec![Role::Clue, Role::Word], ..Options::default() },
        1 => Options { columns: vec![Role::Words], header_rows: Some(1), ..Options::default() },
        2 => Options { header_rows: Some(2), ..separator(Separator::Newline) },
        3 => separator(Separator::Space),
        4 => Options { row_separator: RowSeparator::named(";"), ..Options::default() },
        5 => Options { sheet: Some("2".into()), ..Options::default() },
        _ => Options { header_rows: Some(0), ..separator(Separator::Text(" - ".into())) },
    };
    for options in [Options::default(), corrected] {
        let Ok(review) = Review::of(&file, &options, &language) else { continue };
        for sheet in &review.sheets {
            assert_eq!(sheet.outcomes.len(), sheet.table.len());
        }
        let Ok(Loaded { list, .. }) = &review.result else { continue };
        for entry in list.entries() {
            let shown =
                [entry.word(), entry.topic(), entry.clue(), &entry.other_answers().concat()]
                    .concat();
            assert_eq!(printable(&shown), shown);
        }
        assert_all_can_be_won(list);
    }
}

/// The XML of a .docx or an .ods is put into a zip file, whose checksums no fuzzer would get past.
fn packed(bytes: &[u8]) -> Vec<u8> {
    if bytes.starts_with(b"<w:document") {
        zipped(&[("word/document.xml", bytes)])
    } else if bytes.starts_with(b"<office:document") {
        let media_type = b"application/vnd.oasis.opendocument.spreadsheet";
        zipped(&[("mimetype", &media_type[..]), ("content.xml", bytes)])
    } else {
        bytes.to_vec()
    }
}

pub fn zipped(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in files {
        writer.start_file(*name, stored).expect("the names differ");
        writer.write_all(content.as_ref()).expect("memory takes any bytes");
    }
    writer.finish().expect("memory takes any bytes").into_inner()
}

/// Wins each word on one life: by its letters, whole in lower case, and whole as it is written.
pub fn assert_all_can_be_won(list: &WordList) {
    for secret in list.entries().iter().map(|entry| list.word(entry)) {
        let places = word::glyphs(secret.written()).filter_map(|glyph| glyph.letter);
        let letters = places.map(|letter| list.letters().guess_for(letter).to_string()).collect();
        for guesses in
            [letters, vec![secret.as_str().to_owned()], vec![secret.written().to_owned()]]
        {
            let mut round = Round::new(secret.clone(), 1);
            for typed in &guesses {
                let guess = Guess::parse(typed, list.alphabet(), &secret);
                // A letter that the word has twice is a repeat, which costs nothing.
                let _ = round
                    .guess(guess.unwrap_or_else(|| panic!("{typed:?} is refused for {secret:?}")));
            }
            assert_eq!(round.board().outcome(), Some(Outcome::Won), "{secret:?} by {guesses:?}");
        }
    }
}
