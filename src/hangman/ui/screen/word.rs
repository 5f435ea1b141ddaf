//! The word: in big letters where there is room, and otherwise in ordinary ones.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::{Line, Span};

use super::big_letters::{BigText, Glyph};
use super::state::Button;
use crate::hangman::game::{Board, Guess, Outcome, Round, Slot, Word};
use crate::hangman::ui::scroll::Scrolled;
use crate::hangman::wording;
use crate::terminal::widgets::{Scale, centred, take_bottom};
use crate::terminal::{Buttons, Tone};

/// On a large screen, the rows that are left for the picture and the teams.
pub const LEAST_PANEL_ROWS: u16 = 17;

pub struct WordPanel<'a> {
    pub board: &'a Board,
    /// The word of a round that is over. Big letters fill it in, for those who cannot read the news.
    pub solution: Option<&'a Word>,
    /// Whether each position is numbered, for `--reverse`.
    pub is_numbered: bool,
    /// Whether a click on a position chooses it.
    pub takes_clicks: bool,
}

impl WordPanel<'_> {
    /// Draws the word at the bottom of `area`, and says whether it has to scroll.
    pub fn draw(
        &self,
        frame: &mut Frame,
        area: &mut Rect,
        scroll: &mut usize,
        buttons: &mut Buttons<Button>,
    ) -> bool {
        let scale = Scale::of(frame.area());
        let picture_rows = match scale {
            Scale::Compact if self.is_numbered => 5,
            Scale::Compact => 6,
            Scale::Roomy => 13,
            Scale::Large => (3 * area.height / 4).saturating_sub(2).max(LEAST_PANEL_ROWS),
        };
        let room = Size::new(area.width, area.height.saturating_sub(picture_rows).max(1));
        if scale > Scale::Compact && self.draw_big(frame, area, room, buttons) {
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
        let word_area = take_bottom(area, text.height());
        if self.takes_clicks && word_area.height == 1 && !scrolls {
            // Each position is one letter and a space. Its number is in the row under it.
            let width = u16::try_from(2 * self.board.slots.len()).unwrap_or(u16::MAX) - 1;
            let left = centred(word_area, width, 1).x;
            for (position, x) in (1..=self.board.slots.len()).zip((left..).step_by(2)) {
                buttons.add(Rect::new(x, word_area.y, 2, 2), Button::Position(position));
            }
        }
        text.draw(frame, word_area, Alignment::Center, scroll, buttons);
        take_bottom(area, usize::from(scale == Scale::Large));
        scrolls
    }

    /// Does nothing, and says so, if the word does not fit in `room` or the font lacks a letter.
    fn draw_big(
        &self,
        frame: &mut Frame,
        area: &mut Rect,
        mut room: Size,
        buttons: &mut Buttons<Button>,
    ) -> bool {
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
        let letters = text.draw(frame, take_bottom(area, text.height()), tone);
        for (position, letter) in (1_usize..).zip(letters).filter(|_| self.is_numbered) {
            let number = Line::from(Span::from(Tone::Accent.on(position.to_string()))).centered();
            let under =
                Rect { y: letter.bottom(), width: letter.width * 3 / 4, height: 1, ..letter };
            frame.render_widget(number, under);
            if self.takes_clicks {
                buttons.add(letter.union(under), Button::Position(position));
            }
        }
        take_bottom(area, 1);
        true
    }
}

pub fn solved_slots(word: &Word) -> Vec<Slot> {
    let mut round = Round::new(word.clone(), 1);
    // The word itself is never an invalid guess.
    let _ = round.guess(Guess::Word(word.clone()));
    round.board().written.clone()
}
