//! A lesson: a fixed number of rounds, with a score and the words that were missed.

use std::collections::HashSet;

use super::rules::Rounds;
use super::secret::Secret;

/// Which round of a lesson is in play, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub round: usize,
    pub total: usize,
}

/// How many rounds were won, of those that were played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: usize,
    pub played: usize,
}

pub struct Lesson {
    length: Rounds,
    /// The words of a lesson that practises those missed in the one before.
    practice: Vec<Secret>,
    records: Vec<Record>,
    /// Each missed word once, in the order played.
    missed: Vec<Secret>,
    missed_words: HashSet<String>,
}

/// A round that was played.
struct Record {
    won: bool,
    /// Which of two friends guessed: 1 or 2.
    friend: Option<usize>,
    /// Whether it added a word to the missed ones.
    is_new_miss: bool,
}

impl Lesson {
    pub fn new(length: Rounds) -> Self {
        Self {
            length,
            practice: Vec::new(),
            records: Vec::new(),
            missed: Vec::new(),
            missed_words: HashSet::new(),
        }
    }

    /// A lesson on these words.
    pub fn practising(words: &[Secret]) -> Self {
        Self { practice: words.to_vec(), ..Self::new(Rounds::Count(words.len())) }
    }

    /// The word of the next round, if this lesson is a practice.
    pub fn word_to_practise(&self) -> Option<&Secret> {
        self.practice.get(self.played())
    }

    /// The progress of the round just dealt, when `words_left` more could be dealt after it.
    pub fn progress(&self, words_left: usize) -> Progress {
        let round = self.played() + 1;
        let total = match self.length {
            Rounds::Count(count) => count,
            Rounds::All => round + words_left,
        };
        Progress { round, total }
    }

    /// How many rounds it has still to deal, if that is fixed.
    pub fn rounds_left(&self) -> Option<usize> {
        match self.length {
            Rounds::Count(count) => Some(count.saturating_sub(self.played())),
            Rounds::All => None,
        }
    }

    /// Which of two friends guesses next. The first gives the first word, so the second starts.
    pub fn next_friend(&self) -> usize {
        if self.played().is_multiple_of(2) { 2 } else { 1 }
    }

    pub fn played(&self) -> usize {
        self.records.len()
    }

    pub fn missed(&self) -> &[Secret] {
        &self.missed
    }

    /// Counts a round that `friend` guessed in, if two friends take turns.
    pub fn record(&mut self, secret: &Secret, won: bool, friend: Option<usize>) {
        let is_new_miss = !won && self.missed_words.insert(secret.word.written().to_owned());
        if is_new_miss {
            self.missed.push(secret.clone());
        }
        self.records.push(Record { won, friend, is_new_miss });
    }

    /// Forgets the round that was counted last.
    pub fn undo_record(&mut self) {
        if self.records.pop().is_some_and(|record| record.is_new_miss)
            && let Some(secret) = self.missed.pop()
        {
            self.missed_words.remove(secret.word.written());
        }
    }

    pub fn score(&self) -> Score {
        score_of(self.records.iter())
    }

    /// The score of each of two friends, if they took turns.
    pub fn friends_scores(&self) -> Option<[Score; 2]> {
        let score =
            |friend| score_of(self.records.iter().filter(|record| record.friend == Some(friend)));
        let took_turns = self.records.iter().any(|record| record.friend.is_some());
        took_turns.then(|| [score(1), score(2)])
    }
}

fn score_of<'a>(records: impl Iterator<Item = &'a Record>) -> Score {
    let mut score = Score::default();
    for record in records {
        score.played += 1;
        score.won += usize::from(record.won);
    }
    score
}
