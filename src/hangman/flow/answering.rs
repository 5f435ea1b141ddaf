//! Rounds in which the program guesses and the player answers.

use rand::seq::IndexedRandom;

use super::action::{Action, Prompt, Refusal};
use super::event::{Event, Misfit};
use crate::hangman::game::round::{Board, Guess, Outcome, Round, Slot};
use crate::hangman::game::word::{LENGTHS, Word};
use crate::hangman::reverse;
use crate::hangman::solver::Solver;
use crate::rng::Rng;

pub struct Answering {
    solver: Solver,
    rng: Rng,
    /// Each board so far with the letter guessed on it, so that an answer can be taken back.
    turns: Vec<(Board, Option<char>)>,
}

impl Answering {
    pub(super) fn new(solver: Solver, rng: Rng) -> Self {
        Self { solver, rng, turns: Vec::new() }
    }

    pub(super) fn prompt(&self) -> Prompt {
        match self.board().map(Board::outcome) {
            None => Prompt::Length,
            Some(Some(Outcome::Lost)) => Prompt::PlayersWord,
            Some(_) => Prompt::Answer,
        }
    }

    pub(super) fn board(&self) -> Option<&Board> {
        self.turns.last().map(|(board, _)| board)
    }

    /// The letter that waits for an answer.
    pub(super) fn guess(&self) -> Option<char> {
        self.turns.last()?.1
    }

    pub(super) fn start_round(&mut self) {
        self.turns.clear();
    }

    pub(super) fn act(&mut self, action: Action, lives: u8) -> Result<Vec<Event>, Refusal> {
        let letters = self.solver.letters();
        match (action, self.turns.last()) {
            (Action::Undo, None) => Err(Refusal::NothingToUndo),
            (Action::Undo, Some(_)) => {
                self.turns.pop();
                Ok([Event::Undone].into_iter().chain(self.present_turn()).collect())
            }
            (Action::Length(length), None) if LENGTHS.contains(&length) => {
                let board = Board::new(vec![Slot::Hidden; length], lives).with_letters(letters);
                Ok(self.take_turn(board))
            }
            (Action::Length(_), None) => Err(Refusal::NotALength),
            (Action::Answer(answer), Some((board, Some(letter)))) => {
                let tried = board.right.letters.len() + board.wrong.letters.len();
                let last_letter = tried + 1 == self.solver.alphabet_size();
                let next = reverse::apply(board, *letter, &answer, last_letter)
                    .map_err(Refusal::Contradiction)?;
                Ok(self.take_turn(next))
            }
            (Action::Continue, Some((_, None))) => Ok(Vec::new()),
            (Action::PlayersWord(typed), Some((board, None))) => {
                let word = Word::parse(&letters.compose(&typed), letters)
                    .map_err(Refusal::UnplayableWord)?;
                let misfit = self.first_misfit(board, &word);
                Ok(vec![Event::Checked(word, misfit)])
            }
            _ => Err(Refusal::NotNow),
        }
    }

    fn take_turn(&mut self, board: Board) -> Vec<Event> {
        let letter = board.outcome().is_none().then(|| self.choose_letter(&board)).flatten();
        self.turns.push((board, letter));
        self.present_turn()
    }

    fn choose_letter(&mut self, board: &Board) -> Option<char> {
        let pattern: Vec<Option<char>> = board.slots.iter().map(shown_letter).collect();
        let wrong: Vec<char> = board.wrong.letters.iter().copied().collect();
        self.solver.best_guesses(&pattern, &wrong).choose(&mut self.rng).copied()
    }

    fn present_turn(&self) -> Vec<Event> {
        let Some((board, letter)) = self.turns.last() else { return Vec::new() };
        let next = letter.map(Event::ProgramGuessed).or(board.outcome().map(Event::ProgramEnded));
        [Event::Board(board.clone())].into_iter().chain(next).collect()
    }

    /// Tries each guess on `word` by the usual rules, and compares that with what the player said.
    fn first_misfit(&self, board: &Board, word: &Word) -> Option<Misfit> {
        if word.length() != board.slots.len() {
            return Some(Misfit::Length { said: board.slots.len(), actual: word.length() });
        }
        self.turns.iter().filter_map(|&(_, letter)| letter).find_map(|letter| {
            let mut round = Round::new(word.clone(), 1);
            let blank = round.board().slots.clone();
            round.guess(Guess::Letter(letter)).ok()?;
            let slots = blank.iter().zip(&round.board().slots);
            let letters = slots.filter(|(before, _)| **before == Slot::Hidden);
            let actual = positions(letters.map(|(_, after)| *after != Slot::Hidden));
            let said = positions(board.slots.iter().map(|slot| shown_letter(slot) == Some(letter)));
            (said != actual).then_some(Misfit::Letter { letter, said, actual })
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
