//! Single rounds in which the player guesses.

use super::support::*;
use crate::hangman::game::testing::{deck_of, rng, word};
use crate::hangman::game::*;

fn cat() -> Secret {
    Secret::new(word("cat"), Some("It purrs".to_owned()))
}

fn playing(secret: Secret, rules: Rules) -> (Flow, Vec<Event>) {
    Flow::start(rules, Dealer::fair(deck_of(vec![secret], Order::AsListed), rng()))
}

fn usual(text: &str) -> Flow {
    playing(Secret::new(word(text), None), rules(Mode::Normal)).0
}

#[test]
fn a_guess_says_which_positions_it_filled() {
    let mut flow = usual("banana");
    assert_eq!(after(&mut flow, "n"), [guessed('n', Verdict::Right, &[3, 5])]);
    assert!(!flow.view().board.unwrap().just_missed());
    assert_eq!(after(&mut flow, "z"), [guessed('z', Verdict::Wrong, &[])]);
    assert!(flow.view().board.unwrap().just_missed());
}

#[test]
fn help_is_the_clue_and_then_letters_until_the_last_life() {
    let (mut flow, _) = playing(cat(), rules(Mode::Normal));
    let clue = [Event::Clue("It purrs".to_owned())];
    assert_eq!((flow.view().hints, flow.view().help), (Vec::new(), Some(Help::FreeClue)));
    assert_eq!(after(&mut flow, "?"), clue);
    assert_eq!((flow.view().hints, flow.view().help), (clue.into(), Some(Help::LetterForALife)));
    assert!(matches!(after(&mut flow, "? ?")[..], [Event::Bought { .. }]));
    assert_eq!((submit(&mut flow, "?"), flow.view().help), (Err(Refusal::LastLife), None));
    after(&mut flow, "^C");
    assert_eq!(flow.view().hints, []);
}

#[test]
fn all_that_a_list_says_of_a_word_is_told_without_giving_it_away() {
    let topic = Topic { name: "body".to_owned(), language: None };
    let translation = Translation::Given("hand".to_owned());
    let secret = Secret {
        topic: Some(topic.clone()),
        translation: Some(translation.clone()),
        article: Some("die".to_owned()),
        ..Secret::new(word("Hand"), Some("Gib mir die Hand".to_owned()))
    };
    let (mut flow, opening) =
        playing(secret, Rules { shows_clue: true, shows_topic: true, ..rules(Mode::Normal) });
    let hints = [
        Event::Topic { topic, hidden: word("Hand") },
        Event::Clue("Gib mir die _____".to_owned()),
        Event::Translation { translation: translation.clone(), hidden: Some(word("Hand")) },
    ];
    assert_eq!(flow.view().hints, hints);
    assert!(hints.iter().all(|hint| opening.contains(hint) && flow.recap().contains(hint)));
    assert_eq!(flow.view().solution, None);
    let ending = [
        Event::Ended(Outcome::Won),
        revealed("Hand"),
        Event::Written(word("Hand")),
        Event::WithArticle { article: "die".to_owned(), word: word("Hand") },
        Event::Meaning("Gib mir die Hand".to_owned()),
        Event::Translation { translation, hidden: None },
    ];
    assert_eq!(after(&mut flow, "hand")[1..], ending);
    assert_eq!((flow.view().ending, flow.view().solution), (&ending[..], Some(&word("Hand"))));
}

#[test]
fn another_answer_to_the_clue_costs_nothing() {
    let other_answers = vec![word("rocks"), word("big pebble")];
    let (mut flow, _) =
        playing(Secret { other_answers, ..Secret::new(word("stone"), None) }, rules(Mode::Normal));
    for typed in ["Rocks", "big pebble"] {
        assert_eq!(submit(&mut flow, typed), Err(Refusal::OtherAnswer));
    }
    after(&mut flow, "socks");
    assert_eq!(lives(&flow), 2);
}

#[test]
fn only_a_phrase_takes_separators_and_only_in_a_whole_guess() {
    let not_letters = Err(Refusal::NotLetters { a_to_z: true });
    assert_eq!(submit(&mut usual("cat"), "c-at"), not_letters);
    assert_eq!(submit(&mut usual("ice cream"), "c-"), not_letters);
    assert_eq!(submit(&mut usual("ice cream"), "é"), not_letters);
    assert_eq!(submit(&mut usual("café"), "я"), Err(Refusal::NotLetters { a_to_z: false }));
    for typed in ["ice cream", "icecream", "ice-cream"] {
        assert!(
            submit(&mut usual("ice cream"), typed).unwrap().contains(&Event::Ended(Outcome::Won))
        );
    }
}

#[test]
fn the_run_ends_on_stop_on_no_and_on_a_second_interrupt() {
    let purring = || playing(cat(), rules(Mode::Normal)).0;
    let mut flow = purring();
    assert_eq!(after(&mut flow, "stop"), [Event::Stopped, revealed("cat")]);
    assert_eq!(flow.prompt(), None);

    let mut flow = purring();
    let meaning = Event::Meaning("It purrs".to_owned());
    assert_eq!(after(&mut flow, "^C"), [Event::GaveUp, revealed("cat"), meaning]);
    assert_eq!(after(&mut flow, "y"), [Event::Dealt { length: 3 }]);
    after(&mut flow, "cat n");
    assert_eq!(flow.prompt(), None);

    let mut flow = purring();
    assert_eq!((after(&mut flow, "^C ^C"), flow.prompt()), (Vec::new(), None));
    assert_eq!(after(&mut usual("stop"), "stop")[1], Event::Ended(Outcome::Won));
    assert_eq!(usual("stop").act(Action::Quit).unwrap(), [Event::Stopped, revealed("stop")]);
}

#[test]
fn the_classic_game_is_one_round_of_letters_that_names_its_misses() {
    let mut flow = start(rules(Mode::Classic), in_order("cat"));
    assert_eq!(submit(&mut flow, "cat"), Err(Refusal::NotOneLetter));
    assert_eq!(after(&mut flow, "x y")[1..], [Event::BodyPart(2)]);
    assert_eq!(after(&mut flow, "c").len(), 1);
    after(&mut flow, "z");
    assert_eq!(flow.prompt(), None);
}

#[test]
fn a_friend_gives_each_word() {
    let mut flow = start(rules(Mode::Friend), Dealer::friend(Letters::default(), rng()));
    assert_eq!(
        submit(&mut flow, "r2"),
        Err(Refusal::UnplayableWord(Unplayable::InvalidCharacter('2')))
    );
    assert_eq!(after(&mut flow, "кот ж кот")[1..], [Event::Ended(Outcome::Won), revealed("кот")]);
    after(&mut flow, "y");
    assert_eq!((flow.prompt(), flow.view().board), (Some(Prompt::Secret), None));
    flow.act(Action::Secret { word: "otter ".to_owned(), clue: Some("it swims".to_owned()) })
        .unwrap();
    assert_eq!(after(&mut flow, "?"), [Event::Clue("it swims".to_owned())]);
}

#[test]
fn the_daily_game_ends_with_its_moves() {
    let daily = Daily { year: 2030, month: 1, day: 2, level: Level::Hard };
    let mut flow = start(Rules { daily: Some(daily), ..rules(Mode::Daily) }, in_order("cat"));
    let moves = vec![Some(Verdict::Wrong), None, Some(Verdict::Right)];
    let result = DailyResult { daily, won: true, lives_left: 1, lives: 3, moves };
    assert_eq!(after(&mut flow, "z ? cat").pop(), Some(Event::DailyResult(result)));
    assert_eq!(flow.prompt(), None);
}

#[test]
fn words_that_are_not_due_come_only_when_the_player_asks_to_go_on() {
    let staged = |due, new| {
        let deck = testing::deck("ant bee cat", Order::AsListed).in_stages(due, new);
        start(rules(Mode::Normal), Dealer::fair(deck, rng()))
    };
    let mut flow = staged(1, 1);
    after(&mut flow, "ant y bee y");
    assert_eq!(flow.prompt(), Some(Prompt::GoOn));
    after(&mut flow, "y");
    assert_eq!(secret(&flow), "cat");

    let mut flow = staged(0, 0);
    assert_eq!(flow.prompt(), Some(Prompt::GoOn));
    assert_eq!(flow.rules(), &rules(Mode::Normal));
    after(&mut flow, "n");
    assert_eq!(flow.prompt(), None);
}

/// What the round that these lines end says of the player. Refused lines are passed over.
fn recall_after(lines: &[&str]) -> Option<Recall> {
    let rules = Rules { lives: 4, ..rules(Mode::Normal) };
    let mut flow = playing(noun("de", "das", "Fahrrad"), rules).0;
    let mut events = lines.iter().flat_map(|line| submit(&mut flow, line)).flatten();
    events.find_map(|event| match event {
        Event::Counted(result) => Some(result.recall),
        _ => None,
    })?
}

#[test]
fn a_round_says_how_well_its_word_was_known() {
    for (lines, recall) in [
        (&["f", "a", "h", "r", "d"][..], Some(Recall::Known)),
        (&["das Fahrrad"], Some(Recall::Known)),
        (&["help", "der Fahrrad", "ein fahrrad"], Some(Recall::Known)),
        (&["x", "fahrrad"], Some(Recall::Shaky)),
        (&["x", "y", "fahrrad"], Some(Recall::Shaky)),
        (&["x", "y", "z", "fahrrad"], Some(Recall::Unknown)),
        (&["farad", "fahrrad"], Some(Recall::Unknown)),
        (&["fahhrad", "fahrrad"], Some(Recall::Unknown)),
        (&["?", "fahrrad"], Some(Recall::Unknown)),
        (&["w", "x", "y", "z"], Some(Recall::Unknown)),
        (&["^C"], Some(Recall::Unknown)),
        (&["f", "stop"], None),
    ] {
        assert_eq!(recall_after(lines), recall, "{lines:?}");
    }
}

#[test]
fn a_wrong_article_and_a_letter_of_another_script_cost_nothing() {
    let mut flow = playing(noun("de", "das", "Fahrrad"), rules(Mode::Normal)).0;
    assert_eq!(submit(&mut flow, "der Fahrrad"), Err(Refusal::WrongArticle));
    assert_eq!(submit(&mut flow, "der Fahhrad"), Err(Refusal::WrongArticle));
    after(&mut flow, "x");
    submit(&mut flow, "das Fahhrad").unwrap();
    assert_eq!(lives(&flow), 1);

    let mut flow = start(rules(Mode::Normal), in_order("ёжик"));
    assert_eq!(submit(&mut flow, "e"), Err(Refusal::NotLetters { a_to_z: false }));
    after(&mut flow, "е");
    assert_eq!((lives(&flow), flow.view().keys), (3, vec!['е']));
}

#[test]
fn a_friend_types_in_the_letters_of_the_language() {
    let spanish = Letters::of("es").unwrap();
    let mut flow = start(rules(Mode::Friend), Dealer::friend(spanish, rng()));
    assert_eq!((flow.letters(), flow.rules()), (spanish, &rules(Mode::Friend)));
    assert_eq!(after(&mut flow, "an~o"), [Event::Dealt { length: 3 }]);
    assert_eq!((flow.letters(), secret(&flow)), (spanish, "año"));
}
