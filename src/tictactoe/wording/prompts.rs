//! The words for menus, questions and pages.

use crate::i18n::msg;
use crate::tictactoe::computer::Level;
use crate::tictactoe::flow::{
    Choice, DefaultNames, Menu, Opponent, Prompt, Seat, Tally, Turn, Visitors,
};
use crate::tictactoe::rules::Mark;

pub fn default_names() -> DefaultNames {
    DefaultNames {
        guests: [1, 2].map(|number| msg!("tictactoe-guest", number = number)),
        computer: msg!("tictactoe-computer"),
    }
}

/// The line above a question. A move has none.
pub fn heading(prompt: &Prompt) -> Option<String> {
    Some(match prompt {
        Prompt::Menu(Menu::Start) => msg!("tictactoe-menu-start"),
        Prompt::Menu(Menu::SecondPlayer) => msg!("tictactoe-menu-second"),
        Prompt::Menu(Menu::UnknownAccount(_)) => msg!("tictactoe-menu-unknown"),
        Prompt::Menu(Menu::Main(_)) => msg!("tictactoe-menu-main"),
        Prompt::Menu(Menu::Opponent(_)) => msg!("tictactoe-menu-opponent"),
        Prompt::Menu(Menu::Level(_)) => msg!("tictactoe-menu-level"),
        Prompt::Menu(Menu::Board(_) | Menu::GuestBoard) => msg!("tictactoe-menu-board"),
        Prompt::Menu(Menu::Mark(_)) => msg!("tictactoe-menu-mark"),
        Prompt::Menu(Menu::DuringGame) => msg!("tictactoe-menu-game"),
        Prompt::Menu(Menu::AfterGame(_)) => msg!("tictactoe-menu-after"),
        Prompt::LogIn(seat) => msg!("tictactoe-title-log-in", number = seat.number()),
        Prompt::Username(seat) | Prompt::Email(seat, _) => {
            msg!("tictactoe-title-register", number = seat.number())
        }
        Prompt::ConfirmUsername(_, name) => msg!("tictactoe-title-username", name = name.as_str()),
        Prompt::ConfirmEmail(_, _, email) => msg!("tictactoe-title-email", email = email.as_str()),
        Prompt::ConfirmLeave(_) => msg!("tictactoe-title-leave"),
        Prompt::Instructions(_) => msg!("tictactoe-title-instructions"),
        Prompt::WinCount(_) => msg!("tictactoe-title-win-count"),
        Prompt::Name(seat, _) => msg!("tictactoe-title-name", number = seat.number()),
        Prompt::Move(_) | Prompt::Column(..) => return None,
    })
}

/// The lines under a heading.
pub fn notes(prompt: &Prompt) -> Vec<String> {
    match prompt {
        Prompt::LogIn(_) => vec![msg!("tictactoe-note-log-in")],
        Prompt::Email(..) => vec![msg!("tictactoe-note-email")],
        Prompt::Username(_) => vec![msg!("tictactoe-note-username")],
        Prompt::Name(_, name) => vec![msg!("tictactoe-note-name", name = name.as_str())],
        Prompt::WinCount(tallies) => tallies.iter().map(tally).collect(),
        _ => Vec::new(),
    }
}

/// The paragraphs of the instructions that hold in every mode, each on one line.
pub fn instructions() -> Vec<String> {
    let text = msg!("tictactoe-instructions");
    text.split("\n\n").map(|paragraph| paragraph.replace('\n', " ")).collect()
}

fn tally(Tally { name, wins, stored }: &Tally) -> String {
    if *stored {
        msg!("tictactoe-tally", name = name.as_str(), count = *wins)
    } else {
        msg!("tictactoe-tally-unsaved", name = name.as_str(), count = *wins)
    }
}

pub fn question(prompt: &Prompt) -> String {
    match prompt {
        Prompt::Menu(menu) => {
            let last = menu.choices().len();
            match menu.default_index() {
                Some(index) => msg!("tictactoe-ask-choice-or", last = last, usual = index + 1),
                None => msg!("tictactoe-ask-choice", last = last),
            }
        }
        Prompt::LogIn(_) => msg!("tictactoe-ask-log-in"),
        Prompt::Email(..) => msg!("tictactoe-ask-email"),
        Prompt::Username(_) => msg!("tictactoe-ask-username"),
        Prompt::ConfirmUsername(..) | Prompt::ConfirmEmail(..) => msg!("tictactoe-ask-confirm"),
        Prompt::ConfirmLeave(_) => msg!("tictactoe-ask-leave"),
        Prompt::Instructions(_) | Prompt::WinCount(_) => msg!("tictactoe-ask-enter"),
        Prompt::Name(..) => msg!("tictactoe-ask-name"),
        Prompt::Move(Turn { name, mark, .. }) => {
            msg!("tictactoe-ask-move", name = name.as_str(), mark = mark.letter())
        }
        Prompt::Column(_, row) => msg!("tictactoe-ask-column", row = row + 1),
    }
}

pub fn choice(choice: Choice) -> String {
    match choice {
        Choice::LogIn(_) => msg!("tictactoe-choice-log-in"),
        Choice::TryAgain(_) => msg!("tictactoe-choice-try-again"),
        Choice::Register(_) => msg!("tictactoe-choice-register"),
        Choice::Back(_) => msg!("tictactoe-choice-back"),
        Choice::PlayNow => msg!("tictactoe-choice-play-now"),
        Choice::Guest(Seat::One) => msg!("tictactoe-choice-play-as-guest"),
        Choice::Guest(Seat::Two) => msg!("tictactoe-choice-guest"),
        Choice::TwoGuests => msg!("tictactoe-choice-two-guests"),
        Choice::NoSecondPlayer => msg!("tictactoe-choice-computer"),
        Choice::StartGame => msg!("tictactoe-choice-start"),
        Choice::Instructions => msg!("tictactoe-choice-instructions"),
        Choice::WinCount => msg!("tictactoe-choice-win-count"),
        Choice::Opponent(Opponent::Human) => msg!("tictactoe-choice-human"),
        Choice::Opponent(Opponent::Computer(Level::Random)) => msg!("tictactoe-choice-random"),
        Choice::Opponent(Opponent::Computer(Level::Casual)) => msg!("tictactoe-choice-casual"),
        Choice::Opponent(Opponent::Computer(Level::Unbeatable)) => {
            msg!("tictactoe-choice-unbeatable")
        }
        Choice::Board(size) => msg!("tictactoe-choice-board", side = size.side(), run = size.run()),
        Choice::Mark(Some(mark)) => mark.letter().into(),
        Choice::Mark(None) => msg!("tictactoe-choice-any-mark", mark = Mark::X.letter()),
        Choice::Resume => msg!("tictactoe-choice-resume"),
        Choice::NewGame => msg!("tictactoe-choice-new-game"),
        Choice::Help => msg!("tictactoe-choice-help"),
        Choice::PlayAgain => msg!("tictactoe-choice-again"),
        Choice::MainMenu => msg!("tictactoe-menu-main"),
        Choice::Leave(Visitors::Guests) => msg!("tictactoe-choice-start-menu"),
        Choice::Leave(Visitors::LoggedIn) => msg!("tictactoe-choice-log-out"),
        Choice::Quit => msg!("tictactoe-choice-quit"),
    }
}
