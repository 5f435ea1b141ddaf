//! The row of keys under the game. Each hint is a button too.

use ratatui::Frame;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::news;
use super::state::{Button, Request, UiState};
use crate::hangman::game::reverse::Answer;
use crate::hangman::game::{Action, Help, Prompt};
use crate::hangman::session::Session;
use crate::hangman::ui::menu::PageId;
use crate::i18n::msg;
use crate::terminal::Input;

type Hint = (String, Option<Button>);

/// The hints of one prompt.
#[derive(Default)]
struct Hints {
    /// Left off if there is no room for it and those that are needed.
    first: Option<Hint>,
    needed: Vec<Hint>,
    /// Shown as far as there is room.
    last: Vec<Hint>,
}

/// Draws as many hints as fit. The menu and the price of `?` are never left off.
pub fn draw(frame: &mut Frame, row: Rect, session: &Session, ui: &mut UiState, scrolls: bool) {
    let Hints { first, mut needed, last } = of_prompt(session, ui);
    let escape = if ui.is_typing() { msg!("hangman-key-clear") } else { msg!("hangman-key-menu") };
    needed.push((escape, Some(Button::Press(Input::Escape))));
    let extras = extras(session);
    // A hint loses its colon and gains a gap of two, which the last one does not need.
    let all = first.iter().chain(&needed).chain(&extras);
    let width: usize = all.map(|(hint, _)| hint.replace(" :", ":").width() + 1).sum();
    let first = first.filter(|_| !scrolls && width <= usize::from(row.width) + 2);
    let ways =
        ui.invites(session).then(|| ask(msg!("hangman-key-ways"), Request::Open(PageId::Ways)));
    let scroll = scrolls.then(|| (msg!("hangman-keys-scroll"), None));
    let hints = first.into_iter().chain(needed).chain(scroll).chain(extras).chain(ways).chain(last);
    ui.buttons.draw_keys(frame, row, hints);
}

fn of_prompt(session: &Session, ui: &UiState) -> Hints {
    let leave = |hint, action| ask(hint, Request::Leave(action));
    let stop = leave(msg!("hangman-key-stop"), Action::Quit);
    let end_round = act(msg!("hangman-key-end-round"), Action::Interrupt);
    let help = Vec::from_iter(session.flow().view().help.map(|help| match help {
        Help::FreeClue => act(msg!("hangman-key-clue"), Action::Help),
        Help::LetterForALife => act(msg!("hangman-key-letter"), Action::Help),
        Help::Hangman => act(msg!("hangman-spell-key-blanks"), Action::Help),
    }));
    let only = |needed| Hints { needed, ..Hints::default() };
    let yes_or_no = |yes, no| only(vec![act(yes, Action::Yes), leave(no, Action::No)]);
    match session.flow().prompt() {
        None => only(vec![enter(msg!("hangman-keys-finished"))]),
        Some(Prompt::Guess) if ui.guesses_at_once(session) => {
            Hints { last: vec![enter(msg!("hangman-key-word")), end_round], ..only(help) }
        }
        Some(Prompt::Guess) => Hints {
            first: Some(enter(msg!("hangman-key-guess"))),
            needed: help,
            last: vec![stop, end_round],
        },
        Some(Prompt::Spell | Prompt::Copy) if ui.is_typing() => {
            let erase = (msg!("hangman-spell-key-erase"), Some(Button::Press(Input::Backspace)));
            Hints { last: vec![erase], ..only(vec![enter(msg!("hangman-spell-key-answer"))]) }
        }
        Some(Prompt::Spell) => Hints { last: vec![stop], ..only(help) },
        Some(Prompt::Copy) => {
            Hints { last: vec![stop], ..only(vec![enter(msg!("hangman-spell-key-skip"))]) }
        }
        Some(Prompt::Answer) => {
            let absent =
                act(msg!("hangman-key-absent"), Action::Answer(Answer::Positions(Vec::new())));
            let next = if ui.is_typing() { enter(msg!("hangman-key-confirm")) } else { absent };
            Hints {
                last: vec![act(msg!("hangman-key-undo"), Action::Undo), stop],
                ..only(vec![next])
            }
        }
        Some(Prompt::Secret | Prompt::Length | Prompt::PlayersWord) => Hints {
            last: vec![leave(msg!("hangman-key-quit"), Action::Quit)],
            ..only(vec![enter(msg!("hangman-key-confirm"))])
        },
        Some(Prompt::NextRound) => {
            Hints { last: vec![stop], ..only(vec![enter(msg!("hangman-key-next"))]) }
        }
        Some(Prompt::PlayAgain) => {
            yes_or_no(msg!("hangman-key-again"), msg!("hangman-key-not-again"))
        }
        Some(Prompt::Practise) => yes_or_no(msg!("hangman-key-practise"), msg!("hangman-key-no")),
        Some(Prompt::GoOn) => yes_or_no(msg!("hangman-key-go-on"), msg!("hangman-key-not-again")),
    }
}

/// The keys that do not depend on the prompt.
fn extras(session: &Session) -> Vec<Hint> {
    let view = session.flow().view();
    let mut hints = Vec::new();
    if session.word_to_say().is_some() {
        hints.push(ask(msg!("hangman-key-say"), Request::SayWord));
    }
    if news::daily_line(session).is_some() {
        hints.push(ask(msg!("hangman-key-copy"), Request::CopyDailyLine));
    }
    if view.can_undo {
        hints.push(act(msg!("hangman-key-undo"), Action::Undo));
    }
    if view.teams.is_some() {
        hints.push(act(msg!("hangman-key-pass"), Action::Pass));
        hints.push(ask(msg!("hangman-key-points"), Request::Open(PageId::Points)));
    }
    hints
}

fn enter(hint: String) -> Hint {
    (hint, Some(Button::Press(Input::Enter)))
}

fn act(hint: String, action: Action) -> Hint {
    ask(hint, Request::Act(action))
}

fn ask(hint: String, request: Request) -> Hint {
    (hint, Some(Button::Ask(request)))
}
