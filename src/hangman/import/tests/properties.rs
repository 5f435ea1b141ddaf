//! What holds for any file.

use proptest::prelude::*;

use super::support::*;
use crate::hangman::export::listing;
use crate::hangman::import::fuzzing::word_list;
use crate::hangman::import::write_csv;
use crate::hangman::wording::notes;
use crate::hangman::words::Language;
use crate::i18n::printable;
use crate::testing::seeded_cases;

fn any_file() -> impl Strategy<Value = Vec<u8>> {
    let word = "([a-cA-CI]{1,3}|\\PC|[İßœéёйם한\u{301}ा्\u{200d}¿?!:]|[ '/()-]){1,6}";
    let listlike = "([a-cA-C]{1,3}|\\PC|[İßéё한\u{301}ा]|Word|Clue|Topic|Term|French|stop|[\n\r]|[\n,;\t\"#' 1.:=|*/(\\[-]|\n\\|-\\|\n|<b>|</){0,40}";
    let words = || prop::collection::vec(word, 1..6);
    let rows = |(words, form): (Vec<String>, [&str; 4])| {
        let [start, before, after, end] = form;
        let rows: Vec<String> = words.iter().map(|word| [before, word, after].concat()).collect();
        [start, &rows.concat(), end].concat().into_bytes()
    };
    let forms = prop::sample::select(vec![
        ["", "", "\n", ""],
        ["[", "{\"a\":\"", "\"},", "0]"],
        ["<kvtml>", "<e><o>", "</o></e>", "</kvtml>"],
        ["|a|\n|-|\n", "|*", "*|\n", ""],
        ["#separator:tab\n", "<b>", "</b>\tx\n", ""],
        ["9\n", "", "/S\n", ""],
        ["a: &a\n", "  - ", "\n", "b: *a"],
        [
            "<w:document><w:tbl><w:tr>",
            "<w:tc><w:t>",
            "</w:t></w:tc>",
            "</w:tr></w:tbl></w:document>",
        ],
    ]);
    let workbooks = prop_oneof![
        words().prop_map(|words| xlsx(
            &(1..).map(|row| format!("A{row}")).zip(words).collect::<Vec<_>>()
        )),
        word.prop_map(|word| ods(2, 2, &word)),
        Just(include_bytes!("../../../../tests/fuzz/seeds/word-lists/sheets-xls.xls").to_vec()),
    ];
    let damage = |(mut bytes, change): (Vec<u8>, Option<(prop::sample::Index, u8)>)| {
        if let Some((index, byte)) = change {
            *index.get_mut(&mut bytes) = byte;
        }
        bytes
    };
    prop_oneof![
        prop::collection::vec(any::<u8>(), 0..100),
        listlike.prop_map(String::into_bytes),
        listlike.prop_map(|text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes)),
        (words(), forms).prop_map(rows),
        (workbooks, any::<Option<(prop::sample::Index, u8)>>()).prop_map(damage),
    ]
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn any_bytes_give_words_that_can_be_won_or_a_clear_error(bytes in any_file()) {
        word_list(&bytes);
        let said = match try_read("f", &bytes) {
            Ok(loaded) => notes(&loaded),
            Err(error) => error.to_string().lines().map(str::to_owned).collect(),
        };
        prop_assert!(said.iter().all(|line| printable(line) == *line));
    }

    #[test]
    fn what_is_written_stays_text_and_reads_back_unchanged(
        word in "(\"a[,:] )?[a-c]{2}[\"?]?",
        topic in "['=\"a]{0,2}",
        clue in "([=+@'\"#,;a1<*-]{1,3}( [\"a]{1,2})?)?",
    ) {
        let expected = format!("{word}|{topic}|{clue}");
        let loaded = read(write_csv(&["Word", "Clue", "Topic"], [vec![word, clue, topic]]));
        prop_assert_eq!(entries(&read(loaded.to_csv())), expected.clone());
        prop_assert_eq!(entries(&loaded), expected.clone());

        let proportions = Language::english().proportions().unwrap();
        let listed: String = listing(&loaded.list, &[0], &proportions).collect();
        prop_assert!(!listed.split('\t').any(|cell| cell.starts_with(['=', '+', '-', '@', '"'])));
        prop_assert_eq!(entries(&read(listed)), expected);
    }
}
