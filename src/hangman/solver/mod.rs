//! The program as guesser.

mod candidate;
mod neighbours;
mod search;

use std::collections::HashSet;
use std::panic::UnwindSafe;
use std::sync::LazyLock;

use self::candidate::{Candidate, Codes, LetterSet};
use super::game::Letters;
use super::words::{Language, LanguageError};

/// How likely a player is to think of one of the game's own words. `solver.txt` weighs the others.
const FAMILIAR_WEIGHT: u32 = 100;

type Reader = Box<dyn FnOnce() -> Vec<Candidate> + Send + UnwindSafe>;

/// Guesses a word a letter at a time, so as to miss as seldom as it can.
pub struct Solver {
    codes: Codes,
    /// Read at the first guess, because that takes many times as long as the rest of starting.
    words: LazyLock<Vec<Candidate>, Reader>,
}

impl Solver {
    /// The solver that `hangman --reverse` plays with in English.
    ///
    /// # Panics
    /// If the embedded word files are malformed, which the tests rule out.
    #[must_use]
    pub fn english() -> Self {
        Self::new(&Language::english()).expect("the English word files are valid")
    }

    pub(super) fn new(language: &Language) -> Result<Self, LanguageError> {
        let (list, wider) = (language.words()?, language.solver_words()?);
        let codes = Codes::new(language.letters(), language.proportions()?.letters());
        let reader = codes.clone();
        let read = move || {
            let familiar: Vec<String> =
                list.places().map(|place| list.word(place).as_str().to_owned()).collect();
            let known: HashSet<&String> = familiar.iter().collect();
            let others = wider_words(&wider).filter(|(text, _)| !known.contains(text));
            reader.candidates(
                familiar.iter().map(|text| (text.clone(), FAMILIAR_WEIGHT)).chain(others),
            )
        };
        Ok(Self { codes, words: LazyLock::new(Box::new(read)) })
    }

    #[cfg(any(test, fuzzing))]
    pub(super) fn knowing(
        alphabet: impl Iterator<Item = char>,
        words: impl Iterator<Item = (impl AsRef<str>, u32)>,
    ) -> Self {
        let codes = Codes::new(Letters::default(), alphabet);
        let words = codes.candidates(words);
        Self { codes, words: LazyLock::new(Box::new(|| words)) }
    }

    /// Every word that it knows, with how likely it takes that word to be.
    pub fn known_words(&self) -> impl Iterator<Item = (String, u32)> {
        let spell = |word: &Candidate| {
            word.spelling().iter().map(|&code| self.codes.letter(code)).collect()
        };
        self.words.iter().map(move |word| (spell(word), word.weight))
    }

    /// The letters that are equally best to guess next; none, once all have been tried.
    ///
    /// `pattern` is the word so far, with `None` for a blank, and `wrong` the letters that it lacks.
    #[must_use]
    pub fn best_guesses(&self, pattern: &[Option<char>], wrong: &[char]) -> Vec<char> {
        let codes =
            pattern.iter().flatten().chain(wrong).filter_map(|&letter| self.codes.code(letter));
        let tried = codes.fold(0, |set: LetterSet, code| set | 1 << code);
        let pattern: Vec<Option<u8>> =
            pattern.iter().map(|slot| self.codes.code((*slot)?)).collect();
        let fitting: Vec<&Candidate> =
            self.words.iter().filter(|word| word.fits(&pattern, tried)).collect();
        let codes = if fitting.is_empty() {
            let untried = !tried & ((1 << self.alphabet_size()) - 1);
            Vec::from_iter(neighbours::likeliest_letter(self.words.iter(), &pattern, untried))
        } else {
            search::best_letters(&fitting, tried)
        };
        codes.into_iter().map(|code| self.codes.letter(code)).collect()
    }

    pub(super) fn letters(&self) -> Letters {
        self.codes.letters
    }

    pub(super) fn alphabet_size(&self) -> usize {
        self.codes.alphabet.len()
    }
}

/// Reads `solver.txt`. In a folder made for 0.1.0, a line may start with a digit, which stands for
/// that many letters of the word before.
fn wider_words(text: &str) -> impl Iterator<Item = (String, u32)> {
    let (mut word, mut weight) = (String::new(), 1);
    text.lines().filter(|line| !line.starts_with('#')).filter_map(move |line| {
        if let Some(heading) = line.strip_prefix("[weight ") {
            weight = heading
                .trim_end_matches(']')
                .parse::<u8>()
                .map_or(1, |weight| u32::from(weight.max(1)));
            return None;
        }
        let shared = line.chars().next()?.to_digit(10);
        let rest = if shared.is_some() { &line[1..] } else { line };
        word = word.chars().take(shared.unwrap_or(0) as usize).chain(rest.chars()).collect();
        Some((word.clone(), weight))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wider_list_has_weights_and_may_share_beginnings() {
        let words: Vec<_> = wider_words("# note\ncafé\n[weight 7]\n4s\n\n2t\n0dog").collect();
        assert_eq!(
            words,
            [("café", 1), ("cafés", 7), ("cat", 7), ("dog", 7)]
                .map(|(word, weight)| (word.to_owned(), weight))
        );
    }

    #[test]
    fn english_has_each_word_once_and_the_dealt_ones_likeliest() {
        let solver = Solver::english();
        let weights = |wanted| {
            solver
                .known_words()
                .filter(|(word, _)| word == wanted)
                .map(|(_, weight)| weight)
                .collect::<Vec<_>>()
        };
        assert_eq!(["cat", "cats", "fungi"].map(weights), [[FAMILIAR_WEIGHT], [12], [3]]);
    }

    fn guesses(words: &[(&str, u32)], pattern: &str, wrong: &str) -> String {
        let pattern: Vec<_> = pattern.chars().map(|c| (c != '_').then_some(c)).collect();
        let solver = Solver::knowing('a'..='z', words.iter().copied());
        solver.best_guesses(&pattern, &wrong.chars().collect::<Vec<_>>()).into_iter().collect()
    }

    #[test]
    fn a_sharp_s_may_count_as_one_letter_or_two() {
        assert_eq!(
            [guesses(&[("fuß", 1)], "fu_", ""), guesses(&[("fuß", 1)], "fu__", "")],
            ["s"; 2]
        );
    }

    #[test]
    fn it_prefers_the_common_word() {
        assert_eq!(guesses(&[("cat", 1), ("hat", 9)], "_at", ""), "h");
        assert_eq!(guesses(&[("cat", 9), ("hat", 1)], "_at", ""), "c");
        assert_eq!(guesses(&[("cat", 9), ("hat", 1), ("tat", 99)], "_at", "c"), "h");
    }

    #[test]
    fn it_passes_over_the_commonest_letter_for_one_that_tells_more() {
        // `a` is in the most words, but leaves three to tell apart by trial.
        let words = [("abx", 1), ("axb", 1), ("acy", 1), ("adz", 1), ("bef", 1)];
        assert!(!guesses(&words, "___", "").contains('a'));
    }

    #[test]
    fn an_unknown_word_is_guessed_from_its_neighbouring_letters() {
        let words = [("quit", 1), ("quiz", 1), ("tree", 1), ("teeth", 1)];
        assert_eq!(guesses(&words, "aq_ifa", ""), "u");
        assert_eq!(guesses(&words, "a_", "bcdefghijklmnopqrstuvwxyz"), "");
    }
}
