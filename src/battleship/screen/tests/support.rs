use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::layout::Position;
use unicode_width::UnicodeWidthStr;

use crate::battleship::flow::{Flow, Phase, View};
use crate::battleship::level::Level;
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::{Cells, Side};
use crate::battleship::screen::draw::draw;
use crate::battleship::screen::state::UiState;
use crate::battleship::testing::cell;
use crate::rng::seeded;
use crate::terminal::Input;

/// The full screen without a terminal: a frame is drawn after every input.
pub struct TestScreen {
    pub ui: UiState,
    terminal: Terminal<TestBackend>,
}

impl TestScreen {
    pub fn new(width: u16, height: u16) -> Self {
        Self::against(Opponent::Computer, width, height)
    }

    pub fn against(opponent: Opponent, width: u16, height: u16) -> Self {
        let terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        let ui = UiState::new(Flow::new(opponent, Level::Medium, seeded(Some(7))));
        let mut screen = Self { ui, terminal };
        screen.input(&Input::Redraw);
        screen
    }

    pub fn flow(&self) -> Flow {
        self.ui.flow.clone()
    }

    pub fn view(&self) -> View {
        self.ui.flow.view()
    }

    pub fn input(&mut self, input: &Input) -> &mut Self {
        for input in self.ui.trailing_keys.filter(input) {
            self.ui.handle(&input);
        }
        self.terminal.draw(|frame| draw(frame, &mut self.ui)).unwrap();
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.input(&match key {
                '\r' => Input::Enter,
                '\t' => Input::Tab,
                '\x1b' => Input::Escape,
                '\x08' => Input::Backspace,
                _ => Input::Char(key),
            });
        }
        self
    }

    /// Places the ships at random, and loses to the computer.
    pub fn lose(&mut self) -> &mut Self {
        self.press("*").finish()
    }

    /// Each person fires at one cell after another until the game is over.
    pub fn finish(&mut self) -> &mut Self {
        let people = if self.view().opponent == Opponent::Human { 2 } else { 1 };
        for target in Cells::ALL.iter().flat_map(|target| vec![target; people]) {
            if self.view().phase == Phase::Firing {
                self.ui.handle(&Input::Paste(target.to_string()));
                self.ui.handle(&Input::Enter);
            }
        }
        self.input(&Input::Redraw)
    }

    /// The bottom right corner of a cell.
    pub fn position(&self, side: Side, name: &str) -> Position {
        let (_, grid) = *self.ui.grids.iter().find(|(shown, _)| *shown == side).unwrap();
        let (column, row) = (u16::from(cell(name).column) + 1, u16::from(cell(name).row) + 1);
        Position::new(grid.x + column * grid.width / 10 - 1, grid.y + row * grid.height / 10 - 1)
    }

    pub fn mouse(&mut self, input: fn(Position) -> Input, side: Side, name: &str) -> &mut Self {
        self.input(&input(self.position(side, name)))
    }

    /// Moves the mouse to some text and clicks it.
    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let rows = self.shows(text).rows();
        let found = (0..).zip(&rows).find_map(|(y, row)| Some((row.split_once(text)?.0, y)));
        let (before, y) = found.unwrap();
        let position = Position::new(before.width().try_into().unwrap(), y);
        self.input(&Input::Hover(position)).input(&Input::Click(position))
    }

    pub fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content.chunks(buffer.area.width.into());
        rows.map(|row| row.iter().map(ratatui::buffer::Cell::symbol).collect()).collect()
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.rows().join("\n");
        assert!(screen.contains(text), "should show {text:?}:\n{screen}");
        self
    }

    /// Checks that all of `text` is there, however it was broken into rows.
    #[track_caller]
    pub fn shows_wrapped(&mut self, text: &str) -> &mut Self {
        let squeezed = |text: &str| text.replace(|c: char| c.is_whitespace() || c == '│', "");
        // Beside a compact sea, the text is in the columns after it.
        let skipped = match self.ui.grids[..] {
            [(_, grid)] => usize::from(grid.right()),
            _ => 0,
        };
        let rows = self.rows();
        let beside: String = rows.iter().flat_map(|row| row.chars().skip(skipped)).collect();
        let screen = rows.join("\n");
        assert!(squeezed(&beside).contains(&squeezed(text)), "should show {text:?}:\n{screen}");
        self
    }
}
