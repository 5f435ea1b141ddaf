//! What is skipped or refused, what the player is told, and how a reading is corrected.

use std::path::Path;

use super::support::*;
use crate::hangman::game::Letters;
use crate::hangman::game::Unplayable;
use crate::hangman::import::report::{NAMED_SKIPS, Skip};
use crate::hangman::import::{Loaded, Options};

fn skips(file: &str) -> Vec<(usize, Skip)> {
    read(file).report.first_skips.into_iter().map(|skip| (skip.line, skip.cause)).collect()
}

#[test]
fn a_skipped_line_has_its_number_and_cause() {
    let holds = |c| Skip::Unplayable(Unplayable::Holds(c));
    assert_eq!(
        skips("cat\rCat\r\r42\rc#\rMore words:"),
        [(2, Skip::Duplicate), (4, Skip::NoWord), (5, holds('#')), (6, Skip::Heading)]
    );
    assert_eq!(
        skips("Word,Clue\n\"a\nb\",c\n,lost\nclue,word\nox"),
        [(2, Skip::TwoThings), (4, Skip::NoWord), (5, Skip::Header)]
    );
    assert_eq!(skips("cat\n3 musketeers\n7 seas\ndog"), [(2, holds('3')), (3, holds('7'))]);
    assert_eq!(skips("cat,a pet\n,no word\nca\x07t"), [(2, Skip::NoWord), (3, holds('\x07'))]);
    assert_eq!(skips("cat,a pet\neel,a fish\ndog - a pet,loud"), [(3, Skip::TwoThings)]);
    assert_eq!(skips("[\"cat\",\n\n\"r2\"]"), [(3, holds('2'))]);
    assert_eq!(skips("<kvtml><e><o>cat</o></e>\n<e><o>r2</o></e></kvtml>"), [(2, holds('2'))]);
    assert_eq!(
        skips(&format!("cat\na{}b", "-".repeat(2000))),
        [(2, Skip::Unplayable(Unplayable::TooLong))]
    );
}

#[test]
fn skips_past_the_first_few_are_only_counted() {
    let report = read("cat\n".repeat(20)).report;
    assert_eq!((report.skipped, report.first_skips.len()), (19, NAMED_SKIPS));
}

#[test]
fn the_notes_tell_of_readings_and_skips_and_of_nothing_else() {
    assert!(read("cat\ndog").notes().is_empty() && !read("cat\ndog").is_ambiguous());
    assert_eq!(
        read("cat,Purrs\ncat,Mews").notes(),
        [
            "f: no header, so took the first column as words and the second as clues; --columns or --separator changes that",
            "f: skipped 1 line or cell:",
            "  line 2, \"cat\": it is a duplicate, and the first is used"
        ]
    );
}

#[test]
fn a_header_is_looked_for_in_the_first_hundred_rows() {
    let below = |titles| entries(&read("title\n".repeat(titles) + "Clue,Word\npurrs,cat"));
    assert_eq!(below(99), "cat||purrs");
    assert_eq!(below(100), "title||\nClue||Word\npurrs||cat");
}

#[test]
fn word_and_clue_can_be_swapped_and_swapped_back() {
    let loaded = read("#,French,English,Topic\n1,chat,cat,pets");
    let swapped = loaded.swapped().unwrap();
    assert_eq!(entries(&swapped), "cat|pets|chat");
    assert_eq!(format!("{:?}", swapped.options.columns), "[Skip, Clue, Word, Topic]");
    assert_eq!(entries(&swapped.swapped().unwrap()), entries(&loaded));
    assert!(read("cat,12").swapped().is_none() && !read("cat").can_swap());
}

#[test]
fn a_language_helps_to_tell_the_encoding() {
    let (bytes, turkish) = (b"bal\xfdk\n\xfd\xfe\xfdk".to_vec(), Letters::of("tr").unwrap());
    let loaded = Loaded::parse(Path::new("f"), bytes.into(), &Options::default(), turkish);
    assert_eq!(entries(&loaded.unwrap()), "balık||\nışık||");
}

#[test]
fn a_file_without_words_says_why() {
    let far_cells: Vec<_> = (1..=245).map(|row| (format!("XFD{row}"), "cat")).collect();
    let mut states_a_large_size = zipped(&[("a", "b")]);
    let entry = states_a_large_size.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
    states_a_large_size[entry + 27] = 0x10;
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b"# nothing\n\nWord\n", "it is empty"),
        (b"a\nr2d2", "line 2, \"r2d2\": it contains \"2\""),
        (b"{\\rtf1 cat}", "a document"),
        (b"<!DOCTYPE html>\ncat", "a document"),
        (&zipped(&[("word/document.xml", "")]), "a document"),
        (b"PK\x03\x04cat", "as a zip file"),
        (b"\xd0\xcf\x11\xe0cat", "as a .xls file"),
        (b"[\"cat\",\n", "as a JSON file (EOF while parsing a value at line 2"),
        (b"<kvtml><e><o>cat</o></e>", "as a KVTML file"),
        (b"cat\0\0\ndog", "binary"),
        (b"cat\n\x01\x02\x03\x04\x05\x06\x07\x08\x0e", "binary"),
        (b"\xef\xbb\xbfcat\ncaf\xe9", "line 2 is not valid UTF-8"),
        (b"Word,Clue,word\ncat,a,b", "two columns called \"word\""),
        (b"Clue,Topic\na,b", "call it Word"),
        (&xlsx(&far_cells), "limit of 4000000 cells"),
        (&ods(1_000_000, 5, "cat"), "limit of 4000000 cells"),
        (&ods(1_000_000, 1, &"a".repeat(300)), "limit of 256 MiB"),
        (&states_a_large_size, "limit of 256 MiB"),
    ] {
        let said = try_read("f", bytes).unwrap_err().to_string();
        assert!(said.starts_with("cannot use the word list f: ") && said.contains(cause), "{said}");
    }
    let said = try_read("f --separator ,", "[\"cat\"]").unwrap_err().to_string();
    assert!(said.contains("--separator is only for text"), "{said}");
}
