//! A program that runs while the xtask talks to it, which xshell does not offer.

use std::io::BufReader;
use std::process::{ChildStdin, ChildStdout, ExitStatus, Stdio};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use xshell::Cmd;

use crate::tools::TIMEOUT;

/// Kills its program when it is dropped, or at the time limit. That also ends any wait on the pipes.
pub struct Process {
    id: u32,
    stop: Sender<()>,
    watchdog: Option<JoinHandle<std::io::Result<ExitStatus>>>,
}

impl Process {
    /// Starts a program, and returns it with its input and output. Its error output is dropped.
    pub fn spawn(command: &Cmd) -> Result<(Self, ChildStdin, BufReader<ChildStdout>)> {
        Self::spawn_for(command, TIMEOUT)
    }

    fn spawn_for(
        command: &Cmd,
        limit: Duration,
    ) -> Result<(Self, ChildStdin, BufReader<ChildStdout>)> {
        let mut child = (command.to_command().stdin(Stdio::piped()).stdout(Stdio::piped()))
            .stderr(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot start `{command}`"))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (id, (stop, stopped)) = (child.id(), mpsc::channel());
        let watchdog = thread::spawn(move || {
            let _ = stopped.recv_timeout(limit);
            child.kill().and_then(|()| child.wait())
        });
        Ok((Self { id, stop, watchdog: Some(watchdog) }, input, BufReader::new(output)))
    }

    pub fn id(&self) -> u32 {
        self.id
    }

    /// Kills it if it is still running, and returns how it ended.
    pub fn kill(&mut self) -> Result<ExitStatus> {
        let _ = self.stop.send(());
        let watchdog = self.watchdog.take().context("it was already killed")?;
        Ok(watchdog.join().map_err(|_| anyhow!("the watchdog panicked"))??)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

#[cfg(test)]
#[cfg(unix)]
mod tests {
    use super::*;
    use crate::tools::cmd;

    #[test]
    fn a_program_that_hangs_is_killed_at_the_limit() {
        let (mut process, _input, output) =
            Process::spawn_for(&cmd!("sleep 60"), Duration::ZERO).unwrap();
        assert_eq!(std::io::read_to_string(output).unwrap(), "");
        assert!(!process.kill().unwrap().success());
    }
}
