//! What a large screen shows in letters that the back row can read: lives, teams, clue and result.

use ratatui::Frame;
use ratatui::layout::{Rect, Size};
use ratatui::text::Text;

use super::alphabet::AlphabetPanel;
use super::big_letters::{BigText, Glyph, SMALLEST};
use super::small_font::SmallText;
use super::state::UiState;
use super::status::{self, packed};
use super::word::LEAST_PANEL_ROWS;
use crate::hangman::game::{Event, Phase, Team, Teams, View};
use crate::hangman::session::Session;
use crate::hangman::wording;
use crate::terminal::widgets::{self, take_bottom, take_top};
use crate::terminal::{Notice, Tone};

/// The rows that the teams must leave for the alphabet or the result.
const LEAST_LAST_ROWS: u16 = 3;

/// Draws the clue, or the meaning after the round, at the bottom of `area` if there is room.
pub fn draw_clue(frame: &mut Frame, area: &mut Rect, view: &View) {
    let events = if view.phase == Phase::InRound { &view.hints } else { view.ending };
    let clue = events.iter().find_map(|event| match event {
        Event::Clue(clue) => Some(wording::clue_hint(clue)),
        Event::Meaning(clue) => Some(clue.clone()),
        _ => None,
    });
    let rows = area.height.saturating_sub(SMALLEST.height + 2 + LEAST_PANEL_ROWS);
    let room = Size::new(area.width, rows);
    let Some(clue) = &clue else { return };
    let one_row = Size::new(room.width, room.height.min(SMALLEST.height));
    if let Some(text) = BigText::fit_str(clue, one_row) {
        text.draw(frame, take_bottom(area, text.height()), Tone::Accent);
    } else if let Some(text) = SmallText::fit(clue, room, 1) {
        text.draw(frame, take_bottom(area, text.size().height.into()), Tone::Accent);
    } else {
        return;
    }
    take_bottom(area, 1);
}

/// Draws all that stands beside the picture.
pub fn draw_status(
    frame: &mut Frame,
    mut area: Rect,
    session: &Session,
    alphabet: &AlphabetPanel,
    ui: &mut UiState,
) {
    let view = session.flow().view();
    let board = alphabet.board;
    let heart = |life| if life < board.lives { Glyph::HEART } else { Glyph::DOT };
    let hearts: Vec<Glyph> = (0..view.rules.lives).map(heart).collect();
    let hearts = BigText::fit(&hearts, Size::new(area.width, SMALLEST.height));
    let head = status::lives(board, view.rules, hearts.is_none());
    let head =
        packed(head.chain(status::progress(&view)).chain(status::standings(session)), area.width);
    status::put(frame, &mut area, head);
    let guess = wording::last_guess(board, session.display()).map(|guess| Tone::Plain.on(guess));
    let tried =
        packed(guess.into_iter().chain(wording::tried(board, "-", session.display())), area.width);
    let last_rows = take_bottom(&mut area, tried.len());
    frame.render_widget(Text::from(tried), last_rows);

    // The teams matter more than the hearts, so they are fitted first.
    let room = Size::new(area.width, area.height.saturating_sub(LEAST_LAST_ROWS + 1));
    let scoreboard =
        view.teams.and_then(|teams| Scoreboard::fit(teams, view.phase == Phase::InRound, room));
    let spare = room.height - scoreboard.as_ref().map_or(0, Scoreboard::height);
    if let Some(hearts) = hearts.filter(|_| spare >= SMALLEST.height) {
        take_top(&mut area, usize::from(spare > SMALLEST.height));
        hearts.draw(frame, take_top(&mut area, hearts.height()), Tone::Bad);
    }
    if let Some(scoreboard) = scoreboard {
        take_top(&mut area, 1);
        scoreboard.draw(frame, take_top(&mut area, scoreboard.height().into()));
    }
    // The keys are needed to copy a missed word.
    let headline = headline(session).filter(|_| alphabet.click.is_none());
    if !headline.is_some_and(|notice| draw_headline(frame, area, &notice)) {
        alphabet.draw_largest(frame, area, &mut ui.buttons);
    }
}

/// The most important news of a round that is over.
fn headline(session: &Session) -> Option<Notice> {
    let view = session.flow().view();
    let of_game =
        view.summary.iter().rfind(|event| matches!(event, Event::Score(_) | Event::MatchEnded(_)));
    let of_round =
        view.ending.iter().find(|event| matches!(event, Event::SolvedBy(_) | Event::Ended(_)));
    wording::event(
        of_game.or(of_round).filter(|_| view.phase != Phase::InRound)?,
        session.display(),
    )
}

/// Does nothing, and says so, if it fits in no large letters.
fn draw_headline(frame: &mut Frame, area: Rect, notice: &Notice) -> bool {
    if let Some(text) = BigText::fit_str(&notice.text, area.as_size()) {
        text.draw(frame, area, notice.tone);
    } else if let Some(text) = SmallText::fit(&notice.text, area.as_size(), 1) {
        text.draw(frame, widgets::centred(area, area.width, text.size().height), notice.tone);
    } else {
        return false;
    }
    true
}

/// Every team with its points, and a mark at the one whose turn it is.
struct Scoreboard {
    cells: Vec<Cell>,
    columns: u16,
    cell: Size,
    zoom: u16,
}

struct Cell {
    text: SmallText,
    has_turn: bool,
}

impl Scoreboard {
    /// The width of the mark, in pixels.
    const MARK: u16 = 5;

    /// The largest that fits in `room`. Names are cut short only where that cannot be helped.
    fn fit(teams: &Teams, shows_turn: bool, room: Size) -> Option<Self> {
        let count = u16::try_from(teams.all().len()).ok()?;
        let layout = |zoom: u16, columns: u16, letters: usize| {
            let cell = Size::new(room.width / columns, 4 * zoom);
            let text_room = Size::new(cell.width.checked_sub(Self::MARK * zoom)?, cell.height);
            let cell_of = |team: &Team| {
                let name: String = team.name.chars().take(letters).collect();
                let text = SmallText::fit(&format!("{name} {}", team.points), text_room, zoom)?;
                Some(Cell { text, has_turn: shows_turn && team == teams.current() })
            };
            let cells: Vec<Cell> = teams.all().iter().map(cell_of).collect::<Option<_>>()?;
            let height = cells.iter().map(|cell| cell.text.size().height).max()?;
            let fits = count.div_ceil(columns) * height <= room.height;
            fits.then_some(Self { cells, columns, cell: Size { height, ..cell }, zoom })
        };
        let whole = [(2, 1), (1, 2), (1, 1), (1, 3)];
        let whole = whole.into_iter().find_map(|(zoom, columns)| layout(zoom, columns, usize::MAX));
        whole.or_else(|| {
            (2..20)
                .rev()
                .find_map(|letters| layout(1, 2, letters).or_else(|| layout(1, 3, letters)))
        })
    }

    fn height(&self) -> u16 {
        let count = u16::try_from(self.cells.len()).unwrap_or(u16::MAX);
        count.div_ceil(self.columns) * self.cell.height
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        for (index, Cell { text, has_turn }) in (0..).zip(&self.cells) {
            let size = text.size();
            let x = area.x + index % self.columns * self.cell.width;
            let bottom = area.y + (index / self.columns + 1) * self.cell.height;
            let mark_area =
                Rect::new(x, bottom - 3 * self.zoom, Self::MARK * self.zoom, 3 * self.zoom);
            let tone = if *has_turn { Tone::Caution } else { Tone::Plain };
            if let Some(mark) =
                SmallText::fit("►", mark_area.as_size(), self.zoom).filter(|_| *has_turn)
            {
                mark.draw(frame, mark_area, tone);
            }
            text.draw(
                frame,
                Rect::new(mark_area.right(), bottom - size.height, size.width, size.height),
                tone,
            );
        }
    }
}
