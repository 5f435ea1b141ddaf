//! "Learn words": what to learn, from which language, and where to keep the progress.

use std::path::PathBuf;

use super::page::{Choice, PageId, Question, Row, Subject};
use super::word_list::{self, Taken};
use super::{choices, files, setting_rows};
use crate::hangman::error::Error;
use crate::hangman::game::{Action, Event, Mode, Phase, Rounds};
use crate::hangman::session::{Session, Source};
use crate::hangman::settings::options::LANGUAGE;
use crate::hangman::settings::{Settings, WordChoice};
use crate::hangman::wording;
use crate::hangman::words::Vocabulary;
use crate::i18n::msg;

/// The languages, the player's own list, and the way back to the plain game.
pub fn subjects(session: &Session) -> Vec<Row> {
    let settings = session.wanted();
    let own_list = settings.words.file.as_deref();
    let mut rows = Vec::new();
    for row in setting_rows::values(&LANGUAGE, session) {
        let Choice::Set(_, language) = row.choice else { continue };
        rows.push(Row {
            note: msg!("hangman-learn-about-built-in"),
            is_current: row.is_current && own_list.is_none(),
            ..Row::opening(row.label, PageId::LearnFrom(Subject::BuiltIn { language }))
        });
    }
    rows.extend(own_list.map(|path| Row {
        is_current: true,
        ..Row::opening(wording::file_name(path), PageId::LearnWith(Subject::OwnList))
    }));
    let chooser = PageId::Folder(files::folder_of_list(settings));
    rows.push(Row::opening(msg!("hangman-learn-own-list"), chooser));
    rows.push(Row::opening(msg!("hangman-learn-settings"), PageId::LearnSettings));
    if settings.spell && settings.progress.is_some() {
        rows.push(Row::new(msg!("hangman-learn-stop"), Choice::StopLearning));
    }
    rows
}

/// The file that is in use, or else the usual one, and a row to name another.
pub fn progress_files(subject: &Subject, settings: &Settings) -> Vec<Row> {
    let usual = || choices::progress_file(subject, &msg!("hangman-menu-progress-file"), settings);
    let path = settings.progress.clone().unwrap_or_else(usual);
    let offered = Row {
        note: files::in_full(&path),
        ..Row::new(wording::file_name(&path), Choice::Learn(subject.clone(), path))
    };
    let question = PageId::Question(Question::Progress(subject.clone()));
    vec![offered, Row::opening(msg!("hangman-menu-type-it"), question)]
}

/// Begins with the first word at once. After an error, nothing has changed.
pub fn start(subject: &Subject, progress: PathBuf, session: &mut Session) -> Result<Taken, Error> {
    let wanted = Settings {
        mode: Mode::Normal,
        spell: true,
        progress: Some(progress),
        // A sitting is the words that are due and the new ones.
        rounds: Some(Rounds::All),
        teams: None,
        ..session.wanted().clone()
    };
    let Subject::BuiltIn { language } = subject else {
        let events = choices::change(wanted, |wanted| session.change(wanted))?;
        return Ok(Taken { events: at_once(events, session)?, unsaved: None });
    };
    let wanted = choices::with(&LANGUAGE, &with_built_in_words(wanted), language)?;
    let source = Source::open(&wanted.words)?;
    let unsaved = word_list::unsaved(session);
    let events = session.change_list(wanted, source)?;
    Ok(Taken { events: at_once(events, session)?, unsaved })
}

/// Goes back to plain hangman on the same words.
pub fn stop(session: &mut Session) -> Result<Vec<Event>, Error> {
    let wanted =
        Settings { spell: false, progress: None, rounds: None, ..session.wanted().clone() };
    let events = session.change(wanted)?;
    at_once(events, session)
}

/// A topic or a vocabulary that was chosen among the built-in words stays.
fn with_built_in_words(settings: Settings) -> Settings {
    let before = Some(settings.words).filter(|words| words.file.is_none()).unwrap_or_default();
    let words = WordChoice {
        language: before.language,
        topics: before.topics,
        vocabulary: before.vocabulary.or(Some(Vocabulary::Beginner)),
        ..WordChoice::default()
    };
    Settings { words, ..settings }
}

/// A change waits for a round that has been guessed in, so this quits that round.
fn at_once(events: Vec<Event>, session: &mut Session) -> Result<Vec<Event>, Error> {
    if !session.flow().view().is_changed {
        return Ok(events);
    }
    // The first time, a lesson offers to practise its missed words.
    while session.flow().view().phase != Phase::Finished && session.act(Action::Quit).is_ok() {}
    session.change(session.wanted().clone())
}
