//! Words and letters: what counts as one letter, and which text can be played at all.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

/// How many letters a word may have.
pub(super) const LENGTHS: RangeInclusive<usize> = 2..=999;

/// Why a text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unplayable {
    Holds(char),
    Length(usize),
}

/// A playable word or phrase, in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Word {
    text: String,
}

/// One place in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Glyph<'a> {
    /// As it is written, accents included.
    pub(super) written: &'a str,
    /// The guess that reveals it. A space, hyphen or apostrophe needs none.
    pub(super) letter: Option<char>,
}

impl Word {
    pub(super) fn parse(raw: &str) -> Result<Self, Unplayable> {
        let text = tidy(raw)?;
        match length(&text) {
            length if LENGTHS.contains(&length) => Ok(Self { text }),
            length => Err(Unplayable::Length(length)),
        }
    }

    /// A word from text that is known to be tidy, such as that of a word list.
    pub(super) fn from_tidy(text: &str) -> Self {
        Self { text: text.to_owned() }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.text
    }
}

/// Lower case, composed accents, single spaces, and plain hyphens and apostrophes.
pub(super) fn tidy(raw: &str) -> Result<String, Unplayable> {
    if raw.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Ok(raw.to_ascii_lowercase());
    }
    let mut text = String::with_capacity(raw.len());
    for c in raw.to_lowercase().nfc() {
        match c {
            '\'' | '’' | '‘' | 'ʼ' | '´' | '`' if !text.ends_with('\'') => text.push('\''),
            '-' | '\u{2010}'..='\u{2014}' => text.push('-'),
            _ if is_invisible(c) => {}
            _ if c.is_whitespace() => {
                text.extend((!text.is_empty() && !text.ends_with(' ')).then_some(' '));
            }
            _ if is_letter(c) && c != 'ʼ' => text.push(c),
            _ if is_combining_mark(c) && text.ends_with(|last| !is_separator(last)) => text.push(c),
            _ => return Err(Unplayable::Holds(c)),
        }
    }
    text.truncate(text.trim_end().len());
    Ok(text)
}

/// Soft hyphens, zero-width spaces and direction marks, which come with text copied from a page.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ' ' | '-' | '\'')
}

#[inline]
fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic() || !c.is_ascii() && c.is_alphabetic() && !is_combining_mark(c)
}

/// The number of letters in tidy text.
pub(super) fn length(text: &str) -> usize {
    text.chars().filter(|&c| is_letter(c)).count()
}

/// The guesses that spell tidy text.
pub(super) fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| is_letter(c)).map(base_letter)
}

/// The places of tidy text.
pub(super) fn glyphs(mut text: &str) -> impl Iterator<Item = Glyph<'_>> {
    std::iter::from_fn(move || {
        let first = text.chars().next()?;
        let rest = text[first.len_utf8()..].trim_start_matches(is_combining_mark);
        let written = &text[..text.len() - rest.len()];
        text = rest;
        Some(Glyph { written, letter: is_letter(first).then(|| base_letter(first)) })
    })
}

/// A letter without its accents.
fn base_letter(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    let (mut base, mut only_accents) = (None, true);
    decompose_canonical(letter, |part| match base {
        None => base = Some(part),
        Some(_) => only_accents &= is_combining_mark(part),
    });
    // A Korean syllable comes apart too, but into letters, and is guessed whole.
    match base.filter(|_| only_accents).unwrap_or(letter) {
        'ς' => 'σ',
        // Turkish capitals cannot tell the two apart.
        'ı' => 'i',
        base => base,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn guesses(raw: &str) -> String {
        letters(Word::parse(raw).unwrap().as_str()).collect()
    }

    #[test]
    fn typing_differences_are_tidied_away() {
        assert_eq!(tidy(" Jack\u{2011}o’\u{a0} Lan\u{ad}tern ").unwrap(), "jack-o' lantern");
        assert_eq!(tidy("CAFE\u{301}").unwrap(), "café");
    }

    #[test]
    fn each_written_letter_is_one_guess() {
        assert_eq!(guesses("Crème-brûlée"), "cremebrulee");
        assert_eq!(guesses("İzmir ılık"), "izmirilik");
        assert_eq!(guesses("ΟΔΌΣ"), "οδοσ");
        assert_eq!(guesses("한글"), "한글");
    }

    #[test]
    fn an_accent_stays_with_its_letter() {
        let places: Vec<_> =
            glyphs("i\u{307}-é").map(|glyph| (glyph.written, glyph.letter)).collect();
        assert_eq!(places, [("i\u{307}", Some('i')), ("-", None), ("é", Some('e'))]);
    }

    #[test]
    fn unplayable_text_names_its_fault() {
        assert_eq!(Word::parse("r2d2"), Err(Unplayable::Holds('2')));
        assert_eq!(Word::parse("a \u{301}b"), Err(Unplayable::Holds('\u{301}')));
        assert_eq!(Word::parse("```csv"), Err(Unplayable::Holds('`')));
        assert_eq!(Word::parse("a-"), Err(Unplayable::Length(1)));
        assert_eq!(Word::parse(&"a".repeat(1000)), Err(Unplayable::Length(1000)));
        assert!(Word::parse(&"a".repeat(999)).is_ok());
    }
}
