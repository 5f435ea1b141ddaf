use proptest::prelude::*;

use super::*;
use crate::hangman::testing::assert_all_can_be_won;
use crate::testing::seeded_cases;

const WORDS: &str = "cat||\ncafé||\nice cream||";
const CLUES: &str = "cat||Purrs, mostly\ncafé||Say \"when\"\nice cream||Cold";
const ALL: &str = "cat|pets|Purrs, mostly\ncafé|town|Say \"when\"\nice cream||Cold";

/// Each entry as `word|topic|clue`, and the report.
fn read(bytes: impl AsRef<[u8]>) -> (String, Report) {
    let (list, report) = parse(bytes.as_ref().to_vec()).unwrap();
    let entries = list.places().map(|place| list.entry(place));
    let lines: Vec<_> =
        entries.map(|entry| [entry.word, entry.topic, entry.clue].join("|")).collect();
    (lines.join("\n"), report)
}

fn utf16(text: &str, bytes_of: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes_of).collect()
}

/// A test for each form: it gives these entries, skips nothing, and reports exactly these readings.
macro_rules! forms {
    ($($name:ident: $file:expr => $entries:expr $(, $reading:expr)*;)*) => {$(
        #[test]
        fn $name() {
            let (entries, report) = read($file);
            assert_eq!(entries, $entries);
            assert_eq!((report.readings, report.first_skips), (vec![$($reading),*], vec![]));
        }
    )*};
}

forms! {
    clean: "cat\ncafé\nice cream\n" => WORDS;
    utf8_with_mark: "\u{feff}cat\ncafé\nice cream\n" => WORDS;
    utf16_little_endian: utf16("\u{feff}cat\r\ncafé\r\nice cream\r\n", u16::to_le_bytes) => WORDS;
    utf16_big_endian: utf16("\u{feff}cat\ncafé\nice cream", u16::to_be_bytes) => WORDS;
    utf16_little_endian_without_mark: utf16("кот\nпёс", u16::to_le_bytes) => "кот||\nпёс||";
    utf16_big_endian_without_mark: utf16("cat\ncafé\nice cream", u16::to_be_bytes) => WORDS;
    windows_1252: b"cat\ncaf\xe9\nice\xa0cream\n" => WORDS, Reading::Windows1252;
    two_encodings: b"\xef\xbb\xbfcat\rcaf\xc3\xa9\rice\xa0cream" => WORDS, Reading::Windows1252;
    crlf: "cat\r\ncafé\r\nice cream\r\n\x1a" => WORDS;
    cr: "cat\rcafé\rice cream\r" => WORDS;
    no_final_newline: "cat\ncafé\nice cream" => WORDS;
    capitals_and_spaces: "  CAT\t\n\tCafÉ \nIce   Cream" => WORDS;
    blank_rows: "\n\ncat,,\n,,\n \ncafé,,\nice cream,,\n\n" => WORDS;
    decomposed_accents: "cat\ncafe\u{301}\nice cream" => WORDS;
    comments: "# Week 1, \"easy\ncat # a pet, furry\n  #more\ncafé\n\"# one, two\"\nice cream" => WORDS;
    numbered: "1. cat\n2) café\n10.\tice cream" => WORDS;
    numbered_without_dots: "1 cat\n2 café\n3 ice cream" => WORDS;
    numbered_without_dots_and_double_spaced: "1 cat\n\n2 café\n\n3 ice cream\n\n" => WORDS;
    numbered_in_a_column: "1,cat\n2,café\n3,ice cream" => WORDS;
    bulleted: "- cat\n* café\n•\tice cream" => WORDS;
    word_alone_as_header: "# mine\nWORD\ncat\ncafé\nice cream" => WORDS;
    word_alone_with_empty_cells: "Word;;\ncat;;\ncafé;;\nice cream;;" => WORDS;
    word_lower_down_is_a_word: "cat\nword" => "cat||\nword||";
    commas: "Word,Clue,Topic\ncat,\"Purrs, mostly\",Pets\ncafé,\"Say \"\"when\"\"\",town\nice cream,Cold" => ALL;
    semicolons: "sep=;\nTopic;Word;Clue\npets;cat;Purrs, mostly\ntown;café;Say \"when\"\n;ice cream;Cold" => ALL;
    tabs: "clue\ttopic\tword\nPurrs, mostly\tpets\tcat\nSay \"when\"\ttown\tcafé\nCold\t\tice cream" => ALL;
    quoted_line_ends: "\"Word\",\"Clue\"\r\n\"cat\",\"Purrs,\r\nmostly\"" => "cat||Purrs, mostly";
    other_columns: "#,Word,Notes,Clue\n1,cat,x,Purrs\n# a,b\n\"# c\",d" => "cat||Purrs";
    comments_in_columns: "Word,Clue\ncat # a,b\ndog,# c\neel,Long,# d" => "cat||\ndog||\neel||Long";
    titles: "Year 4, term 2\n\nSpelling\nWord;Clue\ncat;Purrs" => "cat||Purrs", Reading::Header { line: 4 };
    similar_names: "Words,Meaning,Category\ncat,Purrs,pets" => "cat|pets|Purrs", Reading::LooseHeader { line: 1 };
    no_header: "cat\tPurrs, mostly\ncafé\tSay \"when\"\nice cream\tCold" => CLUES, Reading::SecondColumnIsClue;
    no_header_but_numbers: "1.\tcat, Purrs\n2.\tdog" => "cat||Purrs\ndog||", Reading::SecondColumnIsClue;
    no_header_but_bare_numbers: "1\tcat, Purrs\n2\tdog, Barks" => "cat||Purrs\ndog||Barks", Reading::SecondColumnIsClue;
    no_header_below_many_comments: "# a, b\n".repeat(10_000) + "cat;Purrs" => "cat||Purrs", Reading::SecondColumnIsClue;
    no_header_but_a_number_column: "1;cat;Purrs\n2;dog" => "cat||Purrs\ndog||", Reading::SecondColumnIsClue;
    no_header_but_a_margin: ",,cat,Purrs\n,,dog" => "cat||Purrs\ndog||", Reading::SecondColumnIsClue;
    no_header_but_a_title: "Pets\ncat,Purrs" => "pets||\ncat||Purrs", Reading::SecondColumnIsClue, Reading::MaybeTitle { line: 1 };
    two_single_words: "cat,chat\ndog,chien" => "cat||chat\ndog||chien", Reading::SecondColumnIsClue;
    grid: "cat, dog, eel\n1. fox" => "cat||\ndog||\neel||\nfox||", Reading::AllCellsAreWords;
    grid_with_similar_names: "word,hint,cat" => "word||\nhint||\ncat||", Reading::AllCellsAreWords;
    unquoted_comma: "cat,a pet,furry\ndog,b,c" => "cat||a pet\ndog||b", Reading::SecondColumnIsClue, Reading::ExtraCells { line: 1 };
    long_clue: format!("Word,Clue\nox,{}", "é".repeat(501)) => format!("ox||{}", "é".repeat(500)), Reading::LongClue { line: 2 };
    spaces_in_a_clue: "Word,Clue\nox,Pulls   a cart" => "ox||Pulls a cart";
    escape_code_in_a_clue: "Word,Clue\nox,\x1b[2Jcafe\u{301}" => "ox||\u{fffd}[2Jcafé";
}

fn skips(file: &str) -> Vec<(usize, Skip)> {
    read(file).1.first_skips.into_iter().map(|(line, _, cause)| (line, cause)).collect()
}

#[test]
fn a_skipped_line_has_its_number_and_cause() {
    let holds = |c| Skip::Unplayable(Unplayable::Holds(c));
    assert_eq!(
        skips("cat\rCat\r\r42\rc#\rdog - a pet"),
        [(2, Skip::Duplicate), (4, Skip::NoWord), (5, holds('#')), (6, Skip::TwoThings)]
    );
    assert_eq!(
        skips("Word,Clue\n\"a\nb\",c\n,lost\nclue,word\nox"),
        [(2, Skip::TwoThings), (4, Skip::NoWord), (5, Skip::Header)]
    );
    assert_eq!(skips("cat\n3 musketeers\n7 seas\ndog"), [(2, holds('3')), (3, holds('7'))]);
    assert_eq!(skips("3 musketeers\ncat"), [(1, holds('3'))]);
    assert_eq!(skips("cat,a pet\n,no word\nca\x07t"), [(2, Skip::NoWord), (3, holds('\x07'))]);
}

#[test]
fn a_duplicate_is_found_however_far_below_it_is() {
    let pairs =
        ('a'..='z').flat_map(|first| ('a'..='z').map(move |last| format!("{first}{last}\n")));
    let list: String = pairs.collect();
    assert_eq!(read(&list).0.lines().count(), 676);
    assert_eq!(
        skips(&format!("{list}aa\n42\nzz")),
        [(677, Skip::Duplicate), (678, Skip::NoWord), (679, Skip::Duplicate)]
    );
}

#[test]
fn skips_past_the_first_few_are_only_counted() {
    let (_, report) = read("cat\n".repeat(20));
    assert_eq!((report.skipped, report.first_skips.len()), (19, NAMED_SKIPS));
}

#[test]
fn the_report_tells_of_readings_and_skips_and_of_nothing_else() {
    let told = |file| read(file).1.lines(Path::new("f"));
    assert_eq!(told("cat\ndog"), [""; 0]);
    assert_eq!(
        told("cat,Purrs\ncat,Mews"),
        [
            "f: no header, so took the first column as words and the second as clues",
            "f: skipped 1 line or cell:",
            "  line 2, \"cat\": it is a duplicate, and the first is used"
        ]
    );
}

#[test]
fn room_is_made_for_each_cell_of_a_grid_but_each_row_of_a_table() {
    let size = |text| layout::detect(text, &mut Vec::new()).unwrap().size;
    assert_eq!(size("cat,dog,eel\nfox,gnu"), 5);
    assert_eq!(size("cat,It purrs\nfox,It is sly"), 2);
}

#[test]
fn a_header_is_looked_for_in_the_first_hundred_rows() {
    let below = |titles| read("title\n".repeat(titles) + "Clue,Word\npurrs,cat").0;
    assert_eq!(below(99), "cat||purrs");
    assert_eq!(below(100), "title||\npurrs||cat");
}

#[test]
fn a_file_without_words_says_why() {
    let explained = |bytes: &[u8]| parse(bytes.to_vec()).unwrap_err().explain(Path::new("f"));
    for (bytes, cause) in [
        (&b""[..], "it is empty"),
        (b"# nothing\n\nWord\n", "it is empty"),
        (b"a\nr2d2", "line 2, \"r2d2\": it holds \"2\""),
        (b"PK\x03\x04cat", "save it as CSV"),
        (b"{\\rtf1 cat}", "save it as CSV"),
        (b"cat\0\0\ndog", "binary"),
        (b"cat\n\x01\x02\x03\x04\x05\x06\x07\x08\x0e", "binary"),
        (b"Word,Clue,word\ncat,a,b", "two columns called \"word\""),
        (b"Term,Clue,Topic\ncat,a,b", "call it Word"),
    ] {
        assert!(explained(bytes).contains(cause), "{}", explained(bytes));
    }
}

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let listlike =
        "([a-cA-C]{1,3}|\\PC|[İßéё한\u{301}ा]|Word|Clue|Topic|stop|[\n\r]|[\n,;\t\"#' 1.-]){0,40}";
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..100),
        listlike.prop_map(String::into_bytes),
        listlike.prop_map(|text| utf16(&text, u16::to_le_bytes)),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn any_bytes_give_words_that_can_be_won_or_a_clear_error(bytes in any_file()) {
        let list = match parse(bytes) {
            Ok((list, _)) => list,
            Err(unusable) => {
                prop_assert!(unusable.explain(Path::new("f")).starts_with("cannot use the word list f: "));
                return Ok(());
            }
        };
        assert_all_can_be_won(list);
    }
}
