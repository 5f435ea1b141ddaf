//! A whole frame: the window, a game or a page in it, the field, and the row of keys.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::Text;

use super::state::{Button, UiState};
use super::{game, page};
use crate::i18n::msg;
use crate::terminal::widgets::{self, Scale, take_bottom};
use crate::terminal::{Input, Tone};
use crate::tictactoe::flow::{Action, Menu, Prompt};
use crate::tictactoe::wording;

pub fn draw(frame: &mut Frame, ui: &mut UiState) {
    let scale = Scale::of(frame.area());
    let mut area = window(frame, &ui.view.as_ref().map(game::subtitle).unwrap_or_default());
    let keys_row = take_bottom(&mut area, 1);
    let field_row = take_bottom(&mut area, 1);
    ui.buttons.clear();
    let mut scrolls = false;
    match ui.prompt {
        Prompt::Instructions(_) => scrolls = page::draw_instructions(frame, area, ui, scale),
        _ if ui.view.is_some() => game::draw(frame, area, ui, scale),
        _ => page::draw(frame, area, ui, scale),
    }
    let hints = hints(ui, scrolls);
    ui.buttons.draw_keys(frame, keys_row, hints);
    ui.field.draw(frame, field_row, &question(&ui.prompt));
}

/// The frame to look at while the sheet is asked for an account.
pub fn draw_waiting(frame: &mut Frame) {
    let area = window(frame, "");
    let notice = Tone::Strong.on(msg!("tictactoe-title-sheet"));
    let text = Text::from(widgets::wrapped([&notice], area.width)).centered();
    frame.render_widget(text, widgets::centred(area, area.width, 2));
}

pub fn question(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Menu(Menu::AfterGame(_)) => msg!("play-again"),
        // Enter takes the marked choice here, which need not be the default.
        Prompt::Menu(menu) => msg!("tictactoe-ask-choice", last = menu.choices().len()),
        Prompt::Instructions(_) | Prompt::WinCount(_) => msg!("tictactoe-ask-back"),
        _ => wording::question(prompt),
    }
}

fn window(frame: &mut Frame, subtitle: &str) -> Rect {
    if widgets::is_roomy(frame.area()) {
        widgets::window(frame, &msg!("tictactoe-title"), subtitle)
    } else {
        frame.area()
    }
}

/// The most needed come first, since a narrow screen leaves out the rest.
fn hints(ui: &UiState, scrolls: bool) -> Vec<(String, Option<Button>)> {
    let action = |action| Some(Button::Action(action));
    let enter = Some(Button::Key(Input::Enter));
    let back = (msg!("tictactoe-key-back"), action(Action::Back));
    let help = (msg!("tictactoe-key-help"), action(Action::Help));
    let quit = (msg!("tictactoe-key-quit"), action(Action::Quit));
    let choose = (msg!("tictactoe-key-choose"), enter.clone());
    let select = (msg!("tictactoe-key-select"), None);
    let menu = (msg!("tictactoe-key-menu"), action(Action::Back));
    let aim = (msg!("tictactoe-key-aim"), None);
    let play = (msg!("tictactoe-key-play"), enter.clone());
    let undo = (msg!("tictactoe-key-undo"), action(Action::Undo));
    // While a game is on, no hint quits, so that a stray click cannot end it.
    match &ui.prompt {
        Prompt::Move(_) => vec![menu, undo, aim, play, help, (msg!("tictactoe-key-cell"), None)],
        Prompt::Column(..) => vec![back, aim, help],
        Prompt::Instructions(_) if scrolls => vec![back, (msg!("tictactoe-key-scroll"), None)],
        Prompt::Instructions(_) | Prompt::WinCount(_) => vec![back],
        Prompt::Menu(Menu::DuringGame) | Prompt::ConfirmLeave(_) => vec![back, select, choose],
        Prompt::Menu(Menu::Start) => vec![select, choose, help, quit],
        _ if ui.asks_for_text() => vec![back, (msg!("tictactoe-key-confirm"), enter), quit],
        _ => vec![back, select, choose, help, quit],
    }
}
