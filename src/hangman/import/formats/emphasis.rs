//! Lines in which only a change of bold, italics or code shows where the word ends.

use std::collections::HashSet;

use crate::hangman::import::cell::{without_marker, without_notes};
use crate::hangman::import::share::Share;
use crate::hangman::import::split::signs::has_sign;

/// Stands where the type changes. No text file holds a zero, and no XML.
pub const CHANGE: char = '\0';
/// The word ends at one of the first changes, or not at all.
const MOST_CHANGES: usize = 6;
/// How many lines decide.
const SAMPLED_LINES: usize = 1000;

/// The text without its [`CHANGE`]s. If nearly every line has its meaning after one, that is a dash.
pub fn resolved(text: &str) -> String {
    let is_open = |line: &&str| {
        let plain = plain(line);
        let is_one_run = line.contains(CHANGE) && runs_with_letters(line) == 1;
        plain.contains(char::is_alphabetic) && !is_one_run && !is_split(&plain)
    };
    let open: Vec<&str> = text.lines().take(SAMPLED_LINES).filter(is_open).collect();
    let (words, clues): (HashSet<String>, HashSet<String>) =
        open.iter().filter_map(|line| halves(line)).unzip();
    // In `der **Hund**` and `**cat** noun`, one side is the same again and again.
    let varied = Share { count: words.len().min(clues.len()), total: open.len() };
    let separates =
        Share::of(&open, |line| halves(line).is_some()).is_nearly_all() && varied.is_most();
    let line = |line: &str| match halves(line).filter(|_| separates && is_open(&line)) {
        Some((word, clue)) => format!("{word} - {clue}\n"),
        None => plain(line) + "\n",
    };
    text.lines().map(line).collect()
}

pub fn plain(text: &str) -> String {
    text.replace(CHANGE, "")
}

fn is_split(line: &str) -> bool {
    has_sign(line.trim()) || without_marker(line.trim()).contains('\t')
}

fn runs_with_letters(line: &str) -> usize {
    line.split(CHANGE).filter(|run| run.contains(char::is_alphabetic)).count()
}

/// What stands before and after the first change that is between two words.
fn halves(line: &str) -> Option<(String, String)> {
    let first_run = line.split(CHANGE).next().unwrap_or_default();
    let starts_plain = without_marker(first_run.trim()).contains(char::is_alphabetic);
    // `My **friend** is kind` only points at a word.
    if starts_plain && runs_with_letters(line) != 2 {
        return None;
    }
    line.match_indices(CHANGE).take(MOST_CHANGES).find_map(|(at, _)| {
        let (word, clue) = (plain(&line[..at]), plain(&line[at..]));
        let is_between = word.ends_with(' ') || clue.starts_with(' ');
        let has_both = without_marker(word.trim()).contains(char::is_alphabetic)
            && without_notes(&clue).trim_start().starts_with(char::is_alphabetic);
        (is_between && has_both).then(|| (word.trim().to_owned(), clue.trim().to_owned()))
    })
}
