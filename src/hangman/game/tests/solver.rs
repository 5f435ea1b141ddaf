//! The solver against slow and obvious ways to work out the same.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use crate::hangman::game::Solver;
use crate::testing::seeded_cases;

type Weighted<'a> = (&'a str, u32);

fn missed_by(letter: char, words: &[Weighted]) -> u32 {
    words.iter().filter(|(word, _)| !word.contains(letter)).map(|(_, weight)| weight).sum()
}

/// The untried letters that some word has, likeliest first.
fn likeliest(words: &[Weighted], tried: &str) -> Vec<char> {
    let letters: BTreeSet<char> = words.iter().flat_map(|(word, _)| word.chars()).collect();
    let mut letters: Vec<char> = letters.into_iter().filter(|&c| !tried.contains(c)).collect();
    letters.sort_by_key(|&letter| missed_by(letter, words));
    letters
}

/// The weighted misses of finishing every word after guessing `letter`, with no branch cut short.
fn misses_after(letter: char, words: &[Weighted], tried: &str, widths: &[usize]) -> u32 {
    let mut groups: BTreeMap<Vec<bool>, Vec<Weighted>> = BTreeMap::new();
    for &word in words {
        groups.entry(word.0.chars().map(|c| c == letter).collect()).or_default().push(word);
    }
    let tried = format!("{tried}{letter}");
    let to_finish = |group: &Vec<Weighted>| {
        let letters = likeliest(group, &tried);
        if missed_by(letters[0], group) == 0 {
            return misses_after(letters[0], group, &tried, widths);
        }
        let (&width, deeper) = widths.split_first().unwrap_or((&1, &[]));
        let each =
            letters.iter().take(width).map(|&next| misses_after(next, group, &tried, deeper));
        each.min().unwrap()
    };
    missed_by(letter, words)
        + groups.values().filter(|group| group.len() > 1).map(to_finish).sum::<u32>()
}

fn slow_best_guesses(words: &[Weighted], widths: &[usize]) -> Vec<char> {
    let mut letters = likeliest(words, "");
    if missed_by(letters[0], words) == 0 {
        letters.retain(|&letter| missed_by(letter, words) == 0);
        return letters;
    }
    letters.truncate(widths[0]);
    let misses: Vec<u32> =
        letters.iter().map(|&letter| misses_after(letter, words, "", &widths[1..])).collect();
    let least = misses.iter().min();
    letters
        .into_iter()
        .zip(&misses)
        .filter(|(_, misses)| Some(*misses) == least)
        .map(|(letter, _)| letter)
        .collect()
}

/// The letter that is least likely to be in none of the blanks, going by each blank's neighbours.
fn slow_guess_at_unknown_word(words: &[Weighted], pattern: &str, untried: &str) -> char {
    let padded: Vec<char> = format!("^{pattern}^").chars().collect();
    let fits = |slot: char, c: char| slot == c || slot == '_' && untried.contains(c);
    let count = |before, letter, after| {
        let texts = words.iter().map(|(word, _)| format!("^{word}^").chars().collect::<Vec<_>>());
        let is_match = |triple: &&[char]| {
            fits(before, triple[0]) && triple[1] == letter && fits(after, triple[2])
        };
        let seen: usize = texts.map(|text| text.windows(3).filter(is_match).count()).sum();
        f64::from(u32::try_from(seen).unwrap()) + 0.5
    };
    let chance_absent = |letter: char| -> f64 {
        let blanks = padded.windows(3).filter(|triple| triple[1] == '_');
        let each = blanks.map(|triple| {
            let total: f64 = untried.chars().map(|other| count(triple[0], other, triple[2])).sum();
            1.0 - count(triple[0], letter, triple[2]) / total
        });
        each.product()
    };
    untried
        .chars()
        .min_by(|&one, &other| chance_absent(one).total_cmp(&chance_absent(other)))
        .unwrap()
}

fn weighted(words: &BTreeMap<String, u32>) -> Vec<Weighted<'_>> {
    words.iter().map(|(word, &weight)| (word.as_str(), weight)).collect()
}

proptest! {
    #![proptest_config(seeded_cases(24))]

    #[test]
    fn cutting_the_search_short_changes_no_choice(
        words in prop::collection::btree_map("[a-g]{3}", 1..5_u32, 1..14),
    ) {
        let words = weighted(&words);
        let guesses = Solver::knowing('a'..='g', &words).best_guesses(&[None; 3], &[]);
        prop_assert_eq!(guesses, slow_best_guesses(&words, &[6, 4, 3, 3, 2, 2]));
    }

    #[test]
    fn an_unknown_word_is_guessed_from_the_neighbours_of_its_blanks(
        words in prop::collection::btree_map("[a-f]{2,4}", Just(1), 1..14),
        pattern in "[ab_]{2}_[ab_]{2}",
    ) {
        let words = weighted(&words);
        let slots: Vec<_> = pattern.chars().map(|c| (c != '_').then_some(c)).collect();
        let untried: String = ('a'..='e').filter(|&c| !pattern.contains(c)).collect();
        let guesses = Solver::knowing('a'..='f', &words).best_guesses(&slots, &['f']);
        prop_assert_eq!(guesses, [slow_guess_at_unknown_word(&words, &pattern, &untried)]);
    }
}

#[test]
fn it_knows_the_words_that_its_letters_can_spell() {
    let too_long = "a".repeat(25);
    let solver = Solver::knowing('a'..='s', &[("Café", 3), ("zoo", 1), ("aß", 2), (&too_long, 1)]);
    let known =
        [("cafe", 3), ("ass", 2), ("as", 2)].map(|(word, weight)| (word.to_owned(), weight));
    assert_eq!(solver.known_words().collect::<Vec<_>>(), known);
}
