//! The words that the solver of `--reverse` knows.

use std::collections::HashSet;

use super::language::{Language, LanguageError};
use crate::hangman::game::Solver;

/// How likely a player is to think of one of the game's own words. `solver.txt` weighs the others.
const FAMILIAR_WEIGHT: u32 = 100;

#[cfg(any(test, feature = "lab"))]
impl Solver {
    /// The solver that `hangman --reverse` plays with in English.
    ///
    /// # Panics
    /// If the embedded word files are malformed, which the tests rule out.
    #[must_use]
    pub fn english() -> Self {
        solver(&Language::english()).expect("the English word files are valid")
    }
}

/// A solver that knows the language's own words and its wider list.
pub fn solver(language: &Language) -> Result<Solver, LanguageError> {
    let list = language.words()?;
    let wider = language.solver_words()?;
    let read = move || {
        let familiar: Vec<String> =
            list.entries().iter().map(|entry| list.word(entry).as_str().to_owned()).collect();
        let known: HashSet<&String> = familiar.iter().collect();
        let others = wider_words(&wider).filter(|(text, _)| !known.contains(text));
        familiar.iter().map(|text| (text.clone(), FAMILIAR_WEIGHT)).chain(others).collect()
    };
    Ok(Solver::new(language.letters(), language.proportions()?.letters(), read))
}

/// Reads `solver.txt`. In a folder made for 0.1.0, a line may start with a digit, which stands for
/// that many letters of the word before.
fn wider_words(text: &str) -> impl Iterator<Item = (String, u32)> {
    let mut word = String::new();
    let mut weight = 1;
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
}
