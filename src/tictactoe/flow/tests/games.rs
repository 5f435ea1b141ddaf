//! Moves, results and the count of wins.

use super::*;

fn friends(accounts: &[&str]) -> Run {
    Run::at_board(accounts, Opponent::Human, None, First::Me)
}

fn results(events: Vec<Event>) -> Vec<Event> {
    events.into_iter().filter(Event::is_result).collect()
}

#[test]
fn whoever_starts_is_x_unless_player_1_chooses() {
    for (mark, first, starter) in [
        (None, First::Me, turn("Player 1", Mark::X)),
        (None, First::Them, turn("Player 2", Mark::X)),
        (Some(Mark::O), First::Me, turn("Player 1", Mark::O)),
        (Some(Mark::X), First::Them, turn("Player 2", Mark::O)),
    ] {
        let mut run = Run::at_board(&[], Opponent::Human, mark, first);
        run.answer(STARTER_WINS);
        assert_eq!(run.answer("1")[0], Event::Began { starter, tossed: false });
    }
}

#[test]
fn each_game_has_a_toss_of_its_own() {
    let mut run = Run::at_board(&[], Opponent::Human, None, First::Toss);
    let starters = (0..12).map(|_| {
        run.answer(STARTER_WINS);
        run.answer("1");
        wording::prompt(&run.prompt())
    });
    assert_eq!(starters.collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_row_alone_is_followed_by_its_column() {
    let mut run = friends(&[]);
    run.leads_to("1,3", &Prompt::Column(turn("Player 1", Mark::X), 2));
    assert_eq!(run.refuses("?"), Refusal::NotAColumn(Size::Three));
    assert_eq!(run.refuses("d"), Refusal::OffBoard(Size::Three));
    run.leads_to("B", &Prompt::Move(turn("Player 2", Mark::O)));
    assert_eq!(run.flow.view().unwrap().last_move, Some(cell("b3")));
    run.answer("3");
    assert_eq!(run.refuses("b"), Refusal::Occupied(cell("b3")));
    run.leads_to("", &Prompt::Move(turn("Player 2", Mark::O)));
    run.answer("3,c1");
    assert_eq!(run.flow.view().unwrap().last_move, Some(cell("c1")));
}

#[test]
fn a_missing_cell_is_refused() {
    let mut run = friends(&[]);
    for typed in ["0", "4", "a0", "d1", "99999"] {
        assert_eq!(run.refuses(typed), Refusal::OffBoard(Size::Three), "{typed}");
    }
    for typed in ["", "a", "ab", "1.5"] {
        assert_eq!(run.refuses(typed), Refusal::NotACell(Size::Three), "{typed}");
    }
}

#[test]
fn the_computer_moves_unasked_and_its_wins_are_counted() {
    let mut run = Run::at_board(&[], Opponent::Computer(Level::Unbeatable), None, First::Me);
    let events = run.answer("a1");
    assert!(matches!(events[..], [Event::Board(_), Event::ComputerPlayed(_), Event::Board(_)]));
    assert_eq!(run.flow.view().unwrap().last_move, Some(cell("b2")));
    assert_eq!(results(run.answer("b1,a2")), [Event::Won("Computer".to_owned())]);
    run.answer("2");
    assert_eq!(run.win_count(), ["Player 1: 0 wins (not saved)", "Computer: 1 win (not saved)"]);
    run.answer("1,human,,,,");
    run.answer(&format!("{STARTER_WINS},2"));
    assert_eq!(run.win_count().len(), 3);
    run.answer("4,");
    assert_eq!(run.win_count()[1], "Computer: 0 wins (not saved)");
}

#[test]
fn a_full_board_is_a_tie_and_counts_for_nobody() {
    let mut run = friends(&["Ada"]);
    assert_eq!(results(run.answer("a1,b2,c3,b1,b3,a3,c1,c2,a2")), [Event::Tied]);
    run.answer("2");
    assert_eq!(run.win_count(), ["Ada: 0 wins", "Player 2: 0 wins (not saved)"]);
}

#[test]
fn a_win_is_stored_and_published_and_the_count_takes_in_other_games() {
    let mut run = Run::at_board(&["Ada", "Bob"], Opponent::Human, None, First::Them);
    run.store.record_win(&email("Bob")).unwrap();
    let events = run.answer(STARTER_WINS);
    assert!(events.contains(&Event::WinningLine(["a1", "a2", "a3"].map(cell).into())));
    assert_eq!(results(events), [Event::Won("Bob".to_owned()), Event::Total(2)]);
    assert_eq!(run.flow.view().unwrap().sides[1].1.wins, 2);
    assert_eq!(run.calls.borrow().last(), Some(&"publish"));
    run.store.record_win(&email("Ada")).unwrap();
    run.answer("2");
    assert_eq!(run.win_count(), ["Ada: 1 win", "Bob: 2 wins"]);
    run.damage_store();
    assert!(matches!(run.answer("3")[..], [Event::StoreFailed(_)]));
}

#[test]
fn a_win_that_cannot_be_stored_is_not_announced() {
    let unrecorded = [Event::Unrecorded("Ada".to_owned())];
    let mut removed = friends(&["Ada"]);
    removed.store.remove(&email("Ada")).unwrap();
    assert_eq!(results(removed.answer(STARTER_WINS)), unrecorded);

    let mut from_options = friends(&["Ada"]);
    from_options.damage_store();
    assert_eq!(results(from_options.answer(STARTER_WINS)), unrecorded);
    assert_eq!(from_options.flow.prompt(), None);
    assert!(from_options.flow.finish().0.is_some());

    let mut from_menus = Run::new(&["Ada", "Bob"], false);
    from_menus.answer("1,ada@example.com,1,bob@example.com,1,,3,");
    from_menus.damage_store();
    let events = from_menus.answer(STARTER_WINS);
    assert!(matches!(events[..], [.., Event::Unrecorded(_), Event::StoreFailed(_)]));
    assert_eq!(from_menus.prompt(), Prompt::Menu(Menu::AfterGame));
}
