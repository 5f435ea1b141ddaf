use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

use super::result::PupilResult;
use super::testing::{EARLY, FULL, result, sealed};
use super::*;

const SIGNS: &str = include_str!("../../../tests/fixtures/results/1-signs.txt");
const NAMELESS: &str = include_str!("../../../tests/fixtures/results/1-nameless.txt");

#[track_caller]
fn only(text: &str) -> PupilResult {
    let [found] = find(text).try_into().unwrap();
    found.unwrap()
}

fn damage(text: &str) -> Vec<Option<DamageKind>> {
    find(text).into_iter().map(|found| found.err().map(|damage| damage.kind)).collect()
}

fn inbox(texts: &[&str]) -> Inbox {
    let mut inbox = Inbox::default();
    inbox.add_text(&texts.concat());
    assert!(inbox.problems().is_empty());
    inbox
}

fn answer(word: &str, outcome: Outcome, wrong_spellings: &[&str]) -> Answer {
    let wrong_spellings = wrong_spellings.iter().map(|&text| text.to_owned()).collect();
    Answer { word: word.to_owned(), outcome, wrong_spellings }
}

fn wrapped(text: &str, width: usize, line_start: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(line_start)
}

#[test]
fn version_1_is_read_whole() {
    let expected = PupilResult {
        homework_id: "3fa2c91e".to_owned(),
        pupil_id: "7b01d4aa".to_owned(),
        title: "week12".to_owned(),
        name: "Ana García".to_owned(),
        word_count: 5,
        answers: vec![
            answer("gato", Outcome::WithoutHelp, &[]),
            answer("perro", Outcome::WithoutHelp, &["pero"]),
            answer("buenos días", Outcome::WithHelp, &[]),
            answer("niño", Outcome::Missed, &["nino", "ninio"]),
            answer("pingüino", Outcome::Missed, &["pinguino"]),
        ],
        attempts: vec![
            Score { without_help: 2, with_help: 1, missed: 2 },
            Score { without_help: 5, with_help: 0, missed: 0 },
        ],
    };
    assert_eq!(only(FULL), expected);
    assert_eq!((only(EARLY).word_count, only(EARLY).answers.len()), (5, 2));
    assert_eq!(only(NAMELESS).name, "");

    let signs = only(SIGNS);
    assert_eq!([signs.title, signs.name], ["semaine [3] (100%)", r#"Zoé "Zo" O'Neil >:|"#]);
    assert_eq!(signs.answers[4], answer("oui; non (peut-être)", Outcome::Missed, &["=1+1", "a]b"]));
}

#[test]
fn a_result_is_the_same_after_any_usual_journey() {
    for text in [FULL, SIGNS] {
        for copy in [
            format!("Dear Ms Lee, [sorry] it is late!\n\n{text}\nAna [7b]"),
            textwrap::indent(&textwrap::fill(text, 30), "> > "),
            text.replace('\n', "\r\n| "),
            text.replace('\n', ""),
            text.replace(' ', "\u{a0}"),
            text.replace(": [", ": \u{2068}[\u{2068}").replace("]\n", "\u{2069}]\u{2069}\n"),
            text.nfd().collect(),
        ] {
            assert_eq!(only(&copy), only(text), "{copy}");
        }
    }
    assert_eq!(only(&SIGNS.replace('\'', "’").replace('-', "–")).answers[0].word, "l’eau");
}

#[test]
fn a_line_may_break_anywhere() {
    for width in 1..40 {
        let copy = only(&wrapped(FULL, width, "\n> "));
        assert_eq!((copy.attempts, copy.word_count), (only(FULL).attempts, 5));
    }
}

#[test]
fn no_letter_or_digit_can_be_changed_or_taken_out_unnoticed() {
    for (offset, old) in FULL.char_indices().filter(|(_, c)| c.is_alphanumeric()) {
        for new in ["", if old == '1' { "2" } else { "1" }] {
            let mut edited = FULL.to_owned();
            edited.replace_range(offset..offset + old.len_utf8(), new);
            assert!(matches!(find(&edited)[..], [Err(_)]), "{edited}");
        }
    }
    let moved = FULL.replace("días]\nMissed: [niño", "días; niño]\nMissed: [");
    assert_eq!(damage(&moved), [Some(DamageKind::Changed)]);
    assert_eq!(damage(&FULL.replace("niño", "nino")), [Some(DamageKind::Changed)]);
}

#[test]
fn a_cut_is_named_and_spoils_no_other_result() {
    let cuts = FULL.char_indices().map(|(offset, _)| offset);
    for cut in cuts.filter(|&cut| "[hangman 1/".len() <= cut && cut < FULL.rfind('[').unwrap()) {
        let (start, end) = FULL.split_at(cut);
        let found = damage(&[end, start, EARLY, start].concat());
        let (no_start, no_end) = (Some(DamageKind::NoStart), Some(DamageKind::NoEnd));
        assert_eq!(found, [no_start, no_end, None, no_end], "{start}");
    }
}

#[test]
fn a_later_version_and_impossible_numbers_are_not_counted() {
    assert_eq!(damage(&FULL.replace("hangman 1/", "hangman 2/")), [Some(DamageKind::Newer)]);
    for numbers in ["", "[1] [0]", "[2] [0] [0]", "[x] [0] [0]", "[99999999999] [0] [0]"] {
        let text = sealed(&format!("[hangman 1/a/b] [title] [Ana] [cat] [] [] [0] {numbers}"));
        assert_eq!(damage(&text), [Some(DamageKind::Changed)], "{numbers}");
    }
}

#[test]
fn a_pupil_counts_once_with_the_latest_result() {
    for texts in [[EARLY, FULL, FULL], [FULL, EARLY, EARLY]] {
        let inbox = inbox(&texts);
        let class = &inbox.classes()[0];
        assert_eq!((class.pupils.len(), class.pupils[0].result), (1, &only(FULL)));
        assert_eq!((class.words[0].word, class.words[0].missed), ("niño", 1));
    }
}

#[test]
fn pupils_are_told_apart_by_more_than_their_names() {
    let of = |id, name| result(id, name, &["gato"], &[]);
    let texts =
        [of(1, "Zoe"), of(2, "zoe"), of(3, ""), of(4, ""), of(5, ""), of(5, "Émile"), of(6, "Al")];
    let inbox = inbox(&[&texts.concat(), &of(6, "Ben")]);
    let class = &inbox.classes()[0];
    let names: Vec<_> = class.pupils.iter().map(|pupil| pupil.names.join("+")).collect();
    assert_eq!(names, ["Al+Ben", "Émile", "Zoe", "zoe", "", ""]);
    assert_eq!(class.repeated_names().collect::<Vec<_>>(), ["zoe"]);
}

#[test]
fn a_word_is_one_word_however_it_travelled_and_two_words_stay_two() {
    let of = |id| result(id, "", &["its", "ice cream", "l'eau"], &["it's"]);
    let travelled = of(3).replace('\'', "’").replace("ice cream", "icecream");
    let inbox = inbox(&[&of(1), &of(2), &travelled]);
    let words = &inbox.classes()[0].words;
    let rows: Vec<_> = words.iter().map(|it| (it.word, it.missed, it.answers.len())).collect();
    assert_eq!(rows, [("it's", 3, 3), ("ice cream", 0, 3), ("its", 0, 3), ("l'eau", 0, 3)]);
}

#[test]
fn the_best_of_two_equal_scores_had_less_help() {
    let text = "[hangman 1/a/b] [t] [n] [a] [b] [] [0] [1] [1] [0] [2] [0] [0] [0] [2] [0]";
    assert_eq!(only(&sealed(text)).best_score(), Score { without_help: 2, ..Score::default() });
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn names_and_words_are_safe_to_show(
        name in "[a%1B9é\\x1b\u{202e}>]{0,8}",
        list in "[ab;() %0Aé]{0,12}",
    ) {
        let text = format!("[hangman 1/a/b] [t] [{name}] [{list}] [] [{list}] [1] [0] [0] [1]");
        let found = only(&sealed(&text));
        let words = found.answers.iter().map(|answer| &answer.word);
        for text in words.chain([&found.name]) {
            prop_assert_eq!(&crate::i18n::printable(text), text);
        }
    }
}
