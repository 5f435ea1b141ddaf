//! The letters on the page's keyboard.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use unicode_script::{Script, UnicodeScript};

use crate::hangman::game::{Letters, Secret, Word, word};

/// The letters of an alphabet lie this close together in Unicode.
const WIDEST_ALPHABET: usize = 100;

/// The keys on the screen.
pub struct Keyboard {
    pub keys: String,
    /// The language whose alphabet the keys begin with.
    pub language: Option<&'static str>,
}

impl Keyboard {
    /// A whole alphabet, since only the letters of the words would give them away.
    pub fn new(secrets: &[Secret], letters: Letters, language: Option<&'static str>) -> Self {
        let used: BTreeSet<char> =
            secrets.iter().flat_map(|secret| secret.word.spelling()).collect();
        let (alphabet, language) = if count_among(letters, &used) > 0 {
            (Some(letters), language)
        } else {
            // A list in another script, whose language was not given.
            likeliest_alphabet(&used).unzip()
        };
        let is_key = |letter: &char| letters.guess_for(*letter) == *letter;
        let mut keys: Vec<char> =
            alphabet.into_iter().flat_map(Letters::in_order).filter(is_key).collect();
        let others = used.into_iter().filter(|letter| !keys.contains(letter)).collect();
        let known_script = keys.first().map(UnicodeScript::script);
        keys.extend(with_gaps_filled(others, known_script).into_iter().filter(is_key));
        let mut seen = BTreeSet::new();
        keys.retain(|&key| seen.insert(key));
        Self { keys: keys.into_iter().collect(), language }
    }
}

/// The keys of a language, which are all that most of its lists need.
pub fn keys_of(letters: Letters) -> impl Iterator<Item = char> {
    letters.in_order().filter(move |&letter| letters.guess_for(letter) == letter)
}

/// How many of an alphabet's letters are among `used`.
fn count_among(alphabet: Letters, used: &BTreeSet<char>) -> usize {
    alphabet.in_order().filter(|letter| used.contains(letter)).count()
}

/// The first known alphabet that has the most of these letters, with its language's code.
fn likeliest_alphabet(used: &BTreeSet<char>) -> Option<(Letters, &'static str)> {
    Letters::codes()
        .filter_map(|code| Some((Letters::of(code)?, code)))
        .filter(|&(alphabet, _)| count_among(alphabet, used) > 0)
        .min_by_key(|&(alphabet, _)| Reverse(count_among(alphabet, used)))
}

/// These letters and, in a script for which no alphabet is known, all that lie between them.
fn with_gaps_filled(mut letters: BTreeSet<char>, known_script: Option<Script>) -> BTreeSet<char> {
    let is_unknown = |script| script != Script::Latin && Some(script) != known_script;
    let mut spans = BTreeMap::new();
    for &letter in letters.iter().filter(|letter| is_unknown(letter.script())) {
        let (_, last) = spans.entry(letter.script().full_name()).or_insert((letter, letter));
        *last = letter;
    }
    for (first, last) in spans.into_values() {
        if (first..=last).count() <= WIDEST_ALPHABET {
            let is_alike = |c: &char| c.script() == first.script() && word::is_letter(*c);
            letters.extend((first..=last).filter(is_alike));
        }
    }
    letters
}

/// The value of HTML's `dir` for a word.
pub fn direction(word: &Word) -> &'static str {
    match word.spelling().next().map(|letter| letter.script()) {
        Some(Script::Hebrew | Script::Arabic | Script::Syriac | Script::Thaana | Script::Nko) => {
            "rtl"
        }
        _ => "ltr",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn secrets(code: &str, words: &str) -> Vec<Secret> {
        let letters = Letters::of(code).unwrap_or_default();
        words
            .split(' ')
            .map(|text| Secret::new(Word::parse(text, letters).unwrap(), None))
            .collect()
    }

    fn keyboard(code: &'static str, words: &str) -> Keyboard {
        Keyboard::new(&secrets(code, words), Letters::of(code).unwrap_or_default(), Some(code))
    }

    #[test]
    fn the_keys_are_a_whole_alphabet_and_whatever_else_the_words_need() {
        for (code, words, keys, language) in [
            ("en", "café øre", "abcdefghijklmnopqrstuvwxyzø", Some("en")),
            ("es", "casa", "abcdefghijklmnñopqrstuvwxyz", Some("es")),
            ("de", "Straße", "abcdefghijklmnopqrstuvwxyzäöü", Some("de")),
            ("ru", "ёж", "абвгдежзийклмнопрстуфхцчшщъыьэюя", Some("ru")),
            ("en", "кот", "абвгдежзийклмнопрстуфхцчшщъыьэюя", Some("ru")),
            ("en", "שלום", "אבגדהוזחטיכלמנסעפצקרשת", Some("he")),
            ("en", "باب پدر", "ابتثجحخدذرزسشصضطظعغفقكلمنهويىةءپ", Some("ar")),
            ("en", "ავი ბაბა", "აბგდევზთი", None),
        ] {
            let keyboard = keyboard(code, words);
            assert_eq!((keyboard.keys.as_str(), keyboard.language), (keys, language));
        }
    }
}
