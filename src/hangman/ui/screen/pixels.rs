//! Drawing with pixels: two to a cell, in the full and half blocks that every console font has.

use ratatui::Frame;
use ratatui::layout::Rect;

use crate::terminal::Tone;

/// Fills `area` from `pixel`, which gives the tone at a column and a half row.
///
/// A cell has one tone and no background, so the drawing is the same without colour.
pub fn paint(frame: &mut Frame, area: Rect, pixel: impl Fn(u16, u16) -> Option<Tone>) {
    for position in area.intersection(frame.area()).positions() {
        let (x, y) = (position.x - area.x, 2 * (position.y - area.y));
        let (block, tone) = match (pixel(x, y), pixel(x, y + 1)) {
            (Some(tone), Some(_)) => ('█', tone),
            (Some(tone), None) => ('▀', tone),
            (None, Some(tone)) => ('▄', tone),
            (None, None) => continue,
        };
        frame.buffer_mut()[position].set_char(block).set_style(tone.style());
    }
}
