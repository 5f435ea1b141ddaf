//! The options for a player's own list.

use std::fmt;

use super::shown::on_or_off;
use super::words::{WITH_CHOSEN_WORDS, WORDS};
use crate::hangman::error::Error;
use crate::hangman::game::Mode;
use crate::hangman::import::Separator;
use crate::hangman::settings::setting::{Details, Editor, MenuPage, MenuRow, Setting, Takes, Task};
use crate::hangman::settings::value::{flag, list, one};
use crate::i18n::msg;

pub const ALL: &[Setting] = &[IN_ORDER, COLUMNS, SEPARATOR];

const NEEDS_A_LIST: Details = Details { needs: Some(&WORDS), ..Details::NONE };

const IN_ORDER: Setting = Setting {
    name: "in-order",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.words.in_order),
    help: || msg!("hangman-help-in-order"),
    modes: &[Mode::Normal, Mode::Classic],
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Main(MenuRow {
        label: || msg!("hangman-menu-in-order"),
        shown: |settings| on_or_off(settings.words.in_order),
        editor: Editor::Switch(""),
    }),
    details: NEEDS_A_LIST,
};

const COLUMNS: Setting = Setting {
    name: "columns",
    takes: Takes::Many("COLUMNS", Vec::new),
    field: |settings| {
        list(&mut settings.words.reading.columns, |text| {
            text.parse().map_err(|_| Error::BadValue(text.to_owned()))
        })
    },
    help: || msg!("hangman-help-columns"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Table,
    details: NEEDS_A_LIST,
};

const SEPARATOR: Setting = Setting {
    name: "separator",
    takes: Takes::Separator,
    field: |settings| one(&mut settings.words.reading.separator, parse_separator),
    help: || msg!("hangman-help-separator"),
    modes: WITH_CHOSEN_WORDS,
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Table,
    details: NEEDS_A_LIST,
};

fn parse_separator(text: &str) -> Result<Separator, Error> {
    Ok(match text.to_ascii_lowercase().as_str() {
        "" => return Err(Error::BadSeparator),
        "none" => Separator::None,
        "space" | " " => Separator::Space,
        "tab" | "\\t" => Separator::Text("\t".to_owned()),
        _ => Separator::Text(text.to_owned()),
    })
}

impl fmt::Display for Separator {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::None => "none",
            Self::Space => "space",
            Self::Text(text) if text == "\t" => "tab",
            Self::Text(text) => text,
        })
    }
}
