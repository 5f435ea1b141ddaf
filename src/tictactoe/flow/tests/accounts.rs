//! Making accounts and logging in.

use super::*;

fn greeted(name: &str) -> Event {
    Event::Greeted(name.to_owned())
}

#[test]
fn each_part_of_a_new_account_is_confirmed_before_it_is_saved() {
    let mut run = Run::new(&[], false);
    run.leads_to("2,Eda,n", &Prompt::Username(Seat::One));
    run.answer("Ada");
    assert_eq!(run.refuses("yes please"), Refusal::NotYesOrNo);
    run.leads_to("y,eda@example.com,n", &Prompt::Email(Seat::One, username("Ada")));
    run.answer("ada@example.com");
    assert_eq!(run.store.accounts(), Ok(Vec::new()));
    assert_eq!(run.answer("Y"), [Event::Registered("Ada".to_owned()), greeted("Ada")]);
    assert_eq!(*run.calls.borrow(), ["publish", "refresh"]);
    run.leads_to_menu("2,Bob,y,bob@example.com,y", Menu::Main);
    assert_eq!(run.win_count(), ["Ada: 0 wins", "Bob: 0 wins"]);
}

#[test]
fn what_is_invalid_or_taken_is_refused() {
    let mut run = Run::new(&["Ada"], false);
    run.answer("2");
    assert!(matches!(run.refuses("A"), Refusal::BadUsername(_)));
    assert_eq!(run.refuses("ADA"), Refusal::Taken(Taken::Username));
    run.answer("Bob,y");
    assert!(matches!(run.refuses("bob"), Refusal::BadEmail(_)));
    assert_eq!(run.refuses("ADA@example.com"), Refusal::Taken(Taken::Email));
    run.answer("bob@example.com");
    run.store.add(&username("bob"), &email("other")).unwrap().unwrap();
    assert_eq!(run.answer("y"), [Event::JustTaken]);
    assert_eq!(run.prompt(), Prompt::Username(Seat::One));
}

#[test]
fn enter_goes_back_to_the_menu_of_the_seat() {
    let mut run = Run::new(&["Ada"], false);
    for (log_in, menu) in [("1,", Menu::Start), ("1,ada@example.com", Menu::SecondPlayer)] {
        for answers in [log_in, "1,", "2,", "2,Bob,y,", "1,bob@example.com,3"] {
            run.leads_to_menu(answers, menu);
        }
    }
}

#[test]
fn two_accounts_play_each_other_on_the_large_board_but_one_cannot_take_both_seats() {
    let mut run = Run::new(&["Ada", "Bob"], false);
    assert_eq!(run.answer("1,ADA@example.com"), [greeted("Ada")]);
    run.leads_to("1", &Prompt::LogIn(Seat::Two));
    assert_eq!(run.refuses("ada@example.com"), Refusal::OtherPlayer);
    assert_eq!(run.answer("bob@example.com"), [greeted("Bob")]);
    run.leads_to_menu("1", Menu::Opponent(Opponent::Human));
    run.leads_to_menu("", Menu::Board(Size::Five));
    assert!(matches!(run.answer(",")[0], Event::Began { .. }));
}

#[test]
fn player_2_may_be_a_guest_or_the_computer() {
    for (choice, second) in [("3", "Player 2"), ("4", "Computer"), ("", "Computer")] {
        let mut run = Run::new(&["Ada"], false);
        run.answer(&format!("1,ada@example.com,{choice}"));
        assert_eq!(run.win_count(), ["Ada: 0 wins", &format!("{second}: 0 wins (not saved)")]);
        run.leads_to_menu("1", Menu::Opponent(Opponent::Computer(Level::Casual)));
    }
}

#[test]
fn an_unknown_address_offers_another_try_or_a_new_account() {
    let mut run = Run::new(&[], false);
    assert_eq!(run.answer("1,cy@example.com"), [Event::NoSuchAccount(email("Cy"))]);
    run.leads_to("", &Prompt::LogIn(Seat::One));
    run.leads_to("cy@example.com,2", &Prompt::Username(Seat::One));
}

#[test]
fn only_an_unknown_address_waits_for_the_sheet() {
    let mut run = Run::new(&[], true);
    run.leads_to("1,cy@example.com", &Prompt::Sheet(Seat::One, email("Cy")));
    assert_eq!(run.flow.wait_for_sheet(), [greeted("Cy")]);
    run.answer("1,di@example.com");
    let unknown = [Event::NoSuchAccount(email("Di")), Event::SheetFailed(SheetError::TimedOut)];
    assert_eq!(run.flow.wait_for_sheet(), unknown);
    run.leads_to_menu("3,4,4,1,cy@example.com", Menu::SecondPlayer);
}

#[test]
fn a_store_that_fails_at_any_step_leaves_guest_play() {
    for (before, last) in [
        ("1", "ada@example.com"),
        ("2", "Ada"),
        ("2,Ada,y", "ada@example.com"),
        ("2,Ada,y,ada@example.com", "y"),
    ] {
        let mut run = Run::new(&[], false);
        run.answer(before);
        run.damage_store();
        assert!(matches!(run.answer(last)[..], [Event::StoreFailed(_)]), "{before}");
        assert_eq!(run.prompt(), Prompt::Menu(Menu::Start));
        assert!(matches!(run.flow.open_menus()[..], [Event::StoreFailed(_)]));
    }
}
