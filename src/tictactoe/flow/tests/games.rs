//! Moves, results and the count of wins.

use std::collections::BTreeSet;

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
        wording::question(&run.prompt())
    });
    assert_eq!(starters.collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_row_alone_is_followed_by_its_column() {
    let mut run = friends(&[]);
    run.leads_to("1,3", &Prompt::Column(turn("Player 1", Mark::X), 2));
    run.leads_to("B", &Prompt::Move(turn("Player 2", Mark::O)));
    assert_eq!(run.flow.view().unwrap().last_move, Some(cell("b3")));
    run.answer("3");
    assert_eq!(run.refuses("b"), Refusal::Occupied(cell("b3")));
    run.leads_to("", &Prompt::Move(turn("Player 2", Mark::O)));
}

#[test]
fn the_menu_of_a_game_returns_to_it() {
    let mut run = friends(&[]);
    run.answer("a1");
    for answers in ["<,", "<,<", "<,3,", "<,2,n", "<,5,<"] {
        run.leads_to(answers, &Prompt::Move(turn("Player 2", Mark::O)));
    }
}

#[test]
fn the_computer_moves_unasked_and_its_wins_are_counted() {
    let mut run = Run::at_board(&[], Opponent::Computer(Level::Unbeatable), None, First::Me);
    let events = run.answer("a1");
    assert!(matches!(events[1..], [Event::Board(_), Event::ComputerPlayed(_), Event::Board(_)]));
    assert_eq!(run.flow.view().unwrap().last_move, Some(cell("b2")));
    assert_eq!(results(run.answer("b1,a2")), [Event::Won("Computer".to_owned())]);
    run.answer("2");
    assert_eq!(run.win_count(), ["Player 1: 0 wins (not saved)", "Computer: 1 win (not saved)"]);
    run.answer(&format!("1,human,,,,,{STARTER_WINS},2"));
    assert_eq!(run.win_count().len(), 3);
    run.answer("4,");
    assert_eq!(run.win_count()[1], "Computer: 0 wins (not saved)");
}

#[test]
fn a_full_board_is_a_tie_and_counts_for_nobody() {
    let mut run = friends(&["Ada"]);
    let events = run.answer("a1,b2,c3,b1,b3,a3,c1,c2,a2");
    assert!(matches!(events[..], [.., Event::Tied, Event::Summary { moves: 9, .. }]));
    run.answer("2");
    assert_eq!(run.win_count(), ["Ada: 0 wins", "Player 2: 0 wins (not saved)"]);
}

#[test]
fn a_win_is_announced_only_after_the_store_has_replied() {
    let mut run = friends(&["Ada"]);
    run.answer("a1,b1,a2,b2");
    run.flow.act(Action::Play(cell("a3"))).unwrap();
    assert_eq!(run.flow.request(), Some(&Request::RecordWin(email("Ada"))));
    assert_eq!(results(run.flow.take_events()), []);
    assert_eq!(run.flow.act(Action::Back), Err(Refusal::Unexpected));
    run.flow.reply(Some(vec![Account { wins_here: 4, ..account("Ada") }])).unwrap();
    assert_eq!(results(run.flow.take_events()), [Event::Won("Ada".to_owned()), Event::Total(4)]);
}

#[test]
fn the_count_takes_in_other_games() {
    let mut run = Run::at_board(&["Ada", "Bob"], Opponent::Human, None, First::Them);
    run.stored()[1].wins_elsewhere = 1;
    let events = run.answer(STARTER_WINS);
    assert!(events.contains(&Event::WinningLine(["a1", "a2", "a3"].map(cell).into())));
    assert_eq!(results(events), [Event::Won("Bob".to_owned()), Event::Total(2)]);
    assert_eq!(run.flow.view().unwrap().sides[1].1.wins, 2);
    run.stored()[0].wins_here = 1;
    run.answer("2");
    assert_eq!(run.win_count(), ["Ada: 1 win", "Bob: 2 wins"]);
    run.accounts = None;
    assert_eq!(run.win_count(), ["Ada: 1 win", "Bob: 2 wins"]);
}

#[test]
fn a_win_that_cannot_be_stored_is_not_announced() {
    for accounts in [Some(Vec::new()), None] {
        let mut run = Run { accounts, ..friends(&["Ada"]) };
        assert_eq!(results(run.answer(STARTER_WINS)), [Event::Unrecorded("Ada".to_owned())]);
        assert_eq!(run.prompt(), Prompt::Menu(Menu::AfterGame(Visitors::LoggedIn)));
    }
}
