//! What an account is called: its username and its email address, each checked once.

use std::fmt;
use std::ops::RangeInclusive;

use email_address::{EmailAddress, Options};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::i18n::printable;
use crate::player_name::{self, BadName};

pub const USERNAME_LENGTHS: RangeInclusive<usize> = 2..=20;
/// The most bytes that mail can carry as an address.
pub const LONGEST_EMAIL: usize = 254;

/// Why a text is not an email address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadEmail {
    NoAt,
    SeveralAts,
    NothingBefore,
    NothingAfter,
    NoDot,
    StrayDot,
    Space,
    Character,
    TooLong,
}

/// 2 to 20 letters or digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Username(String);

impl Username {
    pub fn parse(text: &str) -> Result<Self, BadName> {
        player_name::parse(text, &USERNAME_LENGTHS, "").map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A valid address, as it was typed. Two that differ only in case are equal.
#[derive(Clone, Debug)]
pub struct Email(String);

impl Email {
    pub fn parse(text: &str) -> Result<Self, BadEmail> {
        let text: String = text.trim().nfc().collect();
        let (local, domain) = text.split_once('@').ok_or(BadEmail::NoAt)?;
        // The library judges the rest, but reports most of these as just a bad character.
        let faults = [
            (text.len() > LONGEST_EMAIL, BadEmail::TooLong),
            (text.contains(char::is_whitespace), BadEmail::Space),
            (printable(&text) != text, BadEmail::Character),
            (domain.contains('@'), BadEmail::SeveralAts),
            (local.is_empty(), BadEmail::NothingBefore),
            (domain.is_empty(), BadEmail::NothingAfter),
            (text.split(['@', '.']).any(str::is_empty), BadEmail::StrayDot),
            (!domain.contains('.'), BadEmail::NoDot),
            (domain.contains(|c: char| !fits_domain(c)), BadEmail::Character),
        ];
        if let Some((_, fault)) = faults.into_iter().find(|(found, _)| *found) {
            return Err(fault);
        }
        match EmailAddress::parse_with_options(&text, Options::default().without_display_text()) {
            Ok(_) => Ok(Self(text)),
            Err(
                email_address::Error::LocalPartTooLong | email_address::Error::SubDomainTooLong,
            ) => Err(BadEmail::TooLong),
            Err(_) => Err(BadEmail::Character),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What identifies the player, here and in the sheet.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

fn fits_domain(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c) || matches!(c, '-' | '.')
}

impl PartialEq for Email {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Email {}

impl fmt::Display for Email {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use proptest::proptest;

    use super::*;
    use crate::player_name::GuestName;
    use crate::testing::seeded_cases;

    #[test]
    fn a_username_is_2_to_20_letters_or_digits() {
        for name in ["Al", "R2D2", "Zoë", "लक्ष्मी", &"é".repeat(20)] {
            assert_eq!(Username::parse(name).unwrap().as_str(), name);
        }
        assert_eq!(Username::parse("Zoe\u{308}").unwrap().as_str(), "Zoë");
        assert_eq!(Username::parse("A"), Err(BadName::Length(1)));
        assert_eq!(Username::parse(&"a".repeat(21)), Err(BadName::Length(21)));
        assert_eq!(Username::parse("A B"), Err(BadName::Character(' ')));
        assert_eq!(Username::parse("\u{308}a"), Err(BadName::Character('\u{308}')));
        assert_eq!(Username::parse("Computer"), Err(BadName::Reserved));
    }

    #[test]
    fn a_bad_address_is_refused_for_its_own_fault() {
        for (text, fault) in [
            ("ada", BadEmail::NoAt),
            ("a@b@example.com", BadEmail::SeveralAts),
            ("@example.com", BadEmail::NothingBefore),
            ("ada@", BadEmail::NothingAfter),
            ("ada@example", BadEmail::NoDot),
            ("ada@example..com", BadEmail::StrayDot),
            ("ada.@example.com", BadEmail::StrayDot),
            ("Ada <ada@example.com>", BadEmail::Space),
            ("a,da@example.com", BadEmail::Character),
            ("a\u{202e}@example.com", BadEmail::Character),
            ("ada@exa!mple.com", BadEmail::Character),
            (&format!("{}@example.com", "a".repeat(65)), BadEmail::TooLong),
            (&format!("a@{}com", "a.".repeat(125)), BadEmail::TooLong),
        ] {
            assert_eq!(Email::parse(text), Err(fault), "{text}");
        }
    }

    #[test]
    fn addresses_keep_their_case_and_are_compared_without_it() {
        let typed = Email::parse("=Ada+x@Example.com").unwrap();
        assert_eq!(typed.to_string(), "=Ada+x@Example.com");
        assert_eq!(typed, Email::parse("=ada+X@example.COM").unwrap());
        assert_ne!(typed, Email::parse("=ada@example.com").unwrap());
    }

    proptest! {
        #![proptest_config(seeded_cases(300))]

        #[test]
        fn whatever_is_accepted_is_safe_to_print(text in "(.|\t|\x1b){1,3}(@[a-cé]{1,3}\\.org)?") {
            let accepted = [Email::parse(&text).ok().map(|email| email.0), GuestName::parse(&text).ok().map(String::from)];
            for text in accepted.into_iter().flatten() {
                assert_eq!(printable(&text), text);
            }
        }
    }
}
