//! A game: the rounds that share one lesson, one match, or both.

use super::comebacks::Comebacks;
use super::event::Event;
use crate::hangman::game::lesson::Lesson;
use crate::hangman::game::{Rounds, Rules, Secret, TeamNames, Teams};

pub struct Game {
    /// The lesson and the match that the rules asked for when it began.
    asked_for: (Option<Rounds>, Option<TeamNames>),
    pub lesson: Option<Lesson>,
    pub teams: Option<Teams>,
    pub comebacks: Comebacks,
}

impl Game {
    pub fn new(rules: &Rules) -> Self {
        Self {
            asked_for: (rules.rounds, rules.teams.clone()),
            lesson: rules.rounds.map(Lesson::new),
            teams: rules.teams.as_ref().map(Teams::new),
            comebacks: Comebacks::default(),
        }
    }

    /// A game on the words that this one missed.
    pub fn practice(&self, rules: &Rules) -> Self {
        Self { lesson: Some(Lesson::practising(self.missed())), ..Self::new(rules) }
    }

    /// Whether `rules` ask for the same lesson and the same match.
    pub fn goes_on_under(&self, rules: &Rules) -> bool {
        self.asked_for == (rules.rounds, rules.teams.clone())
    }

    /// Whether it is a lesson or a match. Any other game has no score.
    pub fn keeps_score(&self) -> bool {
        self.lesson.is_some() || self.teams.is_some()
    }

    /// Whether its summary would say anything.
    pub fn was_played(&self) -> bool {
        let has_rounds = self.lesson.as_ref().is_some_and(|lesson| lesson.played() > 0);
        let has_points = self.teams.iter().flat_map(Teams::all).any(|team| team.points > 0);
        has_rounds || has_points
    }

    pub fn missed(&self) -> &[Secret] {
        self.lesson.as_ref().map_or(&[], Lesson::missed)
    }

    /// In a match, whose turn it is and the points.
    pub fn status(&self) -> Vec<Event> {
        let Some(teams) = &self.teams else { return Vec::new() };
        vec![Event::Turn(teams.current().name.clone()), Event::Points(teams.clone())]
    }

    pub fn summary(&self) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(lesson) = &self.lesson {
            let missed = lesson.missed().iter().map(|secret| secret.word.clone());
            events.extend(lesson.friends_scores().map(Event::FriendsScores));
            events.push(Event::Score(lesson.score()));
            events.push(Event::Missed(missed.collect()));
        }
        events.extend(self.teams.clone().map(Event::MatchEnded));
        events
    }
}
