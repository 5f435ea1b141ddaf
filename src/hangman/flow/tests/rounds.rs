use proptest::prelude::*;

use crate::hangman::flow::*;
use crate::hangman::game::Letters;
use crate::hangman::game::round::{Guess, Outcome, Round, Slot, Verdict};
use crate::hangman::game::word::{Unplayable, Word};
use crate::hangman::mode::Mode;
use crate::hangman::reverse::Contradiction;
use crate::hangman::settings::Settings;
use crate::hangman::solver::Solver;
use crate::hangman::testing::{assert_all_can_be_won, deck_of, started, submit};
use crate::hangman::words::{Language, Level};
use crate::rng;
use crate::testing::seeded_cases;

const CAT: &str = "Word,Clue\ncat,It purrs";

fn short(mode: Mode) -> Settings {
    Settings { mode, lives: Some(3), ..Settings::default() }
}

fn usual(list: &str) -> Flow {
    started(Dealer::Fair(deck_of(list)), short(Mode::Normal))
}

fn evil(list: &str) -> Flow {
    started(Dealer::Evil(deck_of(list), None), short(Mode::Evil))
}

/// The events of the last of `moves`, without the board.
fn after(flow: &mut Flow, moves: &[&str]) -> Vec<Event> {
    let events = moves.iter().map(|typed| submit(flow, typed).unwrap()).last().unwrap();
    events.into_iter().filter(|event| !matches!(event, Event::Board(_))).collect()
}

fn interrupt(flow: &mut Flow) -> Vec<Event> {
    flow.act(Action::Interrupt).unwrap()
}

fn word(text: &str) -> Word {
    Word::from_tidy(text, Letters::default())
}

fn revealed(text: &str) -> Event {
    Event::Revealed(word(text))
}

fn guessed(letter: char, verdict: Verdict, positions: &[usize]) -> Event {
    Event::Guessed { guess: Guess::Letter(letter), verdict, positions: positions.to_vec() }
}

#[test]
fn every_built_in_word_can_be_won_without_a_miss() {
    let list = Language::english().words().unwrap();
    assert!(list.places().count() >= 5000);
    assert_all_can_be_won(list);
}

#[test]
fn a_guess_says_which_positions_it_filled() {
    let mut flow = usual("banana");
    assert_eq!(after(&mut flow, &["n"]), [guessed('n', Verdict::Right, &[3, 5])]);
    assert!(!flow.view().board.unwrap().just_missed());
    assert_eq!(after(&mut flow, &["z"]), [guessed('z', Verdict::Wrong, &[])]);
    assert!(flow.view().board.unwrap().just_missed());
}

#[test]
fn help_is_the_clue_and_then_letters_until_the_last_life() {
    let mut flow = usual(CAT);
    let clue = Event::Clue("It purrs".to_owned());
    assert_eq!(flow.view().standing, None);
    assert_eq!(after(&mut flow, &["?"]), std::slice::from_ref(&clue));
    assert_eq!(flow.view().standing, Some(clue));
    assert!(matches!(after(&mut flow, &["?", "?"])[..], [Event::Bought { .. }]));
    assert_eq!(submit(&mut flow, "?"), Err(Refusal::LastLife));
    interrupt(&mut flow);
    assert_eq!(flow.view().standing, None);
}

#[test]
fn only_a_phrase_takes_separators_and_only_in_a_whole_guess() {
    let not_letters = Err(Refusal::NotLetters { a_to_z: true });
    assert_eq!(submit(&mut usual("cat"), "c-at"), not_letters);
    assert_eq!(submit(&mut usual("ice cream"), "c-"), not_letters);
    assert_eq!(submit(&mut usual("ice cream"), "é"), not_letters);
    assert_eq!(submit(&mut usual("café"), "я"), Err(Refusal::NotLetters { a_to_z: false }));
    for typed in ["ice cream", "icecream", "ice-cream"] {
        assert_eq!(after(&mut usual("ice cream"), &[typed])[1], Event::Ended(Outcome::Won));
    }
}

#[test]
fn the_run_ends_on_stop_on_no_and_on_a_second_interrupt() {
    let mut flow = usual(CAT);
    assert_eq!(after(&mut flow, &["STOP"]), [Event::Stopped, revealed("cat")]);
    assert_eq!(flow.prompt(), None);

    let mut flow = usual(CAT);
    assert_eq!(
        interrupt(&mut flow),
        [Event::GaveUp, revealed("cat"), Event::Meaning("It purrs".to_owned())]
    );
    assert_eq!(submit(&mut flow, "yes"), Err(Refusal::NotYesOrNo));
    assert_eq!(after(&mut flow, &["y"]), [Event::Dealt { length: 3 }]);
    after(&mut flow, &["cat", "n"]);
    assert_eq!(flow.prompt(), None);

    let mut flow = usual(CAT);
    interrupt(&mut flow);
    assert_eq!((interrupt(&mut flow), flow.prompt()), (Vec::new(), None));
}

#[test]
fn the_classic_game_is_one_round_of_letters_that_names_its_misses() {
    let mut flow = started(Dealer::Fair(deck_of("cat")), short(Mode::Classic));
    assert_eq!(submit(&mut flow, "cat"), Err(Refusal::NotOneLetter));
    assert_eq!(after(&mut flow, &["x", "y"])[1..], [Event::BodyPart(2)]);
    assert_eq!(after(&mut flow, &["c"]).len(), 1);
    after(&mut flow, &["z"]);
    assert_eq!(flow.prompt(), None);
}

#[test]
fn a_friend_gives_each_word() {
    let mut flow = started(Dealer::Friend(Letters::default()), short(Mode::Friend));
    assert_eq!(submit(&mut flow, "r2"), Err(Refusal::UnplayableWord(Unplayable::Holds('2'))));
    assert_eq!(
        after(&mut flow, &["кот", "ж", "кот"])[1..],
        [Event::Ended(Outcome::Won), revealed("кот")]
    );
    after(&mut flow, &["y"]);
    assert_eq!((flow.prompt(), flow.view().board), (Some(Prompt::Secret), None));
}

#[test]
fn the_daily_game_ends_with_its_moves() {
    let (date, level) = (jiff::civil::date(2030, 1, 2), Level::Hard);
    let mut flow = started(Dealer::Daily(deck_of("cat"), date, level), short(Mode::Daily));
    let moves = vec![Some(Verdict::Wrong), None, Some(Verdict::Right)];
    let result = DailyResult { date, level, won: true, lives_left: 1, lives: 3, moves };
    assert_eq!(after(&mut flow, &["z", "?", "cat"]).pop(), Some(Event::DailyResult(result)));
    assert_eq!(flow.prompt(), None);
}

#[test]
fn evil_dodges_until_one_word_is_left_and_never_deals_that_one_again() {
    let mut flow = evil("bat\ncat\nhat");
    assert_eq!(submit(&mut flow, "?"), Err(Refusal::NoHelp));
    assert_eq!(after(&mut flow, &["b"]), [guessed('b', Verdict::Wrong, &[])]);
    assert_eq!(
        after(&mut flow, &["cat", "hat"])[1..],
        [Event::Ended(Outcome::Won), revealed("hat")]
    );
    assert_eq!(
        after(&mut flow, &["y", "b", "cat"])[1..],
        [Event::Ended(Outcome::Won), revealed("cat")]
    );
}

#[test]
fn evil_gives_a_letter_away_if_that_leaves_it_more_words() {
    let mut flow = evil("bat\ncat\ndog");
    assert_eq!(after(&mut flow, &["a"]), [guessed('a', Verdict::Right, &[2])]);
}

#[test]
fn evil_dodges_a_whole_guess_while_another_word_fits() {
    for word in ["bat", "cat"] {
        let mut flow = evil("bat\ncat");
        after(&mut flow, &[word]);
        assert_eq!(flow.view().board.unwrap().lives, 2);
    }
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn evil_never_contradicts_an_answer(
        words in prop::collection::btree_set("[abceé]{1,2}-?[abceé]{1,2}", 1..40),
        guesses in prop::collection::vec("[a-f]|[abce]{2,4}", 1..25),
    ) {
        let list = words.iter().cloned().collect::<Vec<_>>().join("\n");
        let mut flow = started(Dealer::Evil(deck_of(&list), None), Settings::default());
        let mut events = vec![Event::Board(flow.view().board.unwrap().clone())];
        for typed in &guesses {
            if flow.prompt() == Some(Prompt::Guess) {
                events.extend(submit(&mut flow, typed).unwrap_or_default());
            }
        }
        events.extend(interrupt(&mut flow));
        let last_word = events.iter().find_map(|event| if let Event::Revealed(word) = event { Some(word) } else { None });
        prop_assert!(words.contains(last_word.unwrap().as_str()));

        // An honest game with the word that it ended on must have gone exactly the same way.
        let mut honest = Round::new(last_word.unwrap().clone(), 10);
        for event in &events {
            match event {
                Event::Guessed { guess, verdict, .. } => prop_assert_eq!(honest.guess(guess.clone()), Ok(*verdict)),
                Event::Board(board) => prop_assert_eq!(honest.board(), board),
                _ => {}
            }
        }
    }
}

fn reversed(lives: u8) -> Flow {
    let solver = Solver::knowing('a'..='d', [("abba", 9), ("dada", 1)].into_iter());
    let settings = Settings { lives: Some(lives), ..short(Mode::Reverse) };
    Flow::start(settings, Guesser::program(solver, rng::seeded(Some(1)))).0
}

#[test]
fn the_program_wins_on_true_answers_in_either_form() {
    let mut flow = reversed(3);
    assert_eq!(flow.prompt(), Some(Prompt::Length));
    assert_eq!(after(&mut flow, &["4"]), [Event::ProgramGuessed('a')]);
    assert_eq!(
        (flow.prompt(), flow.view().standing),
        (Some(Prompt::Answer), Some(Event::ProgramGuessed('a')))
    );
    assert_eq!(after(&mut flow, &["2, 4"]), [Event::ProgramGuessed('d')]);
    assert_eq!(after(&mut flow, &["D a D _"]), [Event::ProgramEnded(Outcome::Won)]);
    let shown = |letter: char| Slot::Shown(letter.to_string());
    assert_eq!(flow.view().board.unwrap().slots, "dada".chars().map(shown).collect::<Vec<_>>());
    after(&mut flow, &["y"]);
    assert_eq!(flow.prompt(), Some(Prompt::Length));
}

#[test]
fn undo_goes_back_as_far_as_the_length() {
    let mut flow = reversed(3);
    assert_eq!(after(&mut flow, &["4", "no", "undo"]), [Event::Undone, Event::ProgramGuessed('a')]);
    assert_eq!(flow.view().board.unwrap().lives, 3);
    assert_eq!(after(&mut flow, &["undo"]), [Event::Undone]);
    assert_eq!(submit(&mut flow, "undo"), Err(Refusal::NothingToUndo));
    assert_eq!(after(&mut flow, &["stop"]), [Event::Stopped]);
}

#[test]
fn after_a_loss_stop_and_undo_are_words_only_at_their_own_length() {
    for (moves, next) in [
        (["3", "no", "undo"], Some(Prompt::Answer)),
        (["3", "no", "stop"], None),
        (["4", "no", "stop"], Some(Prompt::PlayAgain)),
    ] {
        let mut flow = reversed(1);
        after(&mut flow, &moves);
        assert_eq!(flow.prompt(), next, "{moves:?}");
    }
}

#[test]
fn the_program_refuses_what_cannot_be_an_answer() {
    let mut flow = reversed(9);
    for typed in ["1", "1000", "four"] {
        assert_eq!(submit(&mut flow, typed), Err(Refusal::NotALength));
    }
    after(&mut flow, &["2"]);
    for typed in ["", "y", "yes", "1 x", "_!"] {
        assert_eq!(submit(&mut flow, typed), Err(Refusal::NotAnAnswer), "{typed}");
    }
    after(&mut flow, &["1", "n", "no"]);
    assert_eq!(submit(&mut flow, "no"), Err(Refusal::Contradiction(Contradiction::NoLetterLeft)));
    assert_eq!(after(&mut reversed(1), &["4", "no"]), [Event::ProgramEnded(Outcome::Lost)]);
}

#[test]
fn a_friend_may_add_a_clue_and_its_price_is_known_beforehand() {
    let mut flow = started(Dealer::Friend(Letters::default()), short(Mode::Friend));
    assert_eq!(after(&mut flow, &["otter : it swims: fast"]), [Event::Dealt { length: 5 }]);
    assert_eq!(flow.view().help, Some(Help::FreeClue));
    assert_eq!(after(&mut flow, &["?"]), [Event::Clue("it swims: fast".to_owned())]);
    assert_eq!(flow.view().help, Some(Help::LetterForALife));
    after(&mut flow, &["x", "z"]);
    assert_eq!((flow.view().help, flow.view().solution), (None, None));
}

#[test]
fn after_a_loss_the_program_names_the_first_answer_that_does_not_fit() {
    let letter = |said: &[usize], actual: &[usize]| {
        Some(Misfit::Letter { letter: 'a', said: said.to_vec(), actual: actual.to_vec() })
    };
    for (answers, text, misfit) in [
        (&["4", "no"][..], "bird", None),
        (&["4", "no"], "birds", Some(Misfit::Length { said: 4, actual: 5 })),
        (&["4", "no"], "a-aye", letter(&[], &[1, 2])),
        (&["4", "2", "no"], "fish", letter(&[2], &[])),
        (&["4", "2", "no"], "flap", letter(&[2], &[3])),
    ] {
        let mut flow = reversed(1);
        after(&mut flow, answers);
        assert_eq!(flow.prompt(), Some(Prompt::PlayersWord));
        assert_eq!(after(&mut flow, &[text]), [Event::Checked(word(text), misfit)]);
        assert_eq!(flow.prompt(), Some(Prompt::PlayAgain));
    }
}
