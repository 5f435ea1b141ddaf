use std::collections::{BTreeMap, BTreeSet};

use super::*;

/// The file and key of each message of a language, with the variables that it uses.
fn messages(code: &str) -> BTreeMap<(&'static str, &'static str), BTreeSet<&'static str>> {
    let mut found = BTreeMap::new();
    for &(_, file, text) in MESSAGE_FILES.iter().filter(|file| file.0 == code) {
        assert_eq!(Bundle::new(code).add(text.to_owned()), Ok(()), "words/{code}/{file}");
        let mut key = "";
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                key = line.split(" =").next().unwrap();
                assert!(!found.contains_key(&(file, key)), "words/{code}/{file} has {key} twice");
            }
            let names = line.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            found.entry((file, key)).or_insert_with(BTreeSet::new).extend(names);
        }
    }
    found
}

/// A message may be missing until a release. `cargo lab messages` names those.
#[test]
fn every_translated_message_has_the_variables_of_its_english() {
    let english = messages(ENGLISH);
    let keys: BTreeSet<_> = english.keys().map(|(_, key)| key).collect();
    assert_eq!(keys.len(), english.len(), "a key stands in two files");
    for code in languages() {
        let mut translated = messages(code);
        for (&(file, key), names) in &english {
            let Some(found) = translated.remove(&(file, key)) else { continue };
            assert_eq!(&found, names, "words/{code}/{file}: {key}");
            let arguments: Vec<_> = names.iter().map(|name| (*name, "1".to_owned())).collect();
            let text = bundle(code, file).unwrap().format(key, &arguments);
            assert!(text.is_some(), "words/{code}/{file}: {key} cannot be worded");
        }
        assert!(
            translated.is_empty(),
            "words/{code} has messages that English lacks: {translated:?}"
        );
    }
}

#[test]
fn an_argument_is_shown_as_it_is_but_for_escape_codes() {
    for (path, shown) in
        [("007", "007"), ("1.50", "1.50"), ("{ $a }\x1b\n", "{ $a }\u{fffd}\u{fffd}")]
    {
        assert_eq!(msg!("setup-wrote", path = path), format!("Wrote {shown}"));
    }
}
