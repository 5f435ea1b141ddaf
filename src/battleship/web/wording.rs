//! The words for the server's errors, and the answer that carries them.

use std::fmt::{self, Display};
use std::io;

use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;

use super::error::{CannotListen, Error, Explanation, Malformed};
use crate::battleship::wording;
use crate::i18n::msg;
use crate::terminal::quoted;

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, code) = self.kind();
        let message = self.to_string();
        let body = json!({ "error": { "code": code, "message": message } });
        (status, Extension(Explanation(message)), Json(body)).into_response()
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Malformed(part) => msg!("battleship-http-malformed", cause = part),
            Self::UnknownShip(name) => msg!("battleship-http-bad-ship", typed = quoted(name)),
            Self::Foreign => msg!("battleship-http-foreign"),
            Self::UnknownGame => msg!("battleship-http-unknown-game"),
            Self::UnknownRoute => msg!("battleship-http-unknown-route"),
            Self::WrongMethod => msg!("battleship-http-wrong-method"),
            Self::TooSlow => msg!("battleship-http-too-slow"),
            Self::StaleTurn { current } => msg!("battleship-http-stale-turn", turn = current),
            Self::TooLarge { max_bytes } => {
                msg!("battleship-http-too-large", kib = max_bytes / 1024)
            }
            Self::Illegal(why, given) => wording::illegal(why, given),
        })
    }
}

impl Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Syntax(cause) => cause.to_string(),
            Self::Level(name) => msg!("battleship-http-bad-level", typed = quoted(name)),
            Self::Direction(name) => msg!("battleship-http-bad-direction", typed = quoted(name)),
            Self::Cell => msg!("battleship-http-bad-cell"),
            Self::Seed => msg!("bad-seed", most = u64::MAX),
        })
    }
}

impl Display for CannotListen {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { port, cause } = self;
        formatter.write_str(&if cause.kind() == io::ErrorKind::AddrInUse {
            msg!("battleship-port-in-use", port = port)
        } else {
            msg!("battleship-cannot-listen", port = port, cause = cause)
        })
    }
}
