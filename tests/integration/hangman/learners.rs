//! Translations, articles, topics, `--progress` and `--speak`.

use std::fs;
use std::path::Path;

use jiff::ToSpan;

use super::hangman;
use crate::support::Run;

const ANIMALS: &str = "Word,Clue,Topic\notter,It swims,rivers\nwalrus,It has tusks,seas\ngecko,,";

/// Loses each beginner word that the options allow.
fn each_word(options: &str) -> crate::support::Ran {
    let run = hangman().args("--vocabulary beginner --rounds all --clues -l 1").args(options);
    run.typing(["q", "x", "j", "k", "w"].repeat(200))
}

#[test]
fn a_word_comes_with_its_translation_and_then_with_its_article() {
    let ran = each_word("--language de --interface en --topic home -M 4");
    ran.shows("Clue: Darin schläfst du\nTranslation: bed");
    ran.shows("The word was \"bett\".\nWritten: Bett\nWith its article: das Bett\nMeaning: Darin schläfst du\nTranslation: bed");
    each_word("--language es --interface en -M 4").shows("With its article: el agua (f)");
    let ran = each_word("--language fr --interface de -M 3");
    ran.shows("Mit Artikel: l'eau (f)").shows("Übersetzung: Wasser");
    each_word("--language de --topic home -M 4").never_shows("Übersetzung");
}

#[test]
fn a_translation_that_is_the_word_itself_waits_for_the_end_of_the_round() {
    let ran = each_word("--language de --interface en --topic body -M 4");
    ran.shows("Translation: _____").shows("Translation: hand");
}

#[test]
fn topics_have_their_english_names_in_every_language_and_several_can_be_played() {
    let listed = hangman().args("--list --language de -t food -t tiere -t essen").without_input();
    assert_eq!(std::collections::BTreeSet::from_iter(listed.column(2)), ["essen", "tiere"].into());
    hangman().args("--language de --interface es -t food").without_input().shows("Tema: comida");
    hangman().args("-t food -t dragons").without_input().is_refused("dragons");
}

#[test]
fn the_topic_is_a_free_hint_that_can_be_turned_off() {
    let animals = |options| hangman().secret(ANIMALS).args(options).without_input();
    animals("--in-order").shows("Topic: rivers");
    for options in ["--in-order --hide-topic", "--in-order --classic", "--evil"] {
        animals(options).never_shows("Topic:");
    }
}

fn day(from_today: i64) -> jiff::civil::Date {
    jiff::ZonedDateTime::now().date() + from_today.days()
}

fn with_progress(path: &Path) -> Run {
    let mut run = hangman().secret(ANIMALS).args("--in-order --progress");
    run.command.arg(path);
    run
}

fn rows(path: &Path) -> Vec<String> {
    let text = fs::read_to_string(path).unwrap().replace(['"', '\u{feff}'], "");
    text.lines().map(str::to_owned).collect()
}

#[test]
fn due_words_come_first_then_new_ones_and_the_rest_when_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("me.csv");
    let other_list = "otter,Ein Tier,tiere,5,2999-01-01";
    let before = format!(
        "Word,Clue,Topic,Box,Due\n{other_list}\notter,It swims,rivers,4,2999-01-01\ngecko,,,2,2001-01-01\n"
    );
    fs::write(&path, before).unwrap();
    let ran = with_progress(&path)
        .typing(["z", "x", "gecko", "y", "walrus", "y", "y", "?", "?", "otter", "n"]);
    assert_eq!(ran.words(), ["gecko", "walrus", "otter"]);
    ran.shows("Due today: 1. New: 1.").shows_times("No more words are due. Go on? (y/n)", 1);
    ran.shows("Due tomorrow: 2.").ends_cleanly();
    let wanted = [
        "Word,Clue,Topic,Box,Due".to_owned(),
        other_list.to_owned(),
        format!("otter,It swims,rivers,1,{}", day(1)),
        format!("gecko,,,3,{}", day(7)),
        format!("walrus,It has tusks,seas,1,{}", day(1)),
    ];
    assert_eq!(rows(&path), wanted);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn practice_an_undone_round_and_an_untried_word_leave_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("me.csv");
    with_progress(&path).without_input().shows("Due today: 0. New: 3.");
    assert!(!path.exists());
    with_progress(&path)
        .args("--rounds 2 -l 1")
        .typing(["z", "walrus", "/undo", "stop", "y", "otter"]);
    assert_eq!(rows(&path)[1..], [format!("otter,It swims,rivers,1,{}", day(1))]);
}

#[test]
fn a_file_that_is_no_progress_file_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("me.csv");
    for (text, cause) in [
        ("Word,Clue\notter,It swims\n", "line 1 must name the columns"),
        ("Word,Clue,Topic,Box,Due\nox,,,1,2027-01-01\notter,,,1,1/2/2027\n", "in line 3, the date"),
        ("Word,Clue,Topic,Box,Due\nox,,,first,2027-01-01\n", "in line 2, the box"),
    ] {
        fs::write(&path, text).unwrap();
        with_progress(&path).typing(["otter"]).is_refused(cause);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    with_progress(&folder.path().join("nowhere/me.csv")).without_input().is_refused("cannot keep");
    let both = "--rounds 1 --progress a.csv --save-missed a.csv";
    hangman().args(both).without_input().is_refused("choose two names");
}
