//! The full screen: entering it, reading it, and putting the terminal back on every way out.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{panic, thread};

use crossterm::clipboard::CopyToClipboard;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::CellDiffOption;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, queue, style, terminal};
use ratatui::layout::Size;
use ratatui::style::Color::Reset;
use ratatui::text::Text;
use ratatui::{Frame, Terminal};

use super::error::Error;
use super::input::{Input, control_letter};
use super::signals::Signal;
use super::system;
use super::theme::Color;
use super::theme::Tone;
use super::widgets;
use crate::i18n::msg;

const SMALLEST: Size = Size::new(40, 12);

// A static, because a panic and a signal must be able to restore the terminal from anywhere.
static ENTERED: AtomicBool = AtomicBool::new(false);

enum Arrival {
    Event(Event),
    Signal(Signal),
}

/// The terminal in full-screen mode, until this is dropped. Open it once in a run.
pub(crate) struct Screen {
    /// Never dropped: ratatui's `Drop` panics when the terminal has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    colored: bool,
    too_small: bool,
    /// Whether the last frame had a cell of several characters, such as a letter with its marks.
    had_clusters: bool,
    arrivals: Receiver<Arrival>,
    last_words: Vec<String>,
}

impl Screen {
    pub(crate) fn open(color: Color) -> Result<Self, Error> {
        let (arrive, arrivals) = mpsc::channel();
        let signalled = arrive.clone();
        let deliver = move |signal| drop(signalled.send(Arrival::Signal(signal)));
        system::watch_terminal(deliver, restore).map_err(Error::Signals)?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report_panic(info);
        }));
        // `Color` has already weighed `NO_COLOR` against `--color`.
        style::force_color_output(true);
        let terminal = Terminal::new(CrosstermBackend::new(BufWriter::new(io::stdout())));
        let mut screen = Self {
            terminal: ManuallyDrop::new(terminal.map_err(Error::Io)?),
            colored: color.enabled(),
            too_small: false,
            had_clusters: false,
            arrivals,
            last_words: Vec::new(),
        };
        screen.enter().map_err(Error::Io)?;
        thread::spawn(move || {
            let end = system::read_events(|event| drop(arrive.send(Arrival::Event(event))));
            arrive.send(Arrival::Signal(end))
        });
        Ok(screen)
    }

    /// Draws a frame, or the notice that the terminal is too small for one.
    pub(crate) fn draw(&mut self, draw_game: impl FnOnce(&mut Frame)) -> Result<(), Error> {
        let drawn = self.terminal.draw(|frame| {
            let area = frame.area();
            self.too_small = area.width < SMALLEST.width || area.height < SMALLEST.height;
            if self.too_small {
                let notice = msg!("too-small", width = SMALLEST.width, height = SMALLEST.height);
                frame.render_widget(
                    Text::from(widgets::wrapped(&[Tone::Strong.on(notice)], area.width)),
                    area,
                );
            } else {
                draw_game(frame);
            }
            let cells = &mut frame.buffer_mut().content;
            // Terminals disagree on how wide such a cell is, so a partial update leaves debris.
            let has_clusters = cells.iter().any(|cell| cell.symbol().chars().nth(1).is_some());
            let repaint = std::mem::replace(&mut self.had_clusters, has_clusters) || has_clusters;
            for cell in cells {
                if repaint {
                    cell.set_diff_option(CellDiffOption::AlwaysUpdate);
                }
                if !self.colored {
                    cell.set_fg(Reset).set_bg(Reset);
                }
            }
        });
        drawn.map(drop).map_err(Error::Io)
    }

    /// Waits for the player. While the game cannot be seen, no key but Ctrl-C reaches it.
    pub(crate) fn next_input(&mut self) -> Result<Input, Error> {
        loop {
            let arrival = self.arrivals.recv().unwrap_or(Arrival::Signal(Signal::Interrupt));
            if let Some(input) = self.receive(arrival)? {
                return Ok(input);
            }
        }
    }

    /// Like [`Self::next_input`], but gives `None` if the player does nothing for this long.
    pub(crate) fn input_within(&mut self, time: Duration) -> Result<Option<Input>, Error> {
        let deadline = Instant::now() + time;
        while let Ok(arrival) =
            self.arrivals.recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            if let Some(input) = self.receive(arrival)? {
                return Ok(Some(input));
            }
        }
        Ok(None)
    }

    fn receive(&mut self, arrival: Arrival) -> Result<Option<Input>, Error> {
        let input = match arrival {
            Arrival::Event(event) => match event.as_key_press_event().and_then(control_letter) {
                Some('z') if cfg!(unix) => self.suspend(true)?,
                Some('l') => self.repaint()?,
                _ => Input::from_event(event),
            },
            Arrival::Signal(Signal::Suspend) => self.suspend(false)?,
            Arrival::Signal(Signal::Resume) => self.enter_again()?,
            Arrival::Signal(Signal::Resize) => Some(Input::Redraw),
            Arrival::Signal(Signal::Interrupt) => Some(Input::Interrupt),
            Arrival::Signal(Signal::End(number)) => return Err(Error::Signal(number)),
        };
        Ok(input
            .filter(|input| !self.too_small || matches!(input, Input::Redraw | Input::Interrupt)))
    }

    fn suspend(&mut self, whole_job: bool) -> Result<Option<Input>, Error> {
        restore();
        system::suspend(whole_job);
        self.enter_again()
    }

    /// Asks the terminal to put `text` on the clipboard. It does not say whether it did.
    pub(crate) fn copy(&mut self, text: &str) {
        // An old Windows console has no way to copy. A broken terminal fails at the next draw.
        let _ = execute!(self.terminal.backend_mut(), CopyToClipboard::to_clipboard_from(text));
    }

    /// Sets the lines to leave in the scrollback, however the screen comes to close.
    pub(crate) fn leave_behind(&mut self, lines: Vec<String>) {
        self.last_words = lines;
    }

    fn enter(&mut self) -> io::Result<()> {
        terminal::enable_raw_mode()?;
        let output = self.terminal.backend_mut();
        if ENTERED.swap(true, Ordering::SeqCst) {
            return Ok(());
        }
        queue!(output, terminal::EnterAlternateScreen, terminal::Clear(terminal::ClearType::All))?;
        // An old Windows console has no bracketed paste, and plays without it.
        let _ = queue!(output, event::EnableBracketedPaste);
        queue!(output, event::EnableMouseCapture)
    }

    /// Takes the terminal back from a shell, which may have changed its settings and its content.
    fn enter_again(&mut self) -> Result<Option<Input>, Error> {
        system::wait_for_foreground();
        terminal::disable_raw_mode().and_then(|()| self.enter()).map_err(Error::Io)?;
        self.repaint()
    }

    /// Clears the screen, so that the next frame is drawn whole.
    fn repaint(&mut self) -> Result<Option<Input>, Error> {
        let size = self.terminal.size().map_err(Error::Io)?;
        self.terminal.resize(size.into()).map_err(Error::Io)?;
        Ok(Some(Input::Redraw))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = io::Write::flush(self.terminal.backend_mut());
        restore();
        for line in &self.last_words {
            let _ = super::output::print(&format!("{line}\n"));
        }
    }
}

/// Puts the terminal back as it was found. Each step is tried even if another fails.
fn restore() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut output = io::stdout();
    // On Windows this writes nothing, and brings back the raw mode in which it was enabled.
    #[cfg(windows)]
    let _ = execute!(output, event::DisableMouseCapture);
    // The modes come before any output, which blocks if the terminal is not reading.
    if !system::in_background() {
        let _ = terminal::disable_raw_mode();
    }
    #[cfg(unix)]
    let _ = execute!(output, event::DisableMouseCapture);
    let _ = execute!(output, event::DisableBracketedPaste);
    let _ = execute!(output, style::ResetColor, terminal::LeaveAlternateScreen, cursor::Show);
}
