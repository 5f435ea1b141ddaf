//! Tic-tac-toe on the full screen.

mod board;
mod draw;
mod game;
mod logo;
mod page;
mod state;
#[cfg(test)]
mod tests;

use self::state::UiState;
use super::session::{Session, Update};
use super::wording;

use crate::terminal::{self, Color, Input, Screen};

pub fn play(
    session: &mut Session,
    opening: &[Update],
    color: Color,
) -> Result<(), terminal::Error> {
    let mut screen = Screen::open(color)?;
    let Some(prompt) = session.prompt() else { return Ok(()) };
    let mut ui = UiState::new(prompt, session.view(), opening);
    loop {
        screen.draw(|frame| draw::draw(frame, &mut ui))?;
        for input in ui.trailing_keys.next_inputs(&mut screen)? {
            if input == Input::Interrupt {
                return Ok(());
            }
            let Some(action) = ui.handle(&input) else { continue };
            // The next frame reports a terminal that has failed.
            match session.act(action, || drop(screen.draw(draw::draw_waiting))) {
                Ok(updates) => {
                    let result = result_lines(&updates);
                    if !result.is_empty() {
                        screen.leave_behind(result);
                    }
                    let Some(prompt) = session.prompt() else {
                        return ui.trailing_keys.wait_out(&mut screen);
                    };
                    ui.advance(prompt, session.view(), &updates);
                }
                Err(refusal) => ui.refusal = Some(wording::refusal(&refusal)),
            }
        }
    }
}

fn result_lines(updates: &[Update]) -> Vec<String> {
    let is_result = |update: &&Update| matches!(update, Update::Event(event) if event.is_result());
    updates.iter().filter(is_result).filter_map(wording::update).map(|notice| notice.text).collect()
}
