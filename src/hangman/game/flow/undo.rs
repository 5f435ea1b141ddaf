//! Undo in a lesson or a match: a list of the states before each move of one round.

use super::action::Refusal;
use super::current::Current;
use super::event::Event;
use super::state::{Flow, Snapshot};
use crate::hangman::game::lesson::Lesson;

impl Flow {
    /// Makes a move, and remembers the state before it.
    ///
    /// A round's moves are kept until the first move of the next. So the guess that ended a round
    /// can be undone even where the next word is dealt at once.
    pub(super) fn undoably(
        &mut self,
        make_move: impl FnOnce(&mut Self) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.game.keeps_score() {
            return make_move(self);
        }
        let before = Snapshot {
            phase: self.phase,
            current: self.current.clone(),
            teams: self.game.teams.clone(),
            comebacks: self.game.comebacks.clone(),
            played: self.game.lesson.as_ref().map(Lesson::played),
        };
        let events = make_move(self)?;
        // A clue that has been read cannot be taken back, so showing it is no move.
        if !matches!(events.first(), Some(Event::Clue(_))) {
            self.history.retain(|earlier| earlier.current.number == before.current.number);
            self.history.push(before);
        }
        Ok(events)
    }

    pub(super) fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        if !self.game.keeps_score() {
            return Err(Refusal::NoUndo);
        }
        let before = self.history.pop().ok_or(Refusal::NothingToUndo)?;
        let is_earlier_round = before.current.number != self.current.number;
        let was_counted = is_earlier_round || self.current.is_counted;
        let mut events = vec![Event::MoveUndone];
        if was_counted && !before.current.is_counted {
            events.push(Event::Uncounted);
        }
        if is_earlier_round {
            self.put_back();
            events.extend(before.current.progress.map(Event::Round));
        }
        if let Some(lesson) = &mut self.game.lesson
            && Some(lesson.played()) != before.played
        {
            lesson.undo_record();
        }
        self.phase = before.phase;
        self.current = Current { has_undone_move: true, ..before.current };
        self.game.teams = before.teams;
        self.game.comebacks = before.comebacks;
        match self.current.board() {
            Some(board) => events.push(Event::Board(board.clone())),
            None => events.extend(self.view().hints),
        }
        events.extend(self.game.status());
        Ok(events)
    }
}
