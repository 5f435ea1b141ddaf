//! Rounds in which the program guesses.

use super::support::*;
use crate::hangman::game::reverse::Contradiction;
use crate::hangman::game::testing::{rng, word};
use crate::hangman::game::*;

fn reversed(lives: u8) -> Flow {
    let solver = Solver::knowing('a'..='d', &[("abba", 9), ("dada", 1)]);
    start(Rules { lives, ..rules(Mode::Reverse) }, Dealer::reverse(solver, rng()))
}

#[test]
fn the_program_wins_on_true_answers() {
    let mut flow = reversed(3);
    assert_eq!(flow.prompt(), Some(Prompt::Length));
    assert_eq!(after(&mut flow, "4"), [Event::ProgramGuessed('a')]);
    assert_eq!(
        (flow.prompt(), flow.view().hints),
        (Some(Prompt::Answer), vec![Event::ProgramGuessed('a')])
    );
    assert_eq!(after(&mut flow, "2,4"), [Event::ProgramGuessed('d')]);
    assert_eq!(after(&mut flow, "1,3"), [Event::ProgramEnded(Outcome::Won)]);
    let shown = |letter: char| Slot::Shown(letter.to_string());
    assert_eq!(flow.view().board.unwrap().slots, "dada".chars().map(shown).collect::<Vec<_>>());
    after(&mut flow, "y");
    assert_eq!(flow.prompt(), Some(Prompt::Length));
}

#[test]
fn undo_goes_back_as_far_as_the_length() {
    let mut flow = reversed(3);
    assert_eq!(after(&mut flow, "4 no /undo"), [Event::AnswerUndone, Event::ProgramGuessed('a')]);
    assert_eq!(lives(&flow), 3);
    assert_eq!(after(&mut flow, "/undo"), [Event::AnswerUndone]);
    assert_eq!(submit(&mut flow, "/undo"), Err(Refusal::NoAnswerToUndo));
    assert_eq!(after(&mut flow, "stop"), [Event::Stopped]);
}

#[test]
fn the_program_refuses_what_cannot_be_an_answer() {
    let mut flow = reversed(9);
    for typed in ["1", "1000"] {
        assert_eq!(submit(&mut flow, typed), Err(Refusal::NotALength));
    }
    after(&mut flow, "2 1 no no");
    assert_eq!(submit(&mut flow, "no"), Err(Refusal::Contradiction(Contradiction::NoLetterLeft)));
    assert_eq!(after(&mut reversed(1), "4 no"), [Event::ProgramEnded(Outcome::Lost)]);
}

#[test]
fn after_a_loss_the_program_names_the_first_answer_that_does_not_fit() {
    let letter = |said: &[usize], actual: &[usize]| {
        Some(Inconsistency::Letter { letter: 'a', said: said.to_vec(), actual: actual.to_vec() })
    };
    for (answers, text, inconsistency) in [
        ("4 no", "bird", None),
        ("4 no", "birds", Some(Inconsistency::Length { said: 4, actual: 5 })),
        ("4 no", "a-aye", letter(&[], &[1, 2])),
        ("4 2 no", "fish", letter(&[2], &[])),
        ("4 2 no", "flap", letter(&[2], &[3])),
    ] {
        let mut flow = reversed(1);
        after(&mut flow, answers);
        assert_eq!(flow.prompt(), Some(Prompt::PlayersWord));
        assert_eq!(after(&mut flow, text), [Event::Checked(word(text), inconsistency)]);
        assert_eq!(flow.prompt(), Some(Prompt::PlayAgain));
    }
}

#[test]
fn the_player_need_not_say_what_the_word_was() {
    let mut flow = reversed(1);
    assert_eq!(after(&mut flow, "4 no -"), []);
    assert_eq!(flow.prompt(), Some(Prompt::PlayAgain));
}

#[test]
fn answers_are_read_in_the_letters_of_the_language() {
    let spanish = Letters::of("es").unwrap();
    let solver = Solver::new(spanish, spanish.in_order(), || vec![("ñu".to_owned(), 1)]);
    let mut flow = start(rules(Mode::Reverse), Dealer::reverse(solver, rng()));
    after(&mut flow, "2");
    assert_eq!(flow.letters(), spanish);
}
