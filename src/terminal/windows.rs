//! Ctrl-C, the keyboard and the console window on Windows.

use std::io::{self, Read, Write};
use std::process;
use std::time::{Duration, Instant};

use crossterm_winapi::{ConsoleMode, Handle};
use ratatui::crossterm::event::{self, Event, KeyEvent};
use windows_sys::Win32::Foundation::{WAIT_OBJECT_0, WAIT_TIMEOUT};
use windows_sys::Win32::System::Console::{
    ENABLE_ECHO_INPUT, GetConsoleProcessList, INPUT_RECORD, KEY_EVENT, PeekConsoleInputW,
};
use windows_sys::Win32::System::Threading::{INFINITE, WaitForSingleObject};

use super::signals::Signal;
use super::windows_keys::{self, RawKey};

/// Hands Ctrl-C to `deliver`, from another thread. Call it once.
pub(super) fn watch_end(deliver: impl Fn(Signal) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || deliver(Signal::Interrupt)).map_err(io::Error::other)
}

/// The same, since Windows has no other signal, and itself ends a program whose console closes.
pub(super) fn watch_terminal(
    deliver: impl Fn(Signal) + Send + 'static,
    _restore: fn(),
) -> io::Result<()> {
    watch_end(deliver)
}

/// Ends the process with the status that a Unix shell would report.
pub(crate) fn die_of(signal: i32) -> ! {
    process::exit(128 + signal)
}

// Windows has no job control.
pub(super) fn suspend(_whole_job: bool) {}

pub(super) fn wait_for_foreground() {}

pub(super) fn in_background() -> bool {
    false
}

/// Whether standard input is a console. `is_terminal` also accepts Git Bash's pipe, which has no
/// raw mode.
pub(super) fn has_keyboard() -> bool {
    Handle::input_handle().and_then(|input| ConsoleMode::from(input).mode()).is_ok()
}

pub(super) fn input() -> impl Read {
    io::stdin()
}

/// Hands each event to `deliver` until the console is gone, which counts as Ctrl-C.
pub(super) fn read_events(deliver: impl Fn(Event)) -> Signal {
    if let Ok(console) = Handle::current_in_handle() {
        let next_press = |within| next_press(&console, within, &deliver);
        while let Ok(events) = windows_keys::read_key_or_paste(next_press) {
            events.into_iter().for_each(&deliver);
        }
    }
    Signal::Interrupt
}

/// Waits for a key press. The mouse and a new size go straight to `deliver`, and split no paste.
fn next_press(
    console: &Handle,
    within: Option<Duration>,
    deliver: &impl Fn(Event),
) -> io::Result<Option<KeyEvent>> {
    let deadline = within.map(|time| Instant::now() + time);
    while wait_for_input(console, deadline)? {
        let Some(raw) = peek(console)? else { continue };
        // With no time to wait, crossterm takes only the record that was just peeked at.
        if !event::poll(Duration::ZERO)? {
            continue;
        }
        match event::read()? {
            Event::Key(key) => {
                if let Some(press) = windows_keys::press(key, raw) {
                    return Ok(Some(press));
                }
            }
            other => deliver(other),
        }
    }
    Ok(None)
}

#[allow(unsafe_code, reason = "crossterm cannot wait without taking the input")]
fn wait_for_input(console: &Handle, deadline: Option<Instant>) -> io::Result<bool> {
    let left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
    let milliseconds = left.and_then(|left| left.as_millis().try_into().ok()).unwrap_or(INFINITE);
    // SAFETY: the handle is open for as long as it is borrowed.
    match unsafe { WaitForSingleObject(console.cast(), milliseconds) } {
        WAIT_OBJECT_0 => Ok(true),
        WAIT_TIMEOUT => Ok(false),
        _ => Err(io::Error::last_os_error()),
    }
}

/// Looks at the console's next record, if it has one. For anything but a key, all is 0.
#[allow(unsafe_code, reason = "crossterm does not tell what a key types")]
fn peek(console: &Handle) -> io::Result<Option<RawKey>> {
    let (mut record, mut count) = (INPUT_RECORD::default(), 0);
    // SAFETY: the handle is open, and the call writes at most the one record.
    if unsafe { PeekConsoleInputW(console.cast(), &raw mut record, 1, &raw mut count) } == 0 {
        return Err(io::Error::last_os_error());
    }
    if u32::from(record.EventType) != KEY_EVENT {
        return Ok((count > 0).then(RawKey::default));
    }
    // SAFETY: the type says that this is a key, and the wide call gives UTF-16.
    let (key, typed) = unsafe { (record.Event.KeyEvent, record.Event.KeyEvent.uChar.UnicodeChar) };
    Ok(Some(RawKey { virtual_key: key.wVirtualKeyCode, typed }))
}

/// Switches the console's echo of typed text off, or on again.
pub(super) fn hide_typing(hide: bool) -> io::Result<()> {
    if !has_keyboard() {
        // Git Bash echoes by itself, but can make the text invisible.
        let mut output = io::stderr();
        return output.write_all(if hide { b"\x1b[8m" } else { b"\x1b[28m" });
    }
    let console = ConsoleMode::from(Handle::input_handle()?);
    let mode = console.mode()?;
    console.set_mode(if hide { mode & !ENABLE_ECHO_INPUT } else { mode | ENABLE_ECHO_INPUT })
}

/// Whether the program is alone in its console, as it is after a double-click.
#[allow(unsafe_code, reason = "no safe wrapper has this call")]
pub(super) fn window_closes_on_exit() -> bool {
    let mut process_ids = [0_u32; 2];
    // SAFETY: the call writes at most two ids, and the buffer holds two.
    unsafe { GetConsoleProcessList(process_ids.as_mut_ptr(), 2) == 1 }
}
