//! Making moves, and reporting them.

use super::aim::Aim;
use super::state::UiState;
use crate::battleship::flow::{Action, Event, Phase};
use crate::battleship::rules::{Cells, Placement};
use crate::battleship::wording;
use crate::i18n::msg;
use crate::terminal::Tone;

impl UiState {
    /// Places a ship at the cursor, or fires at it. A hidden cursor is shown first.
    pub(super) fn play_at_cursor(&mut self) {
        if !self.aim.shown {
            self.aim.shown = true;
            self.notices = vec![Tone::Plain.on(msg!("battleship-choose-cell"))];
        } else if let Some(placement) = self.aim.placement(&self.flow.view()) {
            self.act(Action::Place(placement), &wording::position(placement));
        } else {
            self.act(Action::Fire(self.aim.cell), &self.aim.cell.to_string());
        }
    }

    /// Takes back the ship under the cursor, or else the last one placed.
    pub(super) fn take_back(&mut self) {
        let view = self.flow.view();
        let fleet = view.sea(view.active).fleet();
        let cursor = self.aim.cursor_in(view.active, &view);
        let pointed = cursor.and_then(|cell| fleet.ship_in(Cells::only(cell)));
        match pointed.or_else(|| fleet.find(view.last_placed?)) {
            Some(placement) => self.pick_up(placement),
            None => self.act(Action::Remove(self.aim.ship), ""),
        }
    }

    pub(super) fn pick_up(&mut self, Placement { ship, start, direction }: Placement) {
        self.act(Action::Remove(ship), "");
        if self.flow.view().phase == Phase::Placing {
            self.aim = Aim { cell: start, shown: true, ship, direction };
        }
    }

    /// `typed` is the move in words, for a refusal to quote.
    pub(super) fn act(&mut self, action: Action, typed: &str) {
        match self.flow.act(action) {
            Ok(events) => self.report(&events),
            Err(why) => self.notices = vec![wording::refusal(&why.into(), typed)],
        }
    }

    fn report(&mut self, events: &[Event]) {
        let view = self.flow.view();
        self.other_sea = false;
        self.notices = events.iter().map(|&event| wording::event(event, &view)).collect();
        match *events {
            // A cursor that stayed would give away where the last ship was placed.
            [Event::PlacingBegan(_) | Event::BattleBegan { .. }] => self.aim = Aim::HIDDEN,
            [.., Event::FleetReady] => {
                // A whole fleet's placements would not fit, and can be seen on the sea.
                self.notices = vec![wording::event(Event::FleetReady, &view)];
                self.aim.shown = false;
            }
            // A shot with no reply hands the keyboard to the other person, whose aim returns.
            [Event::Fired(..)] => {
                let last_shot = view.sea(view.active.other()).shots().last();
                let cell = last_shot.map_or(Aim::HIDDEN.cell, |shot| shot.cell);
                self.aim = Aim { cell, ..Aim::HIDDEN };
            }
            [.., Event::Ended { .. }] => {
                // The result is drawn from the view, so that no later notice replaces it.
                let result = self.notices.pop();
                let mut lines = self.notices.clone();
                lines.push(wording::summary(&view));
                lines.extend(wording::score(&view));
                lines.extend(result);
                self.last_result = lines.into_iter().map(|notice| notice.text).collect();
            }
            _ => {}
        }
    }
}
