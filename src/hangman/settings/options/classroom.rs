//! The options for lessons, matches, and coming back tomorrow.

use std::path::PathBuf;

use super::shown::{default_and, file_or_off, off, on_or_off};
use crate::hangman::error::Error;
use crate::hangman::files;
use crate::hangman::game::teams::TEAM_COUNTS;
use crate::hangman::game::{Mode, Rounds};
use crate::hangman::settings::chosen::{NEW_WORDS_A_DAY, Settings};
use crate::hangman::settings::parsers;
use crate::hangman::settings::setting::{Details, Editor, MenuPage, MenuRow, Setting, Takes, Task};
use crate::hangman::settings::value::{flag, one, path};
use crate::i18n::msg;

pub const ALL: &[Setting] = &[SPELL, ROUNDS, SAVE_MISSED, TEAMS, PROGRESS, NEW_WORDS];

const WITH_LESSONS: &[Mode] = &[Mode::Normal, Mode::Friend, Mode::Evil];

pub const SPELL: Setting = Setting {
    name: "spell",
    takes: Takes::Nothing,
    field: |settings| flag(&mut settings.spell),
    help: || msg!("hangman-spell-help"),
    modes: &[Mode::Normal],
    tasks: &[Task::Export],
    menu: MenuPage::Class(MenuRow {
        label: || msg!("hangman-spell-menu"),
        shown: |settings| on_or_off(settings.spell),
        editor: Editor::Switch(""),
    }),
    details: Details::IN_SHORT_HELP,
};

pub const ROUNDS: Setting = Setting {
    name: "rounds",
    takes: Takes::Number,
    field: |settings| one(&mut settings.rounds, parsers::rounds),
    help: || msg!("hangman-help-rounds"),
    modes: WITH_LESSONS,
    tasks: &[Task::Export],
    menu: MenuPage::Class(MenuRow {
        label: || msg!("hangman-menu-lesson"),
        shown: |settings| match settings.rounds {
            None => off(),
            Some(Rounds::All) => msg!("hangman-menu-all-words"),
            Some(Rounds::Count(count)) => msg!("hangman-menu-rounds", count = count),
        },
        editor: Editor::ChooseOrAsk(
            |_| default_and(["all", "3", "5", "10", "15", "20"]),
            || msg!("hangman-menu-ask-rounds"),
        ),
    }),
    details: Details {
        check: |settings| match (settings.mode, settings.rounds) {
            (Mode::Friend, Some(Rounds::All)) => Err(Error::FriendHasNoList),
            _ => Ok(()),
        },
        ..Details::IN_SHORT_HELP
    },
};

const SAVE_MISSED: Setting = Setting {
    name: "save-missed",
    takes: Takes::File,
    field: |settings| path(&mut settings.save_missed),
    help: || msg!("hangman-help-save-missed"),
    modes: WITH_LESSONS,
    tasks: &[],
    menu: MenuPage::Class(MenuRow {
        label: || msg!("hangman-menu-save-missed"),
        shown: |settings| file_or_off(settings.save_missed.as_deref()),
        editor: Editor::FileName {
            suggested: || msg!("hangman-menu-missed-file"),
            question: || msg!("hangman-menu-ask-file"),
        },
    }),
    details: Details { needs: Some(&ROUNDS), check: check_missed_file, ..Details::NONE },
};

pub const TEAMS: Setting = Setting {
    name: "teams",
    takes: Takes::Text("NAMES"),
    field: |settings| one(&mut settings.teams, parsers::teams),
    help: || msg!("hangman-help-teams"),
    modes: &[Mode::Normal, Mode::Classic, Mode::Friend, Mode::Daily, Mode::Evil],
    tasks: &[],
    menu: MenuPage::Class(MenuRow {
        label: || msg!("hangman-menu-match"),
        shown: |settings| match &settings.teams {
            None => off(),
            Some(teams) => msg!("hangman-menu-teams", count = teams.len()),
        },
        editor: Editor::ChooseOrAsk(ready_made_teams, || msg!("hangman-menu-ask-teams")),
    }),
    details: Details::IN_SHORT_HELP,
};

const PROGRESS: Setting = Setting {
    name: "progress",
    takes: Takes::File,
    field: |settings| path(&mut settings.progress),
    help: || msg!("hangman-help-progress"),
    modes: &[Mode::Normal, Mode::Classic],
    tasks: &[],
    menu: MenuPage::Learn(MenuRow {
        label: || msg!("hangman-menu-progress"),
        shown: |settings| file_or_off(settings.progress.as_deref()),
        editor: Editor::FileName {
            suggested: || msg!("hangman-menu-progress-file"),
            question: || msg!("hangman-menu-ask-file"),
        },
    }),
    details: Details { check: check_progress_file, ..Details::NONE },
};

const NEW_WORDS: Setting = Setting {
    name: "new-words",
    takes: Takes::Number,
    field: |settings| one(&mut settings.new_words, parsers::new_words),
    help: || msg!("hangman-new-words-help", count = NEW_WORDS_A_DAY),
    modes: &[Mode::Normal],
    tasks: &[],
    menu: MenuPage::Learn(MenuRow {
        label: || msg!("hangman-new-words-menu"),
        shown: |settings| settings.new_words.unwrap_or(NEW_WORDS_A_DAY).to_string(),
        editor: Editor::Choose(|_| default_and([0, 5, 15, 20, 30])),
    }),
    details: Details {
        needs: Some(&SPELL),
        check: |settings| {
            if settings.spell && settings.new_words.is_some() && settings.progress.is_none() {
                return Err(Error::Needs { option: "new-words", needed: PROGRESS.name });
            }
            Ok(())
        },
        ..Details::NONE
    },
};

fn ready_made_teams(_: &Settings) -> Vec<Option<String>> {
    let names = msg!("hangman-menu-team-names");
    let names: Vec<&str> = names.split(',').map(str::trim).collect();
    default_and(TEAM_COUNTS.filter_map(|count| Some(names.get(..count)?.join(","))))
}

fn check_missed_file(settings: &Settings) -> Result<(), Error> {
    check_distinct([&settings.words.file, &settings.save_missed])?;
    check_progress_file(settings)
}

/// It may be the list too: its words are then played, and their boxes kept.
fn check_progress_file(settings: &Settings) -> Result<(), Error> {
    check_distinct([&settings.save_missed, &settings.progress])
}

fn check_distinct(paths: [&Option<PathBuf>; 2]) -> Result<(), Error> {
    Ok(files::check_distinct(paths.into_iter().filter_map(Option::as_deref))?)
}
