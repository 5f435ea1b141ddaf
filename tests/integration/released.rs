//! What each release promised, played against today's programs. Nothing here may be changed to pass.
//!
//! The files in tests/fixtures/VERSION were recorded from that release, or are in its formats.

use std::process::ExitCode;

use crate::support::{self, Run};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.1.0");
const WORDS: &str =
    "Word,Clue,Topic\npineapple,A spiky fruit,food\notter,It swims,animals\njazz,,music\n";

/// Recorded commands that now do something else. The changelog has an upgrade step for each.
const CHANGED_ON_PURPOSE: [&str; 1] = [
    // It was refused, but words.csv is just what a spreadsheet makes of a file of missed words.
    "hangman --rounds 1 --save-missed words.csv",
];

/// `None` for a program that this build leaves out.
fn program(name: &str) -> Option<Run> {
    support::PROGRAMS.iter().find(|(known, _)| *known == name).map(|(_, path)| Run::new(path))
}

#[test]
fn options_fixed_lines_exit_statuses_and_the_store() {
    replay_games(include_str!("../fixtures/0.1.0/games.txt"));
}

#[test]
fn options_fixed_lines_and_exit_statuses_of_0_2_0() {
    replay_games(include_str!("../fixtures/0.2.0/games.txt"));
}

#[test]
fn options_fixed_lines_and_exit_statuses_of_0_3_0() {
    replay_games(include_str!("../fixtures/0.3.0/games.txt"));
}

fn replay_games(games: &str) {
    for game in games.split("\n\n").skip(1) {
        let lines = |mark| game.lines().filter_map(move |line| line.strip_prefix(mark));
        let command = lines("$ ").next().unwrap();
        if CHANGED_ON_PURPOSE.contains(&command) {
            continue;
        }
        let (name, arguments) = command.split_once(' ').unwrap_or((command, ""));
        let Some(run) = program(name) else { continue };
        let ran = (run.args(arguments).file("words.csv", WORDS))
            .file("tictactoe.db", include_bytes!("../fixtures/tictactoe-format-1.db"))
            .env("TICTACTOE_DATA_DIR", ".")
            .typing(lines("< ").flat_map(|input| input.split(" / ")));
        let context = format!("{command}\n{}{}", ran.stdout, ran.stderr);
        let mut printed = ran.stdout.lines();
        for line in lines("> ") {
            assert!(printed.any(|found| found == line), "{line:?} is missing from {context}");
        }
        let thanks = ran.stderr.lines().last().filter(|line| *line == support::THANKS);
        assert_eq!(thanks, lines("! ").next(), "{context}");
        assert_eq!(ran.status, lines("? ").next().unwrap().parse().ok(), "{context}");
        assert!(ran.status == Some(0) || ran.stderr.starts_with("error: "), "{context}");
    }
}

#[cfg(feature = "battleship")]
#[test]
fn routes() {
    replay_routes(include_str!("../fixtures/0.1.0/routes.jsonl"));
    replay_routes(include_str!("../fixtures/0.2.0/routes.jsonl"));
}

#[cfg(feature = "battleship")]
fn replay_routes(requests: &str) {
    use serde_json::Value;

    /// An answer may have gained fields. `*` stands for an id or a sentence.
    fn holds(now: &Value, then: &Value) -> bool {
        match (now, then) {
            (_, Value::String(any)) if any == "*" => !now.is_null(),
            (Value::Object(now), Value::Object(then)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
            }
            (Value::Array(now), Value::Array(then)) => {
                now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
            }
            _ => now == then,
        }
    }

    let (server, mut id) = (crate::battleship::client::Server::start(), None);
    for line in requests.lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let request = then["request"].as_str().unwrap().replace("ID", id.as_deref().unwrap_or(""));
        let body = if then["body"].is_null() { String::new() } else { then["body"].to_string() };
        let now = server.ask(&request, &body);
        assert!(
            then["status"] == now.status && holds(&now.json(), &then["answer"]),
            "{line}\n{now:?}"
        );
        id = id.or(now.json()["id"].as_str().map(str::to_owned));
    }
    assert_eq!(server.ask("GET /?seed=7", "").status, 200);
}

#[test]
fn a_language_folder() {
    let zorbish =
        |name| Some(program(name)?.env("HANGMAN_GAMES_LANGUAGE", format!("{FIXTURES}/language")));
    let hangman = |arguments| zorbish("hangman").unwrap().args(arguments);
    let ran = hangman("").typing(["ŋ", "a"]);
    ran.shows("ŋ-ŋ").shows("3 a-ul").shows("Blim!\nThe word was \"ŋaŋaa\".");
    ran.shows("Meaning: Frob wib").shows("Zorp!");
    hangman("--help").without_input().shows("Zorb").shows("  Gleep.\n  Frob.");
    hangman("--list -d easy").without_input().shows("ōa\teasy\t\t");
    hangman("--reverse").typing(["3", "1 2 3"]).shows("I guess: ŋ").shows("I won!");
    if let Some(run) = zorbish("tictactoe") {
        let run = run.args("--vs human --board 3 --mark x --first me");
        run.typing(["a1", "b1", "a2", "b2", "a3"]).shows("Player 1 blim!");
    }
    if let Some(run) = zorbish("battleship") {
        run.typing(["random", "a1"]).mentions("Zap A1: ");
    }
}

#[test]
fn a_language_folder_in_fluent() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.2.0/language");
    let zorbish = |name| Some(program(name)?.env("HANGMAN_GAMES_LANGUAGE", folder));
    let hangman = |arguments| zorbish("hangman").unwrap().args(arguments);
    let ran = hangman("--vocabulary everyday --rounds 1 --teams Ab,Cd").typing(["ŋ", "a"]);
    ran.shows("ŋ-ŋ").shows("Cd gorp").shows("3 a-ul").shows("Blim!\nThe word was \"ŋaŋaa\".");
    ran.shows("Meaning: Frob wib").shows("Snib 1/1").shows("Zorp!");
    hangman("--help").without_input().shows("Zorb");
    hangman("--list --topic zorp").without_input().shows("zŋ\thard\tzorp\tBlat");
    hangman("--list --vocabulary beginner").without_input().shows("ōa\teasy\tgleep\tWib");
    hangman("--reverse").typing(["3", "1 2 3"]).shows("I guess: ŋ").shows("I won!");
    if let Some(run) = zorbish("tictactoe") {
        let run = run.args("--vs human --board 3 --mark x --first me");
        run.typing(["a1", "b1", "a2", "b2", "a3"]).shows("Player 1 blim!");
    }
    if let Some(run) = zorbish("battleship") {
        run.typing(["random", "a1"]).mentions("Zap A1: ");
    }
}

#[test]
fn a_file_of_missed_words() {
    let hangman = |arguments| {
        let run = program("hangman").unwrap().args("--words missed.csv").args(arguments);
        run.file("missed.csv", include_bytes!("../fixtures/0.2.0/missed.csv"))
    };
    let listed = hangman("--list").without_input();
    let rows = "tuesday\thard\tdays\tAfter Monday, before \"Wednesday\"\n\
        café\teasy\tplaces\t'=coffee\n\
        ice cream\tmedium\t\t\n";
    assert_eq!((listed.stdout.as_str(), listed.stderr.as_str()), (rows, ""));
    let ran = hangman("--in-order --rounds all").typing(["tuesday", "cafe", "ice cream"]);
    ran.shows("Written: Tuesday").shows("Meaning: =coffee").shows("Score: 3 of 3");
}

#[test]
fn a_language_folder_with_articles_and_translations() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/0.3.0/language");
    let hangman = || program("hangman").unwrap().env("HANGMAN_GAMES_LANGUAGE", folder);
    let lesson = hangman().args("--vocabulary everyday --rounds 1 --clues --progress me.csv");
    let ran = lesson.typing(["ŋ", "a"]);
    ran.shows("Vorp 0+1").shows("Topic: gleep").shows("Clue: Frob wib\nTranslation: mountain");
    ran.shows("With its article: za Ŋaŋaa (f)").shows("Snib 1/1").shows("Zorp!");
    hangman().args("--list --topic zorp").without_input().shows("zŋ\thard\tzorp\tBlat");
}

const MISSED_IN_0_3_0: &[u8] = include_bytes!("../fixtures/0.3.0/missed.csv");

#[test]
fn missed_words_with_six_columns_and_an_exported_list() {
    for file in [MISSED_IN_0_3_0, include_bytes!("../fixtures/0.3.0/export.csv")] {
        let hangman = || program("hangman").unwrap().file("list.csv", file).args("list.csv");
        let listed = hangman().args("--list").without_input();
        let rows = "tuesday\thard\tdays\tAfter Monday, before \"Wednesday\"\n\
            café\tmedium\tplaces\t'=coffee\n\
            bett\tmedium\twohnen\tDarin schläfst du\n\
            stone\teasy\t\tIt is hard\n\
            ice cream\tmedium\t\t\n";
        assert_eq!((listed.stdout.as_str(), listed.stderr.as_str()), (rows, ""));
        let lesson = hangman().args("--in-order --rounds all --lives 1");
        let ran = lesson.typing(["tuesday", "cafe", "bett", "rocks", "stone", "ice cream"]);
        ran.shows("With its article: das Bett").shows("Translation: bed").shows("Score: 5 of 5");
    }
}

#[test]
fn missed_words_with_six_columns_are_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("missed.csv");
    std::fs::write(&path, MISSED_IN_0_3_0).unwrap();
    let mut run = program("hangman").unwrap().file("list.txt", "stone\notter\n");
    run.command.arg("--save-missed").arg(&path);
    run.args("list.txt --in-order --rounds all --lives 1").typing(["z", "z", "n"]).ends_cleanly();
    let added = b"\"otter\",\"\",\"\",\"\",\"\",\"\"\r\n";
    assert_eq!(std::fs::read(&path).unwrap(), [MISSED_IN_0_3_0, added].concat());
}

/// It was played in 2001 and in 2999, so that what is due does not depend on the day of the test.
#[test]
fn a_progress_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("progress.csv");
    std::fs::write(&path, include_bytes!("../fixtures/0.3.0/progress.csv")).unwrap();
    let hangman = |option| {
        let mut run = program("hangman").unwrap().file("list.csv", MISSED_IN_0_3_0);
        run.command.arg(option).arg(&path);
        run
    };
    let ran = hangman("--progress").args("list.csv --in-order --rounds 1").typing(["tuesday"]);
    ran.shows("Due today: 2. New: 2.").shows("Score: 1 of 1").shows("Due tomorrow: 1.");

    let rows: Vec<csv::StringRecord> =
        csv::Reader::from_path(&path).unwrap().into_records().map(Result::unwrap).collect();
    let boxes: Vec<_> = rows.iter().map(|row| (&row[0], &row[3])).collect();
    assert_eq!(boxes, [("Tuesday", "4"), ("café", "2"), ("Tennis", "5"), ("ice cream", "1")]);
    let dates: Vec<_> = rows[1..].iter().map(|row| &row[4][..10]).collect();
    assert_eq!(dates, ["2001-02-05", "2999-02-25", "2999-03-02"]);

    let listed = hangman("--words").args("--list").without_input();
    assert_eq!((listed.stdout.lines().count(), listed.stderr.as_str()), (4, ""));
    listed.mentions("\tplaces\t'=coffee");
}

#[cfg(unix)]
#[test]
fn a_setup_receipt_also_from_a_home_that_was_renamed_since() {
    use crate::setup::{Home, contents};

    for (renamed, upgrade) in [(false, true), (true, true), (true, false)] {
        let home = Home::new();
        let before = contents(&home.path(""));
        let old_home = if renamed { "/home/old/".into() } else { home.path("") };
        let receipt = include_str!("../fixtures/0.1.0/setup-receipt.txt");
        for file in receipt.lines().filter_map(|line| line.strip_prefix("2f9921b1\t~/")) {
            home.write(file, "0.1.0");
        }
        let receipt = receipt.replace("~/", old_home.to_str().unwrap());
        home.write(".local/share/hangman-games/setup-receipt.txt", &receipt);
        if upgrade {
            home.run("setup").mentions("man6/hangman.6").never_shows("alone");
        }
        home.run("setup --remove").mentions("man6/hangman.6").never_shows("alone");
        assert_eq!(contents(&home.path("")), before);
    }
}

#[test]
fn the_main_functions() {
    let _: &[fn() -> ExitCode] = &[
        hangman_games::hangman::main,
        #[cfg(feature = "tictactoe")]
        hangman_games::tictactoe::main,
        #[cfg(feature = "battleship")]
        hangman_games::battleship::main,
    ];
}
