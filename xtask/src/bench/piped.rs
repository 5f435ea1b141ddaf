//! hangman at the other end of two pipes, one prompt at a time.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};

pub(super) struct Piped {
    child: Child,
    pub(super) input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Piped {
    /// Starts a game on a word list, and waits for its first prompt.
    pub(super) fn start(hangman: &Path, list: &Path, options: &[&str]) -> Result<Self> {
        let mut command = Command::new(hangman);
        command
            .arg("--words")
            .arg(list)
            .args(options)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = command.spawn()?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut game = Self { child, input, output: BufReader::new(output).lines() };
        game.await_prompt()?;
        Ok(game)
    }

    /// Types a line, and waits for the next prompt.
    pub(super) fn enter(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes())?;
        self.await_prompt()
    }

    pub(super) fn peak_memory_mb(&self) -> Result<f64> {
        testkit::peak_memory_mb(self.child.id())
    }

    fn await_prompt(&mut self) -> Result<()> {
        for line in &mut self.output {
            if matches!(line?.as_str(), "Your guess:" | "Play again? (y/n)") {
                return Ok(());
            }
        }
        bail!("hangman ended before it asked for anything")
    }
}

impl Drop for Piped {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
