//! Making accounts and logging in.

use super::*;

fn logged_in(name: &str) -> Event {
    Event::LoggedIn(name.to_owned())
}

#[test]
fn each_part_of_a_new_account_is_confirmed_before_it_is_saved() {
    let mut run = Run::new(&[]);
    run.leads_to("2,Eda,n", &Prompt::Username(Seat::One));
    run.leads_to("Ada,y,eda@example.com,n", &Prompt::Email(Seat::One, username("Ada")));
    run.answer("ada@example.com");
    assert!(run.stored().is_empty());
    assert_eq!(run.answer("Y"), [Event::Registered("Ada".to_owned()), logged_in("Ada")]);
    run.leads_to_menu("2,Bob,y,bob@example.com,y", Menu::Main(Visitors::LoggedIn));
    assert_eq!(run.win_count(), ["Ada: 0 wins", "Bob: 0 wins"]);
}

#[test]
fn what_is_taken_is_refused() {
    let mut run = Run::new(&["Ada"]);
    run.answer("2");
    assert_eq!(run.refuses("ADA"), Refusal::UsernameTaken(username("ADA")));
    run.answer("Bob,y");
    assert_eq!(run.refuses("ADA@example.com"), Refusal::EmailTaken(email("Ada")));
    run.answer("bob@example.com");
    run.stored().push(account("Bob"));
    assert_eq!(run.answer("y"), [Event::JustTaken]);
    assert_eq!(run.prompt(), Prompt::Username(Seat::One));
}

#[test]
fn enter_goes_back_to_the_menu_of_the_seat() {
    let mut run = Run::new(&["Ada"]);
    for (log_in, menu) in [("1,", Menu::Start), ("1,ada@example.com", Menu::SecondPlayer)] {
        for answers in [log_in, "1,", "2,", "2,Bob,y,", "1,bob@example.com,3", "1,bob,<"] {
            run.leads_to_menu(answers, menu);
        }
    }
    assert_eq!(run.answer("<"), [Event::LoggedOut]);
}

#[test]
fn two_accounts_play_each_other_on_the_large_board_but_one_cannot_take_both_seats() {
    let mut run = Run::new(&["Ada", "Bob"]);
    assert_eq!(run.answer("1,ADA@example.com"), [logged_in("Ada")]);
    run.leads_to("1", &Prompt::LogIn(Seat::Two));
    for same in ["ada@example.com", "ada"] {
        assert_eq!(run.refuses(same), Refusal::OtherPlayer(same.to_owned()));
    }
    assert_eq!(run.answer("BOB"), [logged_in("Bob")]);
    run.leads_to_menu("1", Menu::Opponent(Opponent::Human));
    run.leads_to_menu("", Menu::Board(Size::Five));
    assert!(matches!(run.answer(",")[0], Event::Began { .. }));
}

#[test]
fn a_username_that_two_accounts_have_logs_in_neither() {
    let mut run = Run::new(&["Ada"]);
    run.stored().push(Account { email: email("other"), ..account("Ada") });
    run.answer("1");
    assert_eq!(run.refuses("Ada"), Refusal::SharedUsername("Ada".to_owned()));
    assert_eq!(run.answer("other@example.com"), [logged_in("Ada")]);
}

#[test]
fn player_2_may_be_a_guest_or_the_computer() {
    for (choice, second) in [("3", "Player 2"), ("4", "Computer"), ("", "Computer")] {
        let mut run = Run::new(&["Ada"]);
        run.answer(&format!("1,ada@example.com,{choice}"));
        assert_eq!(run.win_count(), ["Ada: 0 wins", &format!("{second}: 0 wins (not saved)")]);
        run.leads_to_menu("1", Menu::Opponent(CASUAL));
    }
}

#[test]
fn the_full_screen_does_not_ask_who_the_opponent_is_after_being_told() {
    for (second, next, opponent) in [
        ("1,Bob", Menu::Board(Size::Five), Opponent::Human),
        ("3", Menu::Board(Size::Three), Opponent::Human),
        ("4", Menu::Level(CASUAL), CASUAL),
    ] {
        let mut run = Run::asking(Questions::Remembered, &["Ada", "Bob"]);
        run.leads_to_menu(&format!("1,Ada,{second},1"), next);
        for _ in 0..3 {
            if run.flow.view().is_none() {
                run.answer("");
            }
        }
        assert_eq!(run.flow.view().unwrap().opponent, opponent);
    }
}

#[test]
fn an_unknown_account_offers_another_try_or_a_new_one() {
    let mut run = Run::new(&[]);
    assert_eq!(run.answer("1,cy@example.com"), [Event::NoSuchAccount(Login::Email(email("Cy")))]);
    run.leads_to("", &Prompt::LogIn(Seat::One));
    run.leads_to("cy,2", &Prompt::Username(Seat::One));
}

#[test]
fn a_store_that_fails_at_any_step_leaves_guest_play() {
    for (before, last) in [
        ("1", "ada@example.com"),
        ("2", "Ada"),
        ("2,Ada,y", "ada@example.com"),
        ("2,Ada,y,ada@example.com", "y"),
    ] {
        let mut run = Run::new(&[]);
        run.answer(before);
        run.accounts = None;
        run.leads_to_menu(last, Menu::Start);
    }
}
