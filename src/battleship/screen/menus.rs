//! What the player can choose: the pages, the menus, and the row of keys.

use crate::battleship::flow::{Phase, View};
use crate::battleship::opponent::Opponent;
use crate::battleship::rules::Ship;
use crate::battleship::wording;
use crate::i18n::msg;
use crate::terminal::MenuItem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Game,
    Help,
    Menu,
    /// Asks whether the player really wants to leave the game.
    Confirm(Exit),
}

/// A way to leave a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exit {
    NewGame,
    /// A new game, against another opponent.
    NewMatch(Opponent),
    Quit,
}

/// What a shortcut key, a menu item or a click on a hint does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Button {
    Enter,
    Rotate,
    NextShip,
    ChooseShip(Ship),
    PlaceAtRandom,
    TakeBack,
    OtherSea,
    NextLevel,
    NextLanguage,
    Open(Page),
    Leave(Exit),
}

const BACK: Button = Button::Open(Page::Game);
const HELP: Button = Button::Open(Page::Help);
const MENU: Button = Button::Open(Page::Menu);

/// One row of a menu.
struct Choice {
    label: String,
    /// A setting's present value.
    value: String,
    button: Button,
}

impl Choice {
    fn new(label: String, button: Button) -> Self {
        Self { label, value: String::new(), button }
    }
}

fn choices(page: Page, view: &View) -> Vec<Choice> {
    let back = Choice::new(msg!("battleship-menu-back"), BACK);
    match page {
        Page::Game | Page::Help => Vec::new(),
        Page::Confirm(exit) => vec![back, Choice::new(exit_label(exit), Button::Leave(exit))],
        Page::Menu => {
            let mut choices = vec![back, exit_choice(Exit::NewGame, view)];
            choices.push(Choice::new(msg!("battleship-menu-help"), HELP));
            if view.opponent == Opponent::Computer {
                choices.push(Choice {
                    label: msg!("battleship-menu-difficulty"),
                    value: wording::level(view.level),
                    button: Button::NextLevel,
                });
            }
            let other_opponent = match view.opponent {
                Opponent::Computer => Opponent::Human,
                Opponent::Human => Opponent::Computer,
            };
            choices.push(exit_choice(Exit::NewMatch(other_opponent), view));
            choices.push(Choice {
                label: msg!("battleship-menu-language"),
                value: msg!("language-name"),
                button: Button::NextLanguage,
            });
            choices.push(exit_choice(Exit::Quit, view));
            choices
        }
    }
}

/// Leaving asks first, unless there is nothing to lose.
fn exit_choice(exit: Exit, view: &View) -> Choice {
    let is_untouched = view.opponent == Opponent::Computer
        && view.sea(view.active).fleet().placements().next().is_none();
    let asks = !view.phase.is_over() && !is_untouched;
    let button = if asks { Button::Open(Page::Confirm(exit)) } else { Button::Leave(exit) };
    Choice::new(exit_label(exit), button)
}

fn exit_label(exit: Exit) -> String {
    match exit {
        Exit::NewGame => msg!("battleship-menu-new-game"),
        Exit::NewMatch(Opponent::Human) => msg!("battleship-menu-two-players"),
        Exit::NewMatch(Opponent::Computer) => msg!("battleship-menu-computer"),
        Exit::Quit => msg!("battleship-menu-quit"),
    }
}

pub(super) fn items(page: Page, view: &View) -> Vec<MenuItem<Button>> {
    let item = |Choice { label, value, button }| MenuItem::new(label, button).with_value(value);
    choices(page, view).into_iter().map(item).collect()
}

pub(super) fn buttons(page: Page, view: &View) -> Vec<Button> {
    choices(page, view).into_iter().map(|choice| choice.button).collect()
}

/// What yes or no does, on a page that asks such a question.
pub(super) fn answer(page: Page, view: &View, yes: bool) -> Option<Button> {
    match page {
        Page::Confirm(exit) => Some(if yes { Button::Leave(exit) } else { BACK }),
        Page::Game if view.phase.is_over() => {
            Some(Button::Leave(if yes { Exit::NewGame } else { Exit::Quit }))
        }
        _ => None,
    }
}

/// What a key does when nothing has been typed before it.
///
/// No shortcut is a letter or a digit, since those begin commands, cells, answers and names.
pub(super) fn shortcut(key: char, page: Page, view: &View) -> Option<Button> {
    let in_game = page == Page::Game;
    Some(match key {
        ' ' => Button::Enter,
        '?' => HELP,
        '/' if in_game && view.phase == Phase::Placing => Button::Rotate,
        '*' if in_game && view.can_place_at_random() => Button::PlaceAtRandom,
        '<' | '-' if in_game && view.phase != Phase::Naming => Button::TakeBack,
        _ => return None,
    })
}

/// The row of keys. What does not fit is left off, so what a mouse needs most comes first.
pub(super) fn hints(page: Page, view: &View, one_sea: bool) -> Vec<(String, Option<Button>)> {
    let back = (msg!("battleship-key-back"), BACK);
    let hints = match page {
        Page::Game => game_hints(view, one_sea),
        Page::Help => vec![back],
        Page::Menu | Page::Confirm(_) => vec![(msg!("battleship-key-choose"), Button::Enter), back],
    };
    hints.into_iter().map(|(text, button)| (text, Some(button))).collect()
}

fn game_hints(view: &View, one_sea: bool) -> Vec<(String, Button)> {
    let mut hints = match view.phase {
        Phase::Naming => vec![(msg!("battleship-key-confirm"), Button::Enter)],
        Phase::Placing => vec![
            (msg!("battleship-key-place-rest"), Button::PlaceAtRandom),
            (msg!("battleship-key-turn"), Button::Rotate),
        ],
        Phase::Hiding => vec![(msg!("battleship-key-hide"), Button::Enter)],
        Phase::Firing => Vec::new(),
        Phase::Over { .. } => vec![
            (msg!("battleship-key-again"), Button::Leave(Exit::NewGame)),
            (msg!("battleship-key-quit"), Button::Leave(Exit::Quit)),
        ],
    };
    if one_sea && matches!(view.phase, Phase::Firing | Phase::Over { .. }) {
        hints.push((msg!("battleship-key-switch-sea"), Button::OtherSea));
    }
    hints.push((msg!("battleship-key-menu"), MENU));
    hints.push((msg!("battleship-key-help"), HELP));
    if view.phase == Phase::Placing {
        hints.push((msg!("battleship-key-place"), Button::Enter));
        hints.push((msg!("battleship-key-next"), Button::NextShip));
    } else if view.phase == Phase::Firing {
        hints.push((msg!("battleship-key-fire"), Button::Enter));
    }
    if view.can_move_ships() {
        hints.push((msg!("battleship-key-remove"), Button::TakeBack));
    }
    hints
}
