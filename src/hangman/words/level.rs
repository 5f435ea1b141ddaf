//! Difficulty: a word's score, and the split of a list into thirds.

use std::fmt;

use crate::hangman::game::{Letters, Level, word};

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(["easy", "medium", "hard"][*self as usize])
    }
}

/// A language's letters, commonest first, each with how often it occurs beside the rarest.
pub struct Proportions {
    table: Vec<(char, f64)>,
    letters: Letters,
}

impl Proportions {
    /// Reads `letters.tsv`. The error is a line that is not a letter, a tab and a number above 0.
    pub fn parse(text: &str, letters: Letters) -> Result<Self, &str> {
        let parse_line = |line: &str| {
            let (letter, proportion) = line.split_once('\t')?;
            Some((
                letter.parse().ok()?,
                proportion.parse().ok().filter(|&number: &f64| number > 0.0)?,
            ))
        };
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let table = lines.map(|line| parse_line(line).ok_or(line)).collect::<Result<_, _>>()?;
        Ok(Self { table, letters })
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.table.iter().map(|&(letter, _)| letter)
    }

    /// The sum of 1/proportion over a word's letters. A letter that is not listed counts as 1.
    fn score(&self, text: &str) -> f64 {
        let proportion = |letter| {
            self.table
                .iter()
                .find(|(listed, _)| *listed == letter)
                .map_or(1.0, |&(_, number)| number)
        };
        word::spelling(text, self.letters).map(|letter| proportion(letter).recip()).sum()
    }

    /// The level of each word: medium is the third around the median score. Ties go by position.
    pub fn split<'a>(&self, words: impl Iterator<Item = &'a str>) -> Vec<Level> {
        #[allow(
            clippy::cast_possible_truncation,
            reason = "rounding makes anagrams tie, and halves the memory"
        )]
        let mut ranking: Vec<(f32, u32)> =
            words.map(|text| self.score(text) as f32).zip(0..).collect();
        ranking.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
        let third = ranking.len() / 3;
        let mut levels = vec![Level::Medium; ranking.len()];
        for (&(_, easy), &(_, hard)) in ranking.iter().zip(ranking.iter().rev()).take(third) {
            levels[easy as usize] = Level::Easy;
            levels[hard as usize] = Level::Hard;
        }
        levels
    }
}

#[cfg(test)]
mod tests {
    use super::Level::{Easy, Hard, Medium};
    use super::*;

    fn english() -> Proportions {
        let text = include_str!("../../../words/en/letters.tsv");
        Proportions::parse(text, Letters::default()).unwrap()
    }

    #[test]
    fn scores_are_the_known_ones() {
        let english = english();
        let known =
            [("cat", "0.0945"), ("banana", "0.2229"), ("pineapple", "0.3354"), ("jazz", "2.4619")];
        for (text, score) in known.into_iter().chain([("cát", "0.0945"), ("я-q", "2.0000")]) {
            assert_eq!(format!("{:.4}", english.score(text)), score, "{text}");
        }
    }

    #[test]
    fn medium_is_the_middle_third_and_never_empty() {
        let english = english();
        let split = |words: &str| english.split(words.split(' '));
        assert_eq!(split("jazz cat"), [Medium, Medium]);
        assert_eq!(
            split("jazz penguin cat fox banana pineapple"),
            [Hard, Medium, Easy, Hard, Easy, Medium]
        );
    }

    #[test]
    fn a_bad_proportion_is_named() {
        assert_eq!(
            Proportions::parse("# note\na\t2\nb\t0\n", Letters::default()).err(),
            Some("b\t0")
        );
    }
}
