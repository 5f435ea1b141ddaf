//! Capitals that are five pixels high, for text that is too long for the big letters.
//!
//! `small_font.txt` has a line of characters, and then five lines with their pictures.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use unicode_normalization::UnicodeNormalization;

use super::pixels::paint;
use crate::terminal::Tone;
use crate::terminal::widgets::centred;

const FONT: &str = include_str!("small_font.txt");
const LETTER_HEIGHT: usize = 5;
/// Above a letter there is a pixel for its accent and a gap, and below it one for a cedilla.
const TOP: usize = 2;
const BELOW: u8 = 1 << (TOP + LETTER_HEIGHT);
const SPACE: [u8; 2] = [0; 2];

/// Columns of eight pixels, with the lowest bit at the top.
type Columns = Vec<u8>;

/// Text in small capitals, broken at its spaces into rows.
pub struct SmallText {
    rows: Vec<Columns>,
    /// The width of a pixel, in cells.
    zoom: u16,
}

impl SmallText {
    /// `None` if the font lacks a character, or the text does not fit in `room`.
    pub fn fit(text: &str, room: Size, zoom: u16) -> Option<Self> {
        let most = usize::from(room.width / zoom);
        let mut rows: Vec<Columns> = Vec::new();
        for word in text.split_whitespace() {
            let word = columns(word).filter(|word| word.len() <= most)?;
            match rows.last_mut() {
                Some(row) if row.len() + SPACE.len() + word.len() <= most => {
                    row.extend(SPACE.into_iter().chain(word));
                }
                _ => rows.push(word),
            }
        }
        let text = Self { rows, zoom };
        (text.size().height <= room.height).then_some(text)
    }

    pub fn size(&self) -> Size {
        let cells =
            |count: usize| u16::try_from(count).unwrap_or(u16::MAX).saturating_mul(self.zoom);
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        Size::new(cells(width), cells(self.rows.iter().map(|row| usize::from(height(row))).sum()))
    }

    /// Draws each row in the middle of `area`'s width.
    pub fn draw(&self, frame: &mut Frame, mut area: Rect, tone: Tone) {
        for row in &self.rows {
            let width = u16::try_from(row.len()).unwrap_or(u16::MAX).saturating_mul(self.zoom);
            let rows = height(row) * self.zoom;
            let skipped = if has_accents(row) { 0 } else { 2 };
            let row_area = centred(Rect { height: rows.min(area.height), ..area }, width, rows);
            paint(frame, row_area, |x, y| {
                let column = row[usize::from(x / self.zoom)];
                (column >> (skipped + y / self.zoom) & 1 == 1).then_some(tone)
            });
            area.y += row_area.height;
            area.height -= row_area.height;
        }
    }
}

/// In cells. A row without accents needs no room for them.
fn height(row: &[u8]) -> u16 {
    if has_accents(row) { 4 } else { 3 }
}

fn has_accents(row: &[u8]) -> bool {
    row.iter().any(|column| column & 1 == 1)
}

/// A word, with a gap after each letter.
fn columns(word: &str) -> Option<Columns> {
    let mut columns = Columns::new();
    let mut start = 0;
    for c in word.to_uppercase().nfkd() {
        // The last letter, without its gap.
        let last = columns.len().saturating_sub(2);
        let middle = usize::midpoint(start, last);
        let (from, to, pixel) = match c {
            '\u{300}' => (start, middle, 1),
            '\u{301}' => (last.saturating_sub(1), last, 1),
            '\u{302}' | '\u{303}' => (start, last, 1),
            '\u{327}' => (middle, middle, BELOW),
            '\u{308}' => {
                *columns.get_mut(start)? |= 1;
                (last, last, 1)
            }
            _ => {
                start = columns.len();
                columns.extend(letter(c)?.into_iter().chain([0]));
                continue;
            }
        };
        for column in columns.get_mut(from..=to)? {
            *column |= pixel;
        }
    }
    Some(columns)
}

fn letter(c: char) -> Option<Columns> {
    let c = match c {
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '–' | '—' => '-',
        other => other,
    };
    let lines: Vec<&str> = FONT.lines().collect();
    lines.chunks(1 + LETTER_HEIGHT).find_map(|block| {
        let index = block[0].split_whitespace().position(|name| name.starts_with(c))?;
        let mut columns = Columns::new();
        for (y, line) in block[1..].iter().enumerate() {
            let pixels = line.split(' ').nth(index)?;
            columns.resize(pixels.len(), 0);
            for (column, pixel) in columns.iter_mut().zip(pixels.chars()) {
                *column |= u8::from(pixel == '#') << (TOP + y);
            }
        }
        Some(columns)
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::hangman::words::{Entry, Language};

    #[test]
    fn no_two_characters_look_the_same() {
        let text = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ÄÖÜÑÇÁÀÂÉÈÊËŒ.,:;!?¡¿'\"-_()/";
        let pictures: HashSet<_> = text.chars().map(|c| columns(&c.to_string()).unwrap()).collect();
        assert_eq!(pictures.len(), text.chars().count());
        assert!(columns("кот").is_none() && columns("\u{301}").is_none());
    }

    #[test]
    fn every_built_in_clue_fits_under_the_word_on_a_projector() {
        for code in Language::built_in() {
            let list = Language::of(code).unwrap().words().unwrap();
            let clues = || list.entries().iter().map(Entry::clue);
            let characters: HashSet<char> = clues().flat_map(str::chars).collect();
            let missing = characters
                .iter()
                .filter(|c| !c.is_whitespace() && columns(&c.to_string()).is_none());
            assert_eq!(missing.collect::<String>(), "", "{code}");
            let longest = clues().max_by_key(|clue| clue.len()).unwrap();
            assert!(SmallText::fit(longest, Size::new(156, 12), 1).is_some(), "{longest}");
        }
    }
}
