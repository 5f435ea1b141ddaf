//! Hunspell's dictionaries.

use crate::hangman::import::options::Role;
use crate::hangman::import::table::{Columns, Table};

/// Hunspell's dictionaries start with a count, and have flags after a slash.
pub fn is_dictionary(text: &str, extension: &str) -> bool {
    let mut lines = text.lines().take(100);
    let count = lines.next().and_then(|line| line.split('#').next());
    let has_flags = lines.clone().any(|line| line.contains('/'));
    count.is_some_and(|count| count.trim().parse::<u32>().is_ok())
        && (extension == "dic" || has_flags && !lines.any(|line| line.contains([',', ';'])))
}

pub fn table(text: &str) -> Table {
    let mut table = Table::with_columns(Columns::Known(vec![Role::Word]));
    // An indented line is a comment, and fields such as `po:noun` may follow the word.
    for (number, line) in (1..).zip(text.lines()).skip(1).filter(|(_, line)| !line.starts_with(' '))
    {
        let entry = line.split(['/', '\t']).next().unwrap_or_default();
        let field = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
        let word = &entry[..field.unwrap_or(entry.len())];
        table.push(number, [word]);
    }
    table
}
