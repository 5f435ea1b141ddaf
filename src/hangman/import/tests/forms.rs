//! Each form of list gives the right entries.

use super::support::*;
use crate::hangman::import::Cut;
use crate::hangman::import::Note::{self, *};

pub const WORDS: &str = "cat||\ncafé||\nice cream||";
const CLUES: &str = "cat||Purrs, mostly\ncafé||Say \"when\"\nice cream||Cold";
const ALL: &str = "cat|pets|Purrs, mostly\ncafé|town|Say \"when\"\nice cream||Cold";
pub const PETS: &str = "cat||Purrs\ndog||Barks";

fn cut(cut: Cut, line: usize, text: &str, word: &str) -> Note {
    Shortened { cut, line, text: text.into(), word: word.into() }
}

/// A test for each form: it gives these entries, skips nothing, and reports exactly these notes.
macro_rules! forms {
    ($($name:ident $(($arguments:literal))?: $file:expr => $entries:expr $(, $note:expr)*;)*) => {$(
        #[test]
        fn $name() {
            let loaded = try_read([$($arguments,)? "f"][0], $file).unwrap();
            assert_eq!(entries(&loaded), $entries);
            assert_eq!((loaded.report.notes, loaded.report.first_skips), (vec![$($note),*], vec![]));
        }
    )*};
}
pub(super) use forms;

// Text and CSV.
forms! {
    clean: "cat\ncafé\nice cream\n" => WORDS;
    utf8_with_mark: "\u{feff}cat\ncafé\nice cream\n" => WORDS;
    utf16_little_endian: utf16("\u{feff}cat\r\ncafé\r\nice cream\r\n", u16::to_le_bytes) => WORDS;
    utf16_big_endian: utf16("\u{feff}cat\ncafé\nice cream", u16::to_be_bytes) => WORDS;
    windows_1252: b"cat\ncaf\xe9\nice cream\n" => WORDS, Encoding("windows-1252");
    crlf: "cat\r\ncafé\r\nice cream\r\n\x1a" => WORDS;
    cr: "cat\rcafé\rice cream\r" => WORDS;
    no_final_newline: "cat\ncafé\nice cream" => WORDS;
    capitals_and_spaces: "  CAT\t\n\tCafÉ \nIce   Cream" => "CAT||\nCafÉ||\nIce Cream||";
    blank_rows: "\n\ncat,,\n,,\n \ncafé,,\nice cream,,\n\n" => WORDS;
    decomposed_accents: "cat\ncafe\u{301}\nice cream" => WORDS;
    comments: "# Week 1, \"easy\ncat # a pet, furry\n  #more\ncafé\n\"# one, two\"\nice cream" => WORDS, Comment { line: 3, text: "#more".into() };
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
    other_columns: "#,Word,Notes,Clue\n1,cat,x,Purrs\n# a,b\n\"# c\",d" => "cat||Purrs", Comment { line: 3, text: "# a".into() };
    comments_in_columns: "Word,Clue\ncat # a,b\ndog,# c\neel,Long,# d" => "cat||\ndog||# c\neel||Long";
    titles: "Year 4, term 2\n\nSpelling\nWord;Clue\ncat;Purrs" => "cat||Purrs";
    similar_names: "Words,Meaning,Category\ncat,Purrs,pets" => "cat|pets|Purrs";
    no_header: "cat\tPurrs, mostly\ncafé\tSay \"when\"\nice cream\tCold" => CLUES;
    no_header_but_numbers: "1.\tcat, Purrs\n2.\tdog" => "cat||Purrs\ndog||";
    no_header_but_bare_numbers: "1\tcat, Purrs\n2\tdog, Barks" => "cat||Purrs\ndog||Barks";
    no_header_below_many_comments: "# a, b\n".repeat(10_000) + "cat;Purrs" => "cat||Purrs";
    no_header_but_a_number_column: "1;cat;Purrs\n2;dog" => "cat||Purrs\ndog||";
    no_header_but_a_margin: ",,cat,Purrs\n,,dog" => "cat||Purrs\ndog||";
    no_header_but_a_title: "Pets\ncat,Purrs" => "cat||Purrs";
    two_single_words: "cat,chat\ndog,chien" => "cat||chat\ndog||chien";
    grid: "cat, dog, eel\n1. fox" => "cat||\ndog||\neel||\nfox||", AllCellsAreWords;
    grid_with_similar_names: "word,hint,cat" => "word||\nhint||\ncat||";
    unquoted_comma: "cat,a pet,furry\ndog,b,c" => "cat||a pet\ndog||b", NoHeader { word: 1, clue: 2 };
    long_clue: format!("Word,Clue\nox,{}", "é".repeat(501)) => format!("ox||{}", "é".repeat(500)), LongClue { line: 2 };
    spaces_in_a_clue: "Word,Clue\nox,Pulls   a cart" => "ox||Pulls a cart";
    escape_code_in_a_clue: "Word,Clue\nox,\x1b[2Jcafe\u{301}" => "ox||\u{fffd}[2Jcafé";
}

// Encodings, quotes and other separators.
forms! {
    windows_1250: b"\xbf\xf3\xb3w\nksi\xb9\xbfka\ng\xea\x9c" => "żółw||\nksiążka||\ngęś||", Encoding("windows-1250");
    windows_1251: b"\xeb\xee\xe6\xea\xe0\n\xee\xe1\xeb\xe0\xea\xee" => "ложка||\nоблако||", Encoding("windows-1251");
    space_before_a_quote: "Word, Clue\ncat, \"Purrs, mostly\" " => "cat||Purrs, mostly";
    stray_quotes: "Word,Clue\ncat,\"Purrs\ncow,\"Moo\" it says\ndog,\"Barks\nox" => "cat||\"Purrs\ncow||\"Moo\" it says\ndog||\"Barks\nox||";
    signs: "cat - Purrs\n* dog: Barks\n3. eel = Long\nfox — Sly - very\nx-ray | Sees" => format!("{PETS}\neel||Long\nfox||Sly - very\nx-ray||Sees");
    arrows: "cat --> Purrs\ndog => Barks\neel -->" => format!("{PETS}\neel||");
    a_dash_among_semicolons: "cat;Purrs\ndog – Barks;" => PETS;
    a_note_before_a_comma: "Word\n\"mouse (sg), mice (pl)\"" => "mouse, mice||";
    dashes_without_spaces: "cat—Purrs\ndog–Barks" => PETS;
    one_dash_is_a_hyphen: "x–ray\ncat\ndog" => "x-ray||\ncat||\ndog||";
    commas_before_the_sign: "Hund, der - dog\ngehen - go" => "Hund||dog\ngehen||go";
    commas_before_the_tab: "Yes, please\tSí\nNo, thanks\tNo" => "Yes, please||Sí\nNo, thanks||No";
    signs_in_a_csv_clue: "cat,a pet: furry\ndog,a pet - loud" => "cat||a pet: furry\ndog||a pet - loud";
    a_dash_in_a_note: "dog - Barks\ncat (m - sg)" => "dog||Barks\ncat||";
    two_alphabets: "1. apple 苹果\nice cream冰淇淋\nthin [θɪn] тонкий, худой" => "apple||苹果\nice cream||冰淇淋\nthin||тонкий, худой";
    latin_as_the_second_alphabet: "コーヒー coffee\n食べる to eat" => "コーヒー||coffee\n食べる||to eat";
    two_alphabets_with_a_separator: "cat: кошка\ndog: собака" => "cat||кошка\ndog||собака";
    one_word_in_two_alphabets: "Tシャツ\nねこ\nいぬ" => "Tシャツ||\nねこ||\nいぬ||";
    a_sign_in_wide_brackets: "cat（n：pet）：Purrs\ndog：Barks" => PETS;
    commas_in_notes: "go (went, gone)\nsee (saw; seen)\nrun" => "go||\nsee||\nrun||", cut(Cut::Brackets, 1, "go (went, gone)", "go");
    commas_before_every_dash: "Yes, please - Sí, por favor\nHund, der - dog" => "Yes, please||Sí, por favor\nHund||dog";
    lined_up_with_spaces: "1. ice cream  helado\n2. dog         el perro" => "ice cream||helado\ndog||el perro";
    one_line_of_words: "ant bee cat dog eel fox" => "ant||\nbee||\ncat||\ndog||\neel||\nfox||", SpacedWords;
    one_line_of_phrases: "ant, sea cow, cat, dog" => "ant||\nsea cow||\ncat||\ndog||";
    long_phrases: "jack in the box\nout of the blue" => "jack in the box||\nout of the blue||", Phrases;
    side_by_side_in_spaces: "1. cat    3. ice cream\n2. café" => "cat||\nice cream||\ncafé||";
    three_words_a_line: "cat dog eel\nfox hen owl" => "cat dog eel||\nfox hen owl||", Phrases;
    side_by_side_with_clues: "1. cat - Purrs, mostly   3. eel: Long\n2. dog - Barks" => "cat||Purrs, mostly\neel||Long\ndog||Barks";
    side_by_side_with_clues_and_tabs: "1.\tcat - Purrs\t2.\tdog - Barks" => PETS;
    side_by_side_with_fixed_spaces: "1.\u{a0}cat - Purrs\u{a0}\u{a0}2.\u{a0}dog - Barks" => PETS;
    numbered_meanings: "1. bat - 1. an animal 2. a stick\n2. ox: 1) a bull" => "bat||1. an animal 2. a stick\nox||1) a bull";
    numbered_meanings_after_a_tab: "1. bat\tnoun: a stick 2. verb: to hit" => "bat||noun: a stick 2. verb: to hit", MaybeRowsInOneLine;
    side_by_side_in_columns: "1,cat,3,ice cream\n2,café,4,dog" => "cat||\nice cream||\ncafé||\ndog||";
    frequencies: "cat 91\ncafé 20\nice cream 3" => WORDS, cut(Cut::Number, 1, "cat 91", "cat");
    our_listing: "word\teasy\t\tclue\ncat\thard\tpets\t" => "word||clue\ncat|pets|";
    notes_and_alternatives: "cat (n.)\n[le] café/bar\nice (very (!) cold) cream" => WORDS;
    two_articles: "el/la turista\nsofa/living room" => "el turista||\nsofa||";
}

// Headers.
forms! {
    term_and_translation: "No.,Term,Notes,Translation\n1,cat,x,Purrs\n2,dog,y,Barks" => PETS;
    two_languages: "Nr;Deutsch;Español\n1;cat;Purrs\n2;dog;Barks" => PETS;
    language_and_name: "Meaning (English),french_word\nPurrs,cat\nBarks,dog" => PETS;
    name_and_language_code: "word_id,word,pos,meaning_th\nA,cat,n,Purrs\nB,dog,n,Barks" => PETS;
    two_tables_side_by_side: ",Word,Clue,,Word,Clue\n,cat,Purrs,,dog,Barks\n,eel,Long" => "cat||Purrs\neel||Long\ndog||Barks";
    two_numbered_tables: "No.,Word,No.,Word\n1,cat,3,ice cream\n2,café" => WORDS;
    unknown_language_first: "Wolof,English\ncat,Purrs\ndog,Barks" => PETS;
    numbers_called_entry: "Entry,Animal,Clue\n1,cat,Purrs\n2,dog,Barks" => PETS;
    other_names_below_a_title: "Pets\nTerm,Definition\ncat,Purrs" => "cat||Purrs";
    a_list_of_languages: "English,inglés\nFrench,francés" => "English||inglés\nFrench||francés";
    a_name_that_is_taught: "word,palabra\nhouse,casa" => "word||palabra\nhouse||casa";
    a_name_with_its_clue: "term,a part of the year\npen,it writes" => "term||a part of the year\npen||it writes";
}

// Other formats.
forms! {
    json_inside_an_object: r#"{"n": 2, "data": {"z": ["cat", "caf\u00e9", "ice cream"], "a": [1, 2]}}"# => WORDS;
    json_with_unknown_keys: r#"[{"id": 1, "z": "cat", "a": "Purrs"}, {"a": ["Barks"], "z": "dog", "b": null}]"# => PETS;
    json_in_a_fence: "```json\n// mine\n[\"cat\"]\n```\n" => "cat||";
    one_word_in_bold: "Word,Clue\n**cat**,Purrs\ndog,Barks" => PETS;
    json_arrays: r#"[["cat", "Purrs"], ["dog", "Barks"]]"# => PETS;
    json_object: r#"{"cat": "Purrs", "dog": "Barks"}"# => PETS;
    numbers_in_brackets_are_no_json: "[1] cat\n[2] café\n[3] ice cream" => WORDS;
    kvtml_2: r#"<?xml version="1.0"?><!DOCTYPE kvtml PUBLIC "kvtml2.dtd" "x"><kvtml version="2.0"><entries>
        <entry id="0"><translation id="0"><text>caf&#233;</text><comment>Tea &amp; cake</comment></translation></entry>
        <entry id="1"><translation id="0"><text><![CDATA[cat]]></text><comparison><text>x</text></comparison></translation>
        <translation id="1"><text>chat</text></translation></entry></entries>
        <lessons><container><entry id="0"/></container></lessons></kvtml>"# => "café||Tea & cake\ncat||chat";
    markdown_list("f.md"): "# Pets\nLearn these.\n\n- [ ] **cat**: _Purrs_\n2. [dog](http://x): `Barks`\n---\neel: Long" => PETS, OtherText { line: 7 };
    markdown_contents("f.md"): "- [Pets](#pets)\n  1. [More (2)](#more)\n# Pets\n- cat: Purrs\n- dog: Barks" => PETS;
    markdown_links_alone("f.md"): "- [cat](#cat)\n- [dog](#dog)" => "cat||\ndog||";
    markdown_bold_words("f.md"): "- **cat** Purrs\n2. **dog** Barks\n- **der** Aal - Long" => format!("{PETS}\nder Aal||Long");
    json_pairs: r#"[{"cat": "Purrs"}, {"dog": "Barks"}]"# => PETS;
    xlsx_of_typed_lines: xlsx(&[("B1", "cat - Purrs"), ("B2", "dog: Barks")]) => PETS;
    markdown_tables: "| | |\n|-|-|\n|cat|*Purrs*|\n\nClue | Word\n:--|--:\nBarks \\| bites | dog" => "cat||Purrs\ndog||Barks | bites";
    anki: "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:3\nD;cat[sound:a.mp3];t;\"a<br>b &lt;\"" => "cat||a b <";
    anki_without_clues: "#separator:tab\n#html:false\n#tags column:2\ncat\tpets" => "cat||";
    old_anki: "cat\t<div>Purrs</div>\ndog\tBarks" => PETS, Html { line: 1 };
    hunspell("f.DIC"): "3\n\tcomment\ncat/1,2\ncafé po:noun\nice cream\tst:x" => WORDS;
    xlsx_with_a_far_cell: xlsx(&[("A1", "cat"), ("XFD1048576", "dog")]) => "cat||\ndog||";
    ods_of_one_cell: ods(1, 1, "cat") => "cat||";
}

// Options.
forms! {
    columns_in_any_order("f --columns Topic,skip,clue,word"): "pets,x,Purrs,cat,y" => "cat|pets|Purrs";
    columns_overrule_a_header("f --columns clue,word"): "Word,Clue\nPurrs,cat" => "cat||Purrs";
    columns_of_words("f --columns words"): "cat,café\nice cream" => WORDS;
    separator_of_any_text("f --separator ->"): "1. cat -> Purrs\ndog->Barks" => PETS;
    separator_tab("f --separator tab"): "cat,dog\nox" => "cat,dog||\nox||";
    separator_none("f --separator none"): "Yes, please.\nto do: this" => "Yes, please.||\nto do: this||";
    separator_space("f --separator space"): "1. cat  dog\neel" => "cat||\ndog||\neel||";
    separator_space_before_a_clue("f --separator space --columns word,clue"): "cat a pet" => "cat||a pet";
}

// What is dropped or rewritten gets a note, and what need not be is kept.
forms! {
    initials: "T. rex\nE. coli\nwalrus" => "T. rex||\nE. coli||\nwalrus||";
    initials_before_a_dash: "T. rex - Big\nE. coli - Small" => "T. rex||Big\nE. coli||Small";
    letters_in_order: "a. cat - Purrs\nb. dog - Barks" => PETS;
    letters_with_brackets: "a) cat\nb) café\nc) ice cream" => WORDS;
    a_suffix: "-ing: doing\n-ed: done" => "ing||doing\ned||done", cut(Cut::Marker, 1, "-ing", "ing");
    numbers_after_names: "Apollo 11\nCatch 22" => "Apollo||\nCatch||", cut(Cut::Number, 1, "Apollo 11", "Apollo");
    numbers_out_of_order: "3 musketeers\n7 seas" => "musketeers||\nseas||", cut(Cut::Number, 1, "3 musketeers", "musketeers");
    a_clue_about_the_hash: "Word,Clue\nhashtag,# is its sign" => "hashtag||# is its sign";
    a_word_with_a_hash: "cat\n#hashtag" => "cat||", Comment { line: 2, text: "#hashtag".into() };
    a_lone_closing_tag: "Word\tClue\nend\tIt is </p>\nless\tx < 3 or y > 5" => "end||It is </p>\nless||x < 3 or y > 5";
    signs_beside_html: "#separator:tab\nless\t<b>x</b> < 3 or y > 5" => "less||x < 3 or y > 5";
    sentences: "Word,Sentence\ncat,Purrs\ndog,Barks" => PETS;
    a_level_and_then_text: "cat,easy,A small pet" => "cat|a small pet|", Listing;
    dittos: "Word,Clue,Topic\ncat,Purrs,pets\ndog,Barks,\"\neel,Long,\"" => "cat|pets|Purrs\ndog|\"|Barks\neel|\"|Long", Ditto { line: 3 };
    dittos_in_the_middle: "Word,Topic,Clue\ncat,\",Purrs\ndog,\",Barks" => "cat|\"|Purrs\ndog|\"|Barks", Ditto { line: 2 };
    quotes_around_a_row: "Word,Clue\ncat,\"Purrs\ndog,Barks\"" => "cat||Purrs dog,Barks", JoinedLines { line: 2 };
    word_as_the_first_word: "word\nwork\nworld" => "work||\nworld||", LoneHeader { line: 1, text: "word".into() };
    a_title_above_words: "Week one\nant\nbee\ncat\ndog" => "Week one||\nant||\nbee||\ncat||\ndog||", MaybeTitle { line: 1 };
    a_title_above_capitals: "Pets\nANT\nBEE\nCAT\nDOG" => "Pets||\nANT||\nBEE||\nCAT||\nDOG||", MaybeTitle { line: 1 };
    a_title_that_is_a_name: "Vocabulary\ncat - Purrs\ndog - Barks" => PETS;
    a_title_above_a_grid: "Sight words\nant,bee,cat" => "ant||\nbee||\ncat||";
    letters_before_word_classes: "a. cat\tn. pet\nb. sit\tv. rest" => "cat||n. pet\nsit||v. rest";
    a_picture_beside_a_word("f.md"): "- cat ![a pet](cat.png)" => "cat||";
    one_clue_in_a_yaml_list("f.yaml"): "- cat\n- dog: Barks\n- eel" => "cat||\ndog||Barks\neel||";
    one_record_among_words: r#"["cat", {"word": "dog"}]"# => "cat||\ndog||";
    the_same_key_twice: r#"[{"word": "cat", "word": "dog"}]"# => "cat||", OtherText { line: 1 };
    alternating_lines: "cat\nit purrs\ndog\nit barks" => "cat||\nit purrs||\ndog||\nit barks||", MaybeAlternating;
    rows_in_one_line: "cat\tPurrs;dog\tBarks" => "cat||\nPurrs;dog||\nBarks||", MaybeRowsInOneLine;
    a_clue_far_down: xlsx(&far_clue()) => "cat||\ndog||Barks";
}

/// More rows than are surveyed, of which only the last has a clue.
fn far_clue() -> Vec<(String, String)> {
    let comments = (2..10_005).map(|row| (format!("A{row}"), "# more".to_owned()));
    let cell = |place: &str, text: &str| (place.to_owned(), text.to_owned());
    let last = [cell("A10005", "dog"), cell("B10005", "Barks")];
    [cell("A1", "cat")].into_iter().chain(comments).chain(last).collect()
}

// JSON and YAML.
forms! {
    json_weeks: r#"{"week1": {"words": ["cat"]}, "week2": {"words": ["dog"]}}"# => "cat|week1|\ndog|week2|";
    json_weeks_of_one_kind: r#"{"a": {"hard": ["cat", "ox"]}, "b": {"hard": ["dog", "eel"]}}"# => "cat|a|\nox|a|\ndog|b|\neel|b|";
    json_of_any_depth: "{\"a\":".repeat(90) + "[\"cat\", \"dog\"]" + &"}".repeat(90) => "cat||\ndog||";
    json_clues_in_lists: r#"{"cat": "Purrs", "dog": ["Barks"]}"# => PETS;
    json_keys_as_words("f --columns clue,word"): r#"{"cat": ["Purrs"], "dog": ["Barks"]}"# => "cat|cat|Purrs\ndog|dog|Barks";
    json_named_groups: r#"[{"name": "Pets", "words": ["cat"]}, {"name": "Fish", "words": [{"word": "eel"}]}]"# => "cat|pets|\neel|fish|";
    json_about_its_list: "{\"title\": \"Mine\",\n\"by\": \"Ann\", \"tags\": [\"easy\"], \"words\": [\"cat\"]}" => "cat||", OtherText { line: 2 };
    json_keyed_records: r#"{"cat": {"clue": "Purrs"}, "dog": {"clue": "Barks"}}"# => PETS;
    json_numbered_records: r#"{"1": {"word": "cat", "clue": "Purrs"}, "2": {"word": "dog", "clue": "Barks"}}"# => PETS;
    json_pairs_by_topic: r#"{"pets": {"cat": "Purrs"}, "fish": {"eel": "Long"}}"# => "cat|pets|Purrs\neel|fish|Long";
    json_maps_in_records("f --columns word,skip,clue"): r#"[{"word": "cat", "in": {"es": "gato"}}]"# => "cat||gato";
    json_records_with_lists_of_maps: r#"[{"name": "Peru", "cities": [{"name": "Lima"}]}]"# => "Peru||Lima";
    yaml_list("f.yaml"): "# mine\n- no\n- on\n- null\n- 'yes'" => "no||\non||\nnull||\nyes||";
    yaml_lines("f.yml"): "- cat - Purrs\n- dog - Barks" => PETS;
    yaml_pairs("f.yaml"): "cat: Purrs\ndog: >\n  Barks" => PETS;
    yaml_aliases("f.yaml"): "- {word: cat, clue: &pet A pet}\n- {word: dog, clue: *pet}" => "cat||A pet\ndog||A pet";
    yaml_documents("f.yaml"): "word: cat\nclue: Purrs\n---\nword: dog\nclue: Barks" => PETS;
    yaml_in_a_fence("f.yaml"): "```yaml\n- cat\n```" => "cat||";
    json_words_and_phrases: r#"{"words": ["cat"], "phrases": ["sea cow"], "scores": [{"id": 1}]}"# => "cat|words|\nsea cow|phrases|";
    yaml_in_name_only("f.yaml"): "cat\ncafé\nice cream" => WORDS;
    yaml_with_a_mistake("f.yaml"): "cat: Purrs\ndog: Barks: loud" => "cat||Purrs\ndog||Barks: loud", NotYaml { line: 2 };
}

// Word documents and workbooks.
forms! {
    docx_paragraphs: docx(&(paragraph(r#"<w:pStyle w:val="Titre1"/>"#, "Pets") + &paragraph("<w:tabs><w:tab/></w:tabs>", "c|at\tPurrs") + &paragraph("", "dog\tBarks"))) => PETS;
    docx_list_and_prose: docx(&(paragraph("", "Learn these.") + &paragraph("<w:numPr/>", "R&amp;B") + &paragraph("<w:numPr/>", "ox"))) => "R&B||\nox||", OtherText { line: 1 };
    docx_prose_on_request("f --sheet 1"): docx(&(paragraph("", "cat") + &paragraph("<w:numPr/>", "dog") + &paragraph("<w:numPr/>", "eel"))) => "cat||";
    docx_tracked_changes: docx("<w:p><w:moveFrom><w:t>dog</w:t></w:moveFrom><w:t>x</w:t><w:noBreakHyphen/><w:t>ray</w:t><w:br/><w:t>cat</w:t></w:p>") => "x-ray||\ncat||";
    docx_merged_cells("f --columns word,skip,clue"): docx(&format!(r#"<w:tbl><w:tr><w:tc><w:gridSpan w:val="2"/>{}</w:tc><w:tc><w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl></w:tc></w:tr></w:tbl>"#, paragraph("", "cat"), paragraph("", "Purrs"))) => "cat||Purrs";
    ods_with_a_far_cell: ods_of(r#"<table><table-row><table-cell><p>ice<s/>cream</p><annotation><p>no</p></annotation></table-cell></table-row><table-row number-rows-repeated="1048574"><table-cell number-columns-repeated="16384"/></table-row><table-row><table-cell number-columns-repeated="2"/><table-cell><p>dog</p></table-cell></table-row></table>"#) => "ice cream||\ndog||";
    ods_with_a_hidden_sheet: ods_of(r#"<style name="h"><table-properties display="false"/></style><table name="Key" style-name="h"><table-row><table-cell><p>dog</p></table-cell></table-row></table><table name="A"><table-row><table-cell value-type="boolean" boolean-value="true"><p>WAHR</p></table-cell></table-row></table>"#) => "TRUE||", HiddenSheets(vec!["Key".into()]);
    xls_with_a_shared_string: xls(1, 3) => "abb||";
    xlsx_of_one_column("f --separator ,"): xlsx(&[("A1", "Word,Clue"), ("A2", "cat,Purrs"), ("A3", "dog,Barks")]) => PETS;
}

// The other options.
forms! {
    no_header_rows("f --header-rows 0"): "word\nwork" => "word||\nwork||";
    header_rows_that_are_titles("f --header-rows 2"): "\nYear 4, term 2\n\nMine\ncat\ncafé\nice cream" => WORDS;
    header_rows_that_name_columns("f --header-rows 2"): "Mine\nMeaning,Term\nPurrs,cat" => "cat||Purrs";
    header_rows_that_name_topics("f --header-rows 1 --columns words"): "Week 1,Week 2\ncat,dog\n,eel" => "cat|week 1|\ndog|week 2|\neel|week 2|";
    both_halves_swapped("f --columns clue,word"): "Word,Clue,Word,Clue\nPurrs,cat,Barks,dog" => PETS;
    alternate_lines("f --separator newline"): "Word\nClue\n\ncat\nPurrs\n# more\ndog\nBarks" => PETS;
    alternate_lines_below_a_title("f --separator newline --header-rows 1"): "Pets\ncat\nPurrs\ndog\nBarks" => PETS;
    alternate_lines_out_of_step("f --separator newline"): "cat\nPurrs\ndog" => "cat||Purrs\ndog||", Unpaired { line: 3 };
    rows_in_blocks("f --separator newline --row-separator \n\n"): "cat\nPurrs\n\ndog\nBarks\nloudly\n" => "cat||Purrs\ndog||Barks loudly";
    rows_at_semicolons("f --row-separator ;"): "cat,Purrs;\ndog,Barks;\n" => PETS;
    a_line_end_inside_a_row("f --row-separator ; --columns word,clue"): "cat,Purrs\nloudly;dog,Barks" => "cat||Purrs loudly\ndog||Barks", JoinedLines { line: 1 };
    one_sheet_by_name("f --sheet FISH"): r#"{"pets": ["cat"], "fish": ["eel"]}"# => "eel|fish|";
    an_encoding("f --encoding macintosh"): b"cat\rcaf\x8e\rice cream" => WORDS;
}
