//! The rows that follow from the table of options.

use std::ffi::OsString;
use std::path::Path;

use super::files;
use super::page::{Choice, PageId, Question, Row};
use crate::hangman::game::Topic;
use crate::hangman::session::Session;
use crate::hangman::settings::options::{self, TOPIC};
use crate::hangman::settings::{Editor, MenuPage, Setting, Settings};
use crate::hangman::wording;
use crate::i18n::msg;

/// A row for each setting of a page, and each that it borrows, if that would have an effect.
pub fn of_page(
    session: &Session,
    is_on_page: fn(&MenuPage) -> bool,
    borrowed: &[Setting],
) -> Vec<Row> {
    let settings = session.wanted().in_effect();
    let on_page =
        options::all().filter(|setting| is_on_page(&setting.menu) || borrowed.contains(setting));
    let with_effect = on_page.filter(|setting| setting.applies_to(&settings));
    with_effect.filter_map(|setting| row(setting, &settings)).collect()
}

/// `None` if there is nothing to choose.
fn row(setting: &'static Setting, settings: &Settings) -> Option<Row> {
    let menu_row = setting.menu_row()?;
    let mut note = String::new();
    let choice = match menu_row.editor {
        Editor::Switch(value) => {
            setting.set(settings, [value]).ok()?;
            let is_on = setting.given(settings) == [value];
            Choice::Set(setting, if is_on { Vec::new() } else { vec![value.into()] })
        }
        Editor::WordList => Choice::Open(PageId::Folder(files::folder_of_list(settings))),
        Editor::Choose(choices) if choices(settings).is_empty() => return None,
        Editor::FileName { .. } => {
            note.extend(setting.given(settings).iter().map(|path| files::in_full(Path::new(path))));
            Choice::Open(PageId::Values(setting))
        }
        Editor::Choose(_) | Editor::ChooseOrAsk(..) | Editor::Topics => {
            Choice::Open(PageId::Values(setting))
        }
    };
    Some(Row { value: (menu_row.shown)(settings), note, ..Row::new((menu_row.label)(), choice) })
}

/// The rows of the page on which a setting's value is chosen.
pub fn values(setting: &'static Setting, session: &Session) -> Vec<Row> {
    let settings = &session.wanted().in_effect();
    let value_rows = |values: Vec<Option<String>>| -> Vec<Row> {
        values.into_iter().filter_map(|value| value_row(setting, settings, value)).collect()
    };
    let ask =
        || Row::opening(msg!("hangman-menu-type-it"), PageId::Question(Question::Value(setting)));
    let (mut rows, last_row) = match setting.menu_row().map(|row| row.editor) {
        Some(Editor::Choose(choices)) => (value_rows(choices(settings)), None),
        Some(Editor::ChooseOrAsk(choices, _)) => (value_rows(choices(settings)), Some(ask())),
        Some(Editor::FileName { suggested, .. }) => {
            (file_rows(setting, settings, &suggested()), Some(ask()))
        }
        Some(Editor::Topics) => {
            let topics = sorted_topics(session).into_iter().map(|topic| Some(topic.name));
            let mut rows = value_rows([None].into_iter().chain(topics).collect());
            let several = Row::opening(msg!("hangman-menu-several-topics"), PageId::SeveralTopics);
            rows.insert(1, Row { is_current: settings.words.meant_topics().len() > 1, ..several });
            (rows, None)
        }
        Some(Editor::Switch(_) | Editor::WordList) | None => (Vec::new(), None),
    };
    rows.extend(last_row.map(|row| Row { is_current: true, ..row }));
    rows
}

/// `None` for a value that does not go with the other settings.
fn value_row(setting: &'static Setting, settings: &Settings, value: Option<String>) -> Option<Row> {
    let shown = setting.menu_row()?.shown;
    let label = shown(&setting.set(settings, &value).ok()?);
    let choice = Choice::Set(setting, value.into_iter().map(OsString::from).collect());
    Some(Row {
        is_current: label == shown(settings),
        note: (setting.help)(),
        ..Row::new(label, choice)
    })
}

/// No file, and one of this name beside the word list.
fn file_rows(setting: &'static Setting, settings: &Settings, name: &str) -> Vec<Row> {
    let path = files::beside_list(settings, name, "csv");
    let beside = Row {
        note: files::in_full(&path),
        is_current: setting.given(settings) == [path.display().to_string()],
        ..Row::new(name, Choice::Set(setting, vec![path.into()]))
    };
    value_row(setting, settings, None).into_iter().chain([beside]).collect()
}

/// A switch for each topic.
pub fn topic_switches(session: &Session) -> Vec<Row> {
    let chosen = session.wanted().words.meant_topics();
    let switch = |topic: Topic| {
        let is_on = chosen.contains(&topic);
        let others = chosen.iter().filter(|other| **other != topic);
        let names = others.chain((!is_on).then_some(&topic)).map(|topic| (&topic.name).into());
        let label = format!("[{}] {}", if is_on { 'x' } else { ' ' }, wording::topic(&topic));
        Row::new(label, Choice::Set(&TOPIC, names.collect()))
    };
    sorted_topics(session).into_iter().map(switch).collect()
}

/// The list's topics, in the order of the names that are shown.
fn sorted_topics(session: &Session) -> Vec<Topic> {
    let mut topics = session.topics();
    topics.sort_by_cached_key(|topic| wording::topic(topic).to_lowercase());
    topics
}
