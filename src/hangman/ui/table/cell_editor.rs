//! Changing the text of one cell, under the table.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::action::Action;
use super::editor::Editor;
use super::reading::Correction;
use crate::hangman::import::RowId;
use crate::i18n::{msg, printable};
use crate::terminal::widgets::{take_bottom, take_top};
use crate::terminal::{Buttons, Input, Tone};

pub struct CellEditor {
    pub row: RowId,
    pub column: usize,
    title: String,
    /// The cell's text, as it was first shown.
    before: String,
    editor: Editor,
}

impl CellEditor {
    pub fn new(row: RowId, column: usize, title: String, cell: &str) -> Self {
        let before = on_one_line(cell);
        Self { row, column, title, editor: Editor::new(&before), before }
    }

    pub fn edit(&mut self, input: &Input) {
        match input {
            Input::Char(typed) => self.editor.insert(&typed.to_string()),
            Input::Paste(text) => self.editor.insert(&on_one_line(text.trim())),
            _ => self.editor.handle(input),
        }
    }

    /// `None` if the text is as it was.
    pub fn correction(&self) -> Option<Correction> {
        let text = self.editor.text().trim().to_owned();
        (text != self.before).then_some(Correction::Cell {
            row: self.row,
            column: self.column,
            text,
        })
    }

    pub fn draw(&mut self, frame: &mut Frame, mut area: Rect, buttons: &mut Buttons<Action>) {
        let key = |hint, input| (hint, Some(Action::Key(input)));
        let mut hints = take_bottom(&mut area, 2);
        let first = [
            key(msg!("hangman-edit-key-next-cell"), Input::Tab),
            key(msg!("hangman-edit-key-clear"), Input::Clear),
        ];
        buttons.draw_keys(frame, take_top(&mut hints, 1), first);
        let second = [
            key(msg!("hangman-edit-key-done"), Input::Enter),
            key(msg!("hangman-table-key-back"), Input::Escape),
        ];
        buttons.draw_keys(frame, hints, second);
        frame.render_widget(Span::from(Tone::Strong.on(&self.title)), take_top(&mut area, 1));
        self.editor.draw(frame, area);
    }
}

fn on_one_line(text: &str) -> String {
    printable(&text.replace(char::is_whitespace, " "))
}
