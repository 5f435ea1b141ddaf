//! Each system's program for speech, and how it is called. All three compile everywhere.

use std::io;
use std::process::{Command, ExitStatus};

use super::mac;
use crate::hangman::error::Error;
use crate::hangman::game::Letters;

/// The status with which our PowerShell script says that the language has no voice.
const NO_VOICE_STATUS: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Espeak,
    Say,
    PowerShell,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Normal,
    Slow,
    Slowest,
}

impl Pace {
    pub fn slower(self) -> Self {
        if self == Self::Normal { Self::Slow } else { Self::Slowest }
    }

    /// `None` leaves the program its own pace, which is about 175.
    fn words_per_minute(self) -> Option<&'static str> {
        match self {
            Self::Normal => None,
            Self::Slow => Some("130"),
            Self::Slowest => Some("90"),
        }
    }

    /// Windows counts from -10 to 10.
    fn windows_rate(self) -> i8 {
        match self {
            Self::Normal => 0,
            Self::Slow => -3,
            Self::Slowest => -6,
        }
    }
}

impl Program {
    pub const HERE: Self = if cfg!(windows) {
        Self::PowerShell
    } else if cfg!(target_os = "macos") {
        Self::Say
    } else {
        Self::Espeak
    };

    fn name(self) -> &'static str {
        match self {
            Self::Espeak => "espeak-ng",
            Self::Say => "say",
            Self::PowerShell => "powershell.exe",
        }
    }

    pub fn check_installed(self) -> Result<(), Error> {
        let folders = std::env::var_os("PATH").unwrap_or_default();
        let is_installed =
            std::env::split_paths(&folders).any(|folder| folder.join(self.name()).is_file());
        if is_installed { Ok(()) } else { Err(Error::NoVoice { program: self.name() }) }
    }

    /// The command that says its input in a voice of `language`, and never in another.
    pub fn command(self, language: &str, pace: Pace) -> Result<Command, Error> {
        let mut command = Command::new(self.name());
        let speed = |option| pace.words_per_minute().into_iter().flat_map(move |n| [option, n]);
        match self {
            // `-b 1` says that the text is in UTF-8.
            Self::Espeak => {
                command.args(["-v", &locale(language), "-b", "1", "--stdin"]).args(speed("-s"))
            }
            Self::Say => {
                let voices = mac::voices().map_err(|cause| self.failed(cause))?;
                let voice = mac::best_voice(voices, language).ok_or_else(|| no_voice(language))?;
                command.args(["-v", voice]).args(speed("-r"))
            }
            Self::PowerShell => command.args(["-NoProfile", "-Command", &script(language, pace)]),
        };
        // Ctrl-C is for the game. The program's end by it would look like a fault.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // With our console, PowerShell would change its title and its modes.
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(
            &mut command,
            windows_sys::Win32::System::Threading::CREATE_NO_WINDOW,
        );
        Ok(command)
    }

    /// Whether it spoke, from its exit status and what it wrote to standard error.
    pub fn outcome(self, status: ExitStatus, errors: &str, language: &str) -> Result<(), Error> {
        let lines = || errors.lines().map(str::trim).filter(|line| !line.is_empty());
        let fault = |cause: &str| Err(self.failed(io::Error::other(cause.to_owned())));
        // With no sound device, espeak-ng says this and still exits with 0.
        let no_sound = lines().find_map(|line| line.strip_prefix("error: "));
        match (self, status.code()) {
            (Self::PowerShell, Some(NO_VOICE_STATUS)) => Err(no_voice(language)),
            (Self::Espeak, _) if errors.contains("voice does not exist") => Err(no_voice(language)),
            (Self::Espeak, Some(0)) if let Some(cause) = no_sound => {
                Err(Error::NoSound { program: self.name(), cause: cause.to_owned() })
            }
            (_, Some(0)) => Ok(()),
            _ => fault(lines().next().unwrap_or(&status.to_string())),
        }
    }

    pub fn failed(self, cause: io::Error) -> Error {
        Error::CannotSpeak { program: self.name(), cause }
    }
}

/// The language with its main country, as in `pt-br`. A voice of that country comes first.
fn locale(language: &str) -> String {
    match Letters::of(language).and_then(Letters::country) {
        Some(country) => format!("{language}-{country}"),
        None => language.to_owned(),
    }
}

fn no_voice(language: &str) -> Error {
    Error::NoVoiceFor { language: language.to_owned() }
}

/// Without `Stop`, PowerShell would go on after each step that a school's policy forbids.
fn script(language: &str, pace: Pace) -> String {
    format!(
        "$ErrorActionPreference = 'Stop'; \
        Add-Type -AssemblyName System.Speech; \
        $speaker = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
        $voice = $speaker.GetInstalledVoices() | Where-Object {{ $_.Enabled -and \
        $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq '{language}' }} | \
        Sort-Object {{ $_.VoiceInfo.Culture.Name -ne '{locale}' }} | Select-Object -First 1; \
        if (-not $voice) {{ exit {NO_VOICE_STATUS} }}; \
        $speaker.SelectVoice($voice.VoiceInfo.Name); \
        $speaker.Rate = {rate}; \
        $reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); \
        $speaker.Speak($reader.ReadToEnd())",
        locale = locale(language),
        rate = pace.windows_rate()
    )
}
