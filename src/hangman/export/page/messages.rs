//! The page's own words, in the language of the messages.
//!
//! The script puts a value in the place of each name in braces. A name that ends in `Phrase` is
//! the twin of another, for words with a space.

use std::collections::BTreeMap;

use crate::hangman::wording::{self, DisplayOptions};
use crate::i18n::msg;
use crate::terminal::quoted;

const TEXT: &str = "{text}";
const LETTER: &str = "{letter}";
const COUNT: &str = "{count}";
/// Beyond this, a number has the wording for "many". Polish and Russian have a form for 24.
const LAST_COUNT_WITH_OWN_WORDING: usize = 24;

type Messages = Vec<(&'static str, String)>;

/// Each message by the name that the script and the markup know it by.
pub fn all() -> BTreeMap<String, String> {
    let parts = [buttons(), round(), replies(), spelling(), pupils(), end(), result()];
    let named = parts.into_iter().flatten().map(|(name, text)| (name.to_owned(), text));
    let mut all: BTreeMap<String, String> = named.collect();
    // Such as `hit2`, which says "twice".
    for count in 1..=LAST_COUNT_WITH_OWN_WORDING {
        for (name, text) in [
            ("hit", msg!("hangman-hit", letter = LETTER, count = count)),
            ("dealt", msg!("hangman-dealt", count = count)),
        ] {
            if text != all[name].replace(COUNT, &count.to_string()) {
                all.insert(format!("{name}{count}"), text);
            }
        }
    }
    all
}

fn buttons() -> Messages {
    vec![
        ("menu", msg!("homework-menu-button")),
        ("close", msg!("homework-close")),
        ("cancel", msg!("homework-cancel")),
        ("result", msg!("homework-result")),
        ("earlier", msg!("homework-earlier")),
        ("study", msg!("homework-study")),
        ("ready", msg!("homework-ready")),
        ("pupils", msg!("homework-pupils")),
        ("start", msg!("homework-start")),
        ("print", msg!("homework-print")),
        ("backToGame", msg!("homework-back-to-game")),
        ("restart", msg!("homework-restart")),
        ("listen", msg!("homework-listen")),
        ("showClue", msg!("homework-show-clue")),
        ("buyLetter", msg!("homework-buy-letter")),
        ("wholeWord", msg!("homework-whole-word")),
        ("wholeWordPhrase", msg!("homework-whole-phrase")),
        ("guess", msg!("homework-guess")),
        ("erase", msg!("homework-erase")),
        ("shift", msg!("homework-shift")),
        ("check", msg!("homework-check")),
        ("pass", msg!("homework-pass")),
        ("skip", msg!("homework-skip")),
        ("writeAgain", msg!("homework-write-again")),
        ("nextWord", msg!("homework-next-word")),
        ("seeScore", msg!("homework-see-score")),
        ("practise", msg!("homework-practise")),
        ("copy", msg!("homework-copy")),
        ("share", msg!("homework-share")),
        ("save", msg!("homework-save")),
    ]
}

fn round() -> Messages {
    let (round, total) = ("{round}", "{total}");
    vec![
        ("game", wording::title(DisplayOptions::default())),
        (
            "balloonGame",
            wording::title(DisplayOptions { has_balloons: true, ..DisplayOptions::default() }),
        ),
        ("round", msg!("hangman-round", round = round, total = total)),
        ("practice", msg!("homework-practice", round = round, total = total)),
        ("lives", msg!("hangman-lives", lives = "{lives}")),
        ("dealt", msg!("hangman-dealt", count = COUNT)),
        ("dealtPhrase", msg!("homework-phrase-dealt", count = COUNT)),
        ("topic", msg!("hangman-topic", topic = TEXT)),
        ("clue", msg!("hangman-clue", clue = TEXT)),
        ("meaning", msg!("hangman-meaning", clue = TEXT)),
        ("translation", msg!("hangman-translation", text = TEXT)),
        ("inEnglish", msg!("hangman-in-english", text = TEXT)),
        ("noVoice", msg!("homework-no-voice")),
        ("instruction", msg!("homework-instruction")),
        // For a screen reader.
        ("letters", msg!("homework-letters")),
        ("spelled", msg!("hangman-spelled", word = TEXT)),
        ("blank", msg!("hangman-blank")),
        ("space", msg!("hangman-space")),
        ("hyphen", msg!("hangman-hyphen")),
        ("apostrophe", msg!("hangman-apostrophe")),
        ("right", msg!("homework-right")),
        ("wrong", msg!("homework-wrong")),
    ]
}

/// What a move came to.
fn replies() -> Messages {
    let typed = quoted("{typed}");
    let (given, wanted) = ("{given}", "{wanted}");
    vec![
        ("hit", msg!("hangman-hit", letter = LETTER, count = COUNT)),
        ("twoKeys", msg!("homework-two-keys", letter = LETTER, keys = TEXT)),
        ("miss", msg!("hangman-miss", letter = LETTER)),
        ("bought", msg!("hangman-bought", letter = LETTER)),
        ("boughtPhrase", msg!("homework-phrase-bought", letter = LETTER)),
        ("rightWord", msg!("hangman-right-word")),
        ("rightWordPhrase", msg!("homework-phrase-right")),
        ("wrongWord", msg!("hangman-wrong-word", word = typed)),
        ("notLetters", msg!("homework-not-letters", typed = typed)),
        ("repeat", msg!("homework-repeat", typed = typed)),
        ("otherAnswer", msg!("homework-other-answer", typed = typed)),
        ("wrongArticle", msg!("homework-wrong-article", typed = typed)),
        (
            "wrongLength",
            msg!("homework-wrong-length", typed = typed, given = given, wanted = wanted),
        ),
        (
            "wrongLengthPhrase",
            msg!("homework-phrase-wrong-length", typed = typed, given = given, wanted = wanted),
        ),
        ("lastLife", msg!("homework-last-life")),
        ("won", msg!("homework-won")),
        ("lost", msg!("homework-lost")),
        ("lostPhrase", msg!("homework-phrase-lost")),
    ]
}

fn spelling() -> Messages {
    let typed = quoted("{typed}");
    vec![
        ("yourAnswer", msg!("homework-your-answer")),
        ("writeIt", msg!("homework-write-it")),
        ("listenAndWrite", msg!("homework-listen-and-write")),
        ("findingVoice", msg!("homework-finding-voice")),
        ("lookForNoVoice", msg!("homework-look-for-no-voice")),
        ("lookForNoClue", msg!("homework-look-for-no-clue")),
        ("covered", msg!("homework-covered")),
        ("findIt", msg!("homework-find-it")),
        ("needsArticle", msg!("homework-needs-article")),
        ("wordAlone", msg!("hangman-spell-word-alone")),
        ("found", msg!("homework-found")),
        ("youWrote", msg!("homework-you-wrote", text = TEXT)),
        ("onlyAccent", msg!("homework-only-accent")),
        ("onlyArticle", msg!("homework-only-article")),
        ("mindCapitals", msg!("homework-mind-capitals", text = TEXT)),
        ("copyIt", msg!("homework-copy-it")),
        ("wrongCopy", msg!("homework-wrong-copy", typed = typed)),
        ("copiedRight", msg!("homework-copied-right")),
    ]
}

/// Who plays, and what they are told outside a round.
fn pupils() -> Messages {
    vec![
        ("name", msg!("homework-name")),
        ("whoPlays", msg!("homework-who-plays")),
        ("newPupil", msg!("homework-new-pupil")),
        ("noName", msg!("homework-no-name")),
        ("welcome", msg!("homework-welcome")),
        ("welcomeName", msg!("homework-welcome-name", name = TEXT)),
        ("studyFirst", msg!("homework-study-first")),
        ("changed", msg!("homework-changed")),
        ("unsaved", msg!("homework-unsaved")),
        ("askRestart", msg!("homework-ask-restart")),
        ("notPrinted", msg!("homework-not-printed")),
    ]
}

fn end() -> Messages {
    let (won, played) = ("{won}", "{played}");
    vec![
        ("score", msg!("hangman-score", won = won, played = played)),
        ("practiceScore", msg!("homework-practice-score", won = won, played = played)),
        ("allRight", msg!("homework-all-right")),
        ("wellDone", msg!("homework-well-done")),
        ("keepGoing", msg!("homework-keep-going")),
        ("allPractised", msg!("homework-all-practised")),
        ("toPractise", msg!("homework-to-practise")),
        ("forTeacher", msg!("homework-for-teacher")),
        ("grade", msg!("homework-grade", percent = TEXT)),
        ("copied", msg!("homework-copied")),
        ("copyByHand", msg!("homework-copy-by-hand")),
        ("saved", msg!("homework-saved")),
        ("notShared", msg!("homework-not-shared")),
    ]
}

/// The wording of the text that is handed in.
fn result() -> Messages {
    vec![
        ("resultTitle", msg!("homework-result-title", title = TEXT)),
        ("resultName", msg!("homework-named", name = TEXT)),
        ("resultUnaided", msg!("homework-result-unaided", words = TEXT)),
        ("resultHelped", msg!("homework-result-helped", words = TEXT)),
        ("missed", msg!("hangman-missed", words = TEXT)),
        ("resultWaiting", msg!("homework-result-waiting", count = TEXT)),
        ("attempt", msg!("homework-attempt", attempt = "{attempt}", counts = TEXT)),
        ("countUnaided", msg!("homework-count-unaided", count = TEXT)),
        ("countHelped", msg!("homework-count-helped", count = TEXT)),
        ("countMissed", msg!("homework-count-missed", count = TEXT)),
    ]
}
