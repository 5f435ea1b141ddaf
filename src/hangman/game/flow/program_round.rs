//! A round in which the program guesses and the player answers.

use std::rc::Rc;

use rand::seq::IndexedRandom;

use super::action::{Action, Prompt, Refusal};
use super::event::{Event, Inconsistency};
use crate::hangman::game::word::LENGTHS;
use crate::hangman::game::{Board, Guess, Outcome, Round, Slot, Solver, Word, reverse};
use crate::rng::Rng;

#[derive(Clone)]
pub struct ProgramRound {
    solver: Rc<Solver>,
    rng: Rng,
    lives: u8,
    /// Every turn so far, so that an answer can be taken back.
    turns: Vec<Turn>,
}

#[derive(Clone)]
struct Turn {
    board: Board,
    /// The letter guessed on that board. `None` once the program has won or lost.
    letter: Option<char>,
}

impl ProgramRound {
    pub fn new(solver: Rc<Solver>, rng: Rng, lives: u8) -> Self {
        Self { solver, rng, lives, turns: Vec::new() }
    }

    pub fn prompt(&self) -> Prompt {
        match self.board().map(Board::outcome) {
            None => Prompt::Length,
            Some(Some(Outcome::Lost)) => Prompt::PlayersWord,
            Some(_) => Prompt::Answer,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        self.turns.last().map(|turn| &turn.board)
    }

    /// The letter that waits for an answer.
    pub fn guess(&self) -> Option<char> {
        self.turns.last()?.letter
    }

    pub fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let letters = self.solver.letters();
        match (action, self.turns.last()) {
            (Action::Undo, None) => Err(Refusal::NoAnswerToUndo),
            (Action::Undo, Some(_)) => {
                self.turns.pop();
                Ok([vec![Event::AnswerUndone], self.present_turn()].concat())
            }
            (Action::Length(length), None) if LENGTHS.contains(&length) => {
                let board = Board::new(vec![Slot::Hidden; length], self.lives);
                Ok(self.take_turn(board.with_letters(letters)))
            }
            (Action::Length(_), None) => Err(Refusal::NotALength),
            (Action::Answer(answer), Some(Turn { board, letter: Some(letter) })) => {
                let is_last_letter = self.turns.len() == self.solver.alphabet_size();
                let next = reverse::apply(board, *letter, &answer, is_last_letter)
                    .map_err(Refusal::Contradiction)?;
                Ok(self.take_turn(next))
            }
            (Action::Continue, Some(Turn { letter: None, .. })) => Ok(Vec::new()),
            (Action::PlayersWord(typed), Some(Turn { board, letter: None })) => {
                let word = Word::parse(&letters.compose(&typed), letters)
                    .map_err(Refusal::UnplayableWord)?;
                let inconsistency = self.first_inconsistency(board, &word);
                Ok(vec![Event::Checked(word, inconsistency)])
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn take_turn(&mut self, board: Board) -> Vec<Event> {
        let letter = if board.outcome().is_none() { self.choose_letter(&board) } else { None };
        self.turns.push(Turn { board, letter });
        self.present_turn()
    }

    fn choose_letter(&mut self, board: &Board) -> Option<char> {
        let pattern: Vec<Option<char>> = board.slots.iter().map(shown_letter).collect();
        let wrong: Vec<char> = board.wrong.letters.iter().copied().collect();
        self.solver.best_guesses(&pattern, &wrong).choose(&mut self.rng).copied()
    }

    fn present_turn(&self) -> Vec<Event> {
        let Some(Turn { board, letter }) = self.turns.last() else { return Vec::new() };
        let mut events = vec![Event::Board(board.clone())];
        events.extend(letter.map(Event::ProgramGuessed));
        events.extend(board.outcome().map(Event::ProgramEnded));
        events
    }

    /// Tries each guess on `word` by the usual rules, and compares that with what the player said.
    fn first_inconsistency(&self, board: &Board, word: &Word) -> Option<Inconsistency> {
        if word.length() != board.slots.len() {
            return Some(Inconsistency::Length { said: board.slots.len(), actual: word.length() });
        }
        self.turns.iter().filter_map(|turn| turn.letter).find_map(|letter| {
            let mut round = Round::new(word.clone(), 1);
            let blank = round.board().slots.clone();
            round.guess(Guess::Letter(letter)).ok()?;
            let slots = blank.iter().zip(&round.board().slots);
            let letters = slots.filter(|(before, _)| **before == Slot::Hidden);
            let actual = positions(letters.map(|(_, after)| *after != Slot::Hidden));
            let said = positions(board.slots.iter().map(|slot| shown_letter(slot) == Some(letter)));
            (said != actual).then_some(Inconsistency::Letter { letter, said, actual })
        })
    }
}

fn shown_letter(slot: &Slot) -> Option<char> {
    match slot {
        Slot::Hidden => None,
        Slot::Shown(letter) => letter.chars().next(),
    }
}

fn positions(matches: impl Iterator<Item = bool>) -> Vec<usize> {
    (1..).zip(matches).filter_map(|(position, is_match)| is_match.then_some(position)).collect()
}
