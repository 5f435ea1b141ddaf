//! The site's page that plays a link: the homework page, with every language and no lesson.

use std::collections::BTreeMap;

use serde_json::json;

use super::data::script_json;
use super::letter_rules::LetterRules;
use super::messages;
use super::template::{STYLES, drawing, script, whole_page};
use crate::hangman::game::Letters;
use crate::hangman::settings::Picture;
use crate::i18n::{self, msg};

const OWN_SCRIPTS: [&str; 3] = [
    include_str!("web/site/inflate.js"),
    include_str!("web/site/link.js"),
    include_str!("web/site/linked.js"),
];

/// The whole HTML file.
pub fn player() -> String {
    let wording = |&code: &&'static str| (code, i18n::in_language(code, all_messages));
    let messages: BTreeMap<_, _> = i18n::languages().iter().map(wording).collect();
    // A language that the table lacks has no code in a link.
    let rules = |code| (code, LetterRules::new(Letters::of(code).unwrap_or_default()));
    let alphabets: BTreeMap<_, _> = Letters::codes().chain([""]).map(rules).collect();
    let parts = BTreeMap::from([
        ("styles", STYLES.concat() + include_str!("web/site/refusal.css")),
        ("scripts", script(&OWN_SCRIPTS)),
        ("pictures", [Picture::Gallows, Picture::Balloons].map(drawing).concat()),
        ("direction", "ltr".to_owned()),
        ("questions", String::new()),
        ("code", String::new()),
        ("data", script_json(&json!({ "messages": messages, "alphabets": alphabets }))),
    ]);
    whole_page(&msg!("link-title"), Picture::default(), parts)
}

fn all_messages() -> BTreeMap<String, String> {
    let refusals = [
        ("refused", msg!("site-refused")),
        ("damaged", msg!("site-damaged")),
        ("tooNew", msg!("site-too-new")),
    ];
    let refusals = refusals.map(|(name, text)| (name.to_owned(), text));
    messages::all().into_iter().chain(refusals).collect()
}
