//! Documents whose headings are the words, each with its clue on the line below.

use crate::hangman::import::document::{Body, Lines, Part};
use crate::hangman::import::options::Role;
use crate::hangman::import::outline::{Heading, Outline};
use crate::hangman::import::share::Share;
use crate::hangman::import::split::signs::has_sign;
use crate::hangman::import::table::{Columns, Table};

/// The table of headings and clues, if nearly every heading that has text below has just one line.
pub fn part(outline: &Outline, lines: &Lines) -> Option<Part<'static>> {
    let mut sections: Vec<(&Heading, Vec<&str>)> = Vec::new();
    for (number, text) in lines.filled() {
        let heading = outline.heading(number)?;
        match sections.last_mut().filter(|(last, _)| *last == heading) {
            Some((_, texts)) => texts.push(text),
            None => sections.push((heading, vec![text])),
        }
    }
    let share = Share::of(&sections, |(_, texts)| matches!(texts[..], [text] if !is_list(text)));
    if share.count < 2 || !share.is_nearly_all() {
        return None;
    }
    let mut table = Table::with_columns(Columns::Known(vec![Role::Word, Role::Clue]));
    for (heading, texts) in sections {
        table.push(heading.line, [&heading.text, &texts.join(" ")]);
    }
    Some(Part::unnamed(Body::Cells(table)))
}

/// Whether a line is an entry or several, and so no clue: `cat - a pet` or `cat, dog, eel`.
fn is_list(line: &str) -> bool {
    let items = || line.split(',');
    has_sign(line)
        || items().count() > 2 && items().all(|item| item.split_whitespace().count() <= 2)
}
