//! The menu's "Make a link".

use std::path::{Path, PathBuf};

use super::page::{PageId, Question};
use super::{files, homework};
use crate::hangman::error::Error;
use crate::hangman::export::{Homework, title_of};
use crate::hangman::files::Existing;
use crate::hangman::session::Session;
use crate::hangman::settings::{LinkRequest, Site};
use crate::i18n::msg;

/// The site is asked for only if the project has none.
pub fn first_page() -> PageId {
    PageId::Question(Site::of_project().map_or(Question::Site, Question::Link))
}

/// Asks `question`, and says at once if the words are too many for a link.
pub fn warning_before(question: String, session: &Session) -> String {
    let settings = homework::settings(session);
    if Homework::new(session.source(), &settings).is_ok_and(|it| it.is_too_long_for_any_link()) {
        format!("{}\n\n{question}", msg!("link-menu-too-long"))
    } else {
        question
    }
}

/// Makes a link with the name of `page`, and gives it and the text that shows it.
///
/// Not every terminal can copy, so the teacher's sheet is written too: it has the link.
pub fn make(page: &Path, site: Site, session: &Session) -> Result<(String, String), Error> {
    let title = title_of(page);
    let key = unused_sheet(page, &title);
    let shown = files::in_full(&key);
    let request = LinkRequest {
        title: Some(title),
        site: Some(site),
        key: Some(key),
        existing: Existing::Keep,
    };
    let settings = homework::settings(session);
    let link = Homework::new(session.source(), &settings)?.write_link(&request);
    let link = link.map_err(homework::in_menu)?;
    let report = format!("{}\n\n{link}", msg!("link-menu-made", path = shown));
    Ok((link, report))
}

/// Asking for another name would change the title, and the pupils would lose their places.
fn unused_sheet(page: &Path, title: &str) -> PathBuf {
    let stem = format!("{title}-{}", msg!("link-file-suffix"));
    let mut sheet = page.with_file_name(format!("{stem}.html"));
    let mut number = 1;
    while sheet.exists() {
        number += 1;
        sheet.set_file_name(format!("{stem}-{number}.html"));
    }
    sheet
}
