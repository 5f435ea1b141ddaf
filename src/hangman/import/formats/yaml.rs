//! YAML, from the parser's events. A scalar is text, so `no` and `on` stay words.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use saphyr_parser::{Event, Parser, ScalarStyle};

use super::tree::{Field, Node, Value};
use super::walk;
use crate::hangman::import::document::{Body, Part};
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, DEEPEST, OVERHEAD};
use crate::hangman::import::options::Role;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::table::Columns;

/// What each sign of YAML's syntax counts for, in bytes of text.
const SIGN_COST: usize = 64;

/// Nothing if the file is only lines of text, whatever its name says.
pub fn parts(
    text: &str,
    budget: Budget,
    report: &mut Report,
) -> Result<Option<Vec<Part<'static>>>, Cause> {
    // Inside brackets the parser reads ahead to the end, and holds all that it has passed.
    let mut left = budget;
    left.spend(text.matches([',', ':', '?', '[', '{']).count() * SIGN_COST)?;
    // The fence of a block of code that it was copied from becomes a comment.
    let text =
        if text.starts_with("```") { Cow::Owned(text.replace("```", "#")) } else { text.into() };
    let mut documents = match parse(&text, budget)? {
        Ok(documents) => documents,
        Err(line) => {
            let quoted: String = text.split_inclusive('\n').map(with_text_quoted).collect();
            let Ok(documents) = parse(&quoted, budget)? else {
                report.note(Note::NotYaml { line });
                return Ok(None);
            };
            documents
        }
    };
    if documents.iter().all(|node| !node.is_list() && !node.is_map()) {
        return Ok(None);
    }
    let top = match documents.len() {
        1 => documents.remove(0),
        _ => Node { line: 1, value: Value::List(documents.into()) },
    };
    let mut parts = walk::parts(&top, budget, report)?;
    // People type YAML, so an item may be a line such as `cat - a pet`.
    if let [Part { body: Body::Cells(table), .. }] = &mut parts[..]
        && table.columns == Columns::Known(vec![Role::Word])
    {
        table.columns = Columns::Usual(vec![Role::Word]);
    }
    Ok(Some(parts))
}

/// The documents, or the line of the first mistake.
fn parse(text: &str, budget: Budget) -> Result<Result<Vec<Node>, usize>, Cause> {
    let mut builder =
        Builder { open: Vec::new(), documents: Vec::new(), anchors: HashMap::new(), budget };
    for event in Parser::new_from_str(text) {
        match event {
            Ok((event, span)) => builder.take(event, span.start.line())?,
            Err(error) => return Ok(Err(error.marker().line())),
        }
    }
    Ok(Ok(builder.documents))
}

/// People type `- [small] stream` and `moo: "Moo" says the cow`. YAML wants such text in quotes.
fn with_text_quoted(line: &str) -> Cow<'_, str> {
    let Some((start, value)) = line.find(['[', '"']).map(|at| line.split_at(at)) else {
        return line.into();
    };
    let closing = if value.starts_with('[') { ']' } else { '"' };
    let after = value[1..].split_once(closing).map_or("", |(_, after)| after.trim_start());
    let starts_value = start.trim() == "-" || start.trim_end().ends_with(':');
    if starts_value && after.starts_with(char::is_alphabetic) {
        format!("{start}'{}'\n", value.trim_end().replace('\'', "''")).into()
    } else {
        line.into()
    }
}

struct Builder {
    open: Vec<Open>,
    documents: Vec<Node>,
    anchors: HashMap<usize, (Node, Size)>,
    budget: Budget,
}

/// A list or a map that has begun.
struct Open {
    line: usize,
    anchor: usize,
    is_map: bool,
    /// In a map, keys and values take turns.
    children: Vec<Node>,
    size: Size,
}

impl Open {
    fn awaits_value(&self) -> bool {
        self.is_map && self.children.len() % 2 == 1
    }
}

/// How large a value is with its aliases written out, which is how it will be walked.
#[derive(Clone, Copy, Default)]
struct Size {
    bytes: usize,
    depth: usize,
}

impl Builder {
    fn take(&mut self, event: Event, line: usize) -> Result<(), Cause> {
        match event {
            Event::Scalar(text, style, anchor, _) => {
                // As a key or in a list of words, `null` is a word.
                let is_value = self.open.last().is_some_and(Open::awaits_value);
                let is_named_null = is_value && matches!(&*text, "null" | "Null" | "NULL");
                let is_null =
                    style == ScalarStyle::Plain && (matches!(&*text, "" | "~") || is_named_null);
                let size = Size { bytes: text.len() + OVERHEAD, depth: 0 };
                let value = if is_null { Value::Null } else { Value::Text(text.into()) };
                self.budget.spend(size.bytes)?;
                self.add(Node { line, value }, anchor, size)
            }
            Event::Alias(anchor) => {
                // An alias inside its own anchor has nothing to stand for yet.
                let Some((node, size)) = self.anchors.get(&anchor).cloned() else {
                    return Err(Cause::TooDeep);
                };
                self.budget.spend(size.bytes)?;
                self.add(Node { line, ..node }, 0, size)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let size = Size { bytes: OVERHEAD, depth: 0 };
                let is_map = matches!(event, Event::MappingStart(..));
                self.open.push(Open { line, anchor, is_map, children: Vec::new(), size });
                self.budget.spend(OVERHEAD)
            }
            Event::SequenceEnd => self.close(|items| Value::List(items.into())),
            Event::MappingEnd => self.close(|children| {
                let field =
                    |[key, node]: &[Node; 2]| Field { key: key.cell().into(), node: node.clone() };
                Value::Map(merged(children.as_chunks().0.iter().map(field).collect()).into())
            }),
            _ => Ok(()),
        }
    }

    fn close(&mut self, value: impl Fn(Vec<Node>) -> Value) -> Result<(), Cause> {
        let Some(Open { line, anchor, children, size, .. }) = self.open.pop() else {
            return Ok(());
        };
        self.add(Node { line, value: value(children) }, anchor, size)
    }

    /// Anchor 0 is none.
    fn add(&mut self, node: Node, anchor: usize, size: Size) -> Result<(), Cause> {
        if self.open.len() + size.depth > DEEPEST {
            return Err(Cause::TooDeep);
        } else if anchor > 0 {
            self.anchors.insert(anchor, (node.clone(), size));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.children.push(node);
            parent.size.bytes += size.bytes;
            parent.size.depth = parent.size.depth.max(size.depth + 1);
        } else {
            self.documents.push(node);
        }
        Ok(())
    }
}

/// `<<` stands for the fields of one map or of several, apart from those whose key is there already.
fn merged(fields: Vec<Field>) -> Vec<Field> {
    let (merges, mut own): (Vec<_>, Vec<_>) =
        fields.into_iter().partition(|field| &*field.key == "<<");
    if !merges.is_empty() {
        let mut keys: HashSet<_> = own.iter().map(|field| field.key.clone()).collect();
        let maps =
            merges.iter().flat_map(|merge| [&merge.node].into_iter().chain(merge.node.items()));
        own.extend(
            maps.flat_map(Node::fields).filter(|field| keys.insert(field.key.clone())).cloned(),
        );
    }
    own
}
