//! What the page's script is given: all that depends on a language, worked out beforehand.

use std::collections::BTreeMap;

use base64::Engine;
use serde::Serialize;
use serde_json::json;

use super::keyboard::{self, Keyboard, TypingAid};
use super::messages;
use super::question::Question;
use crate::hangman::game::Secret;
use crate::hangman::settings::{Settings, Speak};
use crate::i18n::msg;

/// web/data.js declares the same fields.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Data<'a> {
    /// What a pupil's progress is kept under.
    id: String,
    title: &'a str,
    lives: u8,
    shows_clue: bool,
    /// Whether the word can be heard during the round.
    is_dictation: bool,
    /// The words' language, for the voice and for screen readers. Empty if it is not known.
    language: &'static str,
    clue_language: &'static str,
    pub direction: &'static str,
    /// Empty if each word has its own.
    keys: String,
    /// For some keys, the letters that they spell.
    spellings: BTreeMap<String, String>,
    /// What may stand between the letters of a phrase.
    punctuation: String,
    typing_aids: Vec<TypingAid>,
    messages: BTreeMap<&'static str, String>,
    /// What is said of a letter that is there once, twice and so on.
    hits: Vec<String>,
    /// The questions as JSON in Base64, so that a glance at the source shows no answer.
    words: String,
}

/// The words of a page, and what is known of their language.
pub struct Content<'a> {
    pub title: &'a str,
    /// There is at least one.
    pub secrets: &'a [Secret],
    pub language: Option<&'static str>,
    /// Only a built-in list says which language its clues are in.
    pub clue_language: Option<&'static str>,
}

impl<'a> Data<'a> {
    pub fn new(
        content: &Content<'a>,
        questions: &[Question],
        keyboard: &Keyboard,
        settings: &Settings,
    ) -> Self {
        let first_word = &content.secrets[0].word;
        let words = json!(questions).to_string();
        let is_dictation = settings.speak == Some(Speak::Before);
        // Saved moves fit only the same words under the same rules.
        let identity =
            json!([content.title, words, settings.lives(), settings.clues, is_dictation]);
        let most_hits = content.secrets.iter().map(most_hits).max().unwrap_or_default();
        let hit = |count: usize| msg!("hangman-hit", letter = "{letter}", count = count);
        Self {
            id: format!("{:08x}", crc32fast::hash(identity.to_string().as_bytes())),
            title: content.title,
            lives: settings.lives(),
            shows_clue: settings.clues,
            is_dictation,
            language: keyboard.language.unwrap_or_default(),
            clue_language: content.clue_language.unwrap_or_default(),
            direction: keyboard::direction(first_word),
            keys: keyboard.shared_keys(),
            spellings: keyboard::spellings(content.secrets),
            punctuation: keyboard::punctuation(),
            typing_aids: keyboard::typing_aids(first_word.letters()),
            messages: messages::for_script(),
            hits: (1..=most_hits).map(hit).collect(),
            words: base64::engine::general_purpose::STANDARD.encode(words),
        }
    }

    /// JSON in which no text can end the script element that holds it.
    pub fn to_json(&self) -> String {
        json!(self).to_string().replace('<', "\\u003c")
    }
}

/// How often the word's most frequent letter is in it.
fn most_hits(secret: &Secret) -> usize {
    let mut counts: BTreeMap<char, usize> = BTreeMap::new();
    for letter in secret.word.spelling() {
        *counts.entry(letter).or_default() += 1;
    }
    counts.into_values().max().unwrap_or_default()
}
