//! What follows what: a round, the next round, the end of a game, and a new game.

use super::comebacks::Comebacks;
use super::current::{Current, Kind, Origin};
use super::event::{Event, Recall, RoundResult};
use super::game::Game;
use crate::hangman::game::dealer::Dealer;
use crate::hangman::game::{Mode, Rounds, Rules, Teams};

/// Where a run stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    InRound,
    /// A spelling round has ended, and its missed word is to be typed once.
    Correcting,
    BetweenRounds,
    /// No word is due or new, and the other words are on offer.
    OfferingExtraWords,
    /// The game is summed up, and practice is on offer.
    OfferingPractice,
    /// The game is summed up, and one under the changed rules is on offer.
    OfferingNextGame,
    Finished,
}

/// Whether a round's end says what the player knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// It was won, lost or given up.
    Played,
    /// The player quit, or the input ended.
    Left,
}

/// A run of the program.
pub struct Flow {
    /// The rules for the next round. The current one has its own.
    pub(super) rules: Rules,
    pub(super) dealers: Vec<Dealer>,
    pub(super) phase: Phase,
    pub(super) current: Current,
    pub(super) game: Game,
    /// The state before each move that can be undone, oldest first.
    pub(super) history: Vec<Snapshot>,
    /// The summaries of the games before this one.
    pub(super) earlier_summaries: Vec<Event>,
}

/// All that a move can change, except for the lesson, which can undo its own last record.
pub(super) struct Snapshot {
    pub(super) phase: Phase,
    pub(super) current: Current,
    pub(super) teams: Option<Teams>,
    pub(super) comebacks: Comebacks,
    /// How many rounds the lesson had counted.
    pub(super) played: Option<usize>,
}

impl Phase {
    /// Whether the game has been summed up.
    pub fn is_game_over(self) -> bool {
        matches!(self, Self::OfferingPractice | Self::OfferingNextGame | Self::Finished)
    }
}

impl Flow {
    /// Starts the first round, and gives its events. `dealer` is number 0.
    pub fn start(rules: Rules, dealer: Dealer) -> (Self, Vec<Event>) {
        let mut flow = Self {
            game: Game::new(&rules),
            current: Current { rules: rules.clone(), ..Current::default() },
            rules,
            dealers: vec![dealer],
            phase: Phase::BetweenRounds,
            history: Vec::new(),
            earlier_summaries: Vec::new(),
        };
        let events = flow.deal();
        (flow, events)
    }

    /// Adds a dealer that later rules can name. It gets the next number.
    pub fn add_dealer(&mut self, dealer: Dealer) {
        self.dealers.push(dealer);
    }

    /// Changes the rules. **A round that somebody has guessed in is never changed**: the new rules
    /// wait for the next one. Any other round is dealt again now, and its events are given.
    pub fn change(&mut self, rules: Rules) -> Vec<Event> {
        self.rules = rules;
        match self.phase {
            Phase::InRound if self.is_changed() && !self.current.has_moves() => {
                self.put_back();
                self.next_round()
            }
            Phase::OfferingExtraWords | Phase::Finished if self.is_changed() => self.next_round(),
            _ => Vec::new(),
        }
    }

    /// Whether the next round will have other rules than the current one.
    pub(super) fn is_changed(&self) -> bool {
        self.rules != self.current.rules
    }

    /// Gives the current word back to its dealer, unplayed.
    pub(super) fn put_back(&mut self) {
        if let Kind::Player(round) = std::mem::take(&mut self.current.kind)
            && self.current.origin == Origin::Dealer
        {
            self.dealers[self.current.rules.dealer].put_back(round.dealt);
        }
    }

    /// Deals the next round. It begins a new game if this one is over, or is no longer asked for.
    pub(super) fn next_round(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        if let Some(opponent) =
            self.current.player().and_then(|round| round.dealt.opponent.as_ref())
        {
            self.dealers[self.current.rules.dealer].settle(opponent);
        }
        if self.phase.is_game_over() || !self.game.goes_on_under(&self.rules) {
            events = self.replace_game(Game::new(&self.rules));
            if self.rules.rounds == Some(Rounds::All) {
                self.dealers[self.rules.dealer].start_again();
            }
        }
        events.extend(self.deal());
        events
    }

    /// Keeps the summary of the old game, and gives it if it has not been told yet.
    pub(super) fn replace_game(&mut self, game: Game) -> Vec<Event> {
        let old = std::mem::replace(&mut self.game, game);
        let summary = if old.was_played() { old.summary() } else { Vec::new() };
        self.history.clear();
        self.earlier_summaries.extend(summary.iter().cloned());
        if self.phase.is_game_over() { Vec::new() } else { summary }
    }

    /// Ends the round. A word that was missed in a spelling round is copied before anything else.
    pub(super) fn end_round(&mut self, how: Event, ending: Ending) -> Vec<Event> {
        let mut events = self.reveal(how);
        events.extend(self.count_round(ending));
        let is_missed = self.current.player().is_some_and(|round| !round.is_won());
        if is_missed && ending == Ending::Played && self.current.rules.spelling.is_some() {
            self.phase = Phase::Correcting;
        } else {
            events.extend(self.close_round());
        }
        events
    }

    /// Goes on from a round that has ended, and ends the game too if that was its last.
    pub(super) fn close_round(&mut self) -> Vec<Event> {
        self.phase = Phase::BetweenRounds;
        let is_last = match self.current.progress {
            Some(_) => self.has_played_all_rounds() && self.word_to_bring_back().is_none(),
            None => matches!(self.current.rules.mode, Mode::Classic | Mode::Daily),
        };
        if is_last { self.end_game(self.phase_after_game()) } else { Vec::new() }
    }

    /// Ends the game in the middle of a round. A word that nobody has tried does not count.
    pub(super) fn leave_round(&mut self, how: Event) -> Vec<Event> {
        let mut events = self.reveal(how);
        if self.current.has_moves() {
            events.extend(self.count_round(Ending::Left));
        }
        events.extend(self.end_game(Phase::Finished));
        events
    }

    /// Sums the game up, and goes to `next` unless there are words to practise.
    pub(super) fn end_game(&mut self, next: Phase) -> Vec<Event> {
        // Words that come back until they are right have had their practice.
        let has_practice = !self.game.missed().is_empty() && !self.current.rules.repeats_missed();
        self.phase = if has_practice { Phase::OfferingPractice } else { next };
        self.game.summary()
    }

    /// A change that is still waiting must not be lost because the game ended first.
    pub(super) fn phase_after_game(&self) -> Phase {
        if self.is_changed() { Phase::OfferingNextGame } else { Phase::Finished }
    }

    /// Tells `how` the round ended, and then what its word was.
    fn reveal(&mut self, how: Event) -> Vec<Event> {
        let is_stopped = how == Event::Stopped;
        let mut events = vec![how];
        if let Some(round) = self.current.player() {
            events.extend(round.reveal());
            if !is_stopped {
                events.extend(round.explain(&self.current.rules));
            }
        }
        self.current.ending.extend(events.iter().cloned());
        events
    }

    fn count_round(&mut self, ending: Ending) -> Option<Event> {
        let round = self.current.player()?;
        let recall = match round.recall(ending == Ending::Left) {
            // Undo mends the score, but cannot make the player forget what was shown.
            Some(Recall::Known) if self.current.has_undone_move => Some(Recall::Shaky),
            recall => recall,
        };
        let result = RoundResult {
            secret: round.secret().clone(),
            won: round.is_won(),
            recall,
            is_practice: self.current.origin != Origin::Dealer,
        };
        if let Some(lesson) = &mut self.game.lesson
            && self.current.origin != Origin::Comeback
        {
            lesson.record(&result.secret, result.won, self.current.friend);
        }
        if self.current.rules.repeats_missed() {
            self.game.comebacks.record(&result.secret, result.won);
        }
        self.current.is_counted = true;
        Some(Event::Counted(Box::new(result)))
    }
}
