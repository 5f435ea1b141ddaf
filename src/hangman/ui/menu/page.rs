//! What the menu's pages are made of.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::hangman::game::{Action, Mode};
use crate::hangman::settings::{Setting, Site};
use crate::terminal::{Menu, MenuItem, Notice};

#[derive(Clone, PartialEq)]
pub enum PageId {
    Main,
    Settings,
    More,
    Class,
    /// The three steps of "Learn words": what, from which language, and with which file.
    Learn,
    LearnFrom(Subject),
    LearnWith(Subject),
    LearnSettings,
    Ways,
    Interface,
    /// The values to choose from.
    Values(&'static Setting),
    SeveralTopics,
    Folder(PathBuf),
    Question(Question),
    Help,
    SameGame,
    /// Says where the homework was written.
    HomeworkMade(String),
    /// Shows the link.
    LinkMade(String),
    Points,
    PointsOf(String),
    /// Asks before this choice ends a lesson or a match.
    Confirm(Box<Choice>),
}

/// What a player wants to learn.
#[derive(Clone, PartialEq)]
pub enum Subject {
    /// With the values that `--language` is given.
    BuiltIn {
        language: Vec<OsString>,
    },
    OwnList,
}

/// What has to be typed.
#[derive(Clone, PartialEq)]
pub enum Question {
    Value(&'static Setting),
    Path,
    Progress(Subject),
    Homework,
    Site,
    /// The name of a homework, for a link to this site.
    Link(Site),
    PointsOf(String),
}

/// What a row does.
#[derive(Clone, PartialEq)]
pub enum Choice {
    Close,
    Back,
    Open(PageId),
    Act(Action),
    Way(Mode),
    /// Gives an option these values. With none, it goes back to its default.
    Set(&'static Setting, Vec<OsString>),
    /// Shows this file on the table screen.
    WordList(PathBuf),
    TypeWords,
    BuiltInWords,
    Interface(&'static str),
    /// The same, as a step of "Learn words".
    LearnFrom(Subject, &'static str),
    /// Starts to learn, with this progress file.
    Learn(Subject, PathBuf),
    StopLearning,
    MakeHomework(PathBuf),
    /// Makes a link with the name of this page.
    MakeLink(PathBuf, Site),
    ClassResults,
}

pub struct Page {
    pub heading: String,
    pub body: Body,
}

pub enum Body {
    /// The menu gives the index of a row.
    Rows {
        menu: Menu<usize>,
        rows: Vec<Row>,
    },
    Text(Vec<Notice>),
}

pub struct Row {
    pub label: String,
    /// A setting's present value, shown beside the label.
    pub value: String,
    /// Shown under the menu while the row is marked.
    pub note: String,
    pub choice: Choice,
    /// Whether it is marked when its page opens.
    pub is_current: bool,
}

impl PageId {
    /// The page that asks before the player quits.
    pub fn confirm_quit() -> Self {
        Self::Confirm(Box::new(Choice::Act(Action::Quit)))
    }

    /// Whether the menu comes back to it after a change.
    pub fn lists_settings(&self) -> bool {
        self.shows_command()
            || matches!(self, Self::Learn | Self::SeveralTopics | Self::PointsOf(_))
    }

    /// Whether the command line for the same game stands under it.
    pub fn shows_command(&self) -> bool {
        matches!(self, Self::Main | Self::Settings | Self::More | Self::Class | Self::LearnSettings)
    }
}

impl Row {
    pub fn new(label: impl Into<String>, choice: Choice) -> Self {
        Self {
            label: label.into(),
            value: String::new(),
            note: String::new(),
            choice,
            is_current: false,
        }
    }

    pub fn opening(label: impl Into<String>, page: PageId) -> Self {
        Self::new(label, Choice::Open(page))
    }
}

impl Body {
    /// Marks the row `marked`, or else the current one.
    pub fn rows(rows: Vec<Row>, marked: Option<usize>) -> Self {
        let marked = marked.or_else(|| rows.iter().position(|row| row.is_current)).unwrap_or(0);
        let items = rows.iter().enumerate();
        let items =
            items.map(|(index, row)| MenuItem::new(&row.label, index).with_value(&row.value));
        let menu = Menu::new(items).marking(Some(marked.min(rows.len().saturating_sub(1))));
        Self::Rows { menu, rows }
    }

    pub fn marked(&self) -> Option<&Row> {
        let Self::Rows { menu, rows } = self else { return None };
        rows.get(*menu.marked()?)
    }
}
