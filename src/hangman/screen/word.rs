//! The word: in big letters where there is room, and otherwise in ordinary ones.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::{Line, Span};

use super::big_letters::{BigText, Glyph};
use super::scroll::Scrolled;
use super::state::Button;
use crate::hangman::game::Word;
use crate::hangman::game::round::{Board, Guess, Outcome, Round, Slot};
use crate::hangman::wording;
use crate::terminal::widgets::{Scale, take_bottom};
use crate::terminal::{Buttons, Tone};

pub(super) struct WordPanel<'a> {
    pub(super) board: &'a Board,
    /// The word of a round that is over. Big letters fill it in, for those who cannot read the news.
    pub(super) solution: Option<&'a Word>,
    /// Whether each position is numbered, for `--reverse`.
    pub(super) is_numbered: bool,
}

impl WordPanel<'_> {
    /// Draws the word at the bottom of `area`, and says whether it has to scroll.
    pub(super) fn draw(
        &self,
        frame: &mut Frame,
        area: &mut Rect,
        scroll: &mut usize,
        buttons: &mut Buttons<Button>,
    ) -> bool {
        let scale = Scale::of(frame.area());
        let picture_rows = match scale {
            Scale::Compact => 6,
            Scale::Roomy => 13,
            Scale::Large => 3 * area.height / 4 - 2,
        };
        let room = Size::new(area.width, area.height.saturating_sub(picture_rows).max(1));
        if scale > Scale::Compact && self.draw_big(frame, area, room) {
            *scroll = 0;
            return false;
        }
        take_bottom(area, usize::from(scale == Scale::Large));
        let word = Tone::Strong.on(wording::masked_word(&self.board.written));
        let text = Scrolled::new(&[word], room.width, room.height.into());
        let scrolls = text.scrolls();
        if self.is_numbered && text.height() == 1 && room.height > 1 {
            let digits = (1..=self.board.slots.len()).map(|position| (position % 10).to_string());
            let ruler = Tone::Accent.on(digits.collect::<Vec<_>>().join(" "));
            frame.render_widget(Line::from(Span::from(ruler)).centered(), take_bottom(area, 1));
        }
        let place = take_bottom(area, text.height());
        text.draw(frame, place, Alignment::Center, scroll, buttons);
        take_bottom(area, usize::from(scale == Scale::Large));
        scrolls
    }

    /// Does nothing, and says so, if the word does not fit in `room` or the font lacks a letter.
    fn draw_big(&self, frame: &mut Frame, area: &mut Rect, mut room: Size) -> bool {
        let glyph = |slot: &Slot| match slot {
            Slot::Hidden => Some(Glyph::BLANK),
            Slot::Shown(written) => Glyph::of(written.parse().ok()?),
        };
        let solved = self.solution.map(solved_slots);
        let slots = solved.as_ref().unwrap_or(&self.board.written);
        let glyphs: Option<Vec<Glyph>> = slots.iter().map(glyph).collect();
        room.height = room.height.saturating_sub(1 + u16::from(self.is_numbered));
        let Some(text) = glyphs.and_then(|glyphs| BigText::fit(&glyphs, room)) else {
            return false;
        };
        take_bottom(area, self.is_numbered.into());
        let is_won = self.board.outcome() == Some(Outcome::Won);
        let tone = if is_won { Tone::Good } else { Tone::Strong };
        let places = text.draw(frame, take_bottom(area, text.height()), tone);
        for (position, place) in (1_usize..).zip(places).filter(|_| self.is_numbered) {
            let number = Line::from(Span::from(Tone::Accent.on(position.to_string()))).centered();
            let under = Rect { y: place.bottom(), width: place.width * 3 / 4, height: 1, ..place };
            frame.render_widget(number, under);
        }
        take_bottom(area, 1);
        true
    }
}

fn solved_slots(word: &Word) -> Vec<Slot> {
    let mut round = Round::new(word.clone(), 1);
    // The word itself is never a foul.
    let _ = round.guess(Guess::Word(word.clone()));
    round.board().written.clone()
}
