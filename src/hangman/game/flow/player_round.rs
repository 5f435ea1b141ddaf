//! A round in which the player guesses: its help, its dodging, and what is told at its end.

use rand::seq::IndexedRandom;

use super::action::{Action, Refusal};
use super::event::{DailyResult, Event, Help, Question, Recall};
use super::first_answer::FirstAnswer;
use crate::hangman::game::article::{self, Article};
use crate::hangman::game::dealer::DealtWord;
use crate::hangman::game::round::InvalidGuess;
use crate::hangman::game::{
    Board, Guess, Mode, Outcome, Round, Rules, Secret, Slot, Standing, Verdict, Word, difference,
};
use crate::rng::Rng;

/// The command that quits, which can also be the word.
pub const STOP: &str = "stop";
/// A word that is won with more wrong letters than this was not known at all.
const MOST_WRONG_LETTERS: usize = 2;

#[derive(Clone)]
pub struct PlayerRound {
    pub dealt: DealtWord,
    round: Round,
    rng: Rng,
    is_clue_shown: bool,
    /// The index in the board's slots of each letter.
    letter_slots: Vec<usize>,
    /// Each move's verdict. A bought letter has none.
    moves: Vec<Option<Verdict>>,
    /// Whether a try at the word had the wrong length. That costs no life, but is a wrong spelling.
    was_misspelled: bool,
    first_answer: Option<FirstAnswer>,
}

impl PlayerRound {
    pub fn new(dealt: DealtWord, standing: Standing, rng: Rng, rules: &Rules) -> Self {
        let first_answer =
            rules.spelling.map(|rules| FirstAnswer::new(&dealt.secret, standing, rules));
        let round = Round::new(dealt.secret.word.clone(), rules.lives);
        let slots = &round.board().slots;
        let letter_slots = (0..slots.len()).filter(|&index| slots[index] == Slot::Hidden).collect();
        Self {
            dealt,
            round,
            rng,
            is_clue_shown: rules.shows_clue || first_answer.is_some(),
            letter_slots,
            moves: Vec::new(),
            was_misspelled: false,
            first_answer,
        }
    }

    pub fn board(&self) -> &Board {
        self.round.board()
    }

    pub fn secret(&self) -> &Secret {
        &self.dealt.secret
    }

    pub fn has_moves(&self) -> bool {
        !self.moves.is_empty() || self.first_answer().is_some_and(|first| !first.is_awaited())
    }

    pub fn first_answer(&self) -> Option<&FirstAnswer> {
        self.first_answer.as_ref()
    }

    /// In a spelling round, the question that waits for its first answer.
    pub fn question(&self) -> Option<Question> {
        self.first_answer().filter(|first| first.is_awaited()).map(|first| first.question)
    }

    /// Whether typing `stop` wins the round.
    pub fn word_is_stop(&self) -> bool {
        self.secret().word.is_spelled(STOP)
    }

    /// What is told as the round begins.
    pub fn opening(&self, rules: &Rules) -> Vec<Event> {
        if self.question().is_some() {
            return self.hints(rules);
        }
        let mut events = vec![Event::Dealt { length: self.secret().word.length() }];
        events.extend(self.topic(rules));
        events.push(Event::Board(self.board().clone()));
        events.extend(self.clue());
        events
    }

    /// What stays in sight during the round.
    pub fn hints(&self, rules: &Rules) -> Vec<Event> {
        let question = self.question().map(Event::Asked);
        question.into_iter().chain(self.topic(rules)).chain(self.clue()).collect()
    }

    /// The topic, if it is a free hint.
    fn topic(&self, rules: &Rules) -> Option<Event> {
        let topic = self.secret().topic.clone().filter(|_| rules.shows_topic)?;
        Some(Event::Topic { topic, hidden: self.secret().word.clone() })
    }

    /// The clue and the translation, once they are shown.
    fn clue(&self) -> Vec<Event> {
        if !self.is_clue_shown {
            return Vec::new();
        }
        let mut events = Vec::from_iter(self.secret().safe_clue().map(Event::Clue));
        events.extend(self.translation(Some(self.secret().word.clone())));
        events
    }

    fn translation(&self, hidden: Option<Word>) -> Option<Event> {
        Some(Event::Translation { translation: self.secret().translation.clone()?, hidden })
    }

    /// What `?` would give.
    pub fn help(&self) -> Result<Help, Refusal> {
        if self.dealt.opponent.is_some() {
            Err(Refusal::NoHelp)
        } else if self.question().is_some() {
            Ok(Help::Hangman)
        } else if self.secret().clue.is_some() && !self.is_clue_shown {
            Ok(Help::FreeClue)
        } else if self.board().lives > 1 {
            Ok(Help::LetterForALife)
        } else {
            Err(Refusal::LastLife)
        }
    }

    pub fn act(&mut self, action: Action, rules: &Rules) -> Result<Vec<Event>, Refusal> {
        if self.question().is_some() {
            return self.spell(action);
        }
        let lives_before = self.board().lives;
        let event = match action {
            Action::Help => match self.help()? {
                Help::FreeClue => {
                    self.is_clue_shown = true;
                    return Ok(self.clue());
                }
                Help::LetterForALife | Help::Hangman => self.buy_letter()?,
            },
            Action::Guess(typed) => {
                let guess = self.parse_guess(&typed, rules)?;
                self.was_misspelled |= self.is_misspelling(&guess);
                self.dodge(&guess)?;
                self.guess(guess)?
            }
            Action::Stop => self.guess(Guess::Word(self.secret().word.clone()))?,
            _ => return Err(Refusal::NotNow),
        };
        let board = self.board().clone();
        let mut events = vec![event];
        if rules.mode == Mode::Classic && board.lives < lives_before {
            events.push(Event::BodyPart(rules.lives - board.lives));
        }
        events.push(Event::Board(board));
        Ok(events)
    }

    /// The first answer of a spelling round. A right one wins, and any other starts hangman.
    fn spell(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let first = self.first_answer.as_mut().ok_or(Refusal::NotNow)?;
        let secret = &self.dealt.secret;
        let mistake = match action {
            Action::Guess(typed) => first.give(&typed, secret)?,
            Action::Stop => first.give(STOP, secret)?,
            Action::Help => {
                first.pass();
                None
            }
            _ => return Err(Refusal::NotNow),
        };
        if first.is_right() {
            self.round.guess(Guess::Word(secret.word.clone()))?;
            return Ok(Vec::new());
        }
        let dealt = Event::Dealt { length: secret.word.length() };
        Ok(vec![Event::Misspelled(mistake), dealt, Event::Board(self.board().clone())])
    }

    /// The word, in each of its forms, and beside it what was wrong with the first answer.
    pub fn reveal(&self) -> Vec<Event> {
        let Secret { word, article, .. } = self.secret();
        let mut events = vec![Event::Revealed(word.clone())];
        if word.has_capitals() {
            events.push(Event::Written(word.clone()));
        }
        if let Some(article) = article.clone() {
            events.push(Event::WithArticle { article, word: word.clone() });
        }
        events.extend(self.first_answer().and_then(|first| first.review(self.secret())));
        events
    }

    /// What the word means, and the line to share if it is the word of the day.
    pub fn explain(&self, rules: &Rules) -> Vec<Event> {
        let mut events = Vec::from_iter(self.secret().clue.clone().map(Event::Meaning));
        events.extend(self.translation(None));
        if let Some(daily) = rules.daily {
            events.push(Event::DailyResult(DailyResult {
                daily,
                won: self.is_won(),
                lives_left: self.board().lives,
                lives: rules.lives,
                moves: self.moves.clone(),
            }));
        }
        events
    }

    /// How well the word was known. A round that the player `has_left` may not show that.
    pub fn recall(&self, has_left: bool) -> Option<Recall> {
        match self.first_answer() {
            Some(first) if first.is_right() => Some(Recall::Known),
            Some(first) if !first.is_awaited() => Some(Recall::Unknown),
            _ if has_left => None,
            _ => Some(self.recall_by_guesses()),
        }
    }

    fn recall_by_guesses(&self) -> Recall {
        let wrong = &self.board().wrong;
        let has_bought = self.moves.contains(&None);
        if !self.is_won() || has_bought || self.was_misspelled || !wrong.words.is_empty() {
            return Recall::Unknown;
        }
        match wrong.letters.len() {
            0 => Recall::Known,
            1..=MOST_WRONG_LETTERS => Recall::Shaky,
            _ => Recall::Unknown,
        }
    }

    /// Whether it counts as won. In a spelling round, only the first answer can win.
    pub fn is_won(&self) -> bool {
        let is_found = self.board().outcome() == Some(Outcome::Won);
        self.first_answer().map_or(is_found, FirstAnswer::is_right)
    }

    fn is_misspelling(&self, guess: &Guess) -> bool {
        let Guess::Word(typed) = guess else { return false };
        let word = &self.secret().word;
        let plain = |word: &Word| word.spelling().collect::<String>();
        let is_refused = matches!(self.round.check(guess), Err(InvalidGuess::WrongLength { .. }));
        is_refused && difference::is_alike(&plain(typed), &plain(word))
    }

    fn parse_guess(&self, typed: &str, rules: &Rules) -> Result<Guess, Refusal> {
        let secret = self.secret();
        let (article, rest) = article::split_off(typed, secret);
        // The evil game's article belongs to a word that may still change.
        let takes_article = self.dealt.opponent.is_none();
        let has_article = takes_article && matches!(article, Article::Right | Article::Indefinite);
        let typed = if has_article { rest } else { typed };
        match Guess::parse(typed, &secret.alphabet, &secret.word) {
            Some(Guess::Word(_)) if rules.mode == Mode::Classic => Err(Refusal::NotOneLetter),
            Some(Guess::Word(_)) | None if secret.is_other_answer(typed) => {
                Err(Refusal::OtherAnswer)
            }
            Some(guess) => Ok(guess),
            None if takes_article && article == Article::Wrong => Err(Refusal::WrongArticle),
            None => Err(Refusal::NotLetters { a_to_z: secret.alphabet.is_a_to_z() }),
        }
    }

    /// In the evil game, swaps the word before a guess that will count is judged.
    fn dodge(&mut self, guess: &Guess) -> Result<(), Refusal> {
        self.round.check(guess)?;
        if let Some(opponent) = &mut self.dealt.opponent
            && let Some(secret) = opponent.dodge(guess, &mut self.rng)
        {
            self.round.change_secret(secret.word.clone());
            self.dealt.secret = secret;
        }
        Ok(())
    }

    fn guess(&mut self, guess: Guess) -> Result<Event, Refusal> {
        let before = self.board().slots.clone();
        let verdict = self.round.guess(guess.clone())?;
        self.moves.push(Some(verdict));
        Ok(Event::Guessed { guess, verdict, positions: self.revealed_since(&before) })
    }

    fn buy_letter(&mut self) -> Result<Event, Refusal> {
        let before = self.board().slots.clone();
        let letter = self.round.buy_letter(|hidden| hidden.choose(&mut self.rng).copied());
        let letter = letter.ok_or(Refusal::LastLife)?;
        self.moves.push(None);
        Ok(Event::Bought { letter, positions: self.revealed_since(&before) })
    }

    /// The positions, counted in letters from 1, that `before` did not show.
    fn revealed_since(&self, before: &[Slot]) -> Vec<usize> {
        let now = &self.board().slots;
        let mut positions = Vec::new();
        for (position, &index) in (1..).zip(&self.letter_slots) {
            if before.get(index) != now.get(index) {
                positions.push(position);
            }
        }
        positions
    }
}
