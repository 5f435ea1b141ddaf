//! The options for a player's own list.

use super::shown::on_or_off;
use super::words::{WITH_CHOSEN_WORDS, WORDS};
use crate::hangman::error::Error;
use crate::hangman::game::Mode;
use crate::hangman::import::{Charset, RowSeparator, Separator};
use crate::hangman::settings::setting::{Details, Editor, MenuPage, MenuRow, Setting, Takes, Task};
use crate::hangman::settings::value::{flag, list, one};
use crate::i18n::msg;

pub const ALL: &[Setting] =
    &[IN_ORDER, COLUMNS, HEADER_ROWS, SHEET, SEPARATOR, ROW_SEPARATOR, ENCODING, BORROW_CLUES];

const NEEDS_A_LIST: Details = Details { needs: Some(&WORDS), ..Details::NONE };

const IN_ORDER: Setting = Setting {
    name: "in-order",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.words.in_order),
    help: || msg!("hangman-help-in-order"),
    modes: &[Mode::Normal, Mode::Classic],
    tasks: &[Task::List, Task::Export],
    menu: MenuPage::Class(MenuRow {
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
    ..COLUMNS
};

const ROW_SEPARATOR: Setting = Setting {
    name: "row-separator",
    takes: Takes::Separator,
    field: |settings| one(&mut settings.words.reading.row_separator, parse_row_separator),
    help: || msg!("hangman-help-row-separator"),
    ..COLUMNS
};

const HEADER_ROWS: Setting = Setting {
    name: "header-rows",
    takes: Takes::Number,
    field: |settings| {
        one(&mut settings.words.reading.header_rows, |text| {
            text.parse().map_err(|_| Error::BadHeaderRows)
        })
    },
    help: || msg!("hangman-help-header-rows"),
    ..COLUMNS
};

const SHEET: Setting = Setting {
    name: "sheet",
    takes: Takes::Text("NAME"),
    field: |settings| one(&mut settings.words.reading.sheet, |text| Ok(text.to_owned())),
    help: || msg!("hangman-help-sheet"),
    ..COLUMNS
};

const ENCODING: Setting = Setting {
    name: "encoding",
    takes: Takes::Text("NAME"),
    field: |settings| {
        one(&mut settings.words.reading.encoding, |text| {
            Charset::named(text).ok_or(Error::BadEncoding)
        })
    },
    help: || msg!("hangman-help-encoding"),
    ..COLUMNS
};

const BORROW_CLUES: Setting = Setting {
    name: "borrow-clues",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.words.reading.borrow_clues),
    help: || msg!("hangman-help-borrow-clues"),
    ..COLUMNS
};

fn parse_separator(text: &str) -> Result<Separator, Error> {
    Separator::named(text).ok_or(Error::BadSeparator)
}

fn parse_row_separator(text: &str) -> Result<RowSeparator, Error> {
    RowSeparator::named(text).ok_or(Error::BadRowSeparator)
}
