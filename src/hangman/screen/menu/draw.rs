//! Drawing a page of the menu.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Text};
use textwrap::{Options, WordSplitter};

use super::edit::Edit;
use super::page::{Body, Choice, Page, PageId};
use super::{pages, preview};
use crate::hangman::error::Error;
use crate::hangman::import::Loaded;
use crate::hangman::screen::scroll::Scrolled;
use crate::hangman::session::Session;
use crate::hangman::settings::Settings;
use crate::hangman::wording;
use crate::i18n::{self, msg, printable};
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Buttons, Field, Input, Notice, Tone};

/// The rows that the notes under a menu must leave for it.
const LEAST_MENU_ROWS: u16 = 4;
const LEAST_MENU_WIDTH: u16 = 24;

pub(super) struct MenuView<'a> {
    pub(super) page: &'a mut Page,
    pub(super) field: &'a Field,
    pub(super) error: Option<&'a Error>,
    pub(super) is_first_preview: bool,
    pub(super) scroll: &'a mut usize,
    pub(super) keys: &'a mut Buttons<Input>,
}

impl MenuView<'_> {
    pub(super) fn draw(self, frame: &mut Frame, session: &Session) {
        let is_roomy = widgets::is_roomy(frame.area());
        let mut area = if is_roomy {
            widgets::window(frame, &wording::title(session.flow().settings()), "")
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
        let rows = notes.len().min(area.height.saturating_sub(LEAST_MENU_ROWS).into());
        frame.render_widget(Text::from(notes).centered(), take_bottom(&mut area, rows));

        let mut scrolls = false;
        match &mut self.page.body {
            Body::Choices(menu) => {
                let width = menu.size().width.max(LEAST_MENU_WIDTH);
                menu.draw(frame, widgets::centred(area, width, area.height));
            }
            Body::Preview => {
                if let Some(file) = session.file() {
                    preview::draw(frame, area, file);
                }
            }
            Body::Text(text) => {
                let is_question = matches!(self.page.id, PageId::Question(_));
                let rows = usize::from(area.height) - usize::from(is_question);
                let text = Scrolled::new(text, area.width, rows);
                scrolls = text.scrolls();
                let place = take_top(&mut area, text.height());
                text.draw(frame, place, Alignment::Left, self.scroll, self.keys);
                if is_question {
                    self.field.draw(frame, take_top(&mut area, 1), ">");
                }
            }
        }
        self.draw_keys(frame, keys_row, session, scrolls);
    }

    fn notes(&self, session: &Session, width: u16) -> Vec<Notice> {
        let flow = session.flow();
        let marked = if let Body::Choices(menu) = &self.page.body { menu.marked() } else { None };
        match (self.error, &self.page.id, marked) {
            (Some(error @ Error::CannotSwap), ..) => vec![Tone::Caution.on(error.to_string())],
            (Some(error), ..) => vec![Tone::Caution.on(format!("{} {error}", msg!("error")))],
            (_, _, Some((_, Choice::Edit(Edit::Mode(mode))))) => {
                vec![Tone::Plain.on(pages::description(*mode))]
            }
            (_, _, Some((_, Choice::Edit(Edit::Teams(Some(names)))))) => {
                vec![Tone::Plain.on(names.join(", "))]
            }
            (_, PageId::Main, _) => {
                let is_waiting = flow.next_settings() != flow.settings();
                let waiting = is_waiting.then(|| Tone::Caution.on(msg!("hangman-menu-next-round")));
                let command =
                    msg!("hangman-menu-command", command = command_line(flow.next_settings()));
                // An option such as --in-order must not be broken at its hyphen.
                let wrap = Options::new(width.into()).word_splitter(WordSplitter::NoHyphenation);
                waiting
                    .into_iter()
                    .chain([Tone::Plain.on(textwrap::fill(&command, wrap))])
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    fn draw_keys(self, frame: &mut Frame, row: Rect, session: &Session, scrolls: bool) {
        let back = (msg!("hangman-key-back"), Some(Input::Escape));
        let enter = |hint| (hint, Some(Input::Enter));
        let hints = match (&self.page.id, &self.page.body) {
            (_, Body::Preview) => {
                let can_swap = session.file().is_some_and(Loaded::can_swap);
                let swap = can_swap.then(|| (msg!("hangman-preview-key-swap"), Some(Input::Tab)));
                let cancel = (msg!("hangman-preview-key-cancel"), Some(Input::Escape));
                let leave = if self.is_first_preview { cancel } else { back };
                [enter(msg!("hangman-preview-key-play"))]
                    .into_iter()
                    .chain(swap)
                    .chain([leave])
                    .collect()
            }
            (PageId::Question(_), _) => vec![enter(msg!("hangman-key-confirm")), back],
            (_, Body::Text(_)) => vec![back],
            (_, Body::Choices(_)) => {
                vec![enter(msg!("hangman-key-choose")), back, (msg!("hangman-key-move"), None)]
            }
        };
        let scroll = scrolls.then(|| (msg!("hangman-keys-scroll"), None));
        self.keys.draw_keys(frame, row, hints.into_iter().chain(scroll));
    }
}

/// What to type in a shell for the same game.
fn command_line(settings: &Settings) -> String {
    let messages = i18n::chosen().unwrap_or(i18n::ENGLISH);
    let language =
        settings.words.language.as_deref().filter(|code| i18n::languages().contains(code));
    let interface =
        (messages != language.unwrap_or(i18n::ENGLISH)).then_some(["--interface", messages]);
    let arguments = settings.arguments();
    let all = ["hangman"].into_iter().chain(arguments.iter().map(String::as_str));
    let quoted = all.chain(interface.into_iter().flatten()).map(|argument| {
        let quoted = shell_words::quote(argument);
        // Windows' own shell knows only double quotes.
        if cfg!(windows) && quoted != argument { format!("\"{argument}\"") } else { quoted.into() }
    });
    printable(&quoted.collect::<Vec<_>>().join(" "))
}

/// A folder's path is told by its end, so that is what is kept of a long heading.
fn end_of(text: &str, width: usize) -> String {
    let reversed: String = text.chars().rev().collect();
    widgets::shortened(&reversed, width).chars().rev().collect()
}
