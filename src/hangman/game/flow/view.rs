//! What can be asked of the flow at any moment.

use super::action::Prompt;
use super::copying;
use super::current::{Kind, Origin};
use super::event::{Event, Help};
use super::player_round::PlayerRound;
use super::state::{Flow, Phase};
use crate::hangman::game::{Alphabet, Board, Letters, Progress, Rules, Secret, Teams, Word};

/// What a screen may show. It holds no secret.
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct View<'a> {
    pub phase: Phase,
    /// The rules of the round that is in play or has just ended.
    pub rules: &'a Rules,
    pub board: Option<&'a Board>,
    /// The letters to offer.
    pub keys: Vec<char>,
    pub has_moves: bool,
    /// What stays in sight during the round: the topic and the clue, or the program's guess.
    pub hints: Vec<Event>,
    pub help: Option<Help>,
    /// The word, once its round is over.
    pub solution: Option<&'a Word>,
    /// During a round, a word that is taught, or that is to be looked at and then covered.
    pub shown_word: Option<&'a Word>,
    /// How the last round that ended did so, even if another has begun.
    pub ending: &'a [Event],
    /// The score, the missed words and the winner, once the game is over.
    pub summary: Vec<Event>,
    pub earlier_summaries: &'a [Event],
    pub progress: Option<Progress>,
    pub teams: Option<&'a Teams>,
    /// Whether this is a lesson or a match.
    pub keeps_score: bool,
    /// Whether that lesson or match has a score already.
    pub has_score: bool,
    pub can_undo: bool,
    /// Whether changed rules wait for the next round.
    pub is_changed: bool,
}

impl Flow {
    /// What to ask for next. `None` ends the program.
    pub fn prompt(&self) -> Option<Prompt> {
        Some(match (self.phase, &self.current.kind) {
            (Phase::Finished, _) => return None,
            (Phase::OfferingPractice, _) => Prompt::Practise,
            (Phase::OfferingExtraWords, _) => Prompt::GoOn,
            (Phase::BetweenRounds, _) if self.game.lesson.is_some() => Prompt::NextRound,
            (Phase::BetweenRounds | Phase::OfferingNextGame, _) => Prompt::PlayAgain,
            (Phase::InRound, Kind::NotDealt | Kind::WaitingForWord(_)) => Prompt::Secret,
            (Phase::Correcting, _) | (Phase::InRound, Kind::Teaching(_)) => Prompt::Copy,
            (Phase::InRound, Kind::Player(round)) if round.question().is_some() => Prompt::Spell,
            (Phase::InRound, Kind::Player(_)) => Prompt::Guess,
            (Phase::InRound, Kind::Program(round)) => round.prompt(),
        })
    }

    pub fn view(&self) -> View<'_> {
        let is_in_round = self.phase == Phase::InRound;
        let round = self.current.player();
        View {
            phase: self.phase,
            rules: &self.current.rules,
            board: self.current.board(),
            keys: self.keys(),
            has_moves: self.current.has_moves(),
            hints: if is_in_round { self.hints() } else { Vec::new() },
            help: round.filter(|_| is_in_round).and_then(|round| round.help().ok()),
            solution: round.filter(|_| !is_in_round).map(|round| &round.secret().word),
            shown_word: self.shown_word().filter(|_| is_in_round),
            ending: self.current.latest_ending(),
            summary: if self.phase.is_game_over() { self.game.summary() } else { Vec::new() },
            earlier_summaries: &self.earlier_summaries,
            progress: self.current.progress,
            teams: self.game.teams.as_ref(),
            keeps_score: self.game.keeps_score(),
            has_score: self.game.was_played(),
            can_undo: !self.history.is_empty(),
            is_changed: self.is_changed(),
        }
    }

    /// The rules of the round that is in play or has just ended.
    pub fn rules(&self) -> &Rules {
        &self.current.rules
    }

    /// The events that show the round again.
    pub fn recap(&self) -> Vec<Event> {
        let mut events = Vec::from_iter(self.current.progress.map(Event::Round));
        events.extend(self.current.board().cloned().map(Event::Board));
        events.extend(self.view().hints);
        events.extend(self.game.status());
        events
    }

    /// The letters that a typed word or answer is read in.
    pub fn letters(&self) -> Letters {
        match &self.current.kind {
            Kind::WaitingForWord(letters) => *letters,
            Kind::Teaching(secret) => secret.word.letters(),
            Kind::Player(round) => round.board().letters,
            _ => self.current.board().map(|board| board.letters).unwrap_or_default(),
        }
    }

    /// The word in play, for a voice to say. A screen must not show it.
    pub fn secret(&self) -> Option<&Secret> {
        match &self.current.kind {
            Kind::Teaching(secret) => Some(secret),
            _ => self.current.player().map(PlayerRound::secret),
        }
    }

    /// The letters of the list that the word in play is from.
    pub fn alphabet(&self) -> Alphabet {
        self.secret()
            .map_or_else(|| Alphabet::new(self.letters()), |secret| secret.alphabet.clone())
    }

    fn shown_word(&self) -> Option<&Word> {
        let is_shown = match &self.current.kind {
            Kind::Teaching(_) => true,
            _ => self.current.player()?.question()?.is_shown_first,
        };
        self.secret().filter(|_| is_shown).map(|secret| &secret.word)
    }

    /// The words missed so far in this lesson.
    pub fn missed(&self) -> &[Secret] {
        self.game.missed()
    }

    /// A whole word needs its accents and spaces too.
    fn keys(&self) -> Vec<char> {
        let alphabet = self.alphabet();
        let mut keys = match self.current.board() {
            _ if matches!(self.prompt(), Some(Prompt::Spell | Prompt::Copy)) => self
                .letters()
                .in_order()
                .chain(alphabet.accented())
                .chain([' ', '-', '\''])
                .collect(),
            Some(board) => board.keys(),
            None => self.letters().in_order().collect(),
        };
        keys.retain(|&key| !key.is_alphabetic() || alphabet.has(key));
        keys
    }

    fn hints(&self) -> Vec<Event> {
        let mut hints = Vec::from_iter(self.current.friend.map(Event::FriendGuesses));
        match &self.current.kind {
            Kind::NotDealt | Kind::WaitingForWord(_) => {}
            Kind::Teaching(secret) => hints.extend(copying::lesson_on(secret)),
            Kind::Player(round) => {
                hints.extend((self.current.origin == Origin::Comeback).then_some(Event::CameBack));
                hints.extend(round.hints(&self.current.rules));
            }
            Kind::Program(round) => hints.extend(round.guess().map(Event::ProgramGuessed)),
        }
        hints
    }
}
