//! All that there is to say about one option.

use std::ffi::OsStr;

use super::chosen::Settings;
use super::value::Field;
use crate::hangman::error::Error;
use crate::hangman::game::Mode;

/// One option. The parser, the help, the menu and the "Same game" line all follow from it.
pub struct Setting {
    /// What follows `--`.
    pub name: &'static str,
    pub takes: Takes,
    /// Where its value is kept, and how that is read.
    pub field: fn(&mut Settings) -> Field<'_>,
    pub help: fn() -> String,
    /// The ways to play in which it has an effect. In any other it is an error, and has no row.
    pub modes: &'static [Mode],
    /// What else it has an effect on, besides a game.
    pub tasks: &'static [Task],
    pub menu: MenuPage,
    pub details: Details,
}

/// The optional attributes of an option.
pub struct Details {
    pub short: Option<char>,
    pub alias: Option<&'static str>,
    /// Whether `-h` lists it. That has room for only a few.
    pub is_in_short_help: bool,
    /// Another option, without which it has no effect.
    pub needs: Option<&'static Setting>,
    /// Refuses a value that does not go with the other settings.
    pub check: fn(&Settings) -> Result<(), Error>,
}

/// What follows an option on the command line. The text is the value's name in the help.
#[derive(Clone, Copy)]
pub enum Takes {
    Nothing,
    Number,
    File,
    Text(&'static str),
    /// Text that may begin with a dash.
    Separator,
    OneOf(&'static str, fn() -> Vec<String>),
    /// Any text, any number of times. These values are offered.
    Many(&'static str, fn() -> Vec<String>),
    /// All three programs have this option, so `crate::cli` says what it takes.
    Common,
}

/// What can be done with words, besides playing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    List,
    Export,
}

/// Where the menu sets an option.
pub enum MenuPage {
    Settings(MenuRow),
    /// "More settings", for what few players need.
    More(MenuRow),
    /// Under "Learn words".
    Learn(MenuRow),
    /// "Teach a class".
    Class(MenuRow),
    /// It is one of the ways to play, which share a row.
    Ways,
    /// It says how a word list is read.
    Table,
}

pub struct MenuRow {
    pub label: fn() -> String,
    /// Its value, in words.
    pub shown: fn(&Settings) -> String,
    pub editor: Editor,
}

/// Values as they are typed on the command line. `None` leaves the option out.
type Choices = fn(&Settings) -> Vec<Option<String>>;

/// What choosing a row of the menu does.
#[derive(Clone, Copy)]
pub enum Editor {
    /// Gives the option this value, or takes it away.
    Switch(&'static str),
    Choose(Choices),
    /// Like `Choose`, with a last row that asks this question.
    ChooseOrAsk(Choices, fn() -> String),
    /// Offers a CSV file beside the word list, or asks for another name.
    FileName {
        suggested: fn() -> String,
        question: fn() -> String,
    },
    WordList,
    Topics,
}

impl Details {
    pub const NONE: Self =
        Self { short: None, alias: None, is_in_short_help: false, needs: None, check: |_| Ok(()) };
    pub const IN_SHORT_HELP: Self = Self { is_in_short_help: true, ..Self::NONE };
}

impl Setting {
    /// The value of each time that it must be given for `settings`. None if it is left out.
    pub fn given(&self, settings: &Settings) -> Vec<String> {
        (self.field)(&mut settings.clone()).given()
    }

    pub fn is_given(&self, settings: &Settings) -> bool {
        !self.given(settings).is_empty()
    }

    /// `settings`, with these values for this option in place of its old ones.
    pub fn set(
        &self,
        settings: &Settings,
        values: impl IntoIterator<Item = impl AsRef<OsStr>>,
    ) -> Result<Settings, Error> {
        let mut changed = settings.clone();
        (self.field)(&mut changed).clear();
        for value in values {
            (self.field)(&mut changed).give(value.as_ref())?;
        }
        (self.details.check)(&changed)?;
        Ok(changed)
    }

    /// Whether it would have an effect beside `settings`.
    pub fn applies_to(&self, settings: &Settings) -> bool {
        let has_what_it_needs = self
            .details
            .needs
            .is_none_or(|needed| needed.applies_to(settings) && needed.is_given(settings));
        self.modes.contains(&settings.mode) && has_what_it_needs
    }

    pub(super) fn is_common(&self) -> bool {
        matches!(self.takes, Takes::Common)
    }

    pub fn menu_row(&self) -> Option<&MenuRow> {
        match &self.menu {
            MenuPage::Settings(row)
            | MenuPage::More(row)
            | MenuPage::Learn(row)
            | MenuPage::Class(row) => Some(row),
            MenuPage::Ways | MenuPage::Table => None,
        }
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
