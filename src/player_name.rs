//! What a player of either board game may be called.

use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The most characters in a guest's name.
pub(crate) const LONGEST_GUEST_NAME: usize = 20;
/// Scripts recognise the computer's lines by this name, so no player may have it.
const RESERVED: &str = "computer";

/// Why a text cannot be a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BadName {
    Character(char),
    Length(usize),
    Reserved,
}

/// A guest's name is freer than a username, since nobody has to type it again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GuestName(String);

impl GuestName {
    pub(crate) fn parse(text: &str) -> Result<Self, BadName> {
        parse(text, &(1..=LONGEST_GUEST_NAME), " -'._").map(Self)
    }
}

impl From<GuestName> for String {
    fn from(name: GuestName) -> Self {
        name.0
    }
}

/// Reads a name of letters, digits and the `extra` characters.
pub(crate) fn parse(
    text: &str,
    lengths: &RangeInclusive<usize>,
    extra: &str,
) -> Result<String, BadName> {
    let name: String = text.trim().nfc().collect();
    // Many scripts write part of a letter as a mark that follows it.
    let allowed = |&(offset, c): &(usize, char)| {
        c.is_alphanumeric() || extra.contains(c) || offset > 0 && is_combining_mark(c)
    };
    let length = name.chars().count();
    if let Some((_, character)) = name.char_indices().find(|entry| !allowed(entry)) {
        Err(BadName::Character(character))
    } else if !lengths.contains(&length) {
        Err(BadName::Length(length))
    } else if folded(&name) == RESERVED {
        Err(BadName::Reserved)
    } else {
        Ok(name)
    }
}

/// The form in which names are compared. Going by capitals first makes ß and SS alike.
pub(crate) fn folded(text: &str) -> String {
    text.to_uppercase().to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_may_have_spaces_but_nobody_is_the_computer() {
        let name = GuestName::parse("Mary-Jo O'Neil").map(String::from);
        assert_eq!(name.as_deref(), Ok("Mary-Jo O'Neil"));
        assert_eq!(GuestName::parse("a\x1b"), Err(BadName::Character('\x1b')));
        assert_eq!(GuestName::parse(&"a".repeat(21)), Err(BadName::Length(21)));
        assert_eq!(GuestName::parse("COMPUTER"), Err(BadName::Reserved));
    }
}
