//! The options that choose a way to play. Each goes only with its own, so they exclude each other.

use crate::hangman::game::Mode;
use crate::hangman::settings::setting::{Details, MenuPage, Setting, Takes};
use crate::hangman::settings::value::flag_for;
use crate::i18n::msg;

pub const ALL: &[Setting] = &[EVIL, REVERSE, FRIEND, DAILY, CLASSIC];

/// The option that chooses `mode`. The normal game needs none.
pub fn way_to_play(mode: Mode) -> Option<&'static Setting> {
    match mode {
        Mode::Normal => None,
        Mode::Classic => Some(&CLASSIC),
        Mode::Friend => Some(&FRIEND),
        Mode::Daily => Some(&DAILY),
        Mode::Evil => Some(&EVIL),
        Mode::Reverse => Some(&REVERSE),
    }
}

const EVIL: Setting = Setting {
    name: "evil",
    takes: Takes::Nothing,
    field: |settings| flag_for(&mut settings.mode, Mode::Evil),
    help: || msg!("hangman-help-evil"),
    modes: &[Mode::Evil],
    tasks: &[],
    menu: MenuPage::Ways,
    details: Details::IN_SHORT_HELP,
};

const REVERSE: Setting = Setting {
    name: "reverse",
    takes: Takes::Nothing,
    field: |settings| flag_for(&mut settings.mode, Mode::Reverse),
    help: || msg!("hangman-help-reverse"),
    modes: &[Mode::Reverse],
    tasks: &[],
    menu: MenuPage::Ways,
    details: Details::IN_SHORT_HELP,
};

const FRIEND: Setting = Setting {
    name: "friend",
    takes: Takes::Nothing,
    field: |settings| flag_for(&mut settings.mode, Mode::Friend),
    help: || msg!("hangman-help-friend"),
    modes: &[Mode::Friend],
    tasks: &[],
    menu: MenuPage::Ways,
    details: Details::NONE,
};

const DAILY: Setting = Setting {
    name: "daily",
    takes: Takes::Nothing,
    field: |settings| flag_for(&mut settings.mode, Mode::Daily),
    help: || msg!("hangman-help-daily"),
    modes: &[Mode::Daily],
    tasks: &[],
    menu: MenuPage::Ways,
    details: Details::NONE,
};

const CLASSIC: Setting = Setting {
    name: "classic",
    takes: Takes::Nothing,
    field: |settings| flag_for(&mut settings.mode, Mode::Classic),
    help: || msg!("hangman-help-classic"),
    modes: &[Mode::Classic],
    tasks: &[],
    menu: MenuPage::Ways,
    details: Details::NONE,
};
