//! The definite articles. One that hides the noun's gender or number has it in brackets.

use super::entry::Entry;

fn articles_of(code: &str) -> &'static [&'static str] {
    match code {
        "de" => &["der", "die", "das", "der/die", "die (pl)"],
        "es" => &["el", "la", "los", "las", "el/la", "el (f)"],
        "fr" => &["le", "la", "le/la", "l' (m)", "l' (f)", "l' (m/f)", "les (m)", "les (f)"],
        "it" => {
            &["il", "lo", "la", "il/la", "lo/la", "l' (m)", "l' (f)", "l' (m/f)", "i", "gli", "le"]
        }
        "pt" => &["o", "a", "o/a", "os", "as"],
        _ => &[],
    }
}

pub(super) fn fault(code: &str, Entry { word, article, .. }: &Entry) -> Option<String> {
    let articles = articles_of(code);
    let begins_with = |letters: &str| word.to_lowercase().starts_with(|c| letters.contains(c));
    let suits_word = match article.as_str() {
        _ if code == "de" => word.starts_with(char::is_uppercase),
        "el (f)" => begins_with("aáh"),
        elided if elided.starts_with("l'") => begins_with("aàâeéèêiîoôœuyh"),
        "il" | "la" if code == "it" => !begins_with("aeou"),
        _ => true,
    };
    if article.is_empty() {
        None
    } else if !articles.contains(&article.as_str()) {
        Some(format!("its article, {article}, is not one of [{}]", articles.join(", ")))
    } else if !suits_word {
        Some(format!("its article, {article}, does not go with its first letter"))
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault_of(code: &str, word: &str, article: &str) -> Option<String> {
        fault(code, &Entry::parse(&format!("{word}\t\tA\tx\t{article}"), 0).unwrap())
    }

    #[test]
    fn right_articles_pass() {
        for (code, word, article) in [
            ("de", "Bett", "das"),
            ("de", "laufen", ""),
            ("es", "agua", "el (f)"),
            ("fr", "école", "l' (f)"),
        ] {
            assert_eq!(fault_of(code, word, article), None);
        }
    }

    #[test]
    fn each_wrong_article_is_found() {
        for (code, word, article, fault) in [
            ("en", "bed", "the", "not one of"),
            ("es", "cama", "die", "not one of"),
            ("fr", "eau", "l'", "not one of"),
            ("fr", "lit", "l' (m)", "first letter"),
            ("es", "cama", "el (f)", "first letter"),
            ("de", "bett", "das", "first letter"),
        ] {
            let found = fault_of(code, word, article).unwrap();
            assert!(found.contains(fault), "{word}: {found}");
        }
    }
}
