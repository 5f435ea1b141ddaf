//! One word of the page, with all that its script needs to know about it.

use serde::Serialize;

use super::keyboard;
use crate::hangman::game::{Secret, Word, article, word};
use crate::hangman::wording;
use crate::hangman::words::Translated;
use crate::i18n::msg;

/// The script is not given what is usual, or what it can work out.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    #[serde(skip)]
    pub places: Vec<Place>,
    /// How many letters it has, in a sentence.
    #[serde(skip)]
    pub introduction: String,
    pub written: String,
    /// The word with its article, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// The ways in which a right answer may begin, such as `das `.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    articles: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    indefinite_articles: Vec<String>,
    /// The words that fit the clue but are not wanted.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_answers: Vec<String>,
    #[serde(skip_serializing_if = "is_left_to_right")]
    pub direction: &'static str,
    /// Shown from the start.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub topic: Vec<Line>,
    /// Shown from the start or when asked for. Like the topic, it never holds the word.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub clue: Vec<Line>,
    /// Shown after the round. Empty if it is the clue, with nothing hidden.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    meaning: Vec<Line>,
}

/// One letter of the word, or what stands between its letters.
pub struct Place {
    pub text: String,
    /// Any one of them reveals it. Punctuation has none, and is shown from the start.
    pub keys: String,
}

/// Something that is said about the word.
#[derive(Serialize)]
pub struct Line {
    label: Label,
    pub text: String,
}

/// The message that a line's text stands in.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum Label {
    Topic,
    Clue,
    Meaning,
    Translation,
    InEnglish,
}

impl Question {
    pub fn new(secret: &Secret, shows_topic: bool) -> Self {
        let word = &secret.word;
        let topic = if shows_topic { topic(secret) } else { None };
        let clue = clue(secret);
        let meaning = meaning(secret);
        let is_clue_whole = clue.iter().map(|it| &it.text).eq(meaning.iter().map(|it| &it.text));
        Self {
            places: places(word),
            written: word.written().to_owned(),
            introduction: msg!("hangman-dealt", count = word.length()),
            answer: secret.article.as_ref().map(|listed| article::with_article(listed, word)),
            articles: article::definite(secret),
            indefinite_articles: article::indefinite(secret),
            other_answers: secret.other_answers.iter().map(|it| it.written().to_owned()).collect(),
            direction: keyboard::direction(word),
            topic: Vec::from_iter(topic),
            clue,
            meaning: if is_clue_whole { Vec::new() } else { meaning },
        }
    }
}

fn places(word: &Word) -> Vec<Place> {
    let place = |glyph: word::Glyph| Place {
        text: glyph.text.to_owned(),
        keys: glyph.letter.map(|letter| word.letters().spell(letter).collect()).unwrap_or_default(),
    };
    word::glyphs(word.written()).map(place).collect()
}

fn is_left_to_right(direction: &str) -> bool {
    direction == "ltr"
}

fn topic(secret: &Secret) -> Option<Line> {
    let text = wording::topic_hint(secret.topic.as_ref()?, &secret.word)?;
    Some(Line { label: Label::Topic, text })
}

fn clue(secret: &Secret) -> Vec<Line> {
    // "The same in both languages" alone does not say which word to spell.
    if !secret.has_clue() {
        return Vec::new();
    }
    let clue = secret.safe_clue().map(|safe| wording::clue_hint(&safe));
    let clue = clue.map(|text| Line { label: Label::Clue, text });
    clue.into_iter().chain(translation(secret, Some(&secret.word))).collect()
}

fn meaning(secret: &Secret) -> Vec<Line> {
    let clue = secret.clue.clone().map(|text| Line { label: Label::Meaning, text });
    clue.into_iter().chain(translation(secret, None)).collect()
}

fn translation(secret: &Secret, hidden: Option<&Word>) -> Option<Line> {
    Some(match wording::translated(secret.translation.as_ref()?, hidden)? {
        Translated::AsAsked(text) => Line { label: Label::Translation, text },
        Translated::InEnglish(text) => Line { label: Label::InEnglish, text },
    })
}
