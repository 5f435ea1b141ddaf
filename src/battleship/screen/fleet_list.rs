//! The list of a side's ships, with the state of each.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::menus::Button;
use super::state::UiState;
use crate::battleship::flow::{Phase, View};
use crate::battleship::names;
use crate::battleship::rules::{Mark, Ship, Side};
use crate::i18n::msg;
use crate::terminal::widgets::{shortened, take_top};
use crate::terminal::{Notice, Tone};

/// Draws a row for each of `ships`. A click on one that is not placed yet chooses it.
pub(super) fn draw(
    frame: &mut Frame,
    mut area: Rect,
    ships: &[Ship],
    side: Side,
    view: &View,
    ui: &mut UiState,
) {
    let widest = ships.iter().map(|&ship| names::ship(ship).width()).max().unwrap_or_default();
    let next = ui.aim.placement(view).map(|placement| placement.ship);
    for &ship in ships {
        let (row, name) = (take_top(&mut area, 1), names::ship(ship));
        let to_place = side == view.active
            && view.phase == Phase::Placing
            && view.sea(side).fleet().find(ship).is_none();
        let (name_tone, state) = if to_place {
            ui.buttons.add(row, Button::ChooseShip(ship));
            let (tone, part) =
                if next == Some(ship) { (Tone::Good, ">") } else { (Tone::Plain, "-") };
            (tone, tone.on(part.repeat(ship.length().into())))
        } else {
            damage(ship, side, view, usize::from(row.width).saturating_sub(name.width() + 1))
        };
        let name_width = widest.min(usize::from(row.width).saturating_sub(state.text.width() + 1));
        let name = format!("{:name_width$} ", shortened(&name, name_width));
        frame.render_widget(Line::from_iter([name_tone.on(name), state]), row);
    }
}

/// The tone of a ship's name, and its cells. A sunk one says so, if there is `room` for the word.
fn damage(ship: Ship, side: Side, view: &View, room: usize) -> (Tone, Notice) {
    let sea = view.sea(side);
    let hull = |part: &str| part.repeat(ship.length().into());
    if sea.is_sunk(ship) {
        let word = Some(msg!("battleship-sunk")).filter(|word| word.width() <= room);
        return (Tone::Caution, Tone::Caution.on(word.unwrap_or_else(|| hull("#"))));
    }
    let parts = sea.fleet().find(ship).map(|placement| {
        placement.hull().map(|cell| if sea.mark(cell) == Mark::Hit { 'X' } else { '■' }).collect()
    });
    (Tone::Plain, Tone::Accent.on(parts.unwrap_or_else(|| hull("■"))))
}
