//! The rules of `--reverse`: the player's answers about a word that only the player knows.

use super::board::{Board, Slot};
use super::guess::{Guess, Verdict};

/// Where the player says that the guessed letter is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Counted from 1. No position means that the word lacks the letter.
    Positions(Vec<usize>),
    /// The whole word, with `None` for a blank. Letters found earlier may be left blank.
    Pattern(Vec<Option<char>>),
}

/// Why an answer cannot be true. Positions are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Contradiction {
    NoSuchPosition { length: usize },
    PatternLength { length: usize },
    Taken { position: usize, letter: String },
    NotSaidBefore { position: usize, letter: char },
    NoLetterLeft,
}

/// The board after `answer` to the guess `letter`. `last_letter` says that no other is left to try.
pub fn apply(
    board: &Board,
    letter: char,
    answer: &Answer,
    last_letter: bool,
) -> Result<Board, Contradiction> {
    let positions = match answer {
        Answer::Positions(positions) => positions.clone(),
        Answer::Pattern(pattern) => positions_in(pattern, board, letter)?,
    };
    let mut next = board.clone();
    for &position in &positions {
        let index = position.wrapping_sub(1);
        match board.slots.get(index) {
            None => return Err(Contradiction::NoSuchPosition { length: board.slots.len() }),
            Some(Slot::Shown(letter)) => {
                return Err(Contradiction::Taken { position, letter: letter.clone() });
            }
            Some(Slot::Hidden) => next.slots[index] = Slot::Shown(letter.to_string()),
        }
    }
    next.written.clone_from(&next.slots);
    if last_letter && next.slots.contains(&Slot::Hidden) {
        return Err(Contradiction::NoLetterLeft);
    }
    next.record(
        Guess::Letter(letter),
        if positions.is_empty() { Verdict::Wrong } else { Verdict::Right },
    );
    Ok(next)
}

fn positions_in(
    pattern: &[Option<char>],
    board: &Board,
    guessed: char,
) -> Result<Vec<usize>, Contradiction> {
    if pattern.len() != board.slots.len() {
        return Err(Contradiction::PatternLength { length: board.slots.len() });
    }
    let mut positions = Vec::new();
    for (position, (&typed, slot)) in (1..).zip(pattern.iter().zip(&board.slots)) {
        match (typed.map(|letter| board.letters.guess_for(letter)), slot) {
            (None, _) => {}
            (Some(letter), _) if letter == guessed => positions.push(position),
            (Some(letter), Slot::Shown(known)) if known.starts_with(letter) => {}
            (Some(_), Slot::Shown(known)) => {
                return Err(Contradiction::Taken { position, letter: known.clone() });
            }
            (Some(letter), Slot::Hidden) => {
                return Err(Contradiction::NotSaidBefore { position, letter });
            }
        }
    }
    Ok(positions)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pattern(text: &str) -> Answer {
        Answer::Pattern(text.chars().map(|c| (c != '_').then_some(c)).collect())
    }

    fn after_e() -> Board {
        apply(&Board::new(vec![Slot::Hidden; 4], 5), 'e', &Answer::Positions(vec![2, 4]), false)
            .unwrap()
    }

    #[test]
    fn positions_and_patterns_say_the_same() {
        let by_position = apply(&after_e(), 'h', &Answer::Positions(vec![1]), false).unwrap();
        assert_eq!(by_position.lives, 5);
        for text in ["h___", "he_e", "hé_è"] {
            assert_eq!(apply(&after_e(), 'h', &pattern(text), false).as_ref(), Ok(&by_position));
        }
        assert_eq!(apply(&after_e(), 'h', &pattern("_e_e"), false).unwrap().lives, 4);
    }

    #[test]
    fn an_answer_that_cannot_be_true_is_refused() {
        let taken = Contradiction::Taken { position: 2, letter: "e".to_owned() };
        for (answer, contradiction) in [
            (Answer::Positions(vec![0]), Contradiction::NoSuchPosition { length: 4 }),
            (Answer::Positions(vec![5]), Contradiction::NoSuchPosition { length: 4 }),
            (Answer::Positions(vec![2]), taken.clone()),
            (pattern("hx__"), taken),
            (pattern("h__"), Contradiction::PatternLength { length: 4 }),
            (pattern("h_e_"), Contradiction::NotSaidBefore { position: 3, letter: 'e' }),
        ] {
            assert_eq!(apply(&after_e(), 'h', &answer, false), Err(contradiction));
        }
        assert_eq!(
            apply(&after_e(), 'h', &pattern("h___"), true),
            Err(Contradiction::NoLetterLeft)
        );
        assert!(apply(&after_e(), 'h', &pattern("h_h_"), true).is_ok());
    }
}
