//! What a choice in the menu does to the session.

use std::ffi::OsString;
use std::path::{self, PathBuf};

use super::page::{Choice, PageId, Question, Subject};
use super::{files, homework};
use crate::hangman::error::Error;
use crate::hangman::game::{Action, Event};
use crate::hangman::session::Session;
use crate::hangman::settings::options::{CLUES, LANGUAGE};
use crate::hangman::settings::{Editor, Setting, Settings, Site};
use crate::hangman::ui::typed_path::typed_path;
use crate::hangman::words::topics;

/// The choice that a typed answer stands for.
pub fn of_answer(question: &Question, typed: &str, settings: &Settings) -> Result<Choice, Error> {
    if typed.is_empty() {
        return Ok(Choice::Back);
    }
    Ok(match question {
        Question::Value(setting) => {
            let value =
                typed_file(setting, typed, settings).map_or_else(|| typed.into(), OsString::from);
            Choice::Set(setting, vec![value])
        }
        Question::PointsOf(team) => {
            let points = typed.parse().map_err(|_| Error::BadPoints)?;
            Choice::Act(Action::SetPoints { team: team.clone(), points })
        }
        Question::Homework => Choice::MakeHomework(homework::typed_file(typed, settings)),
        Question::Site => Choice::Open(PageId::Question(Question::Link(Site::parse(typed)?))),
        Question::Link(site) => {
            Choice::MakeLink(homework::typed_file(typed, settings), site.clone())
        }
        Question::Progress(subject) => {
            Choice::Learn(subject.clone(), progress_file(subject, typed, settings))
        }
        Question::Path => match typed_path(typed) {
            path if path.is_dir() => {
                Choice::Open(PageId::Folder(path::absolute(&path).unwrap_or(path)))
            }
            path if path.is_file() => Choice::WordList(path),
            path => return Err(Error::NotAFile(path)),
        },
    })
}

/// The file that `typed` names, if the setting is a file to write.
pub fn typed_file(setting: &Setting, typed: &str, settings: &Settings) -> Option<PathBuf> {
    let is_file = matches!(setting.menu_row()?.editor, Editor::FileName { .. });
    is_file.then(|| files::beside_list(settings, typed, "csv"))
}

/// A bare name is beside the player's own list only if that is what they learn.
pub fn progress_file(subject: &Subject, name: &str, settings: &Settings) -> PathBuf {
    match subject {
        Subject::OwnList => files::beside_list(settings, name, "csv"),
        Subject::BuiltIn { .. } => files::beside_list(&Settings::default(), name, "csv"),
    }
}

/// Whether a lesson or a match is under way, and the choice would end it.
pub fn ends_game(choice: &Choice, session: &Session) -> bool {
    let view = session.flow().view();
    if !view.keeps_score || view.phase.is_game_over() {
        return false;
    }
    let game = |settings: &Settings| {
        let settings = settings.in_effect();
        (settings.rounds, settings.teams)
    };
    let before = session.wanted();
    let after = match choice {
        Choice::Act(Action::Quit) => return true,
        Choice::Learn(..) | Choice::StopLearning => return view.has_score,
        Choice::Way(mode) => Ok(Settings { mode: *mode, ..before.clone() }),
        Choice::Set(setting, values) => setting.set(before, values),
        _ => return false,
    };
    view.has_score && after.is_ok_and(|after| game(&after) != game(before))
}

pub fn set(
    session: &mut Session,
    setting: &Setting,
    values: &[OsString],
) -> Result<Vec<Event>, Error> {
    let wanted = with(setting, session.wanted(), values)?;
    if *setting == CLUES {
        session.change(wanted)
    } else {
        change(wanted, |wanted| session.change(wanted))
    }
}

/// `settings` with these values for an option, and without what they make meaningless.
pub fn with(
    setting: &Setting,
    settings: &Settings,
    values: &[OsString],
) -> Result<Settings, Error> {
    let mut wanted = setting.set(settings, values)?;
    // The built-in languages know each other's topics, but a language folder's are in no other.
    if *setting == LANGUAGE && wanted.words.file.is_none() {
        let is_built_in = wanted.words.meant_topics().iter().all(|topic| topic.language.is_some());
        wanted.words.topics.retain(|name| is_built_in && !topics::meant_by(name).is_empty());
    }
    Ok(wanted)
}

/// Words without clues are not refused for a switch that was set for other words.
pub fn change(
    wanted: Settings,
    mut apply: impl FnMut(Settings) -> Result<Vec<Event>, Error>,
) -> Result<Vec<Event>, Error> {
    match apply(wanted.clone()) {
        Err(Error::NoClues) => apply(Settings { clues: false, ..wanted }),
        outcome => outcome,
    }
}
