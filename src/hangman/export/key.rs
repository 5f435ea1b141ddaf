//! The teacher's sheet: the answers, numbered as the pupils have them.

use html_escape::encode_quoted_attribute as escape;

use super::qr_code;
use crate::hangman::game::{Secret, Word, article};
use crate::i18n::{self, msg};

/// The code of the longest link fits in this many millimetres.
const WIDEST_CODE: i32 = 90;

/// A whole HTML file, which has no script.
pub fn key(title: &str, secrets: &[Secret], link: Option<&str>) -> String {
    format!(
        include_str!("key.html"),
        interface = i18n::chosen().unwrap_or(i18n::ENGLISH),
        styles = include_str!("key.css"),
        title = escape(title),
        heading = escape(&msg!("key-heading")),
        link = link.map(anchor).unwrap_or_default(),
        code = link.and_then(|link| qr_code::figure(link, WIDEST_CODE)).unwrap_or_default(),
        rows = (1..).zip(secrets).map(row).collect::<Vec<_>>().join("\n"),
    )
}

fn anchor(link: &str) -> String {
    format!(r#"<a href="{}">{}</a>"#, escape(link), escape(&msg!("link-for-pupils")))
}

fn row((number, secret): (usize, &Secret)) -> String {
    let answer = match &secret.article {
        Some(listed) => article::with_article(listed, &secret.word),
        None => secret.word.written().to_owned(),
    };
    let others: Vec<&str> = secret.other_answers.iter().map(Word::written).collect();
    let others = (!others.is_empty()).then(|| msg!("key-other-answers", words = others.join(", ")));
    let notes = secret.clue.iter().chain(&others);
    let notes: Vec<String> = notes.map(|note| format!("<bdi>{}</bdi>", escape(note))).collect();
    format!(
        r#"<tr><td>{number}.</td><th scope="row"><bdi>{}</bdi></th><td>{}</td></tr>"#,
        escape(&answer),
        notes.join(" · "),
    )
}
