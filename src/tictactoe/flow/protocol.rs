//! What passes between the flow and the rest of the program.

use super::menu::{Choice, Menu, Visitors};
use super::players::Tally;
use super::setup::Seat;
use crate::cell::Cell;
use crate::player_name::GuestName;
use crate::tictactoe::account::{Account, Login};
use crate::tictactoe::names::{Email, Username};
use crate::tictactoe::rules::{Board, Mark, Size};

/// What the flow waits for, with all that it has been told on the way there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Menu(Menu),
    LogIn(Seat),
    Username(Seat),
    ConfirmUsername(Seat, Username),
    Email(Seat, Username),
    ConfirmEmail(Seat, Username, Email),
    /// A page to read, and the prompt that it returns to.
    Instructions(Box<Prompt>),
    /// A page to read, which returns to the main menu.
    WinCount(Vec<Tally>),
    /// A guest's name, and the one that the guest has now.
    Name(Seat, String),
    Move(Turn),
    /// The column that goes with this row, which is counted from 0.
    Column(Turn, u8),
    /// Whether to give up the game for this choice.
    ConfirmLeave(Choice),
}

/// Whose move it is, and on which board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub name: String,
    pub mark: Mark,
    pub size: Size,
}

/// What a player does, whether by typing, by arrows or by mouse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Choose(Choice),
    LogIn(Login),
    Username(Username),
    Email(Email),
    /// `None` keeps the name that the guest has.
    Name(Option<GuestName>),
    Confirm(bool),
    /// The first half of a move: a row, counted from 0.
    Row(u8),
    Play(Cell),
    /// Takes back the last move, and the computer's reply to it.
    Undo,
    /// One step back. During a game, this opens the menu.
    Back,
    Help,
    Quit,
}

/// Something that has happened, for a front end to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    NoSuchAccount(Login),
    /// Another game took part of a new account before it was confirmed.
    JustTaken,
    Registered(String),
    LoggedIn(String),
    LoggedOut,
    Began {
        starter: Turn,
        tossed: bool,
    },
    /// The board has changed to this.
    Board(Board),
    /// A person's move, with the person's name.
    Played(String, Cell),
    ComputerPlayed(Cell),
    /// These moves were taken back, oldest first.
    Undone(Vec<Cell>),
    /// An account has taken a move back against the computer, so it cannot add this game to its wins.
    Uncounted,
    Won(String),
    /// The winner's new total, which is on the disk.
    Total(i64),
    /// This account made a line, but the win could not be stored and so is not announced.
    Unrecorded(String),
    WinningLine(Vec<Cell>),
    Tied,
    /// How long the game was, and how the two sides stand after it.
    Summary {
        moves: u32,
        sides: [Tally; 2],
    },
}

impl Event {
    /// Whether this tells how a game ended, and so is worth keeping when the screen closes.
    pub fn is_result(&self) -> bool {
        matches!(self, Self::Won(_) | Self::Total(_) | Self::Unrecorded(_) | Self::Tied)
    }
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    UsernameTaken(Username),
    EmailTaken(Email),
    /// Several accounts have this username.
    SharedUsername(String),
    /// The other player has this account or this name.
    OtherPlayer(String),
    Occupied(Cell),
    NothingToUndo,
    /// A result has been counted, and stands.
    GameOver,
    /// Going back from the main menu would lose wins that are not saved.
    UnsavedWins(Visitors),
    /// The action is not an answer to the prompt.
    Unexpected,
}

/// What the flow needs done with the stored accounts before it can go on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Find the accounts that match, on other computers too if there is none here.
    LogIn(Login),
    /// Find the accounts that match, on this computer.
    Find(Login),
    /// Add this account, unless its username or its address is taken.
    Register(Username, Email),
    /// Add a win to this account, if it still exists.
    RecordWin(Email),
    /// Find every account.
    List,
}

/// The accounts that a [`Request`] found, added or changed, or `None` if the store failed.
pub type Reply = Option<Vec<Account>>;
