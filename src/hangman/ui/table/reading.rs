//! A file with the reading that the player is working on, and the corrections that can be made to it.

use std::collections::HashSet;
use std::iter;

use crate::hangman::import::limits::HEADER_COLUMNS;
use crate::hangman::import::{
    CellChange, Charset, ColumnSplit, Error, File, Loaded, Options, Outcome, Review, Role, RowId,
    RowSeparator, Separator, Sheet, SheetOptions, Split, SplitTarget, Status,
};
use crate::hangman::words::{Entry, Language};

/// A line of the table on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted among the sheets that are read.
    pub sheet: usize,
    /// `None` for the sheet's title, which each has if there are several.
    pub row: Option<usize>,
}

/// One change to a reading. `None` leaves that part to the guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Gives the marked column this role.
    Role(Role),
    Swap,
    /// Leaves out the marked row or sheet, or takes it back in. A heading first becomes a word.
    LeaveOut,
    HeaderRows(Option<usize>),
    Separator(Option<Separator>),
    RowSeparator(Option<RowSeparator>),
    Sheet(Option<String>),
    Encoding(Option<Charset>),
    BorrowClues(bool),
    /// Gives a cell this text. A column past the last becomes the clue.
    Cell {
        row: RowId,
        column: usize,
        text: String,
    },
    /// Splits the marked column.
    Split {
        sign: String,
        places: Places,
    },
}

/// At which of its signs a cell is split.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Places {
    First,
    Each,
    Last,
    /// At each, into rows and not into columns.
    Rows,
}

pub struct Reading {
    pub file: File,
    pub options: Options,
    pub review: Review,
    language: Language,
    /// For each sheet, the number of lines up to its end.
    ends: Vec<usize>,
}

impl Reading {
    pub fn new(file: File, options: Options, language: Language) -> Result<Self, Error> {
        let review = Review::of(&file, &options, &language)?;
        let titles = usize::from(review.sheets.len() > 1);
        let ends = review.sheets.iter().scan(0, |end, sheet| {
            *end += titles + sheet.table.len();
            Some(*end)
        });
        Ok(Self { ends: ends.collect(), file, options, review, language })
    }

    /// Another file, read in the same language.
    pub fn of_file(&self, file: File) -> Result<Self, Error> {
        Self::new(file, Options::default(), self.language.clone())
    }

    pub fn with_options(&self, options: Options) -> Result<Self, Error> {
        Self::new(self.file.clone(), options, self.language.clone())
    }

    /// The typed text after a change. Its corrections last, unless not one row is left of it.
    pub fn of_changed_text(&self, text: &str) -> Result<Self, Error> {
        let changed = Self::new(File::typed(text), self.options.clone(), self.language.clone())?;
        let old: HashSet<RowId> = self.ids().filter(|id| id.is_in_file()).collect();
        if old.len() > 1 && !changed.ids().any(|id| old.contains(&id)) {
            return self.of_file(changed.file);
        }
        changed.following(self)
    }

    pub fn loaded(&self) -> Option<&Loaded> {
        self.review.result.as_ref().ok()
    }

    pub fn word_count(&self) -> usize {
        self.loaded().map_or(0, |loaded| loaded.list.entries().len())
    }

    pub fn line_count(&self) -> usize {
        self.ends.last().copied().unwrap_or_default()
    }

    pub fn line(&self, index: usize) -> Option<Line> {
        let sheet = self.ends.partition_point(|&end| end <= index);
        let from_end = self.ends.get(sheet)? - index;
        Some(Line { sheet, row: self.sheet(sheet).table.len().checked_sub(from_end) })
    }

    pub fn sheet(&self, sheet: usize) -> &Sheet {
        &self.review.sheets[sheet]
    }

    pub fn sheet_name(&self, sheet: usize) -> &str {
        &self.review.sheet_names[self.sheet(sheet).index]
    }

    /// The words that a row gives.
    pub fn entries(&self, outcome: &Outcome) -> &[Entry] {
        self.loaded().map_or(&[], |loaded| &loaded.list.entries()[outcome.words.clone()])
    }

    /// `None` for a sheet's title.
    pub fn id(&self, line: Line) -> Option<RowId> {
        self.sheet(line.sheet).ids.get(line.row?).copied()
    }

    /// `None` for a new row that has no text yet.
    pub fn line_of(&self, row: RowId) -> Option<usize> {
        (0..self.line_count()).find(|&at| self.line(at).and_then(|line| self.id(line)) == Some(row))
    }

    pub fn cell(&self, row: RowId, column: usize) -> Option<&str> {
        let line = self.line(self.line_of(row)?)?;
        Some(self.sheet(line.sheet).table.row(line.row?)?.cell(column))
    }

    /// `None` for a sheet's title.
    pub fn status(&self, line: Line) -> Option<Status> {
        Some(self.sheet(line.sheet).outcomes.get(line.row?)?.status)
    }

    /// The next line that is skipped. After the last one comes the first again.
    pub fn skipped_after(&self, line: usize) -> Option<usize> {
        let status = |at| self.status(self.line(at)?);
        let mut lines = (line + 1..self.line_count()).chain(0..=line);
        lines.find(|&at| matches!(status(at), Some(Status::Skipped(_))))
    }

    pub fn is_left_out(&self, line: Line) -> bool {
        self.rows_of(line).all(|row| self.options.corrections.left_out.contains(&row))
    }

    pub fn can_borrow_clues(&self) -> bool {
        self.language.has_words()
    }

    /// The reading after a correction at the marked line and column.
    pub fn corrected(
        &self,
        correction: Correction,
        line: Line,
        column: usize,
    ) -> Result<Self, Error> {
        let mut options = self.options.clone();
        let sheet = self.sheet(line.sheet);
        // New columns make nonsense of what was said about the old ones.
        let afresh = |mut options: Options| {
            options.corrections.forget_splits();
            Options { columns: Vec::new(), by_sheet: [].into(), ..options }
        };
        match correction {
            Correction::Role(Role::Words) => self.change_alike(&mut options, sheet, |own| {
                own.columns = vec![Role::Words];
                own.header_rows = Some(sheet.layout.header_rows).filter(|&rows| rows > 0);
            }),
            Correction::Role(role) => self.set_role(&mut options, sheet, column, role),
            Correction::Swap => {
                if let Some(clue) = roles(sheet).iter().position(|&role| role == Role::Clue) {
                    self.set_role(&mut options, sheet, clue, Role::Word);
                }
            }
            Correction::LeaveOut if self.status(line) == Some(Status::Heading) => {
                options.corrections.words.extend(self.id(line));
            }
            Correction::LeaveOut if self.is_left_out(line) => {
                for row in self.rows_of(line) {
                    options.corrections.left_out.remove(&row);
                    options.corrections.words.remove(&row);
                }
            }
            Correction::LeaveOut => options.corrections.left_out.extend(self.rows_of(line)),
            Correction::HeaderRows(rows) => {
                self.change_alike(&mut options, sheet, |own| own.header_rows = rows);
            }
            Correction::Separator(separator) => options = afresh(Options { separator, ..options }),
            Correction::RowSeparator(row_separator) => {
                options = afresh(Options { row_separator, ..options });
            }
            Correction::Sheet(name) => options.sheet = name,
            Correction::Encoding(encoding) => options.encoding = encoding,
            Correction::BorrowClues(is_on) => options.borrow_clues = is_on,
            Correction::Cell { row, column, text } => {
                let mut roles = roles(sheet);
                if column == roles.len() {
                    roles.push(Role::Skip);
                    self.set_columns(&mut options, sheet, &with_role(roles, column, Role::Clue));
                }
                let old = self.cell(row, column).unwrap_or_default().to_owned();
                options.corrections.change_cell(row, CellChange { column, old, new: text });
            }
            Correction::Split { sign, places } => {
                let (parts, target) = match places {
                    Places::First | Places::Last => (2, SplitTarget::NewColumns),
                    Places::Each => (HEADER_COLUMNS, SplitTarget::NewColumns),
                    Places::Rows => (HEADER_COLUMNS, SplitTarget::NewRows),
                };
                let from_end = places == Places::Last;
                let split = ColumnSplit { column, sign, parts, from_end, target };
                self.split(&mut options, sheet, split);
            }
        }
        // To choose a sheet is only to choose what to play.
        options.is_corrected |= options != self.options && options.sheet == self.options.sheet;
        let corrected = self.with_options(options)?;
        let has_other_letters = corrected.options.encoding != self.options.encoding;
        if has_other_letters { corrected.following(self) } else { Ok(corrected) }
    }

    /// Moves the corrections to the rows that have changed since `earlier`.
    fn following(self, earlier: &Self) -> Result<Self, Error> {
        let mut options = self.options.clone();
        let (old, new): (Vec<_>, Vec<_>) = (earlier.ids().collect(), self.ids().collect());
        options.corrections.follow(&old, &new);
        if options == self.options { Ok(self) } else { self.with_options(options) }
    }

    fn ids(&self) -> impl Iterator<Item = RowId> {
        self.review.sheets.iter().flat_map(|sheet| sheet.ids.iter().copied())
    }

    /// Makes no more columns than some cell fills. The others keep their roles.
    fn split(&self, options: &mut Options, sheet: &Sheet, mut split: ColumnSplit) {
        let mut roles = roles(sheet);
        let clue = roles.iter().position(|&role| role == Role::Clue);
        let sheets = self.sheets_to_split(sheet, split.column);
        let mut parts = 1;
        let mut cuts_a_row_with_clue = false;
        for row in sheets.iter().flat_map(|other| other.table.rows()) {
            let count = split.cut(row.cell(split.column)).len();
            parts = parts.max(count);
            cuts_a_row_with_clue |= count > 1 && clue.is_some_and(|at| !row.cell(at).is_empty());
        }
        if parts == 1 {
            return;
        }
        split.parts = parts;
        // In a list with two kinds of separator, the rows that were not split have no clue yet.
        let is_word = roles.get(split.column) == Some(&Role::Word);
        if split.target == SplitTarget::NewColumns {
            match clue.filter(|_| is_word && parts == 2 && !cuts_a_row_with_clue) {
                Some(clue) => split.target = SplitTarget::Column(clue),
                None => roles = roles_after(&split, roles),
            }
        }
        for other in sheets {
            options.corrections.split_column(other.index, split.clone());
            self.set_columns(options, other, &roles);
        }
    }

    /// Skipped columns at their ends do not set sheets apart, unless it is one of those that is split.
    fn sheets_to_split(&self, sheet: &Sheet, column: usize) -> Vec<&Sheet> {
        let layout = |sheet: &Sheet| {
            let mut roles = roles(sheet);
            while roles.pop_if(|role| *role == Role::Skip).is_some() {}
            (roles, sheet.layout.header_rows)
        };
        let own = layout(sheet);
        if column >= own.0.len() {
            return self.sheets_like(sheet).collect();
        }
        self.review.sheets.iter().filter(|other| layout(other) == own).collect()
    }

    /// The header rows stay as they are, since new cells would change the guess at them.
    fn set_columns(&self, options: &mut Options, sheet: &Sheet, roles: &[Role]) {
        let columns = if roles.contains(&Role::Words) { &[Role::Words] } else { roles };
        self.change_alike(options, sheet, |own| {
            own.columns = columns.to_vec();
            own.header_rows = Some(sheet.layout.header_rows);
        });
    }

    fn rows_of(&self, line: Line) -> impl Iterator<Item = RowId> {
        let sheet = self.sheet(line.sheet);
        let rows = line.row.map_or(0..sheet.table.len(), |row| row..row + 1);
        sheet.ids[rows].iter().copied()
    }

    fn set_role(&self, options: &mut Options, sheet: &Sheet, column: usize, role: Role) {
        let mut columns = with_role(roles(sheet), column, role);
        // A clue that comes last takes the rest of its line, which would hide the columns after it.
        if !matches!(sheet.split, Some(Split::At(Separator::Text(_)))) {
            while columns.len() > 1 && columns.pop_if(|role| *role == Role::Skip).is_some() {}
        }
        self.change_alike(options, sheet, |own| own.columns.clone_from(&columns));
    }

    fn sheets_like(&self, sheet: &Sheet) -> impl Iterator<Item = &Sheet> {
        let layout = |sheet: &Sheet| (roles(sheet), sheet.layout.header_rows);
        let own = layout(sheet);
        self.review.sheets.iter().filter(move |other| layout(other) == own)
    }

    /// Changes every sheet that is laid out as this one is. If that is all, a command line can say it.
    fn change_alike(
        &self,
        options: &mut Options,
        sheet: &Sheet,
        change: impl Fn(&mut SheetOptions),
    ) {
        let mut own = options.of_sheet(sheet.index);
        change(&mut own);
        let alike: Vec<&Sheet> = self.sheets_like(sheet).collect();
        if alike.len() == self.review.sheets.len() && options.by_sheet.is_empty() {
            options.header_rows = own.header_rows;
            options.columns = own.columns;
        } else {
            options.by_sheet.extend(alike.iter().map(|other| (other.index, own.clone())));
        }
    }
}

/// The role of each column that the screen offers.
pub fn roles(sheet: &Sheet) -> Vec<Role> {
    (0..sheet.table.width().min(HEADER_COLUMNS)).map(|column| sheet.layout.role(column)).collect()
}

/// What is split off a word is its clue, unless it has one.
fn roles_after(split: &ColumnSplit, mut roles: Vec<Role>) -> Vec<Role> {
    match roles[..] {
        [Role::Words] => roles = vec![Role::Word],
        [Role::Words, ..] => return roles,
        _ => {}
    }
    let is_word = roles.get(split.column) == Some(&Role::Word);
    let first = if is_word && !roles.contains(&Role::Clue) { Role::Clue } else { Role::Skip };
    let added = iter::once(first).chain(iter::repeat(Role::Skip)).take(split.parts - 1);
    let after = roles.len().min(split.column + 1);
    roles.splice(after..after, added);
    roles
}

/// Only one column has a role, so the one that had it gives it up. The word is swapped, not lost.
fn with_role(mut roles: Vec<Role>, column: usize, role: Role) -> Vec<Role> {
    if roles.contains(&Role::Words) {
        roles.fill(Role::Skip);
        let word = (0..roles.len()).find(|&other| other != column).unwrap_or(column);
        roles[word] = Role::Word;
    }
    let Some(&old) = roles.get(column) else { return roles };
    if let Some(holder) = roles.iter_mut().find(|held| **held == role && role != Role::Skip) {
        *holder = if old == Role::Word || role == Role::Word { old } else { Role::Skip };
    }
    roles[column] = role;
    roles
}
