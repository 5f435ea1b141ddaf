//! Typing a word while it is in sight: a new one that is taught, or one that was just missed.

use super::action::{Action, Refusal};
use super::current::Kind;
use super::event::Event;
use super::first_answer::{self, FirstAnswer};
use super::player_round::{PlayerRound, STOP};
use super::state::{Flow, Phase};
use crate::hangman::game::Secret;

/// What is told of a new word.
pub fn lesson_on(secret: &Secret) -> Vec<Event> {
    let word = Event::NewWord { word: secret.word.clone(), article: secret.article.clone() };
    let meaning = secret.clue.clone().map(Event::Meaning);
    let translation = secret.translation.clone();
    let translation =
        translation.map(|translation| Event::Translation { translation, hidden: None });
    [Some(word), meaning, translation].into_iter().flatten().collect()
}

impl Flow {
    /// An action while a word is to be copied.
    pub(super) fn copy(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let secret = self.secret().ok_or(Refusal::NotNow)?;
        let mut events = match action {
            Action::Continue => Vec::new(),
            Action::Guess(typed) => self.check_copy(&typed, secret)?,
            Action::Stop if secret.word.is_spelled(STOP) => self.check_copy(STOP, secret)?,
            Action::Stop | Action::Quit | Action::Interrupt | Action::EndOfInput => {
                return Ok(self.quit());
            }
            _ => return Err(Refusal::NotNow),
        };
        if let Kind::Teaching(secret) = &self.current.kind {
            self.dealers[self.current.rules.dealer].learn(secret);
        } else {
            events.extend(self.close_round());
            // The player has read how the round ended, so a lesson need not wait once more.
            if self.phase != Phase::BetweenRounds || self.game.lesson.is_none() {
                return Ok(events);
            }
        }
        events.extend(self.next_round());
        Ok(events)
    }

    fn check_copy(&self, typed: &str, secret: &Secret) -> Result<Vec<Event>, Refusal> {
        let first_answer = self.current.player().and_then(PlayerRound::first_answer);
        let needs_article = first_answer.is_some_and(FirstAnswer::is_article_to_be_copied);
        let attempt = first_answer::mark(typed, secret, needs_article)?;
        if !attempt.is_right() {
            return Err(Refusal::NotCopied(attempt.difference()));
        }
        Ok(vec![Event::Copied { has_other_capitals: attempt.has_other_capitals }])
    }
}
