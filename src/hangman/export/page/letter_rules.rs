//! The tables with which the page's script reads typed text as the game would.

use std::collections::BTreeMap;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::keyboard;
use crate::hangman::game::{Alphabet, Letters, Word, word};

/// They depend on the language alone, and not on any words.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LetterRules {
    keys: String,
    /// The language's letters that are no key of their own in hangman.
    accented: String,
    /// The keys of each letter that is not spelled in the usual way: `ß` has `ss`.
    spellings: BTreeMap<char, String>,
    /// What may stand between the letters of a phrase.
    punctuation: String,
    /// The part of that which does not count in a spelling test.
    unspelled: String,
    typing_aids: Vec<TypingAid>,
    /// Those of a spelling test, where every accent counts.
    spelling_aids: Vec<TypingAid>,
}

/// Such as `n~` for `ñ`.
#[derive(PartialEq, Serialize)]
pub struct TypingAid {
    typed: String,
    letter: String,
}

impl LetterRules {
    pub fn new(letters: Letters) -> Self {
        Self {
            keys: keyboard::keys_of(letters).collect(),
            accented: letters.accented().collect(),
            spellings: unusual_spellings(letters),
            punctuation: punctuation(),
            unspelled: characters().filter(|&c| word::is_punctuation(c)).collect(),
            typing_aids: with_capitals(letters.typing_aids(), |typed| letters.compose(typed)),
            spelling_aids: spelling_aids(&Alphabet::new(letters)),
        }
    }
}

/// Every character that a rule of the game can name.
fn characters() -> impl Iterator<Item = char> {
    ' '..='\u{ffff}'
}

fn unusual_spellings(letters: Letters) -> BTreeMap<char, String> {
    let is_unusual = |&letter: &char| !letters.spell(letter).eq([usual_key(letter)]);
    // Chinese and Korean fill most of the range, and have neither capitals nor accents.
    let may_change = |c: &char| !('\u{3400}'..='\u{d7ff}').contains(c);
    let unusual =
        characters().filter(may_change).filter(|&c| word::is_letter(c)).filter(is_unusual);
    unusual.map(|letter| (letter, letters.spell(letter).collect())).collect()
}

/// The small letter without its accents, as `keysOf` in web/letters.js has it.
fn usual_key(letter: char) -> char {
    let small = letter.to_lowercase().next().unwrap_or(letter);
    let mut parts = small.nfd();
    let plain = parts.next().unwrap_or(small);
    if parts.any(word::is_letter) { small } else { plain }
}

fn punctuation() -> String {
    let makes_phrase = |c: &char| {
        Word::parse(&format!("a{c}a"), Letters::default()).is_ok_and(|word| word.is_phrase())
    };
    characters().filter(|c| !c.is_alphanumeric()).filter(makes_phrase).collect()
}

/// The aids for accents that a list has and its language does not.
pub fn extra_spelling_aids(alphabet: &Alphabet) -> Vec<TypingAid> {
    let usual = spelling_aids(&Alphabet::new(alphabet.letters()));
    spelling_aids(alphabet).into_iter().filter(|aid| !usual.contains(aid)).collect()
}

fn spelling_aids(alphabet: &Alphabet) -> Vec<TypingAid> {
    with_capitals(alphabet.typing_aids(), |typed| alphabet.compose(typed))
}

/// Each aid in lower case and in capitals, with what `compose` makes of it.
fn with_capitals(
    aids: impl IntoIterator<Item = (impl AsRef<str>, char)>,
    compose: impl Fn(&str) -> String,
) -> Vec<TypingAid> {
    let cases = |keys: &str| [keys.to_owned(), keys.to_ascii_uppercase()];
    let typed = aids.into_iter().flat_map(|(keys, _)| cases(keys.as_ref()));
    typed.map(|typed| TypingAid { letter: compose(&typed), typed }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_usual_way_and_the_table_together_spell_every_letter_as_the_game_does() {
        for code in ["de", "tr", "ru"] {
            let letters = Letters::of(code).unwrap();
            let table = unusual_spellings(letters);
            assert!(table.len() < 100, "{code}");
            for letter in characters().filter(|&c| word::is_letter(c)) {
                let keys = table.get(&letter).cloned().unwrap_or(usual_key(letter).to_string());
                assert_eq!(keys, letters.spell(letter).collect::<String>(), "{code}: {letter}");
            }
        }
    }

    #[test]
    fn punctuation_is_what_a_phrase_may_hold() {
        let punctuation = punctuation();
        assert!(" -'’¿。".chars().all(|c| punctuation.contains(c)) && !punctuation.contains('<'));
    }
}
