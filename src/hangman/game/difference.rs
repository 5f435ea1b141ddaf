//! Where an answer differs from the word that was wanted.

use super::word::{self, LENGTHS};

/// A segment of two texts, which is the same in both or differs all along.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Segment {
    pub typed: String,
    pub wanted: String,
    pub differs: bool,
}

/// Both texts in segments, with as many positions the same as can be. Capitals do not count.
///
/// An answer that is no try at the word differs as a whole.
pub fn segments(typed: &str, wanted: &str) -> Vec<Segment> {
    let table = Table::new(typed, wanted);
    if !table.is_alike() {
        return vec![Segment { typed: typed.to_owned(), wanted: wanted.to_owned(), differs: true }];
    }
    let mut segments: Vec<Segment> = Vec::new();
    let (mut row, mut column) = (0, 0);
    while row < table.typed.len() || column < table.wanted.len() {
        let step = table.best_step(row, column);
        let mut segment = segments
            .pop_if(|last| last.differs != step.is_same)
            .unwrap_or(Segment { differs: !step.is_same, ..Segment::default() });
        segment.typed.extend(table.typed[row..step.row].iter().copied());
        segment.wanted.extend(table.wanted[column..step.column].iter().copied());
        segments.push(segment);
        (row, column) = (step.row, step.column);
    }
    segments
}

/// Whether `typed` is a try at `wanted`: at most half of it has to change.
pub fn is_alike(typed: &str, wanted: &str) -> bool {
    Table::new(typed, wanted).is_alike()
}

/// The usual table of edit distances, between all that is left of each text from each position on.
struct Table<'a> {
    typed: Vec<&'a str>,
    wanted: Vec<&'a str>,
    distances: Vec<Vec<u16>>,
}

/// A move to a later cell of the table.
struct Step {
    row: usize,
    column: usize,
    is_same: bool,
}

impl<'a> Table<'a> {
    fn new(typed: &'a str, wanted: &'a str) -> Self {
        // Anything longer is like no word, and would only make the table large.
        let positions = |text| word::glyphs(text).take(2 * LENGTHS.end() + 1).map(|at| at.text);
        let (typed, wanted): (Vec<_>, Vec<_>) =
            (positions(typed).collect(), positions(wanted).collect());
        let distances = vec![vec![0; wanted.len() + 1]; typed.len() + 1];
        let mut table = Self { typed, wanted, distances };
        for row in (0..=table.typed.len()).rev() {
            for column in (0..=table.wanted.len()).rev() {
                let costs = table.steps(row, column).map(|step| table.cost(&step));
                table.distances[row][column] = costs.min().unwrap_or(0);
            }
        }
        table
    }

    fn is_alike(&self) -> bool {
        usize::from(self.distances[0][0]) <= self.wanted.len().div_ceil(2)
    }

    /// The ways on from a cell: past a position of both texts, of the wanted, or of the typed.
    fn steps(&self, row: usize, column: usize) -> impl Iterator<Item = Step> + use<> {
        let small = |text: &'a str| text.chars().flat_map(char::to_lowercase);
        let (typed, wanted) = (self.typed.get(row), self.wanted.get(column));
        let both = typed.zip(wanted).map(|(typed, wanted)| Step {
            row: row + 1,
            column: column + 1,
            is_same: small(typed).eq(small(wanted)),
        });
        let missing = wanted.map(|_| Step { row, column: column + 1, is_same: false });
        let extra = typed.map(|_| Step { row: row + 1, column, is_same: false });
        [both, missing, extra].into_iter().flatten()
    }

    fn cost(&self, step: &Step) -> u16 {
        u16::from(!step.is_same) + self.distances[step.row][step.column]
    }

    fn best_step(&self, row: usize, column: usize) -> Step {
        let end = Step { row: self.typed.len(), column: self.wanted.len(), is_same: false };
        self.steps(row, column).min_by_key(|step| self.cost(step)).unwrap_or(end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(typed: &str, wanted: &str) -> String {
        let mark = |Segment { typed, wanted, differs }| {
            if differs { format!("[{typed}>{wanted}]") } else { wanted }
        };
        segments(typed, wanted).into_iter().map(mark).collect()
    }

    #[test]
    fn only_what_differs_is_marked() {
        for (typed, wanted, expected) in [
            ("farad", "Fahrrad", "Fa[>h]r[>r]ad"),
            ("ete", "été", "[e>é]t[e>é]"),
            ("untill", "until", "until[l>]"),
            ("freind", "friend", "fr[ei>ie]nd"),
            ("der Bett", "das Bett", "d[er>as] Bett"),
            ("auto", "Fahrrad", "[auto>Fahrrad]"),
        ] {
            assert_eq!(marked(typed, wanted), expected);
        }
    }

    #[test]
    fn a_try_has_at_least_half_of_the_word_right() {
        assert!(is_alike("farad", "Fahrrad") && is_alike("ca", "cat"));
        assert!(!is_alike("help", "Fahrrad") && !is_alike(&"ab".repeat(30_000), "ab"));
    }
}
