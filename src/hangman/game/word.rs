//! Words: which text can be played at all, and the positions that it has.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::letters::Letters;

/// How long a word may be. Only letters count towards the minimum, and every position towards the maximum.
pub const LENGTHS: RangeInclusive<usize> = 2..=999;

/// The most marks on one letter, as in Unicode's Stream-Safe Text Format.
const MOST_MARKS: usize = 30;

/// Unicode begins with Latin, Greek, Cyrillic and Armenian, which end here.
const END_OF_EUROPEAN_SCRIPTS: char = '\u{58f}';

/// What a phrase may hold besides letters, spaces, hyphens and apostrophes.
const PUNCTUATION: &str = ".,;:!?¿¡…\"“”„«»‹›&·。、，；：！？・،؛؟।॥׳״־։";

/// Why a text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayable {
    InvalidCharacter(char),
    TooShort(usize),
    TooLong,
}

/// A playable word or phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    written: String,
    /// `None` if it has nothing but small letters.
    lowercase: Option<String>,
    letters: Letters,
}

/// One position in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<'a> {
    /// A letter with its accents or vowel marks, or else a space or a punctuation mark.
    pub text: &'a str,
    /// The letter alone. A position without one is shown from the start.
    pub letter: Option<char>,
}

impl Word {
    /// Tidies text into a word, if it can be played.
    pub fn parse(raw: &str, letters: Letters) -> Result<Self, Unplayable> {
        let written = tidy(raw)?;
        // A vowel mark counts here, because in Hindi one letter with its vowel is a whole word.
        match written.chars().filter(|c| c.is_alphabetic()).take(*LENGTHS.start()).count() {
            count if count < *LENGTHS.start() => Err(Unplayable::TooShort(count)),
            _ => Ok(Self::from_tidy(written, letters)),
        }
    }

    /// A word from text that is known to be tidy, such as that of a word list.
    pub fn from_tidy(written: impl Into<String>, letters: Letters) -> Self {
        let written = written.into();
        let is_lowercase = written.chars().all(char::is_lowercase);
        let lowercase = (!is_lowercase).then(|| letters.lowercase(&written));
        Self { written, lowercase, letters }
    }

    /// In lower case.
    pub fn as_str(&self) -> &str {
        self.lowercase.as_deref().unwrap_or(&self.written)
    }

    /// As its list has it.
    pub fn written(&self) -> &str {
        &self.written
    }

    pub fn has_capitals(&self) -> bool {
        self.written != self.as_str()
    }

    pub fn letters(&self) -> Letters {
        self.letters
    }

    /// The number of letters.
    pub fn length(&self) -> usize {
        length(&self.written)
    }

    /// The guesses that spell it.
    pub fn spelling(&self) -> impl Iterator<Item = char> {
        spelling(&self.written, self.letters)
    }

    /// Whether `text` is the same guess: capitals, folded accents, spaces and punctuation do not count.
    pub fn is_spelled(&self, text: &str) -> bool {
        self.spelling().eq(spelling(text, self.letters))
    }

    /// Whether it has a space or a punctuation mark.
    pub fn is_phrase(&self) -> bool {
        glyphs(&self.written).any(|glyph| glyph.letter.is_none())
    }
}

/// Composed accents, single spaces, and plain hyphens and apostrophes.
pub fn tidy(raw: &str) -> Result<String, Unplayable> {
    let mut text = String::with_capacity(raw.len());
    let mut positions = 0;
    // How many marks the last letter has so far.
    let mut marks = 0;
    for c in raw.trim_matches(is_padding).nfc() {
        let c = match c {
            _ if is_letter(c) && c != 'ʼ' => c,
            '\'' | '’' | '‘' | 'ʼ' | '´' | '`' if !text.ends_with('\'') => '\'',
            '-' | '\u{2010}'..='\u{2014}' => '-',
            _ if is_mark(c) && marks < MOST_MARKS && (marks > 0 || text.ends_with(is_letter)) => c,
            _ if is_invisible(c) || c.is_whitespace() && text.ends_with(' ') => continue,
            _ if c.is_whitespace() => ' ',
            _ if PUNCTUATION.contains(c) => c,
            _ => return Err(Unplayable::InvalidCharacter(c)),
        };
        if is_mark(c) {
            marks += 1;
        } else {
            positions += 1;
            marks = 0;
        }
        if positions > *LENGTHS.end() {
            return Err(Unplayable::TooLong);
        }
        text.push(c);
    }
    // Only scripts that join their letters need a joiner. Among Latin letters it is a leftover.
    if !text.is_ascii() && text.chars().all(|c| c <= END_OF_EUROPEAN_SCRIPTS || is_joiner(c)) {
        text.retain(|c| !is_joiner(c));
    }
    Ok(text)
}

/// What is trimmed from a word or a cell. A Malayalam word may end in a joiner.
pub fn is_padding(c: char) -> bool {
    c.is_whitespace() || is_invisible(c) && !is_joiner(c)
}

/// Soft hyphens, zero-width spaces and direction marks, which come with text copied from a page.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Whether it belongs to the letter before it.
fn is_mark(c: char) -> bool {
    !c.is_ascii() && (is_combining_mark(c) || is_joiner(c))
}

/// Whether it is guessed. A mark is not: it comes with its letter.
pub fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_mark(c)
}

/// Whether it is a sign between or around a phrase's words, and no part of their spelling.
pub fn is_punctuation(c: char) -> bool {
    PUNCTUATION.contains(c)
}

/// The number of letters in tidy text.
pub fn length(text: &str) -> usize {
    text.chars().filter(|&c| is_letter(c)).count()
}

/// The guesses that spell tidy text.
pub fn spelling(text: &str, letters: Letters) -> impl Iterator<Item = char> {
    text.chars().filter(|&c| is_letter(c)).flat_map(move |c| letters.spell(c))
}

/// The positions of tidy text.
pub fn glyphs(mut rest: &str) -> impl Iterator<Item = Glyph<'_>> {
    std::iter::from_fn(move || {
        let first = rest.chars().next()?;
        let after = rest[first.len_utf8()..].trim_start_matches(is_mark);
        let text = &rest[..rest.len() - after.len()];
        rest = after;
        Some(Glyph { text, letter: is_letter(first).then_some(first) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(raw: &str) -> Result<Word, Unplayable> {
        Word::parse(raw, Letters::default())
    }

    fn positions(raw: &str) -> String {
        let word = parse(raw).unwrap();
        glyphs(word.written()).map(|glyph| glyph.text).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn typing_differences_are_tidied_away() {
        assert_eq!(tidy(" Jack\u{2011}o’\u{a0} Lan\u{ad}tern ").unwrap(), "Jack-o' Lantern");
        assert_eq!(tidy("\u{200c}CAF\u{200d}E\u{301}").unwrap(), "CAFÉ");
    }

    #[test]
    fn padding_is_trimmed_but_a_final_joiner_is_part_of_the_word() {
        assert_eq!(tidy("\u{feff} cat \u{200b}").unwrap(), "cat");
        assert_eq!(tidy("അവന്\u{200d}").unwrap(), "അവന്\u{200d}");
    }

    #[test]
    fn capitals_are_kept_beside_the_lower_case() {
        let turkish = Word::parse("IŞIK İçi", Letters::of("tr").unwrap()).unwrap();
        assert_eq!((turkish.written(), turkish.as_str()), ("IŞIK İçi", "ışık içi"));
        assert!(turkish.has_capitals() && !parse("cat").unwrap().has_capitals());
    }

    #[test]
    fn a_whole_guess_needs_only_the_letters() {
        for (word, guess) in [
            ("Crème-brûlée", "cremebrulee"),
            ("¿Tienes frío?", "tienes frio"),
            ("İzmir ılık", "izmirilik"),
            ("ΟΔΌΣ", "οδοσ"),
            ("Straße", "strasse"),
            ("cœur", "coeur"),
        ] {
            assert!(parse(word).unwrap().is_spelled(guess), "{word}");
        }
        assert!(!parse("мой").unwrap().is_spelled("мои"));
    }

    #[test]
    fn marks_and_joiners_stay_with_their_letter() {
        assert_eq!(positions("i\u{307}-é?"), "i\u{307}|-|é|?");
        assert_eq!(positions("किताब"), "कि|ता|ब");
        assert_eq!(positions("माँ"), "माँ");
        assert_eq!(positions("ශ්\u{200d}රී"), "ශ්\u{200d}|රී");
        assert_eq!(positions("می\u{200c}رم"), "م|ی\u{200c}|ر|م");
    }

    #[test]
    fn unplayable_text_names_its_fault() {
        assert_eq!(parse("r2d2"), Err(Unplayable::InvalidCharacter('2')));
        assert_eq!(parse("a \u{301}b"), Err(Unplayable::InvalidCharacter('\u{301}')));
        assert_eq!(parse("```csv"), Err(Unplayable::InvalidCharacter('`')));
        assert_eq!(parse("a-"), Err(Unplayable::TooShort(1)));
        assert_eq!(
            parse(&format!("ab{}", "\u{302}".repeat(31))),
            Err(Unplayable::InvalidCharacter('\u{302}'))
        );
    }

    #[test]
    fn every_position_counts_towards_the_limit() {
        assert!(parse(&"a".repeat(999)).is_ok());
        for filler in ["a", "-", "!", "a "] {
            assert_eq!(parse(&format!("a{}b", filler.repeat(998))), Err(Unplayable::TooLong));
        }
    }
}
