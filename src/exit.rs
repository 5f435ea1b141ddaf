//! How a program ends: its last words and its exit status.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::messages::msg;
use crate::terminal::{self, signals};

/// Why a program ends early.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// A bad option, value or word list: status 2.
    Usage(String),
    /// Something outside the player's input, such as a store or a port: status 1.
    Fault(String),
    /// Nobody reads the output any more: status 0, in silence.
    OutputClosed,
    /// SIGTERM or SIGHUP. The program tidies up, then dies of that signal.
    Signal(i32),
}

impl Failure {
    /// Classifies an error from the terminal or from standard output.
    pub(crate) fn of_output(cause: impl Into<io::Error>) -> Self {
        let cause = cause.into();
        match cause.kind() {
            io::ErrorKind::BrokenPipe => Self::OutputClosed,
            _ => Self::Fault(msg!("output-failed", cause = cause)),
        }
    }
}

/// Says the last words of a run and gives its status. Only `playing` is thanked.
pub(crate) fn finish(outcome: Result<(), Failure>, playing: bool) -> ExitCode {
    let thanks = if playing { msg!("thanks") + "\n" } else { String::new() };
    let status = match outcome.and_then(|()| terminal::print(&thanks)) {
        Ok(()) | Err(Failure::OutputClosed) => return ExitCode::SUCCESS,
        Err(Failure::Signal(signal)) => {
            // After a hang-up there may be no terminal to thank.
            let _ = terminal::print(&thanks);
            signals::die_of(signal)
        }
        Err(Failure::Usage(cause)) => complain(&cause, &thanks, 2),
        Err(Failure::Fault(cause)) => complain(&cause, "", 1),
    };
    ExitCode::from(status)
}

fn complain(cause: &str, thanks: &str, status: u8) -> u8 {
    // With standard error gone too, the status is all that is left to tell.
    let _ = write!(io::stderr(), "{}\n{thanks}", msg!("error") + " " + cause);
    status
}
