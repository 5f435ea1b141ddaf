//! Each general rule, with the lists that it must change and those that it must leave alone.

use super::forms::{PETS, WORDS, forms};
use super::support::*;
use crate::hangman::import::Note::*;
use crate::hangman::import::{Cut, Loaded};

const BY_TOPIC: &str = "cat|pets|Purrs\ndog|pets|Barks\neel|fish|Long\ncod|fish|White";
const FOUR: &str = "cat||Purrs\ndog||Barks\neel||Long\ncod||White";
const RUSSIAN: &str = "кот\ncat\nёж\nпёс\ndog\nуж\nsnake\nadder\nбык\nox";
const WORDS_BY_TOPIC: &str = "cat|pets|\ndog|pets|\neel|fish|\ncod|fish|";

// The shape of most rows is the table's shape.
forms! {
    title_with_a_number: "Spellings week 12\ncat\ncafé\nice cream" => WORDS;
    title_with_a_separator: "Year 4, term 2\ncat\ncafé\nice cream" => WORDS;
    title_above_an_empty_line: "My words\n\ncat\ncafé\nice cream" => WORDS;
    title_above_a_rule: "Pets\n-----\ncat - Purrs\ndog - Barks" => PETS;
    title_and_instructions: "Pets\n\nLearn these by Friday.\n\ncat;Purrs\ndog;Barks" => PETS;
    instructions_with_no_empty_line: "Week 1\nLearn all of these words by Friday\n2\ncat;Purrs\ndog;Barks\neel;Long\ncod;White" => FOUR;
    a_long_phrase_without_a_clue: format!("it is raining cats and dogs\n{}", rows(10)) => format!("it is raining cats and dogs||\n{}", rows(10).replace(';', "||")), MaybeNoWord { text: "it is raining cats and dogs".into() };
    title_above_double_spaced_rows: "Pets\n\ncat: Purrs\n\ndog: Barks" => PETS;
    headings_above_blocks: "Pets\ncat\tPurrs\ndog\tBarks\n\nFish\neel\tLong\ncod\tWhite" => BY_TOPIC;
    headings_in_small_letters: "pets\ncat=Purrs\ndog=Barks\n\nfish\neel=Long\ncod=White" => BY_TOPIC;
    headings_with_no_empty_line: "PETS\ncat,Purrs\ndog,Barks\nFISH\neel,Long\ncod,White" => BY_TOPIC;
    headings_with_colons: "Pets:\ncat\ndog\nFish:\neel\ncod" => WORDS_BY_TOPIC;
    headings_with_ornaments: "== Pets ==\ncat\ndog\n\n== Fish ==\neel\ncod" => WORDS_BY_TOPIC;
    headings_above_single_words: "Spelling\n\nPets\ncat\ndog\n\nFish\neel\ncod" => WORDS_BY_TOPIC;
    headings_below_a_header: "Word,Clue\nUnit 1\ncat,Purrs\nUnit 2\ndog,Barks" => "cat|unit 1|Purrs\ndog|unit 2|Barks";
    headings_of_markdown("f.md"): "# All\n## Pets\n- cat\n- dog\n\n**Fish**\n- eel\n- cod" => WORDS_BY_TOPIC;
    a_quotation_is_no_heading("f.md"): "- cat\n\n> a pet\n\n- café\n- ice cream" => WORDS, OtherText { line: 3 };
    a_letter_is_no_topic("f.md"): "## C\n- cat: Purrs\n## D\n- dog: Barks" => PETS;
    columns_of_weeks: "Spelling\nWeek 1,Week 2\ncat,eel\ndog,cod" => "cat|week 1|\neel|week 2|\ndog|week 1|\ncod|week 2|";
    plain_words_among_entries: "Monday\ncat: Purrs\neel\ndog: Barks\nox: Pulls" => "Monday||\ncat||Purrs\neel||\ndog||Barks\nox||Pulls", MaybeTitle { line: 1 };
    a_name_without_a_clue: "cat: Purrs\nMonday\ndog: Barks\nox: Pulls" => "cat||Purrs\nMonday||\ndog||Barks\nox||Pulls";
    a_name_below_a_header: "Word,Clue\nMonday\ncat,Purrs\ndog,Barks" => format!("Monday||\n{PETS}");
    a_name_in_order: "April\nbee\ncat\ndog\neel" => "April||\nbee||\ncat||\ndog||\neel||";
    blocks_of_words: "cat\n\ndog\nox\n\nMonday\neel" => "cat||\ndog||\nox||\nMonday||\neel||";
    no_title_if_the_player_says_so("f --header-rows 0"): "Pets\ncat,Purrs" => "Pets||\ncat||Purrs";
    a_comma_in_one_clue: "cat,Purrs\ndog,Barks,loudly\neel,Long" => "cat||Purrs\ndog||Barks, loudly\neel||Long";
    a_third_column_is_no_rest_of_a_clue: "cat,Purrs,\ndog,Barks,loud\neel,Long," => format!("{PETS}\neel||Long"), NoHeader { word: 1, clue: 2 };
    a_few_bullets_among_many_lines("f.md"): "ant\nbee\ncat\ndog\n- eel" => "ant||\nbee||\ncat||\ndog||\neel||";
    three_tables_side_by_side: ",Word,Clue,,Word,Clue,,Word,Clue\n1,cat,Purrs,2,dog,Barks,3,eel,Long" => format!("{PETS}\neel||Long");
    another_symbol_in_every_row: "cat#Purrs\ndog#Barks" => PETS;
    two_slashes_in_every_row: "cat // Purrs\ndog // Barks" => PETS;
    a_symbol_inside_the_cells_of_a_table("f --columns clue,word"): "Clue,Word\na~b,cat\nc~d,dog" => "cat||a~b\ndog||c~d";
    a_comma_in_a_few_sentences: "It is a cat\nIt is not a dog\nNo, it is an eel" => "It is a cat||\nIt is not a dog||\nNo, it is an eel||";
    a_comma_in_a_sentence_among_words: "cat\ndog\nox\neel\nIt is a cat\nIt is a dog\nNo, it is an eel" => "cat||\ndog||\nox||\neel||\nIt is a cat||\nIt is a dog||\nNo, it is an eel||";
    remarks_beside_two_tables: "Word,Clue,Word,Clue,Notes\ncat,Purrs,dog,Barks,learnt" => PETS;
    a_label_is_no_rival_column: format!(";Deutsch;English\nPart one;{}", rows(12).replace('\n', "\n;")) => rows(12).replace(';', "||");
    two_alphabets_out_of_step: RUSSIAN => RUSSIAN.replace('\n', "||\n") + "||", MaybeAlternating;
    lines_paired_by_their_alphabets("f --separator newline"): RUSSIAN => "кот||cat\nёж||\nпёс||dog\nуж||snake; adder\nбык||ox";
    pairs_in_both_directions("f --separator newline"): "кот\ncat\ndog\nпёс" => "кот||cat\ndog||пёс";
    a_topic_in_every_row("f --columns topic,word"): "Week 1,cat\nWeek 1,dog\n\nWeek 2,eel\nWeek 2,cod" => "cat|week 1|\ndog|week 1|\neel|week 2|\ncod|week 2|";
    a_label_beside_a_block: ",Word,Clue\nUnit 1,cat,Purrs\n,dog,Barks\n\nUnit 2,eel,Long\n,cod,White" => format!("{PETS}\neel||Long\ncod||White");
    cells_past_the_header: "Word,Clue,Topic\ncat,Purrs,pets,more" => "cat|pets|Purrs", ExtraCells { line: 2 };
    a_header_on_each_page: "Term,Meaning\ncat,Purrs\nTerm,Meaning\ndog,Barks" => PETS;
    a_tab_before_semicolons: "cat\ta;b;c\ndog\t\"d;e\nf;g\nh;i\"" => "cat||a;b;c\ndog||d;e f;g h;i";
}

// A word cell is a word and what follows it.
forms! {
    signs_after_words: "cat†\ncafé¹\n⭐ ice cream*;" => WORDS;
    a_colon_before_a_tab: "cat:\tPurrs\ndog:\tBarks" => PETS;
    grammar_in_a_column: "Wort;Bedeutung\nder Baum, ¨-e;tree\nhelfen + Dat;help" => "der Baum||tree\nhelfen||help";
    meanings_in_brackets: "Word\ncat (Purrs)\ndog [Barks]" => PETS;
    meanings_in_brackets_in_json: r#"["cat (Purrs)", "dog (Barks)"]"# => PETS;
    a_remark_after_a_meaning_in_brackets: "cat (Purrs)\ndog (Barks)\nox (Pulls) - oxen" => format!("{PETS}\nox||Pulls; oxen");
    grammar_in_brackets: "cat (n.)\ncafé (pl. cafés)\nice cream (noun)" => WORDS;
    brackets_beside_a_clue: "cat (small) - Purrs\ndog (big) - Barks" => PETS;
    one_meaning_in_brackets: "cat (a pet)\ncafé\nice cream" => WORDS, Shortened { cut: Cut::Brackets, line: 1, text: "cat (a pet)".into(), word: "cat".into() };
    synonyms_after_commas: "felsig, steinig\trocky\nder Flur; die Diele\thall\nja, bitte\tyes\nKomm, Otto!\tCome\nAal\teel\nHund\tdog" => "felsig||rocky\nder Flur||hall\nja, bitte||yes\nKomm, Otto!||Come\nAal||eel\nHund||dog", Shortened { cut: Cut::Synonyms, line: 1, text: "felsig, steinig".into(), word: "felsig".into() };
    one_phrase_with_commas: "ready, steady, go\tStart\ncat\tPurrs\ndog\tBarks" => format!("ready, steady, go||Start\n{PETS}");
    forms_in_most_rows: "go, went, gone\tgehen\ndo, did, done\ttun\nmust\tmüssen" => "go, went, gone||gehen\ndo, did, done||tun\nmust||müssen", NoHeader { word: 1, clue: 2 };
    slashes_inside_verbs: "ab/holen\ndas Licht aus/ machen (v.)\nvor/neben\nan/aus" => "abholen||\ndas Licht ausmachen||\nvor||\nan||";
    one_slash_that_may_be_inside_a_verb: "ab/holen\nlaufen" => "ab||\nlaufen||", Shortened { cut: Cut::Slash, line: 1, text: "ab/holen".into(), word: "ab".into() };
    a_slash_that_may_be_inside_a_phrase: "der Koch/die Köchin\nto end / come to a stop\nto take/have a bath\nsofa" => "der Koch||\nto end||\nto take||\nsofa||", Shortened { cut: Cut::Slash, line: 3, text: "to take/have a bath".into(), word: "to take".into() };
    one_letter_before_a_slash: "a / an\tein\nthe\tder" => "an||ein\nthe||der";
    a_pair_of_words_beside_its_clue: "cat\tPurrs\ndog\tBarks\nup - down\tTwo ways\neel\tLong" => format!("{PETS}\nup - down||Two ways\neel||Long");
    meanings_in_italics("f.md"): "- cat *Purrs*\n- dog _Barks_" => PETS;
    articles_before_bold_words("f.md"): "- der **Aal**\n- der **Hund**" => "der Aal||\nder Hund||";
    bold_inside_words("f.md"): "- **c**at\n- caf**é**\n- **ice cream**" => WORDS;
    bold_words_in_word: docx(&[("cat ", "Purrs"), ("dog", " Barks")].map(|(word, clue)| format!("<w:p><w:r><w:rPr><w:b/></w:rPr><w:t>{word}</w:t></w:r><w:r><w:t>{clue}</w:t></w:r></w:p>")).concat()) => PETS;
}

// The clue is the meaning.
forms! {
    phonetics_before_the_meaning: "cat\t/kæt/\tPurrs\ndog\t/dɒɡ/\tBarks" => PETS;
    classes_before_the_meaning: "cat,n.,Purrs\ndog,noun,Barks" => PETS;
    articles_before_the_word: "die,cat,Purrs\nder,dog,Barks" => PETS;
    readings_before_the_meaning: "猫咪,māomī,cat\n電車,でんしゃ,train" => "猫咪||cat\n電車||train";
    phonetics_and_nothing_else: "cat\t/kæt/\ndog\t/dɒɡ/" => "cat||/kæt/\ndog||/dɒɡ/", NoHeader { word: 1, clue: 2 };
    the_only_other_column: "Word,Sound\ncat,Purrs\ndog,Barks" => PETS;
    meanings_inside_records: r#"[{"word": "cat", "meanings": [{"pos": "n", "definition": "Purrs"}]}]"# => "cat||Purrs";
    details_of_a_language: r#"[{"gr": "cat", "en": "Purrs", "en_pl": "Purr"}]"# => "cat||Purrs", LooseHeader { line: 1, word: 1, clue: Some(2) };
    names_without_accents: "Definicion,Termino\nPurrs,cat\nBarks,dog" => PETS;
    clues_for_few_words_beside_a_full_column: "English,Romaji,Kanji\ncat,neko,猫\nbread,pan,\ncake,keeki," => "cat||猫\nbread||\ncake||", LooseHeader { line: 1, word: 1, clue: Some(3) };
    three_languages: "DE,ES,EN\nKatze,gato,cat" => "Katze||gato", LooseHeader { line: 1, word: 1, clue: Some(2) };
    unknown_names_above_numbers: "Sor,Szó,Jelentés\n1,cat,Purrs\n2,dog,Barks\n3,eel,Long" => format!("{PETS}\neel||Long"), LooseHeader { line: 1, word: 2, clue: Some(3) };
    unknown_names_above_another_alphabet: "slv,prv\nкот,cat\nпёс,dog\nуж,snake" => "кот||cat\nпёс||dog\nуж||snake", LooseHeader { line: 1, word: 1, clue: Some(2) };
    an_entry_as_a_header("f.md"): "|eel|Long|\n|-|-|\n|cat|Purrs|\n|dog|Barks|" => PETS, LoneHeader { line: 1, text: "eel".into() };
}

// A repeated word keeps all its meanings.
forms! {
    meanings_of_one_word: "bat\nBat,Flies\nbat,Hits\nbat,flies\nbat,Hit" => "bat||Flies; Hits; Hit";
    capitals_tell_two_words_apart: "Essen,food\nessen,to eat\nEssen,meal\nESSEN,to eat\nessen," => "Essen||food; meal\nessen||to eat";
    many_spellings_of_one_word: "us,a\nUs,b\nUS,c\nuS,d" => "us||a; d\nUs||b\nUS||c";
}

// Formats follow their specifications.
forms! {
    docx_cells_merged_down: docx(&table(&[&["Topic", "Word"], &["v:Pets", "cat"], &["^", "dog"], &["v:Fish", "eel"], &["^", "cod"]])) => WORDS_BY_TOPIC;
    docx_cells_merged_across: docx(&table(&[&[">Pets"], &["cat", "Purrs"], &["dog", "Barks"], &[">Fish"], &["eel", "Long"], &["cod", "White"]])) => BY_TOPIC;
    docx_lists_below_names: docx(&table(&[&["Pets", "Fish"], &["cat/dog/hen", "eel/cod/ray"]])) => "cat|pets|\ndog|pets|\nhen|pets|\neel|fish|\ncod|fish|\nray|fish|";
    docx_paragraphs_above_lists: docx(&[("", "Pets"), ("<w:numPr/>", "cat"), ("<w:numPr/>", "dog"), ("", "Fish"), ("<w:numPr/>", "eel"), ("<w:numPr/>", "cod")].map(|(kind, text)| paragraph(kind, text)).concat()) => WORDS_BY_TOPIC;
    docx_words_as_headings: docx(&[("cat", "Purrs"), ("dog", "Barks")].map(|(word, clue)| paragraph(r#"<w:pStyle w:val="Titre1"/>"#, word) + &paragraph("", clue)).concat()) => PETS;
    docx_text_box_inside_a_word: docx(&format!("<w:p><w:r><w:t>ca</w:t></w:r><w:r><w:txbxContent>{}</w:txbxContent></w:r><w:r><w:t>fé</w:t></w:r></w:p>{}", paragraph("", "cat"), paragraph("", "ice cream"))) => WORDS;
    docx_deleted_paragraph_mark: docx(&(paragraph("", "cat") + &paragraph("<w:rPr><w:del/></w:rPr>", "ca") + &paragraph("", "fé") + &paragraph("<w:rPr><w:del/></w:rPr>", "ice cream"))) => WORDS;
    docx_deleted_tab_and_shown_text: docx(r#"<w:p><w:r><w:t>c</w:t></w:r><w:del><w:r><w:tab/></w:r></w:del><w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>at</w:t></w:r></w:p>"#) => "cat||";
    docx_hidden_style: zipped(&[("word/_rels/document.xml.rels", r#"<Relationships><Relationship Type="x/styles" Target="/s.xml"/></Relationships>"#), ("s.xml", r#"<w:styles><w:style w:styleId="Key"><w:vanish/></w:style></w:styles>"#), ("word/document.xml", r#"<w:document><w:p><w:r><w:t>cat</w:t></w:r><w:r><w:rStyle w:val="Key"/><w:t>dog</w:t></w:r></w:p></w:document>"#)]) => "cat||";
    yaml_merges("f.yaml"): "- &cat {word: cat, clue: Purrs, topic: pets}\n- {<<: *cat, word: dog, clue: Barks}\n- {<<: [*cat], word: ox, clue: NULL}" => "cat|pets|Purrs\ndog|pets|Barks\nox|pets|";
    yaml_text_that_starts_like_syntax("f.yaml"): "- word: cat\n  clue: [It] purrs, doesn't it\n- word: cow\n  clue: \"Moo\" it says" => "cat||[It] purrs, doesn't it\ncow||\"Moo\" it says";
    yaml_meanings_in_parts("f.yaml"): format!("small:\n soon: [shortly, in a while]\nlarge:\n ox: [Pulls]\n {}", rows(11).replace(';', ": ").replace('\n', "\n ")) => format!("soon|small|shortly, in a while\nox|large|Pulls\n{}", rows(11).replace(';', "|large|"));
    anki_saved_with_semicolons: "#separator:tab;;\n\"#tags column:3\";;\ncat;Purrs;a\ndog;Barks;b" => PETS;
    anki_below_titles: "My cards\nYear 4, term 2\n\n#separator:tab\n#html:true\n#deck column:1\nAll\t<b>cat</b>\tPurrs\nAll\tdog\tBarks" => PETS;
    anki_below_padded_titles: "My cards,,\n,,\n#separator:tab,,\n#deck column:1,,\nAll,cat,Purrs\nAll,dog,Barks" => PETS;
    anki_below_an_entry: "cat\tPurrs\n#separator:tab\ndog\tBarks" => PETS;
    anki_below_many_lines: "ant\nbee\neel\ncod\n#html:false\ncat\tPurrs\ndog\tBarks" => PETS, Header { line: 5 };
    a_comment_like_a_setting: "cat\n# html: a language\ncafé\nice cream" => WORDS;
    anki_with_another_delimiter: "#separator:tab\ncat;Purrs\ndog;Barks" => PETS;
    headings_above_one_list_each("f.md"): "## Pets\ncat, dog, hen\n## Fish\neel, cod, ray" => "cat|pets|\ndog|pets|\nhen|pets|\neel|fish|\ncod|fish|\nray|fish|", AllCellsAreWords;
}

#[test]
fn synonyms_are_other_answers_and_are_saved_as_such() {
    let loaded =
        read("big, large, huge\tgroß\nto begin, to start\tanfangen\ncat\tKatze\ndog\tHund");
    for Loaded { list, .. } in [read(loaded.to_csv()), loaded] {
        let answers = list.entries().iter().map(|entry| entry.other_answers().join("/"));
        assert_eq!(answers.collect::<Vec<_>>(), ["large/huge", "to start", "", ""]);
    }
}

#[test]
fn a_line_that_stands_apart_is_a_heading_though_one_word_lacks_its_clue() {
    let listed = entries(&read(format!("{}\nplain\nox;Pulls\n\nFish\n\neel;Long", rows(12))));
    assert!(listed.ends_with("plain||\nox||Pulls\neel|fish|Long"), "{listed}");
}

/// So many lines of a word and its clue.
fn rows(count: usize) -> String {
    let rows = ('a'..='z').take(count).map(|letter| format!("{letter}at;Clue {letter}"));
    rows.collect::<Vec<_>>().join("\n")
}

/// A table of Word. `v:` starts a cell that goes on in those marked `^`, `>` is two columns wide,
/// and `/` ends a paragraph.
fn table(rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| {
        let marks = [
            ("v:", r#"<w:vMerge w:val="restart"/>"#),
            ("^", "<w:vMerge/>"),
            (">", r#"<w:gridSpan w:val="2"/>"#),
            ("", ""),
        ];
        let marked = |(mark, settings)| Some((cell.strip_prefix(mark)?, settings));
        let (text, settings) = marks.into_iter().find_map(marked).unwrap();
        let paragraphs: String = text.split('/').map(|text| paragraph("", text)).collect();
        ["<w:tc><w:tcPr>", settings, "</w:tcPr>", &paragraphs, "</w:tc>"].concat()
    };
    let row = |cells: &&[&str]| {
        ["<w:tr>", &cells.iter().map(cell).collect::<String>(), "</w:tr>"].concat()
    };
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}
