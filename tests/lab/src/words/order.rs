//! `words/beginner-order.txt`: the key of every beginner word, once, the most useful first.

use std::collections::BTreeSet;

pub(super) const PATH: &str = "words/beginner-order.txt";

/// A line for each key that `text` lacks, has twice, or should not have.
pub(super) fn faults(text: &str, keys: &BTreeSet<&str>) -> Vec<String> {
    let mut faults = Vec::new();
    let mut listed = BTreeSet::new();
    for line in text.lines() {
        if !keys.contains(line) {
            faults.push(format!("{PATH}: {line:?} is no beginner word's key"));
        } else if !listed.insert(line) {
            faults.push(format!("{PATH}: {line:?} is there twice"));
        }
    }
    faults.extend(keys.difference(&listed).map(|key| format!("{PATH}: {key:?} is missing")));
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_must_be_there_once() {
        let keys = BTreeSet::from(["house", "only", "to be"]);
        assert_eq!(faults("to be\nonly\nhouse\n", &keys), [""; 0]);
        let wanted = [
            r#""be" is no beginner word's key"#,
            r#""only" is there twice"#,
            r#""to be" is missing"#,
        ];
        let wanted = wanted.map(|fault| format!("{PATH}: {fault}"));
        assert_eq!(faults("be\nonly\nonly\nhouse\n", &keys), wanted);
    }
}
