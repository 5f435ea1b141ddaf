//! What the page's script is given. web/data.js declares the same fields.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Serialize;
use serde_json::{Value, json};
use unicode_script::UnicodeScript;

use super::keyboard::{self, Keyboard};
use super::letter_rules::{LetterRules, TypingAid, extra_spelling_aids};
use super::messages;
use super::old_page::OldPage;
use super::question::Question;
use crate::hangman::game::{Letters, Secret, word};
use crate::hangman::settings::{Settings, Speak};
use crate::i18n;

/// The words of a page, and what is known of their language.
pub struct Content<'a> {
    pub title: &'a str,
    /// There is at least one.
    pub secrets: &'a [Secret],
    pub language: Option<&'static str>,
    /// Only a built-in list says which language its clues are in.
    pub clue_language: Option<&'static str>,
    pub replaces: Option<OldPage>,
}

/// Only `homework` differs between two lessons of one language.
#[derive(Serialize)]
pub struct Data {
    /// The language of the messages.
    interface: &'static str,
    messages: BTreeMap<String, String>,
    alphabet: LetterRules,
    /// A [`Lesson`] as JSON in Base64, so that a glance at the source shows no answer.
    homework: String,
}

/// All that is particular to one homework. Links hold it too, so no field may change its meaning,
/// and web/site/link.js must know each one.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is an option of its own")]
struct Lesson<'a> {
    title: &'a str,
    lives: u8,
    picture: String,
    shows_clue: bool,
    /// Whether the word can be heard during the round.
    is_dictation: bool,
    is_spelling: bool,
    /// The words' language, for the voice and for screen readers. Empty if it is not known.
    language: &'static str,
    clue_language: &'static str,
    /// Any letter of these scripts is a guess.
    scripts: BTreeSet<&'static str>,
    takes_a_to_z: bool,
    /// Only if they are not the alphabet's.
    #[serde(skip_serializing_if = "Option::is_none")]
    keys: Option<String>,
    /// Only those that the language does not have.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    spelling_aids: Vec<TypingAid>,
    questions: &'a [Question],
    #[serde(skip_serializing_if = "Option::is_none")]
    replaces: Option<&'a OldPage>,
}

impl<'a> Lesson<'a> {
    fn new(content: &'a Content, questions: &'a [Question], settings: &Settings) -> Self {
        let Secret { word, alphabet, .. } = &content.secrets[0];
        let letters = word.letters();
        let Keyboard { keys, language } = Keyboard::new(content.secrets, letters, content.language);
        Self {
            title: content.title,
            lives: settings.lives(),
            picture: settings.picture().to_string(),
            shows_clue: settings.clues,
            is_dictation: settings.speak == Some(Speak::Before),
            is_spelling: settings.spell,
            language: language.unwrap_or_default(),
            clue_language: content.clue_language.unwrap_or_default(),
            scripts: scripts(content.secrets),
            takes_a_to_z: alphabet.has('a'),
            keys: Some(keys).filter(|keys| *keys != keyboard::keys_of(letters).collect::<String>()),
            spelling_aids: if settings.spell { extra_spelling_aids(alphabet) } else { Vec::new() },
            questions,
            replaces: content.replaces.as_ref(),
        }
    }
}

impl Data {
    pub fn new(content: &Content, questions: &[Question], settings: &Settings) -> Self {
        let lesson = Lesson::new(content, questions, settings);
        Self {
            interface: i18n::chosen().unwrap_or(i18n::ENGLISH),
            messages: messages::all(),
            alphabet: LetterRules::new(content.secrets[0].word.letters()),
            homework: STANDARD.encode(json!(lesson).to_string()),
        }
    }

    pub fn to_json(&self) -> String {
        script_json(&json!(self))
    }
}

/// The same as [`Data`], as JSON, with only the codes of the messages and the letter rules.
pub fn linked(content: &Content, questions: &[Question], settings: &Settings) -> String {
    let letters = content.secrets[0].word.letters();
    let alphabet = Letters::codes().find(|code| Letters::of(code) == Some(letters));
    let linked = json!({
        "interface": i18n::chosen().unwrap_or(i18n::ENGLISH),
        "alphabet": alphabet.unwrap_or_default(),
        "homework": Lesson::new(content, questions, settings),
    });
    linked.to_string()
}

/// JSON in which no text can end the script element that holds it.
pub fn script_json(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}

/// The names of the scripts whose letters, beyond a-z, the game takes as guesses.
fn scripts(secrets: &[Secret]) -> BTreeSet<&'static str> {
    let alphabet = &secrets[0].alphabet;
    let in_words = secrets.iter().flat_map(|secret| secret.word.as_str().chars());
    // Latin letters are often taken even where the words have only a-z.
    let samples = in_words.chain(alphabet.letters().in_order()).chain(['é']);
    let taken = samples.filter(|&c| !c.is_ascii() && word::is_letter(c) && alphabet.has(c));
    taken.map(|letter| letter.script().full_name()).collect()
}
