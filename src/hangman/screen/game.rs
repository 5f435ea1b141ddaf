//! Where everything goes, at any size from 40x12 up.

use ratatui::Frame;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::Text;
use unicode_width::UnicodeWidthStr;

use super::scroll::Scrolled;
use super::state::UiState;
use super::word::WordPanel;
use super::{keys, panels};
use crate::hangman::flow::{Flow, Prompt};
use crate::hangman::game::round::Board;
use crate::hangman::mode::Mode;
use crate::hangman::settings::Settings;
use crate::hangman::wording;
use crate::i18n::{msg, printable};
use crate::terminal::widgets::{self, Scale, take_bottom};
use crate::terminal::{Field, Tone};

/// The columns that a prompt must leave for typing, to share its row.
const TYPING_ROOM: usize = 8;

pub(super) fn draw(frame: &mut Frame, flow: &Flow, ui: &mut UiState) {
    let (settings, scale) = (flow.settings(), Scale::of(frame.area()));
    let is_roomy = scale > Scale::Compact;
    let mut area = if is_roomy {
        widgets::window(frame, &wording::title(settings), &subtitle(settings))
    } else {
        widgets::centred(frame.area(), 72, 18)
    };
    ui.buttons.clear();
    let keys_row = take_bottom(&mut area, 1);
    match flow.prompt() {
        None => drop(take_bottom(&mut area, 1)),
        Some(Prompt::Guess) if ui.takes_keys_at_once(flow) => {
            draw_field(frame, &mut area, &msg!("hangman-ask-key"), &ui.field, Field::draw);
        }
        Some(prompt) => {
            let draw = if prompt == Prompt::Secret { Field::draw_unseen } else { Field::draw };
            draw_field(frame, &mut area, &wording::prompt(prompt), &ui.field, draw);
        }
    }

    // News may take the picture's rows, but leaves one for the word and one for the lives.
    let notices = ui.notices(flow, is_roomy);
    let most_rows = usize::from(if is_roomy { area.height / 2 } else { area.height - 2 });
    let news = Scrolled::new(&notices, area.width, most_rows);
    let news_scrolls = news.scrolls();
    let (least_rows, alignment) =
        if is_roomy { (4, Alignment::Center) } else { (3, Alignment::Left) };
    let news_area = take_bottom(&mut area, news.height().max(least_rows));
    take_bottom(&mut area, usize::from(is_roomy && news.height() <= least_rows));
    // The arrows move the news if that needs them, and otherwise the word.
    let (mut news_scroll, mut word_scroll) =
        if news_scrolls { (ui.scroll, 0) } else { (0, ui.scroll) };
    news.draw(frame, news_area, alignment, &mut news_scroll, &mut ui.buttons);

    let view = flow.view();
    let blank = Board::new(Vec::new(), settings.lives());
    let board = view.board.unwrap_or(&blank);
    let word =
        WordPanel { board, solution: view.solution, is_numbered: settings.mode == Mode::Reverse };
    let word_scrolls = word.draw(frame, &mut area, &mut word_scroll, &mut ui.buttons);
    ui.scroll = news_scroll.max(word_scroll);

    panels::draw(frame, area, flow, board, ui);
    keys::draw(frame, keys_row, flow, ui, news_scrolls || word_scrolls);
}

/// Draws a field at the bottom of `area`. A long prompt gets rows of its own.
pub(super) fn draw_field(
    frame: &mut Frame,
    area: &mut Rect,
    prompt: &str,
    field: &Field,
    draw: fn(&Field, &mut Frame, Rect, &str),
) {
    let row = take_bottom(area, 1);
    if prompt.width() + TYPING_ROOM <= usize::from(row.width) {
        return draw(field, frame, row, prompt);
    }
    draw(field, frame, row, ">");
    let rows = widgets::wrapped(&[Tone::Strong.on(prompt)], row.width);
    let place = take_bottom(area, rows.len());
    frame.render_widget(Text::from(rows), place);
}

fn subtitle(settings: &Settings) -> String {
    let parts = [
        (settings.mode != Mode::Normal).then(|| wording::mode(settings.mode)),
        settings.words.topic.as_deref().map(printable),
        settings.words.vocabulary.map(wording::vocabulary),
        settings.level().map(wording::level),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
