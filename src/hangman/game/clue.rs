//! Keeping a clue from giving its word away.

use super::word::{self, Word};

/// Always this long, so that it tells nothing.
const BLANK: &str = "_____";
/// A word of this many letters is hidden before any ending too, as "walk" is in "walked".
const LONG_WORD: usize = 4;

/// `clue`, with a blank wherever it holds `word`. Capitals and folded accents do not count.
pub fn with_blanks(clue: &str, word: &Word) -> String {
    let mut safe = String::new();
    let mut rest = clue;
    let mut is_inside_word = false;
    while let Some(first) = rest.chars().next() {
        let found = if is_inside_word { None } else { after_word(rest, word) };
        if let Some(after) = found {
            safe.push_str(BLANK);
            rest = after;
        } else {
            safe.push(first);
            rest = &rest[first.len_utf8()..];
            is_inside_word = joins_letters(first);
        }
    }
    safe
}

/// What follows `word`, if `text` begins with it.
fn after_word<'a>(text: &'a str, word: &Word) -> Option<&'a str> {
    if !text.starts_with(word::is_letter) {
        return None;
    }
    let mut wanted = word.spelling().peekable();
    let mut rest = text;
    for glyph in word::glyphs(text) {
        if wanted.peek().is_none() {
            break;
        }
        let fits = match glyph.letter {
            Some(letter) => word.letters().spell(letter).all(|part| wanted.next() == Some(part)),
            None => word.is_phrase(),
        };
        if !fits {
            return None;
        }
        rest = &rest[glyph.text.len()..];
    }
    let ends_here = !rest.strip_prefix('s').unwrap_or(rest).starts_with(joins_letters);
    let is_whole = wanted.peek().is_none();
    (is_whole && (ends_here || word.length() >= LONG_WORD)).then_some(rest)
}

/// Scripts without capitals often have no spaces between words, so a word can start anywhere there.
fn joins_letters(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::testing::word;

    #[test]
    fn the_word_is_blanked_and_other_words_are_not() {
        for (text, clue, safe) in [
            ("uncle", "My uncle is kind.", "My _____ is kind."),
            ("café", "CAFE: a café", "_____: a _____"),
            ("walk", "She walked on the sidewalk", "She _____ed on the sidewalk"),
            ("cat", "Cats and cattle, a bobcat", "_____s and cattle, a bobcat"),
            ("ice cream", "An ice-cream, not ice", "An _____, not ice"),
            ("apart", "A part of it", "A part of it"),
            ("Straße", "Die Strasse", "Die _____"),
            ("学校", "我去学校了", "我去_____了"),
        ] {
            assert_eq!(with_blanks(clue, &word(text)), safe);
        }
    }
}
