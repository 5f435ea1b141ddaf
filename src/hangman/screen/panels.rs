//! The top of the screen: the picture, and beside it the lives, the alphabet and the score.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::alphabet::AlphabetPanel;
use super::big_letters::{BigText, Glyph, SMALLEST};
use super::scene::{self, RESCUE_FRAMES};
use super::state::{UiState, is_playing};
use crate::hangman::flow::{Event, Flow, Prompt};
use crate::hangman::game::round::Board;
use crate::hangman::mode::Mode;
use crate::hangman::picture::Size as PictureSize;
use crate::hangman::settings::Settings;
use crate::hangman::wording;
use crate::terminal::widgets::{self, Scale, take_bottom, take_left, take_top};
use crate::terminal::{Notice, Tone};

/// The rows that the picture made of text needs at its largest.
const TEXT_PICTURE_ROWS: u16 = 13;
/// The fewest rows in which the drawn picture looks better than that.
const SCENE_ROWS: u16 = 15;

pub(super) fn draw(frame: &mut Frame, area: Rect, flow: &Flow, board: &Board, ui: &mut UiState) {
    let (settings, scale) = (flow.settings(), Scale::of(frame.area()));
    let is_large = scale == Scale::Large && area.height >= SCENE_ROWS;
    let mut area = if is_large { area } else { widgets::centred(area, 76, TEXT_PICTURE_ROWS + 1) };
    let picture_width = match scale {
        _ if is_large => 2 * area.height.min(area.width / 5) + 4,
        Scale::Compact => 11,
        _ => 32,
    };
    let mut left = take_left(&mut area, picture_width.into());
    take_left(&mut left, if scale == Scale::Compact { 0 } else { 2 });
    if settings.mode == Mode::Classic {
        draw_body_parts(frame, left, settings.lives() - board.lives);
    } else if is_large {
        let place = Rect { width: left.width - 2, ..left };
        let place = widgets::centred(place, place.width, place.width / 2);
        scene::draw(frame, place, settings.picture, (board, settings.lives()), ui.rescue);
    } else {
        draw_text_picture(frame, left, settings, board, ui.rescue.is_some());
    }
    if !is_large || settings.mode == Mode::Classic {
        // Only the drawn picture moves.
        ui.rescue = ui.rescue.and(Some(RESCUE_FRAMES));
    }
    let alphabet = AlphabetPanel { board, takes_clicks: flow.prompt() == Some(Prompt::Guess) };
    if is_large {
        draw_large_status(frame, area, flow, &alphabet, ui);
    } else {
        draw_status(frame, area, flow, &alphabet, ui);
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

fn draw_text_picture(frame: &mut Frame, area: Rect, settings: &Settings, board: &Board, won: bool) {
    let fits = area.height >= TEXT_PICTURE_ROWS - 2 && area.width > 11;
    let size = if fits { PictureSize::Large } else { PictureSize::Small };
    let picture = settings.picture;
    let rows =
        if won { picture.rescued(size) } else { picture.rows(size, board, settings.lives()) };
    // Long news takes the sky first.
    let too_many = rows.len().saturating_sub(area.height.into());
    frame.render_widget(
        rows.into_iter().skip(too_many).map(Line::from_iter).collect::<Text>(),
        area,
    );
}

fn draw_status(
    frame: &mut Frame,
    mut area: Rect,
    flow: &Flow,
    alphabet: &AlphabetPanel,
    ui: &mut UiState,
) {
    let (board, settings) = (alphabet.board, flow.settings());
    let is_roomy = widgets::is_roomy(frame.area());
    let lives = lives(board, settings, is_roomy);
    let mut guess = wording::last_guess(board).map(|guess| Tone::Plain.on(guess));
    let first_row = lives.chain(progress(flow));
    // A guess that is short enough shares the row of the lives, since rows are few.
    let short_guess = guess.take_if(|guess| !is_roomy && guess.text.width() <= 12);
    let mut head = packed(first_row.chain(short_guess), area.width);
    head.extend(standings(flow, area.width));
    let [right, wrong] =
        wording::tried(board, "-").map(|line| widgets::wrapped(&[line], area.width));
    let guess = widgets::wrapped(&guess, area.width);

    // What is left out first in a small space says nothing that the rest does not.
    let mut spare = usize::from(area.height).saturating_sub(head.len() + wrong.len());
    let mut reserve = |rows: usize| {
        let rows = if rows <= spare { rows } else { 0 };
        spare -= rows;
        rows
    };
    let [alphabet_rows, right_rows] = if alphabet.takes_clicks {
        [alphabet.rows(), right.len()].map(&mut reserve)
    } else {
        let right_rows = reserve(right.len());
        [reserve(alphabet.rows()), right_rows]
    };
    let guess_rows = reserve(guess.len().max(is_roomy.into()));
    let gaps = [(); 3].map(|()| reserve(is_roomy.into()));
    take_top(&mut area, gaps[2]);
    put(frame, &mut area, head);
    take_top(&mut area, gaps[0]);
    alphabet.draw(frame, take_top(&mut area, alphabet_rows), &mut ui.buttons);
    take_top(&mut area, gaps[1]);
    frame.render_widget(Text::from(guess), take_top(&mut area, guess_rows));
    frame.render_widget(Text::from(right), take_top(&mut area, right_rows));
    put(frame, &mut area, wrong);
}

fn draw_large_status(
    frame: &mut Frame,
    mut area: Rect,
    flow: &Flow,
    alphabet: &AlphabetPanel,
    ui: &mut UiState,
) {
    let (board, settings) = (alphabet.board, flow.settings());
    let heart = |life| if life < board.lives { Glyph::HEART } else { Glyph::DOT };
    let hearts: Vec<Glyph> = (0..settings.lives()).map(heart).collect();
    let hearts = BigText::fit(&hearts, Size::new(area.width, SMALLEST.height));
    let lives = lives(board, settings, hearts.is_none());
    let guess = wording::last_guess(board).map(|guess| Tone::Plain.on(guess));
    let view = flow.view();
    let points = view.teams.map(|teams| Tone::Plain.on(wording::points(teams)));
    let head = lives.chain(progress(flow)).chain(turn(flow)).chain(points);
    let head = packed(head, area.width);
    put(frame, &mut area, head);
    let tried = packed(guess.into_iter().chain(wording::tried(board, "-")), area.width);
    let place = take_bottom(&mut area, tried.len());
    frame.render_widget(Text::from(tried), place);
    take_top(&mut area, 1);

    if let Some(hearts) = hearts {
        hearts.draw(frame, take_top(&mut area, hearts.height()), Tone::Bad);
    }
    let headline = ui.headline(flow);
    let big = |notice: &Notice, room| Some((BigText::fit_str(&notice.text, room)?, notice.tone));
    if let Some((text, tone)) = headline.and_then(|notice| big(&notice, area.as_size())) {
        text.draw(frame, area, tone);
        return;
    }
    let team = view.teams.filter(|_| is_playing(flow)).map(|teams| {
        let (name, points) = teams.current();
        Tone::Accent.on(format!("{name} {points}"))
    });
    if let Some((text, tone)) =
        team.and_then(|team| big(&team, Size::new(area.width, SMALLEST.height)))
    {
        text.draw(frame, take_top(&mut area, text.height() + 1), tone);
    }
    if !alphabet.draw_big(frame, area, &mut ui.buttons) {
        let rows = u16::try_from(alphabet.rows()).unwrap_or(area.height);
        alphabet.draw(frame, widgets::centred(area, 36, rows), &mut ui.buttons);
    }
}

fn lives(board: &Board, settings: &Settings, with_hearts: bool) -> impl Iterator<Item = Notice> {
    let spent = "· ".repeat((settings.lives() - board.lives).into());
    let hearts = Tone::Bad.on("♥ ".repeat(board.lives.into()) + &spent);
    let hearts = (with_hearts && settings.mode != Mode::Classic).then_some(hearts);
    [Tone::Strong.on(wording::lives(board, settings.mode))].into_iter().chain(hearts)
}

fn progress(flow: &Flow) -> Option<Notice> {
    flow.view().progress.map(|progress| Tone::Strong.on(wording::progress(progress)))
}

fn turn(flow: &Flow) -> Option<Notice> {
    let teams = flow.view().teams.filter(|_| is_playing(flow))?;
    wording::event(&Event::Turn(teams.current().0.clone()), flow.settings())
}

fn standings(flow: &Flow, width: u16) -> Vec<Line<'static>> {
    let points = flow.view().teams.map(|teams| Tone::Plain.on(wording::points(teams)));
    packed(turn(flow).into_iter().chain(points), width)
}

/// Notices side by side, as many to a row as fit. One that is wider than a row is wrapped.
fn packed(notices: impl Iterator<Item = Notice>, width: u16) -> Vec<Line<'static>> {
    let mut rows: Vec<Line> = Vec::new();
    for notice in notices {
        let span = Span::from(notice.clone());
        match rows.last_mut() {
            Some(row) if row.width() + 2 + span.width() <= width.into() => {
                row.spans.extend(["  ".into(), span]);
            }
            _ => {
                let wrapped = widgets::wrapped([&notice], width).into_iter();
                rows.extend(
                    wrapped.map(|row| Line::from(Span::styled(row.to_string(), row.style))),
                );
            }
        }
    }
    rows
}

/// Draws `rows` at the top of `area`, and cuts them off it.
fn put(frame: &mut Frame, area: &mut Rect, rows: Vec<Line>) {
    let place = take_top(area, rows.len());
    frame.render_widget(Text::from(rows), place);
}
