//! `cargo xtask words`: validates the built-in words, and moves each entry to its level's file.

mod review;
mod solver_list;

use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;

use crate::tools;
use review::Standards;

const FILES: [&str; 3] = ["words/en/easy.tsv", "words/en/medium.tsv", "words/en/hard.tsv"];
const FEWEST_WORDS: usize = 5000;
const FEWEST_TOPICS: usize = 12;
const FEWEST_IN_TOPIC: usize = 60;

#[derive(Args)]
pub struct Options {
    /// Change nothing, and fail if an entry is out of place
    #[arg(long)]
    pub check: bool,

    /// Also make the solver's list again, from SCOWL's folder (/usr/share/dict/scowl on Debian)
    #[arg(long, value_name = "FOLDER", conflicts_with = "check")]
    pub scowl: Option<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub word: String,
    topic: String,
    clue: String,
    /// The file that it was found in, as an index into `FILES`.
    level: usize,
}

pub fn run(options: &Options) -> Result<()> {
    let standards = Standards::load()?;
    if let Some(scowl) = &options.scowl {
        solver_list::write(scowl, &standards)?;
    }
    let mut entries = load()?;
    entries.sort_by(|one, other| one.word.cmp(&other.word));
    let mut faults = standards.faults(&entries);
    faults.extend(shortfalls(&entries, &standards.topics));
    if options.check {
        faults.extend(misplaced(&entries));
    }
    if !faults.is_empty() {
        bail!("{} faults in words/en:\n{}", faults.len(), faults.join("\n"));
    }
    for (path, text) in FILES.into_iter().zip(arranged(&entries)) {
        if !options.check {
            tools::write(path, text)?;
        } else if tools::read(path)? != text {
            bail!("{path} is not in order; run `cargo xtask words`");
        }
    }
    println!("{} words in {} topics", entries.len(), standards.topics.len());
    Ok(())
}

/// Every built-in entry.
pub fn load() -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (level, path) in FILES.into_iter().enumerate() {
        for (number, line) in (1..).zip(tools::read(path)?.lines()) {
            let entry = Entry::parse(line, level);
            entries.push(entry.with_context(|| {
                format!("{path}:{number}: expected word, topic and clue, parted by tabs")
            })?);
        }
    }
    Ok(entries)
}

impl Entry {
    fn parse(line: &str, level: usize) -> Option<Self> {
        let [word, topic, clue] =
            line.split('\t').map(str::to_owned).collect::<Vec<_>>().try_into().ok()?;
        Some(Self { word, topic, clue, level })
    }
}

fn with_proper_levels(entries: &[Entry]) -> impl Iterator<Item = (&Entry, usize)> {
    let words: Vec<&str> = entries.iter().map(|entry| entry.word.as_str()).collect();
    entries.iter().zip(hangman_games::hangman::levels(&words))
}

fn misplaced(entries: &[Entry]) -> Vec<String> {
    let misplaced = with_proper_levels(entries).filter(|(entry, level)| entry.level != *level);
    misplaced
        .map(|(entry, level)| {
            format!("{}: belongs in {}; run `cargo xtask words`", entry.word, FILES[level])
        })
        .collect()
}

fn arranged(entries: &[Entry]) -> [String; 3] {
    let mut texts: [String; 3] = Default::default();
    for (Entry { word, topic, clue, .. }, level) in with_proper_levels(entries) {
        let _ = writeln!(texts[level], "{word}\t{topic}\t{clue}");
    }
    texts
}

fn shortfalls(entries: &[Entry], topics: &[String]) -> Vec<String> {
    let in_topic = |topic: &String| entries.iter().filter(|entry| entry.topic == *topic).count();
    let counts = [
        ("words".to_owned(), entries.len(), FEWEST_WORDS),
        ("topics".to_owned(), topics.len(), FEWEST_TOPICS),
    ]
    .into_iter()
    .chain(
        topics.iter().map(|topic| (format!("words of {topic}"), in_topic(topic), FEWEST_IN_TOPIC)),
    );
    let short = counts.filter(|(_, count, fewest)| count < fewest);
    short
        .map(|(what, count, fewest)| {
            format!("there are {count} {what}, and there must be {fewest}")
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_in_the_wrong_level_is_found_and_moved() {
        let entries = [("cat\t\tA", 0), ("jazz\t\tB", 1), ("penguin\t\tC", 1)];
        let entries = entries.map(|(line, level)| Entry::parse(line, level).unwrap());
        assert_eq!(
            misplaced(&entries),
            ["jazz: belongs in words/en/hard.tsv; run `cargo xtask words`"]
        );
        assert_eq!(arranged(&entries), ["cat\t\tA\n", "penguin\t\tC\n", "jazz\t\tB\n"]);
        assert_eq!(shortfalls(&entries, &["music".to_owned()]).len(), 3);
    }
}
