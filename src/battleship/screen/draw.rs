//! Where everything goes, at any size from 40x12 up.

use ratatui::Frame;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthStr;

use super::aim::sea_in_play;
use super::menus::{self, Button, Exit, Page};
use super::state::UiState;
use super::{fleet_list, sea};
use crate::battleship::flow::{Event, Phase, View};
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::{SIZE, Ship, Side};
use crate::battleship::{names, wording};
use crate::i18n::msg;
use crate::terminal::widgets::{self, centred, take_bottom, take_left, take_top, wrapped};
use crate::terminal::{Notice, Tone};

/// The rows under a roomy sea: its fleet, and the messages.
const FLEET_ROWS: u16 = 3;
const MESSAGE_ROWS: u16 = 4;
/// The columns for the three long ships in a roomy fleet list, and for the cells after a name.
const LONG_SHIPS: usize = 18;
const HULL: usize = 6;

const COMPACT_CELL: Size = Size::new(2, 1);
const COMPACT_LIMIT: Size = Size::new(75, 14);
/// The least width of the panel beside a compact sea.
const COMPACT_PANEL: u16 = 16;

pub(super) fn draw(frame: &mut Frame, ui: &mut UiState) {
    let view = ui.flow.view();
    ui.grids.clear();
    ui.buttons.clear();
    let roomy = widgets::is_roomy(frame.area());
    let mut area = if roomy {
        widgets::window(frame, &msg!("battleship-title"), &subtitle(&view))
    } else {
        centred(frame.area(), COMPACT_LIMIT.width, COMPACT_LIMIT.height)
    };
    let keys_row = take_bottom(&mut area, 1);
    match ui.page {
        Page::Game if roomy => draw_roomy(frame, area, &view, ui),
        Page::Game => draw_compact(frame, area, &view, ui),
        Page::Help => {
            let help = wrapped(&[Tone::Plain.on(msg!("battleship-screen-keys"))], area.width);
            let help = Text::from(help);
            let rect = centred(area, length(help.width()), length(help.height()));
            frame.render_widget(help, rect);
        }
        Page::Menu => draw_menu(frame, area, msg!("battleship-menu-title"), ui),
        Page::Confirm(Exit::NewGame | Exit::NewMatch(_)) => {
            draw_menu(frame, area, msg!("battleship-ask-new-game"), ui);
        }
        Page::Confirm(Exit::Quit) => draw_menu(frame, area, msg!("battleship-ask-quit"), ui),
    }
    let hints = menus::hints(ui.page, &view, ui.grids.len() < 2);
    ui.buttons.draw_keys(frame, keys_row, hints);
}

fn subtitle(view: &View) -> String {
    wording::score(view).map_or_else(|| wording::level(view.level), |score| score.text)
}

fn draw_menu(frame: &mut Frame, area: Rect, title: String, ui: &mut UiState) {
    let gap = usize::from(widgets::is_roomy(frame.area()));
    let mut area = centred(area, if area.width > 60 { 50 } else { 40 }, 13);
    let title = wrapped(&[Tone::Strong.on(title)], area.width);
    frame.render_widget(Text::from(title.clone()), take_top(&mut area, title.len() + gap));
    let size = ui.menu.size();
    let rows = take_top(&mut area, size.height.into());
    ui.menu.draw(frame, Rect { width: size.width.min(rows.width), ..rows });
    ui.field.draw(frame, take_bottom(&mut area, 1), &msg!("battleship-ask-choice"));
    frame.render_widget(Text::from(wrapped(&ui.notices, area.width)), area);
}

/// The largest cells with which both seas fit. They are about as wide on screen as they are high.
fn roomy_cell(area: Rect) -> Size {
    let (around, cells) = (sea::size(Size::ZERO), u16::from(SIZE));
    let widest = (area.width / 2).saturating_sub(around.width + 3) / cells;
    let highest = area.height.saturating_sub(around.height + 2 + FLEET_ROWS + MESSAGE_ROWS) / cells;
    let height = highest.min(widest / 2).max(1);
    Size::new(widest.clamp(3, 2 * height + 1), height)
}

fn draw_roomy(frame: &mut Frame, mut area: Rect, view: &View, ui: &mut UiState) {
    let prompt_row = take_bottom(&mut area, 1);
    let cell = roomy_cell(area);
    let (width, height) = (sea::size(cell).width + 2, sea::size(cell).height + 2);
    let mut area = centred(area, area.width, height + FLEET_ROWS + MESSAGE_ROWS + 1);
    let seas = take_top(&mut area, (height + FLEET_ROWS).into());
    let seas = centred(seas, 2 * width + 4, seas.height);
    for (side, x) in Side::ALL.into_iter().zip([seas.x, seas.right() - width]) {
        let rect = Rect::new(x, seas.y, width, height);
        let active = side == sea_in_play(view) && !view.phase.is_over();
        let title = Line::styled(format!(" {} ", wording::sea(side, view)), Tone::Strong.style());
        let border = if active { BorderType::Double } else { BorderType::Plain };
        frame.render_widget(Block::bordered().border_type(border).title(title.centered()), rect);
        sea::draw(frame, rect.inner(Margin::new(1, 1)), cell, side, view, ui);

        let mut below = Rect::new(x + 1, rect.bottom(), width - 1, FLEET_ROWS);
        let (long, short) = Ship::ALL.split_at(FLEET_ROWS.into());
        let needed = long.iter().map(|&ship| names::ship(ship).width() + HULL);
        let needed = needed.fold(LONG_SHIPS, usize::max).min(LONG_SHIPS + 2);
        let left = take_left(&mut below, needed.max(usize::from(width / 2)));
        take_left(&mut below, 1);
        fleet_list::draw(frame, left, long, side, view, ui);
        fleet_list::draw(frame, below, short, side, view, ui);
    }
    let messages = Text::from(messages(view, ui, area)).centered();
    let rect = centred(area, area.width, length(messages.height()).max(2));
    frame.render_widget(messages, rect);

    let prompt = wording::prompt(view);
    if view.phase.is_over() {
        let question = Rect { width: length(Line::from(prompt.as_str()).width()), ..prompt_row };
        ui.buttons.add(question, Button::Leave(Exit::NewGame));
    }
    ui.field.draw(frame, prompt_row, &prompt);
}

fn draw_compact(frame: &mut Frame, area: Rect, view: &View, ui: &mut UiState) {
    let sea_width = sea::size(COMPACT_CELL).width + 1;
    let featured = if ui.other_sea { sea_in_play(view).other() } else { sea_in_play(view) };
    let both_fit = area.width >= 2 * sea_width + COMPACT_PANEL;
    let sides = if both_fit { &Side::ALL[..] } else { &[featured] };
    let mut panel = area;
    let mut seas = take_left(&mut panel, usize::from(sea_width) * sides.len());
    // A long message takes the place of the seas, until the player moves on.
    let (room, _) = split_panel(panel, view);
    if messages(view, ui, room).len() > usize::from(room.height) && !ui.notices.is_empty() {
        panel = area;
    } else {
        for &side in sides {
            sea::draw(frame, take_left(&mut seas, sea_width.into()), COMPACT_CELL, side, view, ui);
        }
    }

    let (mut room, question) = split_panel(panel, view);
    let question_rows = Rect { y: room.bottom(), height: length(question.len()), ..room };
    frame.render_widget(Text::from(question), question_rows);
    if view.phase.is_over() {
        ui.buttons.add(question_rows, Button::Leave(Exit::NewGame));
    }
    ui.field.draw(frame, take_bottom(&mut panel, 1), ">");

    // What just happened matters more than the title, and that more than the list of ships.
    let messages = messages(view, ui, room);
    let title = wrapped(&[Tone::Strong.on(wording::sea(featured, view))], room.width);
    let spare = usize::from(room.height).saturating_sub(messages.len());
    if spare >= title.len() && !ui.grids.is_empty() {
        let has_list = spare >= title.len() + Ship::ALL.len();
        frame.render_widget(Text::from(title.clone()), take_top(&mut room, title.len()));
        if has_list {
            let rows = take_top(&mut room, Ship::ALL.len());
            fleet_list::draw(frame, rows, &Ship::ALL, featured, view, ui);
        }
    }
    frame.render_widget(Text::from(messages), room);
}

/// The room for messages in a compact panel, and the rows of the prompt that go under it.
fn split_panel(mut panel: Rect, view: &View) -> (Rect, Vec<Line<'static>>) {
    // Against the computer, only `Play again?` says anything that the picture does not.
    let is_needed = view.phase.is_over() || view.opponent == Opponent::Human;
    let question = is_needed.then(|| Tone::Strong.on(wording::prompt(view)));
    let question = wrapped(&question, panel.width);
    take_bottom(&mut panel, 1 + question.len());
    (panel, question)
}

/// The rows of the notices, and after a game those of its result. The last shots make way for it.
fn messages(view: &View, ui: &UiState, room: Rect) -> Vec<Line<'static>> {
    let notices = &ui.notices;
    let Phase::Over { winner } = view.phase else { return wrapped(notices, room.width) };
    let is_shot = |notice: &&Notice| ui.last_result.contains(&notice.text);
    let (shots, others): (Vec<_>, Vec<_>) = notices.iter().partition(is_shot);
    let mut ending = vec![wording::event(Event::Ended { winner }, view)];
    ending.extend(wording::score(view));
    // Two names and their score can leave a compact panel no room for the summary.
    if view.opponent == Opponent::Computer || room.width > 2 * COMPACT_PANEL {
        ending.push(wording::summary(view));
    }
    let shots = wrapped(shots, room.width);
    let rest = wrapped(ending.iter().chain(others), room.width);
    if shots.len() + rest.len() <= usize::from(room.height) { [shots, rest].concat() } else { rest }
}

fn length(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}
