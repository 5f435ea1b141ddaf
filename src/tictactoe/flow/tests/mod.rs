//! The flow on its own. The tests play the store's part by replying to its requests.

use proptest::prelude::*;

use super::*;
use crate::rng::seeded;
use crate::testing::seeded_cases;
use crate::tictactoe::account::{Account, Login};
use crate::tictactoe::computer::Level;
use crate::tictactoe::input::{self, Typed};
use crate::tictactoe::rules::{Mark, Size};
use crate::tictactoe::testing::{account, cell, email, username};
use crate::tictactoe::wording;

mod accounts;
mod games;
mod undo;

/// The starter wins down column A of the small board.
const STARTER_WINS: &str = "a1,b1,a2,b2,a3";
const CASUAL: Opponent = Opponent::Computer(Level::Casual);

struct Run {
    flow: Flow,
    /// `None` is a store that fails.
    accounts: Option<Vec<Account>>,
}

impl Run {
    fn new(accounts: &[&str]) -> Self {
        Self::asking(Questions::Fixed, accounts)
    }

    fn asking(questions: Questions, accounts: &[&str]) -> Self {
        let flow = Flow::new(questions, wording::default_names(), seeded(Some(1)));
        Self { flow, accounts: Some(accounts.iter().map(|name| account(name)).collect()) }
    }

    /// At the small board, with these accounts seated.
    fn at_board(accounts: &[&str], opponent: Opponent, mark: Option<Mark>, first: First) -> Self {
        let mut run = Self::new(accounts);
        let setup = Setup { opponent, size: Size::Three, mark, first };
        run.flow.open_game(run.accounts.clone().unwrap(), setup);
        run.flow.take_events();
        run
    }

    fn stored(&mut self) -> &mut Vec<Account> {
        self.accounts.as_mut().unwrap()
    }

    fn act(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        self.flow.act(action)?;
        if let Some(request) = self.flow.request().cloned() {
            let reply = self.accounts.as_mut().map(|accounts| carry_out(request, accounts));
            self.flow.reply(reply)?;
        }
        Ok(self.flow.take_events())
    }

    /// `<` stands for going back.
    #[track_caller]
    fn submit(&mut self, typed: &str) -> Result<Vec<Event>, Refusal> {
        match input::parse(&self.prompt(), typed) {
            _ if typed == "<" => self.act(Action::Back),
            Ok(Typed::Action(action)) => self.act(action),
            other => panic!("{typed:?} is {other:?} at {:?}", self.prompt()),
        }
    }

    /// Gives answers that are separated by commas, and returns the events of the last.
    #[track_caller]
    fn answer(&mut self, answers: &str) -> Vec<Event> {
        answers.split(',').fold(Vec::new(), |_, typed| self.submit(typed).unwrap())
    }

    #[track_caller]
    fn refuses(&mut self, typed: &str) -> Refusal {
        let before = self.prompt();
        let refusal = self.submit(typed).unwrap_err();
        assert_eq!(self.prompt(), before);
        refusal
    }

    #[track_caller]
    fn leads_to(&mut self, answers: &str, prompt: &Prompt) {
        self.answer(answers);
        assert_eq!(self.prompt(), *prompt, "after {answers:?}");
    }

    #[track_caller]
    fn leads_to_menu(&mut self, answers: &str, menu: Menu) {
        self.leads_to(answers, &Prompt::Menu(menu));
    }

    fn prompt(&self) -> Prompt {
        self.flow.prompt().unwrap().clone()
    }

    /// The win count, from the main menu and back to it.
    fn win_count(&mut self) -> Vec<String> {
        let main_menu = self.prompt();
        self.answer("3");
        let lines = wording::notes(&self.prompt());
        self.leads_to("", &main_menu);
        lines
    }
}

fn carry_out(request: Request, accounts: &mut Vec<Account>) -> Vec<Account> {
    let matching = |login: &Login, accounts: &[Account]| -> Vec<Account> {
        accounts.iter().filter(|account| login.matches(account)).cloned().collect()
    };
    match request {
        Request::LogIn(login) | Request::Find(login) => matching(&login, accounts),
        Request::List => accounts.clone(),
        Request::Register(name, _) if accounts.iter().any(|old| old.username == name) => Vec::new(),
        Request::Register(username, email) => {
            accounts.push(Account { username, email, ..account("New") });
            accounts[accounts.len() - 1..].into()
        }
        Request::RecordWin(email) => {
            accounts.iter_mut().filter(|old| old.email == email).for_each(|old| old.wins_here += 1);
            matching(&Login::Email(email), accounts)
        }
    }
}

fn turn(name: &str, mark: Mark) -> Turn {
    Turn { name: name.to_owned(), mark, size: Size::Three }
}

#[test]
fn enter_alone_takes_a_guest_to_a_casual_game_on_the_small_board() {
    let mut run = Run::new(&[]);
    run.leads_to_menu("", Menu::Main(Visitors::Guests));
    run.leads_to_menu("", Menu::Opponent(CASUAL));
    run.leads_to_menu("", Menu::Board(Size::Three));
    run.leads_to_menu("", Menu::Mark(None));
    run.leads_to("", &Prompt::Name(Seat::One, "Player 1".to_owned()));
    assert!(run.flow.view().is_none());
    assert!(matches!(
        run.answer("")[0],
        Event::Began { starter: Turn { mark: Mark::X, .. }, tossed: true }
    ));
    assert_eq!(run.flow.view().unwrap().sides.map(|(_, side)| side.name), ["Player 1", "Computer"]);
}

#[test]
fn two_guests_reach_either_board_in_two_answers() {
    for (answer, size) in [("", Size::Three), ("2", Size::Five)] {
        let mut run = Run::new(&[]);
        run.leads_to_menu("4,<", Menu::Start);
        run.leads_to_menu("4", Menu::GuestBoard);
        run.answer(answer);
        let view = run.flow.view().unwrap();
        assert_eq!((view.opponent, view.board.size()), (Opponent::Human, size));
        assert_eq!(view.sides.map(|(_, side)| side.name), ["Player 1", "Player 2"]);
    }
}

#[test]
fn guests_are_named_and_no_two_alike() {
    let mut run = Run::new(&[]);
    run.leads_to(",1,1,2,2,Jo Ann", &Prompt::Name(Seat::Two, "Player 2".to_owned()));
    assert_eq!(run.refuses("JO ANN"), Refusal::OtherPlayer("JO ANN".to_owned()));
    run.answer("Max");
    let view = run.flow.view().unwrap();
    assert_eq!(view.board.size(), Size::Five);
    let sides = view.sides.map(|(mark, side)| turn(&side.name, mark));
    assert_eq!(sides, [turn("Jo Ann", Mark::O), turn("Max", Mark::X)]);
}

#[test]
fn the_full_screen_remembers_the_last_game_and_line_mode_does_not() {
    let first_game = ",1,1,5,o,Jo,Max,<,4,y,1";
    let mut screen = Run::asking(Questions::Remembered, &[]);
    screen.leads_to_menu(first_game, Menu::Opponent(Opponent::Human));
    screen.leads_to_menu("", Menu::Board(Size::Five));
    screen.leads_to_menu("", Menu::Mark(Some(Mark::O)));
    assert!(matches!(screen.answer("")[0], Event::Began { .. }));
    screen.leads_to_menu("<,4,y,4,,1", Menu::Opponent(CASUAL));

    let mut lines = Run::new(&[]);
    lines.leads_to_menu(first_game, Menu::Opponent(CASUAL));
    lines.leads_to_menu("", Menu::Board(Size::Three));
    lines.leads_to(",", &Prompt::Name(Seat::One, "Jo".to_owned()));
}

#[test]
fn back_retraces_the_questions_but_loses_no_wins() {
    let mut run = Run::new(&[]);
    run.answer(",1,1,3,x");
    for menu in [
        Menu::Mark(Some(Mark::X)),
        Menu::Board(Size::Three),
        Menu::Opponent(Opponent::Human),
        Menu::Main(Visitors::Guests),
        Menu::Start,
        Menu::Start,
    ] {
        run.leads_to_menu("<", menu);
    }
    run.leads_to_menu(&format!(",1,1,,,,,{STARTER_WINS},<"), Menu::Main(Visitors::Guests));
    assert_eq!(run.refuses("<"), Refusal::UnsavedWins(Visitors::Guests));
    assert_eq!((run.answer("4"), run.prompt()), (vec![], Prompt::Menu(Menu::Start)));
}

#[test]
fn help_and_quitting_work_at_every_prompt() {
    let path = format!("2,Bob,y,bob@example.com,y,1,Cy,3,3,3,,1,1,,,,1,,<,5,n,{STARTER_WINS},2");
    let answers: Vec<&str> = path.split(',').collect();
    for (length, word) in (1..=answers.len()).zip(["stop", "QUIT"].into_iter().cycle()) {
        let mut run = Run::new(&[]);
        run.answer(&answers[..length].join(","));
        let before = run.prompt();
        run.leads_to("help,?", &Prompt::Instructions(before.clone().into()));
        run.leads_to("", &before);
        run.answer(word);
        assert_eq!(run.flow.prompt(), None);
    }
}

#[test]
fn an_action_that_does_not_fit_is_refused() {
    let mut run = Run::at_board(&[], Opponent::Human, None, First::Me);
    for action in
        [Action::Choose(Choice::Leave(Visitors::Guests)), Action::Row(3), Action::Play(cell("d1"))]
    {
        assert_eq!(run.act(action), Err(Refusal::Unexpected));
    }
    assert_eq!(run.flow.reply(None), Err(Refusal::Unexpected));
    assert_eq!(Run::new(&[]).act(Action::Choose(Choice::PlayAgain)), Err(Refusal::Unexpected));
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn a_refusal_changes_nothing_and_everything_has_words(
        answers in prop::collection::vec("|1|2|<|[1-6]|[a-d][1-3]|[a-f]|y|undo|.{1,3}", 150)
    ) {
        let mut run = Run::asking(Questions::Remembered, &["a1", "b2"]);
        for typed in &answers {
            let Some(before) = run.flow.prompt().cloned() else { break };
            let board = run.flow.view().map(|view| view.board);
            prop_assert!(!wording::question(&before).is_empty());
            let notice = match input::parse(&before, typed.trim()) {
                Err(bad) if typed != "<" => Some(wording::bad_input(&bad, typed)),
                _ => run.submit(typed.trim()).err().as_ref().map(wording::refusal),
            };
            if let Some(notice) = notice {
                prop_assert!(notice.text.ends_with('.'));
                prop_assert_eq!((run.prompt(), run.flow.view().map(|view| view.board)), (before, board));
            }
        }
    }
}
