//! The homework page: one HTML file that holds its styles, its pictures, its script and its words.
//!
//! The script in `web/` starts from one value, `data::Data`, and makes from it all that is particular
//! to a lesson. Whatever depends on a language is worked out here, with the game's own rules.

mod data;
mod keyboard;
mod letter_rules;
mod messages;
mod old_page;
#[cfg(feature = "lab")]
mod player;
mod question;
mod template;
mod worksheet;

use std::collections::BTreeMap;

pub use data::Content;
use data::Data;
pub use old_page::OldPage;
#[cfg(feature = "lab")]
pub use player::player;
use question::Question;
#[cfg(feature = "lab")]
pub use template::fill;
use template::{STYLES, drawing, script, whole_page};

use super::qr_code;
use crate::hangman::settings::Settings;

/// A QR code may take this many millimetres of the worksheet's width.
const WIDEST_CODE: i32 = 75;

/// The whole HTML file. Its worksheet has a QR code of `link`, if there is room for one.
pub fn page(content: &Content, settings: &Settings, link: Option<&str>) -> String {
    let questions = questions(content, settings);
    let letters = content.secrets[0].word.letters();
    let items: Vec<_> =
        questions.iter().map(|question| worksheet::item(question, letters)).collect();
    let parts = BTreeMap::from([
        ("styles", STYLES.concat()),
        ("scripts", script(&[include_str!("web/embedded.js")])),
        ("pictures", drawing(settings.picture())),
        ("direction", questions[0].direction.to_owned()),
        ("questions", items.join("\n")),
        ("code", link.and_then(|link| qr_code::figure(link, WIDEST_CODE)).unwrap_or_default()),
        ("data", Data::new(content, &questions, settings).to_json()),
    ]);
    whole_page(content.title, settings.picture(), parts)
}

/// What a link carries, as JSON.
pub fn linked_lesson(content: &Content, settings: &Settings) -> String {
    data::linked(content, &questions(content, settings), settings)
}

fn questions(content: &Content, settings: &Settings) -> Vec<Question> {
    content.secrets.iter().map(|secret| Question::new(secret, !settings.hide_topic)).collect()
}
