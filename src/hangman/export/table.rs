//! The CSV file of words, for a teacher to check or edit.

use crate::hangman::game::{Level, Offset, Words};
use crate::hangman::import::write_csv;
use crate::hangman::words::{Proportions, Translated, WordList, translate};
use crate::i18n;

/// In English whatever the language, since `--words` reads them back.
const COLUMNS: [&str; 7] =
    ["Word", "Clue", "Topic", "Level", "Vocabulary", "Article", "Translation"];
/// One more column, only for a list that has a word such as `stone/rocks`.
const OTHER_ANSWERS: &str = "Other answers";

/// A row for each of `offsets`, which are in the list's order.
pub fn table(list: &WordList, offsets: &[Offset], proportions: &Proportions) -> Vec<u8> {
    let mut header = COLUMNS.to_vec();
    if offsets.iter().any(|&offset| !list.entry(offset).other_answers.is_empty()) {
        header.push(OTHER_ANSWERS);
    }
    let levelled = list.offsets().zip(list.levels(proportions));
    let chosen = levelled.filter(|(offset, _)| offsets.binary_search(offset).is_ok());
    let rows = chosen.map(|(offset, level)| {
        let mut row = cells(list, offset, level);
        row.truncate(header.len());
        row
    });
    write_csv(&header, rows)
}

fn cells(list: &WordList, offset: Offset, level: Level) -> Vec<String> {
    let entry = list.entry(offset);
    // Without the gender of `el (f)`.
    let article = entry.article.split(" (").next().unwrap_or_default();
    vec![
        entry.word.to_owned(),
        entry.clue.to_owned(),
        entry.topic.to_owned(),
        level.to_string(),
        entry.vocabulary.map(|vocabulary| vocabulary.to_string()).unwrap_or_default(),
        article.to_owned(),
        translation(list, offset).unwrap_or_default(),
        entry.other_answers.to_owned(),
    ]
}

/// In the language of the messages. If that is the words' own, it is in English.
fn translation(list: &WordList, offset: Offset) -> Option<String> {
    let interface = i18n::chosen().filter(|&code| Some(code) != list.language());
    let translation = list.secret(offset).translation?;
    let (Translated::AsAsked(text) | Translated::InEnglish(text)) =
        translate(&translation, interface.unwrap_or(i18n::ENGLISH))?;
    Some(text)
}
