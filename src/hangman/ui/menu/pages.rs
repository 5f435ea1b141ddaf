//! What each page of the menu holds.

use super::page::{Body, Choice, Page, PageId, Question, Row};
use super::{files, homework, learn, link, setting_rows};
use crate::hangman::game::{Action, Mode, Team, Teams};
use crate::hangman::session::Session;
use crate::hangman::settings::options::{self, SPEAK, SPELL, TOPIC, VOCABULARY, WORDS};
use crate::hangman::settings::{Editor, MenuPage, Setting, same_game};
use crate::hangman::wording;
use crate::i18n::{self, msg, printable};
use crate::terminal::Tone;

/// Builds a page, with the row `marked` marked if it is a list.
pub fn build(id: &PageId, session: &Session, marked: Option<usize>) -> Page {
    let rows = |heading, rows| Page { heading, body: Body::rows(rows, marked) };
    let text = |heading, text| Page { heading, body: Body::Text(vec![Tone::Plain.on(text)]) };
    match id {
        PageId::Main => rows(msg!("hangman-menu"), main_rows(session)),
        PageId::Settings => rows(msg!("hangman-menu-settings"), settings_rows(session)),
        PageId::Class => rows(msg!("hangman-menu-class"), class_rows(session)),
        PageId::Learn => rows(msg!("hangman-learn-what"), learn::subjects(session)),
        PageId::LearnFrom(subject) => {
            let choice = |code| Choice::LearnFrom(subject.clone(), code);
            rows(msg!("hangman-learn-from"), interfaces(choice))
        }
        PageId::LearnWith(subject) => {
            rows(msg!("hangman-learn-with"), learn::progress_files(subject, session.wanted()))
        }
        PageId::LearnSettings => rows(msg!("hangman-learn-settings"), learning_rows(session)),
        PageId::Question(Question::Progress(_)) => {
            text(msg!("hangman-menu-progress"), msg!("hangman-menu-ask-file"))
        }
        PageId::More => rows(msg!("hangman-menu-more"), more_rows(session)),
        PageId::Ways => rows(msg!("hangman-menu-way"), ways(session.wanted().mode)),
        PageId::Interface => rows(msg!("hangman-menu-interface"), interfaces(Choice::Interface)),
        PageId::Values(setting) => rows(label(setting), setting_rows::values(setting, session)),
        PageId::SeveralTopics => rows(label(&TOPIC), setting_rows::topic_switches(session)),
        PageId::Folder(folder) => {
            let is_playing_a_file = session.wanted().words.file.is_some();
            rows(files::in_full(folder), files::rows(folder, is_playing_a_file))
        }
        PageId::Question(Question::Value(setting)) => text(label(setting), question(setting)),
        PageId::Question(Question::Path) => text(label(&WORDS), msg!("hangman-menu-ask-path")),
        PageId::Question(Question::PointsOf(team)) => {
            text(msg!("hangman-menu-points"), msg!("hangman-menu-ask-points", team = team))
        }
        PageId::Question(Question::Homework) => {
            text(msg!("homework-menu"), homework::question(session))
        }
        PageId::HomeworkMade(report) => {
            text(msg!("homework-menu"), format!("{report}\n\n{}", msg!("homework-menu-made")))
        }
        PageId::Question(Question::Site) => {
            text(msg!("link-menu"), link::warning_before(msg!("link-menu-ask-site"), session))
        }
        PageId::Question(Question::Link(_)) => {
            text(msg!("link-menu"), link::warning_before(msg!("link-menu-ask"), session))
        }
        PageId::LinkMade(report) => text(msg!("link-menu"), report.clone()),
        PageId::Help => {
            let more = [msg!("hangman-menu-help-text"), msg!("hangman-other-games")].join("\n\n");
            let parts = [wording::how_to_play(), wording::paragraphs(&more)];
            text(msg!("hangman-menu-help"), parts.join("\n\n"))
        }
        PageId::SameGame => {
            text(msg!("hangman-menu-same-game"), same_game(&session.wanted().in_effect()))
        }
        PageId::Points => rows(msg!("hangman-menu-points"), teams(session).map(team_row).collect()),
        PageId::PointsOf(name) => {
            let team = teams(session).find(|team| team.name == *name);
            let points = team.map_or(0, |team| team.points);
            rows(format!("{} {points}", printable(name)), corrections(name, points))
        }
        PageId::Confirm(choice) => {
            let is_match = session.flow().view().teams.is_some();
            let heading = if is_match {
                msg!("hangman-menu-end-match")
            } else {
                msg!("hangman-menu-end-lesson")
            };
            let stay = Row::new(msg!("hangman-menu-keep-playing"), Choice::Back);
            rows(heading, vec![stay, Row::new(msg!("hangman-menu-end-it"), (**choice).clone())])
        }
    }
}

fn main_rows(session: &Session) -> Vec<Row> {
    let view = session.flow().view();
    let mut rows = vec![Row::new(msg!("hangman-menu-resume"), Choice::Close)];
    if view.can_undo {
        rows.push(Row::new(msg!("hangman-menu-undo"), Choice::Act(Action::Undo)));
    }
    if view.teams.is_some() {
        rows.push(Row::new(msg!("hangman-menu-pass"), Choice::Act(Action::Pass)));
        rows.push(Row::opening(msg!("hangman-menu-points"), PageId::Points));
    }
    rows.extend([
        Row::opening(msg!("hangman-menu-way"), PageId::Ways),
        Row::opening(msg!("hangman-menu-learn"), PageId::Learn),
        Row::opening(msg!("hangman-menu-class"), PageId::Class),
        Row::opening(msg!("hangman-menu-settings"), PageId::Settings),
        Row::opening(msg!("hangman-menu-help"), PageId::Help),
        Row::new(msg!("hangman-menu-quit"), Choice::Act(Action::Quit)),
    ]);
    rows
}

fn settings_rows(session: &Session) -> Vec<Row> {
    let mut rows =
        setting_rows::of_page(session, |page| matches!(page, MenuPage::Settings(_)), &[]);
    let interface = Row::opening(msg!("hangman-menu-interface"), PageId::Interface);
    rows.push(Row { value: wording::language(i18n::chosen()), ..interface });
    rows.push(Row::opening(msg!("hangman-menu-more"), PageId::More));
    rows.push(Row::new(msg!("hangman-menu-resume"), Choice::Close));
    rows
}

fn more_rows(session: &Session) -> Vec<Row> {
    let mut rows = setting_rows::of_page(session, |page| matches!(page, MenuPage::More(_)), &[]);
    let (value, other) = match session.wanted().mode {
        Mode::Classic => (msg!("hangman-menu-on"), Mode::Normal),
        _ => (msg!("hangman-menu-off"), Mode::Classic),
    };
    rows.push(Row { value, ..Row::new(msg!("hangman-menu-classic"), Choice::Way(other)) });
    rows.push(Row::opening(msg!("hangman-menu-same-game"), PageId::SameGame));
    rows
}

fn class_rows(session: &Session) -> Vec<Row> {
    let is_own = |page: &MenuPage| matches!(page, MenuPage::Class(_));
    let mut rows = setting_rows::of_page(session, is_own, &[WORDS, TOPIC, VOCABULARY, SPEAK]);
    let homework = Row::opening(msg!("homework-menu"), PageId::Question(Question::Homework));
    rows.push(Row { note: msg!("homework-help-export"), ..homework });
    rows.push(Row {
        note: msg!("link-help"),
        ..Row::opening(msg!("link-menu"), link::first_page())
    });
    let results = Row::new(msg!("results-menu"), Choice::ClassResults);
    rows.push(Row { note: msg!("results-help"), ..results });
    rows.push(Row::new(msg!("hangman-menu-resume"), Choice::Close));
    rows
}

fn learning_rows(session: &Session) -> Vec<Row> {
    setting_rows::of_page(session, |page| matches!(page, MenuPage::Learn(_)), &[TOPIC, SPELL])
}

fn ways(current: Mode) -> Vec<Row> {
    let row = |mode| Row {
        note: options::way_to_play(mode).map_or_else(|| msg!("hangman-about"), |way| (way.help)()),
        is_current: mode == current,
        ..Row::new(wording::mode(mode), Choice::Way(mode))
    };
    // The classic game is too like the normal one to be offered to a newcomer.
    let is_offered = |&mode: &Mode| mode != Mode::Classic || mode == current;
    Mode::ALL.into_iter().filter(is_offered).map(row).collect()
}

fn interfaces(choice: impl Fn(&'static str) -> Choice) -> Vec<Row> {
    let row = |&code: &&'static str| Row {
        note: msg!("hangman-menu-about-interface"),
        is_current: Some(code) == i18n::chosen(),
        ..Row::new(i18n::language_name(code), choice(code))
    };
    i18n::languages().iter().map(row).collect()
}

fn label(setting: &Setting) -> String {
    setting.menu_row().map(|row| (row.label)()).unwrap_or_default()
}

fn question(setting: &Setting) -> String {
    match setting.menu_row().map(|row| row.editor) {
        Some(Editor::ChooseOrAsk(_, question) | Editor::FileName { question, .. }) => question(),
        _ => (setting.help)(),
    }
}

fn teams(session: &Session) -> impl Iterator<Item = &Team> {
    session.flow().view().teams.into_iter().flat_map(Teams::all)
}

fn team_row(team: &Team) -> Row {
    let row = Row::opening(printable(&team.name), PageId::PointsOf(team.name.clone()));
    Row { value: team.points.to_string(), ..row }
}

fn corrections(team: &str, points: usize) -> Vec<Row> {
    let set = |points| Choice::Act(Action::SetPoints { team: team.to_owned(), points });
    vec![
        Row::new(msg!("hangman-menu-add-point"), set(points.saturating_add(1))),
        Row::new(msg!("hangman-menu-take-point"), set(points.saturating_sub(1))),
        Row::opening(
            msg!("hangman-menu-type-it"),
            PageId::Question(Question::PointsOf(team.to_owned())),
        ),
        Row::new(msg!("hangman-menu-resume"), Choice::Close),
    ]
}
