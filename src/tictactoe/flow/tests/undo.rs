//! Taking moves back.

use super::*;
use crate::tictactoe::rules::Board;

const RANDOM: Opponent = Opponent::Computer(Level::Random);

fn board(run: &Run) -> Board {
    run.flow.view().unwrap().board
}

/// Plays as the best computer would, and gives the events of the last move.
fn finish(run: &mut Run) -> Vec<Event> {
    loop {
        let cell = Level::Unbeatable.choose(&board(run), &mut seeded(Some(1))).unwrap();
        let events = run.act(Action::Play(cell)).unwrap();
        if board(run).outcome().is_some() {
            return events;
        }
    }
}

#[test]
fn friends_take_back_one_move_at_a_time_and_the_win_still_counts() {
    let mut run = Run::at_board(&["Ada"], Opponent::Human, None, First::Me);
    let empty = board(&run);
    run.answer("c3");
    let after_one = board(&run);
    let events = run.answer("c2,undo");
    assert_eq!(events, [Event::Undone(vec![cell("c2")]), Event::Board(after_one)]);
    assert_eq!(run.flow.view().unwrap().last_move, Some(cell("c3")));
    run.leads_to("undo", &Prompt::Move(turn("Ada", Mark::X)));
    assert_eq!((board(&run), run.refuses("undo")), (empty, Refusal::NothingToUndo));
    assert!(run.answer(STARTER_WINS).contains(&Event::Total(1)));
    assert_eq!(run.refuses("undo"), Refusal::GameOver);
}

#[test]
fn against_the_computer_both_moves_go_but_not_its_opening() {
    let mut run = Run::at_board(&[], Opponent::Computer(Level::Unbeatable), None, First::Them);
    let opened = board(&run);
    assert_eq!(run.refuses("undo"), Refusal::NothingToUndo);
    run.answer("a1");
    let reply = run.flow.view().unwrap().last_move.unwrap();
    assert_eq!(run.answer("undo"), [Event::Undone(vec![cell("a1"), reply]), Event::Board(opened)]);
    assert_eq!(run.refuses("undo"), Refusal::NothingToUndo);
}

#[test]
fn a_row_alone_is_taken_back_before_any_move() {
    let mut run = Run::at_board(&[], Opponent::Human, None, First::Me);
    run.leads_to("a1,2,undo", &Prompt::Move(turn("Player 2", Mark::O)));
}

#[test]
fn an_undo_against_the_computer_costs_an_account_that_win_and_no_other() {
    let mut run = Run::at_board(&["Ada"], RANDOM, None, First::Me);
    assert!(run.answer("a1,undo").contains(&Event::Uncounted));
    let events = finish(&mut run);
    assert!(events.contains(&Event::Won("Ada".to_owned())) && events.contains(&Event::Uncounted));
    assert_eq!(run.stored()[0].wins(), 0);
    run.answer("1");
    assert_eq!(run.refuses("undo"), Refusal::NothingToUndo);
    assert!(finish(&mut run).contains(&Event::Total(1)));
}

#[test]
fn a_guest_keeps_a_win_after_an_undo() {
    let mut run = Run::at_board(&[], RANDOM, None, First::Me);
    run.answer("a1,undo");
    assert!(!finish(&mut run).contains(&Event::Uncounted));
    assert_eq!(run.flow.view().unwrap().sides[0].1.wins, 1);
}
