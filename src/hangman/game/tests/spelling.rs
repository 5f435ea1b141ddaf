//! Spelling rounds: the mark, and what follows it.

use super::support::*;
use crate::hangman::game::spelling::{Attempt, Mistake, Unmarked};
use crate::hangman::game::testing::{deck_of, rng, word};
use crate::hangman::game::*;

fn clued(words: &str) -> Dealer {
    let secrets = words.split(' ').map(|text| Secret::new(word(text), Some("A clue".to_owned())));
    Dealer::fair(deck_of(secrets.collect(), Order::AsListed), rng())
}

fn spelling(rules: Rules) -> Rules {
    Rules { spelling: Some(SpellingRules::default()), ..rules }
}

fn learning(rules: Rules) -> Rules {
    Rules { spelling: Some(SpellingRules { repeats_missed: true, is_dictated: false }), ..rules }
}

fn results(events: &[Event]) -> Vec<(bool, Option<Recall>)> {
    let result = |event: &Event| match event {
        Event::Counted(result) => Some((result.won, result.recall)),
        _ => None,
    };
    events.iter().filter_map(result).collect()
}

#[test]
fn accents_and_articles_count_but_capitals_and_punctuation_do_not() {
    use Mistake::{Accent, Article, Letters};
    for (code, article, word, typed, mistake) in [
        ("es", "el", "león", "león", None),
        ("es", "el", "león", "leo\u{301}n", None),
        ("es", "el", "león", "El LEO/N", None),
        ("es", "el", "león", "un león", None),
        ("es", "el", "león", "leon", Some(Accent)),
        ("es", "el", "león", "el léon", Some(Accent)),
        ("es", "el", "león", "la león", Some(Article)),
        ("es", "el", "león", "la leon", Some(Letters)),
        ("es", "el", "león", "l", Some(Letters)),
        ("es", "el", "león", "le0n", Some(Letters)),
        ("es", "el (f)", "agua", "el agua (f)", None),
        ("es", "el", "año", "ano", Some(Accent)),
        ("de", "die", "Straße", "stras+e", None),
        ("de", "die", "Straße", "Strasse", Some(Letters)),
        ("de", "die", "Oma: hallo!", "oma: hallo", None),
        ("fr", "le", "cœur", "coeur", None),
        ("fr", "l' (m)", "élève", "l’e/le\\ve", None),
        ("fr", "le", "grand-père", "grand père", Some(Letters)),
        ("fr", "le", "aujourd'hui", "aujourdhui", Some(Letters)),
    ] {
        let attempt = Attempt::mark(typed, &noun(code, article, word), false).unwrap();
        assert_eq!(attempt.mistake, mistake, "{typed}");
    }
}

#[test]
fn some_lines_are_not_marked() {
    let stone = Secret { other_answers: vec![word("Fels")], ..noun("de", "der", "Stein") };
    for (typed, cause) in [
        ("", Unmarked::NoLetters),
        ("12!", Unmarked::NoLetters),
        ("камень", Unmarked::NoLetters),
        ("der Fels", Unmarked::OtherAnswer),
        ("Stein", Unmarked::NeedsArticle),
        ("ein Stein", Unmarked::NeedsArticle),
    ] {
        assert_eq!(Attempt::mark(typed, &stone, true), Err(cause));
    }
    let bare = Secret::new(word("Haus"), None);
    assert_eq!(Attempt::mark("das Haus", &bare, false), Err(Unmarked::UnknownArticle));
    let of_no_language = Secret { article: Some("das".to_owned()), ..bare };
    assert!(Attempt::mark("ein Haus", &of_no_language, false).unwrap().is_right());
    let wrong = Attempt::mark("Stain", &stone, true).unwrap();
    assert_eq!(wrong.wanted, "der Stein");
}

#[test]
fn a_right_first_answer_wins_with_no_blanks_ever_shown() {
    let (mut flow, opening) = Flow::start(spelling(rules(Mode::Normal)), clued("May"));
    let question = Question { needs_article: false, is_shown_first: false };
    assert_eq!(opening, [Event::Asked(question), Event::Clue("A clue".to_owned())]);
    assert_eq!((flow.view().board, flow.view().shown_word), (None, None));
    assert_eq!(submit(&mut flow, ""), Err(Refusal::NotAWord));
    let events = submit(&mut flow, "may").unwrap();
    assert_eq!(events[0], Event::Ended(Outcome::Won));
    assert!(events.contains(&Event::OtherCapitals(word("May"))));
    assert!(!events.iter().any(|event| matches!(event, Event::Board(_))));
    assert_eq!(results(&events), [(true, Some(Recall::Known))]);
}

#[test]
fn after_any_other_start_the_word_is_missed_whatever_follows() {
    for (start, end) in [("kat", "cat"), ("? c a", "t"), ("c", "stop"), ("? x y", "z"), ("", "^C")]
    {
        let mut flow = start_lesson();
        for line in start.split_whitespace() {
            after(&mut flow, line);
            assert_eq!(flow.prompt(), Some(Prompt::Guess));
        }
        let events = submit(&mut flow, end).unwrap();
        assert_eq!(results(&events), [(false, Some(Recall::Unknown))], "{start} {end}");
        assert!(!events.contains(&Event::Ended(Outcome::Won)));
    }
    assert_eq!(results(&submit(&mut start_lesson(), "stop").unwrap()), []);
}

fn start_lesson() -> Flow {
    start(spelling(Rules { lives: 3, ..lesson(Rounds::All) }), clued("cat stop"))
}

#[test]
fn a_missed_word_is_copied_correctly_or_skipped() {
    let mut flow = start_lesson();
    let events = after(&mut flow, "kat cat");
    assert!(events.contains(&Event::Compared(difference::segments("kat", "cat"))));
    assert!(matches!(submit(&mut flow, "cot"), Err(Refusal::NotCopied(_))));
    assert_eq!(after(&mut flow, "cat")[0], Event::Copied { has_other_capitals: false });
    assert_eq!((flow.prompt(), secret(&flow)), (Some(Prompt::Spell), "stop"));
    assert_eq!(summary(&mut flow, "stop"), scored(1, 2, "cat"));
    assert_eq!(summary(&mut flow, "y ? cat -"), scored(0, 1, "cat"));
}

#[test]
fn a_word_that_nothing_points_to_is_shown_unless_it_is_dictated() {
    for is_dictated in [false, true] {
        let spelling = Some(SpellingRules { is_dictated, repeats_missed: false });
        let mut flow = start(Rules { spelling, ..rules(Mode::Normal) }, in_order("cat"));
        assert_eq!(flow.view().shown_word.is_none(), is_dictated);
        after(&mut flow, "?");
        assert_eq!(flow.view().shown_word, None);
    }
    assert!(!Secret::new(word("Hotel"), Some("hotel".to_owned())).has_clue());
}

#[test]
fn a_team_has_a_whole_word_for_one_point_and_a_slip_can_be_undone() {
    let rules = with_teams("A,B", spelling(Rules { lives: 3, ..lesson(Rounds::All) }));
    let mut flow = start(rules, clued("ant bee cat"));
    assert!(after(&mut flow, "ant").contains(&Event::SolvedBy("A".to_owned())));
    after(&mut flow, "- be b");
    assert_eq!(points_and_turn(&flow), (vec![1, 0], "B"));
    after(&mut flow, "e -");
    assert_eq!(points_and_turn(&flow), (vec![1, 0], "A"));
    after(&mut flow, "/undo /undo /undo");
    assert_eq!((flow.prompt(), flow.view().board), (Some(Prompt::Spell), None));
    assert_eq!(summary(&mut flow, "bee - cat"), scored(3, 3, ""));
    assert_eq!(points_and_turn(&flow).0, [2, 1]);
}

/// Plays a sitting, missing each word as often as `misses` names it. `+` marks a word that is taught.
fn sitting(flow: &mut Flow, misses: &str) -> String {
    let mut misses: Vec<&str> = misses.split_whitespace().collect();
    let mut seen = Vec::new();
    while let Some(prompt @ (Prompt::Copy | Prompt::Spell | Prompt::NextRound)) = flow.prompt() {
        let word = secret(flow).to_owned();
        match prompt {
            Prompt::NextRound => after(flow, "-"),
            Prompt::Copy => {
                seen.push(format!("+{word}"));
                after(flow, &word)
            }
            _ => {
                let miss = misses.iter().position(|missed| *missed == word);
                let moves =
                    miss.map_or(word.clone(), |index| format!("? {} -", misses.remove(index)));
                seen.push(word);
                after(flow, &moves)
            }
        };
    }
    seen.join(" ")
}

fn learner(words: &str, known: &'static str) -> Dealer {
    let is_known = move |secret: &Secret| known.contains(secret.word.written());
    clued(words)
        .for_learner(move |secret| if is_known(secret) { Standing::Met } else { Standing::New })
}

#[test]
fn new_words_are_taught_a_few_at_a_time_and_no_more_than_are_asked() {
    let words = "ant bee cat dog eel fox gnu";
    let mut flow = start(learning(lesson(Rounds::All)), learner(words, "ant"));
    assert_eq!(sitting(&mut flow, ""), "ant +bee +cat +dog +eel bee cat dog eel +fox +gnu fox gnu");
    let mut flow = start(learning(lesson(Rounds::Count(2))), learner(words, ""));
    assert_eq!(sitting(&mut flow, ""), "+ant +bee ant bee");
}

#[test]
fn a_missed_word_comes_back_until_it_is_right_and_scores_only_once() {
    let words = "ant bee cat dog eel";
    let mut flow = start(learning(lesson(Rounds::All)), learner(words, words));
    assert_eq!(sitting(&mut flow, "ant ant eel eel"), "ant bee cat dog ant eel ant eel eel");
    assert_eq!((flow.prompt(), flow.view().summary), (None, scored(3, 5, "ant eel").to_vec()));
}

#[test]
fn a_well_known_noun_is_asked_and_copied_with_its_article() {
    let deck = deck_of(vec![noun("de", "das", "Bett")], Order::AsListed);
    let dealer = Dealer::fair(deck, rng()).for_learner(|_| Standing::WellKnown);
    let mut flow = start(learning(rules(Mode::Normal)), dealer);
    assert_eq!(submit(&mut flow, "Bett"), Err(Refusal::NeedsArticle));
    let events = submit(&mut flow, "der Bett").unwrap();
    assert_eq!(events[0], Event::Misspelled(Some(Mistake::Article)));
    after(&mut flow, "Bett");
    assert_eq!(submit(&mut flow, "Bett"), Err(Refusal::NeedsArticle));
    assert_eq!(
        submit(&mut flow, "das Bett"),
        Ok(vec![Event::Copied { has_other_capitals: false }])
    );
}

#[test]
fn an_answer_after_undo_scores_but_does_not_show_that_the_word_was_known() {
    let mut flow = start_lesson();
    after(&mut flow, "x cat /undo /undo");
    assert_eq!(results(&submit(&mut flow, "cat").unwrap()), [(true, Some(Recall::Shaky))]);
}

#[test]
fn a_missed_word_comes_back_after_a_change_of_words_too() {
    let rules = learning(lesson(Rounds::All));
    let mut flow = start(rules.clone(), clued("ant bee"));
    after(&mut flow, "? ant -");
    flow.add_dealer(clued("cat"));
    flow.change(Rules { dealer: 1, ..rules });
    assert_eq!(sitting(&mut flow, ""), "cat ant");
}
