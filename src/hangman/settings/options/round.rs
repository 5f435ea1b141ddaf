//! The options for how a round looks and plays.

use strum::VariantArray;

use super::shown::{default_and, off, on_or_off};
use crate::hangman::error::Error;
use crate::hangman::game::{MOST_LIVES, Mode};
use crate::hangman::settings::chosen::{Picture, Speak};
use crate::hangman::settings::parsers::{self, named, names};
use crate::hangman::settings::setting::{Details, Editor, MenuPage, MenuRow, Setting, Takes, Task};
use crate::hangman::settings::value::{flag, one};
use crate::i18n::msg;

pub const ALL: &[Setting] = &[LIVES, PICTURE, CLUES, HIDE_TOPIC, INSTANT, SPEAK];

/// The ways to play in which the program knows the word from the start.
const WITH_FIXED_WORD: &[Mode] = &[Mode::Normal, Mode::Classic, Mode::Friend, Mode::Daily];

pub const LIVES: Setting = Setting {
    name: "lives",
    takes: Takes::Number,
    field: |settings| one(&mut settings.lives, parsers::lives),
    help: || msg!("hangman-help-lives"),
    modes: &[Mode::Normal, Mode::Friend, Mode::Daily, Mode::Evil, Mode::Reverse],
    tasks: &[Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-lives"),
        shown: |settings| settings.lives().to_string(),
        editor: Editor::Choose(|_| {
            (1..MOST_LIVES).map(|lives| Some(lives.to_string())).chain([None]).collect()
        }),
    }),
    details: Details { short: Some('l'), ..Details::IN_SHORT_HELP },
};

pub const PICTURE: Setting = Setting {
    name: "picture",
    takes: Takes::OneOf("PICTURE", || names(Picture::VARIANTS)),
    field: |settings| one(&mut settings.picture, |text| named(Picture::VARIANTS, text)),
    help: || msg!("hangman-help-picture"),
    modes: &Mode::ALL,
    tasks: &[Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-picture"),
        shown: |settings| match settings.picture() {
            Picture::Balloons => msg!("hangman-menu-balloons"),
            Picture::Gallows | Picture::None => msg!("hangman-menu-gallows"),
        },
        editor: Editor::Switch("balloons"),
    }),
    details: Details {
        check: |settings| match (settings.mode, settings.picture) {
            (Mode::Classic, Some(Picture::Gallows | Picture::Balloons)) => {
                Err(Error::ClassicHasNoPicture)
            }
            _ => Ok(()),
        },
        ..Details::NONE
    },
};

pub const CLUES: Setting = Setting {
    name: "clues",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.clues),
    help: || msg!("hangman-help-clues"),
    modes: WITH_FIXED_WORD,
    tasks: &[Task::Export],
    menu: MenuPage::Settings(MenuRow {
        label: || msg!("hangman-menu-clues"),
        shown: |settings| on_or_off(settings.clues),
        editor: Editor::Switch(""),
    }),
    details: Details::NONE,
};

pub const HIDE_TOPIC: Setting = Setting {
    name: "hide-topic",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.hide_topic),
    help: || msg!("hangman-help-hide-topic"),
    modes: &[Mode::Normal, Mode::Daily],
    tasks: &[Task::Export],
    menu: MenuPage::More(MenuRow {
        label: || msg!("hangman-menu-show-topic"),
        shown: |settings| on_or_off(!settings.hide_topic),
        editor: Editor::Switch(""),
    }),
    details: Details::NONE,
};

const INSTANT: Setting = Setting {
    name: "instant",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.instant),
    help: || msg!("hangman-help-instant"),
    modes: &[Mode::Normal, Mode::Classic, Mode::Friend, Mode::Daily, Mode::Evil],
    tasks: &[],
    menu: MenuPage::More(MenuRow {
        label: || msg!("hangman-menu-instant"),
        shown: |settings| on_or_off(settings.instant),
        editor: Editor::Switch(""),
    }),
    details: Details::NONE,
};

pub const SPEAK: Setting = Setting {
    name: "speak",
    takes: Takes::OneOf("WHEN", || names(Speak::VARIANTS)),
    field: |settings| one(&mut settings.speak, |text| named(Speak::VARIANTS, text)),
    help: || msg!("hangman-help-speak"),
    modes: WITH_FIXED_WORD,
    tasks: &[Task::Export],
    menu: MenuPage::Learn(MenuRow {
        label: || msg!("hangman-menu-speak"),
        shown: |settings| match settings.speak {
            None => off(),
            Some(Speak::Before) => msg!("hangman-menu-speak-before"),
            Some(Speak::After) => msg!("hangman-menu-speak-after"),
        },
        editor: Editor::Choose(|_| default_and(Speak::VARIANTS)),
    }),
    details: Details::NONE,
};
