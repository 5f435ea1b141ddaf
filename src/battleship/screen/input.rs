//! Turning keys and the mouse into buttons, typed text and moves.

use ratatui::layout::Position;

use super::aim::has_cursor;
use super::menus::{self, Button, Page};
use super::state::UiState;
use crate::battleship::flow::{Action, Phase};
use crate::battleship::rules::{Cells, SIZE, Side};
use crate::cell::Cell;
use crate::terminal::{Field, Input, TrailingKeys, yes_or_no_key};

impl UiState {
    pub(super) fn handle(&mut self, input: &Input) {
        if *input == Input::Redraw {
            return;
        }
        let last_click = self.last_click.take();
        let view = self.flow.view();
        let placing = view.phase == Phase::Placing;
        match *input {
            Input::Interrupt => self.finished = true,
            Input::Char(key) => self.type_key(key),
            Input::Paste(_) => self.edit(input),
            Input::Backspace | Input::Escape | Input::Clear if !self.field.is_empty() => {
                self.edit(input);
            }
            Input::Enter => self.press(Button::Enter),
            Input::Escape if self.page == Page::Game => self.press(Button::Open(Page::Menu)),
            Input::Escape => self.press(Button::Open(Page::Game)),
            // The second half of a double click was not meant for what is there now.
            Input::Click(position) if last_click == Some(position) => {}
            Input::Click(position) => {
                let before = self.scene();
                self.click(position);
                self.last_click = (self.scene() != before).then_some(position);
            }
            _ if self.page != Page::Game => {
                self.menu.handle(input);
            }
            Input::Hover(position) => self.hover(position),
            Input::Arrow(arrow) if has_cursor(&view) => {
                self.field = Field::default();
                self.show_sea_in_play();
                self.aim.move_to(arrow.step(self.aim.cell, SIZE));
            }
            Input::Tab if placing => self.press(Button::NextShip),
            Input::Tab => self.press(Button::OtherSea),
            Input::RightClick(_) if placing => self.press(Button::Rotate),
            // Deleting text hides the cursor, so one Backspace too many takes nothing back.
            Input::Backspace if self.aim.shown && view.can_move_ships() => {
                self.press(Button::TakeBack);
            }
            _ => {}
        }
    }

    /// What decides the meaning of a click.
    fn scene(&self) -> (Page, Phase, Side) {
        let view = self.flow.view();
        (self.page, view.phase, view.active)
    }

    fn type_key(&mut self, key: char) {
        if self.page == Page::Help && !key.is_alphanumeric() {
            return self.press(Button::Open(Page::Game));
        }
        let view = self.flow.view();
        let answer = yes_or_no_key(key).and_then(|yes| menus::answer(self.page, &view, yes));
        if let Some(button) = answer.filter(|_| self.field.is_empty()) {
            self.trailing_keys = TrailingKeys::after(key);
            return self.press(button);
        }
        match menus::shortcut(key, self.page, &view) {
            Some(button) if self.field.is_empty() => self.press(button),
            // A ship can still be rotated after its cell is typed.
            Some(Button::Rotate) if self.typed_cell().is_some() => self.press(Button::Rotate),
            _ => self.edit(&Input::Char(key)),
        }
    }

    fn typed_cell(&self) -> Option<Cell> {
        Cell::parse(self.field.text(), SIZE).ok()
    }

    /// Edits the field. The cursor follows a typed cell, and any other text hides it.
    fn edit(&mut self, input: &Input) {
        if self.page == Page::Help {
            self.press(Button::Open(Page::Game));
        }
        self.field.edit(input);
        self.aim.shown = false;
        if let Some(cell) = self.typed_cell().filter(|_| self.page == Page::Game) {
            self.aim.move_to(cell);
            self.show_sea_in_play();
        }
    }

    fn cell_at(&self, position: Position) -> Option<(Side, Cell)> {
        let &(side, grid) = self.grids.iter().find(|(_, grid)| grid.contains(position))?;
        let column = (position.x - grid.x) / (grid.width / u16::from(SIZE));
        let row = (position.y - grid.y) / (grid.height / u16::from(SIZE));
        Some((side, Cell { row: row.try_into().ok()?, column: column.try_into().ok()? }))
    }

    /// A ship that is being placed follows the mouse. The aim of a shot does not.
    fn hover(&mut self, position: Position) {
        let view = self.flow.view();
        self.hovered = self.cell_at(position);
        if let Some((side, cell)) = self.hovered
            && side == view.active
            && view.phase == Phase::Placing
            && self.field.is_empty()
        {
            self.aim.move_to(cell);
        }
    }

    fn click(&mut self, position: Position) {
        let button = self.buttons.at(position);
        if button != Some(Button::Enter) {
            self.field = Field::default();
        }
        let button = button.or_else(|| match self.page {
            Page::Game => self.grids.is_empty().then_some(Button::OtherSea),
            Page::Help => Some(Button::Open(Page::Game)),
            Page::Menu | Page::Confirm(_) => self.menu.handle(&Input::Click(position)),
        });
        if let Some(button) = button {
            self.press(button);
        } else if let Some((side, cell)) = self.cell_at(position) {
            self.click_cell(side, cell);
        }
    }

    fn click_cell(&mut self, side: Side, cell: Cell) {
        let view = self.flow.view();
        if side != view.active {
            self.aim.move_to(cell);
            self.act(Action::Fire(cell), &cell.to_string());
        } else if let Some(placement) = view.sea(side).fleet().ship_in(Cells::only(cell)) {
            self.pick_up(placement);
        } else if view.phase == Phase::Placing {
            self.aim.move_to(cell);
            self.play_at_cursor();
        }
    }
}
