//! Ctrl-C and the signals that end a program, turned into events.

pub(crate) use super::system::{die_of, watch_signals as watch};

/// Something that the system asks of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(windows, allow(dead_code, reason = "Windows only interrupts"))]
pub(crate) enum Signal {
    /// Ctrl-C.
    Interrupt,
    /// The program was stopped and now runs again.
    Resume,
    /// SIGTERM or SIGHUP, with its number.
    End(i32),
}
