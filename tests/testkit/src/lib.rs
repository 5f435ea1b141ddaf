//! Runs a program in a real pseudo-terminal and reads its screen, as a player would.
//!
//! Nothing here sleeps: every wait is for something to show, and fails with the screen if it never does.

#![allow(clippy::missing_errors_doc, reason = "every error is a failed test, and says why")]

pub mod sheets;

use std::io::{Read, Write};
use std::process::{self, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use process_control::{ChildExt, Control};
pub use vt100::{Color, MouseProtocolMode, Screen};

/// How long a test waits for anything. It is generous, because only a failure reaches it.
pub const TIMEOUT: Duration = Duration::from_mins(1);

/// A running program and its terminal. Dropping it kills the program.
pub struct Pty {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    first_settings: String,
}

impl Pty {
    /// Starts `command`, with its arguments, environment and folder, in a terminal of this size.
    pub fn spawn(command: &Command, columns: u16, rows: u16) -> Result<Self> {
        let mut builder = CommandBuilder::new(command.get_program());
        builder.args(command.get_args());
        builder.env("TERM", "xterm-256color");
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => builder.env(name, value),
                None => builder.env_remove(name),
            }
        }
        builder.cwd(command.get_current_dir().map_or(std::env::current_dir()?, Into::into));
        let pair = portable_pty::native_pty_system().openpty(size(columns, rows))?;
        let first_settings = settings(&*pair.master);
        let mut reader = pair.master.try_clone_reader()?;
        let (sender, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            // Linux can report the end while the last output is still on its way, so ask twice.
            for _ in 0..2 {
                while let Ok(count @ 1..) = reader.read(&mut buffer) {
                    let _ = sender.send(buffer[..count].to_vec());
                }
            }
        });
        Ok(Self {
            keyboard: pair.master.take_writer()?,
            child: pair.slave.spawn_command(builder)?,
            master: pair.master,
            output,
            parser: vt100::Parser::new(rows, columns, 0),
            first_settings,
        })
    }

    /// Presses keys. Enter is `\r`.
    pub fn press(&mut self, keys: &str) -> Result<&mut Self> {
        self.keyboard.write_all(keys.as_bytes())?;
        self.keyboard.flush()?;
        Ok(self)
    }

    /// Waits until `text` is on the screen.
    pub fn wait_for(&mut self, text: &str) -> Result<&mut Self> {
        self.wait_until(|screen| screen.contents().contains(text))
            .with_context(|| format!("waiting for {text:?}"))
    }

    /// Waits until the screen satisfies `shows`.
    pub fn wait_until(&mut self, shows: impl Fn(&Screen) -> bool) -> Result<&mut Self> {
        let deadline = Instant::now() + TIMEOUT;
        while !shows(self.screen()) {
            if !self.read_more(deadline)? {
                bail!("the program ended, showing:\n{}", self.text());
            }
        }
        Ok(self)
    }

    /// Gives the moment at which `text` was written. The screen is brought up to date only after it.
    pub fn time_until(&mut self, text: &str) -> Result<Instant> {
        let mut bytes = Vec::new();
        loop {
            bytes.extend(
                self.output
                    .recv_timeout(TIMEOUT)
                    .with_context(|| format!("waiting for {text:?}"))?,
            );
            let arrived = Instant::now();
            if String::from_utf8_lossy(&bytes).contains(text) {
                self.parser.process(&bytes);
                return Ok(arrived);
            }
        }
    }

    /// Waits for the program to end, and reads the rest of its output.
    pub fn finish(&mut self) -> Result<ExitStatus> {
        let deadline = Instant::now() + TIMEOUT;
        while self.read_more(deadline)? {}
        // The terminal closes a moment before the process is gone.
        loop {
            match self.child.try_wait()? {
                Some(status) => return Ok(status),
                None if Instant::now() > deadline => bail!("it did not end:\n{}", self.text()),
                None => thread::yield_now(),
            }
        }
    }

    /// Resizes the terminal.
    pub fn resize(&mut self, columns: u16, rows: u16) -> Result<&mut Self> {
        self.parser.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows))?;
        Ok(self)
    }

    /// Sends the program a signal by name, such as `TERM`.
    pub fn signal(&mut self, name: &str) -> Result<&mut Self> {
        send_signal(name, self.process_id()?)?;
        Ok(self)
    }

    /// The program's process id.
    pub fn process_id(&self) -> Result<u32> {
        self.child.process_id().context("the program has no process id")
    }

    /// The id of the job that has the terminal, which in a shell is not the program's own.
    #[cfg(unix)]
    pub fn foreground_id(&self) -> Result<u32> {
        Ok(self.master.process_group_leader().context("no job has the terminal")?.try_into()?)
    }

    /// The terminal's device file, such as /dev/pts/3.
    #[cfg(unix)]
    pub fn device(&self) -> Result<std::path::PathBuf> {
        self.master.tty_name().context("the terminal has no name")
    }

    /// Whether echo, raw mode and the other settings are as at the start.
    #[must_use]
    pub fn has_first_settings(&self) -> bool {
        settings(&*self.master) == self.first_settings
    }

    /// The screen, as far as it has been waited for.
    #[must_use]
    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    /// The screen's text.
    #[must_use]
    pub fn text(&self) -> String {
        self.screen().contents()
    }

    /// Whether the settings, the screen, the cursor, pasting and the mouse are as at the start.
    #[must_use]
    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        self.has_first_settings()
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
    }

    /// `false` once the program has closed the terminal.
    fn read_more(&mut self, deadline: Instant) -> Result<bool> {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) => self.parser.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return Ok(false),
            Err(RecvTimeoutError::Timeout) => bail!("gave up on this screen:\n{}", self.text()),
        }
        Ok(true)
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            // Not `wait`: macOS keeps a killed program until its terminal has taken all its output.
            let _ = self.finish();
        }
    }
}

/// Like `Child::wait_with_output`, but a child that takes longer than [`TIMEOUT`] is killed.
pub fn wait_with_output(child: process::Child) -> Result<Output> {
    let output =
        child.controlled_with_output().time_limit(TIMEOUT).terminate_for_timeout().wait()?;
    Ok(output.context("the program did not end in time")?.into_std_lossy())
}

/// Like `Child::wait`, with the same limit.
pub fn wait_for_exit(child: &mut process::Child) -> Result<process::ExitStatus> {
    let status = child.controlled().time_limit(TIMEOUT).terminate_for_timeout().wait()?;
    Ok(status.context("the program did not end in time")?.into_std_lossy())
}

/// Like `Command::output`, with no input and the same limit.
pub fn output(command: &mut Command) -> Result<Output> {
    wait_with_output(
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?,
    )
}

/// The most memory that a running process has held, in MB. Linux only.
pub fn peak_memory_mb(process_id: u32) -> Result<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process_id}/status"))?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .context("the process has ended")?;
    Ok(line.trim_end_matches("kB").trim().parse::<f64>()? * 1024.0 / 1e6)
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

#[cfg(unix)]
fn settings(master: &dyn MasterPty) -> String {
    let flags = master.get_termios().map(|settings| {
        // PENDIN is the driver's own note, which macOS adds on leaving raw mode.
        let local = settings.local_flags.bits() & !libc::PENDIN;
        (settings.input_flags, settings.output_flags, local, settings.control_chars)
    });
    format!("{flags:?}")
}

#[cfg(not(unix))]
fn settings(_: &dyn MasterPty) -> String {
    String::new()
}

/// Sends the signal of this name, such as `TERM`, to a process.
pub fn send_signal(name: &str, process_id: u32) -> Result<()> {
    let kill = format!("kill -{name} {process_id}");
    anyhow::ensure!(
        output(Command::new("sh").args(["-c", &kill]))?.status.success(),
        "{kill} failed"
    );
    Ok(())
}
