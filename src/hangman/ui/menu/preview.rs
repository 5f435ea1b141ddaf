//! A look at the player's word list, when it could be read in more than one way.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::{Row, Table};

use crate::hangman::import::Loaded;
use crate::i18n::msg;
use crate::terminal::Tone;
use crate::terminal::widgets::{self, take_top};

/// Draws the count, the first rows, and the notes on how the file was read.
pub(super) fn draw(frame: &mut Frame, mut area: Rect, loaded: &Loaded) {
    // More rows would give the whole list away to a class that is watching.
    let (most_rows, gap) = if widgets::is_roomy(frame.area()) { (5, 1) } else { (3, 0) };
    let count = loaded.list.offsets().count();
    let question = Tone::Strong.on(msg!("hangman-preview-count", count = count));
    let question = Text::from(widgets::wrapped([&question], area.width));
    let top = take_top(&mut area, question.height() + gap);
    frame.render_widget(question, top);

    let entries = loaded.list.offsets().take(most_rows).map(|offset| loaded.list.entry(offset));
    let header = [msg!("hangman-preview-word"), msg!("hangman-preview-clue")];
    let widths = [Constraint::Fill(1), Constraint::Fill(2)];
    let table = Table::new(entries.map(|entry| Row::new([entry.word, entry.clue])), widths)
        .header(Row::new(header.map(|name| Span::from(Tone::Accent.on(name)))))
        .column_spacing(2);
    frame.render_widget(table, take_top(&mut area, 1 + count.min(most_rows) + gap));

    let notes: Vec<_> = loaded.short_notes().into_iter().map(|note| Tone::Plain.on(note)).collect();
    frame.render_widget(Text::from(widgets::wrapped(&notes, area.width)), area);
}
