//! Reading what was typed at a prompt. Line mode and the full screen's field share this.

use super::account::Login;
use super::computer::Level;
use super::flow::{Action, Choice, Menu, Opponent, Prompt};
use super::names::{BadEmail, Email, Username};
use super::rules::{Mark, Size};
use crate::cell::{BadCell, Cell};
use crate::player_name::{BadName, GuestName};
use crate::terminal::{Command, parse_yes_or_no};

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    Action(Action),
    /// To show the position again, which is the front end's own job.
    Board,
}

/// Why a line is not an answer to its prompt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadInput {
    /// Enter alone, where a move is needed.
    NoMove,
    /// Enter alone, after a game.
    NoChoice,
    NotAChoice {
        choices: usize,
    },
    NotYesOrNo,
    NotALogin,
    Username(BadName),
    GuestName(BadName),
    Email(BadEmail),
    NotACell(Size),
    NotAColumn(Size),
    OffBoard(Size),
}

/// Reads a trimmed line.
pub fn parse(prompt: &Prompt, typed: &str) -> Result<Typed, BadInput> {
    let at_board =
        matches!(prompt, Prompt::Move(_) | Prompt::Column(..) | Prompt::Menu(Menu::AfterGame(_)));
    Ok(Typed::Action(match Command::parse(typed) {
        Some(Command::Quit) => Action::Quit,
        Some(Command::Help) => Action::Help,
        Some(Command::Board) if at_board => return Ok(Typed::Board),
        Some(Command::Undo) if at_board => Action::Undo,
        _ if typed.is_empty() => enter_alone(prompt)?,
        _ => parse_answer(prompt, typed)?,
    }))
}

/// Reads a username, or an address if there is an `@`.
pub fn parse_login(typed: &str) -> Result<Login, BadInput> {
    if typed.contains('@') {
        Email::parse(typed).map(Login::Email).map_err(BadInput::Email)
    } else {
        Username::parse(typed).map(Login::Username).map_err(|_| BadInput::NotALogin)
    }
}

fn enter_alone(prompt: &Prompt) -> Result<Action, BadInput> {
    match prompt {
        Prompt::Menu(menu) => menu.default_choice().map(Action::Choose).ok_or(BadInput::NoChoice),
        Prompt::Move(_) => Err(BadInput::NoMove),
        Prompt::ConfirmUsername(..) | Prompt::ConfirmEmail(..) => Err(BadInput::NotYesOrNo),
        Prompt::Name(..) => Ok(Action::Name(None)),
        _ => Ok(Action::Back),
    }
}

fn parse_answer(prompt: &Prompt, typed: &str) -> Result<Action, BadInput> {
    Ok(match prompt {
        Prompt::Menu(menu) => Action::Choose(parse_choice(*menu, typed)?),
        Prompt::LogIn(_) => Action::LogIn(parse_login(typed)?),
        Prompt::Username(_) => {
            Action::Username(Username::parse(typed).map_err(BadInput::Username)?)
        }
        Prompt::Email(..) => Action::Email(Email::parse(typed).map_err(BadInput::Email)?),
        Prompt::ConfirmUsername(..) | Prompt::ConfirmEmail(..) | Prompt::ConfirmLeave(_) => {
            Action::Confirm(parse_yes_or_no(typed).ok_or(BadInput::NotYesOrNo)?)
        }
        Prompt::Instructions(_) | Prompt::WinCount(_) => Action::Back,
        Prompt::Name(..) => {
            Action::Name(Some(GuestName::parse(typed).map_err(BadInput::GuestName)?))
        }
        Prompt::Move(turn) => parse_move(typed, None, turn.size)?,
        Prompt::Column(turn, row) => parse_move(typed, Some(*row), turn.size)?,
    })
}

/// Reads a choice's number, or the word that the command line has for it.
fn parse_choice(menu: Menu, typed: &str) -> Result<Choice, BadInput> {
    // The other games end with "Play again? (y/n)", so its answers work here too.
    if let (Menu::AfterGame(_), Some(again)) = (menu, parse_yes_or_no(typed)) {
        return Ok(if again { Choice::PlayAgain } else { Choice::Quit });
    }
    let choices = menu.choices();
    let is_named = |(number, choice): &(usize, &Choice)| {
        typed == number.to_string()
            || words_for(**choice).iter().any(|word| typed.eq_ignore_ascii_case(word))
    };
    let chosen = (1..).zip(&choices).find(is_named).map(|(_, choice)| *choice);
    chosen.ok_or(BadInput::NotAChoice { choices: choices.len() })
}

fn words_for(choice: Choice) -> &'static [&'static str] {
    match choice {
        Choice::Opponent(Opponent::Human) => &["human"],
        Choice::Opponent(Opponent::Computer(Level::Random)) => &["random", "easy"],
        Choice::Opponent(Opponent::Computer(Level::Casual)) => &["casual", "medium"],
        Choice::Opponent(Opponent::Computer(Level::Unbeatable)) => &["unbeatable", "hard"],
        Choice::Board(Size::Three) => &["3", "3x3"],
        Choice::Board(Size::Five) => &["5", "5x5"],
        Choice::Mark(Some(Mark::X)) => &["x"],
        Choice::Mark(Some(Mark::O)) => &["o"],
        _ => &[],
    }
}

/// Reads a move. After a `row` alone its column will do, but so will any other move.
fn parse_move(typed: &str, row: Option<u8>, size: Size) -> Result<Action, BadInput> {
    let cell = |text: &str| Cell::parse(text, size.side());
    let action = match row {
        _ if typed.bytes().all(|byte| byte.is_ascii_digit()) => {
            cell(&format!("A{typed}")).map(|cell| Action::Row(cell.row))
        }
        Some(row) if typed.len() == 1 => cell(&format!("{typed}{}", row + 1)).map(Action::Play),
        _ => cell(typed).map(Action::Play),
    };
    action.map_err(|bad| match (bad, row) {
        (BadCell::OffBoard, _) => BadInput::OffBoard(size),
        (BadCell::Malformed, None) => BadInput::NotACell(size),
        (BadCell::Malformed, Some(_)) => BadInput::NotAColumn(size),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tictactoe::flow::{Seat, Turn, Visitors};
    use crate::tictactoe::testing::{cell, email, username};

    fn turn() -> Turn {
        Turn { name: "Ada".to_owned(), mark: Mark::X, size: Size::Three }
    }

    #[test]
    fn a_choice_is_its_number_or_its_word() {
        let opponents = Menu::Opponent(Opponent::Human);
        for (menu, words) in [
            (opponents, "human random casual UNBEATABLE"),
            (opponents, "1 easy medium hard"),
            (Menu::Board(Size::Three), "3 5"),
            (Menu::Board(Size::Three), "3x3 5X5"),
            (Menu::Mark(None), "x O 3"),
            (Menu::AfterGame(Visitors::Guests), "1 2 3 4"),
            (Menu::AfterGame(Visitors::Guests), "y 2 3 n"),
        ] {
            let chosen = words.split(' ').map(|word| parse_choice(menu, word).unwrap());
            assert_eq!(chosen.collect::<Vec<_>>(), menu.choices());
        }
        for typed in ["0", "5", "x", "xyzzy", "1 2"] {
            assert_eq!(
                parse_choice(Menu::AfterGame(Visitors::Guests), typed),
                Err(BadInput::NotAChoice { choices: 4 })
            );
        }
        assert_eq!(
            parse(&Prompt::Menu(Menu::AfterGame(Visitors::Guests)), ""),
            Err(BadInput::NoChoice)
        );
    }

    #[test]
    fn a_row_alone_is_followed_by_its_column_or_taken_back() {
        let (whole, column) = (Prompt::Move(turn()), Prompt::Column(turn(), 2));
        for (prompt, typed, action) in [
            (&whole, "3", Action::Row(2)),
            (&column, "1", Action::Row(0)),
            (&column, "B", Action::Play(cell("b3"))),
            (&column, "c1", Action::Play(cell("c1"))),
            (&column, "", Action::Back),
        ] {
            assert_eq!(parse(prompt, typed), Ok(Typed::Action(action)), "{typed}");
        }
        assert_eq!(parse(&column, "!"), Err(BadInput::NotAColumn(Size::Three)));
        assert_eq!(parse(&column, "d"), Err(BadInput::OffBoard(Size::Three)));
    }

    #[test]
    fn a_missing_cell_is_refused() {
        let prompt = Prompt::Move(turn());
        for typed in ["0", "4", "a0", "d1", "a11", "99999"] {
            assert_eq!(parse(&prompt, typed), Err(BadInput::OffBoard(Size::Three)), "{typed}");
        }
        for typed in ["a", "ab", "1.5"] {
            assert_eq!(parse(&prompt, typed), Err(BadInput::NotACell(Size::Three)), "{typed}");
        }
        assert_eq!(parse(&prompt, ""), Err(BadInput::NoMove));
    }

    #[test]
    fn a_login_is_a_username_or_an_address() {
        assert_eq!(parse_login("Ada"), Ok(Login::Username(username("Ada"))));
        assert_eq!(parse_login("ada@example.com"), Ok(Login::Email(email("Ada"))));
        assert_eq!(parse_login("ada@example"), Err(BadInput::Email(BadEmail::NoDot)));
        assert_eq!(parse_login("ada.example.com"), Err(BadInput::NotALogin));
    }

    #[test]
    fn board_and_undo_are_commands_only_at_a_board() {
        assert_eq!(parse(&Prompt::Move(turn()), "Undo"), Ok(Typed::Action(Action::Undo)));
        let named = Typed::Action(Action::Username(username("Undo")));
        assert_eq!(parse(&Prompt::Username(Seat::One), "Undo"), Ok(named));
        assert_eq!(parse(&Prompt::Move(turn()), "Board"), Ok(Typed::Board));
        let named = Typed::Action(Action::Username(username("Board")));
        assert_eq!(parse(&Prompt::Username(Seat::One), "Board"), Ok(named));
    }
}
