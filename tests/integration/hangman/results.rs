//! `hangman results`. tests/browser/homework gives it a result from the real page.

use std::fs;
use std::path::Path;

use super::export::Folder;
use super::hangman;
use crate::support::Ran;

const EARLY: &str = include_str!("../../fixtures/results/1-early.txt");
const FULL: &str = include_str!("../../fixtures/results/1-full.txt");
const SIGNS: &str = include_str!("../../fixtures/results/1-signs.txt");
const NAMELESS: &str = include_str!("../../fixtures/results/1-nameless.txt");
const BEN: &str = include_str!("../../fixtures/results/1-ben.txt");
const HOSTILE: &str = include_str!("../../fixtures/results/1-formulas.txt");
const ANA_ROW: &str = "Ana García  3/5 (1 with help)  5/5         2";

impl Folder {
    fn holding(files: &[(&str, &str)]) -> Self {
        let folder = Self::new();
        for (name, text) in files {
            let path = folder.0.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        folder
    }

    fn rows(&self, name: &str) -> Vec<String> {
        let text = self.read(name);
        let mut reader = csv::ReaderBuilder::new();
        let reader = reader.has_headers(false).flexible(true).from_reader(text.as_bytes());
        reader.into_records().map(|row| Vec::from_iter(&row.unwrap()).join("|")).collect()
    }
}

#[track_caller]
fn assert_quiet(ran: &Ran) {
    assert_eq!((ran.status, ran.stderr.as_str()), (Some(0), ""));
}

#[test]
fn a_class_is_shown_by_pupil_and_by_word() {
    let ran = hangman().args("results").piping([NAMELESS, BEN, FULL, EARLY, FULL].concat());
    assert_quiet(&ran);
    let expected = "\
week12: 3 pupils, 5 words

Name        First score         Best score          Attempts
Ana García  3/5 (1 with help)   5/5                 2
Ben         2/5 (1 not played)  2/5 (1 not played)  1
(no name)   0/5 (5 not played)  0/5 (5 not played)  1

Word         Missed by  With help  Wrong spellings
niño         2/2        0          nino (2), ninio
perro        1/2        0          pero
pingüino     1/1        0          pinguino
buenos días  0/2        1
gato         0/2        0
";
    assert_eq!(ran.stdout, expected);
}

#[test]
fn homeworks_stay_apart_in_every_language() {
    for code in &crate::support::languages() {
        let ran = hangman().args("results - --interface").args(code).piping([FULL, SIGNS].concat());
        assert_quiet(&ran);
        assert_eq!((ran.values("week12").len(), ran.values("semaine [3] (100%)").len()), (1, 1));
        ran.never_shows("results-");
    }
}

#[test]
fn a_result_is_found_however_it_was_saved() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/results");
    let fixture = |name| (name, fs::read(fixtures.join(name)).unwrap());
    let mail = fixture("html-in-base64.eml").1;
    let envelope = b"From ana@example.org Mon Mar  2 16:02:00 2026\n";
    let utf_16 = format!("\u{feff}{FULL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        fixture("quoted-printable.eml"),
        fixture("html-in-base64.eml"),
        fixture("forwarded-attachment.eml"),
        fixture("form.xlsx"),
        fixture("pasted.docx"),
        ("class.mbox", [&envelope[..], b"Subject: Hi\n\nNo result\n\n", envelope, &mail].concat()),
        ("form.csv", format!("Time,Result\r\n16:02,\"{EARLY}\"\r\n16:20,\"{FULL}\"\r\n").into()),
        ("reply.txt", textwrap::indent(&textwrap::fill(FULL, 34), "> ").into()),
        ("outlook.txt", encoding_rs::WINDOWS_1252.encode(FULL).0.into()),
        ("notepad.txt", utf_16),
        ("saved.html", format!("<p>{}</p>", FULL.replace('\n', "<br>")).into()),
    ] {
        let ran = hangman().file(name, bytes).args("results").args(name).without_input();
        assert_quiet(ran.shows(ANA_ROW));
    }
    let joined = [fixture("forwarded-attachment.eml").1, mail.clone()].concat();
    hangman().args("results").piping(joined).shows(ANA_ROW).warns("Several e-mails are joined");
    assert_quiet(hangman().args("results").piping(mail).shows(ANA_ROW));
}

#[test]
fn what_is_not_counted_is_named_and_stops_nothing() {
    let folder = Folder::holding(&[
        ("in/ana/result.txt", FULL),
        ("in/.DS_Store", ""),
        ("in/cut.txt", &BEN[..BEN.find("Attempt").unwrap()]),
        ("in/edited.txt", &BEN.replace("[2] without", "[4] without")),
        ("in/empty.txt", ""),
        ("in/scan.pdf", "%PDF-1.4"),
        ("in/tail.txt", &BEN[40..]),
    ]);
    let ran = folder.run("results in");
    ran.shows(ANA_ROW).never_shows("Ben");
    let expected = "\
in/cut.txt: The result of \"Ben\" is not counted: its end was cut off.
in/edited.txt: The result of \"Ben\" is not counted: it was changed after the page wrote it.
in/empty.txt: No result was found.
in/scan.pdf: This file cannot be read. Save its text as .txt or .eml, or unpack it.
in/tail.txt: A result is not counted: its start was cut off.
";
    assert_eq!((ran.status, ran.stderr.replace('\\', "/").as_str()), (Some(0), expected));

    let ran = folder.run("results gone.txt in/ana");
    ran.shows(ANA_ROW).warns("gone.txt: This cannot be read").warns("results may be missing");
    assert_eq!(ran.status, Some(2));
    let ran = folder.run("results in/edited.txt --table class.csv");
    ran.warns("no result could be counted").never_shows("Thanks");
    assert_eq!((ran.status, folder.0.path().join("class.csv").exists()), (Some(2), false));
}

#[test]
fn a_file_over_the_limit_is_named() {
    let folder = Folder::holding(&[("ana.txt", FULL)]);
    fs::File::create(folder.0.path().join("film.mp4")).unwrap().set_len(17 << 20).unwrap();
    folder.run("results .").shows(ANA_ROW).warns("film.mp4: This is larger than the limit of 16");
}

#[test]
fn the_table_has_pupils_by_words_and_replaces_no_result() {
    let folder = Folder::holding(&[("form.csv", &[FULL, BEN].concat())]);
    assert_quiet(folder.run("results . --table class.csv").mentions("Wrote the table to "));
    let expected = [
        "Homework|Name|Words|First score|First: with help|First: played|Best score|\
         Best: with help|Attempts|niño|perro|pingüino|buenos días|gato",
        "week12|Ana García|5|3|1|5|5|0|2|missed (nino, ninio)|right (pero)|missed (pinguino)|\
         with help|right",
        "week12|Ben|5|2|0|4|2|0|1|missed (nino)|missed|not played|right|right",
    ];
    assert_eq!(folder.rows("class.csv"), expected);

    folder.run("results form.csv --table class.csv").fails(2, "add --force");
    assert_eq!(folder.run("results . --table class.csv --force").status, Some(0));
    folder.run("results form.csv --table class.xlsx").fails(2, "must end in .csv");
    folder.run("results form.csv --table nowhere/class.csv").fails(1, "cannot write");
    folder.run("results form.csv --table ./form.csv --force").fails(2, "holds results");
    folder.run("results form.csv --save-missed form.csv").fails(2, "holds results");
    folder.run("results form.csv --save-missed a.csv --table a.csv").fails(2, "two uses");
    assert_eq!(folder.read("form.csv"), [FULL, BEN].concat());
}

#[test]
fn names_and_answers_stay_text() {
    let folder = Folder::holding(&[("in.txt", HOSTILE)]);
    folder.run("results in.txt --table class.csv").mentions("=cmd").never_shows("\x1b");
    let rows = folder.rows("class.csv");
    assert!(rows[0].ends_with("|'-ing|'@home"), "{rows:?}");
    assert!(rows[1].starts_with("'+1|'=cmd\u{fffd}[2J|"), "{rows:?}");
}

#[test]
fn the_missed_words_are_a_list_with_the_hardest_first() {
    let list = "Word,Clue\ngato,cat\nperro,dog\nniño,boy\n";
    let folder = Folder::holding(&[("in.txt", &[FULL, BEN].concat()), ("list.csv", list)]);
    for _ in 0..2 {
        let ran = folder.run("results in.txt --save-missed friday.csv --words list.csv");
        assert_quiet(ran.mentions("friday.csv"));
        assert_eq!(folder.rows("friday.csv")[1..], ["niño|boy|", "perro|dog|", "pingüino||"]);
    }
    let played = folder.run("--words friday.csv --language es --list");
    assert_eq!(played.column(0), ["niño", "perro", "pingüino"]);
}

#[test]
fn help_the_man_page_and_completions_know_the_command() {
    for arguments in ["results -h", "results --help --interface de", "generate bash"] {
        hangman().args(arguments).without_input().mentions("--table").mentions("--save-missed");
    }
    hangman().args("generate man").without_input().mentions("hangman results");
}

#[cfg(unix)]
#[test]
fn a_terminal_is_not_waited_for() {
    hangman().args("results").in_terminal(100, 24).shows("name the files or the folder");
}
