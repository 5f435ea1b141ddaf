//! Rounds in which the player guesses.

use rand::seq::IndexedRandom;

use super::action::{Action, Prompt, Refusal};
use super::dealer::{Dealer, Secret};
use super::event::{DailyResult, Event, Help};
use crate::hangman::game::Word;
use crate::hangman::game::round::{Board, Guess, Outcome, Round, Slot, Verdict};
use crate::hangman::mode::Mode;
use crate::hangman::settings::Settings;
use crate::rng::Rng;

const STOP: &str = "stop";

pub struct Guessing {
    dealer: Dealer,
    rng: Rng,
    /// `None` until a friend has typed the word.
    current: Option<Current>,
}

/// The round in play, with what its rules need not know.
struct Current {
    round: Round,
    secret: Secret,
    /// Whether the dealer may swap the word. A word that is being practised stays.
    dodges: bool,
    clue_shown: bool,
    /// The index in the board's slots of each letter.
    letter_slots: Vec<usize>,
    moves: Vec<Option<Verdict>>,
}

impl Guessing {
    pub(super) fn new(dealer: Dealer, rng: Rng) -> Self {
        Self { dealer, rng, current: None }
    }

    pub(super) fn prompt(&self) -> Prompt {
        if self.current.is_some() { Prompt::Guess } else { Prompt::Secret }
    }

    pub(super) fn word_count(&self) -> usize {
        self.dealer.word_count()
    }

    pub(super) fn board(&self) -> Option<&Board> {
        Some(self.current.as_ref()?.round.board())
    }

    pub(super) fn secret(&self) -> Option<&Secret> {
        Some(&self.current.as_ref()?.secret)
    }

    pub(super) fn has_moves(&self) -> bool {
        self.current.as_ref().is_some_and(|current| !current.moves.is_empty())
    }

    pub(super) fn shown_clue(&self) -> Option<&str> {
        self.current.as_ref().filter(|current| current.clue_shown)?.secret.clue.as_deref()
    }

    pub(super) fn help(&self) -> Option<Help> {
        self.current.as_ref()?.help().ok()
    }

    /// Whether typing `stop` wins the round.
    pub(super) fn word_is_stop(&self) -> bool {
        self.secret().is_some_and(|secret| secret.word.is_spelled(STOP))
    }

    /// Starts a round on the word to practise, or else on the dealer's next.
    pub(super) fn start_round(&mut self, practice: Option<Secret>, rules: &Settings) -> Vec<Event> {
        let dodges = practice.is_none() && matches!(self.dealer, Dealer::Evil(..));
        self.current = None;
        let secret = practice.or_else(|| self.dealer.deal(&mut self.rng));
        secret.map(|secret| self.start_with(secret, dodges, rules)).unwrap_or_default()
    }

    /// Starts the round again on the same word, so that a change of settings skips none.
    pub(super) fn restart_round(&mut self, settings: &Settings) -> Vec<Event> {
        let Some(Current { secret, dodges, .. }) = self.current.take() else { return Vec::new() };
        self.start_with(secret, dodges, settings)
    }

    pub(super) fn act(&mut self, action: Action, rules: &Settings) -> Result<Vec<Event>, Refusal> {
        let Some(current) = &mut self.current else {
            let (Action::Secret { word, clue }, Dealer::Friend(letters)) = (action, &self.dealer)
            else {
                return Err(Refusal::NotNow);
            };
            let word =
                Word::parse(&letters.compose(&word), *letters).map_err(Refusal::UnplayableWord)?;
            return Ok(self.start_with(Secret::of_friend(word, clue), false, rules));
        };
        let is_classic = rules.mode == Mode::Classic;
        let event = match action {
            Action::Help => match current.help()? {
                Help::FreeClue => return Ok(current.show_clue()),
                Help::LetterForALife => current.buy_letter(&mut self.rng)?,
            },
            Action::Guess(typed) => {
                let guess = current.read_guess(&typed, is_classic)?;
                current.dodge(&guess, &mut self.dealer, &mut self.rng)?;
                current.guess(guess)?
            }
            Action::Stop => current.guess(Guess::Word(current.secret.word.clone()))?,
            _ => return Err(Refusal::NotNow),
        };
        let board = current.round.board().clone();
        let mut events = vec![event];
        if is_classic && current.moves.last() != Some(&Some(Verdict::Right)) {
            events.push(Event::BodyPart(rules.lives() - board.lives));
        }
        events.push(Event::Board(board));
        Ok(events)
    }

    /// `ending`, and then all that is told once the word is no secret.
    pub(super) fn reveal(&self, ending: Event, settings: &Settings) -> Vec<Event> {
        let Some(Current { round, secret, moves, .. }) = &self.current else { return vec![ending] };
        let stopped = ending == Event::Stopped;
        let mut events = vec![ending, Event::Revealed(secret.word.clone())];
        events.extend(secret.word.has_capitals().then(|| Event::Written(secret.word.clone())));
        if stopped {
            return events;
        }
        events.extend(secret.clue.clone().map(Event::Meaning));
        if let Dealer::Daily(_, date, level) = self.dealer {
            events.push(Event::DailyResult(DailyResult {
                date,
                level,
                won: round.board().outcome() == Some(Outcome::Won),
                lives_left: round.board().lives,
                lives: settings.lives(),
                moves: moves.clone(),
            }));
        }
        events
    }

    fn start_with(&mut self, secret: Secret, dodges: bool, settings: &Settings) -> Vec<Event> {
        let round = Round::new(secret.word.clone(), settings.lives());
        let board = round.board().clone();
        let slots = board.slots.iter().enumerate();
        let letter_slots =
            slots.filter(|(_, slot)| **slot == Slot::Hidden).map(|(at, _)| at).collect();
        let mut events = vec![Event::Dealt { length: secret.word.length() }, Event::Board(board)];
        let current =
            Current { round, secret, dodges, clue_shown: false, letter_slots, moves: Vec::new() };
        let current = self.current.insert(current);
        if settings.clues {
            events.extend(current.show_clue());
        }
        events
    }
}

impl Current {
    fn help(&self) -> Result<Help, Refusal> {
        if self.dodges {
            Err(Refusal::NoHelp)
        } else if self.secret.clue.is_some() && !self.clue_shown {
            Ok(Help::FreeClue)
        } else if self.round.board().lives > 1 {
            Ok(Help::LetterForALife)
        } else {
            Err(Refusal::LastLife)
        }
    }

    fn read_guess(&self, typed: &str, letters_only: bool) -> Result<Guess, Refusal> {
        let Secret { word, alphabet, .. } = &self.secret;
        match Guess::parse(typed, alphabet, word) {
            None => Err(Refusal::NotLetters { a_to_z: alphabet.is_a_to_z() }),
            Some(Guess::Word(_)) if letters_only => Err(Refusal::NotOneLetter),
            Some(guess) => Ok(guess),
        }
    }

    fn dodge(&mut self, guess: &Guess, dealer: &mut Dealer, rng: &mut Rng) -> Result<(), Refusal> {
        self.round.check(guess)?;
        if self.dodges
            && let Some(secret) = dealer.dodge(guess, rng)
        {
            self.round.change_secret(secret.word.clone());
            self.secret = secret;
        }
        Ok(())
    }

    fn guess(&mut self, guess: Guess) -> Result<Event, Refusal> {
        let before = self.round.board().slots.clone();
        let verdict = self.round.guess(guess.clone())?;
        self.moves.push(Some(verdict));
        Ok(Event::Guessed { guess, verdict, positions: self.revealed_since(&before) })
    }

    fn buy_letter(&mut self, rng: &mut Rng) -> Result<Event, Refusal> {
        let before = self.round.board().slots.clone();
        let letter = self.round.buy_letter(|hidden| hidden.choose(rng).copied());
        let letter = letter.ok_or(Refusal::LastLife)?;
        self.moves.push(None);
        Ok(Event::Bought { letter, positions: self.revealed_since(&before) })
    }

    fn revealed_since(&self, before: &[Slot]) -> Vec<usize> {
        let now = &self.round.board().slots;
        let positions = (1..).zip(&self.letter_slots);
        positions
            .filter(|&(_, &at)| before.get(at) != now.get(at))
            .map(|(number, _)| number)
            .collect()
    }

    fn show_clue(&mut self) -> Vec<Event> {
        self.clue_shown = true;
        Vec::from_iter(self.secret.clue.clone().map(Event::Clue))
    }
}
