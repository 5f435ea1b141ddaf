//! Reading an option's value, and writing it again.

use std::fmt::{self, Display};
use std::num::IntErrorKind;

use crate::hangman::error::Error;
use crate::hangman::game::{MOST_LIVES, Rounds, TeamNames};
use crate::hangman::import;

/// The names of all of a type's values.
pub fn names(all: &[impl Display]) -> Vec<String> {
    all.iter().map(ToString::to_string).collect()
}

/// The one of `all` that has this name, whatever its capitals.
pub fn named<T: Copy + Display>(all: &[T], name: &str) -> Result<T, Error> {
    let found = all.iter().find(|value| value.to_string().eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| Error::BadValue(name.to_owned()))
}

pub fn length(text: &str) -> Result<usize, Error> {
    match text.parse::<usize>() {
        Ok(length) if length > 2 => Ok(length),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Ok(usize::MAX),
        _ => Err(Error::BadLength),
    }
}

pub fn minimum_length(text: &str) -> Result<usize, Error> {
    if text.parse() == Ok(2) { Err(Error::MinimumOfTwo) } else { length(text) }
}

pub fn lives(text: &str) -> Result<u8, Error> {
    text.parse().ok().filter(|lives| (1..=MOST_LIVES).contains(lives)).ok_or(Error::BadLives)
}

/// `all`, or a number above 0.
pub fn rounds(text: &str) -> Result<Rounds, Error> {
    match text.parse() {
        Ok(count) if count > 0 => Ok(Rounds::Count(count)),
        _ if text.eq_ignore_ascii_case("all") => Ok(Rounds::All),
        _ => Err(Error::BadRounds),
    }
}

pub fn new_words(text: &str) -> Result<usize, Error> {
    text.parse().map_err(|_| Error::BadNewWords)
}

pub fn teams(text: &str) -> Result<TeamNames, Error> {
    TeamNames::parse(text).map_err(Error::Teams)
}

pub fn seed(text: &str) -> Result<u64, Error> {
    text.parse().map_err(|_| Error::BadSeed)
}

/// Any text is taken, since each list has its own topics.
pub fn topic(text: &str) -> String {
    import::tidy_label(text).to_lowercase()
}

impl Display for Rounds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Count(count) => count.fmt(formatter),
            Self::All => formatter.write_str("all"),
        }
    }
}

impl Display for TeamNames {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.join(","))
    }
}
