//! What the exported page and the site's player share: the markup, styles, pictures and script.

use std::collections::BTreeMap;

use html_escape::encode_quoted_attribute as escape;

use crate::hangman::settings::Picture;
use crate::hangman::wording::{self, DisplayOptions};
use crate::i18n::{self, msg};

const TEMPLATE: &str = include_str!("web/index.html");
pub const STYLES: [&str; 4] = [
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

/// The shared script and then `own`, without the lines of comments that are only for `tsc`.
pub fn script(own: &[&str]) -> String {
    // No line of code can begin so.
    let is_type = |line: &str| line.trim_start().starts_with("* @") && !line.contains("*/");
    let lines = SCRIPTS.iter().chain(own).flat_map(|file| file.split_inclusive('\n'));
    lines.filter(|line| !is_type(line)).collect()
}

/// Fills the template with `parts`, and with what every page has.
pub fn whole_page(title: &str, picture: Picture, mut parts: BTreeMap<&str, String>) -> String {
    let has_balloons = picture == Picture::Balloons;
    // These must be there without a script, for the worksheet.
    let texts = [
        ("title", title.to_owned()),
        ("game", wording::title(DisplayOptions { has_balloons, ..DisplayOptions::default() })),
        ("interface", i18n::chosen().unwrap_or(i18n::ENGLISH).to_owned()),
        ("name", msg!("homework-name")),
        ("preview-note", msg!("homework-preview-note")),
        ("instruction", msg!("homework-instruction")),
    ];
    parts.extend(texts.map(|(name, text)| (name, escape(&text).into_owned())));
    parts.insert("landscape", include_str!("web/landscape.svg").to_owned());
    fill(TEMPLATE, &parts)
}

/// A template, which the script finds by the name of the lesson's picture.
pub fn drawing(picture: Picture) -> String {
    let shapes = match picture {
        Picture::Gallows => include_str!("web/gallows.svg"),
        Picture::Balloons => include_str!("web/balloons.svg"),
        Picture::None => "",
    };
    format!(r#"<template data-picture="{picture}"><svg>{shapes}</svg></template>"#)
}

/// Puts each part where the template has `{{its-name}}`. A part's own braces stay as they are.
pub fn fill(template: &str, parts: &BTreeMap<&str, String>) -> String {
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        page += &parts[name];
        page += rest;
    }
    page
}
