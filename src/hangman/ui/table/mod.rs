//! The table screen, where the player sees how a word list is read and corrects it; the text
//! area, whose words go there too; and the offer to save what was typed or corrected.

mod action;
mod cell_editor;
mod dialog;
mod draw;
mod editing;
mod editor;
mod grid;
mod reading;
mod saving;
mod screen;
mod splitter;
mod text_area;

pub use saving::{Draft, SaveAnswer, SaveScreen};
pub use screen::{Finish, TableScreen};
pub use text_area::{TextScreen, Typed};
