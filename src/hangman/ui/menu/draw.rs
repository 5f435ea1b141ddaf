//! Drawing a page of the menu.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Text};
use textwrap::{Options, WordSplitter};

use super::page::{Body, Page, PageId, Question};
use super::{choices, files};
use crate::hangman::error::Error;
use crate::hangman::session::Session;
use crate::hangman::settings::same_game;
use crate::hangman::ui::scroll::Scrolled;
use crate::hangman::wording;
use crate::i18n::msg;
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Buttons, Field, Input, Notice, Tone};

/// The rows that the notes under a menu must leave for it.
const LEAST_MENU_ROWS: u16 = 4;
const LEAST_MENU_WIDTH: u16 = 24;

pub struct MenuView<'a> {
    pub id: &'a PageId,
    pub page: &'a mut Page,
    pub field: &'a Field,
    pub error: Option<&'a Error>,
    pub scroll: &'a mut usize,
    pub keys: &'a mut Buttons<Input>,
}

impl MenuView<'_> {
    pub fn draw(self, frame: &mut Frame, session: &Session) {
        let is_roomy = widgets::is_roomy(frame.area());
        let mut area = if is_roomy {
            widgets::window(frame, &wording::title(session.display()), "")
        } else {
            frame.area()
        };
        self.keys.clear();
        let keys_row = take_bottom(&mut area, 1);
        let mut area = widgets::centred(area, 76, 26);
        let heading = end_of(&self.page.heading, area.width.into());
        let heading = Line::styled(heading, Tone::Strong.style()).centered();
        frame.render_widget(heading, take_top(&mut area, 1 + usize::from(is_roomy)));

        let notes = widgets::wrapped(&self.notes(session, area.width), area.width);
        let notes = cut(notes, area.height.saturating_sub(LEAST_MENU_ROWS).into(), area.width);
        let notes_area = take_bottom(&mut area, notes.len());
        frame.render_widget(Text::from(notes).centered(), notes_area);

        let mut scrolls = false;
        match &mut self.page.body {
            Body::Rows { menu, .. } => {
                let width = menu.size().width.max(LEAST_MENU_WIDTH);
                menu.draw(frame, widgets::centred(area, width, area.height));
            }
            Body::Text(text) => {
                let is_question = matches!(self.id, PageId::Question(_));
                let rows = usize::from(area.height) - usize::from(is_question);
                let text = Scrolled::new(text, area.width, rows);
                scrolls = text.scrolls();
                let text_area = take_top(&mut area, text.height());
                text.draw(frame, text_area, Alignment::Left, self.scroll, self.keys);
                if is_question {
                    self.field.draw(frame, take_top(&mut area, 1), ">");
                }
            }
        }
        self.draw_keys(frame, keys_row, scrolls);
    }

    /// What is said under the page.
    fn notes(&self, session: &Session, width: u16) -> Vec<Notice> {
        if let Some(error) = self.error {
            return vec![Tone::Caution.on(format!("{} {error}", msg!("error")))];
        }
        if let Some(row) = self.page.body.marked().filter(|row| !row.note.is_empty()) {
            return vec![Tone::Plain.on(&row.note)];
        }
        match self.id {
            id if id.shows_command() => {
                let is_waiting = session.flow().view().is_changed;
                let waiting = is_waiting.then(|| Tone::Caution.on(msg!("hangman-menu-next-round")));
                let command = same_game(&session.wanted().in_effect());
                let command = msg!("hangman-menu-command", command = command);
                // An option such as --in-order must not be broken at its hyphen.
                let wrap = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
                waiting
                    .into_iter()
                    .chain([Tone::Plain.on(textwrap::fill(&command, wrap))])
                    .collect()
            }
            PageId::Question(question) => {
                let typed = if self.field.is_empty() { "..." } else { self.field.text().trim() };
                let settings = session.wanted();
                let file = match question {
                    Question::Value(setting) => choices::typed_file(setting, typed, settings),
                    Question::Progress(subject) => {
                        Some(choices::progress_file(subject, typed, settings))
                    }
                    _ => None,
                };
                Vec::from_iter(file.map(|path| Tone::Plain.on(files::in_full(&path))))
            }
            _ => Vec::new(),
        }
    }

    fn draw_keys(self, frame: &mut Frame, row: Rect, scrolls: bool) {
        let back = (msg!("hangman-key-back"), Some(Input::Escape));
        let enter = |hint| (hint, Some(Input::Enter));
        let hints = match (self.id, &self.page.body) {
            (PageId::Question(_), _) => vec![enter(msg!("hangman-key-confirm")), back],
            (_, Body::Text(_)) => vec![back],
            (_, Body::Rows { .. }) => {
                vec![enter(msg!("hangman-key-choose")), back, (msg!("hangman-key-move"), None)]
            }
        };
        let scroll = scrolls.then(|| (msg!("hangman-keys-scroll"), None));
        self.keys.draw_keys(frame, row, hints.into_iter().chain(scroll));
    }
}

/// A folder's path is told by its end, so that is what is kept of a long heading.
fn end_of(text: &str, width: usize) -> String {
    let reversed: String = text.chars().rev().collect();
    widgets::shortened(&reversed, width).chars().rev().collect()
}

/// The first `most` rows, with a mark at the end if there are more.
fn cut(mut rows: Vec<Line<'static>>, most: usize, width: u16) -> Vec<Line<'static>> {
    if rows.len() > most {
        rows.truncate(most);
        if let Some(last) = rows.last_mut() {
            let text = widgets::shortened(&format!("{last} …"), width.into());
            *last = Line::styled(text, last.style);
        }
    }
    rows
}
