//! One word of the page, with all that its script needs to know about it.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use serde::Serialize;

use super::keyboard::{self, Keyboard};
use crate::hangman::game::{Secret, Word, with_blanks, word};
use crate::hangman::wording;
use crate::hangman::words::{Translated, translate};
use crate::i18n::{self, msg};
use crate::rng::Rng;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    pub places: Vec<Place>,
    written: String,
    /// The word with its article.
    answer: String,
    /// How many letters it has, in a sentence.
    pub introduction: String,
    /// Its letters, in the order in which they are sold.
    letters_to_buy: String,
    /// The keys that spell each word that fits the clue but is not wanted.
    other_answers: Vec<String>,
    own_keys: Option<String>,
    pub direction: &'static str,
    /// Shown from the start.
    pub topic: Vec<Line>,
    /// Shown from the start or when asked for. Like the topic, it never holds the word.
    pub clue: Vec<Line>,
    /// Shown after the round.
    meaning: Vec<Line>,
}

/// One letter of the word, or what stands between its letters.
#[derive(Serialize)]
pub struct Place {
    pub text: String,
    /// Any one of them reveals it. Punctuation has none, and is shown from the start.
    pub keys: String,
}

/// Something that is said about the word.
#[derive(Clone, Serialize)]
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
    pub fn new(secret: &Secret, keyboard: &Keyboard, shows_topic: bool, rng: &mut Rng) -> Self {
        let word = &secret.word;
        let topic = if shows_topic { topic(secret) } else { None };
        let translation = translation(secret);
        let clue_and_translation = |label| -> Vec<Line> {
            let clue = secret.clue.clone().map(|text| Line { label, text });
            clue.into_iter().chain(translation.clone()).collect()
        };
        Self {
            places: places(word),
            written: word.written().to_owned(),
            answer: match &secret.article {
                Some(article) => crate::hangman::game::article::with_article(article, word),
                None => word.written().to_owned(),
            },
            introduction: msg!("hangman-dealt", count = word.length()),
            letters_to_buy: shuffled_letters(word, rng),
            other_answers: other_answers(secret),
            own_keys: keyboard.own_keys(word, rng),
            direction: keyboard::direction(word),
            topic: without_word(topic, word),
            clue: without_word(clue_and_translation(Label::Clue), word),
            meaning: clue_and_translation(Label::Meaning),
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

fn shuffled_letters(word: &Word, rng: &mut Rng) -> String {
    let different: BTreeSet<char> = word.spelling().collect();
    let mut letters = Vec::from_iter(different);
    letters.shuffle(rng);
    letters.into_iter().collect()
}

fn other_answers(secret: &Secret) -> Vec<String> {
    let is_different = |other: &&Word| !secret.word.is_spelled(other.written());
    let others = secret.other_answers.iter().filter(is_different);
    others.map(|other| other.spelling().collect()).collect()
}

fn topic(secret: &Secret) -> Option<Line> {
    Some(Line { label: Label::Topic, text: wording::topic(secret.topic.as_ref()?) })
}

fn translation(secret: &Secret) -> Option<Line> {
    let interface = i18n::chosen().unwrap_or(i18n::ENGLISH);
    Some(match translate(secret.translation.as_ref()?, interface)? {
        Translated::AsAsked(text) => Line { label: Label::Translation, text },
        Translated::InEnglish(text) => Line { label: Label::InEnglish, text },
    })
}

/// The lines with a blank for the word. One that is only the word, as "hand" is for "Hand", goes.
fn without_word(lines: impl IntoIterator<Item = Line>, word: &Word) -> Vec<Line> {
    let blanked = |line: Line| {
        let text = with_blanks(&line.text, word);
        let is_only_blanks = text != line.text && !text.contains(char::is_alphanumeric);
        (!is_only_blanks).then_some(Line { text, ..line })
    };
    lines.into_iter().filter_map(blanked).collect()
}
