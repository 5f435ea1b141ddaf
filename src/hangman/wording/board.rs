//! The lines that show a board.

use super::display_options::DisplayOptions;
use crate::hangman::game::{Board, Guess, Mode, Slot, Tried};
use crate::i18n::msg;
use crate::terminal::{Notice, Tone};

pub fn last_guess(board: &Board, display: DisplayOptions) -> Option<String> {
    let guess = match board.last_guess.as_ref()? {
        Guess::Letter(letter) => letter.to_string(),
        Guess::Word(word) => display.text_of(word).to_owned(),
    };
    Some(msg!("hangman-guess", guess = guess))
}

/// `p _ _ _ _ p p _ _`
pub fn masked_word(slots: &[Slot]) -> String {
    let shown = slots.iter().map(|slot| match slot {
        Slot::Hidden => "_",
        Slot::Shown(written) if written == " " => "/",
        Slot::Shown(written) => written,
    });
    shown.collect::<Vec<_>>().join(" ")
}

/// `p, blank, blank`, for a screen reader.
pub fn spelled_word(slots: &[Slot]) -> String {
    let named = slots.iter().map(|slot| match slot {
        Slot::Hidden => msg!("hangman-blank"),
        Slot::Shown(written) => match written.as_str() {
            " " => msg!("hangman-space"),
            "-" => msg!("hangman-hyphen"),
            "'" => msg!("hangman-apostrophe"),
            letter => letter.to_owned(),
        },
    });
    named.collect::<Vec<_>>().join(", ")
}

pub fn lives(board: &Board, mode: Mode) -> String {
    if mode == Mode::Classic {
        msg!("hangman-attempts", lives = board.lives)
    } else {
        msg!("hangman-lives", lives = board.lives)
    }
}

/// The `Right:` and `Wrong:` lines, with `nothing` for an empty list.
pub fn tried(board: &Board, nothing: &str, display: DisplayOptions) -> [Notice; 2] {
    let list = |tried: &Tried| {
        let words = tried.words.iter().map(|word| display.text_of(word).to_owned());
        let all: Vec<String> =
            board.sorted(tried).into_iter().map(String::from).chain(words).collect();
        if all.is_empty() { nothing.to_owned() } else { all.join(", ") }
    };
    [
        msg!("hangman-right", list = list(&board.right)),
        msg!("hangman-wrong", list = list(&board.wrong)),
    ]
    .map(|line| Tone::Plain.on(line))
}
