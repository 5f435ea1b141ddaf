//! The CSV file of words, for a teacher to check or edit.

use crate::hangman::game::{Level, Words};
use crate::hangman::import::write_csv;
use crate::hangman::words::{Proportions, Translated, WordList, translate};
use crate::i18n;

/// In English whatever the language, since `--words` reads them back.
const COLUMNS: [&str; 7] =
    ["Word", "Clue", "Topic", "Level", "Vocabulary", "Article", "Translation"];
/// One more column, only for a list that has a word such as `stone/rocks`.
const OTHER_ANSWERS: &str = "Other answers";

/// A row for each of `indices`.
pub fn table(list: &WordList, indices: &[usize], proportions: &Proportions) -> Vec<u8> {
    let mut header = COLUMNS.to_vec();
    if indices.iter().any(|&index| !list.entries()[index].other_answers().is_empty()) {
        header.push(OTHER_ANSWERS);
    }
    let levels = list.levels(proportions);
    let rows = indices.iter().map(|&index| {
        let mut row = cells(list, index, levels[index]);
        row.truncate(header.len());
        row
    });
    write_csv(&header, rows)
}

fn cells(list: &WordList, index: usize, level: Level) -> Vec<String> {
    let entry = &list.entries()[index];
    // Without the gender of `el (f)`.
    let article = entry.article().split(" (").next().unwrap_or_default();
    vec![
        entry.word.to_string(),
        entry.clue.to_string(),
        entry.topic.to_string(),
        level.to_string(),
        entry.vocabulary().map(|vocabulary| vocabulary.to_string()).unwrap_or_default(),
        article.to_owned(),
        translation(list, index).unwrap_or_default(),
        entry.other_answers().join("/"),
    ]
}

/// In the language of the messages. If that is the words' own, it is in English.
fn translation(list: &WordList, index: usize) -> Option<String> {
    let interface = i18n::chosen().filter(|&code| Some(code) != list.language());
    let translation = list.secret(index).translation?;
    let (Translated::AsAsked(text) | Translated::InEnglish(text)) =
        translate(&translation, interface.unwrap_or(i18n::ENGLISH))?;
    Some(text)
}
