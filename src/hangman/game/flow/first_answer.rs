//! The start of a spelling round: the word is asked for whole, and the first answer is its mark.

use super::action::Refusal;
use super::event::{Event, Question};
use crate::hangman::game::spelling::{Attempt, Mistake, Unmarked};
use crate::hangman::game::{Secret, SpellingRules, Standing};

/// The question of a spelling round, and what became of it.
#[derive(Clone)]
pub struct FirstAnswer {
    pub question: Question,
    state: State,
}

#[derive(Clone)]
enum State {
    Awaited,
    /// The player asked for hangman instead.
    Passed,
    Given(Attempt),
}

impl FirstAnswer {
    pub fn new(secret: &Secret, standing: Standing, rules: SpellingRules) -> Self {
        let question = Question {
            needs_article: standing == Standing::WellKnown && secret.article.is_some(),
            is_shown_first: !rules.is_dictated && !secret.has_clue(),
        };
        Self { question, state: State::Awaited }
    }

    pub fn is_awaited(&self) -> bool {
        matches!(self.state, State::Awaited)
    }

    pub fn is_right(&self) -> bool {
        matches!(&self.state, State::Given(attempt) if attempt.is_right())
    }

    /// Marks the answer, and gives its mistake if it has one.
    pub fn give(&mut self, typed: &str, secret: &Secret) -> Result<Option<Mistake>, Refusal> {
        let attempt = mark(typed, secret, self.question.needs_article)?;
        let mistake = attempt.mistake;
        self.state = State::Given(attempt);
        Ok(mistake)
    }

    pub fn pass(&mut self) {
        self.state = State::Passed;
    }

    /// What is said of the answer once the word is known.
    pub fn review(&self, secret: &Secret) -> Option<Event> {
        let State::Given(attempt) = &self.state else { return None };
        if attempt.is_right() {
            attempt.has_other_capitals.then(|| Event::OtherCapitals(secret.word.clone()))
        } else {
            Some(Event::Compared(attempt.difference()))
        }
    }

    /// Whether the missed word must be typed again with its article.
    pub fn is_article_to_be_copied(&self) -> bool {
        let had_wrong_article = matches!(&self.state, State::Given(attempt) if attempt.mistake == Some(Mistake::Article));
        self.question.needs_article || had_wrong_article
    }
}

/// Marks a line, or says why it costs nothing.
pub fn mark(typed: &str, secret: &Secret, needs_article: bool) -> Result<Attempt, Refusal> {
    Attempt::mark(typed, secret, needs_article).map_err(|unmarked| match unmarked {
        Unmarked::NoLetters => Refusal::NotAWord,
        Unmarked::OtherAnswer => Refusal::OtherAnswer,
        Unmarked::NeedsArticle => Refusal::NeedsArticle,
        Unmarked::UnknownArticle => Refusal::UnknownArticle,
    })
}
