//! `--speak`: saying a word with the system's own program, while the game goes on.

mod mac;
mod program;
mod speech;
#[cfg(test)]
mod tests;

use std::task::Poll;
use std::time::Duration;

use self::program::{Pace, Program};
use self::speech::Speech;
use super::source::Source;
use crate::hangman::error::Error;
use crate::hangman::settings::WordChoice;
use crate::i18n;

/// How long the end of a run waits for a voice that has never been heard to work.
const LAST_WAIT: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Voice {
    speech: Option<Speech>,
    pace: Pace,
    has_worked: bool,
}

impl Voice {
    /// Finds, before the first round, the faults that can be known without speaking.
    pub fn check(source: &Source, words: &WordChoice) -> Result<(), Error> {
        Program::HERE.check_installed()?;
        Program::HERE.command(&language(source, words)?, Pace::Normal).map(drop)
    }

    /// Starts to say `text` in the language of the words, and does not wait.
    pub fn say(&mut self, text: &str, source: &Source, words: &WordChoice) -> Result<(), Error> {
        self.pace = Pace::Normal;
        self.start(text, &language(source, words)?)
    }

    /// Like [`Self::say`], but more slowly than the time before.
    pub fn repeat(&mut self, text: &str, source: &Source, words: &WordChoice) -> Result<(), Error> {
        self.pace = self.pace.slower();
        self.start(text, &language(source, words)?)
    }

    /// How the last speech ended, reported once. It is pending while the program runs.
    pub fn poll(&mut self) -> Poll<Result<(), Error>> {
        let Some(speech) = &mut self.speech else { return Poll::Ready(Ok(())) };
        let outcome = std::task::ready!(speech.poll());
        self.speech = None;
        self.has_worked |= outcome.is_ok();
        Poll::Ready(outcome)
    }

    /// A short run must not end before a voice that cannot speak has said so.
    pub fn finish(&mut self) -> Result<(), Error> {
        match self.speech.as_mut().filter(|_| !self.has_worked) {
            Some(speech) => speech.wait_for_fault(LAST_WAIT),
            None => Ok(()),
        }
    }

    fn start(&mut self, text: &str, language: &str) -> Result<(), Error> {
        // Otherwise two voices would talk at once.
        if let Some(earlier) = self.speech.take() {
            earlier.stop();
        }
        let command = Program::HERE.command(language, self.pace)?;
        self.speech = Some(Speech::start(Program::HERE, command, text, language)?);
        Ok(())
    }
}

/// The code of the words' language. It has only the letters a-z, so it is safe in a script.
fn language(source: &Source, words: &WordChoice) -> Result<String, Error> {
    if words.language.is_some() {
        return Ok(source.language.code().to_owned());
    }
    if let Some(folder) = i18n::language_folder() {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let is_code = matches!(name.len(), 2 | 3) && name.chars().all(|c| c.is_ascii_lowercase());
        return if is_code { Ok(name.into_owned()) } else { Err(Error::VoiceNeedsLanguage) };
    }
    if words.file.is_some() {
        let list = source.list(words)?;
        // An English list may have "café", but not many such words.
        let foreign = list.entries().iter().filter(|entry| !entry.word().is_ascii()).count();
        if foreign * 10 > list.entries().len() {
            return Err(Error::VoiceNeedsLanguage);
        }
    }
    Ok(i18n::ENGLISH.to_owned())
}
