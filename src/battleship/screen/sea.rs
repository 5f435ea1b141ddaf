//! Drawing one sea, with cells of any size.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::state::UiState;
use crate::battleship::flow::View;
use crate::battleship::rules::{Cells, Mark, SIZE, Side};
use crate::battleship::wording;
use crate::cell::{Cell, column_letter};
use crate::terminal::Tone;

/// The columns that the row numbers take.
const MARGIN: u16 = 3;

/// The room that a sea takes, with its letters and numbers, when a cell has `cell_size`.
pub(super) fn size(cell_size: Size) -> Size {
    let cells = u16::from(SIZE);
    Size::new(MARGIN + cells * cell_size.width, 1 + cells * cell_size.height)
}

/// Draws a sea from the top left of `area`, and records where its cells are.
pub(super) fn draw(
    frame: &mut Frame,
    area: Rect,
    cell_size: Size,
    side: Side,
    view: &View,
    ui: &mut UiState,
) {
    let Size { width, height } = cell_size;
    let cells = u16::from(SIZE);
    let grid = Rect::new(area.x + MARGIN, area.y + 1, cells * width, cells * height);
    ui.grids.push((side, grid));
    let area_of = |cell: Cell| {
        let (column, row) = (u16::from(cell.column), u16::from(cell.row));
        Rect::new(grid.x + column * width, grid.y + row * height, width, height)
    };
    let middle = |area: Rect| Rect { y: area.y + (height - 1) / 2, height: 1, ..area };
    let padded = |text: &str, before| " ".repeat(usize::from(width / 2) - before) + text;

    let cursor = ui.aim.cursor_in(side, view);
    let label =
        |text, pointed| Line::styled(text, if pointed { Tone::Good } else { Tone::Plain }.style());
    for index in 0..SIZE {
        let diagonal = area_of(Cell { row: index, column: index });
        let letter = padded(&column_letter(index).to_string(), 0);
        let letter = label(letter, cursor.is_some_and(|cell| cell.column == index));
        frame.render_widget(letter, Rect { y: area.y, height: 1, ..diagonal });
        let number =
            label(format!("{:2}", index + 1), cursor.is_some_and(|cell| cell.row == index));
        frame.render_widget(number, Rect { x: area.x, width: 2, ..middle(diagonal) });
    }

    let latest = view.sea(side).shots().last().map(|shot| shot.cell);
    for cell in Cells::ALL.iter() {
        let (sign, mut style) = look(cell, side, view, ui);
        let text = match (cursor == Some(cell), latest == Some(cell), width) {
            (true, _, 2) => format!(">{sign}"),
            (true, _, _) => padded(&format!("[{sign}]"), 1),
            (false, true, 3..) => padded(&format!("({sign})"), 1),
            _ => padded(&sign, 0),
        };
        if cursor == Some(cell) {
            style = style.bold().reversed();
        }
        frame.buffer_mut().set_style(area_of(cell), style);
        let is_hovered = side != view.active && ui.hovered == Some((side, cell));
        let text_style = if is_hovered { style.underlined() } else { style };
        frame.render_widget(Line::styled(text, text_style), middle(area_of(cell)));
    }
}

/// The sign in a cell, and the cell's style.
fn look(cell: Cell, side: Side, view: &View, ui: &UiState) -> (String, Style) {
    let (sea, aim) = (view.sea(side), ui.aim);
    let preview = aim.cursor_in(side, view).and_then(|_| aim.placement(view));
    if let Some(placement) = preview.filter(|placement| placement.cells().has(cell)) {
        let fits = sea.fleet().with(placement).is_ok();
        let (sign, tone) = if fits { ("■", Tone::Good) } else { ("!", Tone::Bad) };
        return (sign.to_owned(), tone.style());
    }
    let mark = sea.mark(cell);
    let notice = wording::mark(mark);
    match mark {
        Mark::Water => ("·".to_owned(), Tone::Accent.style()),
        Mark::Miss => (notice.text, notice.tone.style()),
        Mark::Ship(_) | Mark::Hit | Mark::Sunk => (notice.text, notice.tone.style().reversed()),
    }
}
