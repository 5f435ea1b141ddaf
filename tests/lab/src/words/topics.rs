//! `topics.ftl`, which names the English topics in a language.

use std::collections::BTreeSet;

/// The message needs one line such as `[animals] Tiere` for each topic, and no name twice.
pub(super) fn faults(message: &str, topics: &[String]) -> Vec<String> {
    let variants: Vec<(&str, &str)> = message
        .lines()
        .filter_map(|line| line.trim().strip_prefix('[')?.split_once("] "))
        .collect();
    let mut faults = Vec::new();
    for topic in topics {
        let times = variants.iter().filter(|(named, _)| named == topic).count();
        if times != 1 {
            faults.push(format!("{topic} is named {times} times, and must be named once"));
        }
    }
    let mut names = BTreeSet::new();
    for (topic, name) in variants {
        if !topics.iter().any(|known| known == topic) {
            faults.push(format!("{topic} is not an English topic"));
        } else if !names.insert(name) {
            faults.push(format!("{name} is the name of two topics"));
        }
    }
    faults.iter().map(|fault| format!("topics.ftl: {fault}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_message_gives_each_topic_a_name_of_its_own() {
        let message = "topic-name = { $topic ->\n [food] Essen\n [art] \n [pets] Tiere\n \
            [home] Essen\n *[other] { $topic }\n}";
        assert_eq!(
            faults(message, &["art", "food", "home"].map(str::to_owned)),
            [
                "topics.ftl: art is named 0 times, and must be named once",
                "topics.ftl: pets is not an English topic",
                "topics.ftl: Essen is the name of two topics",
            ]
        );
    }
}
