//! The worksheet: each word's clue and blanks, as HTML that needs no script.

use html_escape::encode_quoted_attribute as escape;

use super::question::{Place, Question};
use crate::hangman::game::Letters;

/// An item of the worksheet's list. It never holds the word.
pub fn item(question: &Question, letters: Letters) -> String {
    let words: Vec<&[Place]> = question.places.split(|place| place.text == " ").collect();
    let lines = if question.clue.is_empty() { &question.topic } else { &question.clue };
    let mut hints: Vec<String> =
        lines.iter().map(|line| format!("<bdi>{}</bdi>", escape(&line.text))).collect();
    if question.clue.is_empty() {
        let shuffled = shuffled(&words, letters);
        hints.extend(shuffled.map(|text| format!(r#"<bdi class="shuffled">{text}</bdi>"#)));
    }
    let boxes: String = words.iter().copied().map(boxes).collect();
    format!(
        r#"<li><p>{}</p><p class="blanks" dir="{}" role="img" aria-label="{}">{boxes}</p></li>"#,
        hints.join(" · "),
        question.direction,
        escape(&question.introduction),
    )
}

/// One word of a phrase, which stays on one line if it can. Punctuation is shown.
fn boxes(word: &[Place]) -> String {
    let place = |Place { text, keys }: &Place| {
        if keys.is_empty() { format!("<b>{}</b>", escape(text)) } else { "<i></i>".to_owned() }
    };
    format!("<span>{}</span>", word.iter().map(place).collect::<String>())
}

/// Each word's letters in another order, as HTML. `None` if there is no other, as for `I` or `mm`.
fn shuffled(words: &[&[Place]], letters: Letters) -> Option<String> {
    let mut has_moved = false;
    let mut parts = Vec::new();
    for word in words {
        // A capital would show where the word begins.
        let places = word.iter().filter(|place| !place.keys.is_empty());
        let in_order: Vec<String> = places.map(|place| letters.lowercase(&place.text)).collect();
        let mut mixed = in_fixed_disorder(&in_order);
        if mixed == in_order && !mixed.is_empty() {
            mixed.rotate_left(1);
        }
        has_moved |= mixed != in_order;
        parts.push(format!("<span>{}</span>", escape(&mixed.join(" "))));
    }
    has_moved.then(|| parts.join(" / "))
}

/// It needs no generator, so that web/worksheet.js comes to the same order.
fn in_fixed_disorder(letters: &[String]) -> Vec<String> {
    let word = letters.concat();
    let mut indices: Vec<usize> = (0..letters.len()).collect();
    indices.sort_by_cached_key(|index| crc32fast::hash(format!("{index}{word}").as_bytes()));
    indices.into_iter().map(|index| letters[index].clone()).collect()
}
