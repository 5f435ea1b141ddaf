//! The lives, the teams, the alphabet and the guesses, in ordinary letters.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};
use unicode_width::UnicodeWidthStr;

use super::alphabet::{AlphabetPanel, Click};
use super::state::UiState;
use crate::hangman::game::{Board, Event, Mode, Phase, Rules, View};
use crate::hangman::session::Session;
use crate::hangman::wording;
use crate::terminal::widgets::{self, take_top};
use crate::terminal::{Notice, Tone};

/// Draws all that stands beside the picture.
pub fn draw(
    frame: &mut Frame,
    mut area: Rect,
    session: &Session,
    alphabet: &AlphabetPanel,
    ui: &mut UiState,
) {
    let board = alphabet.board;
    let view = session.flow().view();
    let is_roomy = widgets::is_roomy(frame.area());
    let lives = lives(board, view.rules, is_roomy);
    let mut guess =
        wording::last_guess(board, session.display()).map(|guess| Tone::Plain.on(guess));
    let first_row = lives.chain(progress(&view));
    // A guess that is short enough shares the row of the lives, since rows are few.
    let short_guess = guess.take_if(|guess| !is_roomy && guess.text.width() <= 12);
    let mut head = packed(first_row.chain(short_guess), area.width);
    head.extend(packed(standings(session), area.width));
    // While a whole word is typed, its keys need the rows.
    let tried = |line| Some(line).filter(|_| alphabet.click != Some(Click::Types));
    let [right, wrong] = wording::tried(board, "-", session.display())
        .map(|line| widgets::wrapped(&tried(line), area.width));
    let guess = widgets::wrapped(&guess, area.width);

    // What is left out first in a small space says nothing that the rest does not.
    let mut spare = usize::from(area.height).saturating_sub(head.len() + wrong.len());
    let mut reserve = |rows: usize| {
        let rows = if rows <= spare { rows } else { 0 };
        spare -= rows;
        rows
    };
    let [alphabet_rows, right_rows] = if alphabet.click.is_some() {
        [alphabet.rows(), right.len()].map(&mut reserve)
    } else {
        let right_rows = reserve(right.len());
        [reserve(alphabet.rows()), right_rows]
    };
    let guess_rows = reserve(guess.len().max(is_roomy.into()));
    let gaps = [(); 3].map(|()| reserve(is_roomy.into()));
    take_top(&mut area, gaps[2]);
    put(frame, &mut area, head);
    take_top(&mut area, gaps[0]);
    alphabet.draw(frame, take_top(&mut area, alphabet_rows), &mut ui.buttons);
    take_top(&mut area, gaps[1]);
    frame.render_widget(Text::from(guess), take_top(&mut area, guess_rows));
    frame.render_widget(Text::from(right), take_top(&mut area, right_rows));
    put(frame, &mut area, wrong);
}

pub fn lives(board: &Board, rules: &Rules, with_hearts: bool) -> impl Iterator<Item = Notice> {
    let spent = "· ".repeat((rules.lives - board.lives).into());
    let hearts = Tone::Bad.on("♥ ".repeat(board.lives.into()) + &spent);
    let hearts = (with_hearts && rules.mode != Mode::Classic).then_some(hearts);
    [Tone::Strong.on(wording::lives(board, rules.mode))].into_iter().chain(hearts)
}

pub fn progress(view: &View) -> Option<Notice> {
    view.progress.map(|progress| Tone::Strong.on(wording::progress(progress)))
}

/// In a match, whose turn it is and the points.
pub fn standings(session: &Session) -> impl Iterator<Item = Notice> {
    let view = session.flow().view();
    let turn = view.teams.filter(|_| view.phase == Phase::InRound);
    let turn = turn.map(|teams| Event::Turn(teams.current().name.clone()));
    let turn = turn.and_then(|turn| wording::event(&turn, session.display()));
    turn.into_iter().chain(view.teams.map(|teams| Tone::Plain.on(wording::points(teams))))
}

/// Notices side by side, as many to a row as fit. One that is wider than a row is wrapped.
pub fn packed(notices: impl Iterator<Item = Notice>, width: u16) -> Vec<Line<'static>> {
    let mut rows: Vec<Line> = Vec::new();
    for notice in notices {
        let span = Span::from(notice.clone());
        match rows.last_mut() {
            Some(row) if row.width() + 2 + span.width() <= width.into() => {
                row.spans.extend(["  ".into(), span]);
            }
            _ => {
                let wrapped = widgets::wrapped([&notice], width).into_iter();
                rows.extend(
                    wrapped.map(|row| Line::from(Span::styled(row.to_string(), row.style))),
                );
            }
        }
    }
    rows
}

/// Draws `rows` at the top of `area`, and cuts them off it.
pub fn put(frame: &mut Frame, area: &mut Rect, rows: Vec<Line>) {
    let top = take_top(area, rows.len());
    frame.render_widget(Text::from(rows), top);
}
