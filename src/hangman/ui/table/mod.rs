//! The table screen, where the player sees how a word list is read and corrects it, and the text
//! area, whose words go there too.

mod action;
mod dialog;
mod draw;
mod grid;
mod reading;
mod screen;
mod text_area;

pub use screen::{Finish, TableScreen};
pub use text_area::{TextScreen, Typed};
