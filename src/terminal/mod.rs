//! Talking to a terminal, in lines or on the full screen. Nothing here knows any game.

mod buttons;
#[cfg(any(feature = "tictactoe", feature = "battleship"))]
mod command;
mod console;
#[cfg(unix)]
mod decoder;
mod error;
mod field;
mod input;
mod line_reader;
mod menu;
mod output;
mod private_page;
mod screen;
mod signals;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
#[cfg(test)]
#[cfg(unix)]
mod tests;
mod text;
mod theme;
mod trailing_keys;
pub(crate) mod widgets;
#[cfg(any(windows, test))]
mod windows_keys;

use std::io::{self, IsTerminal};

pub(crate) use crate::i18n::printable;
pub(crate) use buttons::Buttons;
#[cfg(any(feature = "tictactoe", feature = "battleship"))]
pub(crate) use command::Command;
pub(crate) use console::Console;
pub(crate) use error::Error;
pub(crate) use field::Field;
pub(crate) use input::{Arrow, Input};
pub(crate) use menu::{Menu, MenuItem};
pub(crate) use output::{print, warn};
pub(crate) use screen::Screen;
#[cfg(feature = "battleship")]
pub(crate) use signals::Signal;
pub(crate) use system::die_of;
pub(crate) use text::{parse_yes_or_no, quoted, yes_or_no_key};
pub(crate) use theme::{Color, Notice, Tone};
pub(crate) use trailing_keys::{FRAME_TIME, TrailingKeys};

/// Whether the input and the output are a terminal on which the full screen can be drawn.
pub(crate) fn has_full_screen() -> bool {
    system::has_keyboard()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// Hands Ctrl-C and the signals that end a program to `deliver`, from another thread. It is for a
/// program that opens neither a [`Console`] nor a [`Screen`].
#[cfg(feature = "battleship")]
pub(crate) fn watch_signals(deliver: impl Fn(Signal) + Send + 'static) -> Result<(), Error> {
    system::watch_end(deliver).map_err(Error::Signals)
}

/// Waits for Enter if the window would close with the program, as it does after a double-click.
pub(crate) fn keep_own_window_open() {
    if system::window_closes_on_exit() && has_full_screen() {
        let _ = print(&(crate::i18n::msg!("press-enter-to-close") + "\n"));
        let _ = io::stdin().read_line(&mut String::new());
    }
}
