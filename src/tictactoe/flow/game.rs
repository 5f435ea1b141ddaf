//! One game: its board, and which player has which mark.

use super::setup::{Seat, Setup};
use crate::cell::Cell;
use crate::tictactoe::rules::{Board, Mark};

pub struct Game {
    pub board: Board,
    /// Each move, oldest first, with the board before it.
    history: Vec<(Board, Cell)>,
    /// Whether a move has been taken back.
    pub was_undone: bool,
    /// Player 1's mark.
    mark: Mark,
}

impl Game {
    pub fn new(setup: Setup, starter: Seat) -> Self {
        let (mark, starting_mark) = match (setup.mark, starter) {
            (None, Seat::One) => (Mark::X, Mark::X),
            (None, Seat::Two) => (Mark::O, Mark::X),
            (Some(mark), Seat::One) => (mark, mark),
            (Some(mark), Seat::Two) => (mark, mark.other()),
        };
        Self {
            board: Board::new(setup.size, starting_mark),
            history: Vec::new(),
            was_undone: false,
            mark,
        }
    }

    /// `None` if the move is not legal.
    pub fn play(&mut self, cell: Cell) -> Option<()> {
        let before = self.board;
        self.board = before.play(cell)?;
        self.history.push((before, cell));
        Some(())
    }

    /// Takes back the last `count` moves and gives them, oldest first. `None` if there are fewer.
    pub fn undo(&mut self, count: usize) -> Option<Vec<Cell>> {
        let kept = self.history.len().checked_sub(count)?;
        (self.board, _) = *self.history.get(kept)?;
        self.was_undone = true;
        Some(self.history.drain(kept..).map(|(_, cell)| cell).collect())
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.history.last().map(|&(_, cell)| cell)
    }

    pub fn moves(&self) -> u32 {
        (self.board.held_by(Mark::X) | self.board.held_by(Mark::O)).count_ones()
    }

    pub fn mark_of(&self, seat: Seat) -> Mark {
        if seat == Seat::One { self.mark } else { self.mark.other() }
    }

    pub fn seat_of(&self, mark: Mark) -> Seat {
        if mark == self.mark { Seat::One } else { Seat::Two }
    }
}
