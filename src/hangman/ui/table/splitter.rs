//! Choosing where to split a column, while the table above shows the result.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::action::Action;
use super::reading::{Correction, Places};
use crate::hangman::import::Sheet;
use crate::i18n::{msg, printable};
use crate::terminal::widgets::{take_bottom, take_left, take_top};
use crate::terminal::{Arrow, Buttons, Field, Input, Tone};

/// How many cells the signs are taken from.
const SAMPLE: usize = 1000;
/// As many as the smallest screen has room for.
const MOST_SIGNS: usize = 7;
/// Their parts are also found inside a word or a phrase.
const LONG_SIGNS: [&str; 3] = [" - ", "->", "  "];

pub struct Splitter {
    cells: Vec<String>,
    /// Those that the column has, the most likely first.
    signs: Vec<String>,
    chosen: usize,
    /// A sign that is typed here counts in place of the chosen one.
    typed: Field,
    /// `None` until the player has chosen.
    places: Option<Places>,
}

impl Splitter {
    pub fn new(sheet: &Sheet, column: usize) -> Self {
        let rows = sheet.table.rows().skip(sheet.layout.header_rows).take(SAMPLE);
        let cells: Vec<String> = rows.map(|row| row.cell(column).to_owned()).collect();
        Self { signs: signs_of(&cells), cells, chosen: 0, typed: Field::default(), places: None }
    }

    /// `None` while there is no sign to split at.
    pub fn correction(&self) -> Option<Correction> {
        Some(Correction::Split { sign: self.sign()?.to_owned(), places: self.places() })
    }

    pub fn edit(&mut self, input: &Input) {
        match input {
            Input::Arrow(Arrow::Left) => self.choose(self.chosen.saturating_sub(1)),
            Input::Arrow(Arrow::Right) => self.choose(self.chosen + 1),
            Input::Tab => {
                self.places = Some(match self.places() {
                    Places::First => Places::Each,
                    Places::Each => Places::Last,
                    Places::Last => Places::Rows,
                    Places::Rows => Places::First,
                });
            }
            _ => _ = self.typed.edit(input),
        }
    }

    pub fn choose(&mut self, sign: usize) {
        self.chosen = sign.min(self.signs.len().saturating_sub(1));
        self.typed = Field::default();
    }

    fn sign(&self) -> Option<&str> {
        let typed = Some(self.typed.text()).filter(|typed| !typed.is_empty());
        typed.or_else(|| self.signs.get(self.chosen).map(String::as_str))
    }

    /// A sign that is as often in one cell as in another separates columns. Any other may be
    /// part of the clue after its first place.
    fn places(&self) -> Places {
        self.places.unwrap_or_else(|| {
            let count = |cell: &String| Some(cell.matches(self.sign()?).count());
            let counts: BTreeSet<usize> = self.cells.iter().filter_map(count).collect();
            let is_regular = counts.len() == 1 && counts.first() > Some(&1);
            if is_regular { Places::Each } else { Places::First }
        })
    }

    pub fn draw(&self, frame: &mut Frame, mut area: Rect, buttons: &mut Buttons<Action>) {
        let key = |hint, input| (hint, Some(Action::Key(input)));
        let last = [
            key(msg!("hangman-edit-key-done"), Input::Enter),
            key(msg!("hangman-table-key-back"), Input::Escape),
        ];
        buttons.draw_keys(frame, take_bottom(&mut area, 1), last);
        let places = match self.places() {
            Places::First => msg!("hangman-split-key-first"),
            Places::Each => msg!("hangman-split-key-each"),
            Places::Last => msg!("hangman-split-key-last"),
            Places::Rows => msg!("hangman-split-key-rows"),
        };
        let hints = [(msg!("hangman-split-key-sign"), None), key(places, Input::Tab)];
        buttons.draw_keys(frame, take_bottom(&mut area, 1), hints);
        self.typed.draw(frame, take_top(&mut area, 1), &msg!("hangman-split-ask"));
        for (index, sign) in self.signs.iter().enumerate() {
            let is_chosen = index == self.chosen && self.typed.is_empty();
            let (label, style) = (label(sign), Tone::Accent.style());
            let label = if is_chosen {
                Span::styled(format!("[{label}]"), style.reversed())
            } else {
                Span::styled(format!(" {label} "), style)
            };
            let place = take_left(&mut area, label.width());
            frame.render_widget(label, place);
            buttons.add(place, Action::Sign(index));
        }
    }
}

/// What is in the most cells comes first, and then what is nearest their start. But a sign that
/// ordinary phrases have, too, comes after the others.
fn signs_of(cells: &[String]) -> Vec<String> {
    let mut found: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
    for cell in cells {
        let is_sign = |c: char| !c.is_alphanumeric() && !")]}）".contains(c);
        let signs: BTreeSet<&str> = cell.matches(is_sign).chain(LONG_SIGNS).collect();
        for sign in signs {
            if let Some(place) = cell.find(sign).filter(|&place| place > 0) {
                found.entry(sign).or_default().push(place);
            }
        }
    }
    let mut found = Vec::from_iter(found);
    found.sort_by_cached_key(|(sign, places)| {
        let is_in_phrases = [" ", "-", "'", "’", ".", "!", "?"].contains(sign);
        (is_in_phrases, Reverse(places.len()), places.iter().sum::<usize>())
    });
    // A space is never pushed out by rarer signs, since it is the last resort.
    let has_space = found.iter().any(|(sign, _)| *sign == " ");
    let others = found.into_iter().map(|(sign, _)| sign).filter(|sign| *sign != " ");
    others.take(MOST_SIGNS - 1).chain(has_space.then_some(" ")).map(str::to_owned).collect()
}

fn label(sign: &str) -> String {
    match sign {
        " " => msg!("hangman-table-space"),
        "  " => msg!("hangman-table-gaps"),
        "\x0b" => msg!("hangman-table-line-end"),
        _ => printable(sign),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sign_that_most_cells_have_is_offered_first_and_a_space_last() {
        let cells = ["ice-cream ~ cold, sweet", "sea lion ~ it swims", "ox (m) ~ strong"];
        assert_eq!(signs_of(&cells.map(str::to_owned)), ["~", "(", ",", "-", " "]);
    }
}
