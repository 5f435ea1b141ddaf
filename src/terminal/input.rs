//! What the player does on the full screen, with everything that is no move filtered out.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use crate::i18n::printable;

/// The most bytes of a paste that are kept. It is far more than any game takes, so that a paste
/// which was cut is still refused as too long.
pub(super) const LONGEST_PASTE: usize = 4 * 1024 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

#[cfg(any(feature = "tictactoe", feature = "battleship"))]
impl Arrow {
    /// The next cell this way on a board of `size` rows and columns. The edge stops it.
    pub(crate) fn step(self, mut cell: crate::cell::Cell, size: u8) -> crate::cell::Cell {
        match self {
            Self::Up => cell.row = cell.row.saturating_sub(1),
            Self::Down => cell.row = (cell.row + 1).min(size - 1),
            Self::Left => cell.column = cell.column.saturating_sub(1),
            Self::Right => cell.column = (cell.column + 1).min(size - 1),
        }
        cell
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    /// A printable character.
    Char(char),
    Enter,
    Backspace,
    Delete,
    Tab,
    /// Shift-Tab.
    BackTab,
    Escape,
    /// Ctrl-U, which empties a field and, unlike Esc, never leaves it.
    Clear,
    Arrow(Arrow),
    Home,
    End,
    PageUp,
    PageDown,
    /// Pasted text, without its escape codes. It keeps its tabs, and each line ends in `\n`.
    Paste(String),
    Click(Position),
    RightClick(Position),
    Hover(Position),
    WheelUp,
    WheelDown,
    /// Ctrl-C or Ctrl-D.
    Interrupt,
    /// Nothing was done, but the screen must be drawn again.
    Redraw,
}

impl Input {
    pub(super) fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Self::from_key(key),
            Event::Mouse(mouse) => Self::from_mouse(mouse),
            Event::Paste(text) => Some(Self::Paste(clean_paste(&text))),
            Event::Resize(..) => Some(Self::Redraw),
            Event::Key(_) | Event::FocusGained | Event::FocusLost => None,
        }
    }

    fn from_key(key: KeyEvent) -> Option<Self> {
        let is_shortcut = key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        Some(match key.code {
            KeyCode::Char(c) if !c.is_control() && !is_shortcut => Self::Char(c),
            KeyCode::Char(_) => match control_letter(key)? {
                'c' | 'd' => Self::Interrupt,
                'h' => Self::Backspace,
                'j' => Self::Enter,
                'u' => Self::Clear,
                _ => return None,
            },
            KeyCode::Enter => Self::Enter,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Tab if !key.modifiers.contains(KeyModifiers::SHIFT) => Self::Tab,
            KeyCode::Tab | KeyCode::BackTab => Self::BackTab,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Esc => Self::Escape,
            KeyCode::Up => Self::Arrow(Arrow::Up),
            KeyCode::Down => Self::Arrow(Arrow::Down),
            KeyCode::Left => Self::Arrow(Arrow::Left),
            KeyCode::Right => Self::Arrow(Arrow::Right),
            _ => return None,
        })
    }

    fn from_mouse(mouse: MouseEvent) -> Option<Self> {
        let position = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Self::Click(position)),
            MouseEventKind::Down(MouseButton::Right) => Some(Self::RightClick(position)),
            MouseEventKind::Moved => Some(Self::Hover(position)),
            MouseEventKind::ScrollUp => Some(Self::WheelUp),
            MouseEventKind::ScrollDown => Some(Self::WheelDown),
            _ => None,
        }
    }
}

fn clean_paste(text: &str) -> String {
    let text = anstream::adapter::strip_str(text).to_string();
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{2028}', '\u{2029}'], "\n");
    let clean_line = |line: &str| line.split('\t').map(printable).collect::<Vec<_>>().join("\t");
    text.split('\n').map(clean_line).collect::<Vec<_>>().join("\n")
}

/// The Latin letter on a key that is pressed with Ctrl.
///
/// Windows reports what the key would type: a capital with Caps Lock, or another script's letter.
pub(super) fn control_letter(key: KeyEvent) -> Option<char> {
    if key.modifiers - KeyModifiers::SHIFT != KeyModifiers::CONTROL {
        return None;
    }
    // Russian, Bulgarian, Greek, Hebrew, Arabic, Persian, Thai, Hindi, Armenian and Georgian.
    Some(match key.code.as_char()?.to_lowercase().next()? {
        'с' | 'ъ' | 'ц' | 'ψ' | 'ב' | 'ؤ' | 'ز' | 'แ' | 'म' | 'ց' | 'ც' => 'c',
        'в' | 'δ' | 'ג' | 'ي' | 'ی' | 'ก' => 'd',
        'д' | 'λ' => 'l',
        'г' | 'θ' => 'u',
        letter => letter,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ctrl_c_works_with_caps_lock_and_on_other_layouts() {
        for c in ['c', 'C', 'с', 'С', 'ψ', 'ב', 'D', 'в'] {
            let key = KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL);
            assert_eq!(Input::from_event(Event::Key(key)), Some(Input::Interrupt), "{c}");
        }
    }

    #[test]
    fn releases_function_keys_and_shortcuts_are_no_input() {
        let none = KeyModifiers::NONE;
        for key in [
            KeyEvent::new_with_kind(KeyCode::Char('a'), none, KeyEventKind::Release),
            KeyEvent::new(KeyCode::F(1), none),
            KeyEvent::new(KeyCode::Char('a'), KeyModifiers::ALT),
            KeyEvent::new(KeyCode::Char('a'), KeyModifiers::CONTROL),
        ] {
            assert_eq!(Input::from_event(Event::Key(key)), None);
        }
    }

    #[test]
    fn a_paste_loses_its_escape_codes_and_keeps_its_lines_and_tabs() {
        let paste = Event::Paste("\x1b[31mice\x1b]0;title\x07\r\na\tb\rc\u{202e}\n".to_owned());
        let cleaned = "ice\na\tb\nc\u{fffd}\n".to_owned();
        assert_eq!(Input::from_event(paste), Some(Input::Paste(cleaned)));
    }
}
