//! In line mode, a page that leaves nothing behind: the alternate screen, which has no scrollback.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

use ratatui::crossterm::{cursor, execute, terminal};

// Statics, because a signal must be able to give the terminal back from its own thread.
static IS_OPEN: AtomicBool = AtomicBool::new(false);
static IS_SHOWN: AtomicBool = AtomicBool::new(false);

pub(super) fn open() {
    IS_OPEN.store(true, Ordering::SeqCst);
    show();
}

pub(super) fn close() {
    IS_OPEN.store(false, Ordering::SeqCst);
    hide();
}

pub(super) fn is_open() -> bool {
    IS_OPEN.load(Ordering::SeqCst)
}

/// Shows the page, empty, if it is open. A broken terminal fails at the next prompt.
pub(super) fn show() {
    if is_open() && !IS_SHOWN.swap(true, Ordering::SeqCst) {
        let clear = terminal::Clear(terminal::ClearType::All);
        let _ = execute!(io::stdout(), terminal::EnterAlternateScreen, clear, cursor::MoveTo(0, 0));
    }
}

/// Brings back what the terminal had before.
pub(super) fn hide() {
    if IS_SHOWN.swap(false, Ordering::SeqCst) {
        // A terminal that has no alternate screen is at least left with an empty window.
        let clear = terminal::Clear(terminal::ClearType::All);
        let _ = execute!(io::stdout(), clear, terminal::LeaveAlternateScreen);
    }
}
