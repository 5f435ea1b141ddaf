//! Values that many rows of the menu show or offer.

use std::fmt::Display;
use std::path::Path;

use crate::hangman::wording;
use crate::i18n::msg;

pub fn on_or_off(is_on: bool) -> String {
    if is_on { msg!("hangman-menu-on") } else { off() }
}

pub fn off() -> String {
    msg!("hangman-menu-off")
}

pub fn all() -> String {
    msg!("hangman-menu-all")
}

pub fn file_or_off(path: Option<&Path>) -> String {
    path.map_or_else(off, wording::file_name)
}

/// The choice of leaving the option out, and then `values`.
pub fn default_and(values: impl IntoIterator<Item = impl Display>) -> Vec<Option<String>> {
    let values = values.into_iter().map(|value| Some(value.to_string()));
    [None].into_iter().chain(values).collect()
}
