//! `topics.txt` and `topics.ftl`, which tie a language's topics to the English ones.

/// A line of `topics.txt`.
pub(super) struct Topic {
    pub(super) name: String,
    /// The English topics that lead to this one. English itself has none.
    english: Vec<String>,
}

pub(super) fn parse(text: &str) -> Vec<Topic> {
    let topic = |line: &str| {
        let (name, english) = line.split_once('\t').unwrap_or((line, ""));
        let english = english.split_whitespace().map(str::to_owned).collect();
        Topic { name: name.to_owned(), english }
    };
    text.lines().map(topic).collect()
}

/// Each topic needs an English name, and each English topic must stand beside exactly one.
pub(super) fn list_faults(topics: &[Topic], english: &[Topic]) -> Vec<String> {
    let named: Vec<&str> =
        topics.iter().flat_map(|topic| &topic.english).map(String::as_str).collect();
    let mut faults = naming_faults("topics.txt", &named, english);
    let unnamed = topics.iter().filter(|topic| topic.english.is_empty());
    faults.extend(unnamed.map(|topic| format!("topics.txt: {} has no English name", topic.name)));
    faults
}

/// The message needs one line such as `[animals] Tiere` for each English topic.
pub(super) fn message_faults(message: &str, english: &[Topic]) -> Vec<String> {
    let variants =
        message.lines().filter_map(|line| line.trim().strip_prefix('[')?.split_once("] "));
    let named: Vec<&str> = variants.map(|(name, _)| name).collect();
    naming_faults("topics.ftl", &named, english)
}

fn naming_faults(file: &str, named: &[&str], english: &[Topic]) -> Vec<String> {
    let mut faults = Vec::new();
    for Topic { name, .. } in english {
        let times = named.iter().filter(|&other| other == name).count();
        if times != 1 {
            faults.push(format!("{file}: {name} is named {times} times, and must be named once"));
        }
    }
    let unknown = named.iter().filter(|&&name| english.iter().all(|topic| topic.name != name));
    faults.extend(unknown.map(|name| format!("{file}: {name} is not an English topic")));
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_list_names_each_english_topic_once() {
        let english = parse("animals\nfood\nnature");
        assert_eq!(list_faults(&parse("essen\tfood\nnatur\tnature animals"), &english), [""; 0]);
        assert_eq!(
            list_faults(&parse("essen\tfood\nnatur\tnature food pets\nzeit"), &english),
            [
                "topics.txt: animals is named 0 times, and must be named once",
                "topics.txt: food is named 2 times, and must be named once",
                "topics.txt: pets is not an English topic",
                "topics.txt: zeit has no English name",
            ]
        );
    }

    #[test]
    fn the_message_names_every_english_topic() {
        let message = "topic-name = { $topic ->\n [food] Essen\n [art] \n *[other] { $topic }\n}";
        assert_eq!(
            message_faults(message, &parse("art\nfood")),
            ["topics.ftl: art is named 0 times, and must be named once"]
        );
    }
}
