//! What follows what: rounds, the lesson and the match around them, and changes of settings.

use super::action::{Action, Prompt, Refusal};
use super::dealer::Secret;
use super::event::{Event, Help};
use super::guesser::Guesser;
use super::guessing::Guessing;
use super::lesson::{Lesson, Progress};
use crate::hangman::game::Letters;
use crate::hangman::game::Word;
use crate::hangman::game::round::{Board, Outcome};
use crate::hangman::settings::{Rounds, Settings};
use crate::hangman::teams::Teams;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    InRound,
    BetweenRounds,
    /// The game is summed up, and practice is on offer.
    OfferingPractice,
    /// The game is summed up, and one with other settings is on offer.
    OfferingNextGame,
    Finished,
}

/// What a screen may show at any moment. It holds no secret.
pub struct View<'a> {
    pub board: Option<&'a Board>,
    /// What stays on the screen while the round waits: the clue once given, or the program's guess.
    pub standing: Option<Event>,
    pub help: Option<Help>,
    /// The word, once its round is over.
    pub solution: Option<&'a Word>,
    pub progress: Option<Progress>,
    pub teams: Option<&'a Teams>,
}

/// A run of the program. A game is the rounds that share one lesson or one match.
pub struct Flow {
    settings: Settings,
    guesser: Guesser,
    /// The settings for the next round, with another guesser if they need one.
    pending: Option<(Settings, Option<Guesser>)>,
    phase: Phase,
    lesson: Option<Lesson>,
    progress: Option<Progress>,
    teams: Option<Teams>,
}

impl Flow {
    /// Starts the first round, and gives its events.
    pub fn start(settings: Settings, guesser: Guesser) -> (Self, Vec<Event>) {
        let (pending, lesson, progress, teams) = (None, None, None, None);
        let phase = Phase::Finished;
        let mut flow = Self { settings, guesser, pending, phase, lesson, progress, teams };
        let events = flow.next_round();
        (flow, events)
    }

    /// The settings of the round that is in play or has just ended.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The settings that the next round will have.
    pub fn next_settings(&self) -> &Settings {
        self.pending.as_ref().map_or(&self.settings, |(settings, _)| settings)
    }

    /// Whether the next round would begin a new game.
    pub fn is_over(&self) -> bool {
        !matches!(self.phase, Phase::InRound | Phase::BetweenRounds)
    }

    /// Whether a guess has been made in this round.
    pub fn has_moves(&self) -> bool {
        match &self.guesser {
            Guesser::Player(guessing) => guessing.has_moves(),
            Guesser::Program(answering) => answering.board().is_some(),
        }
    }

    /// The letters that a typed word or answer is read in.
    pub fn letters(&self) -> Letters {
        self.settings.words.language.as_deref().and_then(Letters::of).unwrap_or_default()
    }

    /// The words missed so far in this lesson.
    pub fn missed(&self) -> &[Secret] {
        self.lesson.as_ref().map_or(&[], |lesson| &lesson.missed)
    }

    /// What to ask for next. `None` ends the program.
    pub fn prompt(&self) -> Option<Prompt> {
        Some(match (self.phase, &self.guesser) {
            (Phase::Finished, _) => return None,
            (Phase::OfferingPractice, _) => Prompt::Practise,
            (Phase::BetweenRounds, _) if self.lesson.is_some() => Prompt::NextRound,
            (Phase::BetweenRounds | Phase::OfferingNextGame, _) => Prompt::PlayAgain,
            (Phase::InRound, Guesser::Player(guessing)) => guessing.prompt(),
            (Phase::InRound, Guesser::Program(answering)) => answering.prompt(),
        })
    }

    pub fn view(&self) -> View<'_> {
        let (board, standing, help) = match &self.guesser {
            Guesser::Player(guessing) => {
                let clue = guessing.shown_clue().map(|clue| Event::Clue(clue.to_owned()));
                (guessing.board(), clue, guessing.help())
            }
            Guesser::Program(answering) => {
                (answering.board(), answering.guess().map(Event::ProgramGuessed), None)
            }
        };
        let (standing, help) =
            if self.phase == Phase::InRound { (standing, help) } else { (None, None) };
        let secret = self.guesser.as_player().and_then(Guessing::secret);
        let solution = secret.filter(|_| self.phase != Phase::InRound).map(|secret| &secret.word);
        View {
            board,
            standing,
            help,
            solution,
            progress: self.progress,
            teams: self.teams.as_ref(),
        }
    }

    /// Applies an action. A refusal has changed nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let Some(prompt) = self.prompt() else { return Err(Refusal::NotNow) };
        let wins = self.guesser.as_player().is_some_and(Guessing::word_is_stop);
        Ok(match (prompt, action) {
            (Prompt::Guess, Action::Stop) if wins => self.play(Action::Stop)?,
            (Prompt::Guess, Action::Interrupt) => self.end_round(Event::GaveUp),
            (Prompt::Guess, Action::EndOfInput) if self.lesson.is_none() => {
                self.end_round(Event::GaveUp)
            }
            (Prompt::Guess, Action::EndOfInput) => self.leave_round(Event::GaveUp),
            (Prompt::Guess | Prompt::Length | Prompt::Answer, Action::Stop | Action::Quit) => {
                self.leave_round(Event::Stopped)
            }
            (Prompt::PlayAgain, Action::Yes) | (Prompt::NextRound, Action::Continue) => {
                self.next_round()
            }
            (Prompt::Practise, Action::Yes) => {
                // A change that asks for another lesson waits, and any other holds for the practice.
                let rounds = self.settings.rounds;
                if let Some(change) = self.pending.take_if(|(next, _)| next.rounds == rounds) {
                    self.take_up(change);
                }
                self.lesson = self.lesson.as_ref().map(Lesson::practice);
                self.teams = self.settings.teams.as_ref().map(Teams::new);
                self.start_round(false)
            }
            (Prompt::Practise, Action::No) if self.wants_another_game() => self.next_round(),
            (Prompt::PlayAgain | Prompt::Practise, Action::No)
            | (_, Action::Stop | Action::Quit | Action::Interrupt | Action::EndOfInput) => {
                self.end_game(Phase::Finished)
            }
            (_, action) if self.phase == Phase::InRound => self.play(action)?,
            _ => return Err(Refusal::NotNow),
        })
    }

    /// Changes the settings from the next round on. If no guess has been made, or nothing is left
    /// to play, that round starts now, and its events are given.
    pub fn change(&mut self, settings: Settings, guesser: Option<Guesser>) -> Option<Vec<Event>> {
        let waiting = self.pending.take().and_then(|(_, guesser)| guesser);
        self.pending = Some((settings, guesser.or(waiting)));
        let is_fresh = self.phase == Phase::InRound && !self.has_moves();
        (is_fresh || self.phase == Phase::Finished).then(|| self.next_round())
    }

    /// Forgets the changes that wait for the next round.
    pub fn cancel_change(&mut self) {
        self.pending = None;
    }

    /// Whether a change waits, other than naming a file for the words that were just missed.
    fn wants_another_game(&self) -> bool {
        self.pending.as_ref().is_some_and(|(next, _)| {
            let save_missed = self.settings.save_missed.clone();
            next.save_missed == save_missed
                || Settings { save_missed, ..next.clone() } != self.settings
        })
    }

    /// A move in the round.
    fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let guessing = match &mut self.guesser {
            Guesser::Player(guessing) => guessing,
            Guesser::Program(answering) => {
                let was_lost =
                    answering.prompt() == Prompt::PlayersWord && !matches!(action, Action::Undo);
                let events = answering.act(action, self.settings.lives())?;
                if was_lost || events.contains(&Event::ProgramEnded(Outcome::Won)) {
                    self.phase = Phase::BetweenRounds;
                }
                return Ok(events);
            }
        };
        let mut events = guessing.act(action, &self.settings)?;
        let outcome = guessing.board().and_then(Board::outcome);
        if let (Some(teams), Some(Event::Guessed { positions, .. })) =
            (&mut self.teams, events.first())
        {
            teams.record_guess(positions.len());
        }
        self.add_standings(&mut events, outcome.is_none());
        events
            .extend(outcome.into_iter().flat_map(|outcome| self.end_round(Event::Ended(outcome))));
        Ok(events)
    }

    /// In a match, a board comes with the points and with whose turn it is.
    fn add_standings(&self, events: &mut Vec<Event>, with_turn: bool) {
        let has_board = events.iter().any(|event| matches!(event, Event::Board(_)));
        if let Some(teams) = self.teams.as_ref().filter(|_| has_board) {
            events.extend(with_turn.then(|| Event::Turn(teams.current().0.clone())));
            events.push(Event::Points(teams.clone()));
        }
    }

    /// Takes up the pending settings, begins a new game if they need one, and starts a round.
    fn next_round(&mut self) -> Vec<Event> {
        let (settings, guesser) =
            self.pending.take().unwrap_or_else(|| (self.settings.clone(), None));
        let is_new_game = self.is_over()
            || (settings.rounds, &settings.teams) != (self.settings.rounds, &self.settings.teams)
            || settings.rounds == Some(Rounds::All) && guesser.is_some();
        let keeps_word = self.phase == Phase::InRound && guesser.is_none();
        let was_played = self.lesson.as_ref().is_some_and(|lesson| lesson.played > 0)
            || self.teams.iter().flat_map(Teams::points).any(|&(_, points)| points > 0);
        let mut events = if is_new_game && was_played { self.summary() } else { Vec::new() };
        self.take_up((settings, guesser));
        if is_new_game {
            self.teams = self.settings.teams.as_ref().map(Teams::new);
            self.lesson = self.settings.rounds.map(|rounds| match rounds {
                Rounds::Count(count) => Lesson::new(count),
                Rounds::All => {
                    Lesson::new(self.guesser.as_player().map_or(0, Guessing::word_count))
                }
            });
        }
        events.extend(self.start_round(keeps_word));
        events
    }

    fn take_up(&mut self, (settings, guesser): (Settings, Option<Guesser>)) {
        self.settings = settings;
        if let Some(guesser) = guesser {
            self.guesser = guesser;
        }
    }

    fn start_round(&mut self, keeps_word: bool) -> Vec<Event> {
        let (progress, practice) = self.lesson.as_ref().map(Lesson::next_round).unzip();
        (self.phase, self.progress) = (Phase::InRound, progress);
        let mut events = Vec::from_iter(progress.map(Event::Round));
        match &mut self.guesser {
            Guesser::Player(guessing) if keeps_word => {
                events.extend(guessing.restart_round(&self.settings));
            }
            Guesser::Player(guessing) => {
                events.extend(guessing.start_round(practice.flatten(), &self.settings));
            }
            Guesser::Program(answering) => answering.start_round(),
        }
        self.add_standings(&mut events, true);
        events
    }

    fn end_round(&mut self, ending: Event) -> Vec<Event> {
        let mut events = self.reveal(ending, true);
        self.phase = Phase::BetweenRounds;
        let is_last = self.lesson.as_ref().is_some_and(Lesson::is_complete);
        if is_last || self.settings.mode.is_one_round() {
            let next =
                if self.pending.is_some() { Phase::OfferingNextGame } else { Phase::Finished };
            events.extend(self.end_game(next));
        }
        events
    }

    /// Ends the game in the middle of a round. A word that nobody has tried is not missed.
    fn leave_round(&mut self, ending: Event) -> Vec<Event> {
        [self.reveal(ending, self.has_moves()), self.end_game(Phase::Finished)].concat()
    }

    fn reveal(&mut self, ending: Event, counts: bool) -> Vec<Event> {
        let Some(guessing) = self.guesser.as_player() else { return vec![ending] };
        if let (true, Some(lesson), Some(secret)) = (counts, &mut self.lesson, guessing.secret()) {
            lesson.record(secret, ending == Event::Ended(Outcome::Won));
        }
        guessing.reveal(ending, &self.settings)
    }

    /// Sums the game up, and goes to `next` unless there are words to practise.
    fn end_game(&mut self, next: Phase) -> Vec<Event> {
        if next == Phase::Finished {
            self.pending = None;
        }
        let events = self.summary();
        let has_missed = matches!(&events[..], [_, Event::Missed(words), ..] if !words.is_empty());
        self.phase = if has_missed { Phase::OfferingPractice } else { next };
        events
    }

    /// Nothing, if the game has been summed up already.
    fn summary(&self) -> Vec<Event> {
        let lesson = self.lesson.iter().flat_map(|lesson| {
            [
                Event::Score { won: lesson.won, played: lesson.played },
                Event::Missed(lesson.missed.clone()),
            ]
        });
        lesson
            .chain(self.teams.clone().map(Event::MatchEnded))
            .filter(|_| !self.is_over())
            .collect()
    }
}
