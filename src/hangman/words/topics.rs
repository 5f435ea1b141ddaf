//! The topics of the built-in words. Every language's entries have them under their English names.

use crate::i18n::{self, ENGLISH, msg};

/// A line of `topic-groups.tsv`.
struct Group {
    language: &'static str,
    name: &'static str,
    /// Separated by spaces.
    topics: &'static str,
}

fn groups() -> impl Iterator<Item = Group> {
    include_str!("../../../words/topic-groups.tsv").lines().filter_map(|line| {
        let (language, rest) = line.split_once('\t')?;
        let (name, topics) = rest.split_once('\t')?;
        Some(Group { language, name, topics })
    })
}

/// The English names, which help, tips and completions offer.
pub fn all() -> impl Iterator<Item = &'static str> {
    i18n::built_in(ENGLISH, "topics.txt").unwrap_or_default().lines()
}

/// What a language calls a topic, as `--topic` and a word list have it.
pub fn name_in(language: &str, topic: &str) -> String {
    i18n::in_language(language, || msg!("topic-name", topic = topic)).to_lowercase()
}

/// The topics that `name` stands for. It may be in any built-in language.
pub fn meant_by(name: &str) -> Vec<&'static str> {
    if let Some(topic) = all().find(|&topic| topic == name) {
        return vec![topic];
    }
    if let Some(group) = groups().find(|group| group.name == name) {
        return group.topics.split(' ').collect();
    }
    let named_in = |language: &&str| all().find(|topic| name_in(language, topic) == name);
    Vec::from_iter(i18n::languages().iter().find_map(named_in))
}

/// Whether a release has given words of this language a topic of this name.
pub fn is_of(language: &str, name: &str) -> bool {
    match language {
        ENGLISH => all().any(|topic| topic == name),
        _ => groups().any(|group| (group.language, group.name) == (language, name)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_a_topic_leads_to_it() {
        for language in i18n::languages() {
            for topic in all() {
                let name = name_in(language, topic);
                assert!(meant_by(&name).contains(&topic), "{language}: {name}");
            }
        }
        assert_eq!(meant_by("essen"), ["food"]);
        assert_eq!(meant_by("natur"), ["nature", "space"]);
        assert_eq!(meant_by("cuentos"), ["stories"]);
        assert_eq!(meant_by("dragons"), [""; 0]);
    }

    #[test]
    fn a_group_has_only_topics_that_exist() {
        for topic in groups().flat_map(|group| group.topics.split(' ')) {
            assert!(all().any(|known| known == topic), "{topic}");
        }
    }
}
