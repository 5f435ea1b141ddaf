//! `cargo lab words`: validates each language's words, and moves each entry to its level's file.

mod accepted;
mod articles;
mod blocked;
mod entry;
mod order;
mod review;
mod solver_list;
mod spelling;
mod topics;
mod translations;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::Args;
use hangman_games::hangman::WordTools;
use xtask::{project, tools};

use self::blocked::Blocked;
pub use self::entry::load;
use self::entry::{Entry, LEVELS, VOCABULARIES};
use self::review::Standards;
use self::translations::Translation;
use crate::python::Venv;

const ENGLISH: &str = "en";
const ANY: usize = usize::MAX;
const WORDS_IN_TOPIC: RangeInclusive<usize> = 20..=ANY;
/// English must have enough topics of this size too. Some, such as colours, cannot reach it.
const LARGE_TOPIC: usize = 60;
const LARGE_TOPICS: RangeInclusive<usize> = 12..=ANY;
const WORDS_IN_VOCABULARY: RangeInclusive<usize> = 300..=ANY;
const ENGLISH_BEGINNER_WORDS: RangeInclusive<usize> = 800..=2000;

#[derive(Args, Default)]
pub struct Options {
    /// Change nothing, and fail if an entry is out of place
    #[arg(long)]
    pub check: bool,

    /// Also make the English solver's list again, from SCOWL's folder (/usr/share/dict/scowl on Debian)
    #[arg(long, value_name = "FOLDER", conflicts_with = "check")]
    pub scowl: Option<PathBuf>,

    /// Instead, compare translations and articles with outside dictionaries, and measure the beginner clues
    #[arg(long, conflicts_with_all = ["check", "scowl"])]
    pub compare: bool,
}

/// All that a built-in language has of words.
struct Language {
    code: String,
    standards: Standards,
    entries: Vec<Entry>,
    /// English has none, because a key is English already.
    translations: Vec<Translation>,
}

impl Language {
    fn load(code: &str) -> Result<Self> {
        let standards = Standards::load(code)?;
        let mut entries = load(code)?;
        entries.sort_by_cached_key(|entry| standards.tools.spelling(&entry.word));
        let translations = if code == ENGLISH { Vec::new() } else { translations::load(code)? };
        Ok(Self { code: code.to_owned(), standards, entries, translations })
    }

    /// The keys that every language must translate.
    fn keys_for_all(&self) -> impl Iterator<Item = &str> {
        let is_for_all = |entry: &&Entry| self.code == ENGLISH || entry.is_beginner();
        self.entries.iter().filter(is_for_all).map(Entry::key)
    }

    /// What it has written in its own words, and what in English.
    fn texts(&self) -> (Vec<&str>, Vec<&str>) {
        let (mut own, mut english) = (Vec::new(), Vec::new());
        for entry in &self.entries {
            own.extend([entry.word.as_str(), &entry.clue]);
            english.push(entry.english.as_str());
        }
        own.extend(self.translations.iter().map(|row| row.word.as_str()));
        (own, english)
    }
}

pub fn run(options: &Options) -> Result<()> {
    if options.compare {
        return compare();
    }
    if let Some(scowl) = &options.scowl {
        solver_list::write(scowl, &Blocked::load(ENGLISH)?)?;
    }
    let languages = codes()?.iter().map(|code| Language::load(code)).collect::<Result<Vec<_>>>()?;
    let accepted = accepted::load()?;
    let entries = languages.iter().flat_map(|language| &language.entries);
    let keys = entries.filter(|entry| entry.is_beginner()).map(Entry::key);
    let mut faults = order::faults(&tools::read(order::PATH)?, &keys.collect());
    for language in &languages {
        let reviewed = review(language, &languages)?;
        let mut found = accepted::remaining(&accepted, &language.code, &reviewed);
        if options.check {
            found.extend(misplaced(&language.entries, &language.standards.tools));
        }
        if found.is_empty() {
            arrange(language, options.check)?;
        }
        faults.extend(found.iter().map(|fault| format!("words/{}: {fault}", language.code)));
    }
    if !faults.is_empty() {
        bail!("{} faults:\n{}", faults.len(), faults.join("\n"));
    }
    Ok(())
}

fn codes() -> Result<Vec<String>> {
    Ok([vec![ENGLISH.to_owned()], project::translations()?].concat())
}

fn compare() -> Result<()> {
    let venv = Venv::install("tests/words")?;
    venv.python("compare.py").run_echo()?;
    venv.python("beginner_order.py").run_echo()?;
    Ok(venv.python("clue_difficulty.py").run_echo()?)
}

/// A line for each of a language's faults.
fn review(language: &Language, all: &[Language]) -> Result<Vec<String>> {
    let Language { code, standards, entries, translations } = language;
    let english = all.iter().find(|other| other.code == ENGLISH).context("words/en is missing")?;
    let english = &english.standards;

    let mut faults = standards.faults(entries);
    faults.extend(shortfalls(code, entries, &standards.topics));
    faults.extend(translations::column_faults(code, entries, &english.blocked));
    if code != ENGLISH {
        let wanted = all.iter().flat_map(Language::keys_for_all).collect();
        faults.extend(translations::row_faults(translations, entries, &wanted, &standards.blocked));
        let message = tools::read(format!("words/{code}/topics.ftl"))?;
        faults.extend(topics::faults(&message, &english.topics));
    }
    let (own_texts, english_texts) = language.texts();
    faults.extend(spelling::faults(code, standards.tools.country(), &own_texts)?);
    faults.extend(spelling::faults(ENGLISH, english.tools.country(), &english_texts)?);
    Ok(faults)
}

/// Puts a language's files in order, or checks that they are.
fn arrange(language: &Language, check: bool) -> Result<()> {
    let Language { code, standards, entries, translations } = language;
    let paths = (0..LEVELS.len()).map(|level| entry::path(code, level));
    let mut files: Vec<_> = paths.zip(arranged(entries, &standards.tools)).collect();
    if code != ENGLISH {
        files.push((translations::path(code), translations::sorted_text(translations)));
    }
    for (path, text) in files {
        if tools::read(&path)? == text {
            continue;
        }
        if check {
            bail!("{path} is not in order; run `cargo lab words`");
        }
        tools::write(path, text)?;
    }
    println!("{code}: {} words in {} topics", entries.len(), standards.topics.len());
    Ok(())
}

fn with_proper_levels<'a>(entries: &'a [Entry], tools: &WordTools) -> Vec<(&'a Entry, usize)> {
    let words: Vec<&str> = entries.iter().map(|entry| entry.word.as_str()).collect();
    entries.iter().zip(tools.levels(&words)).collect()
}

fn misplaced(entries: &[Entry], tools: &WordTools) -> Vec<String> {
    let levelled = with_proper_levels(entries, tools).into_iter();
    let misplaced = levelled.filter(|(entry, level)| entry.level != *level);
    let fault = |(entry, level): (&Entry, usize)| {
        format!("{}: belongs in {}.tsv; run `cargo lab words`", entry.word, LEVELS[level])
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
    let words = if code == ENGLISH { 5000..=ANY } else { 2300..=ANY };
    let mut counts = vec![("words".to_owned(), entries.len(), words)];
    counts.extend(
        topics.iter().map(|topic| (format!("words of {topic}"), in_topic(topic), WORDS_IN_TOPIC)),
    );
    if code == ENGLISH {
        let large = topics.iter().filter(|topic| in_topic(topic) >= LARGE_TOPIC).count();
        counts.push((format!("topics of {LARGE_TOPIC} words"), large, LARGE_TOPICS));
    }
    counts.extend(VOCABULARIES.map(|name| {
        let range = if (code, name) == (ENGLISH, "beginner") {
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
            ["jazz: belongs in hard.tsv; run `cargo lab words`"]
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
        assert_eq!(faults.len(), 6);
        assert_eq!(faults[1], "there are 0 words of music, and there must be at least 20");
        assert_eq!(faults[3], "there are 1 beginner words, and there must be at least 800");
    }

    #[test]
    fn a_hundred_words_of_any_first_course_are_beginner_words() {
        let course = tools::read("tests/words/first_course.tsv").unwrap();
        let rows: Vec<Vec<&str>> = course.lines().map(|line| line.split('\t').collect()).collect();
        for code in &codes().unwrap() {
            let own_rows = rows.iter().filter(|row| row[0] == code);
            let mut words: Vec<&str> = own_rows.flat_map(|row| row[2].split(' ')).collect();
            assert_eq!(words.len(), 100, "{code}");
            let entries = load(code).unwrap();
            words.retain(|&word| {
                !entries.iter().any(|entry| entry.word == word && entry.is_beginner())
            });
            assert_eq!(words, [""; 0], "{code} lacks these");
        }
    }

    #[test]
    fn translations_are_among_the_texts_whose_spelling_is_checked() {
        let german = Language::load("de").unwrap();
        let (own, english) = german.texts();
        assert!(own.contains(&"Bett") && english.contains(&"bed"));
        assert!(own.ends_with(&[&german.translations.last().unwrap().word]));
    }
}
