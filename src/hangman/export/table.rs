//! The CSV file of words, for a teacher to check or edit.

use crate::hangman::game::{Level, Words};
use crate::hangman::import::write_csv;
use crate::hangman::wording;
use crate::hangman::words::{Proportions, WordList};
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
    let secret = list.secret(index);
    // If the messages are in the words' own language, the translation is English.
    let interface = i18n::chosen().filter(|&code| Some(code) != list.language());
    // Without the gender of `el (f)`.
    let article = entry.article().split(" (").next().unwrap_or_default();
    vec![
        entry.word().to_string(),
        entry.clue().to_string(),
        wording::topic_cell(secret.topic.as_ref()),
        level.to_string(),
        entry.vocabulary().map(|vocabulary| vocabulary.to_string()).unwrap_or_default(),
        article.to_owned(),
        wording::translation_cell(secret.translation.as_ref(), interface.unwrap_or(i18n::ENGLISH)),
        entry.other_answers().join("/"),
    ]
}
