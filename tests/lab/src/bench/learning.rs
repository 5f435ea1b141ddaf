//! Thirty days of `--spell --progress`, for a learner who remembers and for one who only guesses.

use std::collections::HashMap;
use std::io::{BufRead, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::Cmd;
use xtask::process::Process;
use xtask::report::Report;
use xtask::tools::{self, cmd};

use crate::games;

const DAYS: usize = 30;
const NEW_WORDS_A_DAY: usize = 10;
/// A short sitting comes first, so that the day's limit must hold over two.
const SITTINGS: [&str; 2] = ["3", "all"];
/// Missed words come back until they are right, which for one learner is never.
const MOST_COMEBACKS: usize = 8;
const OPTIONS: &str = "--spell --language de --interface en --vocabulary beginner --seed 1";
/// The letters of German, the most frequent first.
const LETTERS: &str = "enisratdhulcgmobwfkzpvüäöjyxq";

pub(super) fn run(report: &mut Report) -> Result<()> {
    // Only counts are measured, and faketime cannot move the clock of a static program.
    let hangman = games::debug_program("hangman")?;
    let remembers = month(&hangman, &mut Remembers::default())?;
    let has_earned_all = remembers.boxes[4] > 0 && remembers.scored == remembers.asked;
    let what = "The learner who remembers reaches box 5, and always scores";
    report.target(what, &remembers, has_earned_all);
    let guesses = month(&hangman, &mut Guesses::default())?;
    let has_earned_nothing = guesses.boxes[1..] == [0; 4] && guesses.scored == 0;
    let has_played = guesses.asked >= DAYS && guesses.found > 0;
    let what = "The learner who presses letters stays in box 1, and never scores";
    report.target(what, &guesses, has_played && has_earned_nothing);
    let most = remembers.most_new.max(guesses.most_new);
    report.target("At most 10 new words come in a day", most, most <= NEW_WORDS_A_DAY);
    Ok(())
}

/// Somebody who knows nothing but what the program has printed.
trait Learner {
    /// Reads a line that is no question.
    fn read(&mut self, line: &str);
    /// The first answer to a word.
    fn spell(&mut self) -> String;
    /// A move in the round of hangman that follows a wrong answer.
    fn guess(&mut self) -> String;
}

/// Remembers each word that was taught, with its article, by its meaning.
#[derive(Default)]
struct Remembers {
    words: HashMap<String, String>,
    being_taught: Option<String>,
    clue: String,
    is_article_asked: bool,
}

impl Learner for Remembers {
    fn read(&mut self, line: &str) {
        match line.split_once(": ") {
            // The note in "die Leute (pl)" is no part of the word.
            Some(("New word", word)) => {
                self.being_taught = word.split(" (").next().map(str::to_owned);
            }
            Some(("Meaning", meaning)) => {
                self.words.extend(self.being_taught.take().map(|word| (meaning.to_owned(), word)));
            }
            Some(("Clue", clue)) => clue.clone_into(&mut self.clue),
            _ => self.is_article_asked |= line == "Type it with its article.",
        }
    }

    fn spell(&mut self) -> String {
        let is_article_asked = std::mem::take(&mut self.is_article_asked);
        let Some(taught) = self.words.get(&self.clue) else { return "?".to_owned() };
        let noun = ["der ", "die ", "das "].iter().find_map(|article| taught.strip_prefix(article));
        noun.filter(|_| !is_article_asked).unwrap_or(taught).to_owned()
    }

    fn guess(&mut self) -> String {
        "stop".to_owned()
    }
}

/// Presses the letters in one order for every word.
#[derive(Default)]
struct Guesses {
    pressed: usize,
}

impl Learner for Guesses {
    fn read(&mut self, line: &str) {
        if line.starts_with("The word was") {
            self.pressed = 0;
        }
    }

    fn spell(&mut self) -> String {
        self.guess()
    }

    fn guess(&mut self) -> String {
        self.pressed += 1;
        LETTERS.chars().cycle().nth(self.pressed - 1).map(String::from).unwrap_or_default()
    }
}

#[derive(Default)]
struct Month {
    asked: usize,
    scored: usize,
    /// Rounds in which the word was found after a wrong first answer.
    found: usize,
    most_new: usize,
    /// How many words each box holds at the end.
    boxes: [usize; 5],
}

impl std::fmt::Display for Month {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { asked, scored, found, boxes, .. } = self;
        write!(formatter, "{scored} of {asked} scored, {found} found by letters, boxes {boxes:?}")
    }
}

fn month(hangman: &Path, learner: &mut impl Learner) -> Result<Month> {
    let folder = tempfile::tempdir()?;
    let progress = folder.path().join("progress.csv");
    let mut month = Month::default();
    for day in 0..DAYS {
        let words_before: usize = month.boxes.iter().sum();
        for rounds in SITTINGS {
            let (options, later) = (OPTIONS.split(' '), format!("+{day}d"));
            let game = cmd!(
                "faketime -f {later} {hangman} {options...} --rounds {rounds} --progress {progress}"
            );
            sit(&game, learner, &mut month)?;
        }
        month.boxes = boxes(&progress)?;
        month.most_new = month.most_new.max(month.boxes.iter().sum::<usize>() - words_before);
    }
    Ok(month)
}

fn sit(game: &Cmd, learner: &mut impl Learner, month: &mut Month) -> Result<()> {
    let (_process, mut input, output) = Process::spawn(game)?;
    let (mut comebacks, mut is_thanked) = (0, false);
    for line in output.lines() {
        let line = line?;
        let answer = match line.as_str() {
            "Spell the word:" if comebacks > MOST_COMEBACKS => "stop".to_owned(),
            "Spell the word:" => learner.spell(),
            "Your guess:" => learner.guess(),
            "Type it once, or press Enter:" => String::new(),
            question if question.ends_with("(y/n)") => "n".to_owned(),
            told => {
                comebacks += usize::from(told == "Try this word once more.");
                is_thanked = told == "Thanks for playing!";
                month.count(told)?;
                learner.read(told);
                continue;
            }
        };
        writeln!(input, "{answer}")?;
    }
    ensure!(is_thanked, "hangman ended without its thanks");
    Ok(())
}

impl Month {
    fn count(&mut self, line: &str) -> Result<()> {
        self.found += usize::from(line == "You found it.");
        if let Some((scored, asked)) =
            line.strip_prefix("Score: ").and_then(|score| score.split_once(" of "))
        {
            self.scored += scored.parse::<usize>()?;
            self.asked += asked.parse::<usize>()?;
        }
        Ok(())
    }
}

/// How many words each box holds. The game puts every cell in quotes, and the box is the fourth.
fn boxes(progress: &Path) -> Result<[usize; 5]> {
    let mut boxes = [0; 5];
    for row in tools::read(progress)?.lines().skip(1) {
        let number: usize = row.split("\",\"").nth(3).context("a row has no box")?.parse()?;
        boxes[number - 1] += 1;
    }
    Ok(boxes)
}
