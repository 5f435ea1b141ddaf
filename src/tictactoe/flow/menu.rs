//! The numbered menus.

use super::setup::{Opponent, Seat};
use crate::tictactoe::rules::{Mark, Size};

/// Whether anybody is logged in, and so could log out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitors {
    Guests,
    LoggedIn,
}

/// A menu. Those that set up a game hold their default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Start,
    SecondPlayer,
    UnknownAccount(Seat),
    Main(Visitors),
    Opponent(Opponent),
    /// The opponents that are computers, for a player who has already asked for one.
    Level(Opponent),
    Board(Size),
    /// The boards, as the only question before a game of two guests.
    GuestBoard,
    Mark(Option<Mark>),
    DuringGame,
    AfterGame(Visitors),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    LogIn(Seat),
    TryAgain(Seat),
    Register(Seat),
    Back(Seat),
    Guest(Seat),
    /// A guest's game against the computer, with no question asked.
    PlayNow,
    TwoGuests,
    NoSecondPlayer,
    StartGame,
    Instructions,
    WinCount,
    Opponent(Opponent),
    Board(Size),
    /// Player 1's mark. With none, whoever starts is X.
    Mark(Option<Mark>),
    Resume,
    NewGame,
    Help,
    PlayAgain,
    MainMenu,
    /// Back to the start menu, where other players can take over.
    Leave(Visitors),
    Quit,
}

impl Menu {
    /// The choices, in the order of their numbers.
    pub fn choices(self) -> Vec<Choice> {
        use Choice::{
            Back, Guest, Help, Instructions, Leave, LogIn, MainMenu, NewGame, NoSecondPlayer,
            PlayAgain, Quit, Register, Resume, StartGame, TryAgain, TwoGuests, WinCount,
        };
        match self {
            Self::Start => vec![LogIn(Seat::One), Register(Seat::One), Quit, TwoGuests],
            Self::SecondPlayer => {
                vec![LogIn(Seat::Two), Register(Seat::Two), Guest(Seat::Two), NoSecondPlayer]
            }
            Self::UnknownAccount(seat) => vec![TryAgain(seat), Register(seat), Back(seat)],
            Self::Main(visitors) => vec![StartGame, Instructions, WinCount, Leave(visitors)],
            Self::Opponent(_) => Opponent::ALL.map(Choice::Opponent).into(),
            Self::Level(_) => Opponent::ALL.map(Choice::Opponent)[1..].into(),
            Self::Board(_) | Self::GuestBoard => {
                [Size::Three, Size::Five].map(Choice::Board).into()
            }
            Self::Mark(_) => [Some(Mark::X), Some(Mark::O), None].map(Choice::Mark).into(),
            Self::DuringGame => vec![Resume, NewGame, Help, MainMenu, Quit],
            Self::AfterGame(visitors) => vec![PlayAgain, MainMenu, Leave(visitors), Quit],
        }
    }

    /// The choices that have no number. The full screen shows them first.
    pub fn unnumbered_choices(self) -> &'static [Choice] {
        if self == Self::Start { &[Choice::PlayNow, Choice::Guest(Seat::One)] } else { &[] }
    }

    /// What Enter alone takes in line mode. The start menu's default has no number.
    pub fn default_choice(self) -> Option<Choice> {
        Some(match self {
            Self::Start => Choice::Guest(Seat::One),
            Self::SecondPlayer => Choice::NoSecondPlayer,
            Self::UnknownAccount(seat) => Choice::TryAgain(seat),
            Self::Main(_) => Choice::StartGame,
            Self::Opponent(opponent) | Self::Level(opponent) => Choice::Opponent(opponent),
            Self::Board(size) => Choice::Board(size),
            Self::GuestBoard => Choice::Board(Size::Three),
            Self::Mark(mark) => Choice::Mark(mark),
            Self::DuringGame => Choice::Resume,
            // Enter also makes moves, and one too many must not clear the result away.
            Self::AfterGame(_) => return None,
        })
    }

    /// Where the default is among the choices, counted from 0.
    pub fn default_index(self) -> Option<usize> {
        self.choices().into_iter().position(|choice| Some(choice) == self.default_choice())
    }

    pub(super) fn offers(self, choice: Choice) -> bool {
        self.choices().contains(&choice) || self.unnumbered_choices().contains(&choice)
    }

    /// The menu in which a player takes `seat`.
    pub(super) fn of_seat(seat: Seat) -> Self {
        match seat {
            Seat::One => Self::Start,
            Seat::Two => Self::SecondPlayer,
        }
    }
}
