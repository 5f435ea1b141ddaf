//! The promise of the reader, which the property test and the fuzzer check.

use std::path::Path;

use super::load::Loaded;
use super::options::Options;
use crate::hangman::game::Letters;
use crate::hangman::game::word;
use crate::hangman::game::{Guess, Outcome, Round};
use crate::hangman::words::WordList;
use crate::terminal::printable;

/// Any file gives words that can all be won, or an error. Either is safe to print.
///
/// Its length picks an extension and a language, so that the fuzzer reaches those too.
pub fn word_list(bytes: &[u8]) {
    let path = Path::new(["list", "list.md", "list.dic", "list.json"][bytes.len() % 4]);
    let letters = Letters::of(["", "", "tr", "de", "pl"][bytes.len() % 5]).unwrap_or_default();
    let said = match Loaded::parse(path, bytes.to_vec().into(), &Options::default(), letters) {
        Ok(loaded) => {
            let mut said = loaded.notes();
            for Loaded { list, .. } in loaded.swapped().into_iter().chain([loaded]) {
                let entries = list.offsets().map(|place| list.entry(place));
                said.extend(entries.map(|entry| [entry.word, entry.topic, entry.clue].concat()));
                assert_all_can_be_won(&list);
            }
            said
        }
        Err(error) => error.to_string().lines().map(str::to_owned).collect(),
    };
    assert!(!said.is_empty());
    for line in said {
        assert_eq!(printable(&line), line);
    }
}

/// Wins each word on one life: by its letters, whole in lower case, and whole as it is written.
pub fn assert_all_can_be_won(list: &WordList) {
    for secret in list.offsets().map(|place| list.word(place)) {
        let places = word::glyphs(secret.written()).filter_map(|glyph| glyph.letter);
        let letters = places.map(|letter| list.letters().guess_for(letter).to_string()).collect();
        for guesses in
            [letters, vec![secret.as_str().to_owned()], vec![secret.written().to_owned()]]
        {
            let mut round = Round::new(secret.clone(), 1);
            for typed in &guesses {
                let guess = Guess::parse(typed, list.alphabet(), &secret);
                // A letter that the word has twice is a repeat, which costs nothing.
                let _ = round
                    .guess(guess.unwrap_or_else(|| panic!("{typed:?} is refused for {secret:?}")));
            }
            assert_eq!(round.board().outcome(), Some(Outcome::Won), "{secret:?} by {guesses:?}");
        }
    }
}
