//! Why the server cannot start, and why it refuses a request.

use std::io;

use axum::http::StatusCode;

use crate::battleship::rules::Illegal;

#[derive(Debug)]
pub(super) struct CannotListen {
    pub(super) port: u16,
    pub(super) cause: io::Error,
}

/// A refused request has changed nothing.
#[derive(Debug)]
pub(super) enum Error {
    Malformed(Malformed),
    UnknownShip(String),
    Foreign,
    UnknownGame,
    UnknownRoute,
    WrongMethod,
    TooSlow,
    StaleTurn {
        current: usize,
    },
    TooLarge {
        max_bytes: usize,
    },
    /// With the move as the client gave it.
    Illegal(Illegal, String),
}

/// An error's words, which travel with its answer in case they are to be shown as a page.
#[derive(Clone)]
pub(super) struct Explanation(pub(super) String);

/// The part of a request that could not be read.
#[derive(Debug)]
pub(super) enum Malformed {
    /// The path, the body or its JSON, as a library found it.
    Syntax(axum::BoxError),
    Level(String),
    Direction(String),
    Cell,
    Seed,
}

impl From<Malformed> for Error {
    fn from(part: Malformed) -> Self {
        Self::Malformed(part)
    }
}

impl Error {
    pub(super) fn syntax(cause: impl Into<axum::BoxError>) -> Self {
        Malformed::Syntax(cause.into()).into()
    }

    /// The HTTP status, and the code by which a client tells errors apart.
    pub(super) fn kind(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Malformed(_) => (StatusCode::BAD_REQUEST, "malformed"),
            Self::UnknownShip(_) => (StatusCode::BAD_REQUEST, "unknown_ship"),
            Self::Foreign => (StatusCode::FORBIDDEN, "foreign"),
            Self::UnknownGame => (StatusCode::NOT_FOUND, "unknown_game"),
            Self::UnknownRoute => (StatusCode::NOT_FOUND, "unknown_route"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong_method"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too_slow"),
            Self::StaleTurn { .. } => (StatusCode::CONFLICT, "stale_turn"),
            Self::TooLarge { .. } => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Illegal(why, _) => (StatusCode::UNPROCESSABLE_ENTITY, code(why)),
        }
    }
}

fn code(why: &Illegal) -> &'static str {
    match why {
        Illegal::ShipOffBoard(_) => "ship_off_board",
        Illegal::Overlap { .. } => "overlap",
        Illegal::PlacedTwice(_) => "already_placed",
        Illegal::NotPlaced(_) => "not_placed",
        Illegal::BattleBegun => "battle_begun",
        Illegal::ShipsMissing(_) => "ships_missing",
        Illegal::ShotOffBoard => "shot_off_board",
        Illegal::ShotTwice(_) => "already_shot",
        Illegal::GameOver => "game_over",
        Illegal::NotNow => "not_now",
    }
}
