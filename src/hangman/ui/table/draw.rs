//! Drawing the table screen: the settings, the table, the notes and the keys.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Span, Text};

use super::action::{Action, Page, Question, ROLES};
use super::dialog::{Dialog, Setting, main_settings};
use super::grid;
use super::reading::Correction;
use super::screen::{Panel, TableScreen};
use crate::hangman::import::{Cause, Status};
use crate::hangman::ui::scroll::Scrolled;
use crate::hangman::wording::{list_name, role_choice, short_notes};
use crate::i18n::{msg, printable};
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Input, Notice, Tone};

const PANEL_ROWS: usize = 4;

type Hint = (String, Option<Action>);

impl TableScreen {
    pub fn draw(&mut self, frame: &mut Frame) {
        self.buttons.clear();
        let is_roomy = widgets::is_roomy(frame.area());
        let mut area = frame.area();
        if is_roomy {
            let name = self.reading.file.path.file_name().unwrap_or_default();
            let name = printable(&list_name(name.as_ref()));
            area = widgets::window(frame, &msg!("hangman-table-title"), &name);
        }
        if self.dialog.is_some() {
            return self.draw_dialog(frame, area);
        }
        if self.panel.is_some() {
            return self.draw_with_panel(frame, area);
        }
        self.buttons.draw_keys(frame, take_bottom(&mut area, 1), main_hints());
        self.buttons.draw_keys(frame, take_bottom(&mut area, 1), column_hints());
        self.buttons.draw_keys(frame, take_bottom(&mut area, 1), edit_hints());
        if is_roomy {
            self.buttons.draw_keys(frame, take_bottom(&mut area, 1), row_hints());
            let settings = main_settings(&self.reading, self.marked()).into_iter();
            let hints = settings.map(|Setting { key, page, name, value }| {
                // A bar would end the hint.
                let value = widgets::shortened(&value, 24).replace(" | ", "|");
                (format!("{key}: {name} [{value}]"), Some(Action::Open(page)))
            });
            self.buttons.draw_keys(frame, take_top(&mut area, 2), hints);
        }
        self.draw_notes(frame, take_bottom(&mut area, if is_roomy { 4 } else { 2 }));
        self.draw_grid(frame, area);
    }

    fn draw_with_panel(&mut self, frame: &mut Frame, mut area: Rect) {
        let place = take_bottom(&mut area, PANEL_ROWS);
        if widgets::is_roomy(frame.area()) {
            // The rows stay where they were, under the settings.
            take_top(&mut area, 2);
            take_bottom(&mut area, 1);
        }
        self.draw_grid(frame, area);
        // The table is only to look at until the panel closes.
        self.buttons.clear();
        match &mut self.panel {
            Some(Panel::Cell(editor)) => editor.draw(frame, place, &mut self.buttons),
            Some(Panel::Split { splitter, .. }) => splitter.draw(frame, place, &mut self.buttons),
            None => {}
        }
    }

    /// The answer to the last action, or why the marked row is skipped, or the notes on the file.
    fn draw_notes(&mut self, frame: &mut Frame, mut area: Rect) {
        if area.height > 2 {
            take_top(&mut area, 1);
        }
        let line = self.marked();
        let outcome = line.row.and_then(|row| self.reading.sheet(line.sheet).outcomes.get(row));
        let skipped = outcome.filter(|outcome| matches!(outcome.status, Status::Skipped(_)));
        let cause = skipped.map(|outcome| grid::result(&self.reading, outcome));
        let notices = self.notice.clone().or(cause).map_or_else(|| self.notes(), |only| vec![only]);
        let mut rows = widgets::wrapped(&notices, area.width.saturating_sub(2));
        if rows.len() > area.height.into() {
            rows.truncate(area.height.into());
            rows.last_mut().into_iter().for_each(|last| last.push_span(" …"));
        }
        frame.render_widget(Text::from(rows), area);
        self.buttons.add(area, Action::Open(Page::Notes));
    }

    fn notes(&self) -> Vec<Notice> {
        let caution = |note| Tone::Caution.on(note);
        match &self.reading.review.result {
            Ok(loaded) => short_notes(&loaded.report).into_iter().map(caution).collect(),
            Err(error) => {
                let mut notes = vec![Tone::Bad.on(msg!("hangman-table-no-words"))];
                match &error.cause {
                    Cause::AllSkipped(report) => {
                        notes.extend(short_notes(report).into_iter().map(caution));
                    }
                    // The rows are there, and the player has left them out.
                    Cause::Empty => {}
                    _ => notes.push(caution(error.to_string())),
                }
                notes
            }
        }
    }

    fn draw_dialog(&mut self, frame: &mut Frame, mut area: Rect) {
        let keys = take_bottom(&mut area, 1);
        let mut notes = self.notes();
        let mut hints = vec![key(msg!("hangman-table-key-back"), Input::Escape)];
        let gap = usize::from(widgets::is_roomy(frame.area()));
        let mut draw_title = |frame: &mut Frame, title: &str| {
            frame.render_widget(Span::from(Tone::Strong.on(title)), take_top(&mut area, 1 + gap));
            area
        };
        match &mut self.dialog {
            Some(Dialog::Menu { title, menu }) => {
                let area = draw_title(frame, title);
                menu.draw(frame, Rect { width: area.width.min(menu.size().width), ..area });
                hints.push(key(msg!("hangman-table-key-choose"), Input::Enter));
            }
            Some(Dialog::Question { question, field }) => {
                let title = match question {
                    Question::Separator => msg!("hangman-table-separator"),
                    Question::RowSeparator => msg!("hangman-table-row-separator"),
                };
                let area = draw_title(frame, &title);
                field.draw(frame, area, &msg!("hangman-table-ask-separator"));
                hints.push(key(msg!("hangman-table-key-use"), Input::Enter));
            }
            Some(Dialog::Notes { scroll }) => {
                let area = draw_title(frame, &msg!("hangman-table-notes"));
                if notes.is_empty() {
                    notes.push(Tone::Plain.on(msg!("hangman-table-no-notes")));
                }
                let text = Scrolled::new(&notes, area.width, area.height.into());
                text.draw(frame, area, Alignment::Left, scroll, &mut self.buttons);
            }
            None => {}
        }
        self.buttons.draw_keys(frame, keys, hints);
    }
}

fn key(hint: String, input: Input) -> Hint {
    (hint, Some(Action::Key(input)))
}

fn letter(letter: char, label: &str) -> Hint {
    key(format!("{letter}: {label}"), Input::Char(letter))
}

fn main_hints() -> [Hint; 4] {
    [
        key(msg!("hangman-table-key-use"), Input::Enter),
        letter('M', &msg!("hangman-table-more")),
        key(msg!("hangman-table-key-cancel"), Input::Escape),
        letter('C', &msg!("hangman-table-save")),
    ]
}

fn column_hints() -> impl Iterator<Item = Hint> {
    (1..).zip(ROLES).map(|(number, role)| {
        let label = role_choice(role);
        (format!("{number}: {label}"), Some(Action::Correct(Correction::Role(role))))
    })
}

fn edit_hints() -> [Hint; 5] {
    [
        key(msg!("hangman-edit-key-cell"), Input::Char('e')),
        key(msg!("hangman-edit-key-add"), Input::Char('a')),
        key(msg!("hangman-edit-key-split"), Input::Char('x')),
        key(msg!("hangman-edit-key-undo"), Input::Char('<')),
        key(msg!("hangman-edit-key-skipped"), Input::Char('j')),
    ]
}

fn row_hints() -> [Hint; 3] {
    [
        key(msg!("hangman-table-key-row"), Input::Char(' ')),
        key(msg!("hangman-table-key-swap"), Input::Tab),
        letter('N', &msg!("hangman-table-notes")),
    ]
}
