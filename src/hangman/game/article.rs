//! A noun's article: how a list writes it, and whether a player has typed it.

use super::letters::Letters;
use super::secret::Secret;
use super::word::{self, Word};

const APOSTROPHES: [char; 2] = ['\'', '’'];

/// What stands before the word in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    Absent,
    Right,
    /// It fits the word, but need not show its gender: `ein` for `das`.
    Indefinite,
    Wrong,
}

/// `das Bett`, `el agua (f)` or `l'eau (f)`, from the articles `das`, `el (f)` and `l' (f)`.
pub fn with_article(article: &str, word: &Word) -> String {
    let (article, gender) = split_off_gender(article);
    format!("{}{}{gender}", before_word(article), word.written())
}

/// Each way to begin a right answer, as it is typed: `["el ", "la "]` or `["l'"]`.
pub fn definite(secret: &Secret) -> Vec<String> {
    secret.article.as_deref().map(forms).unwrap_or_default()
}

/// Like [`definite`], for the indefinite article. A list in no named language may be in any.
pub fn indefinite(secret: &Secret) -> Vec<String> {
    let Some(article) = &secret.article else { return Vec::new() };
    let own = secret.word.letters();
    let languages = Letters::codes().filter_map(Letters::of);
    let languages = languages.filter(|&letters| letters == own || own == Letters::default());
    languages.filter_map(|letters| letters.indefinite_article(article)).flat_map(forms).collect()
}

/// An answer without the note that [`with_article`] shows after its word, if that was typed too.
pub fn without_gender<'a>(typed: &'a str, secret: &Secret) -> &'a str {
    let gender = secret.article.as_deref().map_or("", |article| split_off_gender(article).1);
    typed.strip_suffix(gender).unwrap_or(typed)
}

/// Takes the article off an answer, and gives the rest.
pub fn split_off<'a>(typed: &'a str, secret: &Secret) -> (Article, &'a str) {
    let signs = |text: &str| word::glyphs(text).filter(|glyph| glyph.letter.is_none()).count();
    let has_extra_word = secret.article.is_some() && signs(typed) > signs(secret.word.written());
    let gap = typed.char_indices().find(|(_, c)| c.is_whitespace() || APOSTROPHES.contains(c));
    let Some((start, gap)) = gap.filter(|_| has_extra_word) else {
        return (Article::Absent, typed);
    };
    let (first, rest) = typed.split_at(start + gap.len_utf8());
    let first = before_word(first.trim_end()).to_lowercase();
    let is_among = |forms: Vec<String>| forms.iter().any(|form| form.to_lowercase() == first);
    let article = if is_among(definite(secret)) {
        Article::Right
    } else if is_among(indefinite(secret)) {
        Article::Indefinite
    } else {
        Article::Wrong
    };
    (article, rest.trim_start())
}

fn forms(article: &str) -> Vec<String> {
    split_off_gender(article).0.split('/').map(|form| before_word(form.trim())).collect()
}

fn split_off_gender(article: &str) -> (&str, &str) {
    article.split_at(article.find(" (").unwrap_or(article.len()))
}

/// The article with its space, or with a plain apostrophe.
fn before_word(article: &str) -> String {
    match article.strip_suffix(APOSTROPHES) {
        Some(short) => format!("{short}'"),
        None => format!("{article} "),
    }
}
