//! The position in sentences, for a screen reader.

use super::flow::{Event, Phase, View};
use super::opponent::Opponent;
use super::rules::{Cells, Mark, Outcome, Placement, SIZE, Sea, Shot, Side};
use super::{names, wording};
use crate::cell::Cell;
use crate::i18n::msg;

/// All that the two seas show. The one that the player fires at comes last, next to the prompt.
pub(super) fn position(view: &View) -> Vec<String> {
    let mut lines = own_sea(view);
    if !matches!(view.phase, Phase::Naming | Phase::Placing) {
        lines.extend(target_sea(view));
    }
    lines
}

/// One row of the sea of `side`: `Your sea, row 7: A7 miss, B7 Cruiser.`
pub(super) fn row(row: u8, side: Side, view: &View) -> String {
    let (sea, title) = (view.sea(side), wording::sea(side, view));
    let cells = (0..SIZE).filter_map(|column| contents(sea, Cell { row, column }));
    let cells = cells.collect::<Vec<_>>().join(", ");
    if cells.is_empty() {
        msg!("battleship-describe-empty-row", sea = title, row = row + 1)
    } else {
        msg!("battleship-describe-row", sea = title, row = row + 1, cells = cells)
    }
}

/// Which ship a shot has hit, if the picture would show that.
pub(super) fn struck_ship(event: Event, view: &View) -> Option<String> {
    let Event::Fired(side, Shot { cell, outcome: Outcome::Hit }) = event else { return None };
    let struck = view.sea(side.other()).fleet().ship_in(Cells::only(cell))?;
    // The end of a game shows the other fleet too.
    (side != view.active)
        .then(|| msg!("battleship-describe-struck", ship = names::ship(struck.ship)))
}

fn own_sea(view: &View) -> Vec<String> {
    let sea = view.sea(view.active);
    let mut lines = vec![msg!("battleship-describe-sea", sea = wording::sea(view.active, view))];
    lines.extend(sea.fleet().placements().map(|placement| ship(sea, placement)));
    match (view.phase, view.opponent) {
        (Phase::Naming | Phase::Placing, _) => lines.push(wording::to_place(view)),
        (_, Opponent::Computer) => {
            let misses = marked(sea, Mark::Miss).len();
            lines.push(msg!("battleship-describe-computers-misses", count = misses));
        }
        (_, Opponent::Human) => {
            lines.push(wording::afloat(view.active, view));
            let hits = marked(sea, Mark::Hit);
            if !hits.is_empty() {
                lines.push(msg!("battleship-describe-hits-taken", cells = list(hits)));
            }
        }
    }
    lines
}

fn target_sea(view: &View) -> Vec<String> {
    let side = view.active.other();
    let sea = view.sea(side);
    let mut lines = vec![msg!("battleship-describe-sea", sea = wording::sea(side, view))];
    lines.push(wording::afloat(side, view));
    lines.extend(sea.fleet().placements().map(|placement| ship(sea, placement)));
    let (hits, misses) = (marked(sea, Mark::Hit), marked(sea, Mark::Miss));
    if !hits.is_empty() {
        lines.push(msg!("battleship-describe-hits", cells = list(hits)));
    }
    // A line for each row lets a screen reader go straight to the row that the player wants.
    for row in 0..SIZE {
        let in_row: Cells = misses.iter().filter(|cell| cell.row == row).collect();
        if !in_row.is_empty() {
            lines.push(msg!("battleship-describe-misses", row = row + 1, cells = list(in_row)));
        }
    }
    if sea.shots().is_empty() {
        lines.push(msg!("battleship-describe-no-shots"));
    }
    lines
}

/// `B7 Cruiser hit`, or nothing for open water.
fn contents(sea: &Sea, cell: Cell) -> Option<String> {
    let shot = match sea.mark(cell) {
        Mark::Water => return None,
        Mark::Ship(_) => None,
        Mark::Miss => Some(msg!("battleship-miss")),
        Mark::Hit => Some(msg!("battleship-hit")),
        Mark::Sunk => Some(msg!("battleship-sunk")),
    };
    let ship = sea.fleet().ship_in(Cells::only(cell)).map(|placement| names::ship(placement.ship));
    let words: Vec<String> = [Some(cell.to_string()), ship, shot].into_iter().flatten().collect();
    Some(words.join(" "))
}

/// `Cruiser, from A1 to C1: hit at B1.`
fn ship(sea: &Sea, placement: Placement) -> String {
    let hits = marked(sea, Mark::Hit) & placement.cells();
    let state = if sea.is_sunk(placement.ship) {
        msg!("battleship-sunk")
    } else if hits.is_empty() {
        msg!("battleship-describe-not-hit")
    } else {
        msg!("battleship-describe-hit-at", cells = list(hits))
    };
    msg!(
        "battleship-describe-ship",
        ship = names::ship(placement.ship),
        first = placement.start,
        last = placement.hull().last().unwrap_or(placement.start),
        state = state
    )
}

fn marked(sea: &Sea, mark: Mark) -> Cells {
    Cells::ALL.iter().filter(|&cell| sea.mark(cell) == mark).collect()
}

fn list(cells: Cells) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(", ")
}
