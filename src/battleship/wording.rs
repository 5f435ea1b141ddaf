//! The words for events, refusals and the seas. All three front ends use these.

use super::command::Refusal;
use super::flow::{Event, Phase, Tally, View};
use super::level::Level;
use super::names::{self, direction, ship};
use super::opponent::Opponent;
use super::rules::{Illegal, Mark, Outcome, Placement, Ship, Shot, Side};
use crate::i18n::msg;
use crate::player_name::LONGEST_GUEST_NAME;
use crate::terminal::{Notice, Tone, quoted};

/// `Carrier (5), Destroyer (2)`
pub(super) fn ships(ships: impl IntoIterator<Item = Ship>) -> String {
    let sized = |one: Ship| msg!("battleship-sized-ship", ship = ship(one), length = one.length());
    ships.into_iter().map(sized).collect::<Vec<_>>().join(", ")
}

pub(super) fn level(level: Level) -> String {
    match level {
        Level::Easy => msg!("battleship-easy"),
        Level::Medium => msg!("battleship-medium"),
        Level::Hard => msg!("battleship-hard"),
    }
}

/// The title of the sea in which `side` has its ships.
pub(super) fn sea(side: Side, view: &View) -> String {
    match (view.opponent, side) {
        (Opponent::Computer, Side::One) => msg!("battleship-your-sea"),
        (Opponent::Computer, Side::Two) => msg!("battleship-computers-sea"),
        (Opponent::Human, _) => msg!("battleship-named-sea", name = names::player(side, view)),
    }
}

/// `Yours: Carrier (5), Destroyer (2)`
pub(super) fn afloat(side: Side, view: &View) -> String {
    let afloat = ships(Ship::ALL.into_iter().filter(|&ship| !view.sea(side).is_sunk(ship)));
    let afloat = if afloat.is_empty() { msg!("battleship-no-ships") } else { afloat };
    match (view.opponent, side) {
        (Opponent::Computer, Side::One) => msg!("battleship-yours-afloat", ships = afloat),
        (Opponent::Computer, Side::Two) => msg!("battleship-computers-afloat", ships = afloat),
        (Opponent::Human, _) => {
            msg!("battleship-named-afloat", name = names::player(side, view), ships = afloat)
        }
    }
}

/// `To place: Carrier (5), Destroyer (2)`
pub(super) fn to_place(view: &View) -> String {
    msg!("battleship-to-place", ships = ships(view.sea(view.active).fleet().missing()))
}

/// The one ASCII character that stands for a cell in a terminal.
pub(super) fn mark(mark: Mark) -> Notice {
    match mark {
        Mark::Water => Tone::Plain.on("."),
        Mark::Miss => Tone::Strong.on("o"),
        Mark::Hit => Tone::Bad.on("X"),
        Mark::Sunk => Tone::Caution.on("#"),
        Mark::Ship(ship) => {
            let letters = msg!("battleship-ship-letters");
            Tone::Accent.on(letters.split(' ').nth(ship as usize).unwrap_or("+"))
        }
    }
}

pub(super) fn prompt(view: &View) -> String {
    let name = names::player(view.active, view);
    match (view.phase, view.opponent) {
        (Phase::Naming, _) => msg!("battleship-ask-name", number = names::number(view.active)),
        (Phase::Placing, Opponent::Computer) => msg!("battleship-ask-place"),
        (Phase::Placing, Opponent::Human) => msg!("battleship-ask-named-place", name = name),
        (Phase::Hiding, _) => msg!("battleship-ask-hide"),
        (Phase::Firing, Opponent::Computer) => msg!("battleship-ask-fire"),
        (Phase::Firing, Opponent::Human) => msg!("battleship-ask-named-fire", name = name),
        (Phase::Over { .. }, _) => msg!("play-again"),
    }
}

/// Each side's shots and hits, to sum up a game.
pub(super) fn summary(view: &View) -> Notice {
    let [one, two] = Side::ALL.map(|side| {
        let Tally { shots, hits } = view.tally(side);
        msg!("battleship-tally", shots = shots, hits = hits)
    });
    Tone::Plain.on(match view.opponent {
        Opponent::Computer => msg!("battleship-summary", yours = one, computers = two),
        Opponent::Human => msg!(
            "battleship-named-summary",
            first = names::player(Side::One, view),
            first_tally = one,
            second = names::player(Side::Two, view),
            second_tally = two
        ),
    })
}

/// The games that each of two people has won.
pub(super) fn score(view: &View) -> Option<Notice> {
    (view.opponent == Opponent::Human).then(|| {
        Tone::Plain.on(msg!(
            "battleship-score",
            first = names::player(Side::One, view),
            first_wins = view.player(Side::One).wins,
            second = names::player(Side::Two, view),
            second_wins = view.player(Side::Two).wins
        ))
    })
}

pub(super) fn event(event: Event, view: &View) -> Notice {
    let name = |side| names::player(side, view);
    let is_alone = view.opponent == Opponent::Computer;
    match event {
        Event::NameAsked(side) => Tone::Plain.on(msg!("battleship-keep-name", name = name(side))),
        Event::PlacingBegan(_) if is_alone => Tone::Plain.on(msg!("battleship-began")),
        Event::PlacingBegan(side) => Tone::Strong.on(msg!(
            "battleship-look-away",
            name = name(side),
            other = name(side.other())
        )),
        Event::Placed(placement) => Tone::Plain.on(msg!(
            "battleship-placed",
            ship = ship(placement.ship),
            position = position(placement)
        )),
        Event::Removed(one) => Tone::Plain.on(msg!("battleship-removed", ship = ship(one))),
        Event::FleetReady if is_alone => Tone::Strong.on(msg!("battleship-fleet-ready")),
        Event::FleetReady => Tone::Strong.on(msg!("battleship-fleet-placed")),
        Event::BattleBegan { starter } => {
            Tone::Strong.on(msg!("battleship-both-may-look", name = name(starter)))
        }
        Event::Fired(side, one) => shot(side, one, view),
        Event::Ended { winner: Side::One } if is_alone => Tone::Good.on(msg!("you-won")),
        Event::Ended { winner: Side::Two } if is_alone => Tone::Bad.on(msg!("you-lost")),
        Event::Ended { winner } => Tone::Good.on(msg!("battleship-wins", name = name(winner))),
        Event::LevelChanged(one) => {
            Tone::Plain.on(msg!("battleship-level-changed", level = level(one)))
        }
    }
}

/// `A1 across`
pub(super) fn position(placement: Placement) -> String {
    format!("{} {}", placement.start, direction(placement.direction))
}

pub(super) fn shot(side: Side, Shot { cell, outcome }: Shot, view: &View) -> Notice {
    let result = match outcome {
        Outcome::Miss => msg!("battleship-miss"),
        Outcome::Hit => msg!("battleship-hit"),
        Outcome::Sunk(sunk) => msg!("battleship-sunk-ship", ship = ship(sunk)),
    };
    let (tone, text) = match (view.opponent, side) {
        (Opponent::Computer, Side::One) => {
            (Tone::Good, msg!("battleship-you-fire", cell = cell, result = result))
        }
        (Opponent::Computer, Side::Two) => {
            (Tone::Bad, msg!("battleship-computer-fires", cell = cell, result = result))
        }
        (Opponent::Human, _) => {
            let name = names::player(side, view);
            (Tone::Good, msg!("battleship-named-fires", name = name, cell = cell, result = result))
        }
    };
    if outcome == Outcome::Miss { Tone::Plain } else { tone }.on(text)
}

pub(super) fn refusal(refusal: &Refusal, typed: &str) -> Notice {
    let quote = quoted(typed);
    Tone::Caution.on(match refusal {
        Refusal::Illegal(why) => illegal(why, typed),
        Refusal::NotACommand => msg!("battleship-not-a-command", typed = quote),
        Refusal::NotACell => msg!("battleship-not-a-cell", typed = quote),
        Refusal::NotAPlacement => msg!("battleship-not-a-placement", typed = quote),
        Refusal::NotAShip => msg!("battleship-not-a-ship", typed = quote),
        Refusal::NotARow => msg!("battleship-not-a-row", typed = quote),
        Refusal::NotAName => msg!("battleship-not-a-name", typed = quote, max = LONGEST_GUEST_NAME),
        Refusal::NameTaken => msg!("battleship-name-taken", typed = quote),
        Refusal::NotYesOrNo => msg!("not-yes-or-no", typed = quote),
        Refusal::NoAnswer => return Tone::Plain.on(msg!("battleship-how-to-answer")),
    })
}

/// `typed` is the move as the player gave it.
pub(super) fn illegal(why: &Illegal, typed: &str) -> String {
    let typed = quoted(typed);
    match *why {
        Illegal::ShipOffBoard(one) => {
            msg!(
                "battleship-ship-off-board",
                typed = typed,
                ship = ship(one),
                length = one.length()
            )
        }
        Illegal::Overlap { ship: one, other } => {
            msg!("battleship-overlap", typed = typed, ship = ship(one), other = ship(other))
        }
        Illegal::PlacedTwice(one) => msg!("battleship-placed-twice", ship = ship(one)),
        Illegal::NotPlaced(one) => msg!("battleship-not-placed", ship = ship(one)),
        Illegal::BattleBegun => msg!("battleship-battle-begun"),
        Illegal::ShipsMissing(ref missing) => {
            let names: Vec<String> = missing.iter().copied().map(ship).collect();
            msg!("battleship-ships-missing", ships = names.join(", "))
        }
        Illegal::ShotOffBoard => msg!("battleship-shot-off-board", typed = typed),
        Illegal::ShotTwice(cell) => msg!("battleship-shot-twice", cell = cell),
        Illegal::GameOver => msg!("battleship-game-over"),
        Illegal::NotNow => msg!("battleship-not-now"),
    }
}
