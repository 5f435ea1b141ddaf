//! An exact answer to one question: can this player force a win?
//!
//! Asking only that, and not for a score, lets whole subtrees be settled by a proof that the
//! defender can block every line. An extra mark never harms its owner, which is what makes it safe
//! to leave out useless and dominated moves.

use std::cmp::Reverse;
use std::{iter, mem};

use hashbrown::HashMap;

use crate::tictactoe::rules::{Board, Mark, Outcome, Size};

const MOST_CELLS: usize = 25;
/// The weight of a finished line. Each cell that a line still needs halves it.
const WHOLE: u32 = 16;

/// All that matters of a position. Boards that differ only in spent marks are the same here.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// The set of free cells.
    free: u32,
    /// The set of lines that the player to move can still complete, by their places in the list.
    mine: u32,
    /// Likewise for the other player.
    theirs: u32,
    /// Whether the player to move is the one who tries to win.
    attacking: bool,
}

/// A search on one size of board. It remembers what it has settled.
pub(super) struct Search {
    lines: &'static [u32],
    /// For each cell, the set of lines that hold it.
    through: [u32; MOST_CELLS],
    settled: HashMap<Position, bool>,
}

impl Search {
    pub(super) fn new(size: Size) -> Self {
        let lines = size.lines();
        let through = std::array::from_fn(|cell| select(lines, |line| line & (1 << cell) != 0));
        Self { lines, through, settled: HashMap::new() }
    }

    /// Whether `attacker` wins from here against every defence.
    pub(super) fn forces_win(&mut self, board: &Board, attacker: Mark) -> bool {
        if let Some(outcome) = board.outcome() {
            return outcome == Outcome::Won(attacker);
        }
        let open_to =
            |mark: Mark| select(self.lines, |line| line & board.held_by(mark.other()) == 0);
        self.attacker_wins(Position {
            free: board.moves().map(|cell| board.size().bit(cell)).sum(),
            mine: open_to(board.turn()),
            theirs: open_to(board.turn().other()),
            attacking: board.turn() == attacker,
        })
    }

    fn attacker_wins(&mut self, position: Position) -> bool {
        let Position { free, mine, theirs, attacking } = position;
        if self.last_cells(mine, free) != 0 {
            return attacking;
        }
        let threats = self.last_cells(theirs, free);
        match threats.count_ones() {
            0 => {}
            1 => {
                return self.attacker_wins(self.after(position, threats.trailing_zeros() as usize));
            }
            _ => return !attacking,
        }
        if let Some(&known) = self.settled.get(&position) {
            return known;
        }
        if self.forks(mine, free).next().is_some() {
            return attacking;
        }
        if self.can_be_blocked(if attacking { mine } else { theirs }, free, attacking) {
            return false;
        }
        let mut moves = self.moves_worth_trying(position).into_iter();
        let succeeds =
            moves.any(|cell| self.attacker_wins(self.after(position, cell)) == attacking);
        let wins = succeeds == attacking;
        self.settled.insert(position, wins);
        wins
    }

    fn after(&self, position: Position, cell: usize) -> Position {
        Position {
            free: position.free & !(1 << cell),
            mine: position.theirs & !self.through[cell],
            theirs: position.mine,
            attacking: !position.attacking,
        }
    }

    /// The cells that would each complete one of `lines`.
    fn last_cells(&self, lines: u32, free: u32) -> u32 {
        let needs = members(lines).map(|line| self.lines[line] & free);
        needs.filter(|needed| needed.is_power_of_two()).fold(0, |cells, needed| cells | needed)
    }

    /// What each of `lines` needs, of those that need just two cells.
    fn last_pairs(&self, lines: u32, free: u32) -> impl Iterator<Item = u32> {
        let needs = members(lines).map(move |line| self.lines[line] & free);
        needs.filter(|needed| needed.count_ones() == 2)
    }

    /// For each move that would make two threats at once, the three cells that could spoil it.
    fn forks(&self, lines: u32, free: u32) -> impl Iterator<Item = u32> {
        let mut partners = [0; MOST_CELLS];
        self.last_pairs(lines, free).filter_map(move |pair| {
            let earlier = members(pair).map(|cell| mem::replace(&mut partners[cell], pair));
            earlier.filter(|&other| other != 0 && other != pair).max().map(|other| other | pair)
        })
    }

    fn weight(&self, lines: u32, free: u32) -> u32 {
        members(lines).map(|line| WHOLE >> (self.lines[line] & free).count_ones()).sum()
    }

    /// A proof that the defender can block all of the attacker's `lines`. `false` proves nothing.
    ///
    /// Two cells that lie in just the same lines are a pair: if the attacker takes one, the
    /// defender takes the other, and those lines are blocked. By the theorem of Erdős and Selfridge,
    /// the rest can be blocked if on the defender's turn they weigh less than a finished line.
    fn can_be_blocked(&self, mut lines: u32, free: u32, attacker_moves: bool) -> bool {
        let limit = if attacker_moves { WHOLE / 2 } else { WHOLE };
        while self.weight(lines, free) >= limit {
            let before = lines;
            for line in members(before) {
                lines &= !self.paired_lines(self.lines[line] & free, lines);
            }
            if lines == before {
                return false;
            }
        }
        true
    }

    /// Those of `lines` that a pair among `cells` blocks.
    fn paired_lines(&self, cells: u32, lines: u32) -> u32 {
        let lines_of = |cell: usize| self.through[cell] & lines;
        let has_twin = |&cell: &usize| {
            members(cells & ((1 << cell) - 1)).any(|other| lines_of(other) == lines_of(cell))
        };
        members(cells).find(has_twin).map_or(0, lines_of)
    }

    /// The likeliest first, without any cell whose open lines all pass through an earlier one.
    fn moves_worth_trying(&self, position: Position) -> Vec<usize> {
        let Position { free, mine, theirs, attacking } = position;
        // A fork that looms must be spoilt, or put off with a threat.
        let spoiling = self.forks(theirs, free).fold(free, |cells, fork| cells & fork);
        let useful = self.last_pairs(mine, free).fold(spoiling, |cells, pair| cells | pair);
        let mut moves: Vec<usize> = members(useful).collect();
        moves.sort_by_cached_key(|&cell| {
            let weight = |lines| self.weight(lines & self.through[cell], free);
            // An attacker cares most for its own lines. A defender's threats gain it as much as blocks.
            Reverse(if attacking { 2 } else { 1 } * weight(mine) + weight(theirs))
        });
        let mut kept = Vec::with_capacity(moves.len());
        for cell in moves {
            let open = self.through[cell] & (mine | theirs);
            if kept.iter().all(|&earlier: &usize| open & !self.through[earlier] != 0) {
                kept.push(cell);
            }
        }
        kept
    }
}

/// The set of places in `lines` whose line is `wanted`.
fn select(lines: &[u32], wanted: impl Fn(u32) -> bool) -> u32 {
    lines.iter().enumerate().map(|(place, &line)| u32::from(wanted(line)) << place).sum()
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let lowest = set.trailing_zeros() as usize;
        set &= set.checked_sub(1)?;
        Some(lowest)
    })
}
