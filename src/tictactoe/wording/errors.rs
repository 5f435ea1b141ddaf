//! The words for refusals, and for what is wrong with a command, a key, the store or the sheet.
//!
//! Games and commands share the causes, so a cause has no final full stop.

use std::fmt::{self, Display, Formatter};
use std::time::Duration;

use crate::cell::Cell;
use crate::i18n::{file_error, msg};
use crate::player_name::{BadName, LONGEST_GUEST_NAME};
use crate::terminal::{Notice, Tone, quoted};
use crate::tictactoe::account::Login;
use crate::tictactoe::error::Error;
use crate::tictactoe::flow::{Refusal, Visitors};
use crate::tictactoe::input::BadInput;
use crate::tictactoe::names::{BadEmail, USERNAME_LENGTHS};
use crate::tictactoe::rules::Size;
use crate::tictactoe::sheets::{BadKey, SheetError};
use crate::tictactoe::store::{Cause, FORMAT, StoreError};

pub fn bad_input(bad: &BadInput, typed: &str) -> Notice {
    let text = input_cause(bad, typed);
    match bad {
        // Enter alone is not a mistake, so it gets a hint.
        BadInput::NoMove | BadInput::NoChoice => Tone::Plain.on(text),
        BadInput::NotALogin
        | BadInput::Username(_)
        | BadInput::GuestName(_)
        | BadInput::Email(_) => Tone::Caution.on(text + "."),
        _ => Tone::Caution.on(text),
    }
}

fn input_cause(bad: &BadInput, typed: &str) -> String {
    let typed = quoted(typed);
    let last = |size: &Size| Cell { row: size.side() - 1, column: size.side() - 1 };
    match bad {
        BadInput::NoMove => msg!("tictactoe-enter-no-move"),
        BadInput::NoChoice => msg!("tictactoe-enter-no-choice"),
        BadInput::NotAChoice { choices } => {
            msg!("tictactoe-not-a-choice", typed = typed, last = *choices)
        }
        BadInput::NotYesOrNo => msg!("not-yes-or-no", typed = typed),
        BadInput::NotALogin => msg!("tictactoe-not-a-login", typed = typed),
        BadInput::Username(bad) => {
            let (min, max) = USERNAME_LENGTHS.into_inner();
            msg!("tictactoe-bad-username", typed = typed, cause = name(bad), min = min, max = max)
        }
        BadInput::GuestName(bad) => {
            let max = LONGEST_GUEST_NAME;
            msg!("tictactoe-bad-guest-name", typed = typed, cause = name(bad), max = max)
        }
        BadInput::Email(bad) => msg!("tictactoe-bad-email", typed = typed, cause = email(*bad)),
        BadInput::NotACell(size) => msg!("tictactoe-not-a-cell", typed = typed, last = last(size)),
        BadInput::NotAColumn(size) => {
            msg!("tictactoe-not-a-column", typed = typed, last = last(size).column_letter())
        }
        BadInput::OffBoard(size) => msg!(
            "tictactoe-off-board",
            typed = typed,
            column = last(size).column_letter(),
            row = size.side()
        ),
    }
}

fn name(bad: &BadName) -> String {
    match bad {
        BadName::Character(c) => msg!("tictactoe-name-holds", character = quoted(&c.to_string())),
        BadName::Length(length) => msg!("tictactoe-name-length", count = *length),
        BadName::Reserved => msg!("tictactoe-name-reserved"),
    }
}

fn email(bad: BadEmail) -> String {
    match bad {
        BadEmail::NoAt => msg!("tictactoe-email-no-at"),
        BadEmail::SeveralAts => msg!("tictactoe-email-several-ats"),
        BadEmail::NothingBefore => msg!("tictactoe-email-nothing-before"),
        BadEmail::NothingAfter => msg!("tictactoe-email-nothing-after"),
        BadEmail::NoDot => msg!("tictactoe-email-no-dot"),
        BadEmail::StrayDot => msg!("tictactoe-email-stray-dot"),
        BadEmail::Space => msg!("tictactoe-email-space"),
        BadEmail::Character => msg!("tictactoe-email-character"),
        BadEmail::TooLong => msg!("tictactoe-email-too-long"),
    }
}

pub fn refusal(refusal: &Refusal) -> Notice {
    Tone::Caution.on(match refusal {
        Refusal::UsernameTaken(name) => format!("{}.", Error::UsernameTaken(name.clone())),
        Refusal::EmailTaken(email) => format!("{}.", Error::EmailTaken(email.clone())),
        Refusal::SharedUsername(name) => format!("{}.", Error::SharedUsername(name.clone())),
        Refusal::OtherPlayer(typed) => msg!("tictactoe-other-player", typed = quoted(typed)),
        Refusal::Occupied(cell) => msg!("tictactoe-occupied", cell = cell),
        Refusal::NothingToUndo => msg!("tictactoe-nothing-to-undo"),
        Refusal::GameOver => msg!("tictactoe-too-late-to-undo"),
        Refusal::UnsavedWins(Visitors::Guests) => msg!("tictactoe-guests-unsaved-wins"),
        Refusal::UnsavedWins(Visitors::LoggedIn) => msg!("tictactoe-unsaved-wins"),
        Refusal::Unexpected => msg!("tictactoe-unexpected"),
    })
}

/// The warning that a change has not reached the sheet.
pub fn unsynced(error: &SheetError) -> String {
    msg!("tictactoe-unsynced", cause = error)
}

pub fn retrying(error: &SheetError, pause: Duration) -> String {
    msg!("tictactoe-retrying", cause = error, count = pause.as_secs())
}

impl Display for Error {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Invalid(bad, typed) => input_cause(bad, typed),
            Self::UsernameTaken(name) => {
                msg!("tictactoe-username-taken", typed = quoted(name.as_str()))
            }
            Self::EmailTaken(email) => {
                msg!("tictactoe-email-taken", typed = quoted(email.as_str()))
            }
            Self::NobodyToRemove(email) => msg!("tictactoe-nobody-to-remove", email = email),
            Self::TooManyPlayers => msg!("tictactoe-too-many-players"),
            Self::SameAccountTwice => msg!("tictactoe-both-seats"),
            Self::SharedUsername(name) => msg!("tictactoe-shared-username", typed = quoted(name)),
            Self::UnknownPlayer(Login::Email(email)) => {
                msg!("tictactoe-unknown-player", email = email)
            }
            Self::UnknownPlayer(Login::Username(name)) => {
                msg!("tictactoe-unknown-username", name = name.as_str())
            }
            Self::UnknownPlayerUnsynced(Login::Email(email), cause) => {
                msg!("tictactoe-unknown-player-unsynced", email = email, cause = cause)
            }
            Self::UnknownPlayerUnsynced(Login::Username(name), cause) => {
                msg!("tictactoe-unknown-username-unsynced", name = name.as_str(), cause = cause)
            }
            Self::BadSheetId(typed) => msg!("tictactoe-bad-sheet-id", typed = quoted(typed)),
            Self::KeyUnreadable(path, cause) => {
                msg!("tictactoe-key-unusable", path = path.display(), cause = file_error(cause))
            }
            Self::BadKey(path, cause) => {
                msg!("tictactoe-key-unusable", path = path.display(), cause = cause)
            }
            Self::NotConnected => msg!("tictactoe-connect-first"),
            Self::SyncFailed(cause) => msg!("tictactoe-sync-failed", cause = cause),
        })
    }
}

impl Display for StoreError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        let cause = match &self.cause {
            Cause::NoFolder => msg!("tictactoe-store-no-folder"),
            Cause::Damaged => msg!("tictactoe-store-damaged"),
            Cause::Newer(format) => msg!("tictactoe-store-newer", format = *format, known = FORMAT),
            Cause::ReadOnly => msg!("tictactoe-store-read-only"),
            Cause::Full => msg!("tictactoe-store-full"),
            Cause::Busy => msg!("tictactoe-store-busy"),
            Cause::Disk => msg!("tictactoe-store-disk"),
            Cause::Other(cause) => msg!("tictactoe-store-other", cause = cause),
        };
        formatter.write_str(&msg!(
            "tictactoe-store-failed",
            cause = cause,
            path = self.path.display()
        ))
    }
}

impl Display for BadKey {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::NotJson => msg!("tictactoe-key-not-json"),
            Self::Missing(field) => msg!("tictactoe-key-missing", field = field),
            Self::NotRsa => msg!("tictactoe-key-not-rsa"),
            Self::UnsafeTokenUri => msg!("tictactoe-unsafe-url", name = "token_uri"),
        })
    }
}

impl Display for SheetError {
    fn fmt(&self, formatter: &mut Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Store(error) => error.to_string(),
            Self::Key(bad) => bad.to_string(),
            Self::UnsafeUrl => msg!("tictactoe-unsafe-url", name = "TICTACTOE_SHEETS_URL"),
            Self::Unreachable(cause) => msg!("tictactoe-sheet-unreachable", cause = cause),
            Self::Dropped => msg!("tictactoe-sheet-dropped"),
            Self::TimedOut => msg!("tictactoe-sheet-timed-out"),
            Self::SignIn(message) => msg!("tictactoe-sheet-sign-in", message = message),
            Self::Forbidden { account, message } => {
                msg!("tictactoe-sheet-forbidden", account = account, message = message)
            }
            Self::Status { code: 404, .. } => msg!("tictactoe-sheet-missing"),
            Self::Status { code, message } => {
                msg!("tictactoe-sheet-status", code = *code, message = message)
            }
            Self::InvalidReply => msg!("tictactoe-sheet-garbled"),
            Self::TooLarge => msg!("tictactoe-sheet-too-large"),
            Self::NoHeader => msg!("tictactoe-sheet-no-header"),
        })
    }
}
