//! What comes next in a game: a word that was missed, a new word to teach, or the dealer's round.

use super::copying;
use super::current::{Current, Kind, Origin};
use super::event::Event;
use super::player_round::PlayerRound;
use super::program_round::ProgramRound;
use super::state::{Flow, Phase};
use crate::hangman::game::dealer::{Deal, DealtWord};
use crate::hangman::game::lesson::Lesson;
use crate::hangman::game::{Mode, Progress, Rules, Secret};

impl Flow {
    /// Starts a round of the present game.
    pub(super) fn deal(&mut self) -> Vec<Event> {
        let has_only_extra_words = self.dealers[self.rules.dealer].has_only_extra_words();
        let is_nothing_else_left = has_only_extra_words || self.has_played_all_rounds();
        let comeback = if is_nothing_else_left {
            self.word_to_bring_back()
        } else {
            self.comeback_that_is_due()
        };
        if let Some(secret) = comeback.cloned() {
            return self.start_round(Deal::of(secret), Origin::Comeback);
        }
        let lesson = self.game.lesson.as_ref();
        if let Some(secret) = lesson.and_then(Lesson::word_to_practise).cloned() {
            return self.start_round(Deal::of(secret), Origin::Practice);
        }
        if has_only_extra_words {
            self.phase = Phase::OfferingExtraWords;
            return Vec::new();
        }
        let dealer = &mut self.dealers[self.rules.dealer];
        let rounds_left = lesson.and_then(Lesson::rounds_left).unwrap_or(usize::MAX);
        if let Some(secret) = dealer.word_to_teach(rounds_left) {
            let events = copying::lesson_on(&secret);
            self.replace_current(Kind::Teaching(Box::new(secret)));
            return events;
        }
        let deal = dealer.deal();
        self.start_round(deal, Origin::Dealer)
    }

    /// Whether this is a lesson that has counted its last round.
    pub(super) fn has_played_all_rounds(&self) -> bool {
        let lesson = self.game.lesson.as_ref().zip(self.current.progress);
        lesson.is_some_and(|(lesson, Progress { total, .. })| lesson.played() >= total)
    }

    /// The missed word that has waited longest for another try.
    pub(super) fn word_to_bring_back(&self) -> Option<&Secret> {
        self.game
            .comebacks
            .first(self.dealers[self.rules.dealer].letters())
            .filter(|_| self.rules.repeats_missed())
    }

    /// One comes only after a word of the dealer's, so that many misses cannot hold the rest up.
    fn comeback_that_is_due(&self) -> Option<&Secret> {
        let follows_dealt_word =
            self.current.player().is_some() && self.current.origin == Origin::Dealer;
        let due = self.game.comebacks.due(self.dealers[self.rules.dealer].letters());
        due.filter(|_| follows_dealt_word && self.rules.repeats_missed())
    }

    fn start_round(&mut self, deal: Deal, origin: Origin) -> Vec<Event> {
        let rng = self.dealers[self.rules.dealer].round_rng();
        let kind = match deal {
            Deal::Word(word) => self.player_round(*word, &self.rules),
            Deal::Friend(letters) => Kind::WaitingForWord(letters),
            Deal::Reverse(solver) => {
                Kind::Program(Box::new(ProgramRound::new(solver, rng, self.rules.lives)))
            }
        };
        let last_progress = self.current.progress;
        self.replace_current(kind);
        self.current.origin = origin;
        if origin == Origin::Comeback {
            self.current.progress = last_progress;
            return [vec![Event::CameBack], self.opening()].concat();
        }
        let lesson = self.game.lesson.as_ref();
        let words_left = self.dealers[self.rules.dealer].words_left();
        let takes_turns = self.rules.mode == Mode::Friend
            && self.game.teams.is_none()
            && origin == Origin::Dealer;
        self.current.progress = lesson.map(|lesson| lesson.progress(words_left));
        self.current.friend = lesson.filter(|_| takes_turns).map(Lesson::next_friend);
        let mut events = Vec::from_iter(self.current.progress.map(Event::Round));
        events.extend(self.current.friend.map(Event::FriendGuesses));
        events.extend(self.opening());
        events
    }

    /// A round on this word, with the generator of the dealer that `rules` name.
    pub(super) fn player_round(&self, dealt: DealtWord, rules: &Rules) -> Kind {
        let dealer = &self.dealers[rules.dealer];
        let standing = dealer.standing(&dealt.secret);
        Kind::Player(Box::new(PlayerRound::new(dealt, standing, dealer.round_rng(), rules)))
    }

    fn replace_current(&mut self, kind: Kind) {
        self.current = Current {
            number: self.current.number + 1,
            rules: self.rules.clone(),
            kind,
            last_ending: self.current.latest_ending().to_vec(),
            ..Current::default()
        };
        self.phase = Phase::InRound;
    }

    /// The events that are sent when the player has a word to guess.
    pub(super) fn opening(&self) -> Vec<Event> {
        let Some(round) = self.current.player() else { return Vec::new() };
        [round.opening(&self.current.rules), self.game.status()].concat()
    }
}
