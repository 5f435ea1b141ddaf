//! Titles and headings: lines that lack the shape of most rows, above or between blocks.

use std::collections::BTreeSet;

use crate::hangman::import::cell::{is_long, without_marker, without_notes};
use crate::hangman::import::share::Share;
use crate::hangman::import::table::{Row, Table};

/// How many rows show what most are like.
const SAMPLED_ROWS: usize = 1000;
/// Any word may show one sign of being a heading.
const ENOUGH_SIGNS: usize = 2;
/// In a list of single words, so many show how they are usually written.
const FEWEST_WORDS: usize = 2;

/// One sign of a title counts only above so many rows.
const FEWEST_BELOW_TITLE: usize = 4;

/// The ways in which a heading may be written and the words may not.
const TRAITS: [fn(&str) -> bool; 4] = [
    |text| text.starts_with(char::is_uppercase),
    |text| text.contains(char::is_lowercase),
    |text| text.contains(char::is_uppercase) && !text.contains(char::is_lowercase),
    |text| text.starts_with(['=', '[', '<', '_']),
];

#[derive(Default)]
pub struct Headings {
    /// Indices of rows.
    pub rows: BTreeSet<usize>,
    /// Whether any is below a word.
    pub are_topics: bool,
    /// The line of a first row that shows only one sign. It is played.
    pub doubtful: Option<usize>,
}

/// A row, and the empty lines around it. A comment or a rule counts as one.
#[derive(Clone, Copy)]
struct Line<'a> {
    index: usize,
    row: Row<'a>,
    is_first: bool,
    has_gap_above: bool,
    /// `None` for the last.
    has_gap_below: Option<bool>,
}

/// What most rows of a table are like.
struct Usual {
    has_several_cells: bool,
    /// Whether some words lack the clue that most have.
    has_plain_words: bool,
    /// Whether hardly any do.
    has_few_plain_words: bool,
    /// The column in which most rows start, unless many of them start with a number like `Week 1`.
    plain_start: Option<usize>,
    spacing: Spacing,
    /// The traits that hardly any word has.
    rare_traits: Vec<fn(&str) -> bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Spacing {
    /// An empty line follows nearly every row, and so says nothing.
    Double,
    /// There are several blocks, and most start with a line that stands out.
    HeadedBlocks,
    Other,
}

/// The headings below the header. If the format marks its own, only a colon shows another.
pub fn find(table: &Table, header_rows: usize, are_marked: bool) -> Headings {
    let lines = || lines(table, header_rows);
    let sample: Vec<Line> = lines().take(SAMPLED_ROWS).collect();
    let usual = Usual::of(&sample);
    let preface = if header_rows == 0 && !are_marked { preface(&sample) } else { 0 };
    let mut found = Headings::default();
    let mut is_below_heading = false;
    for (place, line) in lines().filter(|line| line.has_gap_below.is_some()).enumerate() {
        let opens_block = if line.is_first {
            header_rows == 0 || line.has_number()
        } else {
            let is_like_the_first = usual.has_several_cells && !found.rows.is_empty();
            line.has_gap_above && usual.spacing != Spacing::Double
                || is_like_the_first && !line.has_gap_above && !usual.has_plain_words
                || line.has_number() && (line.is_alone() || is_below_heading)
        };
        let signs = if opens_block && !are_marked { usual.signs(line) } else { 0 };
        is_below_heading =
            signs >= ENOUGH_SIGNS || place < preface || line.is_alone() && line.ends_in_colon();
        if is_below_heading {
            found.are_topics |= place > found.rows.len();
            found.rows.insert(line.index);
        } else if line.is_first && signs > 0 && !line.text().starts_with(char::is_lowercase) {
            found.doubtful = Some(line.row.line).filter(|_| is_out_of_place(lines()));
        }
    }
    found
}

/// How many first lines are unlike a table below them, in which each row is a word with its clue.
fn preface(lines: &[Line]) -> usize {
    let is_no_word = |line: &&Line| {
        let text = line.text();
        line.is_alone()
            && (is_long(text) || line.has_number() || !text.contains(char::is_alphabetic))
    };
    let (above, rows) = lines.split_at(lines.iter().take_while(is_no_word).count());
    let is_table = rows.len() >= FEWEST_BELOW_TITLE
        && rows.iter().all(|line| !line.is_alone())
        && Share::of(rows, |line| is_long(line.text())).is_hardly_any();
    // One long line may be a phrase that lacks its clue.
    if is_table && above.len() > 1 { above.len() } else { 0 }
}

fn lines(table: &Table, header_rows: usize) -> impl Iterator<Item = Line<'_>> {
    let rows = table.rows().enumerate().skip(header_rows);
    let mut rows = rows.filter(|(_, row)| !row.is_comment() && !row.is_rule()).peekable();
    let mut above: Option<usize> = None;
    std::iter::from_fn(move || {
        let (index, row) = rows.next()?;
        let above = above.replace(row.line);
        Some(Line {
            index,
            row,
            is_first: above.is_none(),
            has_gap_above: above.is_some_and(|line| line + 1 < row.line),
            has_gap_below: rows.peek().map(|(_, below)| row.line + 1 < below.line),
        })
    })
}

/// Whether there are enough rows to tell. In the order of the alphabet, the first is like the others.
fn is_out_of_place<'a>(lines: impl Iterator<Item = Line<'a>>) -> bool {
    let texts: Vec<String> = lines.take(10).map(|line| line.text().to_lowercase()).collect();
    texts.len() > FEWEST_BELOW_TITLE && !texts.is_sorted()
}

impl<'a> Line<'a> {
    fn text(self) -> &'a str {
        self.row.filled().next().map_or("", |(_, cell)| without_marker(cell))
    }

    fn start(self) -> usize {
        self.row.filled().next().map_or(0, |(column, _)| column)
    }

    fn is_alone(self) -> bool {
        self.row.filled().nth(1).is_none()
    }

    fn ends_in_colon(self) -> bool {
        self.text().ends_with([':', '：'])
    }

    /// As `Week 12` has, which cannot be a word anyway.
    fn has_number(self) -> bool {
        let is_number = |part: &str| part.starts_with(|c: char| c.is_ascii_digit() || c == '#');
        let is_listed = self.row.filled().next().is_some_and(|(_, cell)| cell != self.text());
        self.text().starts_with(char::is_uppercase)
            && !is_listed
            && without_notes(self.text()).split(' ').any(is_number)
    }

    fn follows_a_row(self) -> bool {
        !self.is_first && !self.has_gap_above
    }
}

impl Usual {
    fn of(lines: &[Line]) -> Self {
        let later = || lines.iter().skip(1).copied();
        let is_double_spaced =
            lines.len() > 2 && Share::of(later(), |line| line.has_gap_above).is_nearly_all();
        let inside = || later().filter(|line| is_double_spaced || line.follows_a_row());
        let has_several_cells = Share::of(later(), |line| !line.is_alone()).is_most();
        let words = || inside().filter(|line| line.is_alone() != has_several_cells);
        let is_rare = |has_trait: &fn(&str) -> bool| {
            let share = Share::of(words(), |line| has_trait(line.text()));
            share.is_hardly_any() && (has_several_cells || share.total >= FEWEST_WORDS)
        };
        let start = inside().next_back().map(Line::start).filter(|&start| {
            Share::of(inside(), |line| line.start() == start).is_most()
                && !Share::of(inside(), |line| !line.is_alone() && line.has_number()).is_many()
        });
        let mut usual = Self {
            has_several_cells,
            has_plain_words: false,
            has_few_plain_words: Share::of(inside(), Line::is_alone).is_hardly_any(),
            plain_start: start,
            spacing: if is_double_spaced { Spacing::Double } else { Spacing::Other },
            rare_traits: TRAITS.into_iter().filter(is_rare).collect(),
        };
        usual.has_plain_words = inside().any(|line| line.is_alone() && !usual.stands_out(line));
        let starts = lines.iter().copied().filter(|line| !line.follows_a_row());
        let headed = Share::of(starts, |line| {
            usual.stands_out(line) || has_several_cells && line.is_alone()
        });
        if !is_double_spaced && headed.count > 1 && headed.is_most() {
            usual.spacing = Spacing::HeadedBlocks;
        }
        usual
    }

    fn stands_out(&self, line: Line) -> bool {
        line.has_number()
            || line.is_alone() && self.rare_traits.iter().any(|has_trait| has_trait(line.text()))
    }

    /// How many signs of a heading the first line of a block shows.
    fn signs(&self, line: Line) -> usize {
        let lacks_shape = if self.has_several_cells {
            let stands_apart = line.has_gap_above && line.has_gap_below == Some(true);
            line.is_alone()
                && (!self.has_plain_words
                    || line.has_number()
                    || stands_apart && self.has_few_plain_words)
        } else {
            line.has_number()
        };
        let is_headed = self.spacing == Spacing::HeadedBlocks;
        let signs = [
            lacks_shape,
            self.stands_out(line),
            line.has_gap_below == Some(true) && self.spacing != Spacing::Double,
            is_headed && (lacks_shape || self.stands_out(line)),
        ];
        // A separator may cut `Unit 3: Pets` in two, but `Week 1,cat` is a word with its topic.
        let is_cut_title = line.has_number()
            && line.row.filled().nth(2).is_none()
            && self.plain_start == Some(line.start());
        let is_possible = (line.is_alone() || is_cut_title)
            && (is_headed || !line.text().starts_with(char::is_lowercase));
        if is_possible { signs.into_iter().filter(|&is_shown| is_shown).count() } else { 0 }
    }
}
