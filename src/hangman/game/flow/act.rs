//! What each action does at each prompt.

use super::action::{Action, Prompt, Refusal};
use super::current::{Kind, Origin};
use super::event::Event;
use super::state::{Ending, Flow, Phase};
use crate::hangman::game::dealer::DealtWord;
use crate::hangman::game::{Board, Outcome, Secret, Word};

impl Flow {
    /// Applies an action. A refusal has changed nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let is_reverse = matches!(self.current.kind, Kind::Program(_));
        match action {
            Action::Undo if !is_reverse => self.undo(),
            Action::Pass | Action::SetPoints { .. } => self.undoably(|flow| flow.correct(action)),
            _ => match self.prompt() {
                Some(Prompt::Guess | Prompt::Spell) => self.undoably(|flow| flow.guess(action)),
                Some(Prompt::Copy) => self.copy(action),
                _ => self.answer(action),
            },
        }
    }

    /// An action while the player has a word to guess.
    fn guess(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let Kind::Player(round) = &mut self.current.kind else { return Err(Refusal::NotNow) };
        let played = match action {
            Action::Stop if !round.word_is_stop() => return Ok(self.leave_round(Event::Stopped)),
            Action::Quit => return Ok(self.leave_round(Event::Stopped)),
            Action::EndOfInput if self.game.lesson.is_some() => {
                return Ok(self.leave_round(Event::GaveUp));
            }
            Action::EndOfInput => return Ok(self.end_round(Event::GaveUp, Ending::Left)),
            Action::Interrupt => None,
            _ => Some(round.act(action, &self.current.rules)?),
        };
        let (outcome, is_won) = (round.board().outcome(), round.is_won());
        let how = match outcome {
            _ if played.is_none() => Some(Event::GaveUp),
            Some(Outcome::Won) if !is_won => Some(Event::Found),
            _ => outcome.map(Event::Ended),
        };
        let mut events = played.unwrap_or_default();
        let guesser = self.score_for_team(&events, how.is_some(), is_won);
        let Some(how) = how else {
            if matches!(events.last(), Some(Event::Board(_))) {
                events.extend(self.game.status());
            }
            return Ok(events);
        };
        events.extend(self.game.teams.clone().filter(|_| outcome.is_some()).map(Event::Points));
        if let Some(team) = guesser.filter(|_| is_won) {
            self.current.ending.push(Event::SolvedBy(team.clone()));
            events.push(Event::SolvedBy(team));
        }
        events.extend(self.end_round(how, Ending::Played));
        Ok(events)
    }

    /// In a match, scores a move and passes the turn. It gives the team that was scored.
    ///
    /// A guess scores the places that it filled. In spelling, a team has a whole word, for a point.
    fn score_for_team(
        &mut self,
        events: &[Event],
        has_ended: bool,
        is_won: bool,
    ) -> Option<String> {
        let teams = self.game.teams.as_mut()?;
        let points = match events.first() {
            _ if self.current.rules.spelling.is_some() => {
                let is_first_try = self.current.origin != Origin::Comeback;
                has_ended.then_some(usize::from(is_won && is_first_try))?
            }
            Some(Event::Guessed { positions, .. }) => positions.len(),
            _ => return None,
        };
        let team = teams.current().name.clone();
        teams.record_guess(points);
        Some(team)
    }

    /// An action at any other prompt.
    fn answer(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let prompt = self.prompt().ok_or(Refusal::NotNow)?;
        Ok(match (prompt, action) {
            (Prompt::Length | Prompt::Answer, Action::Stop | Action::Quit) => {
                self.leave_round(Event::Stopped)
            }
            (Prompt::PlayAgain, Action::Yes) | (Prompt::NextRound, Action::Continue) => {
                self.next_round()
            }
            (Prompt::GoOn, Action::Yes) => {
                self.dealers[self.rules.dealer].go_on();
                self.deal()
            }
            (Prompt::Practise, Action::Yes) => {
                self.replace_game(self.game.practice(&self.rules));
                self.deal()
            }
            (Prompt::Practise, Action::No) => {
                self.phase = self.phase_after_game();
                Vec::new()
            }
            (Prompt::PlayAgain | Prompt::GoOn, Action::No)
            | (_, Action::Stop | Action::Quit | Action::Interrupt | Action::EndOfInput) => {
                self.quit()
            }
            (Prompt::Secret, Action::Secret { word, clue }) => self.take_secret(&word, clue)?,
            (Prompt::Length | Prompt::Answer | Prompt::PlayersWord, action) => {
                self.answer_program(prompt, action)?
            }
            _ => return Err(Refusal::NotNow),
        })
    }

    pub(super) fn quit(&mut self) -> Vec<Event> {
        if self.phase.is_game_over() {
            self.phase = Phase::Finished;
            return Vec::new();
        }
        self.end_game(Phase::Finished)
    }

    /// Starts the round on the word that a friend has typed.
    fn take_secret(&mut self, typed: &str, clue: Option<String>) -> Result<Vec<Event>, Refusal> {
        let Kind::WaitingForWord(letters) = self.current.kind else { return Err(Refusal::NotNow) };
        let word =
            Word::parse(&letters.compose(typed), letters).map_err(Refusal::UnplayableWord)?;
        let dealt = DealtWord { secret: Secret::new(word, clue), opponent: None };
        self.current.kind = self.player_round(dealt, &self.current.rules);
        Ok(self.opening())
    }

    fn answer_program(&mut self, prompt: Prompt, action: Action) -> Result<Vec<Event>, Refusal> {
        let Kind::Program(round) = &mut self.current.kind else { return Err(Refusal::NotNow) };
        let is_last_question = prompt == Prompt::PlayersWord && action != Action::Undo;
        let events = round.act(action)?;
        let outcome = round.board().and_then(Board::outcome);
        self.current.ending = Vec::from_iter(outcome.map(Event::ProgramEnded));
        if is_last_question {
            self.current.ending.extend(events.iter().cloned());
        }
        if is_last_question || outcome == Some(Outcome::Won) {
            self.phase = Phase::BetweenRounds;
        }
        Ok(events)
    }

    /// The teacher passes the turn, or corrects a team's points.
    fn correct(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let teams = self.game.teams.as_mut().ok_or(Refusal::NoMatch)?;
        if let Action::SetPoints { team, points } = action {
            teams.named(&team).ok_or(Refusal::NoSuchTeam)?.points = points;
        } else {
            teams.pass_turn();
        }
        if self.phase.is_game_over() {
            return Ok(vec![Event::Points(teams.clone()), Event::MatchEnded(teams.clone())]);
        }
        Ok(self.game.status())
    }
}
