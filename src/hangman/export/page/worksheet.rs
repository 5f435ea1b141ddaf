//! The worksheet: each word's clue and blanks, as HTML that needs no script.

use html_escape::encode_quoted_attribute as escape;

use super::question::{Place, Question};

/// An item of the worksheet's list. It is made only of what a round shows before any guess.
pub fn item(question: &Question) -> String {
    let hints = if question.clue.is_empty() { &question.topic } else { &question.clue };
    let hints: Vec<String> =
        hints.iter().map(|line| format!("<bdi>{}</bdi>", escape(&line.text))).collect();
    let boxes: String = question.places.iter().map(place).collect();
    format!(
        r#"<li><p>{}</p><p class="blanks" dir="{}" role="img" aria-label="{}">{boxes}</p></li>"#,
        hints.join(" · "),
        question.direction,
        escape(&question.introduction),
    )
}

/// An empty box for a letter. Punctuation is shown.
fn place(Place { text, keys }: &Place) -> String {
    if keys.is_empty() { format!("<b>{}</b>", escape(text)) } else { "<i></i>".to_owned() }
}
