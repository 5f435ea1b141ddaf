//! Choosing a letter by looking ahead at the misses that it leads to.

use super::candidate::{Candidate, LetterSet, with};

/// How many of the likeliest letters are tried at each step of the look-ahead, first step first.
/// Beyond the last step, the likeliest letter is simply taken.
///
/// The fewer words are left, the further it can look in the time of one turn.
fn widths(candidates: usize) -> &'static [usize] {
    match candidates {
        0..=150 => &[6, 4, 3, 3, 2, 2],
        151..=1000 => &[6, 3, 3, 2],
        1001..=3000 => &[5, 3, 2],
        _ => &[4, 2],
    }
}

/// The untried letters that are expected to cost the fewest misses. They are equally good.
pub(super) fn best_letters(candidates: &[&Candidate], tried: LetterSet) -> Vec<u8> {
    let mut group: Vec<Member> =
        candidates.iter().map(|&word| Member { word, positions: 0 }).collect();
    let tally = Tally::of(&group, tried);
    // A letter that is in every word costs nothing, and may still tell them apart.
    if tally.certain != 0 {
        return members(tally.certain).collect();
    }
    let widths = widths(candidates.len());
    let mut best = Vec::new();
    let mut least = u64::MAX;
    for letter in tally.likeliest().take(widths[0]) {
        let misses = misses_after(letter, &mut group, tried, &widths[1..], least.saturating_add(1));
        if misses < least {
            best.clear();
            least = misses;
        }
        if misses == least {
            best.push(letter);
        }
    }
    best
}

/// The letters of a set.
pub(super) fn members(mut set: LetterSet) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = u8::try_from(set.trailing_zeros()).ok().filter(|_| set != 0)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// A word, with a note of where it has the letter that was last tried on it.
#[derive(Clone, Copy)]
struct Member<'a> {
    word: &'a Candidate,
    positions: u64,
}

/// The weight of a group's words, in all and for each letter.
struct Tally {
    total: u32,
    by_letter: [u32; LetterSet::BITS as usize],
    possible: LetterSet,
    certain: LetterSet,
}

impl Tally {
    fn of(group: &[Member], tried: LetterSet) -> Self {
        let mut tally = Self { total: 0, by_letter: [0; _], possible: 0, certain: !tried };
        for Member { word, .. } in group {
            let untried = word.letters & !tried;
            tally.total += word.weight;
            tally.possible |= untried;
            tally.certain &= untried;
            for letter in members(untried) {
                tally.by_letter[usize::from(letter)] += word.weight;
            }
        }
        tally
    }

    fn likeliest(&self) -> impl Iterator<Item = u8> {
        let mut left = self.possible;
        std::iter::from_fn(move || {
            let letter = members(left).min_by_key(|&letter| self.missed_by(letter))?;
            left &= !(1 << letter);
            Some(letter)
        })
    }

    fn missed_by(&self, letter: u8) -> u32 {
        self.total - self.by_letter[usize::from(letter)]
    }
}

/// The weighted misses that it takes to finish every word of a group, or at least `bound`.
fn misses_to_finish(group: &mut [Member], tried: LetterSet, widths: &[usize], bound: u64) -> u64 {
    if group.len() < 2 {
        return 0;
    }
    let tally = Tally::of(group, tried);
    if let Some(free) = members(tally.certain).next() {
        return misses_after(free, group, tried, widths, bound);
    }
    let (&width, deeper) = widths.split_first().unwrap_or((&1, &[]));
    let mut least = bound;
    for letter in tally.likeliest().take(width) {
        if u64::from(tally.missed_by(letter)) >= least {
            break;
        }
        least = least.min(misses_after(letter, group, tried, deeper, least));
    }
    least
}

/// The same, when `letter` is guessed first.
fn misses_after(
    letter: u8,
    group: &mut [Member],
    tried: LetterSet,
    widths: &[usize],
    bound: u64,
) -> u64 {
    let mut misses = 0;
    for member in group.iter_mut() {
        member.positions = member.word.positions_of(letter);
        misses += if member.positions == 0 { u64::from(member.word.weight) } else { 0 };
    }
    group.sort_unstable_by_key(|member| member.positions);
    for family in group.chunk_by_mut(|one, other| one.positions == other.positions) {
        if misses >= bound {
            break;
        }
        misses += misses_to_finish(family, with(tried, letter), widths, bound - misses);
    }
    misses
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::Letters;
    use crate::hangman::game::solver::candidate::Codes;

    #[test]
    fn the_letter_in_the_weightiest_words_is_the_likeliest() {
        let codes = Codes::new(Letters::default(), 'a'..='d');
        let words = codes.candidates([("ab", 5), ("bc", 3), ("cd", 1)].into_iter());
        let group: Vec<_> = words.iter().map(|word| Member { word, positions: 0 }).collect();
        let order: String =
            Tally::of(&group, 0).likeliest().map(|code| codes.letter(code)).collect();
        assert_eq!(order, "bacd");
    }

    #[test]
    fn it_looks_less_far_ahead_among_more_words() {
        let steps = [150, 151, 1000, 1001, 3000, 3001].map(|candidates| widths(candidates).len());
        assert_eq!(steps, [6, 4, 4, 3, 3, 2]);
    }
}
