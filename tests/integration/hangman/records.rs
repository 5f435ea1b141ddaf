//! The progress file and the file of missed words, beside other games and spreadsheets.

use std::fs;
use std::path::PathBuf;

use chrono::{Local, TimeDelta};
use tempfile::TempDir;

use super::hangman;
use crate::support::Run;

const ANIMALS: &str = "Word,Clue,Topic\notter,It swims,rivers\nwalrus,It has tusks,seas\ngecko,,";
const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/libreoffice");
const LOCALES: [&str; 3] = ["en-US", "de-DE", "fr-FR"];

/// A working folder that lasts for several games.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("animals.csv", ANIMALS);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.path(name), content).unwrap();
    }

    pub fn hangman(&self, arguments: &str) -> Run {
        let mut run = hangman().args(arguments);
        run.command.current_dir(self.0.path());
        run
    }

    /// Plays the animals in order, with progress in me.csv.
    fn animals(&self, arguments: &str) -> Run {
        self.hangman("animals.csv --in-order --progress me.csv").args(arguments)
    }

    /// These columns of each row, joined by `|`.
    pub fn rows(&self, name: &str, columns: &str) -> Vec<String> {
        let text = fs::read_to_string(self.path(name)).unwrap();
        let separator = text.bytes().find(|byte| b",;".contains(byte)).unwrap();
        let mut reader =
            csv::ReaderBuilder::new().delimiter(separator).from_reader(text.as_bytes());
        let header = reader.headers().unwrap().clone();
        let index = |column| header.iter().position(|name| name == column).unwrap();
        let cells = |row: csv::StringRecord| {
            columns.split('|').map(|column| &row[index(column)]).collect::<Vec<_>>().join("|")
        };
        reader.into_records().map(Result::unwrap).map(cells).collect()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }
}

/// A day as the progress file has it.
pub fn day(from_today: i64) -> String {
    (Local::now().date_naive() + TimeDelta::days(from_today)).format("%Y-%m-%d (%a)").to_string()
}

#[test]
fn due_words_come_first_then_new_ones_and_the_rest_when_asked_for() {
    let desk = Desk::new();
    let rows = "otter,Ein Tier,tiere,5,2999-01-01\notter,It swims,rivers,4,2999-01-01\ngecko,,,2,2001-01-01";
    desk.write("me.csv", format!("Word,Clue,Topic,Box,Due\n{rows}"));
    let ran = desk.animals("").typing(["gecko", "y", "walrus", "y", "y", "?", "?", "otter", "n"]);
    assert_eq!(ran.words(), ["gecko", "walrus", "otter"]);
    ran.shows("Due today: 1. New: 1.").shows_times("No more words are due. Go on? (y/n)", 1);
    ran.shows("Due tomorrow: 2.").ends_cleanly();
    let (today, tomorrow) = (day(0), day(1));
    let wanted = [
        "otter|Ein Tier|tiere|5|2999-01-01 (Tue)|||".to_owned(),
        format!("otter|It swims|rivers|1|{tomorrow}|en||{today}"),
        format!("gecko|||3|{}|en||{today}", day(7)),
        format!("walrus|It has tusks|seas|1|{tomorrow}|en|{today}|{today}"),
    ];
    let columns = "Word|Clue|Topic|Box|Due|Language|First played|Last played";
    assert_eq!(desk.rows("me.csv", columns), wanted);
    assert_eq!(desk.file_count(), 2);
}

#[test]
fn a_box_says_what_the_learner_knows() {
    for (moves, wanted) in [
        ("fahrrad", "5"),
        ("? fahrrad", "5"),
        ("x y fahrrad", "4"),
        ("x y z fahrrad", "1"),
        ("farad fahhrad fahrrad", "1"),
        ("? ? fahrrad", "1"),
        ("f stop", "4"),
        ("fahrrad y y fahrrad y x fahrrad", "5"),
    ] {
        let desk = Desk::new();
        desk.write("me.csv", "Word,Clue,Topic,Box,Due\nFahrrad,bicycle,,4,2001-01-01");
        desk.hangman("me.csv --progress me.csv").typing(moves.split(' ').chain(["n"]));
        assert_eq!(desk.rows("me.csv", "Box"), [wanted], "{moves}");
    }
}

#[test]
fn a_word_keeps_its_box_through_a_new_clue_and_a_loss_in_another_language() {
    let desk = Desk::new();
    desk.write("me.csv", "Word,Clue,Topic,Box,Due,Language\ntennis,A gmae,,4,2001-01-01,en");
    desk.write("sport.csv", "Word,Clue\ntennis,A game");
    let play = |options| desk.hangman("sport.csv --progress me.csv -l 1").args(options);
    play("--language fr --interface en").typing(["z", "n"]).shows("Due today: 0. New: 1.");
    play("").typing(["tennis", "n"]).shows("Due today: 1. New: 0.");
    assert_eq!(desk.rows("me.csv", "Language|Word|Box"), ["en|tennis|5", "fr|tennis|1"]);

    let listed = desk.hangman("--list --words me.csv").without_input();
    assert!(
        listed.stdout.starts_with("tennis\t") && !listed.stderr.contains("column"),
        "{}",
        listed.stderr
    );
}

#[test]
fn practice_an_undone_round_and_an_untried_word_leave_no_trace() {
    let desk = Desk::new();
    desk.animals("").typing(["stop"]).shows("Due today: 0. New: 3.");
    desk.animals("--rounds 2").typing(["otter", "/undo", "stop"]);
    assert!(!desk.path("me.csv").exists());
    desk.animals("--rounds 2 -l 1").typing(["z", "walrus", "/undo", "stop", "y", "otter"]);
    assert_eq!(desk.rows("me.csv", "Word|Box|Due"), [format!("otter|1|{}", day(1))]);
}

#[test]
fn two_games_at_once_lose_no_row() {
    let desk = Desk::new();
    std::thread::scope(|scope| {
        for first in ['a', 'b'] {
            let words: Vec<String> =
                ('a'..='y').map(|second| format!("{first}{second}\n")).collect();
            desk.write(&format!("{first}.txt"), words.concat());
            let run = desk.hangman(&format!("{first}.txt --rounds all -l 1"));
            let run = run.args("--progress me.csv --save-missed again.csv");
            scope.spawn(|| run.typing(["z"; 25]).mentions("Saved 25 words").ends_cleanly().status);
        }
    });
    for name in ["me.csv", "again.csv"] {
        assert_eq!(desk.rows(name, "Word").len(), 50, "{name}");
    }
    assert_eq!(desk.file_count(), 5);
}

#[test]
fn a_file_that_cannot_be_used_is_named_and_left_alone() {
    let desk = Desk::new();
    let progress = |rows: &[u8]| [b"Word,Clue,Topic,Box,Due\n", rows].concat();
    for (option, bytes, cause) in [
        ("--progress", ANIMALS.into(), "must name the columns Word, Clue, Topic, Box, Due"),
        (
            "--progress",
            progress(b"ox,,,1,2027-01-01\nant,,,1,1/2/2027"),
            "line 3, the date \"1/2/2027\" does not show",
        ),
        ("--progress", progress(b"ox,,,1,soon"), "line 2, \"soon\" is not a date"),
        ("--progress", progress(b"ox,,,first,2027-01-01"), "in line 2, the box"),
        ("--progress", progress(b"se\xf1orita,,,1,2027-01-01"), "CSV UTF-8"),
        ("--progress", vec![b' '; 17 << 20], "limit of 16 MiB"),
        ("--save-missed", b"Word,Clue,Topic\rB\x8ar,,".into(), "CSV UTF-8"),
        ("--save-missed", progress(b""), "it is a progress file"),
        ("--save-missed", b"PK\x03\x04\xff".into(), "must name the columns Word, Clue, Topic;"),
    ] {
        desk.write("me.csv", &bytes);
        let run = desk.hangman(&format!("animals.csv --rounds 1 -l 1 {option} me.csv"));
        run.typing(["x"]).is_refused(cause);
        assert!(fs::read(desk.path("me.csv")).unwrap() == bytes, "{cause}");
    }
    desk.hangman("--progress nowhere/me.csv").without_input().is_refused("cannot keep");
    desk.hangman("--progress .").without_input().is_refused("not the name of a file");
}

#[test]
fn one_file_is_refused_in_two_roles() {
    let desk = Desk::new();
    fs::create_dir(desk.path("inner")).unwrap();
    fs::hard_link(desk.path("animals.csv"), desk.path("link.csv")).unwrap();
    for arguments in [
        "--rounds 1 --save-missed s.csv --progress ./s.csv",
        "--rounds 1 --save-missed inner/../s.csv --progress S.csv",
        "--rounds 1 animals.csv --save-missed link.csv",
        "export animals.csv --words ./animals.csv --force",
        "export link.csv --words animals.csv --force",
    ] {
        desk.hangman(arguments).typing(["z"]).fails(2, "is named for two uses");
    }
    assert_eq!(fs::read_to_string(desk.path("animals.csv")).unwrap(), ANIMALS);
    assert_eq!(desk.file_count(), 3);
}

fn saved_by_libreoffice(locale: &str, name: &str) -> Vec<u8> {
    fs::read(format!("{SAVED}/{locale}/{name}")).unwrap()
}

/// The rows that tests/fixtures/libreoffice/README.md describes, and then a new one.
#[track_caller]
fn assert_progress_is_whole(desk: &Desk, context: &str) {
    let wanted = [
        "Bär|Er mag Honig; sehr, sehr gern|3|2027-01-14 (Thu)|2, 1".to_owned(),
        "señorita|'=1+1|5|2027-02-01 (Mon)|".to_owned(),
        format!("otter|It swims|1|{}|", day(1)),
    ];
    assert_eq!(desk.rows("me.csv", "Word|Clue|Box|Due|Unit, week")[..3], wanted, "{context}");
}

#[test]
fn progress_opens_as_libreoffice_saves_it() {
    for locale in LOCALES {
        for name in ["progress.csv", "progress-0.3.0.csv", "local-dates.csv", "day-numbers.csv"] {
            let desk = Desk::new();
            desk.write("me.csv", saved_by_libreoffice(locale, name));
            desk.animals("--rounds 1").typing(["otter"]).ends_cleanly();
            assert_progress_is_whole(&desk, &format!("{locale} {name}"));
        }
    }
}

#[test]
fn missed_words_are_added_to_as_libreoffice_saves_them() {
    for locale in LOCALES {
        let desk = Desk::new();
        desk.write("again.csv", saved_by_libreoffice(locale, "missed.csv"));
        desk.write("list.txt", "otter\nBär\nwalrus");
        let run = desk.hangman("list.txt --in-order --rounds all -l 1 --save-missed again.csv");
        run.typing(["z", "z", "z", "n"]).mentions("Saved 3 words").ends_cleanly();
        let wanted =
            ["Bär|Er mag Honig; sehr, sehr gern|2, 1", "señorita|'=1+1|", "otter||", "walrus||"];
        assert_eq!(desk.rows("again.csv", "Word|Clue|Unit, week"), wanted, "{locale}");
    }
}

#[cfg(unix)]
#[test]
fn libreoffice_saves_its_older_copies_during_a_game() {
    for locale in LOCALES {
        let desk = Desk::new();
        let lesson = desk.animals("--rounds 3 -l 1 --picture none --save-missed again.csv");
        let mut game = lesson.in_terminal(100, 120);
        game.shows("Your guess:").press("z\r").shows("Round: 2 of 3");
        desk.write("me.csv", saved_by_libreoffice(locale, "local-dates.csv"));
        desk.write("again.csv", saved_by_libreoffice(locale, "missed.csv"));
        game.press("walrus\rstop\rn\r").ends_cleanly();
        assert_progress_is_whole(&desk, locale);
        assert_eq!(desk.rows("me.csv", "Word")[3..], ["walrus"]);
        assert_eq!(desk.rows("again.csv", "Word"), ["Bär", "señorita", "otter"]);
    }
}

#[cfg(unix)]
#[test]
fn giving_up_sends_a_word_to_the_first_box() {
    let desk = Desk::new();
    desk.write("me.csv", "Word,Clue,Topic,Box,Due\notter,It swims,rivers,4,2001-01-01");
    let mut game = desk.animals("--picture none").in_terminal(100, 60);
    game.shows("Your guess:").press("\x03").shows("Play again").press("n\r").ends_cleanly();
    assert_eq!(desk.rows("me.csv", "Word|Box"), ["otter|1"]);
}

/// Spells these words, skipping the copying of each that is taught, and gives what was taught.
fn learn(desk: &Desk, arguments: &str, answers: &[&str]) -> Vec<String> {
    let ran = desk.hangman("--spell --progress me.csv").args(arguments).typing(answers);
    assert_eq!(ran.status, Some(0), "{}", ran.stderr);
    ran.values("New word: ").into_iter().map(str::to_owned).collect()
}

#[test]
fn a_day_has_room_for_so_many_new_words_over_all_sittings() {
    let desk = Desk::new();
    desk.write("list.csv", "Word,Clue\nyak,1\nbee,2\nowl,3\nant,4\ncat,5");
    let three = "list.csv --new-words 3 --rounds";
    assert_eq!(learn(&desk, &format!("{three} 2"), &["", "", "yak", "bee"]), ["yak", "bee"]);
    assert_eq!(learn(&desk, &format!("{three} all"), &["", "owl"]), ["owl"]);
    let extra =
        desk.hangman("list.csv --spell --progress me.csv --new-words 3 --in-order --rounds 4");
    let ran = extra.typing(["y", "yak", "bee", "owl", "yak"]);
    ran.shows("Due today: 0. New: 0.").shows("Score: 4 of 4").never_shows("New word:");
    assert_eq!(desk.rows("me.csv", "Word|Box"), ["yak|1", "bee|1", "owl|1"]);

    let others = |options| {
        desk.hangman("--language de --interface en --spell --progress me.csv")
            .args(options)
            .without_input()
    };
    others("--new-words 3").is_refused("come back tomorrow");
    others("").shows("Due today: 0. New: 7.");
    others("--new-words many").is_refused("a number of words");
    desk.hangman("--spell --new-words 3").without_input().is_refused("without --progress");
    desk.hangman("--progress me.csv --new-words 3").without_input().is_refused("without --spell");
}

#[test]
fn built_in_beginner_words_are_taught_in_one_order_whatever_the_seed() {
    let taught = |seed| {
        let options = format!("--language de --interface en --topic food --seed {seed}");
        learn(&Desk::new(), &options, &["", "", "", "stop"])
    };
    assert_eq!((taught(1).len(), taught(1)), (4, taught(2)));
}

#[test]
fn only_the_days_first_spelling_moves_a_word_and_a_known_noun_needs_its_article() {
    let desk = Desk::new();
    desk.write("list.csv", "Word,Clue,Article\nBett,bed,das\nHund,dog,der");
    let rows = "Bett,,,3,2001-01-01,de\nHund,,,2,2001-01-01,de";
    desk.write("me.csv", format!("Word,Clue,Topic,Box,Due,Language\n{rows}"));
    let play = || {
        desk.hangman(
            "list.csv --language de --interface en --in-order --spell --progress me.csv --rounds 2",
        )
    };
    let ran = play().typing(["das Bett", "Hund"]);
    ran.shows_times("Type it with its article.", 1).shows("Score: 2 of 2");
    play().typing(["y", "das Bet", "stop"]).shows("Score: 0 of 1");
    assert_eq!(desk.rows("me.csv", "Word|Box"), ["Bett|4", "Hund|3"]);
}
