//! The built-in words of each language, and `--vocabulary`.

use super::hangman;
use crate::support::Run;

const LANGUAGES: [&str; 6] = ["en", "es", "fr", "de", "pt", "it"];

fn in_language(code: &str) -> Run {
    hangman().args("--interface en --language").args(code)
}

#[test]
fn a_missing_file_is_explained_in_the_language() {
    for options in ["--words nope.txt", "--rounds 1 --save-missed nope/again.csv"] {
        let ran = hangman().args("--language de").args(options).without_input();
        ran.warns("Datei oder Ordner nicht gefunden");
    }
}

#[test]
fn help_offers_topics_that_work_in_its_language_beside_its_own_names() {
    for (code, own) in
        LANGUAGES.into_iter().zip(["animals", "animales", "animaux", "tiere", "animais", "animali"])
    {
        let run = || hangman().args("--language").args(code);
        run().args("--help").without_input().mentions("animals,");
        let listed = |topic| run().args("--list --topic").args(topic).without_input().stdout;
        assert!(listed("animals") == listed(own) && listed(own).contains(own), "{code}");
    }
}

#[test]
fn every_way_to_play_deals_the_words_of_the_language() {
    for code in LANGUAGES {
        let listed = in_language(code).args("--list").without_input();
        for way in ["--seed 1", "--seed 1 --classic", "--seed 1 --evil", "--daily"] {
            let ran = in_language(code).args(way).typing(["e", "stop"]);
            assert!(listed.column(0).contains(&ran.words()[0]), "{code} {way}: {}", ran.stdout);
        }
        in_language(code).args("--reverse").typing(["5"]).mentions("I guess: ");
    }
}

#[test]
fn words_of_two_letters_or_with_a_hyphen_or_an_apostrophe_are_dealt_and_won() {
    for (options, word, letters) in [
        ("en -t movement -M 3 -d easy --vocabulary beginner", "go", "g o"),
        ("es -t acciones -M 3", "ir", "i r"),
        ("de -t essen -M 3", "ei", "e i"),
        ("fr -t temps -m 10 -M 11", "aujourd'hui", "a u j o r d h i"),
        ("fr -t famille -m 9 -M 10", "grand-mère", "g r a n d m e"),
    ] {
        let with_seed = |seed: u32| in_language(options).args(&format!("--seed {seed}"));
        let deals_it = |&seed: &u32| with_seed(seed).typing(["stop"]).words() == [word];
        let seed = (0..200).find(deals_it).unwrap_or_else(|| panic!("{word} is not dealt"));
        with_seed(seed).typing(letters.split(' ')).mentions("You won!");
        with_seed(seed).typing([word]).mentions("You won!");
    }
}

#[test]
fn the_vocabulary_levels_divide_the_words_and_span_the_difficulties() {
    for (code, first_word) in
        LANGUAGES.into_iter().zip(["cat", "gato", "chat", "katze", "gato", "gatto"])
    {
        let list = |options: &str| in_language(code).args("--list").args(options).without_input();
        let levels =
            ["beginner", "everyday", "advanced"].map(|name| list(&format!("--vocabulary {name}")));
        let count: usize = levels.iter().map(|listed| listed.column(0).len()).sum();
        assert_eq!(count, list("").column(0).len(), "{code}");
        assert!(levels[0].column(0).contains(&first_word), "{code}");
        assert!(["easy", "medium", "hard"].iter().all(|level| levels[0].column(1).contains(level)));
        assert!(levels[0].stdout.lines().all(|line| line.split('\t').count() == 4));
    }
}

#[test]
fn vocabulary_combines_with_the_other_filters() {
    let ran =
        hangman().args("--list --vocabulary beginner -t animals -M 3 -d easy").without_input();
    assert!(ran.column(0).contains(&"cat") && ran.column(0).iter().all(|word| word.len() <= 3));
    let ran = hangman().args("--vocabulary beginner -t animals -m 13").without_input();
    ran.is_refused("no word of vocabulary beginner and topic \"animals\" is within those lengths");
    let ran = hangman().secret("cat").args("--vocabulary beginner").without_input();
    ran.is_refused("these words have no vocabulary levels");
}

#[test]
fn a_letter_of_the_language_is_its_own_guess_and_can_be_typed_in_ascii() {
    let ran = in_language("es").secret("Ñandú").typing(["n", "u", "n~"]);
    ran.shows("Word: _ _ n _ ú").shows("Word: ñ _ n _ ú");
    in_language("de").secret("Bär").typing(["a", "a:"]).shows("Word: _ ä _\nLives: 9");
}
