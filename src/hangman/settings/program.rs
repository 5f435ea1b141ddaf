//! Hangman as one of the package's programs: its command line and its manual.

use super::command_line::{LIST, add_options};
use super::export::{EXPORT, LINK};
use super::results::RESULTS;
use super::tips;
use crate::cli::{Manual, Program};
use crate::i18n::msg;

pub const PROGRAM: Program = Program {
    name: "hangman",
    options: add_options,
    not_games: &[LIST, EXPORT, LINK, RESULTS],
    manual,
    tip: tips::for_error,
};

fn manual() -> Manual {
    Manual {
        about: msg!("hangman-about"),
        how_to_play: msg!("hangman-how-to-play"),
        examples: msg!("hangman-examples"),
        sections: || {
            vec![
                (msg!("hangman-heading-classroom"), msg!("hangman-man-classroom")),
                (msg!("hangman-heading-spelling"), msg!("hangman-man-spelling")),
                (msg!("hangman-heading-learning"), msg!("hangman-man-learning")),
                (msg!("hangman-heading-difficulty"), msg!("hangman-man-difficulty")),
                (msg!("hangman-heading-word-lists"), msg!("hangman-man-word-lists")),
                (msg!("hangman-heading-other-ways"), msg!("hangman-man-other-ways")),
            ]
        },
        environment: || msg!("hangman-man-environment"),
    }
}
