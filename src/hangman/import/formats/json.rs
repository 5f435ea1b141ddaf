//! JSON, as a tree that knows its lines.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::tree::{Field, Node, Value};
use super::walk;
use crate::hangman::import::document::Part;
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, DEEPEST};
use crate::hangman::import::report::Report;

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

pub fn parts(text: &str, budget: Budget, report: &mut Report) -> Result<Vec<Part<'static>>, Cause> {
    let mut lines = LineCounter { rest: text, line: 1 };
    let top = node(parse(unwrapped(text))?, &mut lines, 0)?;
    walk::parts(&top, budget, report)
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Cause> {
    serde_json::from_str(text).map_err(Cause::damaged("JSON"))
}

/// A raw value tells where it stands in the file, and keeps a number as it is written.
fn node(raw: &RawValue, lines: &mut LineCounter, depth: usize) -> Result<Node, Cause> {
    if depth > DEEPEST {
        return Err(Cause::TooDeep);
    }
    let line = lines.of(raw);
    let text = raw.get();
    let value = match text.as_bytes().first() {
        Some(b'[') => {
            let items = parse::<Vec<&RawValue>>(text)?.into_iter();
            Value::List(items.map(|item| node(item, lines, depth + 1)).collect::<Result<_, _>>()?)
        }
        Some(b'{') => {
            let field = |(key, value): (String, &RawValue)| {
                Ok(Field { key: key.into(), node: node(value, lines, depth + 1)? })
            };
            Value::Map(parse::<Fields>(text)?.0.into_iter().map(field).collect::<Result<_, _>>()?)
        }
        // Half of a surrogate pair spoils only its own string.
        Some(b'"') => Value::Text(parse(text).unwrap_or_else(|_| text.to_owned()).into()),
        Some(b'n') => Value::Null,
        _ => Value::Literal(text.into()),
    };
    Ok(Node { line, value })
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
