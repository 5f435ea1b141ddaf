//! The words for what has happened, and for the position.

use crate::cell::{Cell, column_letter};
use crate::i18n::msg;
use crate::terminal::{Notice, Tone};
use crate::tictactoe::account::Login;
use crate::tictactoe::flow::{Event, Turn, View};
use crate::tictactoe::rules::{Mark, Size};
use crate::tictactoe::session::Update;

/// A board is drawn, and shows a person's move, so neither has words here.
pub fn update(update: &Update) -> Option<Notice> {
    match update {
        Update::Event(happened) => event(happened),
        Update::StoreFailed(error) => {
            Some(Tone::Bad.on(msg!("tictactoe-guests-only", cause = error)))
        }
        Update::SheetFailed(error) => {
            Some(Tone::Caution.on(msg!("tictactoe-sheet-unread", cause = error)))
        }
    }
}

fn event(event: &Event) -> Option<Notice> {
    Some(match event {
        Event::Board(_) | Event::Played(..) => return None,
        Event::NoSuchAccount(Login::Email(email)) => {
            Tone::Caution.on(msg!("tictactoe-no-account", email = email))
        }
        Event::NoSuchAccount(Login::Username(name)) => {
            Tone::Caution.on(msg!("tictactoe-no-username", name = name.as_str()))
        }
        Event::JustTaken => Tone::Caution.on(msg!("tictactoe-just-taken")),
        Event::Registered(name) => Tone::Plain.on(msg!("tictactoe-registered", name = name)),
        Event::LoggedIn(name) => Tone::Good.on(msg!("tictactoe-greeting", name = name)),
        Event::LoggedOut => Tone::Plain.on(msg!("tictactoe-logged-out")),
        Event::Began { starter: Turn { name, mark, .. }, tossed: true } => {
            Tone::Plain.on(msg!("tictactoe-tossed", name = name, mark = mark.letter()))
        }
        Event::Began { starter: Turn { name, mark, .. }, tossed: false } => {
            Tone::Plain.on(msg!("tictactoe-starts", name = name, mark = mark.letter()))
        }
        Event::ComputerPlayed(cell) => {
            Tone::Plain.on(msg!("tictactoe-computer-plays", cell = cell))
        }
        Event::Undone(cells) => Tone::Plain.on(msg!("tictactoe-undone", cells = list(cells, ", "))),
        Event::Uncounted => Tone::Caution.on(msg!("tictactoe-uncounted")),
        Event::Won(name) => Tone::Good.on(msg!("tictactoe-won", name = name)),
        Event::Total(wins) => Tone::Strong.on(msg!("tictactoe-total", wins = *wins)),
        Event::Unrecorded(name) => Tone::Bad.on(msg!("tictactoe-unrecorded", name = name)),
        Event::WinningLine(cells) => {
            Tone::Plain.on(msg!("tictactoe-winning-line", cells = list(cells, " ")))
        }
        Event::Tied => Tone::Strong.on(msg!("tictactoe-tie")),
        Event::Summary { moves, sides: [one, two] } => Tone::Plain.on(msg!(
            "tictactoe-summary",
            moves = *moves,
            first = &one.name,
            first_wins = one.wins,
            second = &two.name,
            second_wins = two.wins
        )),
    })
}

fn list(cells: &[Cell], separator: &str) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(separator)
}

/// What a screen reader says in place of the first picture.
pub fn empty_board(size: Size) -> String {
    let column = column_letter(size.side() - 1);
    msg!("tictactoe-empty-board", column = column, row = size.side(), run = size.run())
}

/// The position in words: each row, the last move, and who has which mark.
pub fn position(view: &View) -> Vec<String> {
    let side = view.board.size().side();
    let describe_row = |row| {
        let cells = (0..side).map(|column| {
            let cell = Cell { row, column };
            match view.board.mark_at(cell).map(Mark::letter) {
                Some(mark) => format!("{cell} {mark}"),
                None => msg!("tictactoe-position-free", cell = cell),
            }
        });
        let cells = cells.collect::<Vec<_>>().join(", ");
        msg!("tictactoe-position-row", row = row + 1, cells = cells)
    };
    let last_move = view.last_move.map(|cell| msg!("tictactoe-position-last", cell = cell));
    let sides = view.sides.iter().map(|(mark, side)| {
        msg!("tictactoe-position-mark", name = &side.name, mark = mark.letter())
    });
    (0..side).map(describe_row).chain(last_move).chain(sides).collect()
}
