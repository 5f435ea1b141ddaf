//! The options that all three programs have, as far as they choose hangman's game.

use crate::hangman::game::Mode;
use crate::hangman::settings::parsers;
use crate::hangman::settings::setting::{Details, Editor, MenuPage, MenuRow, Setting, Takes, Task};
use crate::hangman::settings::value::one;
use crate::hangman::wording;
use crate::hangman::words::Language;
use crate::i18n::{self, msg};

pub const ALL: &[Setting] = &[LANGUAGE, SEED];

pub const LANGUAGE: Setting = Setting {
    name: "language",
    takes: Takes::Common,
    field: |settings| one(&mut settings.words.language, |code| Ok(code.to_lowercase())),
    help: || msg!("hangman-menu-about-language"),
    modes: &Mode::ALL,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-language"),
        shown: |settings| wording::language(settings.words.language.as_deref()),
        editor: Editor::Choose(|_| {
            // The default is English, unless the player has a language folder.
            let is_default = |code| code == i18n::ENGLISH && i18n::language_folder().is_none();
            Language::built_in().map(|code| (!is_default(code)).then(|| code.to_owned())).collect()
        }),
    }),
    details: Details::NONE,
};

pub const SEED: Setting = Setting {
    name: "seed",
    takes: Takes::Common,
    field: |settings| one(&mut settings.seed, parsers::seed),
    help: || msg!("help-seed"),
    modes: &[Mode::Normal, Mode::Classic, Mode::Friend, Mode::Evil, Mode::Reverse],
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::More(MenuRow {
        label: || msg!("hangman-menu-seed"),
        shown: |settings| match settings.seed {
            Some(seed) => seed.to_string(),
            None => msg!("hangman-menu-random"),
        },
        editor: Editor::ChooseOrAsk(|_| vec![None], || msg!("hangman-menu-ask-seed")),
    }),
    details: Details::NONE,
};
