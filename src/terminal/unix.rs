//! Signals, job control and the keyboard on Unix.

use std::io::{self, IsTerminal, Read};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;
use std::{mem, process, ptr, thread};

use ratatui::crossterm::event::Event;
use rustix::event::{FdSetElement, Timespec, fd_set_insert, select};
use rustix::io::{Errno, retry_on_intr};
use rustix::process::{getpgrp, kill_current_process_group};
use rustix::termios::{
    LocalModes, OptionalActions, Termios, tcdrain, tcgetattr, tcgetpgrp, tcsetattr,
};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decoder::Decoder;
use super::signals::Signal;

const ENDING: [i32; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
/// How long the main thread gets to tidy up after a signal that ends the program.
const GRACE: Duration = Duration::from_millis(500);
/// How long to wait for the rest of a paste or an escape code.
const LONGEST_GAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 500_000_000 };
/// A terminal that is gone gives empty reads for ever. One that is briefly out of raw mode gives
/// one for each Ctrl-D or NUL that was waiting.
const MOST_EMPTY_READS: usize = 4096;

static BEFORE_HIDING: Mutex<Option<Termios>> = Mutex::new(None);

/// Hands the signals that end a program to `deliver`, from another thread. Call it once.
#[cfg(feature = "battleship")]
pub(super) fn watch_end(deliver: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    watch(&ENDING, deliver, || ())
}

/// Hands every [`Signal`] to `deliver`, for a program that changes the terminal. Call it once.
///
/// `restore` puts the terminal back if the main thread does not react.
pub(super) fn watch_terminal(
    deliver: impl Fn(Signal) + Send + 'static,
    restore: fn(),
) -> io::Result<()> {
    wait_for_foreground();
    watch(&[&ENDING[..], &[SIGTSTP, SIGCONT, SIGWINCH]].concat(), deliver, restore)
}

fn watch(
    numbers: &[i32],
    deliver: impl Fn(Signal) + Send + 'static,
    restore: fn(),
) -> io::Result<()> {
    // Whoever started the program may have ignored a signal on purpose, as `nohup` does.
    let wanted = |number: &&i32| matches!(**number, SIGCONT | SIGWINCH) || !is_ignored(**number);
    let mut signals = Signals::new(numbers.iter().filter(wanted))?;
    thread::spawn(move || {
        for number in &mut signals {
            match number {
                SIGINT => deliver(Signal::Interrupt),
                SIGWINCH => deliver(Signal::Resize),
                SIGTSTP => deliver(Signal::Suspend),
                SIGCONT => deliver(Signal::Resume),
                _ => {
                    deliver(Signal::End(number));
                    // The main thread may be stuck writing to a full pipe, and so may `restore`.
                    thread::sleep(GRACE);
                    thread::spawn(restore);
                    thread::sleep(GRACE);
                    die_of(number);
                }
            }
        }
    });
    Ok(())
}

#[allow(unsafe_code, reason = "signal-hook cannot tell how a signal is handled")]
fn is_ignored(number: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only reads.
    unsafe {
        let mut action = mem::zeroed::<libc::sigaction>();
        libc::sigaction(number, ptr::null(), &raw mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

/// Ends the process so that its parent sees which signal did it.
pub(crate) fn die_of(signal: i32) -> ! {
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    process::exit(128 + signal)
}

/// Stops the process, and returns when it has the terminal again. Ctrl-Z stops the `whole_job`.
pub(super) fn suspend(whole_job: bool) {
    with_default_actions(|| {
        if whole_job {
            let _ = kill_current_process_group(rustix::process::Signal::TSTP);
        } else {
            let _ = signal_hook::low_level::raise(SIGTSTP);
        }
        // After `bg`, this stops the process again.
        let _ = tcdrain(io::stdin());
    });
}

/// Whether the shell has the terminal. Changing it then would stop the process.
pub(super) fn in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Stays stopped until `fg`, as `tcdrain` does in the background.
pub(super) fn wait_for_foreground() {
    if in_background() {
        with_default_actions(|| _ = tcdrain(io::stdin()));
    }
}

/// Runs `stop` without our signal handlers, so that SIGTSTP stops the process and `kill` ends it.
#[allow(unsafe_code, reason = "signal-hook cannot take a handler out and put it back")]
fn with_default_actions(stop: impl FnOnce()) {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _guard = ONE_AT_A_TIME.lock();
    let numbers = ENDING.into_iter().chain([SIGTSTP]).filter(|&number| !is_ignored(number));
    let handlers = numbers.map(|number| {
        // SAFETY: all zeros is a valid `sigaction`, which asks for the default action.
        unsafe {
            let (default, mut handler) = mem::zeroed::<(libc::sigaction, libc::sigaction)>();
            libc::sigaction(number, &raw const default, &raw mut handler);
            (number, handler)
        }
    });
    let handlers: Vec<_> = handlers.collect();
    stop();
    for (number, handler) in handlers {
        // SAFETY: this puts back exactly what the system gave above.
        unsafe { libc::sigaction(number, &raw const handler, ptr::null_mut()) };
    }
}

/// Whether standard input is a terminal whose settings can be changed.
pub(super) fn has_keyboard() -> bool {
    io::stdin().is_terminal()
}

/// Standard input. It waits in `select`, because waiting in `read` stops a background process.
pub(super) fn input() -> impl Read {
    struct Input;
    impl Read for Input {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            has_input(None)?;
            Ok(retry_on_intr(|| rustix::io::read(io::stdin(), &mut *buffer))?)
        }
    }
    Input
}

/// Not by `poll`, which on macOS does not work on /dev/tty.
#[allow(unsafe_code, reason = "`select` takes raw file descriptors")]
fn has_input(within: Option<&Timespec>) -> Result<bool, Errno> {
    let ready = retry_on_intr(|| {
        let mut readable = [FdSetElement::default()];
        fd_set_insert(&mut readable, libc::STDIN_FILENO);
        // SAFETY: the set holds only standard input, which is never closed.
        unsafe { select(libc::STDIN_FILENO + 1, Some(&mut readable), None, None, within) }
    });
    Ok(ready? > 0)
}

/// Hands each event to `deliver` until the terminal is gone, and gives the signal that says so.
pub(super) fn read_events(deliver: impl Fn(Event)) -> Signal {
    let (mut decoder, mut buffer) = (Decoder::default(), [0; 4096]);
    while let Some(count) = read_some(&mut buffer) {
        let more = has_input(Some(&Timespec::default())) == Ok(true);
        decoder.feed(&buffer[..count], more).into_iter().for_each(&deliver);
        if decoder.is_waiting() && has_input(Some(&LONGEST_GAP)) != Ok(true) {
            decoder.give_up().into_iter().for_each(&deliver);
        }
    }
    Signal::End(SIGHUP)
}

/// Reads at least one byte, unless the terminal is gone.
fn read_some(buffer: &mut [u8]) -> Option<usize> {
    (0..MOST_EMPTY_READS).map_while(|_| input().read(buffer).ok()).find(|&count| count > 0)
}

/// Switches the terminal's echo of typed text off, or back to how it was.
pub(super) fn hide_typing(hide: bool) -> io::Result<()> {
    let mut before = BEFORE_HIDING.lock().unwrap_or_else(PoisonError::into_inner);
    if hide {
        let mut settings = tcgetattr(io::stdin())?;
        before.get_or_insert_with(|| settings.clone());
        settings.local_modes.remove(LocalModes::ECHO);
        tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
    } else if let Some(settings) = before.take().filter(|_| !in_background()) {
        tcsetattr(io::stdin(), OptionalActions::Now, &settings)?;
    }
    Ok(())
}

/// Only Windows closes the window of a program that was started by double-click.
pub(super) fn window_closes_on_exit() -> bool {
    false
}
