//! Translations, articles and topics.

use super::hangman;

const ANIMALS: &str = "Word,Clue,Topic\notter,It swims,rivers\nwalrus,It has tusks,seas\ngecko,,";

/// Loses each beginner word that the options allow.
fn each_word(options: &str) -> crate::support::Ran {
    let run = hangman().args("--vocabulary beginner --rounds all --clues -l 1").args(options);
    run.typing(["q", "x", "j", "k", "w"].repeat(200))
}

#[test]
fn a_word_comes_with_its_translation_and_then_with_its_article() {
    let ran = each_word("--language de --interface en --topic home -M 4");
    ran.shows("Clue: Darin schläfst du\nTranslation: bed");
    ran.shows("The word was \"bett\".\nWritten: Bett\nWith its article: das Bett\nMeaning: Darin schläfst du\nTranslation: bed");
    each_word("--language es --interface en -M 4").shows("With its article: el agua (f)");
    let ran = each_word("--language fr --interface de -M 3");
    ran.shows("Mit Artikel: l'eau (f)").shows("Übersetzung: Wasser");
    each_word("--language de --topic home -M 4").never_shows("Übersetzung");
}

#[test]
fn a_translation_that_is_the_word_itself_waits_for_the_end_of_the_round() {
    let ran = each_word("--language de --interface en --topic body -M 4");
    ran.shows("Translation: the same in English").shows("Translation: hand");
}

#[test]
fn topics_have_their_english_names_in_every_language_and_several_can_be_played() {
    let listed = hangman().args("--list --language de -t food -t tiere -t essen").without_input();
    assert_eq!(std::collections::BTreeSet::from_iter(listed.column(2)), ["essen", "tiere"].into());
    hangman().args("--language de --interface es -t food").without_input().shows("Tema: comida");
    hangman().args("-t food -t dragons").without_input().is_refused("dragons");
}

#[test]
fn the_topic_is_a_free_hint_that_can_be_turned_off() {
    let animals = |options| hangman().secret(ANIMALS).args(options).without_input();
    animals("--in-order").shows("Topic: rivers");
    for options in ["--in-order --hide-topic", "--in-order --classic", "--evil"] {
        animals(options).never_shows("Topic:");
    }
}
