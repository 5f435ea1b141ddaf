//! What the panels hold: the picture, the lives, the alphabet and the guesses.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use crate::hangman::picture::Size;
use crate::hangman::rules::Board;
use crate::hangman::settings::{Settings, Way};
use crate::hangman::wording;
use crate::terminal::{Tone, widgets};

const LETTERS_IN_ROW: usize = 9;

/// The picture, or in the classic game the latest of the body parts that have been named.
pub(super) fn picture(
    board: &Board,
    settings: &Settings,
    size: Size,
    height: u16,
) -> Text<'static> {
    if settings.way == Way::Classic {
        let parts = wording::body_parts(settings.lives - board.lives);
        let too_many = parts.len().saturating_sub(usize::from(height));
        return parts
            .into_iter()
            .skip(too_many)
            .map(|part| Line::from(Span::from(Tone::Bad.on(part))))
            .collect();
    }
    settings.picture.rows(size, board).into_iter().map(Line::from_iter).collect()
}

pub(super) fn status(board: &Board, settings: &Settings, roomy: bool, area: Rect) -> Text<'static> {
    let lives = Span::from(Tone::Strong.on(wording::lives(board, settings.way) + "  "));
    let guess = Span::from(wording::last_guess(board).unwrap_or_default());
    let tried = widgets::wrapped(&wording::tried(board), area.width);
    if !roomy {
        // The lists say all that the alphabet does, so it is the first to go.
        let alphabet = alphabet(board, "");
        let fits = 1 + alphabet.len() + tried.len() <= usize::from(area.height);
        let alphabet = alphabet.into_iter().filter(|_| fits);
        return [Line::from(vec![lives, guess])].into_iter().chain(alphabet).chain(tried).collect();
    }
    let hearts = Tone::Bad.on("♥ ".repeat(usize::from(board.lives))).into();
    let spent = "· ".repeat(usize::from(settings.lives - board.lives)).into();
    let gap = Line::default;
    let head = if settings.way == Way::Classic { vec![lives] } else { vec![lives, hearts, spent] };
    let rows = [gap(), head.into(), gap()].into_iter().chain(alphabet(board, " "));
    rows.chain([gap(), guess.into()]).chain(tried).collect()
}

/// `[a]` is in the word and `-b-` is not, so that colour is never needed. Letters beyond a-z join once tried.
fn alphabet(board: &Board, spacing: &str) -> Vec<Line<'static>> {
    let others = board
        .right
        .letters
        .union(&board.wrong.letters)
        .copied()
        .filter(|letter| !letter.is_ascii());
    let key = |letter| match (
        board.right.letters.contains(&letter),
        board.wrong.letters.contains(&letter),
    ) {
        (true, _) => Tone::Good.on(format!("[{letter}]{spacing}")),
        (_, true) => Tone::Bad.on(format!("-{letter}-{spacing}")),
        _ => Tone::Plain.on(format!(" {letter} {spacing}")),
    };
    let letters: Vec<char> = ('a'..='z').chain(others).collect();
    letters
        .chunks(LETTERS_IN_ROW)
        .map(|row| row.iter().map(|&letter| key(letter)).collect())
        .collect()
}

/// The last digit of each position, to go under the word.
pub(super) fn ruler(board: &Board) -> Line<'static> {
    let digits: Vec<String> =
        (1..=board.slots.len()).map(|position| (position % 10).to_string()).collect();
    Span::from(Tone::Accent.on(digits.join(" "))).into()
}
