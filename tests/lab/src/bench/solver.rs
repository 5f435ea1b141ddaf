//! The solver of `--reverse`, beside one that always guesses the most common letter.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hangman_games::hangman::Solver;
use xtask::report::Report;
use xtask::tools;

use super::milliseconds;
use crate::words;

/// A word so far, and the letters that it lacks.
type Position = (Vec<Option<char>>, Vec<char>);

/// Debian's `wamerican`, for words that the solver does not know.
const DICTIONARY: &str = "/usr/share/dict/american-english";
const UNKNOWN_WORDS: usize = 1000;
const BY_FREQUENCY: &str = "eariotnslcudpmhgbfywkvxzjq";

struct Score {
    misses: Vec<usize>,
    slowest_turn: Duration,
}

pub(super) fn run(report: &mut Report) -> Result<()> {
    let solver = Solver::english();
    let known: Vec<(String, u32)> = solver.known_words().collect();
    let ours = |(pattern, wrong): &Position| solver.best_guesses(pattern, wrong).first().copied();
    let peer = |position: &Position| most_common_letter(&known, position);

    let built_in: Vec<String> =
        words::load("en")?.into_iter().map(|entry| entry.word.to_lowercase()).collect();
    let (our_score, peer_score) = (Score::of(&built_in, ours)?, Score::of(&built_in, peer)?);
    report.figure(format!("solver, {} built-in words", built_in.len()), our_score.summary());
    report.figure("most common letter, the same words", peer_score.summary());
    let saving = 100.0 * (1.0 - our_score.mean() / peer_score.mean());
    report.target("solver: at least 3% fewer misses", format!("{saving:.1}%"), saving >= 3.0);

    let unknown = unknown_words(&known)?;
    let unknown_score = Score::of(&unknown, ours)?;
    report.figure(
        format!("solver, {} words that it does not know", unknown.len()),
        unknown_score.summary(),
    );
    report.figure("most common letter, the same words", Score::of(&unknown, peer)?.summary());
    let slowest = milliseconds(our_score.slowest_turn.max(unknown_score.slowest_turn));
    report.target("solver: no turn over 100 ms", format!("{slowest:.0} ms"), slowest <= 100.0);
    Ok(())
}

impl Score {
    /// Plays each word to its end. A position that comes again gets the answer that it got before.
    fn of(words: &[String], guess: impl Fn(&Position) -> Option<char>) -> Result<Self> {
        let mut score = Self { misses: Vec::new(), slowest_turn: Duration::ZERO };
        let mut answers = HashMap::new();
        for word in words {
            let mut position: Position = (vec![None; word.len()], Vec::new());
            while position.0.contains(&None) {
                let letter = *answers.entry(position.clone()).or_insert_with(|| {
                    let started = Instant::now();
                    let letter = guess(&position);
                    score.slowest_turn = score.slowest_turn.max(started.elapsed());
                    letter
                });
                let letter = letter.with_context(|| format!("no guess is left for {word}"))?;
                for (index, _) in word.match_indices(letter) {
                    position.0[index] = Some(letter);
                }
                position.1.extend((!word.contains(letter)).then_some(letter));
            }
            score.misses.push(position.1.len());
        }
        Ok(score)
    }

    fn mean(&self) -> f64 {
        self.misses.iter().sum::<usize>() as f64 / self.misses.len() as f64
    }

    fn summary(&self) -> String {
        let wins = |lives| {
            100.0 * self.misses.iter().filter(|&&misses| misses < lives).count() as f64
                / self.misses.len() as f64
        };
        format!(
            "{:.3} misses a word; wins {:.1}% with 6 lives, {:.1}% with 10",
            self.mean(),
            wins(6),
            wins(10)
        )
    }
}

/// The letter in the most weight of the words that fit; if none fits, the commonest in English.
fn most_common_letter(known: &[(String, u32)], (pattern, wrong): &Position) -> Option<char> {
    let untried = |letter: char| !pattern.contains(&Some(letter)) && !wrong.contains(&letter);
    let fits = |word: &str| {
        word.chars()
            .zip(pattern)
            .all(|(found, slot)| slot.map_or_else(|| untried(found), |letter| letter == found))
    };
    let fitting: Vec<_> =
        known.iter().filter(|(word, _)| word.len() == pattern.len() && fits(word)).collect();
    let weight = |letter: char| {
        fitting
            .iter()
            .filter(|(word, _)| word.contains(letter))
            .map(|(_, weight)| weight)
            .sum::<u32>()
    };
    BY_FREQUENCY
        .chars()
        .rev()
        .filter(|&letter| untried(letter))
        .max_by_key(|&letter| weight(letter))
}

/// An even spread of the dictionary's words that are new to the solver. Most are names.
fn unknown_words(known: &[(String, u32)]) -> Result<Vec<String>> {
    let mut seen: HashSet<String> = known.iter().map(|(word, _)| word.clone()).collect();
    let dictionary =
        tools::read(DICTIONARY).context("install it with: apt-get install wamerican")?;
    let is_plain = |word: &&str| {
        word.len() > 2
            && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
            && word.is_ascii()
    };
    let new: Vec<String> = dictionary
        .lines()
        .filter(is_plain)
        .map(str::to_lowercase)
        .filter(|word| seen.insert(word.clone()))
        .collect();
    Ok(new
        .iter()
        .step_by((new.len() / UNKNOWN_WORDS).max(1))
        .take(UNKNOWN_WORDS)
        .cloned()
        .collect())
}
