//! Battleship on the full screen.

mod aim;
mod draw;
mod fleet_list;
mod input;
mod menus;
mod moves;
mod sea;
mod state;
#[cfg(test)]
mod tests;

use self::state::UiState;
use super::flow::Flow;
use crate::i18n;
use crate::terminal::{Color, Error, Screen, Tone};

pub(super) fn play(flow: Flow, color: Color) -> Result<(), Error> {
    let mut screen = Screen::open(color)?;
    let mut ui = UiState::new(flow);
    ui.notices.extend(i18n::system_language_hint().map(|hint| Tone::Accent.on(hint)));
    while !ui.finished {
        screen.draw(|frame| draw::draw(frame, &mut ui))?;
        for input in ui.trailing_keys.next_inputs(&mut screen)? {
            ui.handle(&input);
        }
        screen.leave_behind(ui.last_result.clone());
    }
    ui.trailing_keys.wait_out(&mut screen)
}
