//! Block letters that can be read from the back of a room.

use font8x8::{BASIC_FONTS, GREEK_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::Frame;
use ratatui::layout::{Rect, Size};

use super::pixels::paint;
use crate::terminal::Tone;
use crate::terminal::widgets::centred;

/// The cells that one letter takes, from the largest to the smallest.
const SIZES: [Size; 5] =
    [Size::new(24, 12), Size::new(16, 8), Size::new(12, 8), Size::new(8, 8), SMALLEST];
pub const SMALLEST: Size = Size::new(8, 4);

/// Eight rows of eight pixels. The lowest bit is on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph([u8; 8]);

impl Glyph {
    pub const BLANK: Self = Self([0, 0, 0, 0, 0, 0, 0, 0x3f]);
    pub const HEART: Self = Self([0x36, 0x7f, 0x7f, 0x3e, 0x1c, 0x08, 0, 0]);
    pub const DOT: Self = Self([0, 0, 0x08, 0x08, 0, 0, 0, 0]);
    const SPACE: Self = Self([0; 8]);

    /// `None` if the font lacks the character.
    pub fn of(c: char) -> Option<Self> {
        BASIC_FONTS.get(c).or_else(|| LATIN_FONTS.get(c)).or_else(|| GREEK_FONTS.get(c)).map(Self)
    }

    /// Draws the glyph, stretched to fill `letter_area`.
    fn draw(self, frame: &mut Frame, letter_area: Rect, tone: Tone) {
        paint(frame, letter_area, |x, y| {
            self.has_pixel(x * 8 / letter_area.width, y * 4 / letter_area.height).then_some(tone)
        });
    }

    fn has_pixel(self, x: u16, y: u16) -> bool {
        self.0.get(usize::from(y)).is_some_and(|row| row >> x & 1 == 1)
    }
}

/// Text in big letters, broken at its spaces into rows that fit.
#[derive(Debug)]
pub struct BigText {
    rows: Vec<Vec<Glyph>>,
    letter: Size,
}

impl BigText {
    /// The largest letters with which `glyphs` fit in `room`, if any do.
    pub fn fit(glyphs: &[Glyph], room: Size) -> Option<Self> {
        SIZES.into_iter().find_map(|letter| {
            let per_row = usize::from(room.width / letter.width);
            let mut rows: Vec<Vec<Glyph>> = Vec::new();
            for word in glyphs.split(|&glyph| glyph == Glyph::SPACE) {
                match rows.last_mut() {
                    _ if word.len() > per_row => return None,
                    Some(row) if row.len() + word.len() < per_row => {
                        row.push(Glyph::SPACE);
                        row.extend(word);
                    }
                    _ => rows.push(word.to_vec()),
                }
            }
            let text = Self { rows, letter };
            (text.height() <= usize::from(room.height)).then_some(text)
        })
    }

    /// Like [`Self::fit`], and also `None` if the font lacks a character.
    pub fn fit_str(text: &str, room: Size) -> Option<Self> {
        Self::fit(&text.chars().map(Glyph::of).collect::<Option<Vec<_>>>()?, room)
    }

    /// The rows of cells that it takes. An empty one lies between two rows of letters.
    pub fn height(&self) -> usize {
        self.rows.len() * usize::from(self.letter.height + 1) - 1
    }

    /// Draws the text in the middle of `area`, and gives the area of each letter.
    pub fn draw(&self, frame: &mut Frame, area: Rect, tone: Tone) -> Vec<Rect> {
        let Size { width, height } = self.letter;
        let cells = |count| u16::try_from(count).unwrap_or(u16::MAX);
        let top = centred(area, area.width, cells(self.height())).y;
        let mut areas = Vec::new();
        for (row, y) in self.rows.iter().zip((top..).step_by(usize::from(height + 1))) {
            let left = centred(area, cells(row.len()) * width, height).x;
            for (glyph, x) in row.iter().zip((left..).step_by(width.into())) {
                let letter_area = Rect::new(x, y, width, height);
                glyph.draw(frame, letter_area, tone);
                areas.push(letter_area);
            }
        }
        areas
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fitted(text: &str, width: u16, height: u16) -> Option<(u16, usize)> {
        BigText::fit_str(text, Size::new(width, height))
            .map(|text| (text.letter.width, text.rows.len()))
    }

    #[test]
    fn letters_shrink_then_wrap_and_then_give_up() {
        assert_eq!(fitted("pineapple", 156, 9), Some((16, 1)));
        assert_eq!(fitted("grandmothers", 156, 9), Some((12, 1)));
        assert_eq!(fitted("a bird in the hand is worth two", 156, 9), Some((8, 2)));
        assert_eq!(fitted("internationalisation", 156, 9), None);
    }

    #[test]
    fn the_font_has_western_accents_but_not_every_alphabet() {
        assert!(fitted("¿ñßÄé?", 156, 9).is_some());
        assert_eq!(fitted("кот", 156, 9), None);
    }
}
