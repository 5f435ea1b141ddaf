//! `--speak`: saying a word with the system's own program.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};

use crate::hangman::error::Error;

const PROGRAM: &str = if cfg!(windows) {
    "powershell.exe"
} else if cfg!(target_os = "macos") {
    "say"
} else {
    "espeak-ng"
};

#[derive(Default)]
pub struct Voice {
    speaking: Option<Child>,
}

impl Voice {
    /// Fails if the program is not installed, so that this is known before the first round.
    pub fn check() -> Result<(), Error> {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let is_installed =
            std::env::split_paths(&folders).any(|folder| folder.join(PROGRAM).is_file());
        if is_installed { Ok(()) } else { Err(Error::NoVoice { program: PROGRAM }) }
    }

    /// Starts to say `word`, and does not wait. `language` is one of our own codes.
    pub fn say(&mut self, word: &str, language: &'static str) -> Result<(), Error> {
        self.start(word, language).map_err(|cause| Error::CannotSpeak { program: PROGRAM, cause })
    }

    fn start(&mut self, word: &str, language: &'static str) -> io::Result<()> {
        if let Some(mut earlier) = self.speaking.take() {
            // It has nearly always ended by now. Otherwise two voices would talk at once.
            let _ = earlier.kill();
            earlier.wait()?;
        }
        let mut command = command(language);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let child = self.speaking.insert(command.spawn()?);
        // A word is never part of the command line, where it could be taken for an option or for code.
        child.stdin.take().map_or(Ok(()), |mut input| writeln!(input, "{word}"))
    }
}

#[cfg(not(any(windows, target_os = "macos")))]
fn command(language: &str) -> Command {
    let mut command = Command::new(PROGRAM);
    // `-b 1` says that the text is in UTF-8.
    command.args(["-v", language, "-b", "1", "--stdin"]);
    command
}

#[cfg(target_os = "macos")]
fn command(language: &str) -> Command {
    // `say` takes the name of a voice, and not a language.
    let voice = match language {
        "de" => Some("Anna"),
        "en" => Some("Samantha"),
        "es" => Some("Paulina"),
        "fr" => Some("Thomas"),
        _ => None,
    };
    let mut command = Command::new(PROGRAM);
    command.args(voice.into_iter().flat_map(|voice| ["-v", voice]));
    command
}

#[cfg(windows)]
fn command(language: &str) -> Command {
    use std::os::windows::process::CommandExt;

    use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

    let script = format!(
        "Add-Type -AssemblyName System.Speech; \
        $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
        $voice = $speaker.GetInstalledVoices().VoiceInfo | \
        Where-Object {{ $_.Culture.TwoLetterISOLanguageName -eq '{language}' }} | Select-Object -First 1; \
        if ($voice) {{ $speaker.SelectVoice($voice.Name) }}; \
        $reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); \
        $speaker.Speak($reader.ReadToEnd())"
    );
    let mut command = Command::new(PROGRAM);
    // With our console, PowerShell would change its title and its modes.
    command.args(["-NoProfile", "-Command", &script]).creation_flags(CREATE_NO_WINDOW);
    command
}
