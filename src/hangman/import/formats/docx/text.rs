//! The text of a paragraph, as a reader sees it.

use super::styles::{Kind, Style, Styles, is_on};
use crate::hangman::import::formats::emphasis::CHANGE;
use crate::hangman::import::formats::xml::Element;

/// Word puts one of these in the font Wingdings or Symbol for `-->` and `==>`.
const ARROWS: [char; 6] = ['\u{f0e0}', '\u{f0e8}', '\u{f0f0}', '\u{f0f3}', '\u{f0ae}', '\u{f0de}'];

/// The paragraph that is being read. A word is often split across its runs.
#[derive(Default)]
pub struct Paragraph {
    /// With a [`CHANGE`] where bold or italics begin or end.
    text: String,
    style: Style,
    run: Run,
    /// That of the last text.
    emphasis: Emphasis,
    is_in_text: bool,
    is_in_settings: bool,
    /// Whether its mark is deleted or hidden, so that the next paragraph goes on from it.
    runs_on: bool,
}

#[derive(Clone, Copy, Default)]
struct Run {
    emphasis: Emphasis,
    is_hidden: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Emphasis {
    is_bold: bool,
    is_italic: bool,
}

impl Paragraph {
    /// Gives the text that the element stands for, if any.
    pub fn start(&mut self, element: &Element, styles: &Styles) -> Option<char> {
        match element.name() {
            "t" => self.is_in_text = true,
            "pPr" => self.is_in_settings = true,
            "pStyle" => self.style = styles.named_by(element),
            "numPr" if self.style.kind == Kind::Paragraph => self.style.kind = Kind::Item,
            "del" | "moveFrom" if self.is_in_settings => self.runs_on = true,
            "vanish" if self.is_in_settings => self.runs_on = is_on(element),
            _ if self.is_in_settings => {}
            "r" => self.run = Run { is_hidden: self.style.is_hidden, ..Run::default() },
            "rStyle" => self.run.is_hidden |= styles.named_by(element).is_hidden,
            "vanish" => self.run.is_hidden = is_on(element),
            "b" => self.run.emphasis.is_bold = is_on(element),
            "i" => self.run.emphasis.is_italic = is_on(element),
            "tab" | "ptab" => return Some('\t'),
            "br" | "cr" => return Some('\n'),
            "noBreakHyphen" => return Some('-'),
            "sym" => return Some(symbol(element)),
            _ => {}
        }
        None
    }

    pub fn end(&mut self, name: &str) {
        match name {
            "t" => self.is_in_text = false,
            "pPr" => self.is_in_settings = false,
            _ => {}
        }
    }

    pub fn is_in_text(&self) -> bool {
        self.is_in_text
    }

    pub fn add(&mut self, text: &str) {
        if self.run.is_hidden {
            return;
        }
        if self.run.emphasis != self.emphasis && !text.trim().is_empty() {
            self.emphasis = self.run.emphasis;
            self.text.push(CHANGE);
        }
        self.text.extend(text.chars().map(|c| if ARROWS.contains(&c) { '→' } else { c }));
    }

    /// Its text and its kind, unless it goes on in the next.
    pub fn finish(&mut self) -> Option<(String, Kind)> {
        let Self { text, style, emphasis, runs_on, .. } = std::mem::take(self);
        if runs_on {
            *self = Self { text, emphasis, ..Self::default() };
            return None;
        }
        Some((text, style.kind))
    }

    /// What a paragraph that never ended holds.
    pub fn take_text(&mut self) -> String {
        std::mem::take(self).text
    }
}

/// Any picture but an arrow only keeps two words apart.
fn symbol(element: &Element) -> char {
    let code = element.attribute("char").and_then(|code| u32::from_str_radix(&code, 16).ok());
    let is_picture_font =
        matches!(element.attribute("font").as_deref(), Some("Wingdings" | "Symbol"));
    let code = code.map(|code| if is_picture_font { code | 0xf000 } else { code });
    let is_known = |c: &char| ARROWS.contains(c) || !('\u{f000}'..='\u{f0ff}').contains(c);
    code.and_then(char::from_u32).filter(is_known).unwrap_or(' ')
}
