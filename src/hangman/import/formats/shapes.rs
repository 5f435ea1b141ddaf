//! Telling what a list or a map of a JSON or YAML file stands for.

use std::collections::HashSet;

use super::tree::{Field, Node};
use crate::hangman::import::names::Name;

/// Each key is a column in every row, so only the first are kept.
pub const MOST_KEYS: usize = 64;
/// How many items of a list show whether it is one of pairs.
const SAMPLED_ITEMS: usize = 32;
/// Keys that say only that a list follows.
const LIST_KEYS: [&str; 7] = ["items", "list", "cards", "entries", "data", "wordlist", "word_list"];
/// Keys whose text is about a list, and is not an entry of it.
const ABOUT_KEYS: [&str; 7] = ["name", "title", "version", "author", "language", "lang", "license"];
/// No list has so many unknown texts about itself, so they are entries.
const MANY_TEXTS: usize = 10;

pub fn is_list_key(key: &str) -> bool {
    Name::loose(key) == Some(Name::Word)
        || LIST_KEYS.iter().any(|known| key.eq_ignore_ascii_case(known))
}

pub fn is_about_key(key: &str) -> bool {
    matches!(Name::loose(key), Some(Name::Topic | Name::Clue | Name::Other))
        || ABOUT_KEYS.iter().any(|known| key.eq_ignore_ascii_case(known))
}

/// The field that names the lists beside it.
pub fn label(fields: &[Field]) -> Option<&Field> {
    let texts = || fields.iter().filter(|field| field.node.words().is_some());
    let called = |key: &str| texts().find(|field| field.key.eq_ignore_ascii_case(key));
    let topic = texts().find(|field| Name::loose(&field.key) == Some(Name::Topic));
    topic.or_else(|| ["name", "title", "id"].into_iter().find_map(called))
}

/// Whether a key names the word of the record that it is in.
fn is_word_field(field: &Field) -> bool {
    field.node.words().is_some()
        && matches!(Name::loose(&field.key), Some(Name::Word | Name::Language))
}

/// Whether a list that is called a list of words, or has records with a word, is anywhere in it.
pub fn holds_words(field: &Field) -> bool {
    let node = &field.node;
    let has_entries =
        |item: &Node| item.fields().iter().any(|field| is_word_field(field) || holds_words(field));
    (node.is_list() && is_list_key(&field.key) && node.has_words())
        || node.items().iter().any(has_entries)
        || node.fields().iter().any(holds_words)
}

/// Whether an item of a list holds lists of its own, and is not one entry.
pub fn is_group(item: &Node) -> bool {
    if item.is_list() {
        let items = item.items();
        return !items.is_empty() && items.iter().all(|inner| inner.is_list() || inner.is_map());
    }
    let fields = item.fields();
    let name = |field: &Field| Name::loose(&field.key);
    let is_text = |field: &&Field| field.node.words().is_some();
    // `"word": ["a", "b"]` is one entry, where `"words"` would be a list.
    let is_entry = |field: &Field| {
        is_word_field(field) || field.key.eq_ignore_ascii_case("word") && fields.len() > 1
    };
    let is_detail = |field: &Field| {
        matches!(name(field), Some(Name::Clue | Name::Example | Name::Language | Name::Other))
    };
    let is_list = |field: &Field| !is_detail(field) && field.node.items().len() > 1;
    let has_only_labels = fields
        .iter()
        .filter(is_text)
        .all(|field| matches!(name(field), Some(Name::Topic | Name::Other)));
    !fields.iter().any(is_entry)
        && (fields.iter().any(|field| !is_detail(field) && holds_words(field))
            || has_only_labels && fields.iter().any(is_list))
}

/// Whether a map is like `{"cat": "It purrs", "dog": ["It barks"]}`.
pub fn is_dictionary(fields: &[Field]) -> bool {
    let is_nested = |field: &&Field| field.node.is_list() || field.node.is_map();
    let texts =
        fields.iter().filter(|field| field.node.words().is_some() && !is_about_key(&field.key));
    let texts = texts.count();
    let items: usize = fields.iter().map(|field| field.node.children().count()).sum();
    if !fields.iter().any(|field| is_nested(&field)) {
        return !fields.is_empty();
    }
    texts > MANY_TEXTS && texts * MANY_TEXTS > items
        || texts >= items.max(1) && !fields.iter().filter(is_nested).any(holds_words)
}

/// Whether its maps are all dictionaries, as a large one with lists of meanings shows. A small one
/// alone, such as `{"soon": ["shortly", "in a while"]}`, looks like a topic and its words.
pub fn is_dictionary_in_parts(fields: &[Field]) -> bool {
    let is_flat = |part: &Field| {
        let has_maps = part.node.children().any(Node::is_map);
        part.node.is_map() && !has_maps && !holds_words(part)
    };
    let is_sure = |part: &Field| {
        let entries = part.node.fields();
        entries.len() > MANY_TEXTS
            && part.node.children().any(Node::is_list)
            && is_dictionary(entries)
    };
    fields.iter().any(is_sure) && fields.iter().all(is_flat)
}

/// Whether a map is like `{"cat": {"clue": "It purrs"}, "dog": {"clue": "It barks"}}`.
pub fn is_keyed_records(fields: &[Field]) -> bool {
    let is_record = |field: &Field| field.node.is_map() && !is_group(&field.node);
    let first_key = |field: &Field| field.node.fields().first().map(|first| first.key.clone());
    let names_a_column = |field: &Field| {
        let names = field.node.fields().iter().take(MOST_KEYS / 8);
        names
            .filter_map(|inner| Name::loose(&inner.key))
            .any(|name| matches!(name, Name::Word | Name::Clue))
    };
    let is_alike = matches!(fields, [first, second, ..] if first_key(first) == first_key(second));
    !fields.is_empty()
        && fields.iter().all(is_record)
        && (is_alike || fields.iter().all(names_a_column))
}

/// Whether a list is like `[{"gato": "cat"}, "sol", {"perro": "dog"}]`, where no key names a column.
pub fn is_list_of_pairs(items: &[&Node]) -> bool {
    let sample = &items[..items.len().min(SAMPLED_ITEMS)];
    let keys = || sample.iter().flat_map(|item| item.fields()).map(|field| &*field.key);
    let different: HashSet<&str> = keys().collect();
    let pairs = sample.iter().filter(|item| item.fields().len() == 1).count();
    let texts = sample.iter().filter(|item| item.words().is_some()).count();
    let names_the_word = || keys().any(|key| Name::loose(key) == Some(Name::Word));
    sample.len() > 1
        && pairs > 0
        && pairs + texts == sample.len()
        && different.len() == pairs
        && (texts == 0 || !names_the_word())
}
