//! The top of the screen: the picture, and the status beside it.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Text};

use super::alphabet::{AlphabetPanel, Click};
use super::scene::{RESCUE_FRAMES, Scene};
use super::state::UiState;
use super::{large, status};
use crate::hangman::game::{Board, Mode, Prompt};
use crate::hangman::session::Session;
use crate::hangman::ui::picture::Size;
use crate::hangman::wording;
use crate::terminal::widgets::{self, Scale, take_left};
use crate::terminal::{Notice, Tone};

/// The rows that the picture made of text needs at its largest.
const TEXT_PICTURE_ROWS: u16 = 13;
/// The fewest rows in which the drawn picture looks better than that.
const SCENE_ROWS: u16 = 15;

pub fn draw(frame: &mut Frame, area: Rect, session: &Session, board: &Board, ui: &mut UiState) {
    let rules = session.flow().rules();
    let scale = Scale::of(frame.area());
    let is_large = scale == Scale::Large && area.height >= SCENE_ROWS;
    let mut area = if is_large { area } else { widgets::centred(area, 76, TEXT_PICTURE_ROWS + 1) };
    let picture_width = match scale {
        _ if is_large => 2 * area.height.min(area.width / 5) + 4,
        Scale::Compact => 11,
        _ => 32,
    };
    let mut left = take_left(&mut area, picture_width.into());
    take_left(&mut left, if scale == Scale::Compact { 0 } else { 2 });
    if !is_large || rules.mode == Mode::Classic {
        // Only the drawn picture moves.
        ui.rescue = ui.rescue.and(Some(RESCUE_FRAMES));
    }
    let picture = session.settings_in_play().picture();
    let scene = Scene { picture, board, starting_lives: rules.lives, rescue: ui.rescue };
    if rules.mode == Mode::Classic {
        draw_body_parts(frame, left, rules.lives - board.lives);
    } else if is_large {
        left.width -= 2;
        scene.draw(frame, widgets::centred(left, left.width, left.width / 2));
    } else {
        draw_text_picture(frame, left, &scene);
    }
    let click = match session.flow().prompt() {
        Some(Prompt::Guess) => Some(Click::Guesses),
        Some(Prompt::Spell | Prompt::Copy) => Some(Click::Types),
        _ => None,
    };
    let alphabet = AlphabetPanel { board, keys: session.flow().view().keys, click };
    if is_large {
        large::draw_status(frame, area, session, &alphabet, ui);
    } else {
        status::draw(frame, area, session, &alphabet, ui);
    }
}

/// In the classic game, the latest of the parts that have been named.
fn draw_body_parts(frame: &mut Frame, area: Rect, misses: u8) {
    let parts: Vec<Notice> =
        wording::body_parts(misses).into_iter().map(|part| Tone::Bad.on(part)).collect();
    let rows = widgets::wrapped(&parts, area.width.saturating_sub(1));
    let too_many = rows.len().saturating_sub(area.height.into());
    frame.render_widget(rows.into_iter().skip(too_many).collect::<Text>(), area);
}

fn draw_text_picture(frame: &mut Frame, area: Rect, scene: &Scene) {
    let fits = area.height >= TEXT_PICTURE_ROWS - 2 && area.width > 11;
    let size = if fits { Size::Large } else { Size::Small };
    let rows = match scene.rescue {
        Some(_) => scene.picture.rescued(size),
        None => scene.picture.rows(size, scene.board, scene.starting_lives),
    };
    // Long news takes the sky first.
    let too_many = rows.len().saturating_sub(area.height.into());
    frame.render_widget(
        rows.into_iter().skip(too_many).map(Line::from_iter).collect::<Text>(),
        area,
    );
}
