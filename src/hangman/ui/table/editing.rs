//! Changing a cell, adding a row and splitting a column. The table stays in view meanwhile.

use std::mem;

use super::cell_editor::CellEditor;
use super::reading::roles;
use super::screen::{Panel, TableScreen, with_rows};
use super::splitter::Splitter;
use crate::hangman::import::{Role, RowId};
use crate::hangman::wording::role_name;
use crate::i18n::msg;
use crate::terminal::{Arrow, Input};

impl TableScreen {
    pub(super) fn edit_cell(&mut self) {
        if let Some(row) = self.reading.id(self.marked()) {
            self.edit_cell_of(row, self.column);
        }
    }

    pub(super) fn add_row(&mut self) {
        self.mark_word_of(self.line);
        let line = self.marked();
        let sheet = self.reading.sheet(line.sheet).index;
        let row = self.reading.options.corrections.new_row(sheet, self.reading.id(line));
        self.edit_cell_of(row, self.column);
    }

    pub(super) fn split_column(&mut self) {
        let splitter = Splitter::new(self.reading.sheet(self.marked().sheet), self.column);
        self.panel = Some(Panel::Split { splitter, unsplit: None });
        self.show_split();
    }

    pub(super) fn choose_sign(&mut self, sign: usize) {
        if let Some(Panel::Split { splitter, .. }) = &mut self.panel {
            splitter.choose(sign);
            self.show_split();
        }
    }

    pub(super) fn handle_in_panel(&mut self, input: &Input) {
        let Some(panel) = &mut self.panel else { return };
        match (panel, input) {
            (_, Input::Hover(_) | Input::Redraw) => {}
            (_, Input::Escape | Input::Interrupt) => {
                self.hide_split();
                self.panel = None;
            }
            (_, Input::Enter) => self.finish_panel(),
            (Panel::Cell(editor), Input::Tab | Input::BackTab) => {
                let (row, column) = (editor.row, editor.column);
                self.finish_panel();
                let roles = roles(self.reading.sheet(self.marked().sheet));
                let mut used = columns_to_fill(&roles);
                let next = match input {
                    Input::Tab => used.find(|&other| other > column),
                    _ => used.rfind(|&other| other < column),
                };
                self.edit_cell_of(row, next.unwrap_or(column));
            }
            (Panel::Cell(editor), _) => editor.edit(input),
            (
                Panel::Split { .. },
                Input::Arrow(Arrow::Up | Arrow::Down)
                | Input::PageUp
                | Input::PageDown
                | Input::WheelUp
                | Input::WheelDown,
            ) => {
                // The split is of the sheet that was marked, so the mark stays in it.
                let (line, sheet) = (self.line, self.marked().sheet);
                self.handle_in_table(input);
                if self.marked().sheet != sheet {
                    self.line = line;
                }
            }
            (Panel::Split { splitter, .. }, _) => {
                splitter.edit(input);
                self.show_split();
            }
        }
    }

    fn edit_cell_of(&mut self, row: RowId, column: usize) {
        self.column = column;
        self.keep_mark_in_table();
        let sheet = self.marked().sheet;
        let roles = roles(self.reading.sheet(sheet));
        let role = role_name(roles.get(column).copied().unwrap_or(if column == 0 {
            Role::Word
        } else {
            Role::Clue
        }));
        let cell = self.reading.cell(row, column);
        let title = match cell {
            Some(_) => msg!("hangman-edit-cell-title", role = role),
            None => msg!("hangman-edit-new-row-title", role = role),
        };
        self.panel =
            Some(Panel::Cell(CellEditor::new(row, column, title, cell.unwrap_or_default())));
    }

    fn finish_panel(&mut self) {
        self.hide_split();
        match self.panel.take() {
            Some(Panel::Cell(editor)) => {
                let Some(correction) = editor.correction() else { return };
                self.correct(correction);
                self.line = self.reading.line_of(editor.row).unwrap_or(self.line);
            }
            Some(Panel::Split { splitter, .. }) => {
                if let Some(correction) = splitter.correction() {
                    self.correct(correction);
                }
            }
            None => {}
        }
    }

    fn show_split(&mut self) {
        self.hide_split();
        let line = self.marked();
        let Some(Panel::Split { splitter, unsplit }) = &mut self.panel else { return };
        let Some(correction) = splitter.correction() else { return };
        if let Ok(split) = with_rows(self.reading.corrected(correction, line, self.column)) {
            *unsplit = Some(mem::replace(&mut self.reading, split).into());
        }
        self.keep_mark_in_table();
    }

    fn hide_split(&mut self) {
        if let Some(Panel::Split { unsplit, .. }) = &mut self.panel
            && let Some(unsplit) = unsplit.take()
        {
            self.reading = *unsplit;
            self.keep_mark_in_table();
        }
    }
}

/// The columns that are played, and one more for clues if the list has none.
fn columns_to_fill(roles: &[Role]) -> impl DoubleEndedIterator<Item = usize> {
    let is_grid = roles.len() > 1 && roles.contains(&Role::Words);
    let new = (!roles.contains(&Role::Clue) && !is_grid).then_some(roles.len());
    (0..roles.len()).filter(|&column| roles[column] != Role::Skip).chain(new)
}
