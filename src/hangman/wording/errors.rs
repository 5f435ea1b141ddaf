//! The words for why a game cannot be set up.

use std::fmt;
use std::io::ErrorKind;

use crate::hangman::error::{Error, ExportFault, RecordFault};
use crate::hangman::files::NamedTwice;
use crate::hangman::game::MOST_LIVES;
use crate::hangman::game::teams::{LONGEST_NAME, TEAM_COUNTS, TeamsError};
use crate::hangman::import::limits::{FILE_LIMIT, MIB};
use crate::i18n::{self, msg};
use crate::terminal::quoted;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::BadLength => msg!("hangman-bad-length"),
            Self::MinimumOfTwo => msg!("hangman-minimum-of-two"),
            Self::BadLives => msg!("hangman-bad-lives", most = MOST_LIVES),
            Self::BadSite => msg!("link-bad-site"),
            Self::BadSeed => msg!("bad-seed", most = u64::MAX),
            Self::BadSeparator => msg!("hangman-bad-separator"),
            Self::BadRowSeparator => msg!("hangman-bad-row-separator"),
            Self::BadHeaderRows => msg!("hangman-bad-header-rows"),
            Self::BadEncoding => msg!("hangman-bad-encoding"),
            Self::BadPoints => msg!("hangman-bad-points"),
            Self::BadValue(value) => msg!("hangman-bad-value", value = quoted(value)),
            Self::Needs { option, needed } => {
                msg!("hangman-needs-option", option = option, needed = needed)
            }
            Self::NoVoice { program } if cfg!(target_os = "linux") => {
                msg!("hangman-no-voice-on-linux", program = program)
            }
            Self::NoVoice { program } => msg!("hangman-no-voice", program = program),
            Self::CannotSpeak { program, cause } => {
                msg!("voice-failed", program = program, cause = cause)
            }
            Self::NoSound { program, cause } => {
                msg!("voice-no-sound", program = program, cause = cause)
            }
            Self::NoVoiceFor { language } => {
                msg!("voice-none-for-language", language = quoted(language))
            }
            Self::VoiceNeedsLanguage => msg!("voice-needs-language"),
            Self::MenuExport(ExportFault::TooMany { count, most }) => {
                msg!("homework-menu-too-many", count = count, most = most)
            }
            Self::MenuExport(ExportFault::TooLongForLink { .. }) => msg!("link-menu-too-long"),
            Self::MenuExport(ExportFault::Exists(path)) => {
                msg!("homework-menu-exists", path = path.display())
            }
            Self::Export(fault) | Self::MenuExport(fault) => fault.to_string(),
            Self::Results(fault) => fault.to_string(),
            Self::NothingToSay => msg!("hangman-nothing-to-say"),
            Self::NamedTwice(NamedTwice(path)) => {
                msg!("hangman-file-named-twice", path = path.display())
            }
            Self::Progress { path, fault } => {
                msg!("hangman-progress-failed", path = path.display(), cause = fault)
            }
            Self::BadNewWords => msg!("hangman-new-words-bad"),
            Self::NoNewWordsToday => msg!("hangman-new-words-none-left"),
            Self::BadRounds => msg!("hangman-bad-rounds"),
            Self::Teams(TeamsError::Count) => {
                msg!("hangman-team-count", min = TEAM_COUNTS.start(), max = TEAM_COUNTS.end())
            }
            Self::Teams(TeamsError::EmptyName) => msg!("hangman-team-empty"),
            Self::Teams(TeamsError::LongName(name)) => {
                msg!("hangman-team-long", name = quoted(name), most = LONGEST_NAME)
            }
            Self::Teams(TeamsError::SameName(name)) => {
                msg!("hangman-team-twice", name = quoted(name))
            }
            Self::MinAboveMax { min, max } => msg!("hangman-min-above-max", min = min, max = max),
            Self::InstantNeedsScreen => msg!("hangman-instant-needs-screen"),
            Self::ClassicHasNoPicture => msg!("hangman-classic-has-no-picture"),
            Self::ScreenReaderHasNoPicture => msg!("hangman-screen-reader-has-no-picture"),
            Self::FriendHasNoList => msg!("hangman-friend-has-no-list"),
            Self::NoClues => msg!("hangman-no-clues"),
            Self::CannotCover(word) => msg!("hangman-spell-cannot-cover", word = quoted(word)),
            Self::Language(cause) => cause.to_string(),
            Self::WordList(cause) => cause.to_string(),
            Self::NotAFile(path) => msg!("hangman-not-a-file", path = path.display()),
            Self::NoWord { cause, similar_topic, notes } => {
                let tip = similar_topic.as_ref().map(|topic| {
                    format!(
                        "\n  {}\n",
                        msg!("usage-tip", tip = msg!("usage-similar", name = topic))
                    )
                });
                let lines = [cause.to_string()].into_iter().chain(tip).chain(notes.iter().cloned());
                lines.collect::<Vec<_>>().join("\n")
            }
            Self::CannotSave { path, fault: fault @ RecordFault::NoHeader { .. } } => {
                msg!("hangman-save-exists", path = path.display(), cause = fault)
            }
            Self::CannotSave { path, fault } => {
                msg!("hangman-save-failed", path = path.display(), cause = fault)
            }
        })
    }
}

impl fmt::Display for ExportFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::BadEnding(path) => msg!("homework-bad-ending", path = path.display()),
            Self::BadKeyEnding(path) => msg!("key-bad-ending", path = path.display()),
            Self::TooMany { count, most } => msg!("homework-too-many", count = count, most = most),
            Self::TooLongForLink { most } => msg!("link-too-long", most = most),
            Self::NoSite => msg!("link-no-site"),
            Self::Exists(path) => msg!("homework-exists", path = path.display()),
            Self::Io { path, cause } => {
                msg!(
                    "homework-write-failed",
                    path = path.display(),
                    cause = i18n::file_error(cause)
                )
            }
        })
    }
}

impl fmt::Display for RecordFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Io(cause) if cause.kind() == ErrorKind::FileTooLarge => {
                msg!("hangman-file-too-large", mib = FILE_LIMIT / MIB)
            }
            Self::Io(cause) => i18n::file_error(cause),
            Self::NotAFile => msg!("hangman-record-not-a-file"),
            Self::Full => msg!("hangman-record-full", mib = FILE_LIMIT / MIB),
            Self::NotUnicode => msg!("hangman-record-not-unicode"),
            Self::NoHeader { columns } => {
                msg!("hangman-record-no-header", columns = columns.join(", "))
            }
            Self::HoldsProgress => msg!("hangman-record-holds-progress"),
            Self::AmbiguousDate { line, text } => {
                msg!("hangman-progress-ambiguous-date", line = line, text = quoted(text))
            }
            Self::BadBox { line, text } => {
                msg!("hangman-progress-bad-box", line = line, text = quoted(text))
            }
            Self::BadDate { line, text } => {
                msg!("hangman-progress-bad-date", line = line, text = quoted(text))
            }
        })
    }
}
