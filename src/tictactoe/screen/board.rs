//! The grid and its marks, large or small.

use ratatui::Frame;
use ratatui::layout::{self, Rect};
use ratatui::text::{Line, Text};

use super::{Desk, Target};
use crate::cell::{Cell, column_letter};
use crate::terminal::Tone;
use crate::tictactoe::flow::View;
use crate::tictactoe::picture::tone_of;
use crate::tictactoe::rules::Size;

/// The columns for the row numbers.
const MARGIN: u16 = 2;

/// How a cell is drawn: the rows of X and of O, with room at each side for the pointer.
pub(super) struct Scale {
    marks: [&'static [&'static str]; 2],
    width: u16,
    height: u16,
}

const LARGE: Scale = Scale {
    marks: [&["▄    ▄", " ▀▄▄▀ ", " ▄▀▀▄ ", "▀    ▀"], &[" ▄▄▄▄ ", "█    █", "█    █", " ▀▀▀▀ "]],
    width: 10,
    height: 4,
};
const MEDIUM: Scale = Scale {
    marks: [&["▀▄▄▀", "▄▀▀▄"], &["▄▀▀▄", "▀▄▄▀"]], width: 6, height: 2
};
const SMALL: Scale = Scale { marks: [&["X"], &["O"]], width: 3, height: 1 };

impl Scale {
    pub(super) fn of(size: Size, roomy: bool) -> Self {
        match (roomy, size) {
            (true, Size::Three) => LARGE,
            (true, Size::Five) => MEDIUM,
            (false, _) => SMALL,
        }
    }

    /// The room that a whole board takes, with its letters and numbers.
    pub(super) fn room(&self, size: Size) -> layout::Size {
        let cells = u16::from(size.side());
        layout::Size::new(MARGIN + cells * (self.width + 1) - 1, cells * (self.height + 1))
    }

    fn place(&self, cell: Cell, board: Rect) -> Rect {
        let x = board.x + MARGIN + u16::from(cell.column) * (self.width + 1);
        let y = board.y + 1 + u16::from(cell.row) * (self.height + 1);
        Rect::new(x, y, self.width, self.height)
    }
}

pub(super) fn draw(frame: &mut Frame, area: Rect, view: &View, scale: &Scale, desk: &mut Desk) {
    let board = &view.board;
    frame.render_widget(grid(board.size().side(), scale), area);
    let winning = board.winning_cells();
    for cell in board.size().cells() {
        let place = scale.place(cell, area);
        let mark = board.mark_at(cell);
        let mut style = mark.map_or(Tone::Strong, tone_of).style();
        let (left, fill, right) = if winning.contains(&cell) {
            // Reversed, a large X looks like an O, so those stand between bars instead.
            style = Tone::Good.style();
            if scale.height == 1 {
                style = style.reversed();
                ("[", " ", "]")
            } else {
                ("▌", " ", "▐")
            }
        } else if desk.pointer == Some(Target::Cell(cell)) {
            if scale.height == 1 { (">", " ", "<") } else { ("░", "░", "░") }
        } else {
            (" ", " ", " ")
        };
        if view.last_move == Some(cell) {
            style = style.bold();
        }
        let inner = usize::from(scale.width) - 2;
        let rows = (0..usize::from(scale.height)).map(|row| {
            let art =
                mark.map_or(fill.repeat(inner), |mark| scale.marks[mark as usize][row].into());
            Line::styled(format!("{left}{art:^inner$}{right}"), style)
        });
        frame.render_widget(rows.collect::<Text>(), place);
        if board.outcome().is_none() {
            desk.targets.push((place, Target::Cell(cell)));
        }
    }
}

fn grid(side: u8, scale: &Scale) -> Text<'static> {
    let width = usize::from(scale.width);
    let across = |cell: &str, joint| vec![cell.repeat(width); side.into()].join(joint);
    let letter = |column| format!("{:^width$}", column_letter(column));
    let letters = (0..side).map(letter).collect::<Vec<_>>().join(" ");
    let mut rows = vec![Line::styled(format!("  {letters}"), Tone::Strong.style())];
    for number in 1..=side {
        rows.extend((0..scale.height).map(|row| {
            let label = if row == (scale.height - 1) / 2 { number.to_string() } else { " ".into() };
            Line::from_iter([Tone::Strong.on(label + " "), Tone::Plain.on(across(" ", "│"))])
        }));
        rows.push(format!("  {}", across("─", "┼")).into());
    }
    rows.pop();
    rows.into()
}
