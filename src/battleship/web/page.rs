//! The page's files, which are all in the binary, and its words, which are all messages.

use axum::Router;
use axum::http::header::CONTENT_TYPE;
use axum::response::Html;
use axum::routing::get;
use serde_json::Value;

use super::games::MAX_GAMES;
use crate::battleship::level::Level;
use crate::battleship::rules::{Direction, Ship};
use crate::battleship::{names, wording};
use crate::i18n::msg;

const TEMPLATE: &str = include_str!("page/index.html");
const ERROR_TEMPLATE: &str = include_str!("page/error.html");
const CSS: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const FILES: [(&str, &str, &str); 16] = [
    ("/page.css", CSS, include_str!("page/page.css")),
    ("/sea.css", CSS, include_str!("page/sea.css")),
    ("/lists.css", CSS, include_str!("page/lists.css")),
    ("/main.js", SCRIPT, include_str!("page/main.js")),
    ("/hand.js", SCRIPT, include_str!("page/hand.js")),
    ("/keys.js", SCRIPT, include_str!("page/keys.js")),
    ("/scroll.js", SCRIPT, include_str!("page/scroll.js")),
    ("/windows.js", SCRIPT, include_str!("page/windows.js")),
    ("/address.js", SCRIPT, include_str!("page/address.js")),
    ("/panels.js", SCRIPT, include_str!("page/panels.js")),
    ("/queue.js", SCRIPT, include_str!("page/queue.js")),
    ("/repeats.js", SCRIPT, include_str!("page/repeats.js")),
    ("/api.js", SCRIPT, include_str!("page/api.js")),
    ("/dom.js", SCRIPT, include_str!("page/dom.js")),
    ("/sea.js", SCRIPT, include_str!("page/sea.js")),
    ("/icon.svg", "image/svg+xml", include_str!("page/icon.svg")),
];

pub(super) fn router() -> Router {
    let index = Router::new().route("/", get(Html(fill(TEMPLATE, &words()))));
    FILES.into_iter().fold(index, |router, (path, kind, text)| {
        router.route(path, get(([(CONTENT_TYPE, kind)], text)))
    })
}

/// A page that says what is wrong with an address, and leads to the game.
pub(super) fn error(message: String) -> Html<String> {
    let mut words = words();
    words.push(("message", message));
    Html(fill(ERROR_TEMPLATE, &words))
}

/// Puts each word where the template has `{{its-name}}`, and all of them, for the scripts, at `{{*}}`.
fn fill(template: &str, words: &[(&str, String)]) -> String {
    let all: Value = words.iter().cloned().collect();
    let mut pieces = template.split("{{");
    let mut page = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once("}}")) {
        debug_assert!(name == "*" || all[name].is_string(), "no word is called {name}");
        let text = all[name].as_str().map_or_else(|| all.to_string(), str::to_owned);
        page += &text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        page += rest;
    }
    page
}

fn words() -> Vec<(&'static str, String)> {
    let mut words = vec![
        ("language", msg!("battleship-page-language")),
        ("title", msg!("battleship-title")),
        ("needs-script", msg!("battleship-page-needs-script")),
        ("difficulty", msg!("battleship-page-difficulty")),
        ("easy", wording::level(Level::Easy)),
        ("medium", wording::level(Level::Medium)),
        ("hard", wording::level(Level::Hard)),
        ("new-game", msg!("battleship-page-new-game")),
        ("play-again", msg!("battleship-page-play-again")),
        ("player", msg!("battleship-your-sea")),
        ("computer", msg!("battleship-computers-sea")),
        ("placing", msg!("battleship-page-placing")),
        ("firing", msg!("battleship-page-firing")),
        ("won", msg!("you-won")),
        ("lost", msg!("you-lost")),
        ("placing-hint", msg!("battleship-page-placing-hint")),
        ("firing-hint", msg!("battleship-page-firing-hint")),
        ("placing-touch-hint", msg!("battleship-page-placing-touch-hint")),
        ("firing-touch-hint", msg!("battleship-page-firing-touch-hint")),
        ("to-battle", msg!("battleship-page-to-battle")),
        ("loading", msg!("battleship-page-loading")),
        ("waiting", msg!("battleship-page-waiting")),
        ("offline", msg!("battleship-page-offline")),
        ("try-again", msg!("battleship-page-try-again")),
        ("behind", msg!("battleship-page-behind")),
        ("too-early", msg!("battleship-page-too-early")),
        ("several-refused", msg!("battleship-page-several-refused")),
        ("not-done", msg!("battleship-page-not-done")),
        ("bad-seed", msg!("battleship-page-bad-seed")),
        ("gone", msg!("battleship-page-gone")),
        ("gone-hint", msg!("battleship-page-gone-hint", most = MAX_GAMES)),
        ("unreachable", msg!("battleship-page-unreachable")),
        ("ship", msg!("battleship-page-ship")),
        ("column", msg!("battleship-page-column")),
        ("row", msg!("battleship-page-row")),
        ("direction", msg!("battleship-page-direction")),
        ("place", msg!("battleship-page-place")),
        ("rotate", msg!("battleship-page-rotate")),
        ("random", msg!("battleship-page-random")),
        ("fire", msg!("battleship-page-fire")),
        ("take-back", msg!("battleship-page-take-back")),
        ("to-place", msg!("battleship-page-to-place")),
        ("afloat", msg!("battleship-page-afloat")),
        ("log", msg!("battleship-page-log")),
        ("no-shots", msg!("battleship-page-no-shots")),
        ("water", msg!("battleship-page-water")),
        ("miss", msg!("battleship-miss")),
        ("hit", msg!("battleship-hit")),
        ("sunk", msg!("battleship-sunk")),
    ];
    words.extend(Ship::ALL.map(|ship| (ship.keyword(), names::ship(ship))));
    words.extend(Direction::ALL.map(|one| (one.keyword(), names::direction(one))));
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_stays_text() {
        let words = [("a", "<b>&\"{{a}}".to_owned())];
        assert_eq!(fill("<p>{{a}}</p>", &words), "<p>&lt;b>&amp;&quot;{{a}}</p>");
        assert_eq!(fill("{{*}}", &[("a", "b".to_owned())]), "{&quot;a&quot;:&quot;b&quot;}");
    }
}
