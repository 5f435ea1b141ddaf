//! Everything on the screen, and what each button does to it.

use ratatui::layout::{Position, Rect};

use super::aim::{Aim, has_cursor, sea_in_play};
use super::menus::{self, Button, Exit, Page};
use crate::battleship::command::{self, Command, Refusal};
use crate::battleship::flow::{Action, Flow, Phase, View};
use crate::battleship::level::Level;
use crate::battleship::rules::{SIZE, Side};
use crate::battleship::{describe, wording};
use crate::cell::Cell;
use crate::i18n::{self, msg};
use crate::terminal::{
    self, Buttons, Field, Input, Menu, Notice, Tone, TrailingKeys, parse_yes_or_no, quoted,
};

pub(super) struct UiState {
    pub(super) flow: Flow,
    pub(super) aim: Aim,
    pub(super) page: Page,
    /// Where only one sea fits, whether to show the one that is not in play.
    pub(super) other_sea: bool,
    /// What the last input led to.
    pub(super) notices: Vec<Notice>,
    /// How the last game ended, for the scrollback.
    pub(super) last_result: Vec<String>,
    pub(super) field: Field,
    pub(super) trailing_keys: TrailingKeys,
    /// The menu of the open page. It is empty on a page that has none.
    pub(super) menu: Menu<Button>,
    /// Where the last frame put its buttons, and the cells of each sea.
    pub(super) buttons: Buttons<Button>,
    pub(super) grids: Vec<(Side, Rect)>,
    /// The cell that the mouse is over.
    pub(super) hovered: Option<(Side, Cell)>,
    /// Where the last input clicked, if that put something else under the mouse.
    pub(super) last_click: Option<Position>,
    pub(super) finished: bool,
}

impl UiState {
    pub(super) fn new(flow: Flow) -> Self {
        Self {
            notices: vec![wording::event(flow.opening(), &flow.view())],
            flow,
            aim: Aim { shown: true, ..Aim::HIDDEN },
            page: Page::Game,
            other_sea: false,
            last_result: Vec::new(),
            field: Field::default(),
            trailing_keys: TrailingKeys::default(),
            menu: Menu::new([]),
            buttons: Buttons::default(),
            grids: Vec::new(),
            hovered: None,
            last_click: None,
            finished: false,
        }
    }

    pub(super) fn press(&mut self, button: Button) {
        let view = self.flow.view();
        match button {
            Button::Enter => self.enter(),
            Button::Rotate => {
                self.aim.direction = self.aim.direction.turned();
                self.aim.shown = true;
            }
            Button::NextShip => {
                if let Some(ship) = self.aim.other_ship(&view) {
                    self.press(Button::ChooseShip(ship));
                }
            }
            Button::ChooseShip(ship) => self.aim = Aim { ship, shown: true, ..self.aim },
            Button::PlaceAtRandom => self.act(Action::PlaceAtRandom, ""),
            Button::TakeBack => self.take_back(),
            Button::OtherSea if self.grids.is_empty() => self.notices.clear(),
            Button::OtherSea => self.other_sea = !self.other_sea,
            Button::NextLevel => {
                self.act(Action::SetLevel(level_after(view.level)), "");
                self.update_menu(button);
            }
            Button::NextLanguage => {
                i18n::switch_to(next_language());
                self.notices.clear();
                self.update_menu(button);
            }
            Button::Open(page) => self.open(page),
            Button::Leave(Exit::NewGame) => self.start(Action::NewGame),
            Button::Leave(Exit::NewMatch(opponent)) => self.start(Action::NewMatch(opponent)),
            Button::Leave(Exit::Quit) => self.finished = true,
        }
    }

    /// Brings the sea in play into view. Returns whether it was hidden.
    pub(super) fn show_sea_in_play(&mut self) -> bool {
        let in_play = sea_in_play(&self.flow.view());
        if self.grids.is_empty() {
            self.notices.clear();
        }
        self.other_sea = false;
        self.grids.iter().all(|&(side, _)| side != in_play)
    }

    fn start(&mut self, action: Action) {
        self.act(action, "");
        self.open(Page::Game);
    }

    fn open(&mut self, page: Page) {
        if matches!(self.page, Page::Menu | Page::Confirm(_)) {
            self.notices.retain(|notice| notice.tone != Tone::Caution);
        } else if matches!(page, Page::Menu | Page::Confirm(_)) {
            self.notices.clear();
        }
        self.page = page;
        self.aim.shown = false;
        self.field = Field::default();
        self.menu = Menu::new(menus::items(page, &self.flow.view())).numbered();
    }

    /// Shows a setting's new value, with the mark still on its row.
    fn update_menu(&mut self, marked: Button) {
        let view = self.flow.view();
        let row = menus::buttons(Page::Menu, &view).iter().position(|&button| button == marked);
        self.menu = Menu::new(menus::items(Page::Menu, &view)).numbered().marking(row);
    }

    fn enter(&mut self) {
        let typed = self.field.edit(&Input::Enter).unwrap_or_default();
        let view = self.flow.view();
        match self.page {
            Page::Help => self.open(Page::Game),
            Page::Menu | Page::Confirm(_) => self.choose(&typed, &view),
            Page::Game if typed.is_empty() && has_cursor(&view) => {
                // No move is made in a sea that the player cannot see.
                if !self.show_sea_in_play() {
                    self.play_at_cursor();
                }
            }
            Page::Game => self.submit(&typed, &view),
        }
    }

    /// Takes a line that was typed during a game.
    fn submit(&mut self, typed: &str, view: &View) {
        let placing = view.phase == Phase::Placing;
        match command::parse(typed, view) {
            // A cell alone is where to put the next ship, for as long as there is one.
            Ok(_) if placing && Cell::parse(typed, SIZE).is_ok() => {
                self.aim.shown = true;
                self.play_at_cursor();
            }
            Ok(Command::Act(Action::Fire(command::OFF_BOARD))) if placing => {
                let refusal = msg!("battleship-shot-off-board", typed = quoted(typed));
                self.notices = vec![Tone::Caution.on(refusal)];
            }
            Ok(Command::Act(action)) => self.act(action, typed),
            Ok(Command::Board) => self.press(Button::OtherSea),
            Ok(Command::Row(row)) => {
                self.notices = vec![Tone::Plain.on(describe::row(row, sea_in_play(view), view))];
            }
            Ok(Command::Help) => self.open(Page::Help),
            Ok(Command::Quit) => self.finished = true,
            Err(refusal) => self.notices = vec![wording::refusal(&refusal, typed)],
        }
        self.aim.shown = false;
    }

    /// Takes a line that was typed at a menu.
    fn choose(&mut self, typed: &str, view: &View) {
        let buttons = menus::buttons(self.page, view);
        let numbered = || buttons.get(typed.parse::<usize>().ok()?.checked_sub(1)?).copied();
        let button = match terminal::Command::parse(typed) {
            Some(terminal::Command::Quit) => Some(Button::Leave(Exit::Quit)),
            Some(terminal::Command::Help) => Some(Button::Open(Page::Help)),
            Some(terminal::Command::Board) => Some(Button::Open(Page::Game)),
            None if typed.is_empty() => self.menu.marked().copied(),
            _ => numbered().or_else(|| menus::answer(self.page, view, parse_yes_or_no(typed)?)),
        };
        if let Some(button) = button {
            return self.press(button);
        }
        self.notices = vec![if self.page == Page::Menu {
            let (typed, count) = (quoted(typed), buttons.len());
            Tone::Caution.on(msg!("battleship-not-a-choice", typed = typed, count = count))
        } else {
            wording::refusal(&Refusal::NotYesOrNo, typed)
        }];
    }
}

fn level_after(level: Level) -> Level {
    match level {
        Level::Easy => Level::Medium,
        Level::Medium => Level::Hard,
        Level::Hard => Level::Easy,
    }
}

fn next_language() -> &'static str {
    let current = i18n::chosen().unwrap_or(i18n::ENGLISH);
    let mut later = i18n::languages().iter().copied().skip_while(|&code| code != current);
    later.nth(1).unwrap_or(i18n::ENGLISH)
}
