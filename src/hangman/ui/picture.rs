//! The pictures made of text: one drawing for each number of lives, from the files in `art/`.

use crate::hangman::game::Board;
use crate::hangman::settings::Picture;
use crate::terminal::{Notice, Tone};

#[derive(Clone, Copy, Debug)]
pub enum Size {
    /// For a roomy full screen.
    Large,
    /// For line mode, in ASCII so that any pipe can carry it.
    Medium,
    /// For a 40x12 screen.
    Small,
}

/// How the figure feels. It goes by the share of lives lost, so every round starts happy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Happy,
    Unsure,
    Worried,
    Lost,
}

impl Mood {
    pub fn of(lives: u8, starting_lives: u8) -> Self {
        match lives * 10 / starting_lives {
            0 => Self::Lost,
            1..=3 => Self::Worried,
            4..=6 => Self::Unsure,
            _ => Self::Happy,
        }
    }
}

impl Picture {
    /// The drawing's rows, with whatever the last lost life changed standing out.
    pub fn rows(self, size: Size, board: &Board, starting_lives: u8) -> Vec<Vec<Notice>> {
        let drawing = self.drawing(size, board.lives, starting_lives);
        let earlier_lives = board.lives + u8::from(board.just_missed());
        let earlier = self.drawing(size, earlier_lives, starting_lives);
        let height = drawing.lines().count();
        let toned =
            drawing.lines().zip(earlier.lines()).enumerate().map(|(index, (row, before))| {
                let usual = if index + 1 == height { Tone::Good } else { Tone::Plain };
                let mut before = before.chars();
                let cells: Vec<(char, bool)> =
                    row.chars().map(|c| (c, before.next() != Some(c))).collect();
                let runs = cells.chunk_by(|one, other| one.1 == other.1).map(|run| {
                    let tone = if run[0].1 && self == Self::Gallows { Tone::Bad } else { usual };
                    tone.on(run.iter().map(|&(c, _)| c).collect::<String>())
                });
                runs.collect()
            });
        toned.collect()
    }

    /// The figure, safe on the ground. Only the full screen's sizes have this drawing.
    pub fn rescued(self, size: Size) -> Vec<Vec<Notice>> {
        self.section(size, "won").lines().map(|row| vec![Tone::Good.on(row)]).collect()
    }

    /// In the files, `e` stands for an eye and `m` for the mouth.
    fn drawing(self, size: Size, lives: u8, starting_lives: u8) -> String {
        let (eye, mouth) = match Mood::of(lives, starting_lives) {
            Mood::Happy => ("^", "u"),
            Mood::Unsure => ("o", "─"),
            Mood::Worried => ("O", "o"),
            Mood::Lost if self == Self::Gallows => ("x", "∩"),
            Mood::Lost => ("-", ""),
        };
        let drawing = self.section(size, &lives.to_string()).replace('e', eye).replace('m', mouth);
        if lives < starting_lives {
            return drawing;
        }
        // No balloon has burst yet, however few there are.
        drawing.replace(">*<", "   ").replace('*', " ")
    }

    fn section(self, size: Size, name: &str) -> &'static str {
        let art = match (self, size) {
            (Self::Gallows, Size::Large) => include_str!("art/gallows-large.txt"),
            (Self::Gallows, Size::Medium) => include_str!("art/gallows.txt"),
            (Self::Gallows, Size::Small) => include_str!("art/gallows-small.txt"),
            (Self::Balloons, Size::Large | Size::Medium) => include_str!("art/balloons.txt"),
            (Self::Balloons, Size::Small) => include_str!("art/balloons-small.txt"),
            (Self::None, _) => "",
        };
        let from_heading = art.split_once(&format!("# {name}\n")).map_or("", |(_, rest)| rest);
        from_heading.split("\n# ").next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::hangman::game::{Guess, Verdict};

    #[test]
    fn every_picture_has_eleven_different_drawings_of_one_height() {
        for picture in [Picture::Gallows, Picture::Balloons] {
            for (size, tallest) in [(Size::Large, 13), (Size::Medium, 13), (Size::Small, 6)] {
                let drawings: BTreeSet<_> =
                    (0..=10).map(|lives| picture.drawing(size, lives, 10)).collect();
                let heights: BTreeSet<_> =
                    drawings.iter().map(|drawing| drawing.lines().count()).collect();
                assert_eq!((drawings.len(), heights.len()), (11, 1), "{picture:?} {size:?}");
                assert!(heights.last() <= Some(&tallest));
            }
            let heights = [Size::Large, Size::Small].map(|size| picture.rescued(size).len());
            assert_eq!(heights, [13, 6]);
        }
    }

    #[test]
    fn any_number_of_lives_starts_with_whole_balloons_and_a_happy_face() {
        for lives in 1..=10 {
            for size in [Size::Medium, Size::Small] {
                let start = Picture::Balloons.drawing(size, lives, lives);
                assert!(start.contains("(^_^)") && !start.contains('*'), "{start}");
                assert!(Picture::Balloons.drawing(size, lives - 1, lives).contains('*'));
            }
        }
        assert!(Picture::Gallows.drawing(Size::Large, 1, 1).contains("^ ^"));
    }

    #[test]
    fn only_the_newest_part_stands_out() {
        let standing_out = |lives, verdict| {
            let mut board = Board::new(Vec::new(), lives);
            board.record(Guess::Letter('a'), verdict);
            let parts = Picture::Gallows.rows(Size::Medium, &board, 10).into_iter().flatten();
            parts.filter(|part| part.tone == Tone::Bad).map(|part| part.text).collect::<String>()
        };
        assert_eq!(standing_out(6, Verdict::Wrong).trim(), "(o.o)");
        assert_eq!(standing_out(5, Verdict::Right), "");
    }
}
