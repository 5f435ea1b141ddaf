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
    /// Rows that were taken for headings, and are words.
    pub words: BTreeSet<RowId>,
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
    /// 0 for the first of the rows that it was split into, and a hash for each of the others.
    part: u64,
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

/// Cuts each cell of a column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColumnSplit {
    pub column: usize,
    /// It is not empty.
    pub sign: String,
    /// The most parts of a cell. The last keeps any further signs.
    pub parts: usize,
    /// Whether a cell is cut at its last sign, and not from the first on.
    pub from_end: bool,
    pub target: SplitTarget,
}

/// Where the parts after a cell's first one go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SplitTarget {
    NewColumns,
    /// Each has a copy of the row's other cells.
    NewRows,
    /// There is one such part. A row that has text in this column is not cut.
    Column(usize),
}

pub(super) struct EditedRow {
    pub id: RowId,
    pub cells: Vec<String>,
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        self.left_out.is_empty() && self.words.is_empty() && self.edits.is_empty()
    }

    /// Whether the player has said, or shown by adding it, that this row is no heading.
    pub(super) fn is_word(&self, row: RowId) -> bool {
        row.added > 0 || self.words.contains(&row)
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
        let nowhere = RowId { sheet, letters: 0, repeat: usize::MAX, added, part: 0 };
        RowId { added, part: 0, ..above.unwrap_or(nowhere) }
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
            Some(&&new) => RowId { added: row.added, part: row.part, ..new },
            None => row,
        };
        for rows in [&mut self.left_out, &mut self.words] {
            *rows = rows.iter().copied().map(rename).collect();
        }
        for edit in &mut self.edits {
            if let Edit::Cell { row, .. } = edit {
                *row = rename(*row);
            }
        }
    }

    /// The rows that the player has added to a sheet.
    pub(super) fn added_rows(&self, sheet: usize) -> BTreeSet<RowId> {
        let added = self.edited_rows().filter(|row| row.sheet == sheet && row.added > 0);
        added.map(|row| RowId { part: 0, ..row }).collect()
    }

    /// What a row becomes after every edit.
    pub(super) fn edited(&self, id: RowId, cells: Vec<String>) -> Vec<EditedRow> {
        let mut rows = vec![EditedRow { id, cells }];
        for edit in &self.edits {
            match edit {
                Edit::Cell { row: id, change } => {
                    if let Some(row) = rows.iter_mut().find(|row| row.id == *id) {
                        change.apply(&mut row.cells);
                    }
                }
                Edit::Split { sheet, split } if *sheet == id.sheet => {
                    rows = rows.into_iter().flat_map(|row| split.apply(row)).collect();
                }
                Edit::Split { .. } => {}
            }
        }
        rows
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
            Self { sheet, letters, repeat, added: 0, part: 0 }
        };
        rows.map(id).collect()
    }

    /// The ids that a row can have which is added below this one.
    pub(super) fn below(self) -> RangeInclusive<Self> {
        Self { added: 1, ..self }..=Self { added: usize::MAX, ..self }
    }

    /// Whether the file has it, and not only the corrections.
    pub fn is_in_file(self) -> bool {
        self == self.in_file()
    }

    /// The row itself, or the one that it was added below or split from.
    fn in_file(self) -> Self {
        Self { added: 0, part: 0, ..self }
    }

    fn of_part(self, index: usize) -> Self {
        let mut hasher = DefaultHasher::new();
        (self.part, index).hash(&mut hasher);
        Self { part: if index == 0 { self.part } else { hasher.finish() }, ..self }
    }
}

impl CellChange {
    fn apply(&self, cells: &mut Vec<String>) {
        let cell = cell_of(cells, self.column);
        if *cell == self.old {
            cell.clone_from(&self.new);
        }
    }
}

impl ColumnSplit {
    fn apply(&self, mut row: EditedRow) -> Vec<EditedRow> {
        let Some(cell) = row.cells.get(self.column) else { return vec![row] };
        let mut parts = self.cut(cell);
        match self.target {
            SplitTarget::NewColumns => {
                parts.resize(self.parts, String::new());
                row.cells.splice(self.column..=self.column, parts);
            }
            SplitTarget::NewRows => {
                let row_of = |(index, part)| {
                    let mut cells = row.cells.clone();
                    cells[self.column] = part;
                    EditedRow { id: row.id.of_part(index), cells }
                };
                let is_kept = |(index, part): &(usize, String)| *index == 0 || !part.is_empty();
                return parts.into_iter().enumerate().filter(is_kept).map(row_of).collect();
            }
            SplitTarget::Column(other) => {
                if let Ok([first, rest]) = <[String; 2]>::try_from(parts)
                    && cell_of(&mut row.cells, other).is_empty()
                {
                    row.cells[self.column] = first;
                    row.cells[other] = rest;
                }
            }
        }
        vec![row]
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

/// Makes the row longer if it ends before this column.
fn cell_of(cells: &mut Vec<String>, column: usize) -> &mut String {
    cells.resize(cells.len().max(column + 1), String::new());
    &mut cells[column]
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
    for row in rows.iter().filter(|row| row.is_in_file()) {
        if others.contains(row) {
            above = Some(*row);
        } else {
            runs.entry(above).or_default().push(*row);
        }
    }
    runs
}
