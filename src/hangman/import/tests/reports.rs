//! What is skipped or refused, what the player is told, and how a reading is corrected.

use super::support::*;
use crate::hangman::game::Unplayable;
use crate::hangman::import::report::{NAMED_SKIPS, Note, Skip};
use crate::hangman::import::{File, Loaded, Options, Outcome, Review, Status, write_csv};
use crate::hangman::wording;
use crate::hangman::words::{Entry, Language};

fn notes(file: &str) -> Vec<String> {
    wording::notes(&read(file))
}

fn skips(file: &str) -> Vec<(usize, Skip)> {
    read(file).report.first_skips.into_iter().map(|skip| (skip.line, skip.cause)).collect()
}

#[test]
fn a_skipped_line_has_its_number_and_cause() {
    let holds = |c| Skip::Unplayable(Unplayable::InvalidCharacter(c));
    assert_eq!(skips("cat\rCat\r\r42\rc#"), [(4, Skip::NoWord), (5, holds('#'))]);
    assert_eq!(
        skips("Word,Clue\n\"a\nb\",c\n,lost\nclue,word\nox"),
        [(2, Skip::TwoThings), (4, Skip::NoWord)]
    );
    assert_eq!(skips("cat\n3 musketeers\n7 seas\ndog"), [(2, holds('3')), (3, holds('7'))]);
    assert_eq!(skips("cat,a pet\n,no word\nca\x07t"), [(2, Skip::NoWord), (3, holds('\x07'))]);
    assert_eq!(skips("cat,a pet\neel,a fish\ndog - a pet,loud"), [(3, Skip::TwoThings)]);
    assert_eq!(skips("{\"a\": [\"cat\"],\n\"b\": [{\"clue\": \"Lost\"}]}"), [(2, Skip::NoWord)]);
    assert_eq!(skips("[\"cat\",\n\n\"r2\"]"), [(3, holds('2'))]);
    assert_eq!(skips("<kvtml><e><o>cat</o></e>\n<e><o>r2</o></e></kvtml>"), [(2, holds('2'))]);
    assert_eq!(
        skips(&format!("cat\na{}b", "-".repeat(2000))),
        [(2, Skip::Unplayable(Unplayable::TooLong))]
    );
}

#[test]
fn skips_past_the_first_few_are_only_counted() {
    let report = read("cat\n".to_owned() + &"r2\n".repeat(19)).report;
    assert_eq!((report.skipped, report.first_skips.len()), (19, NAMED_SKIPS));
}

#[test]
fn a_repeat_is_marked_in_its_own_sheet_and_row_and_the_other_rows_keep_their_words() {
    let text = br#"{"pets": ["cat", "Cat", "dog"], "farm": ["dog", "hen"]}"#;
    let file = File::new("f".as_ref(), text.to_vec());
    let review = Review::of(&file, &Options::default(), &Language::english()).unwrap();
    let Loaded { list, report, .. } = review.result.unwrap();
    let outcomes = review.sheets.iter().flat_map(|sheet| &sheet.outcomes);
    let rows = outcomes.map(|Outcome { words, status }| {
        let own = list.entries()[words.clone()].iter();
        (own.map(Entry::word).collect::<String>(), *status)
    });
    let played = |word: &str| (word.to_owned(), Status::Played);
    let repeat = |status| (String::new(), status);
    let wanted = [
        played("cat"),
        repeat(Status::Repeat),
        played("dog"),
        repeat(Status::Skipped(Skip::Duplicate)),
        played("hen"),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), wanted);
    let sheets: Vec<_> = report.first_skips.iter().map(|skipped| &skipped.sheet).collect();
    assert_eq!(sheets, ["farm"]);
}

#[test]
fn the_notes_tell_of_readings_and_skips_and_of_nothing_else() {
    assert!(notes("cat\ndog").is_empty() && read("cat\ndog").report.is_empty());
    assert_eq!(
        notes("1,cat,Purrs,a pet\n2,r2,Beeps,a robot"),
        [
            "f: no header, so took column 2 as words and column 3 as clues; --columns, --header-rows or --separator can change that",
            "f: skipped 1 line or cell:",
            "  line 2, \"r2\": it contains \"2\", and only letters, spaces and punctuation can be played"
        ]
    );
}

#[test]
fn a_header_is_looked_for_in_the_first_hundred_rows() {
    let below = |titles| entries(&read("title\n".repeat(titles) + "Clue,Word\npurrs,cat"));
    assert_eq!(below(99), "cat||purrs");
    assert!(below(100).contains("Word|"));
}

#[test]
fn a_language_that_is_not_used_is_named() {
    let file = "<kvtml><e><o>cat</o><t>chat</t><t>gato</t><t>Katze</t></e></kvtml>";
    assert_eq!(notes(file), ["f: ignored the text in column 4; --columns can change that"]);
    assert!(try_read("f --columns word", file).unwrap().report.is_empty());
}

#[test]
fn meanings_are_joined_up_to_the_length_of_a_clue() {
    let rows = ["a", "b", "c"].map(|letter| format!("ox,{}\n", letter.repeat(200)));
    let loaded = read(rows.concat());
    assert_eq!(entries(&loaded), format!("ox||{}; {}", "a".repeat(200), "b".repeat(200)));
    assert_eq!(loaded.report.notes, [Note::LongClue { line: 3 }]);
}

#[test]
fn an_export_reads_back_whole_and_with_no_note() {
    let header = ["Word", "Clue", "Topic", "Level", "Vocabulary", "Article", "Translation"];
    let row = ["Hund", "=bellt", "tiere", "easy", "beginner", "der", "dog"];
    let loaded = read(write_csv(&header, [row.map(str::to_owned).to_vec()]));
    let entry = &loaded.list.entries()[0];
    assert_eq!(
        [entry.word(), entry.clue(), entry.article(), entry.translation()],
        ["Hund", "=bellt", "der", "dog"]
    );
    assert!(entry.vocabulary().is_some() && loaded.report.is_empty());
    assert_eq!(&read(loaded.to_csv()).list.entries()[0], entry);
}

#[test]
fn missed_words_and_progress_read_back_with_no_note() {
    let missed = write_csv(
        &["Word", "Clue", "Topic"],
        [["ox", "# of legs: 4", "farm"].map(String::from).into()],
    );
    let row = ["ox", "# of legs: 4", "farm", "2", "2027-01-03"].map(str::to_owned);
    let progress = write_csv(&["Word", "Clue", "Topic", "Box", "Due"], [row.to_vec()]);
    for loaded in [missed, progress].map(read) {
        assert_eq!(entries(&loaded), "ox|farm|# of legs: 4");
        assert!(loaded.report.is_empty());
    }
}

#[test]
fn other_answers_are_kept_and_saved() {
    let loaded = read("stone/rocks/r2\nel/la turista\namigo/a");
    let saved = read(loaded.to_csv());
    for list in [&loaded.list, &saved.list] {
        let answers: Vec<_> =
            list.entries().iter().map(|entry| entry.other_answers().join("/")).collect();
        assert_eq!(answers, ["rocks", "la turista", ""]);
    }
    assert!(saved.report.is_empty());
}

#[test]
fn only_a_word_without_a_clue_borrows_one() {
    let built_in = crate::hangman::words::Language::english().words().unwrap();
    let [first, second] = [0, 1].map(|index| &built_in.entries()[index]);
    let file = format!("Word,Clue\n{}\n{},Mine\nqwxz", first.word().to_uppercase(), second.word());
    let loaded = try_read("f --borrow-clues on", &file).unwrap();
    let clues: Vec<_> = loaded.list.entries().iter().map(Entry::clue).collect();
    assert_eq!(clues, [first.clue(), "Mine", ""]);
    assert_eq!(wording::short_notes(&loaded.report), ["words with no clue to borrow: 1"]);
}

#[test]
fn a_language_helps_to_tell_the_encoding() {
    let loaded = try_read("f --language tr", b"bal\xfdk\n\xfd\xfe\xfdk");
    assert_eq!(entries(&loaded.unwrap()), "balık||\nışık||");
}

#[test]
fn a_few_bytes_that_stand_for_many_are_refused() {
    let mut laughs = "a0: &a0 [ha, ha, ha, ha, ha, ha, ha, ha]\n".to_owned();
    for level in 1..12 {
        let aliases = vec![format!("*a{}", level - 1); 8].join(", ");
        laughs.extend([format!("a{level}: &a{level} [{aliases}]\n")]);
    }
    let far_cells: Vec<_> = (1..=600).map(|row| (format!("XFD{row}"), "cat")).collect();
    let many_styles = "<xf/>".repeat(70_000);
    for (name, bytes) in [
        ("f.yaml", laughs.into_bytes()),
        ("f.yaml", format!("[{}]", "a,".repeat(140_000)).into_bytes()),
        ("f", xls(300, 32_000)),
        ("f", xlsx(&far_cells)),
        ("f", zipped(&[("xl/workbook.xml", ""), ("xl/styles.xml", &many_styles)])),
        ("f", ods(1_000_000, 1, &"a".repeat(300))),
        ("f", ods(1, 1, r#"a<text:s text:c="99999999999"/>"#)),
        (
            "f",
            docx(
                &r#"<w:tbl><w:tr><w:tc><w:gridSpan w:val="256"/></w:tc></w:tr></w:tbl>"#
                    .repeat(1500),
            ),
        ),
    ] {
        let said = try_read(name, bytes).unwrap_err().to_string();
        assert!(said.contains("limit of 8 MiB"), "{said}");
    }
    assert_eq!(try_read("f", xls(30, 999)).unwrap().list.entries().len(), 1);
}

#[test]
fn an_option_that_cannot_apply_says_why() {
    for (arguments, bytes, cause) in [
        ("f --separator ,", &b"[\"cat\"]"[..], "--separator is only for text"),
        ("f --encoding utf-8", &ods(1, 1, "cat"), "--encoding is only for text"),
        ("f --encoding utf-8", b"cat\ncaf\xe9", "line 2 is not valid UTF-8"),
        ("f --sheet 3", br#"{"pets": ["cat"], "fish": ["eel"]}"#, "are \"pets\", \"fish\""),
        ("f --header-rows 2", b"cat\ndog", "nothing below its header rows"),
        ("f --borrow-clues on --language sv", b"katt", "no built-in clues"),
    ] {
        let said = try_read(arguments, bytes).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_file_without_words_says_why() {
    let mut states_a_large_size = zipped(&[("word/document.xml", "b")]);
    let entry = states_a_large_size.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
    states_a_large_size[entry + 27] = 0x10;
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b"# nothing\n\nWord\n", "it is empty"),
        (b"a\nr2d2", "line 2, \"r2d2\": it contains \"2\""),
        (b"{\\rtf1 cat}", "save a copy as .docx"),
        (&compound("WordDocument", b""), "save a copy as .docx"),
        (b"%PDF-1.7", "Type or paste words"),
        (&zipped(&[("collection.anki2", "")]), "Notes in Plain Text"),
        (&compound("EncryptedPackage", b""), "a copy without the password"),
        (&compound("Workbook", b"\x2f\0\x02\0\x01\0"), "a copy without the password"),
        (&zipped(&[("META-INF/manifest.xml", "<encryption-data/>")]), "without the password"),
        (&["[".repeat(200), "]".repeat(200)].concat().into_bytes(), "100 levels deep"),
        (&docx(&"<w:p>".repeat(200)), "100 levels deep"),
        (&zipped(&[("word/document.xml", "<w:document>")]), "as a .docx file"),
        (b"<!DOCTYPE html>\ncat", "a document"),
        (&zipped(&[("photo.jpg", "")]), "a document"),
        (b"PK\x03\x04cat", "as a zip file"),
        (b"\xd0\xcf\x11\xe0cat", "as a .xls file"),
        (b"[\"cat\",\n", "as a JSON file (EOF while parsing a value at line 2"),
        (b"<kvtml><e><o>cat</o></e>", "as a KVTML file"),
        (b"cat\0\0\ndog", "binary"),
        (b"cat\n\x01\x02\x03\x04\x05\x06\x07\x08\x0e", "binary"),
        (b"\xef\xbb\xbfcat\ncaf\xe9", "line 2 is not valid UTF-8"),
        (b"Word,Clue,word\ncat,a,b", "two columns called \"word\""),
        (b"Clue,Topic\na,b", "call it Word"),
        (&states_a_large_size, "limit of 256 MiB"),
    ] {
        let said = try_read("f", bytes).unwrap_err().to_string();
        assert!(said.starts_with("cannot use the word list f: ") && said.contains(cause), "{said}");
    }
}
