//! The homework page: one HTML file that holds its styles, its pictures, its script and its words.
//!
//! The script in `web/` starts from one value, `data::Data`, and makes from it all that is particular
//! to a lesson. Whatever depends on a language is worked out here, with the game's own rules.

mod data;
mod keyboard;
mod letter_rules;
mod messages;
mod old_page;
mod question;
mod worksheet;

use std::collections::BTreeMap;

use html_escape::encode_quoted_attribute as escape;

pub use data::Content;
use data::Data;
pub use old_page::OldPage;
use question::Question;

use crate::hangman::settings::{Picture, Settings};
use crate::hangman::wording::{self, Manner};
use crate::i18n::msg;

const TEMPLATE: &str = include_str!("web/index.html");
const STYLES: [&str; 4] = [
    include_str!("web/page.css"),
    include_str!("web/play.css"),
    include_str!("web/picture.css"),
    include_str!("web/worksheet.css"),
];
/// They become one script, and share their names without imports.
const SCRIPTS: [&str; 22] = [
    include_str!("web/data.js"),
    include_str!("web/letters.js"),
    include_str!("web/difference.js"),
    include_str!("web/round.js"),
    include_str!("web/spelling.js"),
    include_str!("web/progress.js"),
    include_str!("web/lesson.js"),
    include_str!("web/result.js"),
    include_str!("web/old-lesson.js"),
    include_str!("web/storage.js"),
    include_str!("web/scorm.js"),
    include_str!("web/dom.js"),
    include_str!("web/picture.js"),
    include_str!("web/voice.js"),
    include_str!("web/keyboard.js"),
    include_str!("web/board.js"),
    include_str!("web/summary.js"),
    include_str!("web/hand-in.js"),
    include_str!("web/dialogs.js"),
    include_str!("web/worksheet.js"),
    include_str!("web/input.js"),
    include_str!("web/main.js"),
];

/// The whole HTML file.
pub fn page(content: &Content, settings: &Settings) -> String {
    let question = |secret| Question::new(secret, !settings.hide_topic);
    let questions: Vec<Question> = content.secrets.iter().map(question).collect();
    let data = Data::new(content, &questions, settings);
    let letters = content.secrets[0].word.letters();
    let items: Vec<_> =
        questions.iter().map(|question| worksheet::item(question, letters)).collect();

    let has_balloons = settings.picture() == Picture::Balloons;
    // These must be there without a script, for the worksheet.
    let texts = [
        ("title", content.title.to_owned()),
        ("game", wording::title(Manner { has_balloons, ..Manner::default() })),
        ("interface", data.interface.to_owned()),
        ("direction", questions[0].direction.to_owned()),
        ("name", msg!("homework-name")),
        ("preview-note", msg!("homework-preview-note")),
        ("instruction", msg!("homework-instruction")),
    ];
    let mut parts = BTreeMap::from([
        ("styles", STYLES.concat()),
        ("scripts", SCRIPTS.concat() + include_str!("web/embedded.js")),
        ("landscape", include_str!("web/landscape.svg").to_owned()),
        ("pictures", drawing(settings.picture())),
        ("questions", items.join("\n")),
        ("data", data.to_json()),
    ]);
    for (name, text) in texts {
        parts.insert(name, escape(&text).into_owned());
    }
    fill(TEMPLATE, &parts)
}

/// A template, which the script finds by the name of the lesson's picture.
fn drawing(picture: Picture) -> String {
    let shapes = match picture {
        Picture::Gallows => include_str!("web/gallows.svg"),
        Picture::Balloons => include_str!("web/balloons.svg"),
        Picture::None => "",
    };
    format!(r#"<template data-picture="{picture}"><svg>{shapes}</svg></template>"#)
}

/// Puts each part where the template has `{{its-name}}`. A part's own braces stay as they are.
fn fill(template: &str, parts: &BTreeMap<&str, String>) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page += &parts[name];
        page += rest;
    }
    page
}
