//! JSON: an array of words, of objects or of arrays, at the top or as the first inside an object.
//!
//! Values stay unparsed until their turn, as a tree of a whole file is many times its size.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::hangman::import::error::Cause;
use crate::hangman::import::header::{HEADER_COLUMNS, HEADER_ROWS};
use crate::hangman::import::options::Role;
use crate::hangman::import::report::{Reading, Report};
use crate::hangman::import::table::{Columns, Table};

/// How deep in objects an array is looked for, and how deep in arrays a cell's text.
const DEPTH: usize = 4;
/// Each key is a column in every row, so only the first are kept.
const MOST_KEYS: usize = 32;

/// A line of a text list may start with a bracket too: `[1] cat`.
pub fn is_json(text: &str, extension: &str) -> bool {
    let mut start = unwrapped(text).chars().filter(|c| !c.is_whitespace());
    let start = [start.next(), start.next()];
    matches!(start, [Some('[' | '{'), Some('"' | '[' | '{' | ']' | '}')])
        || extension == "json" && matches!(start[0], Some('[' | '{'))
}

/// Without a comment above it, or the fence of a block of code that it was copied from.
fn unwrapped(mut text: &str) -> &str {
    while ["```", "//", "#"].iter().any(|mark| text.starts_with(mark)) {
        text = &text[text.find('\n').map_or(text.len(), |end| end + 1)..];
    }
    text.trim_end().strip_suffix("```").unwrap_or(text)
}

pub fn table(text: &str, report: &mut Report) -> Result<Table, Cause> {
    read(text, report).map_err(Cause::damaged("JSON"))
}

fn read(text: &str, report: &mut Report) -> serde_json::Result<Table> {
    let top: &RawValue = serde_json::from_str(unwrapped(text))?;
    let mut lines = LineCounter { rest: text, line: 1 };
    let mut table = Table::default();
    let Some(array) = first_array(top, DEPTH, report) else {
        // An object with no array in it: `{"cat": "It purrs"}`.
        for (word, clue) in fields(top) {
            table.push(lines.of(clue), [word, cell(clue, DEPTH)]);
        }
        return Ok(table);
    };
    let items: Vec<&RawValue> = serde_json::from_str(array.get())?;
    let mut keys = Vec::new();
    for (key, _) in items.iter().take(HEADER_ROWS).flat_map(|item| fields(item)) {
        if keys.len() < MOST_KEYS && !key.trim().is_empty() && !keys.contains(&key) {
            keys.push(key);
        }
    }
    // `[{"gato": "cat"}, {"perro": "dog"}]` has no names of columns.
    let first_items = &items[..items.len().min(MOST_KEYS)];
    let is_pairs = first_items.len() > 1
        && keys.len() == first_items.len()
        && first_items.iter().all(|item| fields(item).len() == 1);
    if is_pairs {
        for (word, clue) in items.into_iter().flat_map(fields) {
            table.push(lines.of(clue), [word, cell(clue, DEPTH)]);
        }
        return Ok(table);
    } else if !keys.is_empty() {
        table.columns = Columns::Named;
        table.push(lines.of(array), &keys);
    } else if !items.iter().any(|item| is_array(item)) {
        table.columns = Columns::Known(vec![Role::Word]);
    }
    for item in items {
        let (line, fields) = (lines.of(item), fields(item));
        if is_array(item) {
            let cells: Vec<&RawValue> = serde_json::from_str(item.get())?;
            table.push(line, cells.into_iter().map(|value| cell(value, DEPTH)));
        } else if fields.is_empty() {
            table.push(line, [cell(item, DEPTH)]);
        } else {
            let value = |key| {
                fields.iter().find(|(name, _)| name == key).map(|&(_, value)| cell(value, DEPTH))
            };
            table.push(line, keys.iter().map(|key| value(key).unwrap_or_default()));
        }
    }
    Ok(table)
}

fn is_array(value: &RawValue) -> bool {
    value.get().starts_with('[')
}

fn first_array<'a>(value: &'a RawValue, depth: usize, report: &mut Report) -> Option<&'a RawValue> {
    if is_array(value) {
        return Some(value);
    }
    let (depth, fields) = (depth.checked_sub(1)?, fields(value));
    let mut arrays = fields.iter().map(|&(_, value)| value).filter(|value| is_array(value));
    let first = arrays.next();
    if arrays.next().is_some() {
        report.note(Reading::FirstArrayOnly);
    }
    first.or_else(|| fields.iter().find_map(|&(_, value)| first_array(value, depth, report)))
}

/// A value as text. The items of an array are joined by commas.
fn cell(value: &RawValue, depth: usize) -> String {
    let raw = value.get();
    match raw.as_bytes().first() {
        Some(b'"') => serde_json::from_str(raw).unwrap_or_else(|_| raw.to_owned()),
        Some(b'[') if depth > 0 => {
            let items: Vec<&RawValue> = serde_json::from_str(raw).unwrap_or_default();
            let cells = items.into_iter().take(HEADER_COLUMNS).map(|item| cell(item, depth - 1));
            cells.filter(|cell| !cell.is_empty()).collect::<Vec<_>>().join(", ")
        }
        Some(b'[' | b'{' | b'n') => String::new(),
        _ => raw.to_owned(),
    }
}

/// An object's fields, in the file's order. Any other value has none.
fn fields(value: &RawValue) -> Vec<(String, &RawValue)> {
    let object = Some(value.get()).filter(|raw| raw.starts_with('{'));
    object.and_then(|raw| serde_json::from_str::<Fields>(raw).ok()).unwrap_or_default().0
}

/// `serde_json`'s own map sorts its keys, and the order tells the word from the clue.
#[derive(Default)]
struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(field) = map.next_entry()? {
            self.0.push(field);
        }
        Ok(self)
    }
}

/// Finds the line of each value, which must come in the file's order.
struct LineCounter<'a> {
    rest: &'a str,
    line: usize,
}

impl LineCounter<'_> {
    fn of(&mut self, value: &RawValue) -> usize {
        let passed;
        (passed, self.rest) =
            self.rest.split_at(value.get().as_ptr().addr() - self.rest.as_ptr().addr());
        self.line += passed.matches('\n').count();
        self.line
    }
}
