//! Line mode: output that is only ever appended to, and prompts that Ctrl-C can interrupt.

use std::fmt::Write as _;
use std::io::{self, BufReader, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};

use super::error::Error;
use super::line_reader::{LONGEST_LINE, RawLine, read_line};
use super::signals::Signal;
use super::text::quoted;
use super::theme::Color;
use super::theme::{Notice, Tone};
use super::{private_page, system};
use crate::i18n::msg;

/// How often a prompt looks for news that is on its way.
const NEWS_INTERVAL: Duration = Duration::from_millis(50);

/// Whether a prompt hides what is typed. A signal must know that from its own thread.
static HIDING: AtomicBool = AtomicBool::new(false);

enum Arrival {
    Line(RawLine),
    Signal(Signal),
}

/// What ends the wait at a prompt.
enum Waited {
    Line(RawLine),
    /// The prompt must be shown again, after this.
    Interruption(Option<Notice>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Shown,
    Hidden,
}

/// The terminal, or the pipes in its place, in line mode. Open it once in a run.
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub(crate) struct Console {
    output: AutoStream<io::Stdout>,
    /// Output waits here for the next prompt, so that a turn is one write.
    unsent: String,
    /// Whether the player's Enter shows up in the output and so ends the prompt's line.
    echoes: bool,
    has_private_page: bool,
    line_requests: Sender<()>,
    /// A read that Ctrl-C left behind still answers the next prompt.
    read_pending: bool,
    input_has_ended: bool,
    arrivals: Receiver<Arrival>,
}

impl Console {
    pub(crate) fn open(color: Color) -> Result<Self, Error> {
        let (arrive, arrivals) = mpsc::channel();
        let (line_requests, requested) = mpsc::channel();
        let signalled = arrive.clone();
        let deliver = move |signal| {
            // The main thread may be stuck writing to a pager, so it is not asked.
            if matches!(signal, Signal::Suspend | Signal::Resume) {
                follow_job_control(signal);
            }
            drop(signalled.send(Arrival::Signal(signal)));
        };
        system::watch_terminal(deliver, restore).map_err(Error::Signals)?;
        // No signal wakes a blocked read, so the read has a thread of its own.
        thread::spawn(move || {
            let mut input = BufReader::new(system::input());
            requested.iter().try_for_each(|()| arrive.send(Arrival::Line(read_line(&mut input))))
        });
        let choice = if color.enabled() { ColorChoice::Always } else { ColorChoice::Never };
        Ok(Self {
            output: AutoStream::new(io::stdout(), choice),
            unsent: String::new(),
            echoes: io::stdin().is_terminal() && io::stdout().is_terminal(),
            has_private_page: io::stdout().is_terminal()
                && std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
            line_requests,
            read_pending: false,
            input_has_ended: false,
            arrivals,
        })
    }

    /// Adds a line in one tone.
    pub(crate) fn say(&mut self, notice: Notice) {
        self.say_parts([notice]);
    }

    /// Adds a line made of parts in several tones. No parts make an empty line.
    pub(crate) fn say_parts(&mut self, parts: impl IntoIterator<Item = Notice>) {
        for Notice { text, tone } in parts {
            let style = tone.line_style();
            let _ = write!(self.unsent, "{style}{text}{style:#}");
        }
        self.unsent.push('\n');
    }

    /// Writes out what has been said. Asking does so too; call this before a wait and at the end.
    pub(crate) fn flush(&mut self) -> Result<(), Error> {
        let text = std::mem::take(&mut self.unsent);
        let written = self.output.write_all(text.as_bytes());
        written.and_then(|()| self.output.flush()).map_err(Error::Io)
    }

    /// Asks for a line, and gives it trimmed. `None` is Ctrl-C or the end of input.
    #[cfg(any(test, feature = "tictactoe", feature = "battleship"))]
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        self.ask_until_readable(prompt, Typing::Shown, no_news)
    }

    /// Like [`Self::ask`], but what `news` gives is said without waiting for the answer.
    pub(crate) fn ask_with_news(
        &mut self,
        prompt: &str,
        news: impl FnMut() -> Poll<Option<Notice>>,
    ) -> Result<Option<String>, Error> {
        self.ask_until_readable(prompt, Typing::Shown, news)
    }

    /// Begins or ends a page whose text, typed or said, is gone once it ends. Only a terminal has one.
    #[cfg_attr(not(feature = "battleship"), allow(dead_code, reason = "only it has secrets"))]
    pub(crate) fn set_private(&mut self, is_private: bool) -> Result<(), Error> {
        if is_private == private_page::is_open() || !self.has_private_page {
            return Ok(());
        }
        self.flush()?;
        if is_private {
            private_page::open();
        } else {
            private_page::close();
        }
        Ok(())
    }

    /// Whether the last `None` from a question was the end of input, and not Ctrl-C.
    pub(crate) fn input_has_ended(&self) -> bool {
        self.input_has_ended
    }

    /// Like [`Self::ask`], but what is typed never shows.
    pub(crate) fn ask_unseen(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        if !io::stdin().is_terminal() {
            return self.ask_until_readable(prompt, Typing::Hidden, no_news);
        }
        HIDING.store(true, Ordering::SeqCst);
        system::hide_typing(true).map_err(Error::Io)?;
        let answer = self.ask_until_readable(prompt, Typing::Hidden, no_news);
        HIDING.store(false, Ordering::SeqCst);
        let shown = system::hide_typing(false).map_err(Error::Io);
        answer.and_then(|answer| shown.map(|()| answer))
    }

    fn ask_until_readable(
        &mut self,
        prompt: &str,
        typing: Typing,
        mut news: impl FnMut() -> Poll<Option<Notice>>,
    ) -> Result<Option<String>, Error> {
        let echo = |text: &str| quoted(if typing == Typing::Shown { text } else { "..." });
        loop {
            self.unsent.extend([prompt, if self.echoes { " " } else { "\n" }]);
            self.flush()?;
            let line = match self.wait(&mut news) {
                Ok(Waited::Line(line)) => Ok(line),
                Err(error) => Err(error),
                Ok(Waited::Interruption(notice)) => {
                    if self.echoes {
                        self.unsent.push('\n');
                    }
                    if let Some(notice) = notice {
                        self.say(notice);
                    }
                    continue;
                }
            };
            let enter_shown = typing == Typing::Shown && !matches!(line, Ok(RawLine::End) | Err(_));
            if self.echoes && !enter_shown {
                self.unsent.push('\n');
                // A terminal that has hung up must not hide the signal that says so.
                let _ = self.flush();
            }
            let refusal = match line? {
                RawLine::Text(text) => return Ok(Some(text)),
                RawLine::End => return Ok(None),
                RawLine::NotUtf8(text) => msg!("input-not-utf8", typed = echo(&text)),
                RawLine::TooLong(text) => {
                    msg!("input-too-long", typed = echo(&text), kib = LONGEST_LINE / 1024)
                }
            };
            self.say(Tone::Caution.on(refusal));
        }
    }

    fn wait(&mut self, mut news: impl FnMut() -> Poll<Option<Notice>>) -> Result<Waited, Error> {
        self.input_has_ended = false;
        if !self.read_pending {
            self.read_pending = self.line_requests.send(()).is_ok();
        }
        loop {
            let patience = match news() {
                Poll::Pending => NEWS_INTERVAL,
                Poll::Ready(None) => Duration::MAX,
                Poll::Ready(notice) => return Ok(Waited::Interruption(notice)),
            };
            match self.arrivals.recv_timeout(patience) {
                Ok(Arrival::Line(line)) => {
                    self.read_pending = false;
                    self.input_has_ended = line == RawLine::End;
                    return Ok(Waited::Line(line));
                }
                Ok(Arrival::Signal(Signal::Interrupt)) | Err(RecvTimeoutError::Disconnected) => {
                    return Ok(Waited::Line(RawLine::End));
                }
                Ok(Arrival::Signal(Signal::End(number))) => return Err(Error::Signal(number)),
                // The page has come back empty.
                Ok(Arrival::Signal(Signal::Resume)) if private_page::is_open() => {
                    return Ok(Waited::Interruption(None));
                }
                Ok(Arrival::Signal(_)) | Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        private_page::close();
    }
}

fn no_news() -> Poll<Option<Notice>> {
    Poll::Ready(None)
}

fn restore() {
    let _ = system::hide_typing(false);
    private_page::hide();
}

/// The shell gets the terminal with its echo on and its own page, and gives it back that way.
fn follow_job_control(signal: Signal) {
    let hiding = HIDING.load(Ordering::SeqCst);
    if signal == Signal::Suspend {
        restore();
        system::suspend(false);
    }
    if private_page::is_open() {
        system::wait_for_foreground();
        private_page::show();
    }
    if hiding {
        system::wait_for_foreground();
        let _ = system::hide_typing(HIDING.load(Ordering::SeqCst));
    }
}
