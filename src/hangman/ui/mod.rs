//! The two front ends: line mode and the full screen, with its menu. They decide nothing.

pub mod line;
mod menu;
mod picture;
pub mod results;
pub mod screen;
mod scroll;
mod table;
pub mod typed;
mod typed_path;
