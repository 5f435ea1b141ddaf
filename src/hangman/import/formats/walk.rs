//! The one walk through JSON and YAML: every list of words is a table, and its key is the topic.

use super::shapes::{
    MOST_KEYS, holds_words, is_about_key, is_dictionary, is_dictionary_in_parts, is_group,
    is_keyed_records, is_list_key, is_list_of_pairs, label,
};
use super::tree::{Field, Node};
use crate::hangman::import::document::Part;
use crate::hangman::import::error::Cause;
use crate::hangman::import::limits::{Budget, LONGEST_CLUE, OVERHEAD, PART_OVERHEAD};
use crate::hangman::import::names::Name;
use crate::hangman::import::options::Role;
use crate::hangman::import::report::{Note, Report};
use crate::hangman::import::table::{Columns, Table};

const LONGEST_KEY: usize = 100;

pub fn parts(top: &Node, budget: Budget, report: &mut Report) -> Result<Vec<Part<'static>>, Cause> {
    let mut walk = Walk { path: Vec::new(), key: "", lists: Vec::new(), budget, report };
    walk.visit(top)?;
    let Walk { lists, mut budget, .. } = walk;

    // In `week1.spelling` and `week2.spelling`, the weeks tell the lists apart.
    let from_end = |list: &List<'_>, steps| list.path.iter().rev().nth(steps).map(|key| cut(key));
    let is_shared = |&steps: &usize| {
        let first = from_end(&lists[0], steps);
        lists.iter().all(|list| from_end(list, steps) == first)
    };
    let depth = lists.first().map_or(0, |list| list.path.len());
    let shared = (0..depth).take_while(is_shared).count();
    let have_own_keys = lists.iter().any(|list| list.key != lists[0].key);
    let mut parts = Vec::new();
    for list in lists {
        let own_key = Some(cut(list.key)).filter(|_| have_own_keys);
        let topic = from_end(&list, shared).or(own_key).unwrap_or_default();
        let table = with_key_column(list.table, &topic, &mut budget)?;
        parts.push(Part::sheet(topic, false, table));
    }
    Ok(parts)
}

/// One character more than a topic keeps, so that cutting it is still reported.
fn cut(key: &str) -> String {
    key.chars().take(LONGEST_CLUE + 1).collect()
}

/// In `{"cat": ["a pet", "it purrs"]}` the key is the word. As a column, the player can say so.
fn with_key_column(table: Table, key: &str, budget: &mut Budget) -> Result<Table, Cause> {
    if key.is_empty() || table.columns != Columns::Known(vec![Role::Word]) {
        return Ok(table);
    }
    let mut keyed = Table::with_columns(Columns::Known(vec![Role::Word, Role::Topic]));
    for row in table.rows() {
        budget.spend(key.len())?;
        keyed.push(row.line, [row.cell(0), key]);
    }
    Ok(keyed)
}

struct List<'a> {
    /// The keys that lead to it, without those that say only "words".
    path: Vec<&'a str>,
    /// The last key, whatever it says.
    key: &'a str,
    table: Table,
}

struct Walk<'a, 'report> {
    path: Vec<&'a str>,
    key: &'a str,
    lists: Vec<List<'a>>,
    budget: Budget,
    report: &'report mut Report,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, node: &'a Node) -> Result<(), Cause> {
        if node.is_list() { self.visit_list(node) } else { self.visit_map(node) }
    }

    fn visit_list(&mut self, list: &'a Node) -> Result<(), Cause> {
        if !list.has_words() {
            return Ok(());
        }
        let (groups, entries): (Vec<&Node>, Vec<&Node>) =
            list.items().iter().partition(|item| is_group(item));
        if is_list_of_pairs(&entries) {
            self.add_pairs(&entries)?;
        } else if entries.iter().any(|item| !item.fields().is_empty()) {
            let records: Vec<_> = entries.iter().map(|&item| (None, item)).collect();
            self.add_records(list.line, &records)?;
        } else if entries.iter().any(|item| item.has_words()) {
            self.add_rows(&entries)?;
        }
        groups.into_iter().try_for_each(|group| self.visit(group))
    }

    fn visit_map(&mut self, map: &'a Node) -> Result<(), Cause> {
        let fields = map.fields();
        if is_dictionary(fields) {
            return self.add_pairs(&[map]);
        } else if is_keyed_records(fields) {
            let records: Vec<_> =
                fields.iter().map(|field| (Some(&*field.key), &field.node)).collect();
            return self.add_records(map.line, &records);
        }
        let depth = self.path.len();
        let label = label(fields);
        let has_dictionaries = is_dictionary_in_parts(fields);
        self.path.extend(label.and_then(|field| field.node.words()));
        for field in fields {
            if field.node.is_list() || field.node.is_map() {
                let outer = self.path.len();
                self.path.extend(Some(&*field.key).filter(|key| !is_list_key(key)));
                self.key = &field.key;
                if has_dictionaries {
                    self.add_pairs(&[&field.node])?;
                } else {
                    self.visit_field(field, fields)?;
                }
                self.path.truncate(outer);
            } else if field.node.words().is_some()
                && !is_about_key(&field.key)
                && label.is_none_or(|label| label.key != field.key)
            {
                self.report.note(Note::OtherText { line: field.node.line });
            }
        }
        self.path.truncate(depth);
        Ok(())
    }

    /// Beside a key such as `words`, a map or a list of tags is only about those words.
    fn visit_field(&mut self, field: &'a Field, siblings: &[Field]) -> Result<(), Cause> {
        let is_about = !holds_words(field) && (field.node.is_map() || is_about_key(&field.key));
        let is_beside_words = || {
            siblings
                .iter()
                .take(MOST_KEYS)
                .any(|other| other.node.is_list() && is_list_key(&other.key))
        };
        if !(is_about && is_beside_words()) {
            return self.visit(&field.node);
        } else if field.node.has_words() {
            self.report.note(Note::OtherText { line: field.node.line });
        }
        Ok(())
    }

    /// Words as keys, with their clues.
    fn add_pairs(&mut self, items: &[&Node]) -> Result<(), Cause> {
        let mut table = Table::default();
        for item in items {
            for Field { key, node } in item.fields() {
                self.push(&mut table, node.line, &[key.to_string(), node.cell()])?;
            }
            if !item.is_map() {
                self.push(&mut table, item.line, &[item.cell()])?;
            }
        }
        self.add(table)
    }

    /// Single words, or lists that are each a row.
    fn add_rows(&mut self, items: &[&Node]) -> Result<(), Cause> {
        let mut table = Table::default();
        if !items.iter().any(|item| item.is_list()) {
            table.columns = Columns::Known(vec![Role::Word]);
        }
        for item in items {
            self.push(&mut table, item.line, &row(item))?;
        }
        self.add(table)
    }

    /// Maps whose keys are the header. Each may have a key of its own, which is the first cell.
    fn add_records(&mut self, line: usize, records: &[(Option<&str>, &Node)]) -> Result<(), Cause> {
        let keys = self.keys(records);
        let has_word = keys.iter().any(|key| Name::loose(key) == Some(Name::Word));
        let own_key =
            records.first().and_then(|(key, _)| *key).map(|_| if has_word { "id" } else { "word" });
        let header: Vec<String> =
            own_key.map(str::to_owned).into_iter().chain(keys.clone()).collect();
        let mut table = Table::with_columns(Columns::Named);
        self.push(&mut table, line, &header)?;
        for &(own_key, record) in records {
            let mut texts =
                if record.is_map() { vec![String::new(); keys.len()] } else { row(record) };
            for (key, node) in cells(record, false).chain(cells(record, true)) {
                let column = keys.iter().position(|known| *known == key);
                match column.filter(|_| !node.is_map()) {
                    Some(column) if texts[column].is_empty() => texts[column] = node.cell(),
                    // The same key comes twice.
                    Some(_) => self.report.note(Note::OtherText { line: node.line }),
                    None => {}
                }
            }
            texts.splice(..0, own_key.map(str::to_owned));
            self.push(&mut table, record.line, &texts)?;
        }
        self.add(table)
    }

    /// The keys of all the records: their own, and then those of the maps in them.
    fn keys(&mut self, records: &[(Option<&str>, &Node)]) -> Vec<String> {
        let mut keys = Vec::new();
        for nested in [false, true] {
            for (_, record) in records {
                for (key, node) in cells(record, nested) {
                    if key.trim().is_empty() || keys.len() == MOST_KEYS && !keys.contains(&key) {
                        self.report.note(Note::OtherText { line: node.line });
                    } else if !keys.contains(&key) {
                        keys.push(key);
                    }
                }
            }
        }
        keys
    }

    fn push(&mut self, table: &mut Table, line: usize, cells: &[String]) -> Result<(), Cause> {
        self.budget.spend(cells.iter().map(|cell| cell.len() + 1).sum::<usize>() + OVERHEAD)?;
        table.push(line, cells);
        Ok(())
    }

    fn add(&mut self, table: Table) -> Result<(), Cause> {
        let key = self.path.iter().map(|key| key.len().min(LONGEST_CLUE) + OVERHEAD).sum::<usize>();
        self.lists.push(List { path: self.path.clone(), key: self.key, table });
        self.budget.spend(PART_OVERHEAD + key)
    }
}

fn row(item: &Node) -> Vec<String> {
    if item.is_list() { item.items().iter().map(Node::cell).collect() } else { vec![item.cell()] }
}

/// A record's own fields, or else those of the maps in it, called `outer inner`.
fn cells(record: &Node, nested: bool) -> impl Iterator<Item = (String, &Node)> {
    let mut found = Vec::new();
    let mut maps = vec![(String::new(), record)];
    while let Some((prefix, map)) = maps.pop() {
        let is_inner = !std::ptr::eq(map, record);
        for Field { key, node } in map.fields() {
            let name: String = prefix.chars().chain(key.chars()).take(LONGEST_KEY).collect();
            if nested && node.is_map() {
                maps.push((name + " ", node));
            } else if nested == is_inner {
                found.push((name, node));
            }
        }
    }
    found.into_iter()
}
