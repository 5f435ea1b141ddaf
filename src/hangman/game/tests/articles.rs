//! Telling an article from its word.

use super::support::noun;
use crate::hangman::game::article::{Article, split_off};

#[test]
fn an_article_is_told_from_the_word_and_judged() {
    for (code, article, word, typed, expected) in [
        ("de", "das", "Fahrrad", "Das  fahrrad", (Article::Right, "fahrrad")),
        ("de", "das", "Fahrrad", "ein Fahrrad", (Article::Indefinite, "Fahrrad")),
        ("de", "das", "Fahrrad", "der Fahrrad", (Article::Wrong, "Fahrrad")),
        ("de", "das", "Fahrrad", "Fahrrad", (Article::Absent, "Fahrrad")),
        ("de", "die (pl)", "Eltern", "eine Eltern", (Article::Wrong, "Eltern")),
        ("es", "el/la", "artista", "la artista", (Article::Right, "artista")),
        ("es", "el (f)", "agua", "la agua", (Article::Wrong, "agua")),
        ("fr", "l' (f)", "eau", "l’eau", (Article::Right, "eau")),
        ("fr", "l' (f)", "eau", "l eau", (Article::Wrong, "eau")),
        ("fr", "l' (m)", "arc-en-ciel", "arc en ciel", (Article::Absent, "arc en ciel")),
        ("fr", "l' (m)", "arc-en-ciel", "l'arc en ciel", (Article::Right, "arc en ciel")),
    ] {
        assert_eq!(split_off(typed, &noun(code, article, word)), expected, "{typed}");
    }
}
