//! From a command line to an exit status: what all three programs do around their game.

mod asset;
mod error;
mod exit;
mod help;
mod man_page;
mod option_help;
mod options;
mod parse;
mod program;
mod run;
mod setup;
#[cfg(test)]
mod tests;
mod usage;

pub(crate) use error::Error;
pub(crate) use options::{CommonOptions, language_parser};
pub(crate) use program::{Manual, Program};
