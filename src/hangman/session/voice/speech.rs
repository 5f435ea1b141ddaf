//! One run of the program that speaks.

use std::io::{self, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use super::program::Program;
use crate::hangman::error::Error;

pub struct Speech {
    program: Program,
    language: String,
    child: Child,
    /// Gives all that the program wrote to standard error, as it ends.
    errors: Receiver<Vec<u8>>,
}

impl Speech {
    pub fn start(
        program: Program,
        mut command: Command,
        text: &str,
        language: &str,
    ) -> Result<Self, Error> {
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|cause| program.failed(cause))?;
        // A word is never on the command line, where it could be taken for an option or for code.
        if let Some(mut input) = child.stdin.take() {
            // This fails if the program has ended already. Its own error then says why.
            let _ = writeln!(input, "{text}");
        }
        let (send, errors) = mpsc::channel();
        let pipe = child.stderr.take();
        thread::spawn(move || -> io::Result<()> {
            let mut written = Vec::new();
            pipe.map(|mut pipe| pipe.read_to_end(&mut written)).transpose()?;
            send.send(written).map_err(io::Error::other)
        });
        Ok(Self { program, language: language.to_owned(), child, errors })
    }

    /// Whether the program spoke, once it has ended.
    pub fn poll(&mut self) -> Poll<Result<(), Error>> {
        self.errors.try_recv().map_or(Poll::Pending, |errors| Poll::Ready(self.outcome(&errors)))
    }

    /// A program that still runs after `patience` is taken to be speaking.
    pub fn wait_for_fault(&mut self, patience: Duration) -> Result<(), Error> {
        self.errors.recv_timeout(patience).map_or(Ok(()), |errors| self.outcome(&errors))
    }

    pub fn stop(mut self) {
        // It has nearly always ended by now.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    fn outcome(&mut self, errors: &[u8]) -> Result<(), Error> {
        let status = self.child.wait().map_err(|cause| self.program.failed(cause))?;
        self.program.outcome(status, &String::from_utf8_lossy(errors), &self.language)
    }
}
