//! "Type or paste words".

use ratatui::Frame;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Text;
use ratatui_textarea::{CursorMove, DataCursor, TextArea};

use crate::hangman::import::limits::MIB;
use crate::i18n::msg;
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Arrow, Buttons, Input, Menu, MenuItem, Notice, Tone};

/// The text area lays out all its text after each key, so more would make it slow.
const LONGEST_TEXT: usize = MIB;
const WHEEL_LINES: usize = 3;

/// How the player left the text area.
pub enum Typed {
    Text(String),
    Cancel,
}

#[derive(Clone, Copy)]
enum Choice {
    Use,
    GoOn,
    Discard,
}

pub struct TextScreen {
    text: TextArea<'static>,
    /// Where the text was drawn.
    area: Rect,
    /// Enter and Tab are text, as on Windows a paste arrives as keys. So Esc ends, and asks how.
    menu: Option<Menu<Choice>>,
    notice: Option<Notice>,
    buttons: Buttons<Input>,
}

impl TextScreen {
    pub fn new(text: &str) -> Self {
        let mut area = TextArea::from(text.split('\n'));
        area.set_cursor_line_style(Style::new());
        area.set_max_histories(0);
        area.move_cursor(CursorMove::Bottom);
        area.move_cursor(CursorMove::End);
        Self { text: area, area: Rect::ZERO, menu: None, notice: None, buttons: Buttons::default() }
    }

    /// Shows why the text was not taken.
    pub fn refuse(&mut self, cause: String) {
        self.notice = Some(Tone::Bad.on(cause));
    }

    pub fn handle(&mut self, input: &Input) -> Option<Typed> {
        if let Input::Click(position) = input
            && let Some(key) = self.buttons.at(*position)
        {
            return self.handle(&key);
        }
        let Some(menu) = &mut self.menu else { return self.edit(input) };
        let choice = match input {
            Input::Escape => Choice::GoOn,
            Input::Interrupt => Choice::Discard,
            _ => menu.handle(input)?,
        };
        self.menu = None;
        match choice {
            Choice::Use => Some(Typed::Text(self.text.lines().join("\n"))),
            Choice::GoOn => None,
            Choice::Discard => Some(Typed::Cancel),
        }
    }

    fn edit(&mut self, input: &Input) -> Option<Typed> {
        let page = usize::from(self.area.height);
        match input {
            Input::Hover(_) | Input::Redraw => return None,
            Input::Escape | Input::Interrupt
                if self.text.lines().iter().all(|line| line.trim().is_empty()) =>
            {
                return Some(Typed::Cancel);
            }
            // Ctrl-C is pressed to copy too, and must not lose the text.
            Input::Escape | Input::Interrupt => {
                self.menu = Some(Menu::new([
                    MenuItem::new(msg!("hangman-text-use"), Choice::Use),
                    MenuItem::new(msg!("hangman-text-go-on"), Choice::GoOn),
                    MenuItem::new(msg!("hangman-text-discard"), Choice::Discard),
                ]));
            }
            Input::Char(typed) => self.insert(&typed.to_string()),
            Input::Paste(text) => self.insert(text),
            Input::Enter => self.insert("\n"),
            Input::Tab => self.insert("\t"),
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
        None
    }

    fn insert(&mut self, text: &str) {
        let size: usize = self.text.lines().iter().map(|line| line.len() + 1).sum();
        if size + text.len() > LONGEST_TEXT {
            return self.refuse(msg!("hangman-text-too-long", mib = LONGEST_TEXT / MIB));
        }
        self.notice = None;
        self.text.insert_str(text);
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

    pub fn draw(&mut self, frame: &mut Frame) {
        self.buttons.clear();
        let is_roomy = widgets::is_roomy(frame.area());
        let mut area = frame.area();
        if is_roomy {
            area = widgets::window(frame, &msg!("hangman-text-title"), "");
        }
        let keys = take_bottom(&mut area, 1);
        let hints = if let Some(menu) = &mut self.menu {
            menu.draw(frame, take_bottom(&mut area, menu.size().height.into()));
            take_bottom(&mut area, 1);
            vec![
                (msg!("hangman-table-key-choose"), Some(Input::Enter)),
                (msg!("hangman-table-key-back"), Some(Input::Escape)),
            ]
        } else {
            vec![(msg!("hangman-text-key-done"), Some(Input::Escape))]
        };
        self.buttons.draw_keys(frame, keys, hints);

        let advice =
            self.notice.clone().unwrap_or_else(|| Tone::Accent.on(msg!("hangman-text-how")));
        let advice = Text::from(widgets::wrapped([&advice], area.width));
        let place = take_top(&mut area, advice.height() + usize::from(is_roomy));
        frame.render_widget(advice, place);
        self.area = area;
        frame.render_widget(&self.text, area);
    }
}
