//! A page of hangman 0.3.0 that an export replaces.
//!
//! Such a page saved a pupil's moves without the words, under a name that came of chance. So the
//! new page carries what web/old-lesson.js needs to play those moves again.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct OldPage {
    /// What the moves were saved under.
    id: String,
    lives: u8,
    shows_clue: bool,
    questions: Vec<OldQuestion>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
struct OldQuestion {
    written: String,
    /// Its letters, in the order of the hints.
    letters_to_buy: String,
    /// If it has any lines, the first hint was free.
    clue: Value,
}

impl OldPage {
    /// The old page that `html` is, or that it replaced in its turn.
    pub fn read(html: &str) -> Option<Self> {
        let (_, rest) = html.split_once(r#"<script id="data" type="application/json">"#)?;
        let mut data: Value = serde_json::from_str(rest.split_once("</script>")?.0).ok()?;
        if let Some(questions) = unpacked(&data["words"]) {
            data["questions"] = questions;
            return Self::deserialize(data).ok();
        }
        Self::deserialize(&unpacked(&data["homework"])?["replaces"]).ok()
    }
}

/// JSON from Base64.
fn unpacked(packed: &Value) -> Option<Value> {
    serde_json::from_slice(&STANDARD.decode(packed.as_str()?).ok()?).ok()
}
