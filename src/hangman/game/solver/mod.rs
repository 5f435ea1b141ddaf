//! The program as guesser.

mod candidate;
mod neighbours;
mod search;

use std::panic::UnwindSafe;
use std::sync::LazyLock;

use self::candidate::{Candidate, Codes};
use super::letters::Letters;

type Reader = Box<dyn FnOnce() -> Vec<Candidate> + Send + UnwindSafe>;

/// Guesses a word a letter at a time, so as to miss as seldom as it can.
pub struct Solver {
    codes: Codes,
    /// Read at the first guess, because that takes many times as long as the rest of starting.
    words: LazyLock<Vec<Candidate>, Reader>,
}

impl Solver {
    /// A solver that guesses from `alphabet`. `read` gives its words, each with how likely it is.
    pub(crate) fn new(
        letters: Letters,
        alphabet: impl Iterator<Item = char>,
        read: impl FnOnce() -> Vec<(String, u32)> + Send + UnwindSafe + 'static,
    ) -> Self {
        let codes = Codes::new(letters, alphabet);
        let reader = codes.clone();
        let words: Reader = Box::new(move || reader.candidates(read().into_iter()));
        Self { codes, words: LazyLock::new(words) }
    }

    #[cfg(any(test, fuzzing))]
    pub(crate) fn knowing(alphabet: impl Iterator<Item = char>, words: &[(&str, u32)]) -> Self {
        let words: Vec<_> = words.iter().map(|&(word, weight)| (word.to_owned(), weight)).collect();
        Self::new(Letters::default(), alphabet, || words)
    }

    /// Every word that it knows, with how likely it takes that word to be.
    #[cfg(any(test, feature = "lab"))]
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
        let tried = codes.fold(0, candidate::with);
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

#[cfg(test)]
mod tests {
    use super::*;

    fn guesses(words: &[(&str, u32)], pattern: &str, wrong: &str) -> String {
        let pattern: Vec<_> = pattern.chars().map(|c| (c != '_').then_some(c)).collect();
        let solver = Solver::knowing('a'..='z', words);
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

    #[test]
    fn a_letter_that_is_nearly_sure_in_one_blank_beats_one_that_is_fair_in_two() {
        let words = [vec![("acb", 1); 9], vec![("adb", 1); 2], [("bda", 1), ("bea", 1)].repeat(2)];
        assert_eq!(guesses(&words.concat(), "a_b_a", "fghijklmnopqrstuvwxyz"), "c");
    }

    #[test]
    fn a_word_with_a_wrong_letter_is_ruled_out() {
        assert_eq!(guesses(&[("cab", 9), ("hat", 1)], "_a_", "c"), "ht");
    }
}
