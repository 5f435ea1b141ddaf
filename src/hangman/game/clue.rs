//! Keeping a hint from giving its word away.
//!
//! No hint holds the word. The more a hint is needed, the more of it is left: a topic goes if it
//! even resembles the word, a sentence loses the word and its forms, and a translation only the word.

use super::letters::Letters;
use super::word::{self, Word};

/// Always this long, so that it tells nothing.
pub const BLANK: &str = "_____";
/// A shorter word is often in another by chance. One that begins a phrase is taken for an article.
const LONG_WORD: usize = 4;

/// Whether the word is hidden in a longer one too, as "walk" is in "walked" and "sidewalk".
#[derive(Clone, Copy, PartialEq, Eq)]
enum Forms {
    Hidden,
    Shown,
}

/// `clue`, with a blank wherever it holds `word`. It is one [`BLANK`] if it is only the word.
///
/// The clues of a list with two columns are often translations, and are treated as such.
pub fn with_blanks(clue: &str, word: &Word) -> String {
    let is_one_word = |term: &str| without_article(term).split_whitespace().count() <= 1;
    let is_translation = without_note(clue).split([',', ';', '/']).all(is_one_word);
    hide(clue, word, if is_translation { Forms::Shown } else { Forms::Hidden })
}

/// As [`with_blanks`], but what only resembles the word is left, as "volcano" is for "volcán".
pub fn translation_with_blanks(translation: &str, word: &Word) -> String {
    hide(translation, word, Forms::Shown)
}

/// Whether `text` holds two thirds of the word in one piece, as "stories" does of "story".
pub fn resembles(text: &str, word: &Word) -> bool {
    let plain = |text: &str| word::spelling(text, Letters::default()).collect::<String>();
    let wanted: Vec<char> = plain(without_article(word.as_str())).chars().collect();
    let is_too_alike = if wanted.len() < LONG_WORD {
        parts(text).any(|part| plain(part).starts_with(&String::from_iter(&wanted)))
    } else {
        let text = plain(text);
        let enough = (wanted.len() * 2).div_ceil(3).max(LONG_WORD);
        wanted.windows(enough).any(|piece| text.contains(&String::from_iter(piece)))
    };
    is_too_alike || hide(text, word, Forms::Hidden) != text
}

fn hide(text: &str, word: &Word, forms: Forms) -> String {
    if is_only(without_note(text), word) {
        return BLANK.to_owned();
    }
    let safe = blank_out(text, word, forms);
    let part = match forms {
        Forms::Hidden => main_part(word),
        Forms::Shown => bare(word),
    };
    part.map_or(safe.clone(), |part| blank_out(&safe, &part, forms))
}

/// Whether `term` is the word. "the taxi" is "el taxi", but "my uncle" says more than "uncle".
fn is_only(term: &str, word: &Word) -> bool {
    word.is_spelled(term) || bare(word).is_some_and(|bare| bare.is_spelled(without_article(term)))
}

/// The phrase without its article, if it has one.
fn bare(phrase: &Word) -> Option<Word> {
    let rest = without_article(phrase.written());
    (rest != phrase.written()).then(|| Word::from_tidy(rest, phrase.letters()))
}

/// The part of a phrase that is most of it: "gato" in "el gato", and "wake" in "to wake up".
fn main_part(phrase: &Word) -> Option<Word> {
    let rest = without_article(phrase.written());
    let part = parts(rest).find(|part| word::length(part) * 2 > word::length(rest))?;
    Word::parse(part, phrase.letters()).ok().filter(|part| part != phrase)
}

/// What follows a short first word, such as "el", "l'" or "to", in any language.
fn without_article(phrase: &str) -> &str {
    let is_article = |first: &str| word::length(first) < LONG_WORD && !first.ends_with([',', ';']);
    match phrase.trim().split_once([' ', '\'', '’']) {
        Some((first, rest)) if is_article(first) && word::length(rest) > 1 => rest,
        _ => phrase,
    }
}

/// "orange", from "orange (fruit)".
fn without_note(text: &str) -> &str {
    text.strip_suffix(')').and_then(|text| text.split_once(" (")).map_or(text, |(term, _)| term)
}

fn parts(phrase: &str) -> impl Iterator<Item = &str> {
    phrase.split([' ', '-', '\'', '’']).filter(|part| !part.is_empty())
}

/// Capitals and folded accents do not count.
fn blank_out(text: &str, word: &Word, forms: Forms) -> String {
    let mut safe = String::new();
    let mut rest = text;
    let mut is_inside_word = false;
    let is_hidden_anywhere = forms == Forms::Hidden && word.length() >= LONG_WORD;
    while let Some(first) = rest.chars().next() {
        let found = if is_inside_word { None } else { after_word(rest, word) };
        if let Some(after) = found.filter(|after| is_word_before(after, word, forms)) {
            safe.push_str(BLANK);
            rest = after;
        } else {
            safe.push(first);
            rest = &rest[first.len_utf8()..];
            is_inside_word = !is_hidden_anywhere && joins_letters(first);
        }
    }
    safe
}

/// What follows the letters of `word`, if `text` begins with them.
fn after_word<'a>(text: &'a str, word: &Word) -> Option<&'a str> {
    if !text.starts_with(word::is_letter) {
        return None;
    }
    let mut wanted = word.spelling().peekable();
    let mut rest = text;
    for glyph in word::glyphs(text) {
        if wanted.peek().is_none() {
            break;
        }
        let fits = match glyph.letter {
            Some(letter) => word.letters().spell(letter).all(|part| wanted.next() == Some(part)),
            None => word.is_phrase(),
        };
        if !fits {
            return None;
        }
        rest = &rest[glyph.text.len()..];
    }
    wanted.peek().is_none().then_some(rest)
}

/// Whether the word's letters are the word, and not the start of another, when `after` follows them.
fn is_word_before(after: &str, word: &Word, forms: Forms) -> bool {
    match forms {
        Forms::Hidden if word.length() >= LONG_WORD => true,
        Forms::Hidden => !after.strip_prefix('s').unwrap_or(after).starts_with(joins_letters),
        Forms::Shown => !after.starts_with(joins_letters),
    }
}

/// Scripts without capitals often have no spaces between words, so a word can start anywhere there.
fn joins_letters(c: char) -> bool {
    c.is_lowercase() || c.is_uppercase()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hangman::game::testing::word;

    #[test]
    fn the_word_is_blanked_and_other_words_are_not() {
        for (text, clue, safe) in [
            ("uncle", "My uncle is kind.", "My _____ is kind."),
            ("uncle", "My uncle", "My _____"),
            ("café", "CAFE: a café", "_____: a _____"),
            ("walk", "She walked on the sidewalk", "She _____ed on the side_____"),
            ("Hund", "Der Schäferhund bellt", "Der Schäfer_____ bellt"),
            ("cat", "Cats and cattle, a bobcat", "_____s and cattle, a bobcat"),
            ("ice cream", "An ice-cream, not ice", "An _____, not ice"),
            ("apart", "A part of it", "A part of it"),
            ("Straße", "Die Strasse", "Die _____"),
            ("学校", "我去学校了", "我去_____了"),
        ] {
            assert_eq!(with_blanks(clue, &word(text)), safe);
        }
    }

    #[test]
    fn the_main_part_of_a_phrase_is_blanked_and_its_small_words_are_not() {
        for (text, clue, safe) in [
            ("el gato", "Un gato es el animal", "Un _____ es el animal"),
            ("el gato", "El gato maúlla", "_____ maúlla"),
            ("to run", "I run fast to school", "I _____ fast to school"),
            ("to go", "I go to bed", "I _____ to bed"),
            ("das Ei", "Das Huhn legt ein Ei", "Das Huhn legt ein _____"),
            ("l'eau", "Une eau qu'on boit", "Une _____ qu'on boit"),
            ("sich waschen", "Sie waschen sich", "Sie _____ sich"),
            ("to wake up", "I wake and get up", "I _____ and get up"),
            ("How are you?", "What you ask a friend", "What you ask a friend"),
        ] {
            assert_eq!(with_blanks(clue, &word(text)), safe);
        }
    }

    #[test]
    fn a_translation_loses_only_the_word_itself_even_among_the_clues() {
        for (text, translation, safe) in [
            ("volcán", "volcano", "volcano"),
            ("el volcán", "the volcano", "the volcano"),
            ("beau", "beautiful, handsome (of a man)", "beautiful, handsome (of a man)"),
            ("Gras", "grass", "grass"),
            ("tee-shirt", "T-shirt", "T-shirt"),
            ("la siesta", "nap, siesta", "nap, _____"),
            ("siesta", "nap, siesta", "nap, _____"),
            ("Post", "post office", "_____ office"),
            ("Hand", "hand", BLANK),
            ("melón", "melon", BLANK),
            ("Orange", "orange (fruit)", BLANK),
            ("el taxi", "the taxi", BLANK),
            ("el taxi", "taxi", BLANK),
        ] {
            assert_eq!(translation_with_blanks(translation, &word(text)), safe);
            assert_eq!(with_blanks(translation, &word(text)), safe);
        }
    }

    #[test]
    fn a_topic_resembles_a_word_that_it_holds_most_of() {
        for (text, topic, is_alike) in [
            ("weather", "Weather", true),
            ("animal", "animaux", true),
            ("story", "stories", true),
            ("space", "espace", true),
            ("Ort", "Orte", true),
            ("el gato", "Mis gatos", true),
            ("学校", "我的学校", true),
            ("ami", "famille", false),
            ("ant", "animals", false),
            ("comment", "communication", false),
            ("Schultasche", "Schule", false),
        ] {
            assert_eq!(resembles(topic, &word(text)), is_alike, "{text}");
        }
    }
}
