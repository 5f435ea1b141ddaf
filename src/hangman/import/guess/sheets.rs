//! Which parts of a file are read.

use std::collections::HashMap;

use crate::hangman::import::cell::tidy_label;
use crate::hangman::import::document::Part;
use crate::hangman::import::error::Cause;
use crate::hangman::import::report::{Note, Report, excerpt};

/// What `--sheet` calls each part: its name, or its number if it has no name of its own.
pub fn sheet_names(parts: &[Part]) -> Vec<String> {
    let names: Vec<String> = parts.iter().map(|part| tidy_label(&excerpt(&part.name))).collect();
    let mut uses = HashMap::<String, usize>::new();
    for name in &names {
        *uses.entry(name.to_lowercase()).or_default() += 1;
    }
    let is_own = |name: &str| !name.is_empty() && uses[&name.to_lowercase()] == 1;
    let numbered = (1_usize..).zip(names);
    numbered.map(|(number, name)| if is_own(&name) { name } else { number.to_string() }).collect()
}

/// Whether each part is read: the chosen one, or else all that are not hidden or asides.
pub fn wanted_parts(
    parts: &[Part],
    names: &[String],
    chosen: Option<&str>,
    report: &mut Report,
) -> Result<Vec<bool>, Cause> {
    if let Some(chosen) = chosen {
        let wanted = tidy_label(chosen).to_lowercase();
        let by_number = || wanted.parse::<usize>().ok()?.checked_sub(1);
        let found = names.iter().position(|name| name.to_lowercase() == wanted).or_else(by_number);
        let Some(found) = found.filter(|&index| index < parts.len()) else {
            return Err(Cause::NoSuchSheet { name: chosen.to_owned(), sheets: names.to_vec() });
        };
        return Ok((0..parts.len()).map(|index| index == found).collect());
    }
    let hidden = parts.iter().zip(names).filter(|(part, _)| part.is_hidden);
    let hidden: Vec<String> = hidden.map(|(_, name)| name.clone()).collect();
    if !hidden.is_empty() {
        report.note(Note::HiddenSheets(hidden));
    }
    Ok(parts.iter().map(|part| !part.is_hidden && !part.is_aside).collect())
}
