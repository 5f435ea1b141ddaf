//! What JSON and YAML have in common.

use std::rc::Rc;

use crate::hangman::import::names::Name;

/// A value and the line that it starts in. A copy shares its content, as a YAML alias does.
#[derive(Clone, Debug)]
pub struct Node {
    pub line: usize,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Text(Rc<str>),
    /// JSON's numbers, `true` and `false`.
    Literal(Rc<str>),
    List(Rc<[Node]>),
    /// In the file's order, which tells the word from the clue.
    Map(Rc<[Field]>),
}

#[derive(Clone, Debug)]
pub struct Field {
    pub key: Rc<str>,
    pub node: Node,
}

impl Node {
    /// The items of a list. Any other value has none.
    pub fn items(&self) -> &[Self] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    /// The fields of a map. Any other value has none.
    pub fn fields(&self) -> &[Field] {
        if let Value::Map(fields) = &self.value { fields } else { &[] }
    }

    pub fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_))
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    /// Its text, if it is one text with a letter in it.
    pub fn words(&self) -> Option<&str> {
        let Value::Text(text) = &self.value else { return None };
        text.contains(char::is_alphabetic).then_some(text)
    }

    pub fn children(&self) -> impl Iterator<Item = &Self> {
        self.items().iter().chain(self.fields().iter().map(|field| &field.node))
    }

    /// Whether there is a text with a letter anywhere in it.
    pub fn has_words(&self) -> bool {
        self.words().is_some() || self.children().any(Self::has_words)
    }

    /// All its texts, joined by commas.
    pub fn cell(&self) -> String {
        if let Value::Text(text) | Value::Literal(text) = &self.value {
            return text.to_string();
        }
        // A record inside a cell, such as `{"definition": ..., "example": ...}`, stands for its meaning.
        let is_meaning = |field: &&Field| Name::loose(&field.key) == Some(Name::Clue);
        if let Some(meaning) = self.fields().iter().find(is_meaning) {
            return meaning.node.cell();
        }
        let mut joined = String::new();
        for cell in self.children().map(Self::cell).filter(|cell| !cell.is_empty()) {
            joined.extend([if joined.is_empty() { "" } else { ", " }, &cell]);
        }
        joined
    }
}
