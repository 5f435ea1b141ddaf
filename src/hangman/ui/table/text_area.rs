//! "Type or paste words".

use ratatui::Frame;
use ratatui::text::Text;

use super::editor::Editor;
use crate::hangman::import::limits::MIB;
use crate::i18n::msg;
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Buttons, Input, Menu, MenuItem, Notice, Tone};

/// The text area lays out all its text after each key, so more would make it slow.
const LONGEST_TEXT: usize = MIB;

/// How the player left the text area.
#[derive(Clone, Copy)]
pub enum Typed {
    Use,
    /// They may want to keep the words, though not to play them.
    Leave,
    Discard,
}

pub struct TextScreen {
    editor: Editor,
    /// Enter and Tab are text, as on Windows a paste arrives as keys. So Esc ends, and asks how.
    menu: Option<Menu<Option<Typed>>>,
    notice: Option<Notice>,
    buttons: Buttons<Input>,
}

impl TextScreen {
    pub fn new(text: &str) -> Self {
        Self { editor: Editor::new(text), menu: None, notice: None, buttons: Buttons::default() }
    }

    pub fn text(&self) -> String {
        self.editor.text()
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
            Input::Escape => None,
            Input::Interrupt => Some(Typed::Leave),
            _ => menu.handle(input)?,
        };
        self.menu = None;
        choice
    }

    fn edit(&mut self, input: &Input) -> Option<Typed> {
        match input {
            Input::Escape | Input::Interrupt if self.text().trim().is_empty() => {
                return Some(Typed::Discard);
            }
            // Ctrl-C is pressed to copy too, and must not lose the text.
            Input::Escape | Input::Interrupt => {
                self.menu = Some(Menu::new([
                    MenuItem::new(msg!("hangman-text-use"), Some(Typed::Use)),
                    MenuItem::new(msg!("hangman-text-go-on"), None),
                    MenuItem::new(msg!("hangman-save-for-later"), Some(Typed::Leave)),
                    MenuItem::new(msg!("hangman-text-discard"), Some(Typed::Discard)),
                ]));
            }
            Input::Char(typed) => self.insert(&typed.to_string()),
            Input::Paste(text) => self.insert(text),
            Input::Enter => self.insert("\n"),
            Input::Tab => self.insert("\t"),
            _ => self.editor.handle(input),
        }
        None
    }

    fn insert(&mut self, text: &str) {
        if self.text().len() + text.len() >= LONGEST_TEXT {
            return self.refuse(msg!("hangman-text-too-long", mib = LONGEST_TEXT / MIB));
        }
        self.notice = None;
        self.editor.insert(text);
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
        self.editor.draw(frame, area);
    }
}
