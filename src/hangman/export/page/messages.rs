//! The page's own words, in the language of the messages.

use std::collections::BTreeMap;

use crate::i18n::msg;
use crate::terminal::quoted;

/// Those that stand in web/index.html from the start.
pub fn for_markup() -> [(&'static str, String); 16] {
    [
        ("print", msg!("homework-print")),
        ("restart", msg!("homework-restart")),
        ("ask-restart", msg!("homework-ask-restart")),
        ("listen", msg!("homework-listen")),
        ("letters", msg!("homework-letters")),
        ("whole-word", msg!("homework-whole-word")),
        ("guess", msg!("homework-guess")),
        ("erase", msg!("homework-erase")),
        ("cancel", msg!("homework-cancel")),
        ("to-practise", msg!("homework-to-practise")),
        ("practise", msg!("homework-practise")),
        ("for-teacher", msg!("homework-for-teacher")),
        ("name", msg!("homework-name")),
        ("copy", msg!("homework-copy")),
        ("preview-note", msg!("homework-preview-note")),
        ("instruction", msg!("homework-instruction")),
    ]
}

/// Those that the script shows. It puts a value in the place of each name in braces.
pub fn for_script() -> BTreeMap<&'static str, String> {
    let (text, letter) = ("{text}", "{letter}");
    let typed = quoted("{typed}");
    let (round, total) = ("{round}", "{total}");
    let (won, played) = ("{won}", "{played}");
    let (given, wanted) = ("{given}", "{wanted}");
    BTreeMap::from([
        ("round", msg!("hangman-round", round = round, total = total)),
        ("practice", msg!("homework-practice", round = round, total = total)),
        ("lives", msg!("hangman-lives", lives = "{lives}")),
        ("topic", msg!("hangman-topic", topic = text)),
        ("clue", msg!("hangman-clue", clue = text)),
        ("meaning", msg!("hangman-meaning", clue = text)),
        ("translation", msg!("hangman-translation", text = text)),
        ("inEnglish", msg!("hangman-in-english", text = text)),
        ("showClue", msg!("homework-show-clue")),
        ("buyLetter", msg!("homework-buy-letter")),
        ("nextWord", msg!("homework-next-word")),
        ("seeScore", msg!("homework-see-score")),
        // What a move came to.
        ("miss", msg!("hangman-miss", letter = letter)),
        ("bought", msg!("hangman-bought", letter = letter)),
        ("rightWord", msg!("hangman-right-word")),
        ("wrongWord", msg!("hangman-wrong-word", word = typed)),
        ("notLetters", msg!("homework-not-letters", typed = typed)),
        ("repeat", msg!("homework-repeat", typed = typed)),
        ("otherAnswer", msg!("homework-other-answer", typed = typed)),
        (
            "wrongLength",
            msg!("homework-wrong-length", typed = typed, given = given, wanted = wanted),
        ),
        ("lastLife", msg!("homework-last-life")),
        ("won", msg!("homework-won")),
        ("lost", msg!("homework-lost")),
        // For a screen reader.
        ("spelled", msg!("hangman-spelled", word = text)),
        ("blank", msg!("hangman-blank")),
        (" ", msg!("hangman-space")),
        ("-", msg!("hangman-hyphen")),
        ("'", msg!("hangman-apostrophe")),
        ("right", msg!("homework-right")),
        ("wrong", msg!("homework-wrong")),
        // The end.
        ("score", msg!("hangman-score", won = won, played = played)),
        ("missed", msg!("hangman-missed", words = text)),
        ("allRight", msg!("homework-all-right")),
        ("wellDone", msg!("homework-well-done")),
        ("keepGoing", msg!("homework-keep-going")),
        ("allPractised", msg!("homework-all-practised")),
        ("practiceScore", msg!("homework-practice-score", won = won, played = played)),
        ("named", msg!("homework-named", name = text)),
        ("attempt", msg!("homework-attempt", attempt = "{attempt}")),
        ("copied", msg!("homework-copied")),
        ("copyByHand", msg!("homework-copy-by-hand")),
    ])
}
