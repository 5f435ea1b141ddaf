//! Text that may be too long for its area.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Text};

use crate::terminal::widgets;
use crate::terminal::{Arrow, Buttons, Input, Notice};

/// Wrapped notices, with a column kept free for arrows if they have to scroll.
pub struct Scrolled {
    rows: Vec<Line<'static>>,
    height: usize,
}

impl Scrolled {
    pub fn new(notices: &[Notice], width: u16, most_rows: usize) -> Self {
        let mut rows = widgets::wrapped(notices, width);
        if rows.len() > most_rows {
            rows = widgets::wrapped(notices, width.saturating_sub(2));
        }
        Self { height: rows.len().min(most_rows), rows }
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn scrolls(&self) -> bool {
        self.rows.len() > self.height
    }

    /// Draws from row `scroll`, which is kept in range. A click on an arrow presses its key.
    pub fn draw<T: Clone + From<Input>>(
        self,
        frame: &mut Frame,
        area: Rect,
        alignment: Alignment,
        scroll: &mut usize,
        buttons: &mut Buttons<T>,
    ) {
        let hidden = self.rows.len() - self.height;
        *scroll = hidden.min(*scroll);
        let text = self.rows.into_iter().skip(*scroll).collect::<Text>().alignment(alignment);
        let width = area.width.saturating_sub(if hidden > 0 { 2 } else { 0 });
        frame.render_widget(text, Rect { width, ..area });
        // In a single row, the two arrows stand side by side.
        let (right, bottom) = (area.right().saturating_sub(1), area.bottom().saturating_sub(1));
        let up = Rect::new(right.saturating_sub((area.height == 1).into()), area.y, 1, 1);
        let arrows = [
            (*scroll > 0).then_some(("▲", up, Arrow::Up)),
            (*scroll < hidden).then_some(("▼", Rect::new(right, bottom, 1, 1), Arrow::Down)),
        ];
        for (symbol, area, arrow) in arrows.into_iter().flatten() {
            frame.render_widget(symbol, area);
            buttons.add(area, Input::Arrow(arrow).into());
        }
    }
}

/// Moves `scroll` if `input` is a key or a turn of the wheel that scrolls, and says whether it was.
pub fn handle(input: &Input, scroll: &mut usize) -> bool {
    match input {
        Input::Arrow(Arrow::Up) | Input::WheelUp => *scroll = scroll.saturating_sub(1),
        Input::Arrow(Arrow::Down) | Input::WheelDown => *scroll += 1,
        _ => return false,
    }
    true
}
