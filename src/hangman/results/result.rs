//! What one pupil did with one homework.

/// A result, as the page wrote it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PupilResult {
    /// The same for every page that has this title and these words.
    pub homework_id: String,
    /// Random, and kept with the pupil's progress. Unlike a name, it is nobody else's.
    pub pupil_id: String,
    pub title: String,
    /// It may be empty.
    pub name: String,
    /// How many words the homework has.
    pub word_count: usize,
    /// One for each word that was played. The others are not named, since they are still secret.
    pub answers: Vec<Answer>,
    /// The oldest first. There is at least one.
    pub attempts: Vec<Score>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub word: String,
    /// What happened the first time that it was played to its end.
    pub outcome: Outcome,
    pub wrong_spellings: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    WithoutHelp,
    /// Won with bought letters.
    WithHelp,
    Missed,
}

/// How many words of one attempt came to each end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub without_help: usize,
    pub with_help: usize,
    pub missed: usize,
}

impl Score {
    pub fn won(self) -> usize {
        self.without_help + self.with_help
    }

    pub fn played(self) -> usize {
        self.won() + self.missed
    }
}

impl PupilResult {
    pub fn first_score(&self) -> Score {
        self.attempts.first().copied().unwrap_or_default()
    }

    /// The most words won. Of two such attempts, it is the one with less help.
    pub fn best_score(&self) -> Score {
        let rank = |score: &Score| (score.won(), score.without_help, score.played());
        self.attempts.iter().copied().max_by_key(rank).unwrap_or_default()
    }

    /// It only grows as the pupil plays, so it tells a later result from an earlier one.
    pub(super) fn work_done(&self) -> usize {
        let rounds: usize = self.attempts.iter().map(|score| score.played()).sum();
        let spellings: usize = self.answers.iter().map(|answer| answer.wrong_spellings.len()).sum();
        rounds + spellings
    }
}
