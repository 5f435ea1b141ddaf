//! Drawing the file's rows and columns, and beside them what will be played.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::reading::{Line, Reading, roles};
use super::screen::TableScreen;
use crate::hangman::import::{Outcome, Role, Status};
use crate::hangman::wording::{role_name, skip_cause};
use crate::i18n::{msg, printable};
use crate::terminal::widgets::{shortened, take_left, take_top};
use crate::terminal::{Notice, Tone};

const NARROWEST_COLUMN: usize = 9;
const WIDEST_COLUMN: usize = 40;
/// More characters of a cell, and more words of a row, than any screen has room for.
const LONGEST_SHOWN: usize = 200;
/// From this width on, each row shows the number of its line.
const WIDTH_FOR_NUMBERS: u16 = 60;
const TICK_WIDTH: usize = "[x] ".len();

/// Where the parts of a line stand.
struct Widths {
    number: usize,
    /// The columns in view, each with its width.
    columns: Vec<(usize, usize)>,
    /// The room for all of them.
    cells: usize,
}

impl TableScreen {
    pub(super) fn draw_grid(&mut self, frame: &mut Frame, mut area: Rect) {
        let heading = take_top(&mut area, 1);
        self.page = usize::from(area.height).max(1);
        let last_start = self.reading.line_count().saturating_sub(self.page);
        self.first_line = self
            .first_line
            .min(last_start)
            .clamp((self.line + 1).saturating_sub(self.page), self.line);
        let lines: Vec<(usize, Line)> = (self.first_line..self.first_line + self.page)
            .map_while(|index| Some((index, self.reading.line(index)?)))
            .collect();
        let widths = self.widths(&lines, area.width);
        self.draw_heading(frame, heading, &widths);
        for (index, line) in lines {
            self.draw_line(frame, take_top(&mut area, 1), index, line, &widths);
        }
    }

    /// Makes the columns narrower until all fit, and then scrolls to the marked one.
    fn widths(&mut self, lines: &[(usize, Line)], width: u16) -> Widths {
        let rows = || {
            lines.iter().filter_map(|(_, line)| self.reading.sheet(line.sheet).table.row(line.row?))
        };
        let last_number = rows().map(|row| row.line).max().unwrap_or_default();
        let number = if width < WIDTH_FOR_NUMBERS { 0 } else { last_number.to_string().len() + 1 };
        let room = usize::from(width).saturating_sub(number + TICK_WIDTH) * 3 / 5;

        let marked = roles(self.reading.sheet(self.marked().sheet));
        let mut wanted: Vec<usize> = marked.iter().map(|&role| role_label(role).width()).collect();
        let most = lines.iter().map(|(_, line)| roles(self.reading.sheet(line.sheet)).len()).max();
        wanted.resize(most.unwrap_or_default().max(wanted.len()), 1);
        for row in rows() {
            for (wanted, cell) in wanted.iter_mut().zip(row.cells()) {
                *wanted = shown(cell).width().max(*wanted);
            }
        }
        let total = |wanted: &[usize], cap: usize| -> usize {
            wanted.iter().map(|&width| width.min(cap) + 1).sum()
        };
        let cap = (NARROWEST_COLUMN..=WIDEST_COLUMN).rev().find(|&cap| total(&wanted, cap) <= room);
        let cap = cap.unwrap_or(NARROWEST_COLUMN);

        let end = wanted.len().min(self.column + 1);
        self.first_column =
            if total(&wanted, cap) <= room { 0 } else { self.first_column.min(self.column) };
        while self.first_column < self.column && total(&wanted[self.first_column..end], cap) > room
        {
            self.first_column += 1;
        }
        let columns =
            wanted.iter().map(|&width| width.min(cap)).enumerate().skip(self.first_column);
        Widths { number, columns: columns.collect(), cells: total(&wanted, cap).min(room) }
    }

    fn draw_heading(&mut self, frame: &mut Frame, mut area: Rect, widths: &Widths) {
        let margin = take_left(&mut area, widths.number + TICK_WIDTH);
        if let Some(before) = self.first_column.checked_sub(1) {
            frame.render_widget(Span::from(Tone::Accent.on("◄")), margin);
            self.buttons.add(margin, Action::Mark { line: None, column: Some(before) });
        }
        let roles = roles(self.reading.sheet(self.marked().sheet));
        let mut cells = take_left(&mut area, widths.cells);
        let mut first_hidden = None;
        for &(column, width) in &widths.columns {
            let Some(&role) = roles.get(column) else { break };
            let place = take_left(&mut cells, width + 1);
            if usize::from(place.width) < width {
                first_hidden = first_hidden.or(Some(column));
            }
            let tone = if role == Role::Skip { Tone::Plain } else { Tone::Accent };
            let style = if column == self.column { tone.style().reversed() } else { tone.style() };
            draw_text(frame, place, &role_label(role), style);
            self.buttons.add(place, Action::AskRole(column));
        }
        let rule = take_left(&mut area, 2);
        frame.render_widget(Span::from(Tone::Accent.on(first_hidden.map_or("│", |_| "►"))), rule);
        if let Some(column) = first_hidden {
            self.buttons.add(rule, Action::Mark { line: None, column: Some(column) });
        }
        let count = self.reading.word_count();
        let tone = if count == 0 { Tone::Bad } else { Tone::Good };
        frame.render_widget(Span::from(tone.on(msg!("hangman-table-count", count = count))), area);
    }

    fn draw_line(
        &mut self,
        frame: &mut Frame,
        mut area: Rect,
        index: usize,
        line: Line,
        widths: &Widths,
    ) {
        self.buttons.add(area, Action::Mark { line: Some(index), column: None });
        let is_marked = index == self.line;
        let sheet = self.reading.sheet(line.sheet);
        let number = take_left(&mut area, widths.number);
        let tick = take_left(&mut area, TICK_WIDTH);
        let mark = match self.reading.status(line) {
            _ if self.reading.is_left_out(line) => "[ ]",
            Some(Status::Heading) => "[-]",
            _ => "[x]",
        };
        frame.render_widget(mark, tick);
        self.buttons.add(tick, Action::Tick(index));

        let found =
            line.row.and_then(|row| Some((sheet.table.row(row)?, sheet.outcomes.get(row)?)));
        let Some((row, outcome)) = found else {
            let title =
                format!("{} {}", msg!("hangman-table-sheet"), self.reading.sheet_name(line.sheet));
            let style = Tone::Strong.style();
            return draw_text(
                frame,
                area,
                &title,
                if is_marked { style.reversed() } else { style },
            );
        };
        let digits = widths.number.saturating_sub(1);
        frame.render_widget(format!("{:>digits$}", row.line), number);
        let mut cells = take_left(&mut area, widths.cells);
        let mut texts = row.cells().skip(self.first_column);
        for &(column, width) in &widths.columns {
            let place = take_left(&mut cells, width + 1);
            let is_used =
                outcome.status == Status::Played && sheet.layout.role(column) != Role::Skip;
            let style = match (is_marked && column == self.column, is_used) {
                (true, _) => Style::new().reversed(),
                (false, true) => Style::new(),
                (false, false) => Style::new().dim(),
            };
            frame
                .buffer_mut()
                .set_style(Rect { width: place.width.saturating_sub(1), ..place }, style);
            draw_text(frame, place, &shown(texts.next().unwrap_or_default()), style);
            self.buttons.add(place, Action::Mark { line: Some(index), column: Some(column) });
        }
        frame.render_widget(Span::from(Tone::Accent.on("│")), take_left(&mut area, 2));
        let Notice { text, tone } = result(&self.reading, outcome);
        frame.render_widget(Span::styled(shortened(&text, area.width.into()), tone.style()), area);
    }
}

/// What a row gives, or why it gives nothing.
pub fn result(reading: &Reading, outcome: &Outcome) -> Notice {
    let entries: Vec<_> = reading.entries(outcome).iter().take(LONGEST_SHOWN).collect();
    let words = match entries[..] {
        [entry] => {
            let parts = [entry.word(), entry.clue(), entry.topic()];
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
        }
        _ => entries.iter().map(|entry| entry.word()).collect::<Vec<_>>().join(", "),
    };
    let aside = |text: String| Tone::Accent.on(format!("({text})"));
    match outcome.status {
        Status::Played => Tone::Plain.on(words),
        Status::Header => aside(msg!("hangman-table-row-header")),
        Status::Heading => aside(msg!("hangman-table-row-heading")),
        Status::Repeat => aside(msg!("hangman-table-row-repeat")),
        Status::Comment => aside(msg!("hangman-table-row-comment")),
        Status::LeftOut => aside(msg!("hangman-table-row-left-out")),
        Status::Skipped(cause) => {
            Tone::Caution.on(format!("{words} ({})", skip_cause(cause)).trim_start())
        }
    }
}

fn role_label(role: Role) -> String {
    format!("{}▼", role_name(role))
}

fn shown(cell: &str) -> String {
    let start = cell.chars().take(LONGEST_SHOWN).map(|c| if c.is_whitespace() { ' ' } else { c });
    printable(&start.collect::<String>())
}

/// Leaves the last column of `area` free.
fn draw_text(frame: &mut Frame, area: Rect, text: &str, style: Style) {
    let text = shortened(text, area.width.saturating_sub(1).into());
    frame.render_widget(Span::styled(text, style), area);
}
