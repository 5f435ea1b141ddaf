//! The alphabet, which shows what has been tried. A click on a letter guesses or types it.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::pixels::paint;
use super::small_font::SmallText;
use super::state::{Button, Request};
use crate::hangman::game::{Board, Verdict};
use crate::terminal::widgets::{centred, take_bottom, take_left, take_top};
use crate::terminal::{Buttons, Input, Tone};

const LETTERS_IN_ROW: usize = 9;
/// A small capital, with room for an accent over it and a line under it.
const KEY: Size = Size::new(6, 5);

pub struct AlphabetPanel<'a> {
    pub board: &'a Board,
    pub keys: Vec<char>,
    /// What a click does. With `None`, the keys are only shown.
    pub click: Option<Click>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Click {
    Guesses,
    /// It adds to a word that is being spelled.
    Types,
}

impl AlphabetPanel<'_> {
    /// The rows that it takes in ordinary letters.
    pub fn rows(&self) -> usize {
        self.keys.len().div_ceil(LETTERS_IN_ROW)
    }

    /// `[a]` is in the word and `-b-` is not, so colour is never the only cue.
    pub fn draw(&self, frame: &mut Frame, mut area: Rect, buttons: &mut Buttons<Button>) {
        let gap = usize::from(usize::from(area.width) >= 4 * LETTERS_IN_ROW);
        for letters in self.keys.chunks(LETTERS_IN_ROW) {
            let mut row = take_top(&mut area, 1);
            for &letter in letters {
                let key = Span::from(match self.verdict(letter) {
                    Some(Verdict::Right) => Tone::Good.on(format!("[{letter}]")),
                    Some(Verdict::Wrong) => Tone::Bad.on(format!("-{letter}-")),
                    None if letter == ' ' => Tone::Plain.on(" ␣ ".to_owned()),
                    None => Tone::Plain.on(format!(" {letter} ")),
                });
                let key_area = take_left(&mut row, key.width());
                take_left(&mut row, gap);
                frame.render_widget(key, key_area);
                self.add_button(buttons, key_area, letter);
            }
        }
    }

    /// In small capitals if they fit and the font has them all, and otherwise in ordinary letters.
    pub fn draw_largest(&self, frame: &mut Frame, area: Rect, buttons: &mut Buttons<Button>) {
        let letters = self.keys.clone();
        let label = |letter: char| if letter == ' ' { '_' } else { letter };
        let capital = |letter: &char| SmallText::fit(&label(*letter).to_string(), KEY, 1);
        let capitals: Option<Vec<SmallText>> = letters.iter().map(capital).collect();
        let count = u16::try_from(letters.len()).unwrap_or(u16::MAX);
        let rows = count.div_ceil((area.width / KEY.width).max(1)).max(1);
        let Some(capitals) = capitals.filter(|_| rows <= area.height / KEY.height) else {
            let rows = u16::try_from(self.rows()).unwrap_or(area.height);
            return self.draw(frame, centred(area, 36, rows), buttons);
        };
        let columns = count.div_ceil(rows).max(1);
        let grid = centred(area, columns * KEY.width, rows * KEY.height);
        for (index, (letter, capital)) in (0..).zip(letters.into_iter().zip(capitals)) {
            let x = grid.x + index % columns * KEY.width;
            let y = grid.y + index / columns * KEY.height;
            let key = Rect::new(x, y, KEY.width, KEY.height);
            self.draw_capital(frame, key, letter, &capital);
            self.add_button(buttons, key, letter);
        }
    }

    /// A right letter is underlined, and a wrong one gives way to a dash.
    fn draw_capital(&self, frame: &mut Frame, mut key: Rect, letter: char, capital: &SmallText) {
        let underline = take_bottom(&mut key, 1);
        let letter_area = take_bottom(&mut key, capital.size().height.into());
        let line = |frame: &mut Frame, row: Rect, tone| {
            paint(frame, centred(row, 5, 1), |_, y| (y == 0).then_some(tone));
        };
        match self.verdict(letter) {
            None => capital.draw(frame, letter_area, Tone::Plain),
            Some(Verdict::Wrong) => line(frame, letter_area, Tone::Bad),
            Some(Verdict::Right) => {
                capital.draw(frame, letter_area, Tone::Good);
                line(frame, underline, Tone::Good);
            }
        }
    }

    fn verdict(&self, letter: char) -> Option<Verdict> {
        if self.click == Some(Click::Types) {
            return None;
        }
        let right = self.board.right.letters.contains(&letter).then_some(Verdict::Right);
        right.or(self.board.wrong.letters.contains(&letter).then_some(Verdict::Wrong))
    }

    fn add_button(&self, buttons: &mut Buttons<Button>, key_area: Rect, letter: char) {
        let button = match self.click {
            Some(Click::Guesses) => Button::Ask(Request::Type(letter.to_string())),
            Some(Click::Types) => Button::Press(Input::Char(letter)),
            None => return,
        };
        buttons.add(key_area, button);
    }
}
