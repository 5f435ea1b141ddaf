//! What the player has changed on the table screen, as a layer over the file's own table.
//!
//! A row is known by its letters and not by its place. So a correction stays with its row when
//! other rows come and go, and when the lines are split in another way.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::RangeInclusive;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    pub left_out: BTreeSet<RowId>,
    /// In the order in which they were made, since a split moves the columns after it.
    edits: Vec<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowId {
    sheet: usize,
    /// A hash of the row's letters, as the file has them.
    letters: u64,
    /// How many rows above it have the same letters.
    repeat: usize,
    /// 0 for that row itself. Any other number is a row that the player has added below it.
    added: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Edit {
    Cell { row: RowId, change: CellChange },
    Split { sheet: usize, split: ColumnSplit },
}

/// It holds only while the cell says `old`, so it never hides a later change to the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellChange {
    pub column: usize,
    pub old: String,
    pub new: String,
}

/// Makes several columns of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnSplit {
    pub column: usize,
    /// It is not empty.
    pub sign: String,
    /// How many columns it becomes. The last keeps any further signs.
    pub parts: usize,
    /// Whether a cell is cut at its last sign, and not from the first on.
    pub from_end: bool,
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.left_out.is_empty() && self.edits.is_empty()
    }

    pub fn change_cell(&mut self, row: RowId, change: CellChange) {
        self.edits.push(Edit::Cell { row, change });
    }

    pub fn split_column(&mut self, sheet: usize, split: ColumnSplit) {
        self.edits.push(Edit::Split { sheet, split });
    }

    pub fn forget_splits(&mut self) {
        self.edits.retain(|edit| matches!(edit, Edit::Cell { .. }));
    }

    /// A row below `above`, or else at the end of the sheet. It appears once a cell of it has text.
    pub fn new_row(&self, sheet: usize, above: Option<RowId>) -> RowId {
        let added = self.edited_rows().map(|row| row.added).max().unwrap_or_default() + 1;
        let nowhere = RowId { sheet, letters: 0, repeat: usize::MAX, added };
        RowId { added, ..above.unwrap_or(nowhere) }
    }

    /// Stays with rows whose letters have changed, as long as they are between the same others.
    pub fn follow(&mut self, old: &[RowId], new: &[RowId]) {
        let arrived = runs_of_missing(new, old);
        let mut renamed = HashMap::new();
        for (above, gone) in runs_of_missing(old, new) {
            if let Some(arrived) = arrived.get(&above).filter(|run| run.len() == gone.len()) {
                renamed.extend(gone.into_iter().zip(arrived));
            }
        }
        let rename = |row: RowId| match renamed.get(&row.in_file()) {
            Some(&&new) => RowId { added: row.added, ..new },
            None => row,
        };
        self.left_out = self.left_out.iter().copied().map(rename).collect();
        for edit in &mut self.edits {
            if let Edit::Cell { row, .. } = edit {
                *row = rename(*row);
            }
        }
    }

    /// The rows that the player has added to a sheet.
    pub(super) fn added_rows(&self, sheet: usize) -> BTreeSet<RowId> {
        self.edited_rows().filter(|row| row.sheet == sheet && row.is_added()).collect()
    }

    /// A row's cells after every edit.
    pub(super) fn edited(&self, id: RowId, mut cells: Vec<String>) -> Vec<String> {
        for edit in &self.edits {
            match edit {
                Edit::Cell { row, change } if *row == id => change.apply(&mut cells),
                Edit::Split { sheet, split } if *sheet == id.sheet => split.apply(&mut cells),
                _ => {}
            }
        }
        cells
    }

    fn edited_rows(&self) -> impl Iterator<Item = RowId> {
        self.edits.iter().filter_map(|edit| match edit {
            Edit::Cell { row, .. } => Some(*row),
            Edit::Split { .. } => None,
        })
    }
}

impl RowId {
    /// The id of each row of a sheet, from the cells of each.
    pub(super) fn of_each_row<'a>(
        sheet: usize,
        rows: impl Iterator<Item = impl Iterator<Item = &'a str>>,
    ) -> Vec<Self> {
        let mut seen = HashMap::new();
        let id = |cells| {
            let letters = hash_of_letters(cells);
            let repeat = *seen.entry(letters).and_modify(|count| *count += 1).or_insert(0);
            Self { sheet, letters, repeat, added: 0 }
        };
        rows.map(id).collect()
    }

    /// The ids that a row can have which is added below this one.
    pub(super) fn below(self) -> RangeInclusive<Self> {
        Self { added: 1, ..self }..=Self { added: usize::MAX, ..self }
    }

    /// Whether the player has added it.
    pub fn is_added(self) -> bool {
        self.added > 0
    }

    /// The row itself, or the one that it was added below.
    fn in_file(self) -> Self {
        Self { added: 0, ..self }
    }
}

impl CellChange {
    fn apply(&self, cells: &mut Vec<String>) {
        cells.resize(cells.len().max(self.column + 1), String::new());
        if cells[self.column] == self.old {
            cells[self.column].clone_from(&self.new);
        }
    }
}

impl ColumnSplit {
    fn apply(&self, cells: &mut Vec<String>) {
        if let Some(cell) = cells.get(self.column) {
            let mut parts = self.cut(cell);
            parts.resize(self.parts, String::new());
            cells.splice(self.column..=self.column, parts);
        }
    }

    /// The parts of a cell. A bracket that is cut at takes its other half with it.
    pub fn cut(&self, mut cell: &str) -> Vec<String> {
        let mut parts = Vec::new();
        while parts.len() + 1 < self.parts {
            let sign = self.sign.as_str();
            let halves = if self.from_end { cell.rsplit_once(sign) } else { cell.split_once(sign) };
            let Some((part, rest)) = halves else { break };
            parts.push(part.trim_end().to_owned());
            cell = rest.trim_start();
        }
        parts.push(cell.to_owned());
        if let Some(closing) = closing_bracket(&self.sign) {
            for part in &mut parts[1..] {
                *part = part.replacen(closing, "", 1);
            }
        }
        parts
    }
}

fn closing_bracket(sign: &str) -> Option<char> {
    match sign.trim() {
        "(" => Some(')'),
        "[" => Some(']'),
        "{" => Some('}'),
        "（" => Some('）'),
        _ => None,
    }
}

fn hash_of_letters<'a>(cells: impl Iterator<Item = &'a str>) -> u64 {
    let mut hasher = DefaultHasher::new();
    for letter in cells.flat_map(str::chars).filter(|c| c.is_alphabetic()) {
        letter.hash(&mut hasher);
    }
    hasher.finish()
}

/// The file's rows among `rows` that `others` lacks, each run under the shared row above it.
fn runs_of_missing(rows: &[RowId], others: &[RowId]) -> HashMap<Option<RowId>, Vec<RowId>> {
    let others: HashSet<&RowId> = others.iter().collect();
    let mut runs: HashMap<_, Vec<_>> = HashMap::new();
    let mut above = None;
    for row in rows.iter().filter(|row| !row.is_added()) {
        if others.contains(row) {
            above = Some(*row);
        } else {
            runs.entry(above).or_default().push(*row);
        }
    }
    runs
}
