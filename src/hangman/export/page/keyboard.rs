//! The page's keys, and the tables with which its script reads typed text as the game would.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rand::seq::SliceRandom;
use serde::Serialize;
use unicode_script::{Script, UnicodeScript};

use crate::hangman::game::{Guess, Letters, Secret, Word, word};
use crate::rng::Rng;

/// With more keys than this, as a Chinese list would have, each word gets a few of them.
const MOST_KEYS: usize = 60;
const KEYS_FOR_ONE_WORD: usize = 32;
/// The letters of an alphabet lie this close together in Unicode.
const WIDEST_ALPHABET: usize = 100;
/// Unicode's alphabets end here. Of the larger scripts beyond, only a list's own letters are known.
const END_OF_ALPHABETS: char = '\u{2000}';

/// The keys on the screen.
pub struct Keyboard {
    keys: Vec<char>,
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
        Self { keys, language }
    }

    /// The keys of every round. There are none if each word has its own.
    pub fn shared_keys(&self) -> String {
        if self.keys.len() > MOST_KEYS { String::new() } else { self.keys.iter().collect() }
    }

    /// The word's letters among some others, if the keys are too many to show at once.
    pub fn own_keys(&self, word: &Word, rng: &mut Rng) -> Option<String> {
        if self.keys.len() <= MOST_KEYS {
            return None;
        }
        let mut own: BTreeSet<char> = word.spelling().collect();
        let mut others = self.keys.clone();
        others.retain(|key| !own.contains(key));
        others.shuffle(rng);
        others.truncate(KEYS_FOR_ONE_WORD.saturating_sub(own.len()));
        own.extend(others);
        Some(own.into_iter().collect())
    }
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

/// For some keys, the letters that they spell: `e` has `eEé` and more, and `ss` has `ß`.
pub fn spellings(secrets: &[Secret]) -> BTreeMap<String, String> {
    let mut spellings: BTreeMap<String, String> = BTreeMap::new();
    let Some(Secret { word, alphabet, .. }) = secrets.first() else { return spellings };
    let mut typable: BTreeSet<char> = ('A'..END_OF_ALPHABETS).collect();
    for secret in secrets {
        for answer in secret.other_answers.iter().chain([&secret.word]) {
            typable.extend(answer.written().chars().chain(answer.spelling()));
        }
    }
    for letter in typable.into_iter().filter(|&c| word::is_letter(c)) {
        if let Some(Guess::Letter(_)) = Guess::parse(&letter.to_string(), alphabet, word) {
            spellings.entry(word.letters().spell(letter).collect()).or_default().push(letter);
        }
    }
    spellings
}

/// All that may stand between the letters of a phrase.
pub fn punctuation() -> String {
    let makes_phrase = |c: &char| {
        Word::parse(&format!("a{c}a"), Letters::default()).is_ok_and(|word| word.is_phrase())
    };
    (' '..='\u{ffff}').filter(|c| !c.is_alphanumeric()).filter(makes_phrase).collect()
}

/// Such as `n~` for `ñ`.
#[derive(Serialize)]
pub struct TypingAid {
    typed: String,
    letter: String,
}

/// What is typed for a letter that an English keyboard lacks, in lower case and in capitals.
pub fn typing_aids(letters: Letters) -> Vec<TypingAid> {
    let lower = letters.typing_aids().map(|(keys, _)| keys);
    let typed = lower.flat_map(|keys| [keys.to_owned(), keys.to_ascii_uppercase()]);
    typed.map(|typed| TypingAid { letter: letters.compose(&typed), typed }).collect()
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
    use crate::hangman::game::testing::rng;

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
            assert_eq!((keyboard.shared_keys().as_str(), keyboard.language), (keys, language));
        }
    }

    #[test]
    fn a_list_with_hundreds_of_letters_gives_each_word_some_of_them() {
        let words: Vec<String> = ('一'..).step_by(50).take(100).map(|c| format!("{c}人")).collect();
        let keyboard = keyboard("en", &words.join(" "));
        let word = &secrets("en", &words[7])[0].word;
        let keys = keyboard.own_keys(word, &mut rng()).unwrap();
        assert!(word.spelling().all(|letter| keys.contains(letter)));
        assert_eq!((keys.chars().count(), keyboard.shared_keys()), (32, String::new()));
    }

    #[test]
    fn typed_letters_are_spelled_as_the_language_has_it() {
        let german = spellings(&secrets("de", "Bär"));
        assert_eq!(german["ss"], "ßẞ");
        assert!(german["ä"].contains('Ä') && german["e"].contains('É'));
        assert!(!german["a"].contains('ä') && !german.contains_key("ж"));
        assert_eq!(spellings(&secrets("tr", "ılık"))["ı"], "Iı");
        assert_eq!(spellings(&secrets("he", "שלום"))["מ"], "םמ");
        assert!(
            " -'’¿。".chars().all(|c| punctuation().contains(c)) && !punctuation().contains('<')
        );
    }
}
