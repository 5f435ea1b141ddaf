//! Guessing at a word that is in no list, from the letters that stand next to each other in those that are.

use super::candidate::{Candidate, LetterSet};
use super::search::members;

/// The code for the space before a word's first letter and after its last.
const EDGE: u8 = 63;

/// The untried letter that is likeliest to fill one of the blanks of `pattern`.
pub(super) fn likeliest_letter<'a>(
    words: impl Iterator<Item = &'a Candidate>,
    pattern: &[Option<u8>],
    untried: LetterSet,
) -> Option<u8> {
    let mut triples = vec![[[0_u32; 64]; 64]; 64];
    for word in words {
        let padded: Vec<u8> =
            [EDGE].into_iter().chain(word.spelling().iter().copied()).chain([EDGE]).collect();
        for &[before, letter, after] in padded.array_windows() {
            triples[usize::from(before)][usize::from(after)][usize::from(letter)] += 1;
        }
    }
    // A neighbour that is a blank itself can be any letter that has not been tried.
    let options = |slot: &Option<u8>| slot.map_or(untried, |letter| 1 << letter);
    let slots: Vec<LetterSet> =
        [1 << EDGE].into_iter().chain(pattern.iter().map(options)).chain([1 << EDGE]).collect();
    let mut chance_absent = [1.0_f64; 64];
    for (&[before, _, after], _) in
        slots.array_windows().zip(pattern).filter(|(_, slot)| slot.is_none())
    {
        let count = |letter: u8| {
            let pairs =
                members(before).flat_map(|before| members(after).map(move |after| (before, after)));
            let seen = pairs.map(|(before, after)| {
                triples[usize::from(before)][usize::from(after)][usize::from(letter)]
            });
            // Never having been seen does not make a letter impossible.
            f64::from(seen.sum::<u32>()) + 0.5
        };
        let counts: Vec<(u8, f64)> =
            members(untried).map(|letter| (letter, count(letter))).collect();
        let total: f64 = counts.iter().map(|(_, count)| count).sum();
        for (letter, count) in counts {
            chance_absent[usize::from(letter)] *= 1.0 - count / total;
        }
    }
    members(untried).min_by(|&one, &other| {
        chance_absent[usize::from(one)].total_cmp(&chance_absent[usize::from(other)])
    })
}
