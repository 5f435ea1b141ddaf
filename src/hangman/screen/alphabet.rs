//! The alphabet, which shows what has been tried. A click on a letter guesses it.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::big_letters::{Glyph, SMALLEST};
use super::pixels::paint;
use super::state::{Button, Request};
use crate::hangman::game::round::{Board, Verdict};
use crate::terminal::widgets::{centred, take_left, take_top};
use crate::terminal::{Buttons, Tone};

const LETTERS_IN_ROW: usize = 9;
/// A big letter with room for a line under it.
const BIG_KEY: Size = Size::new(SMALLEST.width + 1, SMALLEST.height + 1);

pub(super) struct AlphabetPanel<'a> {
    pub(super) board: &'a Board,
    pub(super) takes_clicks: bool,
}

impl AlphabetPanel<'_> {
    /// The rows that it takes in ordinary letters.
    pub(super) fn rows(&self) -> usize {
        self.board.keys().len().div_ceil(LETTERS_IN_ROW)
    }

    /// `[a]` is in the word and `-b-` is not, so colour is never the only cue.
    pub(super) fn draw(&self, frame: &mut Frame, mut area: Rect, buttons: &mut Buttons<Button>) {
        let gap = usize::from(usize::from(area.width) >= 4 * LETTERS_IN_ROW);
        for letters in self.board.keys().chunks(LETTERS_IN_ROW) {
            let mut row = take_top(&mut area, 1);
            for &letter in letters {
                let key = Span::from(match self.verdict(letter) {
                    Some(Verdict::Right) => Tone::Good.on(format!("[{letter}]")),
                    Some(Verdict::Wrong) => Tone::Bad.on(format!("-{letter}-")),
                    None => Tone::Plain.on(format!(" {letter} ")),
                });
                let place = take_left(&mut row, key.width());
                take_left(&mut row, gap);
                frame.render_widget(key, place);
                self.add_button(buttons, place, letter);
            }
        }
    }

    /// In big letters, a right one is underlined and a wrong one is struck through.
    ///
    /// Does nothing, and says so, if they do not fit or the font lacks one.
    pub(super) fn draw_big(
        &self,
        frame: &mut Frame,
        area: Rect,
        buttons: &mut Buttons<Button>,
    ) -> bool {
        let keys = self.board.keys().into_iter().map(|letter| Some((letter, Glyph::of(letter)?)));
        let Some(keys) = keys.collect::<Option<Vec<_>>>() else { return false };
        let count = u16::try_from(keys.len()).unwrap_or(u16::MAX);
        let rows = count.div_ceil((area.width / BIG_KEY.width).max(1)).max(1);
        if rows > area.height / BIG_KEY.height {
            return false;
        }
        let columns = count.div_ceil(rows).max(1);
        let grid = centred(area, columns * BIG_KEY.width, rows * BIG_KEY.height);
        for (index, (letter, glyph)) in (0..).zip(keys) {
            let x = grid.x + index % columns * BIG_KEY.width;
            let y = grid.y + index / columns * BIG_KEY.height;
            let place = Rect::new(x, y, SMALLEST.width, BIG_KEY.height);
            let (tone, line) = match self.verdict(letter) {
                Some(Verdict::Right) => (Tone::Good, Some(8)),
                Some(Verdict::Wrong) => (Tone::Bad, Some(4)),
                None => (Tone::Plain, None),
            };
            paint(frame, place, |x, y| (line == Some(y) || glyph.has_pixel(x, y)).then_some(tone));
            self.add_button(buttons, place, letter);
        }
        true
    }

    fn verdict(&self, letter: char) -> Option<Verdict> {
        let right = self.board.right.letters.contains(&letter).then_some(Verdict::Right);
        right.or(self.board.wrong.letters.contains(&letter).then_some(Verdict::Wrong))
    }

    fn add_button(&self, buttons: &mut Buttons<Button>, place: Rect, letter: char) {
        if self.takes_clicks {
            buttons.add(place, Button::Ask(Request::Type(letter.to_string())));
        }
    }
}
