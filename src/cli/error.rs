//! Why a program ends early, and the words for it.

use std::fmt::{self, Debug, Display};

use crate::i18n::{self, msg};
use crate::terminal;

/// Why a program ends early. It holds data, which is worded only when the program exits.
pub(crate) enum Error {
    /// A bad option, value or word list: status 2.
    Usage(Box<dyn Display>),
    /// Something outside the player's input, such as a store or a port: status 1.
    Fault(Box<dyn Display>),
    Terminal(terminal::Error),
}

impl Error {
    pub(crate) fn usage(cause: impl Display + 'static) -> Self {
        Self::Usage(Box::new(cause))
    }

    pub(crate) fn fault(cause: impl Display + 'static) -> Self {
        Self::Fault(Box::new(cause))
    }
}

impl From<terminal::Error> for Error {
    fn from(error: terminal::Error) -> Self {
        Self::Terminal(error)
    }
}

impl From<i18n::Error> for Error {
    fn from(error: i18n::Error) -> Self {
        Self::usage(error)
    }
}

impl Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Usage(cause) | Self::Fault(cause) => cause.to_string(),
            Self::Terminal(terminal::Error::Io(cause)) => msg!("output-failed", cause = cause),
            Self::Terminal(terminal::Error::Signals(cause)) => {
                msg!("signals-failed", cause = cause)
            }
            Self::Terminal(signal @ terminal::Error::Signal(_)) => format!("{signal:?}"),
        })
    }
}

impl Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

impl Display for i18n::Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Unreadable { path, cause } => {
                msg!("language-unreadable", path = path.display(), cause = i18n::file_error(cause))
            }
            Self::NotFluent { path, line } => {
                msg!("language-not-fluent", path = path.display(), line = line)
            }
            Self::TooManyBrackets { path, line, most } => {
                msg!("language-too-many-brackets", path = path.display(), line = line, most = most)
            }
            Self::RefusedForm { path, key, most_digits } => {
                msg!("language-refused-form", key = key, path = path.display(), most = most_digits)
            }
        })
    }
}
