//! The pieces that give all three full screens one look.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Block;

use super::{Notice, Tone};

/// Whether there is room for the full layout, which 80x24 has. Otherwise panels shrink or go.
pub(crate) fn is_roomy(area: Rect) -> bool {
    area.width >= 76 && area.height >= 23
}

/// Draws the border and titles of a roomy screen, centred, and gives the area inside.
///
/// That is 76x22 on an 80x24 terminal, and at least 72x21.
pub(crate) fn window(frame: &mut Frame, title: &str, subtitle: &str) -> Rect {
    let area = centred(frame.area(), 80, 24);
    let mut border = Block::bordered()
        .border_style(Tone::Accent.style())
        .title(Line::from(vec!["─".into(), padded(title, Tone::Strong)]));
    if !subtitle.is_empty() {
        border = border
            .title(Line::from(vec![padded(subtitle, Tone::Plain), "─".into()]).right_aligned());
    }
    frame.render_widget(border, area);
    area.inner(Margin::new(2, 1))
}

fn padded(text: &str, tone: Tone) -> Span<'static> {
    Span::styled(format!(" {text} "), ratatui::style::Style::reset().patch(tone.style()))
}

/// A rectangle of at most this size in the middle of `area`.
pub(crate) fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts `rows` off the bottom of `area` and gives them.
pub(crate) fn take_bottom(area: &mut Rect, rows: usize) -> Rect {
    let height = u16::try_from(rows).unwrap_or(u16::MAX).min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

/// Cuts `columns` off the left of `area` and gives them.
pub(crate) fn take_left(area: &mut Rect, columns: usize) -> Rect {
    let width = u16::try_from(columns).unwrap_or(u16::MAX).min(area.width);
    let left = Rect { width, ..*area };
    area.x += width;
    area.width -= width;
    left
}

/// Notices broken into rows, so that a layout can know how many there are.
pub(crate) fn wrapped<'a>(
    notices: impl IntoIterator<Item = &'a Notice>,
    width: u16,
) -> Vec<Line<'static>> {
    let rows = notices.into_iter().flat_map(|notice| {
        let rows = textwrap::wrap(&notice.text, usize::from(width)).into_iter();
        rows.map(|row| Line::styled(row.into_owned(), notice.tone.style()))
    });
    rows.collect()
}

/// The row of keys, from a message such as `Enter: guess | Ctrl-C: quit`.
///
/// Keys that do not fit in `width` are left off the end, so the most needed go first.
pub(crate) fn keys(message: &str, width: u16) -> Line<'static> {
    let mut row = Line::default();
    for (key, action) in message.split(" | ").filter_map(|hint| hint.split_once(": ")) {
        let gap = if row.spans.is_empty() { "" } else { "  " };
        let hint = [Tone::Accent.on(format!("{gap}{key}")), Tone::Plain.on(format!(" {action}"))]
            .map(Span::from);
        if row.width() + hint.iter().map(Span::width).sum::<usize>() > usize::from(width) {
            break;
        }
        row.spans.extend(hint);
    }
    row
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_shown_whole_or_not_at_all() {
        assert_eq!(keys("Enter: guess | ?: help", 19).to_string(), "Enter guess  ? help");
        assert_eq!(keys("Enter: guess | ?: help", 18).to_string(), "Enter guess");
    }
}
