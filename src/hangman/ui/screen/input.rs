//! From keys and clicks to requests.

use std::collections::BTreeSet;

use super::news;
use super::state::{Button, Request, UiState};
use crate::hangman::game::{Action, Prompt};
use crate::hangman::session::Session;
use crate::hangman::ui::menu::PageId;
use crate::hangman::ui::scroll;
use crate::terminal::{Field, Input, TrailingKeys, yes_or_no_key};

/// Applies a key or a click, and gives the request that it completes.
pub fn handle(ui: &mut UiState, input: &Input, session: &Session) -> Option<Request> {
    if matches!(input, Input::Hover(_) | Input::Redraw) || scroll::handle(input, &mut ui.scroll) {
        return None;
    }
    match input {
        Input::Interrupt => Some(Request::Act(Action::Interrupt)),
        Input::Click(position) => match ui.buttons.at(*position)? {
            Button::Press(key) => handle(ui, &key, session),
            Button::Ask(request) => Some(request),
            Button::Position(position) => {
                toggle_position(&mut ui.field, position);
                None
            }
        },
        _ if ui.is_typing() => type_into_field(ui, input, session),
        Input::Escape => Some(Request::Open(PageId::Main)),
        Input::Tab => Some(Request::Open(PageId::Ways)),
        Input::Char(key) if let Some(request) = shortcut(*key, session) => {
            // On a page that opens, the next Enter is meant.
            if !matches!(request, Request::Open(_)) {
                ui.trailing_keys = TrailingKeys::after(*key);
            }
            Some(request)
        }
        Input::Enter if session.flow().prompt().is_none() => Some(Request::Act(Action::Quit)),
        _ if session.flow().prompt().is_none() => None,
        Input::Char(key) if ui.guesses_at_once(session) => Some(Request::Type(key.to_string())),
        Input::Enter if ui.guesses_at_once(session) => {
            ui.is_field_open = true;
            None
        }
        _ => type_into_field(ui, input, session),
    }
}

/// The keys that need no Enter. None of them begins an answer to the prompt at which it works.
fn shortcut(key: char, session: &Session) -> Option<Request> {
    let view = session.flow().view();
    let prompt = session.flow().prompt();
    let is_yes_or_no = matches!(prompt, Some(Prompt::PlayAgain | Prompt::Practise | Prompt::GoOn));
    Some(match key {
        '?' if matches!(prompt, Some(Prompt::Guess | Prompt::Spell)) => {
            Request::Type(key.to_string())
        }
        '?' => Request::Open(PageId::Help),
        '<' => Request::Act(Action::Undo),
        '>' if view.teams.is_some() => Request::Act(Action::Pass),
        '=' if view.teams.is_some() => Request::Open(PageId::Points),
        '!' if session.word_to_say().is_some() => Request::SayWord,
        'c' | 'C' if news::daily_line(session).is_some() => Request::CopyDailyLine,
        _ if is_yes_or_no && yes_or_no_key(key).is_some() => Request::Type(key.to_string()),
        _ => return None,
    })
}

fn type_into_field(ui: &mut UiState, input: &Input, session: &Session) -> Option<Request> {
    let typed = ui.field.edit(input);
    ui.is_word_covered |= !ui.field.is_empty() && session.flow().prompt() == Some(Prompt::Spell);
    if matches!(input, Input::Enter | Input::Escape | Input::Clear) {
        ui.is_field_open = false;
    }
    // Enter once too often is no mistake, and must not push the news off the screen.
    let may_be_empty = matches!(
        session.flow().prompt(),
        Some(Prompt::NextRound | Prompt::PlayersWord | Prompt::Copy)
    );
    typed.filter(|typed| may_be_empty || !typed.is_empty()).map(Request::Type)
}

/// The positions that the field holds so far, as an answer in `--reverse`.
pub fn typed_positions(field: &Field) -> BTreeSet<usize> {
    field.text().split([' ', ',']).filter_map(|number| number.parse().ok()).collect()
}

/// A click on a position types its number, or takes it out again.
fn toggle_position(field: &mut Field, position: usize) {
    let mut positions = typed_positions(field);
    if !positions.remove(&position) {
        positions.insert(position);
    }
    let numbers: Vec<String> = positions.iter().map(usize::to_string).collect();
    field.edit(&Input::Clear);
    field.edit(&Input::Paste(numbers.join(" ")));
}
