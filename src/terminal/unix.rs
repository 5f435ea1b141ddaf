//! Signals, job control and echo on Unix.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

use super::signals::Signal;

/// How long the main thread gets to tidy up after SIGTERM or SIGHUP.
const GRACE: Duration = Duration::from_millis(500);

static BEFORE_HIDING: Mutex<Option<Termios>> = Mutex::new(None);

/// Signals that have been caught, and wait to be handed on.
pub(super) struct Caught(Signals);

impl Caught {
    pub(super) fn start_catching() -> io::Result<Self> {
        Signals::new([SIGINT, SIGCONT, SIGTERM, SIGHUP]).map(Self)
    }

    #[allow(clippy::unnecessary_wraps, reason = "it can fail on Windows")]
    pub(super) fn hand_to(mut self, deliver: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
        thread::spawn(move || {
            for number in &mut self.0 {
                match number {
                    SIGINT => deliver(Signal::Interrupt),
                    SIGCONT => deliver(Signal::Resume),
                    _ => {
                        deliver(Signal::End(number));
                        end_regardless(number);
                    }
                }
            }
        });
        Ok(())
    }
}

/// The main thread may be stuck writing to a full pipe, and so may the attempt to restore.
fn end_regardless(signal: i32) -> ! {
    thread::sleep(GRACE);
    thread::spawn(super::screen::restore);
    thread::sleep(GRACE);
    die_of(signal)
}

/// Ends the process so that its parent sees which signal did it.
pub(crate) fn die_of(signal: i32) -> ! {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// Reports a terminal that goes away without a SIGHUP, which crossterm would read for ever.
pub(super) fn watch_hang_up(deliver: impl FnOnce(Signal) + Send + 'static) {
    thread::spawn(move || {
        let input = io::stdin();
        let mut hang_up = [PollFd::new(&input, PollFlags::empty())];
        if rustix::io::retry_on_intr(|| poll(&mut hang_up, None)).is_ok() {
            deliver(Signal::End(SIGHUP));
        }
    });
}

/// Stops the job as Ctrl-Z would outside raw mode, and returns after `fg`.
pub(super) fn suspend() {
    let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
}

/// Switches the terminal's echo of typed text off, or back to how it was.
pub(super) fn hide_typing(hide: bool) -> io::Result<()> {
    let mut before = BEFORE_HIDING.lock().unwrap_or_else(PoisonError::into_inner);
    if hide {
        let mut settings = tcgetattr(io::stdin())?;
        before.get_or_insert_with(|| settings.clone());
        settings.local_modes.remove(LocalModes::ECHO);
        tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
    } else if let Some(settings) = before.take() {
        tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
    }
    Ok(())
}

/// Only Windows closes the window of a program that was started by double-click.
pub(crate) fn keep_own_window_open() {}
