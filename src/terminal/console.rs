//! Line mode: output that is only ever appended to, and prompts that Ctrl-C can interrupt.

use std::fmt::Write as _;
use std::io::{self, BufReader, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use anstream::{AutoStream, ColorChoice};

use super::error::Error;
use super::line_reader::{LONGEST_LINE, RawLine, read_line};
use super::signals::Signal;
use super::system;
use super::text::quoted;
use super::theme::Color;
use super::theme::{Notice, Tone};
use crate::i18n::msg;

/// Whether a prompt hides what is typed. A signal must know that from its own thread.
static HIDING: AtomicBool = AtomicBool::new(false);

enum Arrival {
    Line(RawLine),
    Signal(Signal),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Typing {
    Shown,
    Hidden,
}

/// The terminal, or the pipes in its place, in line mode. Open it once in a run.
pub(crate) struct Console {
    output: AutoStream<io::Stdout>,
    /// Output waits here for the next prompt, so that a turn is one write.
    unsent: String,
    /// Whether the player's Enter shows up in the output and so ends the prompt's line.
    echoes: bool,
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
        let deliver = move |signal| match signal {
            // The main thread may be stuck writing to a pager, so it is not asked.
            Signal::Suspend | Signal::Resume => follow_job_control(signal),
            _ => drop(signalled.send(Arrival::Signal(signal))),
        };
        system::watch_terminal(deliver, || drop(system::hide_typing(false)))
            .map_err(Error::Signals)?;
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
    pub(crate) fn ask(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        self.ask_until_readable(prompt, Typing::Shown)
    }

    /// Whether the last `None` from a question was the end of input, and not Ctrl-C.
    pub(crate) fn input_has_ended(&self) -> bool {
        self.input_has_ended
    }

    /// Like [`Self::ask`], but what is typed never shows.
    pub(crate) fn ask_unseen(&mut self, prompt: &str) -> Result<Option<String>, Error> {
        if !io::stdin().is_terminal() {
            return self.ask_until_readable(prompt, Typing::Hidden);
        }
        HIDING.store(true, Ordering::SeqCst);
        system::hide_typing(true).map_err(Error::Io)?;
        let answer = self.ask_until_readable(prompt, Typing::Hidden);
        HIDING.store(false, Ordering::SeqCst);
        let shown = system::hide_typing(false).map_err(Error::Io);
        answer.and_then(|answer| shown.map(|()| answer))
    }

    fn ask_until_readable(
        &mut self,
        prompt: &str,
        typing: Typing,
    ) -> Result<Option<String>, Error> {
        let echo = |text: &str| quoted(if typing == Typing::Shown { text } else { "..." });
        loop {
            self.unsent.extend([prompt, if self.echoes { " " } else { "\n" }]);
            self.flush()?;
            let line = self.next_line();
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

    fn next_line(&mut self) -> Result<RawLine, Error> {
        self.input_has_ended = false;
        if !self.read_pending {
            self.read_pending = self.line_requests.send(()).is_ok();
        }
        loop {
            match self.arrivals.recv() {
                Ok(Arrival::Line(line)) => {
                    self.read_pending = false;
                    self.input_has_ended = line == RawLine::End;
                    return Ok(line);
                }
                Ok(Arrival::Signal(Signal::Interrupt)) | Err(_) => return Ok(RawLine::End),
                Ok(Arrival::Signal(Signal::End(number))) => return Err(Error::Signal(number)),
                Ok(Arrival::Signal(_)) => {}
            }
        }
    }
}

/// The shell gets the terminal with its echo on, and gives it back that way.
fn follow_job_control(signal: Signal) {
    let hiding = HIDING.load(Ordering::SeqCst);
    if signal == Signal::Suspend {
        let _ = system::hide_typing(false);
        system::suspend(false);
    }
    if hiding {
        system::wait_for_foreground();
        let _ = system::hide_typing(HIDING.load(Ordering::SeqCst));
    }
}
