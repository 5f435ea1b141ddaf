//! The project's site: a front page in each language, and the page that plays a link.
//!
//! Only `cargo lab site` builds it, so it is no part of the program.

use std::collections::BTreeMap;

use html_escape::encode_quoted_attribute as escape;

use super::homework::{Homework, TOO_LONG};
use super::link::fragment;
use super::page::{fill, player};
use crate::hangman::error::Error;
use crate::hangman::game::Rounds;
use crate::hangman::session::Source;
use crate::hangman::settings::{PLAYER, Picture, Settings, Site, WordChoice};
use crate::hangman::wording::{self, DisplayOptions};
use crate::hangman::words::Vocabulary;
use crate::i18n::{self, ENGLISH, msg};

const WORDS_TO_TRY: usize = 5;

/// The name and the text of each file of the site, for the project at the address `repository`.
///
/// # Errors
/// If a built-in language has no words for beginners.
pub fn site_files(
    repository: &str,
) -> Result<BTreeMap<String, String>, Box<dyn std::error::Error + Send + Sync>> {
    let repository = Site::of_repository(repository).map(|_| repository);
    let mut files = BTreeMap::from([(PLAYER.to_owned(), player())]);
    for code in i18n::languages() {
        files.insert(file_name(code), i18n::in_language(code, || front_page(code, repository))?);
    }
    Ok(files)
}

fn file_name(code: &str) -> String {
    format!("{}.html", if code == ENGLISH { "index" } else { code })
}

/// Without a `repository`, nothing can be downloaded, and so nothing is linked to.
fn front_page(interface: &str, repository: Option<&str>) -> Result<String, Error> {
    let (mut lessons, mut translations) = (Vec::new(), Vec::new());
    for &code in i18n::languages() {
        let name = i18n::language_name(code);
        let anchor = |address: &str, target| {
            let (name, is_current) = (escape(&name), code == interface);
            format!(
                r#"<a href="{address}" target="{target}" lang="{code}" aria-current="{is_current}">{name}</a>"#
            )
        };
        lessons.push(anchor(&lesson_to_try(code)?, "game"));
        translations.push(anchor(&file_name(code), "_self"));
    }
    let [unix, windows] = install_commands(repository);
    let texts = [
        ("interface", interface.to_owned()),
        ("game", wording::title(DisplayOptions::default())),
        ("about", msg!("site-about")),
        ("for-players", msg!("site-for-players")),
        ("for-learners", msg!("site-for-learners")),
        ("for-teachers", msg!("site-for-teachers")),
        ("try", msg!("site-try")),
        ("first-lesson", lesson_to_try(interface)?),
        ("install", msg!("site-install")),
        ("how", repository.map_or_else(|| msg!("site-from-source"), |_| msg!("site-paste"))),
        ("unix", unix),
        ("windows", windows),
        ("page-language", msg!("site-page-language")),
    ];
    let mut parts = BTreeMap::from([
        ("styles", include_str!("page/web/site/front.css").to_owned()),
        ("script", include_str!("page/web/site/front.js").to_owned()),
        ("lessons", lessons.join("\n")),
        ("translations", translations.join("\n")),
        ("links", repository.map(links).unwrap_or_default()),
    ]);
    parts.extend(texts.map(|(name, text)| (name, escape(&text).into_owned())));
    Ok(fill(include_str!("page/web/site/front.html"), &parts))
}

/// The address, from the front page, of a few easy words.
fn lesson_to_try(code: &str) -> Result<String, Error> {
    let words = WordChoice {
        language: Some(code.to_owned()),
        vocabulary: Some(Vocabulary::Beginner),
        min_length: Some(5),
        ..WordChoice::default()
    };
    let settings = Settings {
        words,
        rounds: Some(Rounds::Count(WORDS_TO_TRY)),
        picture: Some(Picture::Balloons),
        clues: true,
        ..Settings::default()
    };
    let source = Source::open(&settings.words)?;
    let homework = Homework::new(&source, &settings)?;
    let lesson = homework.lesson(&i18n::language_name(code))?;
    Ok(format!("{PLAYER}#{}", fragment(&lesson).ok_or(TOO_LONG)?))
}

/// For Linux and macOS, and for Windows.
fn install_commands(repository: Option<&str>) -> [String; 2] {
    let Some(repository) = repository else {
        return ["cargo install --locked --path ."; 2].map(str::to_owned);
    };
    let package = env!("CARGO_PKG_NAME");
    let installer = format!("{repository}/releases/latest/download/{package}-installer");
    [
        format!("curl -LsSf {installer}.sh | sh"),
        format!(r#"powershell -ExecutionPolicy Bypass -c "irm {installer}.ps1 | iex""#),
    ]
}

fn links(repository: &str) -> String {
    let docs = format!("{repository}/blob/v{}/docs", env!("CARGO_PKG_VERSION"));
    let links = [
        (format!("{docs}/install.md"), msg!("site-other-ways")),
        (format!("{docs}/teachers.md"), msg!("site-guide")),
        (repository.to_owned(), msg!("site-source")),
    ];
    let anchor = |(address, text): (String, String)| {
        format!(r#"<a href="{}">{}</a>"#, escape(&address), escape(&text))
    };
    links.map(anchor).join("\n")
}
