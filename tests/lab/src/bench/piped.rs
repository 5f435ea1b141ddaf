//! hangman at the other end of two pipes, one prompt at a time.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout};

use anyhow::{Result, bail};
use xtask::process::Process;
use xtask::tools::cmd;

pub(super) struct Piped {
    process: Process,
    pub(super) input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Piped {
    /// Starts a game on a word list, and waits for its first prompt.
    pub(super) fn start(hangman: &Path, list: &Path, options: &[&str]) -> Result<Self> {
        let (process, input, output) =
            Process::spawn(&cmd!("{hangman} --words {list} {options...}"))?;
        let mut game = Self { process, input, output: output.lines() };
        game.wait_for_prompt()?;
        Ok(game)
    }

    /// Types a line, and waits for the next prompt.
    pub(super) fn enter(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes())?;
        self.wait_for_prompt()
    }

    pub(super) fn peak_memory_mb(&self) -> Result<f64> {
        testkit::peak_memory_mb(self.process.id())
    }

    fn wait_for_prompt(&mut self) -> Result<()> {
        for line in &mut self.output {
            if matches!(line?.as_str(), "Your guess:" | "Play again? (y/n)") {
                return Ok(());
            }
        }
        bail!("hangman ended before it asked for anything")
    }
}
