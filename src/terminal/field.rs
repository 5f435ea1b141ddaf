//! A one-line text field for the full screen.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::input::Input;
use super::line_reader::LONGEST_LINE;
use super::theme::Tone;

/// The columns that a long prompt must leave for typing.
const LEAST_ROOM: usize = 6;

#[derive(Debug, Default)]
pub(crate) struct Field {
    text: String,
}

impl Field {
    pub(crate) fn with_text(text: String) -> Self {
        Self { text }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// What has been typed so far.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Applies a key or a paste. Enter empties the field and gives its text, trimmed.
    pub(crate) fn edit(&mut self, input: &Input) -> Option<String> {
        match input {
            Input::Char(c) => self.text.push(*c),
            Input::Paste(text) => {
                self.text += &text.split_whitespace().collect::<Vec<_>>().join(" ");
            }
            Input::Backspace => drop(self.text.pop()),
            Input::Escape | Input::Clear => self.text.clear(),
            Input::Enter => return Some(std::mem::take(&mut self.text).trim().to_owned()),
            _ => {}
        }
        self.text.truncate(self.text.floor_char_boundary(LONGEST_LINE));
        None
    }

    /// Draws the prompt and the end of the text in one row, and puts the cursor after them.
    pub(crate) fn draw(&self, frame: &mut Frame, area: Rect, prompt: &str) {
        draw_row(frame, area, prompt, &self.text);
    }

    /// Like [`Self::draw`], with a star for each character.
    pub(crate) fn draw_unseen(&self, frame: &mut Frame, area: Rect, prompt: &str) {
        draw_row(frame, area, prompt, &"*".repeat(self.text.chars().count()));
    }
}

fn draw_row(frame: &mut Frame, area: Rect, prompt: &str, text: &str) {
    let width = usize::from(area.width).saturating_sub(2);
    let prompt = tail(prompt, width.saturating_sub(LEAST_ROOM));
    let text = tail(text, width.saturating_sub(prompt.width()));
    let row = Line::from(vec![Span::styled(prompt, Tone::Strong.style()), " ".into(), text.into()]);
    let used = u16::try_from(row.width()).unwrap_or(area.width);
    frame.render_widget(row, area);
    frame.set_cursor_position((area.x + used, area.y));
}

/// As much of the end of `text` as fits in `columns`.
fn tail(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let fitting = text.char_indices().rev().take_while(|(_, c)| {
        used += c.width().unwrap_or(0);
        used <= columns
    });
    fitting.last().map_or("", |(start, _)| &text[start..])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn enter_gives_the_edited_text_once() {
        let mut field = Field::default();
        let paste = Input::Paste(" cat".to_owned());
        for input in [Input::Char('x'), Input::Escape, paste, Input::Backspace, Input::Char('r')] {
            assert_eq!(field.edit(&input), None);
        }
        assert_eq!(field.edit(&Input::Enter).as_deref(), Some("car"));
        assert!(field.is_empty());
    }

    #[test]
    fn a_paste_is_put_on_one_line_and_presses_no_enter() {
        let mut field = Field::default();
        assert_eq!(field.edit(&Input::Paste("ice\n\tcream\n".to_owned())), None);
        assert_eq!(field.edit(&Input::Enter).as_deref(), Some("ice cream"));
    }

    #[test]
    fn the_tail_counts_columns_not_characters() {
        assert_eq!(tail("ab日本", 5), "b日本");
        assert_eq!(tail("ab日本", 1), "");
    }
}
