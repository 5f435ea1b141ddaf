//! The pictures: one drawing for each number of lives, from the files in `art/`.

use clap::ValueEnum;

use super::rules::Board;
use crate::terminal::{Notice, Tone};

/// What shows the lives that are left.
#[derive(ValueEnum, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Picture {
    #[default]
    Gallows,
    Balloons,
    None,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Size {
    /// For a roomy full screen.
    Large,
    /// For line mode, in ASCII so that any pipe can carry it.
    Medium,
    /// For a 40x12 screen.
    Small,
}

impl Picture {
    /// The drawing's rows, with whatever the last lost life changed standing out.
    pub(super) fn rows(self, size: Size, board: &Board) -> Vec<Vec<Notice>> {
        let (lives, just_missed) = (board.lives, board.just_missed());
        let rows: Vec<&str> = self.drawing(size, lives).lines().collect();
        let mut earlier = self.drawing(size, lives + u8::from(just_missed)).lines();
        let toned = rows.iter().enumerate().map(|(index, row)| {
            let usual = if index + 1 == rows.len() { Tone::Good } else { Tone::Plain };
            let mut before = earlier.next().unwrap_or_default().chars();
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

    fn drawing(self, size: Size, lives: u8) -> &'static str {
        let art = match (self, size) {
            (Self::Gallows, Size::Large) => include_str!("art/gallows-large.txt"),
            (Self::Gallows, Size::Medium) => include_str!("art/gallows.txt"),
            (Self::Gallows, Size::Small) => include_str!("art/gallows-small.txt"),
            (Self::Balloons, Size::Large | Size::Medium) => include_str!("art/balloons.txt"),
            (Self::Balloons, Size::Small) => include_str!("art/balloons-small.txt"),
            (Self::None, _) => "",
        };
        let from_heading = art.split_once(&format!("# {lives}\n")).map_or("", |(_, rest)| rest);
        from_heading.split("\n# ").next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::hangman::rules::{Guess, Verdict};

    #[test]
    fn every_picture_has_eleven_different_drawings_of_one_height() {
        for picture in [Picture::Gallows, Picture::Balloons] {
            for (size, tallest) in [(Size::Large, 13), (Size::Medium, 13), (Size::Small, 6)] {
                let drawings: BTreeSet<_> =
                    (0..=10).map(|lives| picture.drawing(size, lives)).collect();
                let heights: BTreeSet<_> =
                    drawings.iter().map(|drawing| drawing.lines().count()).collect();
                assert_eq!((drawings.len(), heights.len()), (11, 1), "{picture:?} {size:?}");
                assert!(heights.last() <= Some(&tallest));
            }
        }
    }

    #[test]
    fn only_the_newest_part_stands_out() {
        let standing_out = |lives, verdict| {
            let mut board = Board::new(Vec::new(), lives);
            board.record(Guess::Letter('a'), verdict);
            let parts = Picture::Gallows.rows(Size::Medium, &board).into_iter().flatten();
            parts.filter(|part| part.tone == Tone::Bad).map(|part| part.text).collect::<String>()
        };
        assert_eq!(standing_out(6, Verdict::Wrong).trim(), "(o.o)");
        assert_eq!(standing_out(5, Verdict::Right), "");
    }
}
