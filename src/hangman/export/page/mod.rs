//! The homework page: one HTML file that holds its styles, its pictures, its script and its words.
//!
//! The script in `web/` only counts and draws. `keyboard` and `question` work out for it whatever
//! depends on a language, with the game's own rules.

mod data;
mod keyboard;
mod messages;
mod question;
mod worksheet;

use std::collections::BTreeMap;

use html_escape::encode_quoted_attribute as escape;

pub use data::Content;
use data::Data;
use keyboard::Keyboard;
use question::Question;

use crate::hangman::settings::{Picture, Settings};
use crate::hangman::wording::{self, Manner};
use crate::i18n;
use crate::rng::Rng;

const TEMPLATE: &str = include_str!("web/index.html");
const STYLES: [&str; 4] = [
    include_str!("web/page.css"),
    include_str!("web/play.css"),
    include_str!("web/picture.css"),
    include_str!("web/worksheet.css"),
];
/// They become one script, so each can use what those before it declare.
const SCRIPTS: [&str; 9] = [
    include_str!("web/data.js"),
    include_str!("web/round.js"),
    include_str!("web/lesson.js"),
    include_str!("web/dom.js"),
    include_str!("web/picture.js"),
    include_str!("web/voice.js"),
    include_str!("web/board.js"),
    include_str!("web/summary.js"),
    include_str!("web/main.js"),
];

/// The whole HTML file.
pub fn page(content: &Content, settings: &Settings, rng: &mut Rng) -> String {
    let letters = content.secrets[0].word.letters();
    let keyboard = Keyboard::new(content.secrets, letters, content.language);
    let question = |secret| Question::new(secret, &keyboard, !settings.hide_topic, rng);
    let questions: Vec<Question> = content.secrets.iter().map(question).collect();
    let data = Data::new(content, &questions, &keyboard, settings);
    let items: Vec<String> = questions.iter().map(worksheet::item).collect();

    let picture = settings.picture();
    let manner = Manner { has_balloons: picture == Picture::Balloons, ..Manner::default() };
    let texts = [
        ("title", content.title.to_owned()),
        ("game", wording::title(manner)),
        ("interface", i18n::chosen().unwrap_or(i18n::ENGLISH).to_owned()),
        ("direction", data.direction.to_owned()),
        ("picture-name", picture.to_string()),
    ];
    let mut parts = BTreeMap::from([
        ("styles", STYLES.concat()),
        ("scripts", without_comments(&SCRIPTS.concat())),
        ("landscape", include_str!("web/landscape.svg").to_owned()),
        ("picture", drawing(picture).to_owned()),
        ("questions", items.join("\n")),
        ("data", data.to_json()),
    ]);
    for (name, text) in texts.into_iter().chain(messages::for_markup()) {
        parts.insert(name, escape(&text).into_owned());
    }
    fill(TEMPLATE, &parts)
}

fn drawing(picture: Picture) -> &'static str {
    match picture {
        Picture::Gallows => include_str!("web/gallows.svg"),
        Picture::Balloons => include_str!("web/balloons.svg"),
        Picture::None => "",
    }
}

/// The types and comments are a third of the script. Each stands on lines of its own.
fn without_comments(script: &str) -> String {
    let is_comment = |line: &str| line.starts_with(['/', '*']);
    let code = script.lines().map(str::trim).filter(|line| !line.is_empty() && !is_comment(line));
    code.collect::<Vec<_>>().join("\n")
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
