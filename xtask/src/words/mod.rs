//! `cargo xtask words`: validates each language's words, and moves each entry to its level's file.

mod entry;
mod review;
mod solver_list;
mod spelling;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use hangman_games::hangman::WordTools;

pub use self::entry::load;
use self::entry::{Entry, LEVELS, VOCABULARIES};
use self::review::Standards;
use crate::tools;

const ANY: usize = usize::MAX;
const TOPICS: RangeInclusive<usize> = 12..=ANY;
const WORDS_IN_TOPIC: RangeInclusive<usize> = 20..=ANY;
/// English must have enough topics of this size too. Some, such as colours, cannot reach it.
const LARGE_TOPIC: usize = 60;
const WORDS_IN_VOCABULARY: RangeInclusive<usize> = 300..=ANY;
const ENGLISH_BEGINNER_WORDS: RangeInclusive<usize> = 800..=2000;
const PERCENT_WITHOUT_TOPIC: RangeInclusive<usize> = 0..=14;

#[derive(Args, Default)]
pub struct Options {
    /// Change nothing, and fail if an entry is out of place
    #[arg(long)]
    pub check: bool,

    /// Also make the English solver's list again, from SCOWL's folder (/usr/share/dict/scowl on Debian)
    #[arg(long, value_name = "FOLDER", conflicts_with = "check")]
    pub scowl: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    if let Some(scowl) = &options.scowl {
        solver_list::write(scowl, &Standards::load("en")?)?;
    }
    let mut folders = tools::shell().read_dir("words")?;
    folders.retain(|path| path.is_dir());
    let mut faults = Vec::new();
    for code in folders.iter().filter_map(|folder| folder.file_name()?.to_str()) {
        let found = review_and_arrange(code, options.check)?;
        faults.extend(found.iter().map(|fault| format!("words/{code}: {fault}")));
    }
    if !faults.is_empty() {
        bail!("{} faults:\n{}", faults.len(), faults.join("\n"));
    }
    Ok(())
}

/// Gives a language's faults. If there are none, its files are put in order, or checked to be so.
fn review_and_arrange(code: &str, check: bool) -> Result<Vec<String>> {
    let standards = Standards::load(code)?;
    let mut entries = load(code)?;
    entries.sort_by_cached_key(|entry| standards.tools.spelling(&entry.word));
    let mut faults = standards.faults(&entries);
    faults.extend(shortfalls(code, &entries, &standards.topics));
    faults.extend(spelling::faults(code, standards.tools.country(), &entries)?);
    if check {
        faults.extend(misplaced(&entries, &standards.tools));
    }
    if !faults.is_empty() {
        return Ok(faults);
    }
    for (level, text) in arranged(&entries, &standards.tools).into_iter().enumerate() {
        let path = entry::path(code, level);
        if tools::read(&path)? == text {
            continue;
        }
        if check {
            bail!("{path} is not in order; run `cargo xtask words`");
        }
        tools::write(path, text)?;
    }
    println!("{code}: {} words in {} topics", entries.len(), standards.topics.len());
    Ok(faults)
}

fn with_proper_levels<'a>(entries: &'a [Entry], tools: &WordTools) -> Vec<(&'a Entry, usize)> {
    let words: Vec<&str> = entries.iter().map(|entry| entry.word.as_str()).collect();
    entries.iter().zip(tools.levels(&words)).collect()
}

fn misplaced(entries: &[Entry], tools: &WordTools) -> Vec<String> {
    let levelled = with_proper_levels(entries, tools).into_iter();
    let misplaced = levelled.filter(|(entry, level)| entry.level != *level);
    let fault = |(entry, level): (&Entry, usize)| {
        format!("{}: belongs in {}.tsv; run `cargo xtask words`", entry.word, LEVELS[level])
    };
    misplaced.map(fault).collect()
}

fn arranged(entries: &[Entry], tools: &WordTools) -> [String; 3] {
    let mut texts: [String; 3] = Default::default();
    for (entry, level) in with_proper_levels(entries, tools) {
        texts[level] += &entry.line();
    }
    texts
}

/// A line for each count that is not as it must be.
fn shortfalls(code: &str, entries: &[Entry], topics: &[String]) -> Vec<String> {
    let in_topic = |topic: &str| entries.iter().filter(|entry| entry.topic == topic).count();
    let in_vocabulary =
        |name: &str| entries.iter().filter(|entry| entry.vocabulary == name).count();
    let without_topic = in_topic("") * 100 / entries.len().max(1);
    let mut counts = vec![
        ("words".to_owned(), entries.len(), if code == "en" { 5000..=ANY } else { 2000..=ANY }),
        ("topics".to_owned(), topics.len(), TOPICS),
        ("words in 100 without a topic".to_owned(), without_topic, PERCENT_WITHOUT_TOPIC),
    ];
    counts.extend(
        topics.iter().map(|topic| (format!("words of {topic}"), in_topic(topic), WORDS_IN_TOPIC)),
    );
    if code == "en" {
        let large = topics.iter().filter(|topic| in_topic(topic) >= LARGE_TOPIC).count();
        counts.push((format!("topics of {LARGE_TOPIC} words"), large, TOPICS));
    }
    counts.extend(VOCABULARIES.map(|name| {
        let range = if (code, name) == ("en", "beginner") {
            ENGLISH_BEGINNER_WORDS
        } else {
            WORDS_IN_VOCABULARY
        };
        (format!("{name} words"), in_vocabulary(name), range)
    }));
    let wrong = counts.into_iter().filter(|(_, count, range)| !range.contains(count));
    let fault = |(what, count, range): (String, usize, RangeInclusive<usize>)| {
        let (bound, limit) =
            if count < *range.start() { ("least", range.start()) } else { ("most", range.end()) };
        format!("there are {count} {what}, and there must be at {bound} {limit}")
    };
    wrong.map(fault).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_in_the_wrong_level_is_found_and_moved() {
        let entries = [("cat\t\tA\tx", 0), ("jazz\t\tB\tx", 1), ("penguin\t\tC\tx", 1)];
        let entries = entries.map(|(line, level)| Entry::parse(line, level).unwrap());
        let tools = WordTools::new("en").unwrap();
        assert_eq!(
            misplaced(&entries, &tools),
            ["jazz: belongs in hard.tsv; run `cargo xtask words`"]
        );
        assert_eq!(
            arranged(&entries, &tools),
            ["cat\t\tA\tx\n", "penguin\t\tC\tx\n", "jazz\t\tB\tx\n"]
        );
    }

    #[test]
    fn each_count_that_falls_short_is_named() {
        let entries = [Entry::parse("cat\t\tA\tbeginner", 0).unwrap()];
        let faults = shortfalls("en", &entries, &["music".to_owned()]);
        assert_eq!(faults.len(), 8);
        assert_eq!(
            faults[2],
            "there are 100 words in 100 without a topic, and there must be at most 14"
        );
        assert_eq!(faults[5], "there are 1 beginner words, and there must be at least 800");
    }
}
