//! `--spell` in line mode.

use super::hangman;
use crate::support::Run;

const LIST: &str =
    "Word,Clue,Article\nleón,Rey de la selva,el\nMadrid,Una capital,\nagua,La bebes,el (f)";

fn spelling() -> Run {
    hangman().secret(LIST).args("--spell --in-order --rounds all --language es --interface en")
}

#[test]
fn right_answers_score_and_no_blanks_are_shown() {
    let ran = spelling().typing(["", "el leo/n", "madrid", "agua"]);
    ran.shows("To type an accent: n~ = ñ, a/ = á, u: = ü").never_shows("Word:");
    ran.shows("The word was \"Madrid\".\nLook at the capital letters: Madrid");
    ran.shows("Score: 3 of 3\nMissed: -").ends_cleanly();
}

#[test]
fn only_first_answers_count_and_the_missed_words_are_saved() {
    let folder = tempfile::tempdir().unwrap();
    let missed = folder.path().join("missed.csv");
    let mut run = spelling().args("--save-missed");
    run.command.arg(&missed);
    let ran = run.typing(["leon", "leon", "león", "?", "m", "madrid", "", "el agua", "n"]);
    ran.mentions("Only the accent was wrong.").shows("You wrote: le[o]n\nShould be: le[ó]n");
    ran.shows("Word: M _ _ _ _ _").shows_times("You won!", 1);
    ran.shows("Score: 1 of 3\nMissed: león, Madrid");
    let saved = std::fs::read_to_string(missed).unwrap();
    assert!(saved.contains("león") && saved.contains("Madrid") && !saved.contains("agua"));
}

#[test]
fn pressing_letters_or_asking_for_help_scores_nothing() {
    let letters = "e a o n l r i d m g u".split(' ').chain([""]);
    spelling().typing(letters.cycle().take(200)).mentions("Score: 0 of");
    spelling().typing(["?", "?", "?", "?", "?", "?", ""].repeat(4)).shows("Score: 0 of 3");
}

#[test]
fn a_screen_reader_hears_the_difference_and_the_letters() {
    let ran = spelling().args("--screen-reader").typing(["lion", "leon", "león", "stop", "n"]);
    ran.shows("You wrote i, o in place of e, ó.").shows("Spelled out: l, e, ó, n");
}

#[test]
fn a_word_that_would_have_to_be_covered_is_refused_with_the_ways_out() {
    let no_clue = || hangman().secret("otter\nwalrus").args("--spell --in-order");
    no_clue().without_input().is_refused("--speak before or --borrow-clues");
    no_clue().args("--borrow-clues").typing(["otter"]).shows("You won!");
}

#[test]
fn a_learner_starts_with_the_most_useful_words_of_any_level() {
    let learning = hangman().args("--language de --interface en --spell --progress p.csv");
    let ran = learning.typing(["", "", "", ""]);
    assert_eq!(ran.values("New word: "), ["hallo", "ja", "nein", "danke"]);
}
