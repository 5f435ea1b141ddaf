//! The words for a spelling round.

use super::board::spelled_word;
use crate::hangman::game::difference::Segment;
use crate::hangman::game::spelling::Mistake;
use crate::hangman::game::{Alphabet, Question, Slot, Word, word};
use crate::i18n::msg;

/// The most characters of an answer that are shown beside the word.
const LONGEST_SEGMENT: usize = 1000;

pub fn question(question: Question) -> Option<String> {
    let look = question.is_shown_first.then(|| msg!("hangman-spell-look"));
    let article = question.needs_article.then(|| msg!("hangman-spell-with-article"));
    look.into_iter().chain(article).reduce(|first, second| format!("{first} {second}"))
}

pub fn misspelled(mistake: Option<Mistake>) -> String {
    match mistake {
        None => msg!("hangman-spell-passed"),
        Some(Mistake::Accent) => msg!("hangman-spell-wrong-accent"),
        Some(Mistake::Article) => msg!("hangman-spell-wrong-article"),
        Some(Mistake::Letters) => msg!("hangman-spell-wrong"),
    }
}

/// Two lines, with brackets where they differ: `le[o]n` and `le[ó]n`.
pub fn compared(segments: &[Segment]) -> String {
    let marked = |side: fn(&Segment) -> &str| {
        let mark = |segment: &Segment| {
            let text: String = side(segment).chars().take(LONGEST_SEGMENT).collect();
            if segment.differs { format!("[{text}]") } else { text }
        };
        segments.iter().map(mark).collect::<String>()
    };
    let typed = msg!("hangman-spell-typed", word = marked(|segment| &segment.typed));
    let wanted = msg!("hangman-spell-wanted", word = marked(|segment| &segment.wanted));
    format!("{typed}\n{wanted}")
}

/// For a screen reader, which passes over brackets and says a wrong spelling like the right one.
pub fn spoken_differences(segments: &[Segment]) -> String {
    let sentence = |Segment { typed, wanted, .. }: &Segment| match (&**typed, &**wanted) {
        ("", wanted) => msg!("hangman-spell-left-out", wanted = letter_by_letter(wanted)),
        (typed, "") => msg!("hangman-spell-too-many", typed = letter_by_letter(typed)),
        (typed, wanted) => msg!(
            "hangman-spell-in-place-of",
            typed = letter_by_letter(typed),
            wanted = letter_by_letter(wanted)
        ),
    };
    let different = segments.iter().filter(|segment| segment.differs);
    different.map(sentence).collect::<Vec<_>>().join(" ")
}

/// For a screen reader, a word that is to be copied.
pub fn spelled_out(word: &Word) -> String {
    msg!("hangman-spelled", word = letter_by_letter(word.written()))
}

/// How to type accents on an English keyboard: one example of each sign.
pub fn accents_hint(alphabet: &Alphabet) -> Option<String> {
    let mut aids = alphabet.typing_aids();
    let mut signs = Vec::new();
    aids.retain(|(keys, _)| {
        // These signs stand for another letter each time.
        let sign = if keys.ends_with(['+', '|']) { keys } else { &keys[1..] };
        let is_new = !signs.iter().any(|seen| seen == sign);
        signs.push(sign.to_owned());
        is_new
    });
    let examples: Vec<_> = aids.iter().map(|(keys, letter)| format!("{keys} = {letter}")).collect();
    (!examples.is_empty()).then(|| msg!("hangman-spell-accents", aids = examples.join(", ")))
}

fn letter_by_letter(text: &str) -> String {
    let slots = word::glyphs(text).take(LONGEST_SEGMENT);
    spelled_word(&slots.map(|glyph| Slot::Shown(glyph.text.to_owned())).collect::<Vec<_>>())
}
