//! Text with a cursor, for the text area and for a cell.

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui_textarea::{CursorMove, DataCursor, TextArea};

use crate::terminal::{Arrow, Input};

const WHEEL_LINES: usize = 3;

pub struct Editor {
    text: Box<TextArea<'static>>,
    /// Where the text was drawn.
    area: Rect,
}

impl Editor {
    /// The cursor starts at the end.
    pub fn new(text: &str) -> Self {
        let mut text = TextArea::from(text.split('\n'));
        text.set_cursor_line_style(Style::new());
        text.set_max_histories(0);
        text.move_cursor(CursorMove::Bottom);
        text.move_cursor(CursorMove::End);
        Self { text: text.into(), area: Rect::ZERO }
    }

    pub fn text(&self) -> String {
        self.text.lines().join("\n")
    }

    pub fn insert(&mut self, text: &str) {
        self.text.insert_str(text);
    }

    /// Applies a key or a click that deletes or moves. What is inserted is up to the caller.
    pub fn handle(&mut self, input: &Input) {
        let page = usize::from(self.area.height);
        match input {
            Input::Backspace => _ = self.text.delete_char(),
            Input::Delete => _ = self.text.delete_next_char(),
            Input::Clear => _ = self.text.delete_line_by_head(),
            Input::Arrow(Arrow::Left) => self.text.move_cursor(CursorMove::Back),
            Input::Arrow(Arrow::Right) => self.text.move_cursor(CursorMove::Forward),
            Input::Arrow(Arrow::Up) => self.text.move_cursor(CursorMove::Up),
            Input::Arrow(Arrow::Down) => self.text.move_cursor(CursorMove::Down),
            Input::Home => self.text.move_cursor(CursorMove::Head),
            Input::End => self.text.move_cursor(CursorMove::End),
            Input::PageUp => self.step(CursorMove::Up, page),
            Input::PageDown => self.step(CursorMove::Down, page),
            Input::WheelUp => self.step(CursorMove::Up, WHEEL_LINES),
            Input::WheelDown => self.step(CursorMove::Down, WHEEL_LINES),
            Input::Click(position) if self.area.contains(*position) => self.click(*position),
            _ => {}
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect) {
        self.area = area;
        frame.render_widget(&*self.text, area);
    }

    fn step(&mut self, direction: CursorMove, lines: usize) {
        (0..lines).for_each(|_| self.text.move_cursor(direction));
    }

    fn click(&mut self, position: Position) {
        let (top, left) = self.text.scroll_offset();
        let row = usize::from(top) + usize::from(position.y - self.area.y);
        let column = usize::from(left) + usize::from(position.x - self.area.x);
        let DataCursor(row, column) = self.text.screen_to_data(row, column);
        if let (Ok(row), Ok(column)) = (row.try_into(), column.try_into()) {
            self.text.move_cursor(CursorMove::Jump(row, column));
        }
    }
}
